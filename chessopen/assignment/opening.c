#include "opening.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/text.h"

struct Opening {
    char *name;
    char moves[OPENING_MOVE_SLOTS][MOVE_SIZE];
    char *times_played; /* NULL until it is set */
    Percentages percentages;
};

Opening *opening_create(const char *name)
{
    Opening *opening = calloc(1, sizeof *opening);
    if (opening != NULL && !opening_set_name(opening, name)) {
        free(opening);
        return NULL;
    }
    return opening;
}

void opening_destroy(Opening *opening)
{
    if (opening != NULL) {
        free(opening->name);
        free(opening->times_played);
        free(opening);
    }
}

static bool replace_text(char **attribute, const char *text)
{
    char *copy = text_copy(text);
    if (copy != NULL) {
        free(*attribute);
        *attribute = copy;
    }
    return copy != NULL;
}

const char *opening_name(const Opening *opening)
{
    return opening->name;
}

bool opening_set_name(Opening *opening, const char *name)
{
    return replace_text(&opening->name, name);
}

const char *opening_move(const Opening *opening, int slot)
{
    assert(slot >= 0 && slot < OPENING_MOVE_SLOTS);
    return opening->moves[slot];
}

void opening_set_move(Opening *opening, int slot, const char *move)
{
    assert(slot >= 0 && slot < OPENING_MOVE_SLOTS && strlen(move) < MOVE_SIZE);
    memcpy(opening->moves[slot], move, strlen(move) + 1);
}

const char *opening_times_played(const Opening *opening)
{
    return opening->times_played != NULL ? opening->times_played : "";
}

bool opening_set_times_played(Opening *opening, const char *times)
{
    return replace_text(&opening->times_played, times);
}

Percentages opening_percentages(const Opening *opening)
{
    return opening->percentages;
}

void opening_set_percentages(Opening *opening, Percentages percentages)
{
    opening->percentages = percentages;
}
