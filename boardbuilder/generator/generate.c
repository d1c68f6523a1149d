#include "generator/generate.h"

#include <limits.h>

#include "generator/beam.h"
#include "rules/placement.h"

enum {
    SHORT_LIST_LIMIT = 200,
    SAMPLE_SIZE = 4096,     /* more words than this slow the search more than they help it */
    USUAL_BOARDS = 140000,  /* to look at in all, at the usual effort */
    USUAL_WIDTH = 4000,     /* the widest beam at the usual effort */
    MAX_WIDTH = 10000,      /* at any effort, to bound the memory */
    CELLS_PER_WORD = 6,     /* on a full board, roughly */
    TRIAL_EFFORT_SHARE = 4, /* generate_compact tries several sizes, so each gets a part */
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The smallest rectangle around the words. There must be one. */
static GridLine find_corners(const WordBoard *board)
{
    GridLine corners = {board->words[0].start, board->words[0].start};
    for (int i = 0; i < board->word_count; i++) {
        const Cell first = board->words[i].start;
        const Cell last = word_cell(&board->words[i], board->words[i].length - 1);
        corners.first.row = smaller(corners.first.row, first.row);
        corners.first.column = smaller(corners.first.column, first.column);
        corners.last.row = larger(corners.last.row, last.row);
        corners.last.column = larger(corners.last.column, last.column);
    }
    return corners;
}

/* Moves the words to the middle of the board, or with `crop` cuts the board down to them. */
static bool reframe(WordBoard *board, bool crop, Error *error)
{
    if (board->word_count == 0) {
        return true;
    }
    const WordBoard old = *board;
    const GridLine corners = find_corners(&old);
    const int height = corners.last.row - corners.first.row + 1;
    const int width = corners.last.column - corners.first.column + 1;
    wordboard_init(board, crop ? height : old.letters.rows, crop ? width : old.letters.columns);
    for (int i = 0; i < old.word_count; i++) {
        Word word = old.words[i];
        word.start.row += (board->letters.rows - height) / 2 - corners.first.row;
        word.start.column += (board->letters.columns - width) / 2 - corners.first.column;
        if (!wordboard_place(board, &word, error)) {
            return false;
        }
    }
    return true;
}

bool generate_is_short_list(const Dictionary *dictionary)
{
    return dictionary->count <= SHORT_LIST_LIMIT;
}

static int count_letters(const WordBoard *board)
{
    return grid_count_filled(&board->letters) + placement_count_crossings(board);
}

static bool is_better(const WordBoard *a, const WordBoard *b, BeamPlan plan)
{
    if (plan.prefers_count && a->word_count != b->word_count) {
        return a->word_count > b->word_count;
    }
    return count_letters(a) > count_letters(b);
}

/* An effort too great for one beam is spent on several, and the best board is kept. */
static bool search(WordBoard *board, Lexicon *lexicon, Goal goal, Random *random, Error *error)
{
    const int wanted = goal.word_limit > 0 ? goal.word_limit - board->word_count : INT_MAX;
    BeamPlan plan = {.most_words = smaller(wanted, lexicon_count(lexicon)),
                     .prefers_count = goal.word_limit > 0};
    const int room = board->letters.rows * board->letters.columns / CELLS_PER_WORD;
    const int usual_width =
        smaller(USUAL_BOARDS / larger(smaller(plan.most_words, room), 1), USUAL_WIDTH);
    const int total_width = larger(usual_width * goal.effort / GENERATE_USUAL_EFFORT, 1);
    const int beam_count = (total_width + MAX_WIDTH - 1) / MAX_WIDTH;
    plan.width = total_width / beam_count;

    const WordBoard start = *board;
    for (int i = 0; i < beam_count; i++) {
        WordBoard trial = start;
        if (!beam_search(&trial, lexicon, plan, random, error)) {
            return false;
        }
        if (is_better(&trial, board, plan)) {
            *board = trial;
        }
    }
    return true;
}

static bool add_words(WordBoard *board, const Dictionary *dictionary, Goal goal, Random *random,
                      Error *error)
{
    Lexicon *lexicon = lexicon_create(dictionary, board, SAMPLE_SIZE, random);
    const bool added =
        lexicon != NULL ? search(board, lexicon, goal, random, error) : error_no_memory(error);
    lexicon_destroy(lexicon);
    return added;
}

bool generate_fill(WordBoard *board, const Dictionary *dictionary, Goal goal, Random *random,
                   Error *error)
{
    /* A new board grows from a corner. Moving it to the middle can make room for more words. */
    if (board->word_count == 0 &&
        !(add_words(board, dictionary, goal, random, error) && reframe(board, false, error))) {
        return false;
    }
    return add_words(board, dictionary, goal, random, error);
}

static int find_longest(const WordBoard *board)
{
    int longest = 0;
    for (int i = 0; i < board->word_count; i++) {
        longest = larger(longest, board->words[i].length);
    }
    return longest;
}

bool generate_compact(WordBoard *board, const Dictionary *dictionary, Goal goal, Random *random,
                      Error *error)
{
    wordboard_init(board, GRID_MAX_SIZE, GRID_MAX_SIZE);
    if (!generate_fill(board, dictionary, goal, random, error) || !reframe(board, true, error)) {
        return false;
    }
    /* A binary search on the sum of the two sides. Only a list that is wanted whole needs room for
     * its longest word. */
    const int longest = goal.word_limit > 0 ? 0 : find_longest(board);
    goal.effort = larger(goal.effort / TRIAL_EFFORT_SHARE, 1);
    int too_small = larger(longest, WORD_MIN_LENGTH);
    int enough = board->letters.rows + board->letters.columns;
    while (enough - too_small > 1) {
        const int sides = (too_small + enough) / 2;
        const int columns = larger((sides + 1) / 2, longest);
        WordBoard trial;
        wordboard_init(&trial, sides - columns, columns);
        if (!generate_fill(&trial, dictionary, goal, random, error)) {
            return false;
        }
        if (trial.word_count >= board->word_count) {
            *board = trial;
            enough = sides;
        } else {
            too_small = sides;
        }
    }
    return reframe(board, true, error);
}
