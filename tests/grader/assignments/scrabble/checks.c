/* The checks of scrabble: which games the referee plays, and how they are set up. */
#include <stdlib.h>

#include "assignments/scrabble/referee.h"

static const Check CHECKS[CHECK_COUNT] = {
    STARTS_CHECK,
    [SETUP] = {"setup", "The questions set up a game for 2, 3 or 4, and hands answers", 6, false},
    [PLAYERS] = {"players", "Any other number of players is asked for again", 4, false},
    [MISSING_BOARD] = {"missing-board", "A board that cannot be opened is asked for again", 3,
                       false},
    [DEAL] = {"deal", "Each player starts with seven of the board's tiles", 6, false},
    [MOVE] = {"move", "Every legal move is accepted and stated", 10, false},
    [DRAW] = {"draw", "A played tile leaves the hand, and one is drawn", 7, false},
    [TURNS] = {"turns", "Turns of two moves go round, from the one who starts", 7, false},
    [WRONG_TILE] = {"wrong-tile", "A tile that is not the cell's letter is refused", 4, false},
    [NOT_HELD] = {"not-held", "A tile that is not in the hand is refused", 5, false},
    [ORDER] = {"order", "A cell that is not next in a word is refused", 5, false},
    [COVERED] = {"covered", "A covered cell is refused", 4, false},
    [NO_LETTER] = {"no-letter", "Empty cells, cells off the board and nonsense are refused", 3,
                   false},
    [MUST_MOVE] = {"must-move", "A player who can move may not pass or exchange", 5, false},
    [EXCHANGE] = {"exchange", "A player who cannot move exchanges a tile", 6, false},
    [EXCHANGE_RULES] = {"exchange-rules", "One exchange, of a held tile, comes before a pass", 5,
                        false},
    [PASS] = {"pass", "A player with nothing else to do passes", 3, false},
    [SCORE] = {"score", "Each finished word is a point for its finisher", 7, false},
    [ENDING] = {"ending", "The game ends when it should, with the final scores", 5, false},
};

enum { MIN_GAMES = 12, MAX_GAMES = 48, MAX_ACTIONS = 400, MANY_EXCHANGES = 20 };

/* Each board has two words that end in one cell. Long words leave players stuck, and short ones
 * cross in the middle. */
static const char SMALL[] =
    "6 x 8\nAa H POLICE\nAa V PIG\nAd V ICE\nAf V EAGLE\nEc H HOME\nCf H GUM\n";
static const char CROSSED[] = "7 x 7\nAe H PAW\nAe V PURR\nBa H FUR\nBc V RABBIT\nDa V PET\n"
                              "Dc H BIRD\nDf V DOG\nFa H TAIL\n";
static const char WIDE[] = "12 x 20\nAa H UNCHARACTERISTICALLY\nAa V UNKNOWINGLY\nAt V YOUTHFUL\n"
                           "Ho H JOYFUL\n";
static const char TALL[] =
    "20 x 6\nAa V UNCHARACTERISTICALLY\nTa H YOUTH\nPe V MARCH\nDa H HOBBY\n";

static const struct {
    const char *board;
    int seat_count, first;
} GAMES[] = {{SMALL, 2, 0}, {CROSSED, 3, 1}, {WIDE, 4, 3},
             {TALL, 3, 2},  {CROSSED, 2, 1}, {WIDE, 2, 1}};

/* A deal of the wrong size is one mistake, so the game goes on with the tiles that were dealt. */
static bool check_deal(Referee *referee)
{
    GameState *state = &referee->state;
    for (int seat = 0; seat < state->seat_count; seat++) {
        const int size = referee->facts.hands[seat].size;
        if (size != FULL_HAND) {
            finding_fail(&referee->talk, DEAL,
                         "Seven tiles in each hand, with spaces between them.",
                         "%s's line shows %d.", SEAT_NAMES[seat], size);
        }
        state->pool_size += FULL_HAND - size;
        state->unseen[seat] = size;
    }
    return referee_check_hands(referee, DEAL) && state->hands[0].size > 0;
}

/* Answers the questions, the first or the second of them wrongly at first if an answer is given. */
static bool set_up(Referee *referee, size_t game, const char *wrong_path, const char *wrong_count)
{
    static const char *const COLOURS[MAX_SEATS] = {"red", "blue", "green", "yellow"};
    Conversation *talk = &referee->talk;
    rules_start(&referee->state, GAMES[game].board, GAMES[game].seat_count, GAMES[game].first);
    conversation_reset(talk);
    conversation_file(talk, "test-board.txt", GAMES[game].board);
    conversation_start(talk, NULL);
    if (wrong_path != NULL) {
        conversation_say(talk, "%s", wrong_path);
    }
    conversation_say(talk, "test-board.txt");
    if (wrong_count != NULL) {
        conversation_say(talk, "%s", wrong_count);
    }
    conversation_say(talk, "%d", GAMES[game].seat_count);
    for (int seat = 0; seat < GAMES[game].seat_count; seat++) {
        conversation_say(talk, "%s", SEAT_NAMES[seat]);
        conversation_say(talk, "%s", COLOURS[seat]);
    }
    conversation_say(talk, "%s", SEAT_NAMES[GAMES[game].first]);
    return referee_ask_hands(referee);
}

static void check_questions(Referee *referee)
{
    Conversation *talk = &referee->talk;
    for (const char *const *count = TEXTS("1", "5"); *count != NULL; count++) {
        if (!set_up(referee, 0, NULL, *count)) {
            finding_fail(talk, PLAYERS, "The question again, until the answer is 2, 3 or 4.",
                         "After %s and then 2, no game for Ana and Rui began.", *count);
        }
    }
    if (!set_up(referee, 0, "no-such-board.txt", NULL)) {
        finding_fail(talk, MISSING_BOARD, "The question again, until a file can be opened.",
                     "After a missing file and then a good one, no game began.");
    }
    referee->tried[PLAYERS] = referee->tried[MISSING_BOARD] = true;
}

static bool has_seen_all(const Referee *referee)
{
    bool has_all =
        referee->saw_two_points && referee->saw_all_covered && referee->saw_two_exchanges;
    for (int check = SETUP; check < CHECK_COUNT; check++) {
        has_all = has_all && referee->tried[check];
    }
    return has_all;
}

static void play_games(Referee *referee)
{
    Conversation *talk = &referee->talk;
    referee->tried[SETUP] = true;
    for (size_t game = 0;
         game < (has_seen_all(referee) ? MIN_GAMES : MAX_GAMES) && talk->ok && talk->time_outs < 3;
         game++) {
        if (!set_up(referee, game % (sizeof GAMES / sizeof *GAMES), NULL, NULL)) {
            finding_fail(talk, SETUP,
                         "Questions for the board, the number of players, each one's name and "
                         "colour, and who starts. Then hands gives lines such as 'Ana holds A "
                         "E G H I L O'.",
                         "Those lines did not come. See which question each answer went to.");
            continue;
        }
        bool goes_on = check_deal(referee);
        for (int i = 0; goes_on && i < MAX_ACTIONS; i++) {
            goes_on = referee_play_action(referee);
        }
        if (!referee->tried[PLAYERS]) {
            check_questions(referee);
        }
    }
    if (referee->exchanges >= MANY_EXCHANGES && referee->real_exchanges == 0) {
        finding_fail_plainly(talk, EXCHANGE, "The new tile is a random one from the pool.",
                             "All %d exchanges gave the same tile straight back.",
                             referee->exchanges);
    }
    for (int check = SETUP; check < CHECK_COUNT; check++) {
        if (!referee->tried[check]) {
            finding_not_reached(talk, check, referee->finished > 0);
        }
    }
}

static bool judge(const Candidate *candidate, Finding findings[], Error *error)
{
    Referee *referee = calloc(1, sizeof *referee);
    if (referee == NULL) {
        return error_no_memory(error);
    }
    referee->talk = conversation_open(candidate, findings, error);
    referee->random = random_from_seed(1);
    conversation_copy_data(&referee->talk);
    play_games(referee);
    const bool ok = conversation_close(&referee->talk);
    free(referee);
    return ok;
}

const Assignment SCRABBLE_CHECKS = {"scrabble", CHECKS, CHECK_COUNT, judge, NULL};
