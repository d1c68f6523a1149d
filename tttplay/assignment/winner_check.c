#include "winner_check.h"

#include "availability_check.h"

static bool all_are(char marker, char first, char second, char third)
{
    return first == marker && second == marker && third == marker;
}

static bool has_line(Board board, char marker)
{
    return all_are(marker, board.slot1, board.slot2, board.slot3) || /* the rows */
           all_are(marker, board.slot4, board.slot5, board.slot6) ||
           all_are(marker, board.slot7, board.slot8, board.slot9) ||
           all_are(marker, board.slot1, board.slot4, board.slot7) || /* the columns */
           all_are(marker, board.slot2, board.slot5, board.slot8) ||
           all_are(marker, board.slot3, board.slot6, board.slot9) ||
           all_are(marker, board.slot1, board.slot5, board.slot9) || /* the diagonals */
           all_are(marker, board.slot3, board.slot5, board.slot7);
}

Outcome winner_check(Game game)
{
    if (has_line(game.board, game.user)) {
        return OUTCOME_USER_WINS;
    }
    if (has_line(game.board, marker_opposite(game.user))) {
        return OUTCOME_COMPUTER_WINS;
    }
    /* The draw comes last, because the move that fills the board can also win. */
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (availability_check(game.board, slot)) {
            return OUTCOME_OPEN;
        }
    }
    return OUTCOME_DRAW;
}
