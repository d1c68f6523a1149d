#include "command.h"

#include <string.h>

#include "board/text.h"

typedef struct {
    const char *word;
    CommandKind kind;
    MoveKind move; /* for COMMAND_MOVE */
} Keyword;

static const Keyword KEYWORDS[] = {
    {.word = "exchange", .kind = COMMAND_MOVE, .move = MOVE_EXCHANGE},
    {.word = "swap", .kind = COMMAND_MOVE, .move = MOVE_EXCHANGE},
    {.word = "pass", .kind = COMMAND_MOVE, .move = MOVE_PASS},
    {.word = "help", .kind = COMMAND_HELP},
    {.word = "rules", .kind = COMMAND_HELP},
    {.word = "hands", .kind = COMMAND_HANDS},
    {.word = "hand", .kind = COMMAND_HANDS},
    {.word = "scores", .kind = COMMAND_SCORES},
    {.word = "score", .kind = COMMAND_SCORES},
    {.word = "pool", .kind = COMMAND_POOL},
    {.word = "spy", .kind = COMMAND_POOL},
    {.word = "hint", .kind = COMMAND_HINT},
    {.word = "clear", .kind = COMMAND_CLEAR},
    {.word = "quit", .kind = COMMAND_QUIT},
    {.word = "exit", .kind = COMMAND_QUIT},
};

enum { KEYWORD_COUNT = sizeof KEYWORDS / sizeof *KEYWORDS };

/* A filler of two letters is also the name of a cell: Go is row G, column o. It is read as a cell
 * only when the line names no other. */
static const char FILLERS[] = "at|do|go|in|is|it|me|my|on|to|and|can|cell|check|cover|get|letter|"
                              "move|now|place|play|please|put|show|the|tile|want|will|with";

Phrase command_split(const char *line)
{
    Phrase phrase = {0}; /* all zeros, so every word has its '\0' already */
    size_t length = 0;
    for (size_t i = 0; line[i] != '\0' && phrase.count < COMMAND_MAX_WORDS; i++) {
        if (text_is_letter(line[i]) && length + 1 < COMMAND_WORD_SIZE) {
            phrase.words[phrase.count][length++] = text_upper(line[i]);
        } else if (text_is_space(line[i]) && length > 0) {
            phrase.count++;
            length = 0;
        }
    }
    if (length > 0) {
        phrase.count++;
    }
    return phrase;
}

static const Keyword *find_keyword(const char *word)
{
    for (int i = 0; i < KEYWORD_COUNT; i++) {
        if (text_same(word, KEYWORDS[i].word)) {
            return &KEYWORDS[i];
        }
    }
    return NULL;
}

bool command_is_filler(const char *word)
{
    return text_is_one_of(word, FILLERS);
}

char command_find_tile(const Phrase *phrase)
{
    const bool starts_with_pronoun =
        text_same(phrase->words[0], "I") && strlen(phrase->words[1]) > 2;
    const int first = starts_with_pronoun ? 1 : 0;
    char tile = '\0';
    for (int i = first; i < phrase->count; i++) {
        if (tile != '\0' && text_same(phrase->words[i], "for")) {
            break;
        }
        if (strlen(phrase->words[i]) == 1) {
            tile = phrase->words[i][0];
        }
    }
    return tile;
}

/* The cell that the first two capitals of a word name: its row, and then its column. */
static Cell cell_named(const char *word)
{
    return (Cell){.row = word[0] - 'A', .column = word[1] - 'A'};
}

/* The command to cover a named cell. With '\0' for the tile, the cell's own letter is meant. */
static Command cover(const Grid *letters, const char *name, char tile)
{
    const Cell cell = cell_named(name);
    if (tile == '\0' && grid_get(letters, cell) != GRID_EMPTY) {
        tile = grid_get(letters, cell);
    }
    return (Command){.kind = COMMAND_MOVE, .move = {MOVE_COVER, cell, tile}};
}

/* Is `ABF` a cell and its letter, and not just some word? */
static bool is_cell_and_letter(const char *word, const Grid *letters)
{
    return strlen(word) == 3 && grid_get(letters, cell_named(word)) == word[2];
}

/* The words of a phrase, sorted by what they could be. */
typedef struct {
    const char *cell;        /* the last word of two letters that is no filler */
    int cell_count;          /* how many such words there are */
    const char *filler_cell; /* the last filler of two letters */
    const char *unknown;     /* the first longer word that is no filler */
    size_t letter_count;     /* how many letters stand outside the fillers */
    char letters[4];         /* those letters run together, if there are three at most */
} Parts;

static Parts sort_words(const Phrase *phrase)
{
    Parts parts = {0};
    for (int i = 0; i < phrase->count; i++) {
        const char *word = phrase->words[i];
        const size_t length = strlen(word);
        if (command_is_filler(word)) {
            if (length == 2) {
                parts.filler_cell = word;
            }
            continue;
        }
        if (length == 2) {
            parts.cell = word;
            parts.cell_count++;
        } else if (length > 2 && parts.unknown == NULL) {
            parts.unknown = word;
        }
        if (parts.letter_count + length < sizeof parts.letters) {
            memcpy(&parts.letters[parts.letter_count], word, length);
        }
        parts.letter_count += length;
    }
    return parts;
}

/* Tries each way of naming a cell. The comments give an example of each. */
static Command parse_cover(const Phrase *phrase, const Grid *letters)
{
    const char *first = phrase->words[0];
    if (phrase->count == 1 && is_cell_and_letter(first, letters)) { /* AbF, and even CaN */
        return cover(letters, first, first[2]);
    }
    const Parts parts = sort_words(phrase);
    const char tile = command_find_tile(phrase);
    if (parts.unknown != NULL) {
        if (parts.cell_count == 1 && tile != '\0') { /* kindly Ab F */
            return cover(letters, parts.cell, tile);
        }
        if (parts.letter_count == 3 && is_cell_and_letter(parts.letters, letters)) { /* play AbF */
            return cover(letters, parts.letters, parts.letters[2]);
        }
        Command command = {.kind = COMMAND_UNKNOWN};
        memcpy(command.word, parts.unknown, sizeof command.word);
        return command;
    }
    if (parts.cell_count > 1) { /* Ab Cd */
        return (Command){.kind = COMMAND_TWO_CELLS};
    }
    if (parts.cell_count == 1) { /* Ab, or put F on Ab */
        return cover(letters, parts.cell, tile);
    }
    if (parts.letter_count == 2 || parts.letter_count == 3) { /* A b, or A b F */
        return cover(letters, parts.letters, parts.letters[2]);
    }
    if (parts.filler_cell != NULL) { /* play Go F */
        return cover(letters, parts.filler_cell, tile);
    }
    return (Command){.kind = COMMAND_UNKNOWN};
}

Command command_parse(const char *line, const Grid *letters)
{
    if (*line == '\0') {
        return (Command){.kind = COMMAND_NOTHING};
    }
    const Phrase phrase = command_split(line);
    if (phrase.count == 0 && strchr(line, '?') != NULL) {
        return (Command){.kind = COMMAND_HELP};
    }
    for (int i = 0; i < phrase.count; i++) {
        const Keyword *keyword = find_keyword(phrase.words[i]);
        if (keyword != NULL) {
            const Move move = {.kind = keyword->move, .tile = command_find_tile(&phrase)};
            return (Command){.kind = keyword->kind, .move = move};
        }
    }
    return parse_cover(&phrase, letters);
}

bool command_resembles(const char *word, const char *keyword)
{
    if (strlen(word) <= 2) {
        return false; /* too short to tell */
    }
    const size_t slips_allowed = strlen(keyword) > 5 ? 2 : 1;
    return text_starts_with(keyword, word) || text_distance(word, keyword) <= slips_allowed;
}

const char *command_suggest(const char *word)
{
    for (int i = 0; i < KEYWORD_COUNT; i++) {
        if (command_resembles(word, KEYWORDS[i].word)) {
            return KEYWORDS[i].word;
        }
    }
    return NULL;
}
