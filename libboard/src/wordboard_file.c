#include "board/wordboard_file.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

enum { MULTIPLICATION_SIGN = 0xD7 };

/* Reads a number and the spaces around it. Any number too large for a side stays too large. */
static bool parse_side(const char **cursor, int *side)
{
    const char *digits = *cursor + strspn(*cursor, " \t");
    const char *end = digits;
    for (*side = 0; text_is_digit(*end); end++) {
        if (*side <= GRID_MAX_SIZE) {
            *side = *side * 10 + (*end - '0');
        }
    }
    *cursor = end + strspn(end, " \t");
    return end > digits;
}

static bool parse_times_sign(const char **cursor)
{
    const uint32_t code = **cursor != '\0' ? utf8_next(cursor) : 0;
    return code == 'x' || code == 'X' || code == MULTIPLICATION_SIGN;
}

bool wordboard_parse_size(const char *text, WordBoard *board, Error *error)
{
    const char *cursor = text;
    int rows = 0;
    int columns = 0;
    if (!parse_side(&cursor, &rows) || !parse_times_sign(&cursor) ||
        !parse_side(&cursor, &columns) || *cursor != '\0') {
        return error_set(error, "expected a size in rows and columns such as 15 x 15, not '%s'",
                         escape_excerpt(text).text);
    }
    if (rows < 1 || rows > GRID_MAX_SIZE || columns < 1 || columns > GRID_MAX_SIZE) {
        return error_set(error, "a board has from 1 to %d rows and columns, not '%s'",
                         GRID_MAX_SIZE, escape_excerpt(text).text);
    }
    wordboard_init(board, rows, columns);
    return true;
}

static bool read_size(LineReader *reader, WordBoard *board, Error *error)
{
    char *line = NULL;
    const ReadStatus status = reader_next_filled(reader, &line, error);
    if (status == READ_END) {
        error_set(error, "the file is empty; expected a size such as 15 x 15");
        return error_at(error, reader_name(reader), 0);
    }
    return status == READ_OK &&
           (wordboard_parse_size(line, board, error) || reader_blame(reader, error));
}

/* A line's first few words say enough. */
enum { MAX_TOKENS = 6, START_SIZE = 256 };

typedef struct {
    char start[START_SIZE];
    const char *tokens[MAX_TOKENS]; /* "" after the last */
    int count;
} Line;

static void split(const char *text, Line *line)
{
    size_t length = 0;
    for (; *text != '\0' && length + 1 < sizeof line->start; text++) {
        const bool is_gap = text_is_space(*text) || strchr(",;\":.-()", *text) != NULL;
        if (!is_gap) {
            line->start[length++] = *text;
        } else if (length > 0 && line->start[length - 1] != ' ') {
            line->start[length++] = ' ';
        }
    }
    line->start[length] = '\0';
    char *cursor = line->start;
    line->count = 0;
    for (int i = 0; i < MAX_TOKENS; i++) {
        const char *token = text_next_word(&cursor);
        line->tokens[i] = token != NULL ? token : "";
        line->count += token != NULL;
    }
}

static bool is_direction(const char *token)
{
    return text_is_one_of(token, "h|v|horizontal|vertical|across|down");
}

/* `Ak` or `kA` within the largest board, or `A1` as on other boards. */
static bool is_position(const char *token)
{
    Cell cell;
    uint64_t column = 0;
    if (word_parse_cell(token, &cell)) {
        return text_is_upper(token[0]) != text_is_upper(token[1]) && cell.row < GRID_MAX_SIZE &&
               cell.column < GRID_MAX_SIZE;
    }
    return token[0] >= 'A' && token[0] < 'A' + GRID_MAX_SIZE &&
           text_to_number(token + 1, 0, GRID_MAX_SIZE, &column);
}

static bool is_word(const char *token)
{
    Word word;
    return word_try_spell(&word, token);
}

static bool has_small_letter(const char *token)
{
    return strpbrk(token, "abcdefghijklmnopqrstuvwxyz") != NULL;
}

/* `A1 H EGGS`, `A k H EGGS` or `H EGGS`. A drawing's letters stand alone, so its rows
 * do not end in a word. */
static bool ends_like_word_line(const Line *line)
{
    if (line->count < 2 || line->count > 4 || !is_word(line->tokens[line->count - 1])) {
        return false;
    }
    const char *before = line->tokens[line->count - 2];
    return strlen(before) == 1 && is_direction(before);
}

/* `Ak H`, `Ak X EGGS`, `Ak EGGS` or `Ak`, but not the captions `An easy board` and `by Ana`. */
static bool starts_like_word_line(const Line *line)
{
    const char *first = line->tokens[0];
    const char *second = line->tokens[1];
    Cell cell;
    if (!word_parse_cell(first, &cell) && !is_position(first)) {
        return false;
    }
    if (is_direction(second) || (line->count == 3 && strlen(second) == 1)) {
        return true;
    }
    const bool is_prose =
        strlen(second) > 2 && has_small_letter(second) && has_small_letter(line->tokens[2]);
    return is_position(first) && (line->count <= 2 || (line->count == 3 && !is_prose));
}

/* `EGGS Ak H`, `H Ak EGGS` or `3. Ak H EGGS (food)`. */
static bool has_place_within(const Line *line)
{
    for (int i = 1; i < line->count; i++) {
        const char *before = line->tokens[i - 1];
        const char *after = line->tokens[i];
        if ((is_position(before) && text_is_one_of(after, "H|V")) ||
            (text_is_one_of(before, "H|V") && is_position(after))) {
            return true;
        }
    }
    return false;
}

/* `AkH EGGS` or `AkHEGGS`. */
static bool starts_with_joined_place(const Line *line)
{
    const char *first = line->tokens[0];
    return line->count <= 2 && strlen(first) >= 3 && (first[2] == 'H' || first[2] == 'V') &&
           is_position((char[]){first[0], first[1], '\0'});
}

/* True for an end marker, a caption or a row of a drawing. False for a word line, and for anything
 * so like one that skipping it could lose a word. */
static bool is_trailer(const char *line)
{
    Line parts;
    split(line, &parts);
    return !starts_like_word_line(&parts) && !ends_like_word_line(&parts) &&
           !has_place_within(&parts) && !starts_with_joined_place(&parts);
}

/* Reads to the end of the file, from the first line that is no word line. If a word follows, the
 * list had not ended, and skipping that line could lose a word. */
static bool skip_trailer(LineReader *reader, const char *first_line, Error *error)
{
    const Excerpt excerpt = escape_excerpt(first_line);
    const size_t line_number = reader_line_number(reader);
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(reader, &line, error)) == READ_OK) {
        if (!is_trailer(line)) {
            error_set(
                error,
                "'%s' is not a word line such as 'Ak H EGGS', but line %zu below it looks like one",
                excerpt.text, reader_line_number(reader));
            return error_at(error, reader_name(reader), line_number);
        }
    }
    return status == READ_END;
}

/* `lines` gets the line of each word, to place a fault that only shows on the whole board. */
static bool read_words(LineReader *reader, WordBoard *board, size_t lines[], Error *error)
{
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(reader, &line, error)) == READ_OK) {
        if (is_trailer(line)) {
            return skip_trailer(reader, line, error);
        }
        Word word;
        if (!word_parse(line, &word, error) || !wordboard_place(board, &word, error)) {
            return reader_blame(reader, error);
        }
        lines[board->word_count - 1] = reader_line_number(reader);
    }
    return status == READ_END;
}

/* The last word to give the run a letter is the one that completed it. */
static int last_word_in(const WordBoard *board, const Word *run)
{
    for (int index = board->word_count - 1; index > 0; index--) {
        for (int i = 0; i < run->length; i++) {
            if (word_covers(&board->words[index], word_cell(run, i))) {
                return index;
            }
        }
    }
    return 0;
}

bool wordboard_read(LineReader *reader, WordBoard *board, Error *error)
{
    size_t lines[WORDBOARD_MAX_WORDS] = {0};
    if (!read_size(reader, board, error) || !read_words(reader, board, lines, error)) {
        return false;
    }
    Word run;
    if (wordboard_find_stray_run(board, &run)) {
        error_set(error, "touching letters make the run %s at %s, which is not a listed word",
                  run.text, word_place(&run).text);
        return error_at(error, reader_name(reader), lines[last_word_in(board, &run)]);
    }
    return true;
}

bool wordboard_load(const char *path, WordBoard *board, Error *error)
{
    LineReader *reader = reader_open(path, error);
    const bool loaded = reader != NULL && wordboard_read(reader, board, error);
    reader_close(reader);
    return loaded;
}

bool wordboard_load_playable(const char *path, WordBoard *board, Error *error)
{
    if (!wordboard_load(path, board, error)) {
        return false;
    }
    return wordboard_check_playable(board, error) || error_at(error, path, 0);
}

void wordboard_write(Buffer *out, const WordBoard *board)
{
    buffer_printf(out, "%d x %d\n", board->letters.rows, board->letters.columns);
    for (int i = 0; i < board->word_count; i++) {
        const Word *word = &board->words[i];
        buffer_printf(out, "%s %s\n", word_place(word).text, word->text);
    }
}
