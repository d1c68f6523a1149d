#include "board/wordboard_file.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"
#include "wordboard_trailer.h"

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

/* Reads to the end of the file, from the first line that is no word line. If a word follows, the
 * list had not ended, and skipping that line could lose a word. */
static bool skip_trailer(LineReader *reader, const char *first_line, Error *error)
{
    const Excerpt excerpt = escape_excerpt(first_line);
    const size_t line_number = reader_line_number(reader);
    char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(reader, &line, error)) == READ_OK) {
        if (!wordboard_is_trailer(line)) {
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
        if (wordboard_is_trailer(line)) {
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
