#include "board/wordboard.h"

#include <assert.h>

void wordboard_init(WordBoard *board, int rows, int columns)
{
    grid_init(&board->letters, rows, columns);
    board->word_count = 0;
}

static bool check_fit(const WordBoard *board, const Word *word, Error *error)
{
    const Grid *letters = &board->letters;
    if (grid_contains(letters, word->start) &&
        grid_contains(letters, word_cell(word, word->length - 1))) {
        return true;
    }
    return error_set(error, "%s does not fit at %s: it runs off the %d x %d board", word->text,
                     word_place(word).text, letters->rows, letters->columns);
}

bool wordboard_check_letters(const WordBoard *board, const Word *word, Error *error)
{
    if (!check_fit(board, word, error)) {
        return false;
    }
    for (int i = 0; i < word->length; i++) {
        const Cell cell = word_cell(word, i);
        const char letter = grid_get(&board->letters, cell);
        if (letter != GRID_EMPTY && letter != word->text[i]) {
            return error_set(error, "%s clashes at %s: it needs %c there, but the cell holds %c",
                             word->text, word_cell_name(cell).text, word->text[i], letter);
        }
    }
    return true;
}

bool wordboard_place(WordBoard *board, const Word *word, Error *error)
{
    assert(word->length >= WORD_MIN_LENGTH);
    if (!wordboard_check_letters(board, word, error)) {
        return false;
    }
    for (int i = 0; i < word->length; i++) {
        const Cell cell = word_cell(word, i);
        const Word *other = wordboard_word_at(board, cell, word->direction);
        if (other != NULL) {
            return error_set(error, "%s overlaps %s, which already runs through %s", word->text,
                             other->text, word_cell_name(cell).text);
        }
    }
    for (int i = 0; i < word->length; i++) {
        grid_set(&board->letters, word_cell(word, i), word->text[i]);
    }
    board->words[board->word_count++] = *word;
    return true;
}

const Word *wordboard_word_at(const WordBoard *board, Cell cell, Direction direction)
{
    for (int i = 0; i < board->word_count; i++) {
        if (board->words[i].direction == direction && word_covers(&board->words[i], cell)) {
            return &board->words[i];
        }
    }
    return NULL;
}

static bool starts_stray_run(const WordBoard *board, Cell cell, Direction direction, Word *run)
{
    *run = (Word){.start = cell, .direction = direction};
    if (grid_get(&board->letters, word_cell(run, -1)) != GRID_EMPTY) {
        return false;
    }
    char letter = GRID_EMPTY;
    while ((letter = grid_get(&board->letters, word_cell(run, run->length))) != GRID_EMPTY) {
        run->text[run->length++] = letter;
    }
    if (run->length < WORD_MIN_LENGTH) {
        return false;
    }
    const Word *listed = wordboard_word_at(board, cell, direction);
    return listed == NULL || listed->length != run->length;
}

bool wordboard_find_stray_run(const WordBoard *board, Word *run)
{
    for (int row = 0; row < board->letters.rows; row++) {
        for (int column = 0; column < board->letters.columns; column++) {
            const Cell cell = {row, column};
            if (starts_stray_run(board, cell, WORD_HORIZONTAL, run) ||
                starts_stray_run(board, cell, WORD_VERTICAL, run)) {
                return true;
            }
        }
    }
    return false;
}

bool wordboard_check_playable(const WordBoard *board, Error *error)
{
    return board->word_count > 0 ||
           error_set(error, "the board is an empty draft: it has no words to play");
}
