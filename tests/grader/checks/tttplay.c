/* The checks of tttplay: a referee that plays as the user, and the shape of the source. */
#include "checks/tttplay.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "checks/conversation.h"
#include "checks/source.h"

enum {
    BOARD = CHECK_STARTS + 1,
    USER_MOVE,
    COMPUTER_MOVE,
    RANGE,
    TAKEN,
    ASKS_AGAIN,
    ROWS,
    COLUMNS,
    DIAGONALS,
    LAST_MOVE,
    LOSS,
    DRAW,
    ENDING,
    NO_ARRAYS,
    FUNCTIONS,
    CHECK_COUNT
};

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
    MAX_QUESTIONS = 12,
    MAX_NEW_SECONDS = 8,
    UNAIDED_FACTOR = 10, /* more time without the shim, for a loop that seeds from the clock */
    UNAIDED_SECONDS = 40
};

static const char *const LINE_NAMES[LINE_COUNT] = {"1, 2 and 3", "4, 5 and 6", "7, 8 and 9",
                                                   "1, 4 and 7", "2, 5 and 8", "3, 6 and 9",
                                                   "1, 5 and 9", "3, 5 and 7"};
static const char AGAIN[] = "again|another|rematch|replay|new game|one more|y/n|yes/no";

/* Wrong numbers to type before a move, ended by DONE. MINE and THEIRS stand for taken slots. */
enum { DONE = -100, MINE, THEIRS };
typedef struct {
    int check;
    int turn;
    int numbers[6];
} Probe;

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

typedef struct {
    Conversation talk;
    Steering steering;
    bool reached[GOAL_COUNT];
    bool tried[CHECK_COUNT];
    TttSlots proven_lines; /* bit n: the user was seen to win with line n */
    TttBoard tried_taken;  /* the marks that the user has tried to play on */
    int finished;
    bool moves_at_board; /* the prompt under its first board asks for a move, whatever it says */

    TttBoard board;  /* of this game, with the user as x */
    TttMark marker;  /* the letter that the user really has */
    bool may_choose; /* was there a coin or a question, so that O may be the user's or start? */
    Buffer usual;    /* all that it printed in this game, but for the reply being judged */
    size_t opening_length; /* how much of that came before the first move */
} Referee;

static bool same_board(TttBoard a, TttBoard b)
{
    return a.x == b.x && a.o == b.o;
}

static int first_slot(TttSlots slots)
{
    int slot = TTT_FIRST_SLOT;
    while (slot < TTT_LAST_SLOT && !ttt_includes(slots, slot)) {
        slot++;
    }
    return slot;
}

/* The boards of the reply that show something new. An empty one is a legend, or the next game's. */
static Drawings read_changes(const Referee *referee)
{
    Drawings drawings = reading_find_boards(buffer_text(&referee->talk.reply));
    int kept = 0;
    for (int i = 0; i < drawings.count; i++) {
        const TttBoard drawn = drawings.boards[i];
        const TttBoard board = referee->marker == TTT_X ? drawn : (TttBoard){drawn.o, drawn.x};
        if ((board.x | board.o) != 0 && !same_board(board, referee->board)) {
            drawings.boards[kept++] = board;
        }
    }
    drawings.count = kept;
    return drawings;
}

/* With `is_over`, merely naming one side under the last board counts too. */
static unsigned read_claims(const Referee *referee, bool is_over)
{
    const char *reply = buffer_text(&referee->talk.reply);
    /* A coin toss can be won in the same words as the game. */
    const char *usual = buffer_text(&referee->usual) + (is_over ? referee->opening_length : 0);
    Buffer news = {0};
    reading_add_news(&news, reply, usual);
    unsigned claims = reading_find_claims(buffer_text(&news), referee->marker);
    const char *rest = reading_find_boards(reply).rest;
    if (claims == 0 && is_over &&
        (!conversation_is_waiting(&referee->talk) || text_mentions(rest, AGAIN))) {
        buffer_truncate(&news, 0);
        reading_add_news(&news, rest, usual);
        claims = reading_find_side(buffer_text(&news), referee->marker);
    }
    buffer_free(&news);
    return claims;
}

static void remember_reply(Referee *referee)
{
    buffer_printf(&referee->usual, "%s\n", buffer_text(&referee->talk.reply));
    if (referee->board.x == 0) {
        referee->opening_length = referee->usual.length;
    }
}

/* Answers whatever comes before the first move. A question that comes back gets another answer. */
static void answer_questions(Referee *referee)
{
    Conversation *talk = &referee->talk;
    const char *answers[MAX_QUESTIONS];
    for (int i = 0; i < MAX_QUESTIONS && conversation_is_waiting(talk); i++) {
        const char *reply = buffer_text(&talk->reply);
        const char *answer = reading_answer(reply, 0);
        const bool has_board = reading_find_boards(buffer_text(&talk->transcript)).count > 0;
        const bool is_menu = !has_board && text_mentions(reply, "quit|exit") &&
                             text_mentions(reply, "play|start|new game");
        if ((answer == NULL && !is_menu) || (has_board && referee->moves_at_board)) {
            break;
        }
        int attempt = 0;
        for (int earlier = 0; earlier < i; earlier++) {
            attempt += answers[earlier] == answer;
        }
        answers[i] = answer;
        remember_reply(referee);
        conversation_say(talk, "%s", answer != NULL ? reading_answer(reply, attempt) : "1");
    }
}

static bool begin_game(Referee *referee)
{
    Conversation *talk = &referee->talk;
    conversation_reset(talk);
    conversation_start(talk, NULL);
    buffer_truncate(&referee->usual, 0);
    referee->board = (TttBoard){0};
    referee->marker = TTT_X;
    answer_questions(referee);
    const char *so_far = buffer_text(&talk->transcript);
    referee->may_choose = talk->typed.length > 0 || text_mentions(so_far, "coin|toss|heads|tails");
    if (reading_find_boards(so_far).count == 0) {
        conversation_fail(talk, BOARD, "A board with the numbers 1 to 9, before the first move.",
                          "No board was found. Print three lines with 1 2 3, 4 5 6 and 7 8 9.");
    }
    /* Other boards with marks are examples in the rules, unless one is left standing. */
    const Drawings drawn = reading_find_boards(buffer_text(&talk->reply));
    for (int i = 0; i < drawn.count; i++) {
        const TttSlots marks = drawn.boards[i].x | drawn.boards[i].o;
        if (referee->may_choose && ttt_count(marks) == 1) {
            referee->marker = drawn.boards[i].x != 0 ? TTT_O : TTT_X;
            referee->board.o = marks;
        } else if (marks != 0 && i == drawn.count - 1) {
            return conversation_fail(talk, USER_MOVE, "The user moves first, on an empty board.",
                                     "The board had a mark on it before the user's first move.");
        }
    }
    return conversation_is_waiting(talk) ||
           conversation_fail(talk, USER_MOVE, "The program asks for the user's move.",
                             "It ended without waiting for one.");
}

/* "Name your move" reads like a question. It is none if the slots typed there are marked. */
static void try_first_prompt(Referee *referee)
{
    Conversation *talk = &referee->talk;
    referee->moves_at_board = true;
    for (int slot = 3; slot <= TTT_LAST_SLOT && referee->moves_at_board; slot += 2) {
        conversation_reset(talk);
        conversation_start(talk, NULL);
        answer_questions(referee);
        const bool is_doubtful = reading_answer(buffer_text(&talk->reply), 0) != NULL &&
                                 conversation_say(talk, "%d", slot);
        const Drawings drawn = reading_find_boards(buffer_text(&talk->reply));
        const TttBoard last = drawn.count > 0 ? drawn.boards[drawn.count - 1] : (TttBoard){0};
        referee->moves_at_board = is_doubtful && last.x == ttt_slot_bit(slot);
    }
}

static bool try_wrong_number(Referee *referee, int check, int number)
{
    static const char expected[] = "A message, no change to the board, and the question again.";
    Conversation *talk = &referee->talk;
    const bool is_slot = number >= TTT_FIRST_SLOT && number <= TTT_LAST_SLOT;
    const char *fault = is_slot ? "is taken" : "is not from 1 to 9";
    const char *advice = check == ASKS_AGAIN
                             ? "Check each new number in both ways, in a loop, until one is good."
                             : "Read a whole number, not one character, check it before using it, "
                               "and let the user try again.";
    if (!conversation_say(talk, "%d", number)) {
        return conversation_fail(talk, check, expected, "%d %s, and the program ended. %s", number,
                                 fault, advice);
    }
    if (read_changes(referee).count > 0) {
        return conversation_fail(talk, check, expected, "%d %s, but the game went on. %s", number,
                                 fault, advice);
    }
    Buffer news = {0};
    reading_add_news(&news, buffer_text(&talk->reply), buffer_text(&referee->usual));
    if (news.length == 0 && check != ASKS_AGAIN) {
        conversation_fail(talk, check, expected, "%d %s, but no message said so.", number, fault);
    }
    buffer_free(&news);
    /* A message with no question after it may be waiting for Enter. */
    const TextLine last = text_last_line(buffer_text(&talk->reply));
    if (!reading_has_line(buffer_text(&referee->usual), last) &&
        strpbrk(last.text, ":?>") == NULL) {
        conversation_nudge(talk);
    }
    return true;
}

static bool try_probe(Referee *referee, const Probe *probe)
{
    remember_reply(referee);
    referee->tried[probe->check] = true;
    for (const int *number = probe->numbers; *number != DONE; number++) {
        const TttSlots taken = *number == MINE ? referee->board.x : referee->board.o;
        const bool is_taken = *number == MINE || *number == THEIRS;
        if (!try_wrong_number(referee, probe->check, is_taken ? first_slot(taken) : *number)) {
            return false;
        }
    }
    /* A refusal is not usual, so the same message counts again later in the game. */
    buffer_truncate(&referee->talk.reply, 0);
    return true;
}

static int check_of_goal(int goal)
{
    if (goal >= GOAL_COMPUTER_LINE) {
        return goal == GOAL_DRAW ? DRAW : goal == GOAL_LAST_MOVE ? LAST_MOVE : LOSS;
    }
    return ROWS + goal / TTT_SIZE;
}

static void fail_ending(Referee *referee, int goal, unsigned claims)
{
    const bool has_lost = check_of_goal(goal) == LOSS;
    Buffer expected = {0};
    if (goal == GOAL_DRAW) {
        buffer_add(&expected, "The board is full with no line, so it is called a draw or a tie.");
    } else {
        buffer_printf(&expected, "The %s has slots %s, and is named as the winner.",
                      has_lost ? "computer" : "user",
                      LINE_NAMES[steering_line(has_lost ? referee->board.o : referee->board.x)]);
    }
    const char *happened =
        "The program did not say so. Does it look at these slots, after each move?";
    if ((claims & (claims - 1)) != 0) {
        happened = "The program announced more than one result.";
    } else if (claims == CLAIM_DRAW) {
        happened =
            "The program called it a draw. Look for a winner before looking for a full board.";
    } else if (claims != 0) {
        happened = claims == CLAIM_USER ? "The program named the user as the winner."
                                        : "The program named the computer as the winner.";
    } else if (goal == GOAL_DRAW) {
        happened = "The program did not say so. Look for a full board after each move.";
    }
    conversation_fail(&referee->talk, check_of_goal(goal), buffer_text(&expected), "%s", happened);
    buffer_free(&expected);
}

/* It may offer another game, or read something just to hold its window open. */
static bool has_stopped(Referee *referee)
{
    Conversation *talk = &referee->talk;
    const TextLine last = text_last_line(buffer_text(&talk->reply));
    const bool asks_anew = !reading_has_line(buffer_text(&referee->usual), last);
    if (asks_anew && text_mentions(last.text, AGAIN)) {
        return !conversation_broke_down(talk);
    }
    conversation_let_end(talk);
    const bool waits = conversation_say(talk, "%d", first_slot(ttt_free_slots(referee->board)));
    const Drawings drawn = read_changes(referee);
    const bool has_moved = drawn.count > 0 && (referee->board.x & ~drawn.boards[0].x) == 0;
    const bool has_restarted = drawn.count > 0 && !has_moved;
    return !has_moved && (!waits || asks_anew || has_restarted) && !conversation_broke_down(talk);
}

static void judge_ending(Referee *referee, bool played_on)
{
    const int goal = steering_goal(referee->board);
    const int check = check_of_goal(goal);
    const unsigned truth = check == DRAW ? CLAIM_DRAW : check == LOSS ? CLAIM_COMPUTER : CLAIM_USER;
    unsigned claims = read_claims(referee, true);
    for (int i = 0; i < 2 && claims == 0 && conversation_nudge(&referee->talk); i++) {
    }
    claims = claims != 0 ? claims : read_claims(referee, true);
    referee->finished++;
    steering_note_ending(&referee->steering, referee->board);
    /* A line that is never noticed is not also a mistake about the last move. */
    if (goal == GOAL_LAST_MOVE && claims != truth &&
        (referee->proven_lines & (1U << steering_line(referee->board.x))) == 0) {
        return;
    }
    referee->reached[goal] = referee->tried[check] = true;
    if (claims != truth) {
        fail_ending(referee, goal, claims);
        return;
    }
    referee->proven_lines |= goal < LINE_COUNT ? 1U << goal : 0;
    referee->tried[ENDING] = true;
    if (played_on || !has_stopped(referee)) {
        conversation_fail(&referee->talk, ENDING, "No more moves once the game is over.",
                          played_on
                              ? "The computer moved after the user had won. Look for a winner "
                                "straight after each move."
                              : "The result was announced, but the program went on playing. "
                                "Leave the loop when the game is over.");
    }
}

/* A program that stops in the middle has either seen an ending that is none, or not drawn it. */
static bool has_ended_early(Referee *referee, bool has_replied)
{
    Conversation *talk = &referee->talk;
    const unsigned claims = read_claims(referee, false);
    const char *rest = reading_find_boards(buffer_text(&talk->reply)).rest;
    if (conversation_is_waiting(talk) && (claims == 0 || !text_mentions(rest, AGAIN))) {
        return false;
    }
    bool could_win = false;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        could_win |= ttt_includes(ttt_free_slots(referee->board), slot) &&
                     steering_line(referee->board.o | ttt_slot_bit(slot)) < LINE_COUNT;
    }
    if (!has_replied && could_win && claims == CLAIM_COMPUTER) {
        conversation_fail(talk, BOARD, "The board is drawn after the computer's last move too.",
                          "The computer was named as the winner, but its move was never shown.");
    } else {
        conversation_fail(talk,
                          !has_replied && conversation_broke_down(talk) ? COMPUTER_MOVE : ENDING,
                          "The game goes on: nobody has three in a line, and a slot is free.",
                          "The game ended. Check each line that your code counts as a win, and how "
                          "it tells that the board is full.");
    }
    return true;
}

/* Types a move, and returns the new boards. A pause with no words may hold either back. */
static Drawings make_move(Referee *referee, int slot)
{
    const TttBoard after = ttt_play(referee->board, TTT_X, slot);
    remember_reply(referee);
    conversation_say(&referee->talk, "%d", slot);
    if (reading_find_boards(buffer_text(&referee->talk.reply)).count == 0) {
        conversation_nudge(&referee->talk);
    }
    Drawings drawn = read_changes(referee);
    if (referee->may_choose && (referee->board.x | referee->board.o) == 0 && drawn.count > 0 &&
        ttt_includes(drawn.boards[0].o, slot)) {
        referee->marker = TTT_O;
        drawn = read_changes(referee);
    }
    for (int i = 0; i < 2 && !ttt_is_over(after) && drawn.count > 0 &&
                    same_board(drawn.boards[drawn.count - 1], after) &&
                    !text_mentions(drawn.rest, AGAIN) && conversation_is_waiting(&referee->talk);
         i++) {
        conversation_nudge(&referee->talk);
        drawn = read_changes(referee);
    }
    return drawn;
}

static bool check_user_move(Referee *referee, const Drawings *drawn, int slot, int check)
{
    static const char expected[] = "The next board has the user's mark in that slot, and no other "
                                   "change.";
    Conversation *talk = &referee->talk;
    const TttBoard after = referee->board;
    if (drawn->count == 0 && (!ttt_is_over(after) || (conversation_is_waiting(talk) &&
                                                      read_claims(referee, false) == 0))) {
        return conversation_fail(
            talk, check, expected,
            "Slot %d is free, but no board with a mark in it followed. Was the "
            "move refused, or does a cell show the wrong variable?%s",
            slot,
            *text_last_line(buffer_text(&talk->reply)).text == '\0' && conversation_is_waiting(talk)
                ? " It is still reading, as scanf does when its format ends in a space or \\n."
                : "");
    }
    if (drawn->count > 0 &&
        (drawn->boards[0].x != after.x || (after.o & ~drawn->boards[0].o) != 0)) {
        return conversation_fail(talk, check, expected,
                                 "After slot %d was typed, the board shows something else.", slot);
    }
    if (drawn->count == 0 || !same_board(drawn->boards[0], after)) {
        conversation_fail(talk, BOARD,
                          "A board after the user's move, before anything else happens.",
                          "No board was drawn straight after the move in slot %d.", slot);
    }
    return true;
}

static bool check_computer_move(Referee *referee, TttBoard shown)
{
    static const char expected[] =
        "The computer puts one mark in a free slot, and the board is drawn.";
    const TttBoard before = referee->board;
    const int added = ttt_count(shown.o & ~before.o);
    if (shown.x != before.x || (before.o & ~shown.o) != 0) {
        return conversation_fail(&referee->talk, COMPUTER_MOVE, expected,
                                 "The computer's move changed a slot that was taken, or used the "
                                 "user's mark. Let it pick again until its slot is free.");
    }
    if (added == 0) {
        return !has_ended_early(referee, false) &&
               conversation_fail(&referee->talk, COMPUTER_MOVE, expected,
                                 "No new mark of the computer's was shown. Is its number always "
                                 "from 1 to 9, does it pick again when a slot is taken, and is the "
                                 "board drawn afterwards?");
    }
    if (added > 1) {
        return conversation_fail(&referee->talk, COMPUTER_MOVE, expected,
                                 "The computer took %d slots in one turn.", added);
    }
    steering_observe(&referee->steering, before, first_slot(shown.o & ~before.o));
    referee->board = shown;
    return true;
}

/* Plays the user's move and reads the computer's. Returns whether the game goes on. */
static bool play_round(Referee *referee, int check)
{
    const int slot = steering_choose(&referee->steering, referee->board);
    const Drawings drawn = make_move(referee, slot);
    referee->board = ttt_play(referee->board, TTT_X, slot);
    if (!check_user_move(referee, &drawn, slot, check)) {
        return false;
    }
    const TttBoard shown = drawn.count > 0 ? drawn.boards[drawn.count - 1] : referee->board;
    referee->tried[USER_MOVE] = referee->tried[BOARD] = true;
    if (ttt_is_over(referee->board)) {
        judge_ending(referee, !same_board(shown, referee->board));
        return false;
    }
    referee->tried[COMPUTER_MOVE] = true;
    if (!check_computer_move(referee, shown)) {
        return false;
    }
    if (ttt_is_over(referee->board)) {
        judge_ending(referee, false);
        return false;
    }
    return !has_ended_early(referee, true);
}

/* Without arrays each slot has code of its own, so each is tried with each mark in it. */
static const Probe *probe_taken(Referee *referee, Probe *probe)
{
    const TttSlots mine = referee->board.x & ~referee->tried_taken.x;
    const TttSlots theirs = referee->board.o & ~referee->tried_taken.o;
    if ((mine | theirs) == 0 || !referee->talk.findings[TAKEN].passed) {
        return NULL;
    }
    *probe = (Probe){TAKEN, .numbers = {first_slot(theirs != 0 ? theirs : mine), DONE}};
    *(theirs != 0 ? &referee->tried_taken.o : &referee->tried_taken.x) |=
        ttt_slot_bit(probe->numbers[0]);
    return probe;
}

/* A move that goes wrong only after wrong numbers counts against their check. */
static void play_game(Referee *referee, int game)
{
    const Finding *findings = referee->talk.findings;
    const int index = game - PLAIN_GAMES;
    const Probe *planned =
        index >= 0 && index < 2 * PROBE_COUNT ? &PROBES[index % PROBE_COUNT] : NULL;
    steering_plan(&referee->steering);
    bool goes_on = begin_game(referee);
    for (int turn = 0; goes_on; turn++) {
        Probe taken;
        const bool is_due =
            planned != NULL && planned->turn == turn && findings[planned->check].passed;
        const Probe *probe = is_due ? planned : index >= 0 ? probe_taken(referee, &taken) : NULL;
        goes_on = (probe == NULL || try_probe(referee, probe)) &&
                  play_round(referee, probe != NULL && findings[USER_MOVE].passed ? probe->check
                                                                                  : USER_MOVE);
    }
}

/* Says what is still wanted, and returns whether any of it is a whole check's case. */
static bool set_goals(Referee *referee, bool *wants_more)
{
    bool needs_more = false;
    *wants_more =
        referee->talk.findings[ENDING].passed && steering_has_untried_triples(&referee->steering);
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        const int check = check_of_goal(goal);
        const bool is_wanted = !referee->reached[goal] && referee->talk.findings[check].passed;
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
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    steering_forget(&referee->steering);
}

static void play_games(Referee *referee)
{
    Conversation *talk = &referee->talk;
    const time_t start = time(NULL);
    try_first_prompt(referee);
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
            conversation_not_reached(talk, check, referee->finished > 0);
        }
    }
}

static void check_source(Conversation *talk)
{
    Source source;
    Buffer place = {0};
    talk->ok = source_read(&source, talk->candidate->source, talk->error);
    if (source_find_array(&source, &place)) {
        conversation_fail_plainly(talk, NO_ARRAYS, "No arrays, and nothing that stands in for one.",
                                  "There is one at %s. Use a variable for each slot.",
                                  buffer_text(&place));
    }
    const size_t count = source_count_functions_beside_main(&source);
    if (count < 4) {
        conversation_fail_plainly(
            talk, FUNCTIONS,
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
    referee->talk = conversation_open(candidate, findings, CHECK_COUNT, error);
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

const Assignment TTTPLAY_CHECKS = {"tttplay", CHECKS, CHECK_COUNT, judge};
