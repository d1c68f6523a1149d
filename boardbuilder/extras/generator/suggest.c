/* Finding places for single words: those to suggest, and the one that the user wants added. */

#include <stdlib.h>

#include "assignment/board.h"
#include "generator/generate.h"
#include "generator/lexicon.h"

typedef struct {
    int count;
    Slot slots[2 * GRID_MAX_SIZE * LAYOUT_MAX_LINE_SLOTS];
} SlotList;

static void list_slots(const WordBoard *board, const Cell *through, SlotList *list)
{
    Layout layout;
    layout_from_board(&layout, board);
    for (Direction direction = WORD_HORIZONTAL; direction <= WORD_VERTICAL; direction++) {
        for (int line = 0; line < layout.line_count[direction]; line++) {
            Slot slots[LAYOUT_MAX_LINE_SLOTS];
            const int count =
                layout_find_slots(&layout, direction, line, WORD_MAX_LENGTH, false, slots);
            for (int i = 0; i < count; i++) {
                const Word place = slot_place(&slots[i]);
                if (through == NULL || word_covers(&place, *through)) {
                    list->slots[list->count++] = slots[i];
                }
            }
        }
    }
}

/* In reading order, every suggestion would lie in the top corner. */
static void shuffle(SlotList *list, Random *random)
{
    for (int i = list->count - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const Slot slot = list->slots[i];
        list->slots[i] = list->slots[other];
        list->slots[other] = slot;
    }
}

/* Takes one word for each slot with this many crossings. False when that added none. */
static bool take_round(const SlotList *list, int crossing_count, Lexicon *lexicon, Random *random,
                       Suggestions *suggestions)
{
    const int count_before = suggestions->count;
    for (int i = 0; i < list->count && suggestions->count < SUGGEST_LIMIT; i++) {
        const Slot *slot = &list->slots[i];
        if (slot->crossing_count == crossing_count && lexicon_can_fill(lexicon, slot)) {
            const Entry entry = lexicon_pick(lexicon, slot, random);
            lexicon_set_taken(lexicon, entry, true);
            suggestions->items[suggestions->count++] =
                (Suggestion){lexicon_word(lexicon, entry, slot), crossing_count};
        }
    }
    return suggestions->count > count_before;
}

bool generate_suggestions(const WordBoard *board, const Vocabulary *dictionary, const Cell *through,
                          Random *random, Suggestions *suggestions, Error *error)
{
    SlotList *list = calloc(1, sizeof *list);
    Lexicon *lexicon = lexicon_create(dictionary, board, dictionary->count, random);
    const bool has_memory = list != NULL && lexicon != NULL;
    suggestions->count = 0;
    if (has_memory) {
        list_slots(board, through, list);
        shuffle(list, random);
        for (int crossing_count = SLOT_MAX_CROSSINGS; crossing_count >= 0;) {
            if (!take_round(list, crossing_count, lexicon, random, suggestions)) {
                crossing_count--;
            }
        }
    }
    lexicon_destroy(lexicon);
    free(list);
    if (!has_memory) {
        return error_no_memory(error);
    }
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

bool generate_add_anywhere(WordBoard *board, Word *word, Error *error)
{
    const Grid *letters = &board->letters;
    int best_rating = 0;
    Word trial = *word;
    WordBoard after = *board;
    for (trial.direction = WORD_HORIZONTAL; trial.direction <= WORD_VERTICAL; trial.direction++) {
        for (int i = 0; i < letters->rows * letters->columns; i++) {
            trial.start = (Cell){i / letters->columns, i % letters->columns};
            const int rating = rate_place(letters, &trial);
            if (rating > best_rating && board_add_word(&after, &trial, error)) {
                after = *board;
                best_rating = rating;
                *word = trial;
            }
        }
    }
    if (best_rating == 0 && board_find_word(board, word->text) == NULL) {
        return error_set(error, "%s does not fit anywhere on the board", word->text);
    }
    return board_add_word(board, word, error);
}
