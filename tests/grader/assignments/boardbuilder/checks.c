/* The checks of boardbuilder: short sessions, judged by the files that they save. */
#include <stdlib.h>
#include <string.h>

#include "board/text.h"
#include "judge/finding.h"

enum {
    NEW = CHECK_STARTS + 1,
    SIZE_LIMIT,
    ADD,
    CROSS,
    DICTIONARY,
    FIT,
    CLASH,
    COVER,
    EXTEND,
    TOUCH,
    REMOVE,
    REMOVE_SHARED,
    REMOVE_REFUSED,
    IMPORT,
    DELETE,
    CARRIES_ON,
    EXIT,
    CHECK_COUNT
};

static const Check CHECKS[CHECK_COUNT] = {
    STARTS_CHECK,
    [NEW] = {"new", "A new board is saved with its rows and columns", 6, false},
    [SIZE_LIMIT] = {"size-limit", "A board can be 20 x 20, and no larger", 5, false},
    [ADD] = {"add", "Words are added across and down, and saved", 10, false},
    [CROSS] = {"cross", "Words may cross at a shared letter", 7, false},
    [DICTIONARY] = {"dictionary", "All the dictionary's words are accepted, and no others", 7,
                    false},
    [FIT] = {"fit", "A word may reach the edge, but not pass it", 6, false},
    [CLASH] = {"clash", "Crossing words must agree on their letter", 5, false},
    [COVER] = {"cover", "A word may not lie over another", 5, false},
    [EXTEND] = {"extend", "The cells before and after a word must be empty", 6, false},
    [TOUCH] = {"touch", "A word may not touch another along its side", 6, false},
    [REMOVE] = {"remove", "A word is removed, and its cells are free again", 6, false},
    [REMOVE_SHARED] = {"remove-shared", "Removing leaves the letters of other words", 4, false},
    [REMOVE_REFUSED] = {"remove-refused", "A removal that would make a word is refused", 4, false},
    [IMPORT] = {"import", "A saved board is opened, and can be edited", 8, false},
    [DELETE] = {"delete", "A deleted board is gone, and another can be made", 4, false},
    [CARRIES_ON] = {"carries-on", "help and wrong commands change nothing", 4, false},
    [EXIT] = {"exit", "exit ends the program", 2, false},
};

static const char WORDS[] =
    "ant\narc\nart\nat\ncat\ncod\ndog\nhurt\nhurting\nice\nman\nnet\non\npig\n"
    "police\npoliceman\ntap\ntea\ntop\nuncharacteristically\nzoo\n";
static const char SAVED[] = "6 x 8\nAa H POLICE\nAa V PIG\nAd V ICE\n";

/* A session's steps are parted by semicolons. Whether a step is to be obeyed is written before it:
 * + for yes and - for no. From those follows the board that must be saved at its end. */
typedef struct {
    int check;
    const char *steps;
    const char *advice; /* for a step marked - that was obeyed */
} Session;

static const char OFF_BOARD[] = "Its last letter would be off the board.";
static const char NOT_LISTED[] = "It is not in the dictionary. Compare whole words.";
static const char ENDS[] = "The cells just before and just after a word must be empty.";
static const char SIDES[] = "The cells on both sides of each new letter must be empty.";
static const char LETTERS[] = "It needs a cell that holds a different letter.";
static const char OVER[] = "It would lie over a word that runs the same way.";
static const char STRAY[] = "The letters that it leaves would touch, and make a new word.";

static const Session SESSIONS[] = {
    {NEW, "+new 6x8", ""},
    {NEW, "+new 12x3", ""},
    {SIZE_LIMIT, "+new 20x20;+add Ta H uncharacteristically;+add At V zoo", ""},
    {SIZE_LIMIT, "+new 1x1", ""},
    {SIZE_LIMIT, "-new 21x5", ""},
    {SIZE_LIMIT, "-new 5x21", ""},
    {SIZE_LIMIT, "-new 0x5", ""},
    {SIZE_LIMIT, "-new 5x0", ""},
    {ADD, "+new 7x9;+add Bc H cat;+add Df V dog", ""},
    {ADD, "+new 7x9;+add Aa H cat;+add Bd V dog;+add Ff H pig;+add Ca V man", ""},
    {CROSS, "+new 7x9;+add Bb H police;+add Bb V pig;+add Be V ice;+add Ag V net", ""},
    {CROSS, "+new 7x9;+add Bb V tap;+add Bd V pig;+add Bb H top", ""},
    {DICTIONARY, "+new 9x9;+add Bb H ant;+add Db H zoo;+add Fb H police;+add Hb H on", ""},
    {DICTIONARY, "+new 9x9;-add Bb H cow;-add Db H pol;-add Fb H cats;+add Hb H cat", NOT_LISTED},
    {FIT, "+new 5x8;+add Ac H police;+add Ca V cat;+add Ef H dog", ""},
    {FIT, "+new 8x5;+add Ce V police;+add Ha H cat", ""},
    {FIT, "+new 5x8;-add Ad H police;-add Db V cat;+add Cd H dog", OFF_BOARD},
    {FIT, "+new 8x5;-add Bd H cat;-add Db V police;-add Ia H dog;-add Af V pig", OFF_BOARD},
    {CLASH, "+new 7x9;+add Cb H police;-add Cc V cat;-add Be V dog;-add Ag V man", LETTERS},
    {CLASH, "+new 9x7;+add Bc V police;-add Cb H cat;+add Cb H dog", LETTERS},
    {COVER, "+new 9x9;+add Bb H hurt;-add Bb H hurting", OVER},
    {COVER, "+new 9x9;+add Bb V hurt;-add Bb V hurting", OVER},
    {COVER, "+new 9x9;+add Ba H policeman;-add Bd H ice;-add Ba H police;-add Bg H man", OVER},
    {EXTEND, "+new 9x12;+add Bd H police;-add Bj H man;-add Ba H cat", ENDS},
    {EXTEND, "+new 12x9;+add Db V police;-add Jb V man;-add Ab V cat", ENDS},
    {EXTEND, "+new 9x9;+add Db H police;-add Ec V man;-add Ae V cat", ENDS},
    {EXTEND, "+new 9x9;+add Bd V police;-add Ce H man;-add Ea H cat", ENDS},
    {TOUCH, "+new 9x9;+add Dc H police;-add Cc H cat;-add Ef H dog;+add Fb H man", SIDES},
    {TOUCH, "+new 9x9;+add Cd V police;-add Cc V cat;-add Fe V dog;+add Bf V man", SIDES},
    {TOUCH, "+new 9x9;+add Dd H cat;-add Cg V dog;-add Bc V pig;-add Ef H man;-add Cb H zoo",
     SIDES},
    {TOUCH, "+new 9x9;+add Bb H police;+add Bb V pig;-add Bc V on", SIDES},
    {REMOVE, "+new 7x9;+add Bb H cat;+add Db H dog;+add Bg V pig;+remove cat", ""},
    {REMOVE,
     "+new 7x9;+add Bb H cat;+add Bg V pig;+remove pig;+remove cat;+add Bb H dog;"
     "+add Bg V man",
     ""},
    {REMOVE_SHARED,
     "+new 7x9;+add Bb H police;+add Bb V pig;+remove pig;-add Bb V cat;+add Db H dog",
     "The P of POLICE is still in that cell."},
    {REMOVE_SHARED,
     "+new 7x9;+add Bb H police;+add Be V ice;+remove police;-add Bd H cat;"
     "+add Bd H pig",
     "The I of ICE is still in that cell."},
    {REMOVE_REFUSED, "+new 7x9;+add Db H cat;+add Bb V arc;+add Dc V ant;-remove cat", STRAY},
    {REMOVE_REFUSED, "+new 7x9;+add Bd V cat;+add Bb H arc;+add Cd H ant;-remove cat;+remove arc",
     STRAY},
    {IMPORT, "+import saved.txt", ""},
    {IMPORT, "+import saved.txt;+add Ff H dog;-add Ac V cat;+remove ice", LETTERS},
    {IMPORT, "+new 12x15;+add Kk H dog;+add Bn V cat;+export first.txt;+delete;+import first.txt",
     ""},
    {DELETE, "+new 6x8;+add Bb H cat;+export first.txt;+delete", ""},
    {DELETE, "+new 6x8;+add Bb H cat;+export first.txt;+delete;+new 5x7;+add Bb H dog", ""},
    {CARRIES_ON,
     "-import missing.txt;+new 6x8;+add Bb H cat;+help;-frobnicate;-remove dog;"
     "+add Db H pig",
     ""},
    {EXIT, "+new 6x8", ""},
};

/* A board as its size and its lines in capitals, such as "Aa H POLICE". No board has 0 rows. */
typedef struct {
    int rows, columns;
    List words;
    bool is_deleted;
} Saved;

static void add_word(Conversation *talk, Saved *board, const char *line)
{
    char cell[3], direction, word[32], plain[64];
    if (sscanf(line, " %2[A-Za-z] %c %31[A-Za-z]", cell, &direction, word) != 3 ||
        cell[1] == '\0' || strchr("HVhv", direction) == NULL || strlen(word) < 2) {
        return;
    }
    for (char *letter = word; *letter != '\0'; letter++) {
        *letter = text_upper(*letter);
    }
    snprintf(plain, sizeof plain, "%s %c %s", cell, text_upper(direction), word);
    talk->ok = talk->ok && list_add(&board->words, plain, talk->error);
}

static void read_size(const char *text, Saved *board)
{
    char *rest = NULL;
    board->rows = (int)strtol(text, &rest, 10);
    rest += strspn(rest, " xX");
    board->columns = (int)strtol(rest, NULL, 10);
}

static void read_saved(Conversation *talk, const char *text, Saved *board)
{
    TextLine line;
    text_next_line(&text, &line);
    read_size(line.text, board);
    while (text_next_line(&text, &line)) {
        add_word(talk, board, line.text);
    }
}

/* Is this line of a board for the word that ends the step, as "Bb H CAT" is for "remove cat"? */
static bool is_line_of(const char *line, const char *step)
{
    return text_same(strrchr(line, ' ') + 1, strrchr(step, ' ') + 1);
}

/* Does to the board what a correct program does for a step marked +. A session imports its own
 * export only straight after a delete, so that just undoes the delete. */
static void obey(Conversation *talk, Saved *board, const char *step)
{
    if (text_starts_with(step, "new")) {
        list_free(&board->words);
        board->is_deleted = false;
        read_size(step + strlen("new"), board);
    } else if (text_starts_with(step, "add")) {
        add_word(talk, board, step + strlen("add"));
    } else if (text_starts_with(step, "remove")) {
        List kept = {0};
        for (size_t i = 0; i < board->words.count; i++) {
            const char *line = board->words.items[i];
            talk->ok = talk->ok && (is_line_of(line, step) || list_add(&kept, line, talk->error));
        }
        list_free(&board->words);
        board->words = kept;
    } else if (text_same(step, "import saved.txt")) {
        read_saved(talk, SAVED, board);
    } else if (text_starts_with(step, "import") || text_same(step, "delete")) {
        board->is_deleted = text_same(step, "delete");
    }
}

/* A line of one board that the other lacks, or NULL. */
static const char *find_missing(const Saved *from, const Saved *other)
{
    for (size_t i = 0; i < from->words.count; i++) {
        if (!list_has(&other->words, from->words.items[i])) {
            return from->words.items[i];
        }
    }
    return NULL;
}

static bool has_step(const Session *session, const char *start, const char *line)
{
    char step[64];
    snprintf(step, sizeof step, "%s %s", start, line);
    return text_mentions(session->steps, step);
}

static void explain(Buffer *fault, const Session *session, const Saved *wanted, const Saved *saved)
{
    const char *missing = find_missing(wanted, saved);
    const char *extra = find_missing(saved, wanted);
    /* A wrong size is not held against the rules for words as well. */
    const bool minds_size = session->check < ADD || session->check >= IMPORT;
    if (minds_size && (saved->rows != wanted->rows || saved->columns != wanted->columns)) {
        buffer_add(fault, "The first line should give the rows and then the columns.");
    } else if (extra != NULL && has_step(session, "add", extra) &&
               !has_step(session, "+add", extra)) {
        buffer_printf(fault, "%s was added, and should have been refused. %s", extra,
                      session->advice);
    } else if (missing != NULL && has_step(session, "-remove", strrchr(missing, ' ') + 1)) {
        buffer_printf(fault, "%s was removed, and should have stayed. %s", missing,
                      session->advice);
    } else if (missing != NULL) {
        buffer_printf(fault,
                      "The line %s is missing. The word keeps every rule, so see whether it "
                      "was refused, lost, or saved in another form.",
                      missing);
    } else if (extra != NULL) {
        buffer_printf(fault, "%s is in the file, and should be gone.", extra);
    } else if (saved->words.count != wanted->words.count) {
        buffer_add(fault, "A word is in the file twice.");
    }
}

static void describe(Buffer *out, const Saved *board)
{
    buffer_printf(out, "out.txt holds, with the words in any order:\n    %d x %d", board->rows,
                  board->columns);
    for (size_t i = 0; i < board->words.count; i++) {
        buffer_printf(out, "\n    %s", board->words.items[i]);
    }
}

static void compare(Conversation *talk, const Session *session, const Saved *wanted)
{
    Buffer text = {0}, expected = {0}, fault = {0};
    Saved saved = {0};
    Error unread;
    const bool exists = tree_read(conversation_path(talk, "out.txt").text, &text, &unread);
    read_saved(talk, buffer_text(&text), &saved);
    if (wanted->is_deleted || wanted->rows == 0) {
        buffer_add(&expected, "There is no board, so export is refused with a message.");
        const bool is_kept =
            wanted->is_deleted ? saved.words.count > 0 : saved.rows + saved.columns > 0;
        buffer_add(&fault, !is_kept             ? ""
                           : wanted->is_deleted ? "The deleted board was saved."
                                                : "A board was made, with a size outside 1 to 20.");
    } else if (!exists) {
        describe(&expected, wanted);
        buffer_add(&fault, "No file out.txt was saved.");
    } else {
        describe(&expected, wanted);
        explain(&fault, session, wanted, &saved);
    }
    if (fault.length > 0) {
        buffer_add(&fault, !exists ? "" : text.length > 0 ? " The file holds:" : " It is empty.");
        const char *cursor = buffer_text(&text);
        TextLine line;
        for (int i = 0; i < 12 && text_next_line(&cursor, &line); i++) {
            buffer_printf(&fault, "\n    %s", line.text);
        }
        finding_fail(talk, session->check, buffer_text(&expected), "%s", buffer_text(&fault));
    }
    list_free(&saved.words);
    buffer_free(&text);
    buffer_free(&expected);
    buffer_free(&fault);
}

/* The dictionary is as long as the hand-out allows, with the words that matter among the rest. */
static void write_dictionary(Conversation *talk)
{
    enum { FILLERS = 4900 };
    Buffer text = {0};
    const char *last = strstr(WORDS, "zoo");
    buffer_add_bytes(&text, WORDS, (size_t)(last - WORDS));
    for (int i = 0; i < FILLERS; i++) {
        buffer_printf(&text, "x%c%c%c\n", 'a' + i / 26 / 26, 'a' + i / 26 % 26, 'a' + i % 26);
    }
    buffer_add(&text, last);
    conversation_file(talk, "words.txt", buffer_text(&text));
    buffer_free(&text);
}

static void play(Conversation *talk, const Session *session)
{
    conversation_reset(talk);
    tree_remove(conversation_path(talk, "out.txt").text);
    tree_remove(conversation_path(talk, "first.txt").text);
    buffer_add(&talk->files, "The file words.txt holds almost 5,000 words, from ant to zoo.\n");
    if (strstr(session->steps, "saved.txt") != NULL) {
        conversation_file(talk, "saved.txt", SAVED);
    }
    conversation_start(talk, NULL);
    conversation_say(talk, "words.txt");
    Saved wanted = {0};
    for (const char *at = session->steps; *at != '\0';) {
        const int length = (int)strcspn(at, ";");
        char step[64];
        snprintf(step, sizeof step, "%.*s", length - 1, at + 1);
        conversation_say(talk, "%s", step);
        if (*at == '+') {
            obey(talk, &wanted, step);
        }
        at += length + (at[length] == ';');
    }
    if (!conversation_say(talk, "export out.txt")) {
        finding_fail(talk, session->check, "The program reads commands until exit is typed.",
                     "It ended before that.");
    }
    /* A file that is never closed is written only as the program ends. */
    conversation_say(talk, "exit");
    if (session->check != EXIT) {
        conversation_let_end(talk);
        compare(talk, session, &wanted);
    } else if (!conversation_let_end(talk)) {
        finding_fail(talk, EXIT, "The board is saved, so exit ends the program at once.",
                     "The program went on.");
    }
    list_free(&wanted.words);
}

static bool judge(const Candidate *candidate, Finding findings[], Error *error)
{
    Conversation talk = conversation_open(candidate, findings, error);
    conversation_copy_data(&talk);
    write_dictionary(&talk);
    for (size_t i = 0; talk.ok && i < sizeof SESSIONS / sizeof *SESSIONS; i++) {
        if (finding_passes(&talk, SESSIONS[i].check)) {
            play(&talk, &SESSIONS[i]);
        }
    }
    return conversation_close(&talk);
}

const Assignment BOARDBUILDER_CHECKS = {"boardbuilder", CHECKS, CHECK_COUNT, judge, NULL};
