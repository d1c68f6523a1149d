#include "ui/wording.h"

#include "assignment/report.h"

/* How much a square has to do with a word, just before it is covered or at any time after. A word's
 * squares are numbered in rising order. */
static int relevance(const Board *board, int square, int word)
{
    const bool has_reached =
        board->progress[word].left == 0 || board_next_square(board, word) >= square;
    const bool is_begun =
        board->progress[word].next > 0 && board->layout->word_squares[word][0] != square;
    return 2 * has_reached + is_begun;
}

int wording_word_at(const Board *board, int square)
{
    const Square *target = &board->layout->squares[square];
    const int one = target->words[0];
    const int two = target->words[target->word_count - 1];
    return relevance(board, square, one) >= relevance(board, square, two) ? one : two;
}

void wording_describe(Buffer *out, const Game *game, const Outcome *outcome)
{
    const Board *board = &game->board;
    const Move move = outcome->move;
    buffer_add(out, game->roster.players[outcome->seat].name);
    if (outcome->points > 0) {
        buffer_add(out, " made ");
        report_finished_words(out, game, outcome);
        buffer_add(out, "!");
    } else if (move.kind == MOVE_COVER) {
        const int word = wording_word_at(board, layout_square_at(board->layout, move.cell));
        buffer_printf(out, " put %c on %s.", move.tile, layout_word_name(board->layout, word).text);
    } else if (move.kind == MOVE_EXCHANGE) {
        buffer_printf(out, " swapped %c for %c.", move.tile, outcome->drawn);
    } else {
        buffer_add(out, " passed.");
    }
}

void wording_name_words(Buffer *out, const Game *game, Move move)
{
    Game future = *game;
    const Outcome outcome = game_play(&future, move);
    if (outcome.points > 0) {
        report_finished_words(out, game, &outcome);
    } else {
        const int square = layout_square_at(game->board.layout, move.cell);
        buffer_add(
            out, layout_word_name(game->board.layout, wording_word_at(&game->board, square)).text);
    }
}
