#include "dialogue/command.h"

#include <string.h>

#include "board/text.h"

typedef struct {
    const char *word;
    CommandKind kind;
    Action action; /* for a move */
} Keyword;

static const Keyword KEYWORDS[] = {
    {"exchange", COMMAND_MOVE, ACTION_EXCHANGE}, {"swap", COMMAND_MOVE, ACTION_EXCHANGE},
    {"pass", COMMAND_MOVE, ACTION_PASS},         {.word = "help", .kind = COMMAND_HELP},
    {.word = "rules", .kind = COMMAND_HELP},     {.word = "hands", .kind = COMMAND_HANDS},
    {.word = "hand", .kind = COMMAND_HANDS},     {.word = "scores", .kind = COMMAND_SCORES},
    {.word = "score", .kind = COMMAND_SCORES},   {.word = "pool", .kind = COMMAND_POOL},
    {.word = "spy", .kind = COMMAND_POOL},       {.word = "hint", .kind = COMMAND_HINT},
    {.word = "clear", .kind = COMMAND_CLEAR},    {.word = "undo", .kind = COMMAND_UNDO},
    {.word = "save", .kind = COMMAND_SAVE},      {.word = "quit", .kind = COMMAND_QUIT},
    {.word = "exit", .kind = COMMAND_QUIT},
};

/* Those of two letters are also the names of cells, and count as cells when nothing else does. */
static const char FILLERS[] = "at|do|go|in|is|it|me|my|on|to|and|can|cell|check|cover|get|letter|"
                              "move|now|place|play|please|put|show|the|tile|want|will|with";

enum { KEYWORD_COUNT = sizeof KEYWORDS / sizeof *KEYWORDS, MAX_WORDS = 16 };

/* A line as words of nothing but capitals. */
typedef struct {
    int count;
    char words[MAX_WORDS][COMMAND_WORD_SIZE];
} Phrase;

typedef enum { STRAYS_SEPARATE, STRAYS_VANISH } Strays;

static Phrase split(const char *line, Strays strays)
{
    Phrase phrase = {0};
    size_t length = 0;
    for (; *line != '\0' && phrase.count < MAX_WORDS; line++) {
        if (text_is_letter(*line)) {
            if (length + 1 < COMMAND_WORD_SIZE) {
                phrase.words[phrase.count][length++] = text_upper(*line);
            }
        } else if (length > 0 && (strays == STRAYS_SEPARATE || text_is_space(*line))) {
            phrase.count++;
            length = 0;
        }
    }
    phrase.count += length > 0;
    return phrase;
}

static bool is_filler(const char *word)
{
    return text_is_one_of(word, FILLERS);
}

static const Keyword *find_keyword(const Phrase *phrase)
{
    for (int i = 0; i < phrase->count; i++) {
        for (int k = 0; k < KEYWORD_COUNT; k++) {
            if (text_same(phrase->words[i], KEYWORDS[k].word)) {
                return &KEYWORDS[k];
            }
        }
    }
    return NULL;
}

/* The last word of one letter. The I of `I play Ab` is no tile, nor the T of `exchange E for T`. */
static char find_tile(const Phrase *phrase)
{
    const bool starts_with_pronoun =
        text_same(phrase->words[0], "I") && strlen(phrase->words[1]) > 2;
    char tile = '\0';
    for (int i = starts_with_pronoun ? 1 : 0; i < phrase->count; i++) {
        if (tile != '\0' && text_same(phrase->words[i], "for")) {
            break;
        }
        if (strlen(phrase->words[i]) == 1) {
            tile = phrase->words[i][0];
        }
    }
    return tile;
}

static Command cover(const Grid *letters, const char *name, char tile)
{
    const Cell cell = {name[0] - 'A', name[1] - 'A'};
    if (tile == '\0' && grid_get(letters, cell) != GRID_EMPTY) {
        tile = grid_get(letters, cell);
    }
    return (Command){.kind = COMMAND_MOVE, .move = {ACTION_COVER, cell, tile}};
}

/* The words of a phrase, by what they could be. */
typedef struct {
    const char *cell;        /* the last word of two letters that is no filler */
    int cell_count;          /* how many such words there are */
    const char *filler_cell; /* the last word of two letters that is one */
    const char *stranger;    /* the first longer word that is no filler */
    char spelled[4];         /* the first letters that stand outside any filler */
    size_t letter_count;     /* how many such letters there are */
} Parts;

static Parts sort_words(const Phrase *phrase)
{
    Parts parts = {0};
    for (int i = 0; i < phrase->count; i++) {
        const char *word = phrase->words[i];
        const size_t length = strlen(word);
        if (is_filler(word)) {
            parts.filler_cell = length == 2 ? word : parts.filler_cell;
            continue;
        }
        if (length == 2) {
            parts.cell = word;
            parts.cell_count++;
        } else if (length > 2 && parts.stranger == NULL) {
            parts.stranger = word;
        }
        if (parts.letter_count + length < sizeof parts.spelled) {
            memcpy(parts.spelled + parts.letter_count, word, length);
        }
        parts.letter_count += length;
    }
    return parts;
}

/* Is `ABF` a cell and its letter, and not just some word? */
static bool is_run_together(const char *word, const Grid *letters)
{
    return strlen(word) == 3 && cover(letters, word, '\0').move.tile == word[2];
}

static Command parse_cover(const Phrase *phrase, const Grid *letters)
{
    const char *first = phrase->words[0];
    if (phrase->count == 1 && is_run_together(first, letters)) { /* AbF, and even CaN */
        return cover(letters, first, first[2]);
    }
    const Parts parts = sort_words(phrase);
    const char tile = find_tile(phrase);
    const bool is_clean = parts.stranger == NULL;
    if (parts.cell_count > 1 && is_clean) { /* Ab Cd */
        return (Command){.kind = COMMAND_TWO_CELLS};
    }
    if (parts.cell_count == 1 && (is_clean || tile != '\0')) { /* Ab, or maybe Ab F */
        return cover(letters, parts.cell, tile);
    }
    if ((parts.letter_count == 3 && parts.cell == NULL &&
         is_run_together(parts.spelled, letters)) ||
        (is_clean && (parts.letter_count == 2 || parts.letter_count == 3))) { /* play AbF, A b F */
        return cover(letters, parts.spelled, parts.spelled[2]);
    }
    if (is_clean && parts.filler_cell != NULL) { /* play Go F */
        return cover(letters, parts.filler_cell, tile);
    }
    Command unknown = {.kind = COMMAND_UNKNOWN, .word = {tile}};
    if (!is_clean) {
        memcpy(unknown.word, parts.stranger, sizeof unknown.word);
    }
    return unknown;
}

/* A file's name is taken as typed: all that follows `save`, `save as` or `save game to`. */
static const char *find_path(char *line)
{
    while (*line != '\0' && !text_starts_with(line, "save")) {
        line++;
    }
    line = text_trim(line + strcspn(line, " \t"));
    static const char *const LEAD_INS[] = {"the game as ", "the game to ", "game as ",
                                           "game to ",     "as ",          "to "};
    for (size_t i = 0; i < sizeof LEAD_INS / sizeof *LEAD_INS; i++) {
        if (text_starts_with(line, LEAD_INS[i])) {
            return text_trim(line + strlen(LEAD_INS[i]));
        }
    }
    return line;
}

Command command_parse(char *line, const Grid *letters)
{
    /* A stray character may be inside a word, as in `hi#nt`, or between two, as in `Ab,F`. */
    const Phrase readings[] = {split(line, STRAYS_VANISH), split(line, STRAYS_SEPARATE)};
    if (readings[0].count == 0) {
        const CommandKind silence = *text_trim(line) == '\0' ? COMMAND_NOTHING : COMMAND_UNKNOWN;
        return (Command){.kind = strchr(line, '?') != NULL ? COMMAND_HELP : silence};
    }
    for (int i = 0; i < 2; i++) {
        const Keyword *keyword = find_keyword(&readings[i]);
        if (keyword != NULL) {
            return (Command){.kind = keyword->kind,
                             .move = {.action = keyword->action, .tile = find_tile(&readings[i])},
                             .path = keyword->kind == COMMAND_SAVE ? find_path(line) : NULL};
        }
    }
    const Command joined = parse_cover(&readings[0], letters);
    const Command apart = parse_cover(&readings[1], letters);
    return joined.kind == COMMAND_UNKNOWN && apart.kind == COMMAND_MOVE ? apart : joined;
}

const char *command_suggest(const char *word)
{
    for (int k = 0; k < KEYWORD_COUNT; k++) {
        const char *keyword = KEYWORDS[k].word;
        const size_t slips_allowed = strlen(keyword) > 5 ? 2 : 1;
        if (strlen(word) > 2 &&
            (text_distance(word, keyword) <= slips_allowed || text_starts_with(keyword, word))) {
            return keyword;
        }
    }
    return NULL;
}
