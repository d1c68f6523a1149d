#include "move.h"

Move move_cover(const Layout *layout, int square)
{
    const Square *target = &layout->squares[square];
    return (Move){.kind = MOVE_COVER, .cell = target->cell, .tile = target->letter};
}

int move_list_covers(const Hand *hand, const Board *board, int squares[MAX_SQUARES])
{
    int count = 0;
    for (int i = 0; i < board->open_count; i++) {
        const int square = board->open[i];
        if (hand_count_of(hand, board->layout->squares[square].letter) > 0) {
            squares[count++] = square;
        }
    }
    return count;
}

MoveKind move_required(const Player *player, const Board *board, const Pool *pool)
{
    int squares[MAX_SQUARES];
    if (move_list_covers(&player->hand, board, squares) > 0) {
        return MOVE_COVER;
    }
    /* A hand only shrinks once the pool is empty, so until then there is a tile to give. */
    if (pool->count > 0 && !player->has_exchanged) {
        return MOVE_EXCHANGE;
    }
    return MOVE_PASS;
}

static bool check_board(Move move, const Board *board, Error *error)
{
    const Layout *layout = board->layout;
    const Grid *letters = &layout->printed.letters;
    const CellName name = word_cell_name(move.cell);
    if (!grid_contains(letters, move.cell)) {
        const Cell last = {letters->rows - 1, letters->columns - 1};
        return error_set(error, "%s is off the board, which runs from Aa to %s", name.text,
                         word_cell_name(last).text);
    }
    const int square = layout_square_at(layout, move.cell);
    if (square == NO_SQUARE) {
        return error_set(error, "%s is an empty cell, with no letter to cover", name.text);
    }
    if (board->owners[square] != NOBODY) {
        return error_set(error, "%s is already covered", name.text);
    }
    if (move.tile != layout->squares[square].letter) {
        return error_set(error, "%s needs the letter %c, not %c", name.text,
                         layout->squares[square].letter, move.tile);
    }
    if (!board_is_open(board, square)) {
        const int word = layout->squares[square].words[0];
        const Square *next = &layout->squares[board_next_square(board, word)];
        return error_set(error, "%s must wait: the first uncovered letter of %s is the %c at %s",
                         name.text, layout_word_name(layout, word).text, next->letter,
                         word_cell_name(next->cell).text);
    }
    return true;
}

static bool check_hand(Move move, const Player *player, Error *error)
{
    if (hand_count_of(&player->hand, move.tile) == 0) {
        return error_set(error, "you have no %c in your hand", move.tile);
    }
    return true;
}

static bool check_exchange(MoveKind required, const Player *player, Error *error)
{
    if (required == MOVE_COVER) {
        return error_set(error, "you cannot exchange while you have a tile to play");
    }
    if (player->has_exchanged) {
        return error_set(error, "you have already exchanged once for this move");
    }
    if (required == MOVE_PASS) {
        return error_set(error, "the pool is empty, so there is nothing to exchange");
    }
    return true;
}

static bool check_pass(MoveKind required, Error *error)
{
    if (required == MOVE_COVER) {
        return error_set(error, "you cannot pass while you have a tile to play");
    }
    if (required == MOVE_EXCHANGE) {
        return error_set(error, "you cannot pass until you have exchanged");
    }
    return true;
}

bool move_check(Move move, const Player *player, const Board *board, const Pool *pool, Error *error)
{
    if (move.kind == MOVE_COVER) {
        return check_board(move, board, error) && check_hand(move, player, error);
    }
    const MoveKind required = move_required(player, board, pool);
    if (move.kind == MOVE_EXCHANGE) {
        return check_exchange(required, player, error) && check_hand(move, player, error);
    }
    return check_pass(required, error);
}
