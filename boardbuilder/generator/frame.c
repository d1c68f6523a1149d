#include "generator/frame.h"

typedef struct {
    Cell corner; /* the top left */
    int rows;
    int columns;
} Frame;

static Frame find_frame(const WordBoard *board)
{
    Cell first = board->words[0].start;
    Cell last = first;
    for (int i = 0; i < board->word_count; i++) {
        const Cell start = board->words[i].start;
        const Cell end = word_cell(&board->words[i], board->words[i].length - 1);
        first.row = start.row < first.row ? start.row : first.row;
        first.column = start.column < first.column ? start.column : first.column;
        last.row = end.row > last.row ? end.row : last.row;
        last.column = end.column > last.column ? end.column : last.column;
    }
    return (Frame){first, last.row - first.row + 1, last.column - first.column + 1};
}

/* Gives the board a new size, with the frame around its words in the middle. */
static void resize(WordBoard *board, Frame frame, int rows, int columns)
{
    grid_init(&board->letters, rows, columns);
    for (int i = 0; i < board->word_count; i++) {
        Word *word = &board->words[i];
        word->start.row += (rows - frame.rows) / 2 - frame.corner.row;
        word->start.column += (columns - frame.columns) / 2 - frame.corner.column;
        for (int place = 0; place < word->length; place++) {
            grid_set(&board->letters, word_cell(word, place), word->text[place]);
        }
    }
}

void frame_centre(WordBoard *board)
{
    if (board->word_count > 0) {
        resize(board, find_frame(board), board->letters.rows, board->letters.columns);
    }
}

void frame_crop(WordBoard *board)
{
    if (board->word_count > 0) {
        const Frame frame = find_frame(board);
        resize(board, frame, frame.rows, frame.columns);
    }
}
