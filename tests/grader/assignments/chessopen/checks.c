/* The checks of chessopen: the names, moves and figures that it prints, in any layout. */
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "judge/finding.h"
#include "judge/source.h"

enum {
    LIST_NAMES = CHECK_STARTS + 1,
    LIST_MOVES,
    LIST_PERCENTAGES,
    LIST_COUNTS,
    DETECT,
    PERCENTAGES,
    LONGEST,
    WHOLE_OPENING,
    NO_MATCH,
    GAME_FILES,
    MANY,
    MENU,
    TYPES,
    FUNCTIONS,
    CHECK_COUNT
};

static const Check CHECKS[CHECK_COUNT] = {
    STARTS_CHECK,
    [LIST_NAMES] = {"list-names", "1 shows every opening's name", 7, false},
    [LIST_MOVES] = {"list-moves", "1 shows each opening's moves", 6, false},
    [LIST_PERCENTAGES] = {"list-percentages", "1 shows each opening's percentages", 6, false},
    [LIST_COUNTS] = {"list-counts", "1 shows the times played, however large", 6, false},
    [DETECT] = {"detect", "2 names the opening that a game starts with", 12, false},
    [PERCENTAGES] = {"percentages", "2 shows that opening's percentages", 7, false},
    [LONGEST] = {"longest-match", "Of several that match, the longest is named", 10, false},
    [WHOLE_OPENING] = {"whole-opening", "An opening matches only if all its moves do", 7, false},
    [NO_MATCH] = {"no-match", "With no match, no opening is named", 7, false},
    [GAME_FILES] = {"game-files", "Long games, and moves on several lines, are read", 4, false},
    [MANY] = {"many-openings", "A file of 100 openings is read whole", 3, false},
    [MENU] = {"menu", "The menu serves one request after another, and 0 ends it", 6, false},
    [TYPES] = {"types", "The types Opening and Game are defined", 7, true},
    [FUNCTIONS] = {"functions", "ReadOpenings, PrintOpenings and DetectOpening are defined", 7,
                   true},
};

typedef struct {
    const char *name;
    const char *moves;
    const char *played;
    double percentages[3];
} Opening;

/* The figures are made up, and all differ, so that each can be found in the output. Longer openings
 * stand both before and after the shorter ones that they start with. */
enum { RUY, OPEN, KNIGHT, PIANO, ITALIAN, QUEENS, ENGLISH, SICILIAN, OPENING_COUNT, NONE = -1 };
static const Opening OPENINGS[OPENING_COUNT] = {
    {"Ruy Lopez", "e4 e5 Nf3 Nc6 Bb5", "10890", {35.2, 41.5, 23.3}},
    {"Open Centre", "e4 e5", "98765432109876543210123", {39.1, 31.3, 29.6}},
    {"King's Knight", "e4 e5 Nf3", "5000000017", {42.4, 30.9, 26.7}},
    {"Giuoco Piano", "e4 e5 Nf3 Nc6 Bc4 Bc5", "1119", {44.8, 22.1, 33.1}},
    {"Italian Game", "e4 e5 Nf3 Nc6 Bc4", "1933", {40.7, 27.0, 32.3}},
    {"Queen's Gambit Taken", "d4 d5 c4 dxc4", "9223", {38.0, 43.3, 18.7}},
    {"English", "c4", "707", {36.9, 45.6, 17.5}},
    {"Sicilian Defense", "e4 c5", "23262", {34.4, 37.8, 27.8}},
};

typedef struct {
    int check;
    int opening;
    const char *moves;
    const char *advice;
} Game;

static const char KEEP_LONGEST[] = "Look at every opening, and keep the match with the most moves.";
static const char ALL_MOVES[] = "Compare every move of an opening, and none past the game's end.";

static const Game GAMES[] = {
    {DETECT, QUEENS, "d4 d5 c4 dxc4 Nf3 Nf6 e3", "Compare the moves as text, one by one."},
    {DETECT, SICILIAN, "e4 c5 Nf3 d6 d4 cxd4 Nxd4", "This opening is the last in the file."},
    {DETECT, ENGLISH, "c4 g6 g3 Bg7 Bg2 d6 d3", "Compare only as many moves as the opening has."},
    {LONGEST, RUY, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6", KEEP_LONGEST},
    {LONGEST, PIANO, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3", KEEP_LONGEST},
    {LONGEST, KNIGHT, "e4 e5 Nf3 d6 d4 exd4 Nxd4", KEEP_LONGEST},
    {WHOLE_OPENING, ITALIAN, "e4 e5 Nf3 Nc6 Bc4 Be7 d4", ALL_MOVES},
    {WHOLE_OPENING, OPEN, "e4 e5 Nf4 Nc6 Bb5 a6", "Compare whole moves, not just their start."},
    {WHOLE_OPENING, QUEENS, "d4 d5 c4 dxc4", "A game may end with the opening's last move."},
    {WHOLE_OPENING, NONE, "d4 d5 c4", ALL_MOVES},
    {WHOLE_OPENING, NONE, "d4 d5 c4 e6 Nc3 Nf6 Bg5", ALL_MOVES},
    {WHOLE_OPENING, NONE, "e3 c5 Nf3 d6 d4 cxd4 exd4", ALL_MOVES},
    {WHOLE_OPENING, NONE, "d4 e6 c4 dxc4 Nf3 Nf6 e3", ALL_MOVES},
    {NO_MATCH, NONE, "g3 g6 Bg2 Bg7 d3 d6 Nf3", "Start with no opening chosen, and test for that."},
    {GAME_FILES, QUEENS, "d4 d5\nc4 dxc4\nNf3 Nf6\ne3", "The moves may stand on several lines."},
};

static int count_words(const char *text)
{
    int count = 0;
    for (size_t i = 0; text[i] != '\0'; i++) {
        count += !text_is_space(text[i]) && (i == 0 || text_is_space(text[i - 1]));
    }
    return count;
}

/* `fillers` more openings, which match no game here, go first. */
static void begin(Conversation *talk, int fillers)
{
    Buffer text = {0};
    buffer_printf(&text, "%d\n", OPENING_COUNT + fillers);
    for (int i = 0; i < fillers; i++) {
        buffer_printf(&text,
                      "Flank Line %c%c of the Long Winter Evening\n3\nh3 %c%d %c%d\n100\n"
                      "50.0 25.0 25.0\n",
                      'A' + i / 26, 'a' + i % 26, 'a' + i % 8, 5 + i / 8 % 2, 'a' + i / 16, 3);
    }
    for (const Opening *opening = OPENINGS; opening < OPENINGS + OPENING_COUNT; opening++) {
        buffer_printf(&text, "%s\n%d\n%s\n%s\n%.1f %.1f %.1f\n", opening->name,
                      count_words(opening->moves), opening->moves, opening->played,
                      opening->percentages[0], opening->percentages[1], opening->percentages[2]);
    }
    conversation_reset(talk);
    conversation_file(talk, "openings.txt", buffer_text(&text));
    conversation_start(talk, NULL);
    buffer_free(&text);
}

/* Where the value stands in the text, written as 27, 27.0 or 27.000, or else NULL. */
static const char *find_number(const char *text, double value)
{
    static const char DIGITS[] = "0123456789";
    for (const char *at = text; *at != '\0';) {
        size_t length = strspn(at, DIGITS);
        length += length > 0 && at[length] == '.' ? 1 + strspn(at + length + 1, DIGITS) : 0;
        char number[32];
        snprintf(number, sizeof number, "%.*s", (int)length, at);
        const double gap = strtod(number, NULL) - value;
        if (length > 0 && gap > -0.001 && gap < 0.001) {
            return at;
        }
        at += length > 0 ? length : 1;
    }
    return NULL;
}

/* Writes a letter for each of the labels White, draw and Black, in the order in which they come.
 * A label may be cut to its capital. */
static void list_labels(Buffer *labels, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        const bool is_initial = strchr("WDB", *at) != NULL && strspn(at + 1, ":=%") > 0;
        if (is_initial || text_starts_with(at, "white") || text_starts_with(at, "draw") ||
            text_starts_with(at, "black")) {
            buffer_add_char(labels, text_upper(*at));
        }
    }
}

static bool has_words_between(const char *start, const char *end)
{
    while (start < end && !text_is_letter(*start)) {
        start++;
    }
    return start < end;
}

/* Labels may stand anywhere in the reply, as in a table's heading. Those words may also tell of the
 * game's outcome, so they overrule the usual order only when they stand among the figures. */
static bool shows_percentages(const char *text, const Opening *opening, const char *reply)
{
    const char *places[3];
    for (int i = 0; i < 3; i++) {
        places[i] = find_number(text, opening->percentages[i]);
        if (places[i] == NULL) {
            return false;
        }
    }
    char order[4] = "";
    for (int i = 0; i < 3; i++) {
        order[(places[i] > places[0]) + (places[i] > places[1]) + (places[i] > places[2])] =
            "WDB"[i];
    }
    Buffer labels = {0};
    list_labels(&labels, reply);
    const char *given = buffer_text(&labels);
    const bool has_all = strchr(given, 'W') && strchr(given, 'D') && strchr(given, 'B');
    const bool is_usual = strcmp(order, "WDB") == 0 && !has_words_between(places[0], places[2]);
    const bool is_right = is_usual || strstr(has_all ? given : "WDB", order) != NULL;
    buffer_free(&labels);
    return is_right;
}

/* Thousands may be parted by commas, points, apostrophes or spaces. */
static bool shows_count(const char *text, const Opening *opening, const char *reply)
{
    (void)reply;
    for (; *text != '\0'; text++) {
        const char *at = text, *digit = opening->played;
        while (*digit != '\0' && *at == *digit) {
            at++, digit++;
            at += strlen(digit) % 3 == 0 && *at != '\0' && strchr(",.' ", *at) != NULL;
        }
        if (*digit == '\0') {
            return true;
        }
    }
    return false;
}

/* Whatever has the form of a chess move must be the opening's next one. */
static bool shows_moves(const char *text, const Opening *opening, const char *reply)
{
    (void)reply;
    Buffer moves = {0};
    for (const char *at = text; *at != '\0';) {
        size_t length = 0;
        while (text_is_letter(at[length]) || text_is_digit(at[length])) {
            length++;
        }
        if (length >= 2 && strspn(at, "KQRBNabcdefghx") == length - 1 && at[length - 1] >= '1' &&
            at[length - 1] <= '8') {
            buffer_printf(&moves, "%s%.*s", moves.length > 0 ? " " : "", (int)length, at);
        }
        at += length > 0 ? length : 1;
    }
    const bool is_right = strcmp(buffer_text(&moves), opening->moves) == 0;
    buffer_free(&moves);
    return is_right;
}

static const char *find_name(const char *text, int opening)
{
    while (*text != '\0' && !text_starts_with(text, OPENINGS[opening].name)) {
        text++;
    }
    return *text != '\0' ? text : NULL;
}

typedef bool Shows(const char *text, const Opening *opening, const char *reply);

/* A name or a count too wide for its column runs into its neighbours, so it is blanked when they
 * are read. */
static bool shows_between(const char *start, const char *end, int opening, Shows *shows,
                          const char *reply)
{
    Buffer text = {0};
    buffer_add_bytes(&text, start, (size_t)(end - start));
    char *count = text.bytes != NULL ? strstr(text.bytes, OPENINGS[opening].played) : NULL;
    if (count != NULL && shows != shows_count) {
        memset(count, ' ', strlen(OPENINGS[opening].played));
    }
    const char *name = find_name(buffer_text(&text), opening);
    if (name != NULL && text.bytes != NULL) {
        memset(text.bytes + (name - text.bytes), ' ', strlen(OPENINGS[opening].name));
    }
    const bool is_shown = shows(buffer_text(&text), &OPENINGS[opening], reply);
    buffer_free(&text);
    return is_shown;
}

static bool starts_with_name(const char *text)
{
    int opening = 0;
    while (opening < OPENING_COUNT && !text_starts_with(text, OPENINGS[opening].name)) {
        opening++;
    }
    return opening < OPENING_COUNT;
}

/* An opening's details are on a line with its name, or between its name and the next or the last.
 */
static bool is_listed(const char *reply, int opening, Shows *shows)
{
    const char *name = find_name(reply, opening);
    bool is_shown = name == NULL && shows != shows_moves && shows(reply, &OPENINGS[opening], reply);
    for (; name != NULL && !is_shown; name = find_name(name + 1, opening)) {
        const char *line = name, *before = name, *after = name + 1;
        while (line > reply && line[-1] != '\n') {
            line--;
        }
        while (before > reply && !starts_with_name(--before)) {
        }
        while (*after != '\0' && !starts_with_name(after)) {
            after++;
        }
        is_shown = shows_between(line, name + strcspn(name, "\n"), opening, shows, reply) ||
                   shows_between(name, after, opening, shows, reply) ||
                   shows_between(before, name, opening, shows, reply);
    }
    return is_shown;
}

/* Types a line, and cuts from the reply the menu that ends it, as it ended the first output. */
static void ask(Conversation *talk, const char *line)
{
    const Buffer *menu = &talk->greeting;
    conversation_say(talk, "%s", line);
    size_t same = 0;
    while (same < menu->length && same < talk->reply.length &&
           menu->bytes[menu->length - same - 1] ==
               talk->reply.bytes[talk->reply.length - same - 1]) {
        same++;
    }
    /* A title's last letters may be the reply's too, so only whole lines count. */
    while (same > 0 && same < menu->length && menu->bytes[menu->length - same - 1] != '\n') {
        same--;
    }
    buffer_truncate(&talk->reply, talk->reply.length - same);
}

static void fail_percentages(Conversation *talk, int check, const Opening *opening)
{
    finding_fail(talk, check, "The percentages for White, a draw and Black, in that order.",
                 "%s should have %.1f, %.1f and %.1f. They are missing, rounded or mixed up.",
                 opening->name, opening->percentages[0], opening->percentages[1],
                 opening->percentages[2]);
}

static void check_list(Conversation *talk)
{
    begin(talk, 0);
    ask(talk, "1");
    const char *reply = buffer_text(&talk->reply);
    for (int i = 0; i < OPENING_COUNT; i++) {
        const Opening *opening = &OPENINGS[i];
        if (find_name(reply, i) == NULL) {
            finding_fail(talk, LIST_NAMES, "The whole name of every opening in the file.",
                         "%s is missing. A name is a whole line, spaces included, and the line "
                         "end before it has to be read first.",
                         opening->name);
        }
        if (!is_listed(reply, i, shows_moves)) {
            finding_fail(talk, LIST_MOVES, "Each opening's moves, in order, and no others.",
                         "%s should have just the moves %s.", opening->name, opening->moves);
        }
        if (!is_listed(reply, i, shows_percentages)) {
            fail_percentages(talk, LIST_PERCENTAGES, opening);
        }
        if (!is_listed(reply, i, shows_count)) {
            finding_fail(talk, LIST_COUNTS, "The times played, digit for digit.",
                         "%s should have %s. Keep it as a string, with room for 25 digits.",
                         opening->name, opening->played);
        }
    }
}

static bool detect(Conversation *talk, const Game *game)
{
    char name[32];
    snprintf(name, sizeof name, "game%d.txt", count_words(game->moves));
    Buffer text = {0};
    buffer_printf(&text, "%c\n%d\n%s\n", "WDB"[talk->run_count % 3], count_words(game->moves),
                  game -> moves);
    conversation_file(talk, name, buffer_text(&text));
    const bool is_none = game->opening == NONE;
    buffer_truncate(&text, 0);
    buffer_printf(&text, "%s%s.",
                  is_none ? "No opening's name, since none matches" : "Only the name ",
                  is_none ? "" : OPENINGS[game->opening].name);
    const bool asked = conversation_say(talk, "2");
    ask(talk, name);
    const char *reply = buffer_text(&talk->reply);
    int wrong = 0;
    while (wrong < OPENING_COUNT && (wrong == game->opening || find_name(reply, wrong) == NULL)) {
        wrong++;
    }
    bool is_right = true;
    if (!asked || conversation_broke_down(talk)) {
        is_right = finding_fail(talk, game->check, buffer_text(&text),
                                "The program ended before it asked for the game's file.");
    } else if (wrong < OPENING_COUNT) {
        is_right = finding_fail(talk, game->check, buffer_text(&text), "The program named %s. %s",
                                OPENINGS[wrong].name, game->advice);
    } else if (!is_none && find_name(reply, game->opening) == NULL) {
        is_right = finding_fail(talk, game->check, buffer_text(&text),
                                "The program did not say so. %s", game->advice);
    }
    buffer_free(&text);
    return is_right;
}

static void check_games(Conversation *talk)
{
    bool has_named = false;
    for (const Game *game = GAMES; game < GAMES + sizeof GAMES / sizeof *GAMES; game++) {
        if (!finding_passes(talk, game->check)) {
            continue;
        }
        begin(talk, 0);
        const char *reply = detect(talk, game) ? buffer_text(&talk->reply) : NULL;
        if (reply != NULL && game->opening != NONE) {
            has_named = true;
            if (!shows_percentages(reply, &OPENINGS[game->opening], reply)) {
                fail_percentages(talk, PERCENTAGES, &OPENINGS[game->opening]);
            }
        }
    }
    if (!has_named) {
        static const char fault[] =
            "No game's opening was named rightly, so this could not be tried.";
        finding_fail_plainly(talk, PERCENTAGES, CHECKS[PERCENTAGES].title, fault);
        finding_fail_plainly(talk, NO_MATCH, CHECKS[NO_MATCH].title, fault);
    }
}

static void check_sizes(Conversation *talk)
{
    Buffer moves = {0};
    buffer_add(&moves, "d4 d5 c4 dxc4");
    buffer_repeat(&moves, " Nf3 Nf6 Ng1 Ng8", 49);
    begin(talk, 0);
    detect(talk, &(Game){GAME_FILES, QUEENS, buffer_text(&moves), "A game may have 200 moves."});
    buffer_free(&moves);
    begin(talk, 100 - OPENING_COUNT);
    detect(talk, &(Game){MANY, QUEENS, GAMES[0].moves,
                         "The file may hold 100 openings, with names of 40 characters."});
}

/* Games that went wrong on their own are not held against the menu as well. */
static void check_menu(Conversation *talk)
{
    static const char advice[] = "Start afresh for each game: nothing of the last should be left.";
    begin(talk, 0);
    conversation_say(talk, "1");
    if (finding_passes(talk, DETECT) && finding_passes(talk, WHOLE_OPENING) &&
        finding_passes(talk, NO_MATCH)) {
        detect(talk, &(Game){MENU, QUEENS, GAMES[0].moves, advice});
        detect(talk, &(Game){MENU, NONE, "d4 d5 c4", advice});
        detect(talk, &(Game){MENU, ENGLISH, "c4 g6", advice});
    }
    if (!conversation_say(talk, "1") ||
        (finding_passes(talk, LIST_NAMES) && find_name(buffer_text(&talk->reply), RUY) == NULL)) {
        finding_fail(talk, MENU, "The menu comes back after each request, until 0 is typed.",
                     "The program did not list the openings a second time and carry on.");
    }
    conversation_say(talk, "0");
    if (!conversation_let_end(talk)) {
        finding_fail(talk, MENU, "0 ends the program.", "The program went on.");
    }
}

static void check_source(Conversation *talk)
{
    Source source;
    talk->ok = source_read(&source, talk->candidate->source, talk->error);
    for (const char *const *name = TEXTS("Opening", "Game"); *name != NULL; name++) {
        if (!source_defines_type(&source, *name)) {
            finding_fail_plainly(talk, TYPES, CHECKS[TYPES].title,
                                 "No struct or class is named %s. Capital letters matter.", *name);
        }
    }
    const char *const *functions = TEXTS("ReadOpenings", "PrintOpenings", "DetectOpening");
    for (const char *const *name = functions; *name != NULL; name++) {
        if (!source_defines_function(&source, *name)) {
            finding_fail_plainly(talk, FUNCTIONS, CHECKS[FUNCTIONS].title,
                                 "No function is named %s. Capital letters matter.", *name);
        }
    }
    source_free(&source);
}

static bool judge(const Candidate *candidate, Finding findings[], Error *error)
{
    Conversation talk = conversation_open(candidate, findings, error);
    conversation_copy_data(&talk);
    check_list(&talk);
    check_games(&talk);
    check_sizes(&talk);
    check_menu(&talk);
    if (talk.ok && candidate->source != NULL) {
        check_source(&talk);
    }
    return conversation_close(&talk);
}

const Assignment CHESSOPEN_CHECKS = {"chessopen", CHECKS, CHECK_COUNT, judge, NULL};
