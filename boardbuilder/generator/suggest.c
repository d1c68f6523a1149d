#include "generator/suggest.h"

#include <stdlib.h>

#include "generator/layout.h"
#include "generator/lexicon.h"

typedef struct {
    int count;
    Slot slots[2 * GRID_MAX_SIZE * LAYOUT_MAX_LINE_SLOTS];
} SlotList;

static bool passes_through(const Slot *slot, Cell cell)
{
    const bool is_in_row = slot->direction == WORD_HORIZONTAL;
    const int place = is_in_row ? cell.column : cell.row;
    return slot->line == (is_in_row ? cell.row : cell.column) && place >= slot->start &&
           place < slot->start + slot->length;
}

static void list_slots(const WordBoard *board, const Cell *through, SlotList *list)
{
    Layout layout;
    layout_from_board(&layout, board);
    list->count = 0;
    for (Direction direction = WORD_HORIZONTAL; direction <= WORD_VERTICAL; direction++) {
        for (int line = 0; line < layout.line_count[direction]; line++) {
            Slot slots[LAYOUT_MAX_LINE_SLOTS];
            const int count =
                layout_find_slots(&layout, direction, line, WORD_MAX_LENGTH, false, slots);
            for (int i = 0; i < count; i++) {
                if (through == NULL || passes_through(&slots[i], *through)) {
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
                (Suggestion){slot_fill(slot, lexicon_text(lexicon, entry)), crossing_count};
        }
    }
    return suggestions->count > count_before;
}

bool suggest_words(const WordBoard *board, const Dictionary *dictionary, const Cell *through,
                   Random *random, Suggestions *suggestions, Error *error)
{
    SlotList *list = malloc(sizeof *list);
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
    return has_memory || error_no_memory(error);
}
