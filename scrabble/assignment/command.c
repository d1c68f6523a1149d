#include "command.h"

#include <stdio.h>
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

/* The size of the whole array, divided by the size of one item. */
enum { KEYWORD_COUNT = sizeof(KEYWORDS) / sizeof(Keyword) };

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
            phrase.words[phrase.count][length] = text_upper(line[i]);
            length++;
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
    int first = 0;
    if (phrase->count > 1 && text_same(phrase->words[0], "I") && strlen(phrase->words[1]) > 2) {
        first = 1; /* I play Ab */
    }
    char tile = NO_TILE;
    for (int i = first; i < phrase->count; i++) {
        if (tile != NO_TILE && text_same(phrase->words[i], "for")) {
            break; /* exchange E for T */
        }
        if (strlen(phrase->words[i]) == 1) {
            tile = phrase->words[i][0];
        }
    }
    return tile;
}

static Phrase drop_fillers(const Phrase *phrase)
{
    Phrase kept = {0};
    for (int i = 0; i < phrase->count; i++) {
        if (!command_is_filler(phrase->words[i])) {
            snprintf(kept.words[kept.count], COMMAND_WORD_SIZE, "%s", phrase->words[i]);
            kept.count++;
        }
    }
    return kept;
}

/* A word of two letters names a cell. This counts those words, and points *last at the last. */
static int count_cells(const Phrase *phrase, const char **last)
{
    int count = 0;
    for (int i = 0; i < phrase->count; i++) {
        if (strlen(phrase->words[i]) == 2) {
            *last = phrase->words[i];
            count++;
        }
    }
    return count;
}

/* The first word that is too long to be a tile or a cell, or NULL. */
static const char *find_long_word(const Phrase *phrase)
{
    for (int i = 0; i < phrase->count; i++) {
        if (strlen(phrase->words[i]) > 2) {
            return phrase->words[i];
        }
    }
    return NULL;
}

/* Is the phrase one word such as ABF, where the board does have an F in row A, column b? */
static bool is_cell_and_letter(const Phrase *phrase, const Grid *letters)
{
    const char *word = phrase->words[0];
    if (phrase->count != 1 || strlen(word) != 3) {
        return false;
    }
    const Cell cell = {word[0] - 'A', word[1] - 'A'};
    return grid_get(letters, cell) == word[2];
}

/* The command to cover a cell, whose row and column are capitals. With NO_TILE, the letter that is
 * printed there is meant. */
static Command cover(const Grid *letters, char row, char column, char tile)
{
    const Cell cell = {row - 'A', column - 'A'};
    if (tile == NO_TILE && grid_get(letters, cell) != GRID_EMPTY) {
        tile = grid_get(letters, cell);
    }
    const Command command = {.kind = COMMAND_MOVE, .move = {MOVE_COVER, cell, tile}};
    return command;
}

/* A command that holds no move. */
static Command simple_command(CommandKind kind)
{
    const Command command = {.kind = kind};
    return command;
}

static Command unknown_command(const char *word)
{
    Command command = {.kind = COMMAND_UNKNOWN};
    snprintf(command.word, sizeof command.word, "%s", word);
    return command;
}

/* The rarer ways to name a cell. `kept` is the phrase without its fillers. */
static Command parse_without_cell(const Phrase *phrase, const Phrase *kept, const Grid *letters)
{
    /* The cell and the tile are typed together, as in `play AbF`. */
    if (is_cell_and_letter(kept, letters)) {
        return cover(letters, kept->words[0][0], kept->words[0][1], NO_TILE);
    }
    /* `CaN` is typed together too, though it looks like a filler. */
    if (is_cell_and_letter(phrase, letters)) {
        return cover(letters, phrase->words[0][0], phrase->words[0][1], NO_TILE);
    }
    if (find_long_word(kept) != NULL) {
        return unknown_command(find_long_word(kept));
    }
    /* Only single letters are left. They may be typed apart, as `A b` or `A b F`. */
    if (kept->count == 2) {
        return cover(letters, kept->words[0][0], kept->words[1][0], NO_TILE);
    }
    if (kept->count == 3) {
        return cover(letters, kept->words[0][0], kept->words[1][0], kept->words[2][0]);
    }
    /* As a last resort, a filler was the cell after all, as in `play Go F`. */
    const char *filler = NULL;
    if (count_cells(phrase, &filler) > 0) {
        return cover(letters, filler[0], filler[1], command_find_tile(phrase));
    }
    return simple_command(COMMAND_UNKNOWN);
}

/* What a line without a keyword means depends on how many cells it names. */
static Command parse_cover(const Phrase *phrase, const Grid *letters)
{
    const Phrase kept = drop_fillers(phrase);
    const char *cell = NULL;
    const int cell_count = count_cells(&kept, &cell);
    if (cell_count == 0) {
        return parse_without_cell(phrase, &kept, letters);
    }
    /* A cell and a tile are a move, whatever stands beside them: `Ab F`, or `kindly Ab F`. */
    const char tile = command_find_tile(phrase);
    if (cell_count == 1 && tile != NO_TILE) {
        return cover(letters, cell[0], cell[1], tile);
    }
    /* With less to go on, a strange word may be a mistyped keyword: `hnit Ab`. */
    if (find_long_word(&kept) != NULL) {
        return unknown_command(find_long_word(&kept));
    }
    if (cell_count == 1) { /* Ab */
        return cover(letters, cell[0], cell[1], NO_TILE);
    }
    return simple_command(COMMAND_TWO_CELLS); /* Ab Cd */
}

Command command_parse(const char *line, const Grid *letters)
{
    if (line[0] == '\0') {
        return simple_command(COMMAND_NOTHING);
    }
    const Phrase phrase = command_split(line);
    if (phrase.count == 0 && strchr(line, '?') != NULL) {
        return simple_command(COMMAND_HELP);
    }
    /* The first keyword decides, wherever it stands. */
    for (int i = 0; i < phrase.count; i++) {
        const Keyword *keyword = find_keyword(phrase.words[i]);
        if (keyword != NULL) {
            Command command = simple_command(keyword->kind);
            command.move.kind = keyword->move;
            command.move.tile = command_find_tile(&phrase);
            return command;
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
