#include "assignment/opening.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/move_text.h"
#include "board/array.h"
#include "board/text.h"

struct Opening {
    char *name;
    char eco[OPENING_ECO_LENGTH + 1];
    MoveText moves[OPENING_MOVE_SLOTS];
    MoveText *later_moves; /* big catalogues have lines of more than six moves */
    size_t later_capacity;
    size_t move_count;
    char *times_played;
    bool has_percentages;
    double white_percent;
    double draw_percent;
    double black_percent;
};

Opening *opening_create(const char *name, Error *error)
{
    Opening *opening = calloc(1, sizeof *opening);
    if (opening == NULL || !opening_set_name(opening, name, error)) {
        free(opening);
        error_no_memory(error);
        return NULL;
    }
    return opening;
}

void opening_destroy(Opening *opening)
{
    if (opening != NULL) {
        free(opening->name);
        free(opening->later_moves);
        free(opening->times_played);
        free(opening);
    }
}

static bool replace_text(char **attribute, const char *text, Error *error)
{
    char *copy = text_copy(text);
    if (copy == NULL) {
        error_no_memory(error);
        return false;
    }
    free(*attribute);
    *attribute = copy;
    return true;
}

const char *opening_name(const Opening *opening)
{
    return opening->name;
}

static bool starts_with_eco(const char *name)
{
    return name[0] >= 'A' && name[0] <= 'E' && text_is_digit(name[1]) && text_is_digit(name[2]) &&
           text_is_space(name[OPENING_ECO_LENGTH]);
}

bool opening_set_name(Opening *opening, const char *name, Error *error)
{
    if (!replace_text(&opening->name, name, error)) {
        return false;
    }
    memset(opening->eco, 0, sizeof opening->eco);
    if (starts_with_eco(opening->name)) {
        memcpy(opening->eco, opening->name, OPENING_ECO_LENGTH);
    }
    return true;
}

const char *opening_eco(const Opening *opening)
{
    return opening->eco;
}

const char *opening_title(const Opening *opening)
{
    const char *title = opening->name + strlen(opening->eco);
    return title + strspn(title, " \t");
}

size_t opening_move_count(const Opening *opening)
{
    return opening->move_count;
}

const char *opening_move(const Opening *opening, size_t index)
{
    if (index >= opening->move_count) {
        return "";
    }
    return index < OPENING_MOVE_SLOTS ? opening->moves[index].text
                                      : opening->later_moves[index - OPENING_MOVE_SLOTS].text;
}

/* NULL when memory runs out. */
static MoveText *make_slot(Opening *opening, size_t index)
{
    if (index < OPENING_MOVE_SLOTS) {
        return &opening->moves[index];
    }
    const size_t later = index - OPENING_MOVE_SLOTS;
    MoveText *moves =
        array_grow(opening->later_moves, &opening->later_capacity, later + 1, sizeof *moves);
    if (moves == NULL) {
        return NULL;
    }
    opening->later_moves = moves;
    return &moves[later];
}

bool opening_set_move(Opening *opening, size_t index, const char *move, Error *error)
{
    assert(index <= opening->move_count);
    MoveText *slot = make_slot(opening, index);
    if (slot == NULL) {
        return error_no_memory(error);
    }
    if (!move_text_set(slot, move, error)) {
        return false;
    }
    if (index == opening->move_count) {
        opening->move_count++;
    }
    return true;
}

const char *opening_times_played(const Opening *opening)
{
    return opening->times_played != NULL ? opening->times_played : "";
}

bool opening_set_times_played(Opening *opening, const char *times, Error *error)
{
    return replace_text(&opening->times_played, times, error);
}

bool opening_has_percentages(const Opening *opening)
{
    return opening->has_percentages;
}

double opening_white_percent(const Opening *opening)
{
    return opening->white_percent;
}

double opening_draw_percent(const Opening *opening)
{
    return opening->draw_percent;
}

double opening_black_percent(const Opening *opening)
{
    return opening->black_percent;
}

void opening_set_percentages(Opening *opening, double white, double draw, double black)
{
    opening->has_percentages = true;
    opening->white_percent = white;
    opening->draw_percent = draw;
    opening->black_percent = black;
}

void opening_clear_percentages(Opening *opening)
{
    opening->has_percentages = false;
}
