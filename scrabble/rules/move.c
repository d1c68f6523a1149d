#include "rules/move.h"

Move move_cover(const Layout *layout, int spot)
{
    return (Move){ACTION_COVER, layout->spots[spot].cell, layout->spots[spot].letter};
}

Move move_exchange(char tile)
{
    return (Move){.action = ACTION_EXCHANGE, .tile = tile};
}

Move move_pass(void)
{
    return (Move){.action = ACTION_PASS};
}

static bool check_cell(const Layout *layout, Cell cell, Error *error)
{
    const Grid *letters = &layout->board.letters;
    if (!grid_contains(letters, cell)) {
        return error_set(error, "%s is off the board, which runs from Aa to %s",
                         word_cell_name(cell).text,
                         word_cell_name((Cell){letters->rows - 1, letters->columns - 1}).text);
    }
    return grid_get(letters, cell) != GRID_EMPTY ||
           error_set(error, "%s is an empty cell, with no letter to cover",
                     word_cell_name(cell).text);
}

static bool check_order(const Position *position, int spot, Error *error)
{
    if (position_is_open(position, spot)) {
        return true;
    }
    const Layout *layout = position->layout;
    const int word = layout->spots[spot].words[0];
    const Spot *next = &layout->spots[layout->word_spots[word][position->words[word].next]];
    return error_set(error, "%s must wait: the first uncovered letter of %s is the %c at %s",
                     word_cell_name(layout->spots[spot].cell).text, layout->board.words[word].text,
                     next->letter, word_cell_name(next->cell).text);
}

static bool check_held(const Position *position, char tile, Error *error)
{
    return hand_count_of(position_hand(position), tile) > 0 ||
           error_set(error, "you have no %c in your hand", tile);
}

static bool check_cover(const Position *position, Move move, Error *error)
{
    if (!check_cell(position->layout, move.cell, error)) {
        return false;
    }
    const int spot = layout_spot_at(position->layout, move.cell);
    const char letter = position->layout->spots[spot].letter;
    if (position->owners[spot] != NOBODY) {
        return error_set(error, "%s is already covered", word_cell_name(move.cell).text);
    }
    if (move.tile != letter) {
        return error_set(error, "%s needs the letter %c, not %c", word_cell_name(move.cell).text,
                         letter, move.tile);
    }
    return check_order(position, spot, error) && check_held(position, move.tile, error);
}

static bool check_exchange(const Position *position, char tile, Error *error)
{
    if (position_duty(position) == ACTION_COVER) {
        return error_set(error, "you cannot exchange while you have a tile to play");
    }
    if (position->has_exchanged) {
        return error_set(error, "you have already exchanged once for this move");
    }
    if (position->pool.count == 0) {
        return error_set(error, "the pool is empty, so there is nothing to exchange");
    }
    return check_held(position, tile, error);
}

static bool check_pass(const Position *position, Error *error)
{
    const Action duty = position_duty(position);
    if (duty == ACTION_COVER) {
        return error_set(error, "you cannot pass while you have a tile to play");
    }
    return duty == ACTION_PASS || error_set(error, "you cannot pass until you have exchanged");
}

bool move_check(const Position *position, Move move, Error *error)
{
    if (position_is_over(position)) {
        return error_set(error, "the game is over");
    }
    if (move.action == ACTION_COVER) {
        return check_cover(position, move, error);
    }
    return move.action == ACTION_EXCHANGE ? check_exchange(position, move.tile, error)
                                          : check_pass(position, error);
}

char move_apply(Position *position, Move move, Random *random)
{
    if (move.action == ACTION_EXCHANGE) {
        return position_exchange(position, move.tile, random);
    }
    if (move.action == ACTION_COVER) {
        position_cover(position, layout_spot_at(position->layout, move.cell), random);
    } else {
        position_pass(position);
    }
    return '\0';
}
