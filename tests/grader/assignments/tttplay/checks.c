/* The checks of tttplay: which games the referee plays, and the shape of the source. */
#include <stdlib.h>
#include <time.h>

#include "assignments/tttplay/referee.h"
#include "board/terminal.h"
#include "judge/source.h"

static const Check CHECKS[CHECK_COUNT] = {
    STARTS_CHECK,
    [BOARD] = {"board", "The board is drawn at the start and after every move", 8, false},
    [USER_MOVE] = {"user-move", "The user's mark goes in the slot that was typed", 5, false},
    [COMPUTER_MOVE] = {"computer-move", "The computer takes one free slot on each turn", 8, false},
    [RANGE] = {"range", "A number outside 1 to 9 is refused with a message", 7, false},
    [TAKEN] = {"taken", "A taken slot is refused with a message", 7, false},
    [ASKS_AGAIN] = {"asks-again", "Several wrong numbers in a row are all refused", 4, false},
    [ROWS] = {"rows", "The user wins with each of the three rows", 6, false},
    [COLUMNS] = {"columns", "The user wins with each of the three columns", 6, false},
    [DIAGONALS] = {"diagonals", "The user wins with each of the two diagonals", 6, false},
    [LAST_MOVE] = {"last-move", "A win with the ninth move is a win, not a draw", 3, false},
    [LOSS] = {"computer-wins", "The computer is named when it wins", 7, false},
    [DRAW] = {"draw", "A full board with no line is called a draw", 6, false},
    [ENDING] = {"ending", "The game stops when it is over, and not before", 6, false},
    [NO_ARRAYS] = {"no-arrays", "The code uses no arrays", 8, true},
    [FUNCTIONS] = {"functions", "There are at least four functions beside main", 8, true},
};

enum {
    PLAIN_GAMES = 8, /* before the first with wrong numbers */
    MIN_GAMES = 30,
    MAX_GAMES = 160,
    MAX_UNFINISHED = 30, /* games in which the program went wrong */
    MAX_NEW_SECONDS = 8,
    UNAIDED_FACTOR = 10, /* more time without the shim, for a loop that seeds from the clock */
    UNAIDED_SECONDS = 40
};

static const Probe PROBES[] = {
    {RANGE, 0, {10, DONE}},
    {RANGE, 0, {0, DONE}},
    {RANGE, 1, {-3, DONE}},
    {RANGE, 2, {42, DONE}},

    {ASKS_AGAIN, 0, {12, 11, 15, 20, 10, DONE}},
    {ASKS_AGAIN, 1, {THEIRS, MINE, THEIRS, DONE}},
    {ASKS_AGAIN, 1, {THEIRS, 10, MINE, 0, DONE}},
    {ASKS_AGAIN, 2, {10, THEIRS, DONE}},
};
enum { PROBE_COUNT = sizeof PROBES / sizeof *PROBES };

/* Without arrays each slot has code of its own, so each is tried with each mark in it. */
static const Probe *probe_taken(Referee *referee, Probe *probe)
{
    const TttSlots mine = referee->board.x & ~referee->tried_taken.x;
    const TttSlots theirs = referee->board.o & ~referee->tried_taken.o;
    if ((mine | theirs) == 0 || !finding_passes(&referee->talk, TAKEN)) {
        return NULL;
    }
    *probe = (Probe){TAKEN, .numbers = {referee_first_slot(theirs != 0 ? theirs : mine), DONE}};
    *(theirs != 0 ? &referee->tried_taken.o : &referee->tried_taken.x) |=
        ttt_slot_bit(probe->numbers[0]);
    return probe;
}

/* A move that goes wrong only after wrong numbers counts against their check. */
static void play_game(Referee *referee, int game)
{
    const int index = game - PLAIN_GAMES;
    const Probe *planned =
        index >= 0 && index < 2 * PROBE_COUNT ? &PROBES[index % PROBE_COUNT] : NULL;
    steering_plan(&referee->steering);
    bool goes_on = referee_begin_game(referee);
    for (int turn = 0; goes_on; turn++) {
        Probe taken;
        const bool is_due = planned != NULL && planned->turn == turn &&
                            finding_passes(&referee->talk, planned->check);
        const Probe *probe = is_due ? planned : index >= 0 ? probe_taken(referee, &taken) : NULL;
        goes_on =
            (probe == NULL || referee_try_probe(referee, probe)) &&
            referee_play_round(referee, probe != NULL && finding_passes(&referee->talk, USER_MOVE)
                                            ? probe->check
                                            : USER_MOVE);
    }
}

/* Says what is still wanted, and returns whether any of it is a whole check's case. */
static bool set_goals(Referee *referee, bool *wants_more)
{
    bool needs_more = false;
    *wants_more =
        finding_passes(&referee->talk, ENDING) && steering_has_untried_triples(&referee->steering);
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        const int check = referee_check_of_goal(goal);
        const bool is_wanted = !referee->reached[goal] && finding_passes(&referee->talk, check);
        const bool is_needed = is_wanted && (check != LOSS || !referee->tried[LOSS]);
        referee->steering.worth[goal] = is_needed ? 1.0F : is_wanted ? 0.1F : 0;
        needs_more |= is_needed;
        *wants_more |= is_wanted;
    }
    return needs_more;
}

/* Without the shim, a program that seeds from the clock plays the same way for a whole second. */
static void wait_for_new_second(Referee *referee)
{
    for (const time_t now = time(NULL); time(NULL) == now;) {
        terminal_pause(10);
    }
    steering_forget(&referee->steering);
}

static void play_games(Referee *referee)
{
    Conversation *talk = &referee->talk;
    const time_t start = time(NULL);
    referee_try_first_prompt(referee);
    const bool has_shim = talk->running.has_shim || !conversation_is_waiting(talk);
    talk->seconds *= has_shim ? 1 : UNAIDED_FACTOR;
    bool wants_more = true;
    for (int game = 0, waits = 0; game < MAX_GAMES && (wants_more || game < MIN_GAMES); game++) {
        const bool needs_more = set_goals(referee, &wants_more);
        if (!talk->ok || talk->time_outs >= 3 || game - referee->finished > MAX_UNFINISHED ||
            (!has_shim && time(NULL) - start > UNAIDED_SECONDS)) {
            break;
        }
        if (!has_shim && needs_more && game % (MAX_GAMES / MAX_NEW_SECONDS) == 0 &&
            steering_is_repeating(&referee->steering) && waits++ < MAX_NEW_SECONDS) {
            wait_for_new_second(referee);
        }
        play_game(referee, game);
    }
    for (int check = BOARD; check <= ENDING; check++) {
        if (!referee->tried[check]) {
            finding_not_reached(talk, check, referee->finished > 0);
        }
    }
}

static void check_source(Conversation *talk)
{
    Source source;
    Buffer place = {0};
    talk->ok = source_read(&source, talk->candidate->source, talk->error);
    if (source_find_array(&source, &place)) {
        finding_fail_plainly(talk, NO_ARRAYS, "No arrays, and nothing that stands in for one.",
                             "There is one at %s. Use a variable for each slot.",
                             buffer_text(&place));
    }
    const size_t count = source_count_functions_beside_main(&source);
    if (count < 4) {
        finding_fail_plainly(talk, FUNCTIONS,
                             "Functions to draw the board, to check the range, to check that a "
                             "slot is free, and to look for a winner.",
                             "Beside main, the code defines only %zu.", count);
    }
    buffer_free(&place);
    source_free(&source);
}

static bool judge(const Candidate *candidate, Finding findings[], Error *error)
{
    Referee *referee = calloc(1, sizeof *referee);
    if (referee == NULL) {
        return error_no_memory(error);
    }
    referee->talk = conversation_open(candidate, findings, error);
    referee->steering.random = random_from_seed(1);
    conversation_copy_data(&referee->talk);
    play_games(referee);
    if (referee->talk.ok && candidate->source != NULL) {
        check_source(&referee->talk);
    }
    const bool ok = conversation_close(&referee->talk);
    buffer_free(&referee->usual);
    free(referee);
    return ok;
}

const Assignment TTTPLAY_CHECKS = {"tttplay", CHECKS, CHECK_COUNT, judge, NULL};
