#include "report.h"

#include "board/text.h"
#include "board/utf8.h"
#include "hint.h"

static const char HELP[] =
    "A turn is two moves. Each covers the first uncovered letter of a word with a\n"
    "matching tile. Cover a word's last letter, and it is yours, with a point.\n"
    "If you can move, you must. If not, exchange a tile, and then move or pass.\n"
    "The game ends when every letter is covered, or when all the players pass.\n"
    "\n"
    "  Ab F         cover row A, column b, with your F (Ab alone is enough)\n"
    "  exchange E   trade your E for a tile from the pool\n"
    "  pass         end your turn, when you cannot move or exchange\n"
    "  hint         get a good move, and the reason for it\n"
    "  hands        list everyone's tiles\n"
    "  scores       list everyone's points\n"
    "  pool         spy on the tiles in the pool\n"
    "  clear        draw the board again\n"
    "  quit         leave the game\n"
    "\n"
    "On the board, a number shows whose tile it is, and > marks the latest one.\n";

void report_move(Buffer *out, const Game *game, const Outcome *outcome)
{
    const char *name = game->roster.players[outcome->seat].name;
    const Move move = outcome->move;
    if (move.kind == MOVE_COVER) {
        buffer_printf(out, "%s plays %s %c", name, word_cell_name(move.cell).text, move.tile);
    } else if (move.kind == MOVE_EXCHANGE) {
        buffer_printf(out, "%s exchanges %c for %c", name, move.tile, outcome->drawn);
    } else {
        buffer_printf(out, "%s passes", name);
    }
}

void report_finished_words(Buffer *out, const Game *game, const Outcome *outcome)
{
    const Layout *layout = game->board.layout;
    buffer_add(out, layout_word_name(layout, outcome->finished[0]).text);
    if (outcome->points > 1) {
        buffer_printf(out, " and %s", layout_word_name(layout, outcome->finished[1]).text);
    }
}

void report_sentence(Buffer *out, const Error *error)
{
    buffer_printf(out, "%c%s.", text_upper(error->message[0]), error->message + 1);
}

void report_outcome(Buffer *out, const Game *game, const Outcome *outcome)
{
    const Player *player = &game->roster.players[outcome->seat];
    if (outcome->was_automatic && !player->is_bot) {
        buffer_printf(out, "%s has nothing to play or exchange.\n", player->name);
    }
    report_move(out, game, outcome);
    if (outcome->points > 0) {
        buffer_printf(out, "\n%s finishes ", player->name);
        report_finished_words(out, game, outcome);
        buffer_printf(out, " (+%d)", outcome->points);
    }
    buffer_end_line(out);
}

static void list_hands(Buffer *out, const Roster *roster)
{
    for (int seat = 0; seat < roster->count; seat++) {
        const Player *player = &roster->players[seat];
        buffer_printf(out, "%s holds", player->name);
        for (int i = 0; i < player->hand.size; i++) {
            buffer_printf(out, " %c", hand_tile(&player->hand, i));
        }
        buffer_add(out, player->hand.size > 0 ? "\n" : " nothing\n");
    }
}

static void list_scores(Buffer *out, const Roster *roster)
{
    for (int seat = 0; seat < roster->count; seat++) {
        const Player *player = &roster->players[seat];
        buffer_printf(out, "%s has %d point%s\n", player->name, player->score,
                      text_plural((size_t)player->score));
    }
}

static void list_pool(Buffer *out, const Pool *pool)
{
    if (pool->count == 0) {
        buffer_add(out, "The pool is empty.\n");
        return;
    }
    buffer_printf(out, "The pool holds %d tile%s:", pool->count, text_plural((size_t)pool->count));
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        const int count = pool_count_of(pool, (char)letter);
        if (count > 0) {
            buffer_add_char(out, ' ');
        }
        for (int i = 0; i < count; i++) {
            buffer_add_char(out, (char)letter);
        }
    }
    buffer_end_line(out);
}

void report_winners(Buffer *out, const Roster *roster)
{
    const size_t count = (size_t)roster_count_leaders(roster);
    size_t named = 0;
    for (int seat = 0; seat < roster->count; seat++) {
        if (roster_is_leader(roster, seat)) {
            buffer_add(out, text_separator(named, count, " and "));
            buffer_add(out, roster->players[seat].name);
            named++;
        }
    }
    buffer_add(out, count == 1 ? " wins!\n" : " share the win!\n");
}

void report_result(Buffer *out, const Game *game)
{
    if (!board_is_covered(&game->board)) {
        buffer_add(out, "Everyone has passed, so the game is over.\n");
    }
    buffer_add(out, "Final scores\n");
    for (int seat = 0; seat < game->roster.count; seat++) {
        const Player *player = &game->roster.players[seat];
        buffer_printf(out, "%s: %d\n", player->name, player->score);
    }
    report_winners(out, &game->roster);
}

void report_wrapped(Buffer *out, const Buffer *text, int width)
{
    const char *rest = buffer_text(text);
    while (*rest != '\0') {
        rest = utf8_add_line(out, rest, (size_t)width);
        buffer_end_line(out);
    }
    out->failed = out->failed || text->failed;
}

void report_next_step(Buffer *out, const Game *game)
{
    const MoveKind required = game_required_move(game);
    if (required == MOVE_COVER) {
        buffer_add(out, " Type the row and column of a letter to cover, or hint.\n");
    } else if (required == MOVE_EXCHANGE) {
        buffer_printf(out, " No tile fits, so give one up, as in: exchange %c\n",
                      hand_tile(&game_mover(game)->hand, 0));
    } else {
        buffer_add(out, " No tile fits, so type pass.\n");
    }
}

static bool reply_to_move(Buffer *out, const Game *game, Move *move)
{
    const MoveKind required = game_required_move(game);
    if (move->kind == MOVE_EXCHANGE && required == MOVE_EXCHANGE && move->tile == NO_TILE) {
        buffer_add(out, "Say which tile to exchange.");
        report_next_step(out, game);
        return false;
    }
    if (move->kind == MOVE_EXCHANGE && required == MOVE_PASS && game->pool.count == 0) {
        /* The exchange is denied, and we pass for the player. */
        buffer_add(out, "The pool is empty, so there is nothing to exchange, and the turn ends.\n");
        move->kind = MOVE_PASS;
        return true;
    }
    Error error;
    if (game_allows(game, *move, &error)) {
        return true;
    }
    report_sentence(out, &error);
    if (move->kind == MOVE_COVER && required == MOVE_COVER) {
        buffer_end_line(out); /* the right kind of move, so the reason says enough */
    } else {
        report_next_step(out, game);
    }
    return false;
}

void report_suggestion(Buffer *out, const char *keyword)
{
    buffer_printf(out, "That is not a command. Did you mean %s?\n", keyword);
}

static void advise_on_unknown(Buffer *out, const Game *game, const char *word)
{
    const char *keyword = command_suggest(word);
    if (keyword != NULL) {
        report_suggestion(out, keyword);
    } else {
        buffer_add(out, "That is not a command; help lists them.");
        report_next_step(out, game);
    }
}

bool report_reply(Buffer *out, const Game *game, const Command *command, Move *move)
{
    switch (command->kind) {
    case COMMAND_MOVE:
        *move = command->move;
        return reply_to_move(out, game, move);
    case COMMAND_HELP:
        buffer_add(out, HELP);
        break;
    case COMMAND_HANDS:
        list_hands(out, &game->roster);
        break;
    case COMMAND_SCORES:
        list_scores(out, &game->roster);
        break;
    case COMMAND_POOL:
        list_pool(out, &game->pool);
        break;
    case COMMAND_HINT:
        hint_write(out, game);
        break;
    case COMMAND_TWO_CELLS:
        buffer_add(out, "One cell at a time, please.");
        report_next_step(out, game);
        break;
    case COMMAND_UNKNOWN:
        advise_on_unknown(out, game, command->word);
        break;
    case COMMAND_NOTHING:
    case COMMAND_CLEAR:
    case COMMAND_QUIT:
        break;
    }
    return false;
}
