#include "generator/layout.h"

#include <assert.h>

Word slot_place(const Slot *slot)
{
    const Cell in_row = {slot->line, slot->start};
    const Cell in_column = {slot->start, slot->line};
    return (Word){.start = slot->direction == WORD_HORIZONTAL ? in_row : in_column,
                  .direction = slot->direction,
                  .length = slot->length};
}

static Direction across(Direction direction)
{
    return direction == WORD_HORIZONTAL ? WORD_VERTICAL : WORD_HORIZONTAL;
}

static uint32_t bit(int index)
{
    return UINT32_C(1) << index;
}

/* The bits from `first` on, `count` of them. */
static uint32_t stretch(int first, int count)
{
    return (bit(count) - 1) << first;
}

/* The same cells, and those next to them. */
static uint32_t widen(uint32_t cells)
{
    return cells | cells << 1 | cells >> 1;
}

static const Line *line_at(const Layout *layout, Direction direction, int line)
{
    return &layout->lines[direction][LAYOUT_FIRST_LINE + line];
}

void layout_from_board(Layout *layout, const WordBoard *board)
{
    *layout = (Layout){.line_count = {board->letters.rows, board->letters.columns}};
    for (Direction direction = WORD_HORIZONTAL; direction <= WORD_VERTICAL; direction++) {
        for (int line = 0; line < layout->line_count[direction]; line++) {
            layout->lines[direction][LAYOUT_FIRST_LINE + line].untouched =
                stretch(0, layout->line_count[across(direction)]);
        }
    }
    for (int i = 0; i < board->word_count; i++) {
        layout_add(layout, &board->words[i]);
    }
}

/* The cells of a line that a new word may use: not those of a word along it, and not the empty ones
 * beside a letter of the next line. */
static uint32_t find_open_cells(const Layout *layout, Direction direction, int line)
{
    const Line *own = line_at(layout, direction, line);
    const uint32_t beside =
        line_at(layout, direction, line - 1)->filled | line_at(layout, direction, line + 1)->filled;
    const uint32_t closed = own->along | (beside & ~own->filled);
    return stretch(0, layout->line_count[across(direction)]) & ~closed;
}

/* The open cells from which a letter can be reached, going forward over open cells. */
static uint32_t find_cells_before_letters(uint32_t open, uint32_t filled)
{
    uint32_t found = open & filled;
    /* Each round doubles the distance. `open` keeps the cells with that many open ones ahead. */
    for (int distance = 1; distance < GRID_MAX_SIZE; distance *= 2) {
        found |= open & found >> distance;
        open &= open >> distance;
    }
    return found;
}

int layout_find_slots(const Layout *layout, Direction direction, int line, int longest,
                      bool must_cross, Slot slots[LAYOUT_MAX_LINE_SLOTS])
{
    const Line *own = line_at(layout, direction, line);
    const uint32_t open = find_open_cells(layout, direction, line);
    if (must_cross && (open & own->filled) == 0) {
        return 0; /* as for many lines of a board that is nearly empty or nearly full */
    }
    const uint32_t useful = must_cross ? find_cells_before_letters(open, own->filled) : open;
    /* A word needs two open cells, and no letter just before it or just after it. */
    const uint32_t lasts = open & ~(own->filled >> 1);
    uint64_t firsts = useful & (open >> 1) & ~(own->filled << 1);
    int count = 0;
    for (; firsts != 0; firsts = bits_without_lowest(firsts)) {
        const int start = bits_lowest(firsts);
        Slot slot = {.direction = direction, .line = line, .start = start};
        for (int i = start; (open & bit(i)) != 0 && slot.length < longest; i++) {
            if ((own->filled & bit(i)) != 0) {
                slot.crossings[slot.crossing_count++] =
                    (Crossing){(unsigned char)slot.length, own->letters[i]};
            }
            slot.length++;
            if (i > start && (lasts & bit(i)) != 0 && (slot.crossing_count > 0 || !must_cross)) {
                slots[count++] = slot;
            }
        }
    }
    return count;
}

int layout_count_touched(const Layout *layout, const Slot *slot)
{
    const uint32_t reach = widen(stretch(slot->start, slot->length));
    uint64_t touched = 0; /* three lines, end to end */
    for (int line = slot->line - 1; line <= slot->line + 1; line++) {
        touched =
            touched << GRID_MAX_SIZE | (line_at(layout, slot->direction, line)->untouched & reach);
    }
    return bits_count(touched);
}

/* Marks some cells of some lines as touched, and all that are next to them. */
static void touch(Line lines[], uint32_t which, uint32_t cells)
{
    uint64_t rest = widen(which) & stretch(0, GRID_MAX_SIZE);
    for (; rest != 0; rest = bits_without_lowest(rest)) {
        lines[bits_lowest(rest)].untouched &= ~widen(cells);
    }
}

void layout_add(Layout *layout, const Word *word)
{
    const bool is_in_row = word->direction == WORD_HORIZONTAL;
    const int line = is_in_row ? word->start.row : word->start.column;
    const int start = is_in_row ? word->start.column : word->start.row;
    Line *parallel = &layout->lines[word->direction][LAYOUT_FIRST_LINE];
    Line *crossed = &layout->lines[across(word->direction)][LAYOUT_FIRST_LINE];
    Line *own = &parallel[line];
    const uint32_t cells = stretch(start, word->length);
    assert((own->along & cells) == 0);
    own->filled |= cells;
    own->along |= cells;
    for (int i = start; i < start + word->length; i++) {
        own->letters[i] = crossed[i].letters[line] = word->text[i - start];
        crossed[i].filled |= bit(line);
    }
    touch(parallel, bit(line), cells);
    touch(crossed, cells, bit(line));
}
