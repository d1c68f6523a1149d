#include "board/ttt.h"

#include <assert.h>

/* In octal each digit is one row of the board, with the top row last. */
enum {
    ALL_SLOTS = 0777,
    TOP_ROW = 0007,
    LEFT_COLUMN = 0111,
    FALLING_DIAGONAL = 0421,
    RISING_DIAGONAL = 0124,
};

TttSlots ttt_slot_bit(int slot)
{
    assert(slot >= TTT_FIRST_SLOT && slot <= TTT_LAST_SLOT);
    return 1U << (slot - TTT_FIRST_SLOT);
}

bool ttt_includes(TttSlots slots, int slot)
{
    return (slots & ttt_slot_bit(slot)) != 0;
}

int ttt_count(TttSlots slots)
{
    int count = 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        count += ttt_includes(slots, slot);
    }
    return count;
}

int ttt_slot_at(Cell cell)
{
    return TTT_FIRST_SLOT + cell.row * TTT_SIZE + cell.column;
}

Cell ttt_cell_of(int slot)
{
    return (Cell){(slot - TTT_FIRST_SLOT) / TTT_SIZE, (slot - TTT_FIRST_SLOT) % TTT_SIZE};
}

TttMark ttt_opponent(TttMark mark)
{
    return mark == TTT_X ? TTT_O : TTT_X;
}

char ttt_letter(TttMark mark)
{
    return mark == TTT_X ? 'x' : 'o';
}

TttSlots ttt_free_slots(TttBoard board)
{
    return ALL_SLOTS & ~(board.x | board.o);
}

TttBoard ttt_play(TttBoard board, TttMark mark, int slot)
{
    assert(ttt_includes(ttt_free_slots(board), slot));
    if (mark == TTT_X) {
        board.x |= ttt_slot_bit(slot);
    } else {
        board.o |= ttt_slot_bit(slot);
    }
    return board;
}

static TttSlots if_complete(TttSlots held, TttSlots line)
{
    return (held & line) == line ? line : 0;
}

TttSlots ttt_winning_slots(TttBoard board, TttMark mark)
{
    const TttSlots held = mark == TTT_X ? board.x : board.o;
    TttSlots winning = if_complete(held, FALLING_DIAGONAL) | if_complete(held, RISING_DIAGONAL);
    for (int i = 0; i < TTT_SIZE; i++) {
        winning |= if_complete(held, (TttSlots)TOP_ROW << (i * TTT_SIZE));
        winning |= if_complete(held, (TttSlots)LEFT_COLUMN << i);
    }
    return winning;
}

bool ttt_has_won(TttBoard board, TttMark mark)
{
    return ttt_winning_slots(board, mark) != 0;
}

bool ttt_is_over(TttBoard board)
{
    return ttt_has_won(board, TTT_X) || ttt_has_won(board, TTT_O) || ttt_free_slots(board) == 0;
}
