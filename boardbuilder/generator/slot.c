#include "generator/slot.h"

#include <string.h>

Slot slot_of_word(const Word *word)
{
    const bool is_in_row = word->direction == WORD_HORIZONTAL;
    return (Slot){
        .direction = word->direction,
        .line = is_in_row ? word->start.row : word->start.column,
        .start = is_in_row ? word->start.column : word->start.row,
        .length = word->length,
    };
}

Word slot_fill(const Slot *slot, const char *text)
{
    const bool is_in_row = slot->direction == WORD_HORIZONTAL;
    Word word = {
        .start = is_in_row ? (Cell){slot->line, slot->start} : (Cell){slot->start, slot->line},
        .direction = slot->direction,
        .length = slot->length,
    };
    memcpy(word.text, text, (size_t)slot->length);
    return word;
}
