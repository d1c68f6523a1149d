#include "assignments/scrabble/referee.h"

#include <string.h>

typedef struct {
    char text[16];
} Command;

static Command command_of(const Fact *action)
{
    Command command = {"pass"};
    if (action->kind == FACT_PLAYS) {
        snprintf(command.text, sizeof command.text, "%c%c %c", 'A' + action->cell.row,
                 'a' + action->cell.column, action->tile);
    } else if (action->kind == FACT_EXCHANGES) {
        snprintf(command.text, sizeof command.text, "exchange %c", action->tile);
    }
    return command;
}

static bool ask(Referee *referee, const char *line)
{
    const bool waits = conversation_say(&referee->talk, "%s", line);
    facts_read(&referee->facts, buffer_text(&referee->talk.reply));
    return waits;
}

static const char *mover_name(const Referee *referee)
{
    return SEAT_NAMES[referee->state.mover];
}

/* A random tile that the mover holds, or does not. */
static char pick_tile(Referee *referee, bool is_held)
{
    const int start = random_below(&referee->random, LETTER_COUNT);
    for (int i = 0; i < LETTER_COUNT; i++) {
        const char tile = (char)('A' + (start + i) % LETTER_COUNT);
        if (rules_holds(&referee->state, referee->state.mover, tile) == is_held) {
            return tile;
        }
    }
    return 'E';
}

/* How well a move suits a check: 0 for not at all. But for MOVE, it breaks just that check's rule.
 */
static int suitability(const GameState *state, int seat, int check, Cell cell, char tile)
{
    const char letter = grid_get(&state->board.letters, cell);
    const bool is_covered = state->covered[cell.row][cell.column];
    const bool is_held = rules_holds(state, seat, tile);
    if (check == NO_LETTER || letter == GRID_EMPTY) {
        return check == NO_LETTER && letter == GRID_EMPTY;
    }
    const bool is_open = rules_is_open(state, cell);
    if (check == ORDER) {
        /* The hardest to refuse follows a cell that was covered from a crossing word. */
        const bool follows_tile = (cell.row > 0 && state->covered[cell.row - 1][cell.column]) ||
                                  (cell.column > 0 && state->covered[cell.row][cell.column - 1]);
        return is_held && !is_open && !is_covered ? 1 + 20 * follows_tile : 0;
    }
    return check == COVERED      ? is_held && is_covered
           : check == WRONG_TILE ? is_held && is_open && tile != letter
                                 : is_open && is_held == (check == MOVE);
}

static bool pick_move(Referee *referee, int seat, int check, Fact *move)
{
    const Grid *letters = &referee->state.board.letters;
    const char other = pick_tile(referee, true);
    int total = 0;
    for (Cell cell = {0}; cell.row < letters->rows; cell.row++) {
        for (cell.column = 0; cell.column < letters->columns; cell.column++) {
            const bool takes_other = check == WRONG_TILE || check == NO_LETTER;
            const char tile = (char)(takes_other ? other : grid_get(letters, cell));
            const int weight = suitability(&referee->state, seat, check, cell, tile);
            total += weight;
            if (weight > 0 && random_below(&referee->random, total) < weight) {
                *move = (Fact){FACT_PLAYS, seat, cell, .tile = tile};
            }
        }
    }
    return total > 0;
}

static bool fail_turn(Referee *referee, int seat)
{
    return finding_fail(&referee->talk, TURNS,
                        "Each player in order makes two moves, or passes. An exchange and a "
                        "refused command are not moves.",
                        "It is %s's turn, but the program let %s act.", mover_name(referee),
                        SEAT_NAMES[seat]);
}

/* Types what the rules forbid, and returns whether the game can go on. */
static bool try_illegal(Referee *referee, int check, const char *line, const char *why)
{
    Conversation *talk = &referee->talk;
    if (!finding_passes(talk, check)) {
        return true;
    }
    const bool waits = ask(referee, line);
    const Facts *facts = &referee->facts;
    if (facts->action_count > 0 && facts->actions[0].seat != referee->state.mover) {
        return fail_turn(referee, facts->actions[0].seat);
    }
    referee->tried[check] = true;
    const bool is_silent = talk->reply.length == 0;
    return (waits && !is_silent && facts->action_count == 0) ||
           finding_fail(talk, check, "A message, and the same player tries again.",
                        "%s typed '%s', %s. The program %s.", mover_name(referee), line, why,
                        !waits      ? "ended"
                        : is_silent ? "printed nothing"
                                    : "allowed it");
}

static bool try_illegal_move(Referee *referee)
{
    static const char *const WHY[CHECK_COUNT] = {
        [WRONG_TILE] = "but that cell has another letter",
        [NOT_HELD] = "but holds no such tile",
        [ORDER] = "but an earlier letter of that word is still uncovered",
        [COVERED] = "but that cell is covered already",
        [NO_LETTER] = "but the board has no letter there"};
    const Grid *letters = &referee->state.board.letters;
    const int check = WRONG_TILE + random_below(&referee->random, NO_LETTER - WRONG_TILE + 1);
    Fact move = {0};
    if (!pick_move(referee, referee->state.mover, check, &move)) {
        return true;
    }
    const int form = check == NO_LETTER ? random_below(&referee->random, 5) : 0;
    if (form == 1) {
        return try_illegal(referee, check, "frobnicate", "which is no command");
    }
    move.cell.row = form == 2 ? letters->rows : form == 4 ? 'Z' - 'A' : move.cell.row;
    move.cell.column = form == 3 ? letters->columns : form == 4 ? 'z' - 'a' : move.cell.column;
    return try_illegal(referee, check, command_of(&move).text, WHY[check]);
}

static bool try_wrong_action(Referee *referee)
{
    const GameState *state = &referee->state;
    const Command held = command_of(&(Fact){FACT_EXCHANGES, .tile = pick_tile(referee, true)});
    const Command other = command_of(&(Fact){FACT_EXCHANGES, .tile = pick_tile(referee, false)});
    const FactKind required = rules_required_action(state);
    if (required == FACT_PLAYS) {
        const int choice = random_below(&referee->random, state->has_exchanged ? 2 : 6);
        return choice > 1 || try_illegal(referee, MUST_MOVE, choice == 0 ? "pass" : held.text,
                                         "but holds a tile that can be played");
    }
    if (required == FACT_EXCHANGES) {
        return try_illegal(referee, EXCHANGE_RULES, "pass", "but has not exchanged yet") &&
               try_illegal(referee, EXCHANGE_RULES, other.text, "but holds no such tile");
    }
    return state->pool_size == 0 ||
           try_illegal(referee, EXCHANGE_RULES, held.text, "but has exchanged once for this move");
}

bool referee_ask_hands(Referee *referee)
{
    bool has_all = ask(referee, "hands");
    for (int seat = 0; seat < referee->state.seat_count; seat++) {
        has_all = has_all && referee->facts.hands[seat].size >= 0;
    }
    return has_all;
}

bool referee_check_hands(Referee *referee, int check)
{
    static const char expected[] =
        "The pool starts with one tile for each lettered cell. A hand loses the tile that is "
        "played "
        "or exchanged, and gains one while the pool has any. An exchanged tile goes into the pool.";
    GameState *state = &referee->state;
    Tiles left = state->uncovered;
    referee->tried[check] = true;
    for (int seat = 0; seat < state->seat_count; seat++) {
        const Tiles *shown = &referee->facts.hands[seat];
        const int size = state->hands[seat].size + state->unseen[seat];
        if (shown->size != size) {
            return finding_fail(&referee->talk, check, expected,
                                "%s should now hold %d tiles, with %d in the pool.",
                                SEAT_NAMES[seat], size, state->pool_size);
        }
        for (int i = 0; i < LETTER_COUNT; i++) {
            left.counts[i] -= shown->counts[i];
            if (shown->counts[i] < state->hands[seat].counts[i] || left.counts[i] < 0) {
                return finding_fail(&referee->talk, check, expected,
                                    left.counts[i] < 0
                                        ? "With %s's, the hands hold more of the tile %c than "
                                          "the board has left to cover."
                                        : "%s's hand lacks a tile %c that it should have.",
                                    SEAT_NAMES[seat], 'A' + i);
            }
        }
        state->hands[seat] = *shown;
        state->unseen[seat] = 0;
    }
    return true;
}

static void check_scores(Referee *referee, int check, const int shown[], const char *expected)
{
    referee->tried[check] = true;
    for (int seat = 0; seat < referee->state.seat_count; seat++) {
        const int score = referee->state.scores[seat];
        if (shown[seat] < 0) {
            finding_fail(&referee->talk, check, expected, "There is no such line for %s.",
                         SEAT_NAMES[seat]);
        } else if (shown[seat] != score && finding_passes(&referee->talk, SCORE)) {
            finding_fail(&referee->talk, check, expected,
                         "%s should have %d, not %d. Covering a word's last uncovered cell is "
                         "a point, and one tile can finish two words.",
                         SEAT_NAMES[seat], score, shown[seat]);
        }
    }
}

static void check_ending(Referee *referee, const Facts *facts)
{
    Conversation *talk = &referee->talk;
    const GameState *state = &referee->state;
    referee->finished++;
    referee->saw_all_covered |= state->uncovered.size == 0;
    check_scores(referee, ENDING, facts->final_scores,
                 "The game is over, so a line such as 'Ana: 5' gives each player's score.");
    int best = 0;
    unsigned leaders = 0;
    for (int seat = 0; seat < state->seat_count; seat++) {
        leaders = facts->final_scores[seat] > best ? 0 : leaders;
        best = facts->final_scores[seat] > best ? facts->final_scores[seat] : best;
        leaders |= facts->final_scores[seat] == best ? 1U << seat : 0;
    }
    if (facts->winners != 0 && (facts->winners & leaders) == 0) {
        finding_fail(talk, ENDING, "The winner is whoever has the most points.",
                     "The program named somebody else.");
    }
    const bool offers_more =
        text_mentions(buffer_text(&talk->reply), "again|another game|rematch|new game|y/n");
    if (!conversation_let_end(talk) && (!offers_more || conversation_broke_down(talk))) {
        finding_fail(talk, ENDING, "The program ends with the game.", "It went on.");
    }
}

/* When a legal action is refused, the program may think that it is another player's turn. */
static bool fail_refusal(Referee *referee, const Fact *action, int check)
{
    const GameState *state = &referee->state;
    for (int seat = 0; seat < state->seat_count && referee->facts.action_count == 0; seat++) {
        Fact theirs = {.kind = state->pool_size > 0 ? FACT_EXCHANGES : FACT_PASSES, .tile = 'A'};
        while (theirs.tile < 'Z' && !rules_holds(state, seat, theirs.tile)) {
            theirs.tile++;
        }
        pick_move(referee, seat, MOVE, &theirs);
        if (seat != state->mover && conversation_is_waiting(&referee->talk)) {
            ask(referee, command_of(&theirs).text);
        }
    }
    if (referee->facts.action_count > 0 && referee->facts.actions[0].seat != state->mover) {
        return fail_turn(referee, referee->facts.actions[0].seat);
    }
    static const char *const EXPECTED[] = {
        "A line such as 'Ana plays Ab F'. The tile is held, and the cell is the first uncovered "
        "one "
        "of a word. At a crossing, one of the two words is enough.",
        "A line such as 'Ana exchanges E for T'. No tile fits, the pool is not empty, and there "
        "was "
        "no exchange yet for this move.",
        "A line such as 'Ana passes'. No tile fits, and no exchange is left."};
    return finding_fail(&referee->talk, check, EXPECTED[action->kind],
                        "%s typed '%s', which is legal, but that line did not follow.",
                        mover_name(referee), command_of(action).text);
}

/* Types the action that the rules ask for. Returns whether the program stated just that. */
static bool act(Referee *referee, Fact *action)
{
    const GameState *state = &referee->state;
    const Facts *facts = &referee->facts;
    *action = (Fact){rules_required_action(state), state->mover, .tile = pick_tile(referee, true)};
    pick_move(referee, state->mover, MOVE, action);
    const int check = action->kind == FACT_PLAYS    ? MOVE
                      : action->kind == FACT_PASSES ? PASS
                                                    : EXCHANGE;
    referee->facts.action_count = 0;
    /* With an empty pool, a program may answer an exchange by passing for the player. */
    if (check == PASS && state->pool_size == 0 && state->hands[state->mover].size > 0 &&
        finding_passes(&referee->talk, EXCHANGE_RULES)) {
        const bool waits =
            ask(referee, command_of(&(Fact){FACT_EXCHANGES, .tile = action->tile}).text);
        if (facts->action_count > 0 ? facts->actions[0].kind != FACT_PASSES : !waits) {
            return finding_fail(&referee->talk, EXCHANGE_RULES,
                                "No exchange, as the pool is empty.",
                                "The program did not refuse it and carry on.");
        }
    }
    if (facts->action_count == 0) {
        ask(referee, command_of(action).text);
    }
    referee->tried[check] = true;
    if (facts->action_count == 0 || facts->actions[0].seat != state->mover ||
        strcmp(command_of(&facts->actions[0]).text, command_of(action).text) != 0) {
        return fail_refusal(referee, action, check);
    }
    *action = facts->actions[0];
    referee->exchanges += check == EXCHANGE;
    referee->real_exchanges += check == EXCHANGE && action->drawn != action->tile;
    return true;
}

static bool fail_own_action(Referee *referee, int seat)
{
    return finding_fail(
        &referee->talk, PASS,
        "The program acts for a player only to pass, when that is all that is left.",
        "It acted for %s, who had a move or an exchange to make.", SEAT_NAMES[seat]);
}

/* Whatever follows the typed action must be passes that were forced. */
static bool follow_passes(Referee *referee, const Facts *facts)
{
    GameState *state = &referee->state;
    for (int i = 1; i < facts->action_count && state->uncovered.size > 0; i++) {
        const Fact *action = &facts->actions[i];
        if (action->seat != state->mover) {
            return fail_turn(referee, action->seat);
        }
        if (action->kind != FACT_PASSES || rules_required_action(state) != FACT_PASSES) {
            return fail_own_action(referee, action->seat);
        }
        referee->tried[PASS] = true;
        rules_apply(state, action);
    }
    return true;
}

bool referee_play_action(Referee *referee)
{
    GameState *state = &referee->state;
    Fact action;
    if (!try_illegal_move(referee) || !try_wrong_action(referee) || !act(referee, &action)) {
        return false;
    }
    const Facts stated = referee->facts;
    if (!state->has_moved) {
        referee->turn_has_exchange = state->has_exchanged;
    }
    referee->saw_two_exchanges |=
        state->has_moved && referee->turn_has_exchange && action.kind == FACT_EXCHANGES;
    const int points = rules_apply(state, &action);
    referee->saw_two_points |= points > 1;
    referee->tried[TURNS] |= action.seat != state->mover;
    if (!follow_passes(referee, &stated)) {
        return false;
    }
    if (state->uncovered.size == 0 || !referee_ask_hands(referee)) {
        if (state->uncovered.size == 0 || state->passed_turns >= state->seat_count) {
            check_ending(referee, &stated);
            return false;
        }
        return finding_fail(&referee->talk, ENDING,
                            "The game goes on, and hands gives a line for every player.",
                            "It did not, though %d letters are uncovered and not everyone has "
                            "passed.",
                            state->uncovered.size);
    }
    if (!referee_check_hands(referee, action.kind == FACT_EXCHANGES ? EXCHANGE : DRAW)) {
        return false;
    }
    for (int i = 1; i < stated.action_count; i++) {
        if (rules_can_play(state, stated.actions[i].seat)) {
            return fail_own_action(referee, stated.actions[i].seat);
        }
    }
    if (points > 0 || random_below(&referee->random, 4) == 0) {
        ask(referee, "scores");
        check_scores(referee, SCORE, referee->facts.scores,
                     "For each player, a line such as 'Ana has 3 points'.");
    }
    return conversation_is_waiting(&referee->talk);
}
