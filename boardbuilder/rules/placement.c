#include "rules/placement.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const Word *placement_find(const WordBoard *board, const char *text)
{
    for (int i = 0; i < board->word_count; i++) {
        if (strcmp(board->words[i].text, text) == 0) {
            return &board->words[i];
        }
    }
    return NULL;
}

static bool check_is_new(const WordBoard *board, const Word *word, Error *error)
{
    const Word *twin = placement_find(board, word->text);
    return twin == NULL ||
           error_set(error, "%s is already on the board, at %s", word->text, word_place(twin).text);
}

/* One of the board's words that runs the same way as `run` and shares a cell with it, or NULL. */
static const Word *find_word_along(const WordBoard *board, const Word *run)
{
    const Word *other = NULL;
    for (int i = 0; i < run->length && other == NULL; i++) {
        other = wordboard_word_at(board, word_cell(run, i), run->direction);
    }
    return other;
}

static bool check_covering(const WordBoard *board, const Word *word, Error *error)
{
    const Word *other = find_word_along(board, word);
    return other == NULL || error_set(error, "%s would cover the word %s at %s", word->text,
                                      other->text, word_place(other).text);
}

static bool check_touching(const WordBoard *before, const WordBoard *after, const Word *word,
                           Error *error)
{
    Word run;
    if (!wordboard_find_stray_run(after, &run)) {
        return true;
    }
    const Word *other = find_word_along(before, &run);
    if (other != NULL) {
        return error_set(error, "%s would extend the word %s into %s", word->text, other->text,
                         run.text);
    }
    return error_set(error, "%s would touch other letters and make a new word, %s at %s",
                     word->text, run.text, word_place(&run).text);
}

/* Makes `after` the board with the word on it, if the rules allow that. */
static bool try_place(const WordBoard *board, const Word *word, WordBoard *after, Error *error)
{
    if (!wordboard_check_letters(board, word, error) || !check_covering(board, word, error)) {
        return false;
    }
    *after = *board;
    return wordboard_place(after, word, error) && check_touching(board, after, word, error);
}

bool placement_add(WordBoard *board, const Word *word, Error *error)
{
    WordBoard after;
    if (!check_is_new(board, word, error) || !try_place(board, word, &after, error)) {
        return false;
    }
    *board = after;
    return true;
}

/* Positive, and higher for a better place. One crossing outweighs any distance. */
static int rate_place(const Grid *letters, const Word *word)
{
    enum { FARTHEST = 2 * GRID_MAX_SIZE };
    int crossings = 0;
    for (int i = 0; i < word->length; i++) {
        crossings += grid_get(letters, word_cell(word, i)) != GRID_EMPTY;
    }
    const Cell last = word_cell(word, word->length - 1);
    const int half_cells_from_middle =
        abs(word->start.row + last.row - (letters->rows - 1)) +
        abs(word->start.column + last.column - (letters->columns - 1));
    return (crossings + 1) * FARTHEST - half_cells_from_middle;
}

bool placement_add_anywhere(WordBoard *board, Word *word, Error *error)
{
    if (!check_is_new(board, word, error)) {
        return false;
    }
    const Grid *letters = &board->letters;
    int best_rating = 0;
    Word trial = *word;
    WordBoard after;
    for (trial.direction = WORD_HORIZONTAL; trial.direction <= WORD_VERTICAL; trial.direction++) {
        for (int i = 0; i < letters->rows * letters->columns; i++) {
            trial.start = (Cell){i / letters->columns, i % letters->columns};
            const int rating = rate_place(letters, &trial);
            if (rating > best_rating && try_place(board, &trial, &after, error)) {
                best_rating = rating;
                *word = trial;
            }
        }
    }
    if (best_rating == 0) {
        return error_set(error, "%s does not fit anywhere on the board", word->text);
    }
    return placement_add(board, word, error);
}

bool placement_remove(WordBoard *board, int index, Error *error)
{
    assert(index >= 0 && index < board->word_count);
    WordBoard after;
    wordboard_init(&after, board->letters.rows, board->letters.columns);
    for (int i = 0; i < board->word_count; i++) {
        if (i != index && !wordboard_place(&after, &board->words[i], error)) {
            return false;
        }
    }
    Word run;
    if (wordboard_find_stray_run(&after, &run)) {
        return error_set(error, "removing %s would leave the stray run %s at %s as a new word",
                         board->words[index].text, run.text, word_place(&run).text);
    }
    *board = after;
    return true;
}

int placement_count_crossings(const WordBoard *board)
{
    int letters = 0;
    for (int i = 0; i < board->word_count; i++) {
        letters += board->words[i].length;
    }
    return letters - grid_count_filled(&board->letters);
}
