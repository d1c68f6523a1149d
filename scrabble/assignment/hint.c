#include "hint.h"

#include "bot.h"

/* What a hint says of an outlook: two texts, with the word between them. */
typedef struct {
    int interest; /* a crossing is in two words, and the hint speaks of the one with more */
    const char *before;
    const char *after;
} Reason;

static const Reason REASONS[] = {
    [OUTLOOK_FINISHED] = {300, "It finishes ", ", for a point."},
    [OUTLOOK_SET_UP] = {200, "Your second move can then finish ", "."},
    [OUTLOOK_GIFT] = {100, "It lets a rival finish ",
                      ", but you must move, and nothing is better."},
    [OUTLOOK_RESERVED] = {4, "You hold the rest of ", ", and nobody else does."},
    [OUTLOOK_PROMISING] = {3, "It brings ", " nearer its last letter, which only you hold."},
    [OUTLOOK_RISKY] = {2, "It is safe for now: no rival's hand can finish ", " in one turn."},
    [OUTLOOK_NEUTRAL] = {1, "It is safe: no rival's hand can finish ", " in one turn."},
};

enum { POINT_AT_STAKE = 100, CONTINUES_WORD = 20, STARTS_WORD = 10 };

/* A point matters most. Without one, a player thinks first of a word that the square continues,
 * then of one that it starts, and last of one in which its turn has not yet come. */
static int interest_of(const Game *game, int square, int word)
{
    const Outlook outlook = bot_outlook(game, square, word);
    const int interest = REASONS[outlook].interest;
    if (interest >= POINT_AT_STAKE || board_next_square(&game->board, word) != square) {
        return interest;
    }
    if (game->board.progress[word].next == 0) {
        return interest + STARTS_WORD;
    }
    return interest + CONTINUES_WORD;
}

static void explain_word(Buffer *out, const Game *game, int square, int word)
{
    const Outlook outlook = bot_outlook(game, square, word);
    const AccentedText name = layout_word_name(game->board.layout, word);
    buffer_printf(out, "%s%s%s", REASONS[outlook].before, name.text, REASONS[outlook].after);
}

/* Speaks of the chosen word. If only the other one allows the move, it says that first. */
static void explain_chosen(Buffer *out, const Game *game, int square, int chosen, int other)
{
    if (board_next_square(&game->board, chosen) != square) {
        const AccentedText name = layout_word_name(game->board.layout, other);
        buffer_printf(out, "It is the next letter of %s. ", name.text);
    }
    explain_word(out, game, square, chosen);
}

static void explain_square(Buffer *out, const Game *game, int square)
{
    const Layout *layout = game->board.layout;
    const int first = layout->squares[square].words[0];
    if (layout->squares[square].word_count == 1) {
        explain_word(out, game, square, first);
        return;
    }
    const int second = layout->squares[square].words[1];
    if (bot_outlook(game, square, first) == OUTLOOK_FINISHED &&
        bot_outlook(game, square, second) == OUTLOOK_FINISHED) {
        buffer_printf(out, "It finishes %s and %s, for two points.",
                      layout_word_name(layout, first).text, layout_word_name(layout, second).text);
    } else if (interest_of(game, square, first) >= interest_of(game, square, second)) {
        explain_chosen(out, game, square, first, second);
    } else {
        explain_chosen(out, game, square, second, first);
    }
}

void hint_write(Buffer *out, const Game *game)
{
    const Move move = bot_choose(game);
    if (move.kind == MOVE_COVER) {
        buffer_printf(out, "Hint: %s %c. ", word_cell_name(move.cell).text, move.tile);
        explain_square(out, game, layout_square_at(game->board.layout, move.cell));
    } else if (move.kind == MOVE_EXCHANGE) {
        buffer_printf(out, "Hint: exchange %c. No tile fits, and this one is the easiest to spare.",
                      move.tile);
    } else if (game_mover(game)->has_exchanged) {
        buffer_add(out, "Hint: pass. No tile fits, and you have had your exchange.");
    } else {
        buffer_add(out, "Hint: pass. No tile fits, and the pool is empty.");
    }
    buffer_end_line(out);
}
