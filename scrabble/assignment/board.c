#include "board.h"

#include <assert.h>

static void number_squares(Layout *layout)
{
    const Grid *letters = &layout->printed.letters;
    layout->square_count = 0;
    for (int row = 0; row < letters->rows; row++) {
        for (int column = 0; column < letters->columns; column++) {
            const Square square = {.cell = {row, column}, .letter = letters->cells[row][column]};
            if (square.letter == GRID_EMPTY) {
                layout->square_at[row][column] = NO_SQUARE;
            } else {
                layout->square_at[row][column] = layout->square_count;
                layout->squares[layout->square_count++] = square;
            }
        }
    }
}

void layout_init(Layout *layout, const WordBoard *printed)
{
    layout->printed = *printed;
    number_squares(layout);
    /* Each square learns its words, and each word its squares. */
    for (int word = 0; word < printed->word_count; word++) {
        for (int i = 0; i < printed->words[word].length; i++) {
            const int number = layout_square_at(layout, word_cell(&printed->words[word], i));
            Square *square = &layout->squares[number];
            square->words[square->word_count++] = word;
            layout->word_squares[word][i] = number;
        }
    }
}

int layout_square_at(const Layout *layout, Cell cell)
{
    if (!grid_contains(&layout->printed.letters, cell)) {
        return NO_SQUARE;
    }
    return layout->square_at[cell.row][cell.column];
}

/* The square's place in the list of open ones, or the length of the list when it is not there. */
static int find_open(const Board *board, int square)
{
    int place = 0;
    while (place < board->open_count && board->open[place] != square) {
        place++;
    }
    return place;
}

bool board_is_open(const Board *board, int square)
{
    return find_open(board, square) < board->open_count;
}

/* A crossing may be open already, through its other word. */
static void open_square(Board *board, int square)
{
    if (!board_is_open(board, square)) {
        board->open[board->open_count++] = square;
    }
}

AccentedText layout_word_name(const Layout *layout, int word)
{
    const Word spelled = accents_word(&layout->printed, &layout->printed.words[word]);
    return accents_text(spelled.text);
}

AccentedText layout_letter_name(const Layout *layout, Cell cell, bool is_small)
{
    return accents_letter_text(accents_letter_at(&layout->printed, cell), is_small);
}

void board_init(Board *board, const Layout *layout)
{
    board->layout = layout;
    board->open_count = 0;
    board->latest = NO_SQUARE;
    for (int square = 0; square < layout->square_count; square++) {
        board->owners[square] = NOBODY;
    }
    for (int word = 0; word < layout->printed.word_count; word++) {
        board->progress[word].next = 0;
        board->progress[word].left = layout->printed.words[word].length;
        open_square(board, board_next_square(board, word));
    }
}

bool board_is_covered(const Board *board)
{
    return board->open_count == 0;
}

int board_next_square(const Board *board, int word)
{
    return board->layout->word_squares[word][board->progress[word].next];
}

/* "Territory dominance": a finished word takes the colour of whoever finished it. */
static void take_word(Board *board, int word, int seat)
{
    const Layout *layout = board->layout;
    for (int i = 0; i < layout->printed.words[word].length; i++) {
        board->owners[layout->word_squares[word][i]] = seat;
    }
}

/* It may take several steps, because a crossing can be covered early through its other word. */
static void open_next_square(Board *board, int word)
{
    while (board->owners[board_next_square(board, word)] != NOBODY) {
        board->progress[word].next++;
    }
    open_square(board, board_next_square(board, word));
}

int board_cover(Board *board, int square, int seat, int finished[2])
{
    const int place = find_open(board, square);
    assert(place < board->open_count);
    board->open_count--;
    board->open[place] = board->open[board->open_count]; /* the last one fills the gap */
    board->owners[square] = seat;
    board->latest = square;

    const Square *covered = &board->layout->squares[square];
    int finished_count = 0;
    for (int i = 0; i < covered->word_count; i++) {
        const int word = covered->words[i];
        board->progress[word].left--;
        if (board->progress[word].left > 0) {
            open_next_square(board, word);
        } else {
            take_word(board, word, seat);
            finished[finished_count++] = word;
        }
    }
    return finished_count;
}
