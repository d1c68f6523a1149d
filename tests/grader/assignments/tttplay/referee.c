#include "assignments/tttplay/referee.h"

#include <string.h>

enum { MAX_QUESTIONS = 12 };

static const char *const LINE_NAMES[LINE_COUNT] = {"1, 2 and 3", "4, 5 and 6", "7, 8 and 9",
                                                   "1, 4 and 7", "2, 5 and 8", "3, 6 and 9",
                                                   "1, 5 and 9", "3, 5 and 7"};
static const char AGAIN[] = "again|another|rematch|replay|new game|one more|y/n|yes/no";

static bool same_board(TttBoard a, TttBoard b)
{
    return a.x == b.x && a.o == b.o;
}

int referee_first_slot(TttSlots slots)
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

bool referee_begin_game(Referee *referee)
{
    Conversation *talk = &referee->talk;
    conversation_reset(talk);
    conversation_start(talk, NULL);
    buffer_truncate(&referee->usual, 0);
    referee->board = (TttBoard){0};
    referee->marker = TTT_X;
    answer_questions(referee);
    const char *so_far = buffer_text(&talk->transcript);
    referee->may_choose =
        talk->run.typed.count > 0 || text_mentions(so_far, "coin|toss|heads|tails");
    if (reading_find_boards(so_far).count == 0) {
        finding_fail(talk, BOARD, "A board with the numbers 1 to 9, before the first move.",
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
            return finding_fail(talk, USER_MOVE, "The user moves first, on an empty board.",
                                "The board had a mark on it before the user's first move.");
        }
    }
    return conversation_is_waiting(talk) ||
           finding_fail(talk, USER_MOVE, "The program asks for the user's move.",
                        "It ended without waiting for one.");
}

/* "Name your move" reads like a question. It is none if the slots typed there are marked. */
void referee_try_first_prompt(Referee *referee)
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
        return finding_fail(talk, check, expected, "%d %s, and the program ended. %s", number,
                            fault, advice);
    }
    if (read_changes(referee).count > 0) {
        return finding_fail(talk, check, expected, "%d %s, but the game went on. %s", number, fault,
                            advice);
    }
    Buffer news = {0};
    reading_add_news(&news, buffer_text(&talk->reply), buffer_text(&referee->usual));
    if (news.length == 0 && check != ASKS_AGAIN) {
        finding_fail(talk, check, expected, "%d %s, but no message said so.", number, fault);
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

bool referee_try_probe(Referee *referee, const Probe *probe)
{
    remember_reply(referee);
    referee->tried[probe->check] = true;
    for (const int *number = probe->numbers; *number != DONE; number++) {
        const TttSlots taken = *number == MINE ? referee->board.x : referee->board.o;
        const bool is_taken = *number == MINE || *number == THEIRS;
        if (!try_wrong_number(referee, probe->check,
                              is_taken ? referee_first_slot(taken) : *number)) {
            return false;
        }
    }
    /* A refusal is not usual, so the same message counts again later in the game. */
    buffer_truncate(&referee->talk.reply, 0);
    return true;
}

int referee_check_of_goal(int goal)
{
    if (goal >= GOAL_COMPUTER_LINE) {
        return goal == GOAL_DRAW ? DRAW : goal == GOAL_LAST_MOVE ? LAST_MOVE : LOSS;
    }
    return ROWS + goal / TTT_SIZE;
}

static void fail_ending(Referee *referee, int goal, unsigned claims)
{
    const bool has_lost = referee_check_of_goal(goal) == LOSS;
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
    finding_fail(&referee->talk, referee_check_of_goal(goal), buffer_text(&expected), "%s",
                 happened);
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
    const bool waits =
        conversation_say(talk, "%d", referee_first_slot(ttt_free_slots(referee->board)));
    const Drawings drawn = read_changes(referee);
    const bool has_moved = drawn.count > 0 && (referee->board.x & ~drawn.boards[0].x) == 0;
    const bool has_restarted = drawn.count > 0 && !has_moved;
    return !has_moved && (!waits || asks_anew || has_restarted) && !conversation_broke_down(talk);
}

static void judge_ending(Referee *referee, bool played_on)
{
    const int goal = steering_goal(referee->board);
    const int check = referee_check_of_goal(goal);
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
        finding_fail(&referee->talk, ENDING, "No more moves once the game is over.",
                     played_on ? "The computer moved after the user had won. Look for a winner "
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
        finding_fail(talk, BOARD, "The board is drawn after the computer's last move too.",
                     "The computer was named as the winner, but its move was never shown.");
    } else {
        finding_fail(talk, !has_replied && conversation_broke_down(talk) ? COMPUTER_MOVE : ENDING,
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
        return finding_fail(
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
        return finding_fail(talk, check, expected,
                            "After slot %d was typed, the board shows something else.", slot);
    }
    if (drawn->count == 0 || !same_board(drawn->boards[0], after)) {
        finding_fail(talk, BOARD, "A board after the user's move, before anything else happens.",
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
        return finding_fail(&referee->talk, COMPUTER_MOVE, expected,
                            "The computer's move changed a slot that was taken, or used the "
                            "user's mark. Let it pick again until its slot is free.");
    }
    if (added == 0) {
        return !has_ended_early(referee, false) &&
               finding_fail(&referee->talk, COMPUTER_MOVE, expected,
                            "No new mark of the computer's was shown. Is its number always "
                            "from 1 to 9, does it pick again when a slot is taken, and is the "
                            "board drawn afterwards?");
    }
    if (added > 1) {
        return finding_fail(&referee->talk, COMPUTER_MOVE, expected,
                            "The computer took %d slots in one turn.", added);
    }
    steering_observe(&referee->steering, before, referee_first_slot(shown.o & ~before.o));
    referee->board = shown;
    return true;
}

bool referee_play_round(Referee *referee, int check)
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
