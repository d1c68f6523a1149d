#include "assignment/openings_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "assignment/expect.h"
#include "assignment/move_text.h"
#include "board/escape.h"
#include "board/text.h"

#define DIGITS "0123456789"

static bool read_count(LineReader *file, const char *what, uint64_t *count, Error *error)
{
    char *line = NULL;
    return expect_line(file, &line, what, error) &&
           (text_to_number(line, 0, UINT64_MAX, count) || expect_failed(file, what, line, error));
}

bool GetNumOpenings(LineReader *file, uint64_t *count, Error *error)
{
    return read_count(file, "the number of openings", count, error);
}

bool openings_file_add_moves(Opening *opening, char *line, Error *error)
{
    for (const char *move = NULL; (move = move_text_next(&line)) != NULL;) {
        if (!opening_set_move(opening, opening_move_count(opening), move, error)) {
            return false;
        }
    }
    return true;
}

/* Digits, perhaps in groups: 1933 or 1,933. */
static bool is_times_played(const char *line)
{
    const size_t length = strlen(line);
    return text_is_digit(line[0]) && text_is_digit(line[length - 1]) &&
           strspn(line, DIGITS ",.' ") == length;
}

/* The moves may take several lines. They end at the times played, which is read too. */
static bool read_moves(LineReader *file, Opening *opening, Error *error)
{
    uint64_t stated = 0;
    if (!read_count(file, "the number of moves", &stated, error)) {
        return false;
    }
    const size_t count_line = reader_line_number(file);
    char *line = NULL;
    for (;;) {
        const bool lacks_moves = opening_move_count(opening) < stated;
        if (!expect_line(file, &line, lacks_moves ? "the moves" : "the times played", error)) {
            return false;
        }
        if (is_times_played(line)) {
            break;
        }
        if (!lacks_moves && !text_is_letter(line[0])) {
            return expect_failed(file, "the times played", line, error);
        }
        if (!openings_file_add_moves(opening, line, error)) {
            return reader_blame(file, error);
        }
    }
    if (opening_move_count(opening) != stated) {
        error_set(error, "the number of moves is given as %" PRIu64 ", but '%s' has %zu", stated,
                  escape_excerpt(opening_name(opening)).text, opening_move_count(opening));
        return error_at(error, reader_name(file), count_line);
    }
    return opening_set_times_played(opening, line, error);
}

/* Reads 40.7, and also 40,7 and 40.7%. */
static bool to_percent(char *word, double *percent)
{
    char *end = word + strspn(word, DIGITS);
    if ((*end == '.' || *end == ',') && text_is_digit(end[1])) {
        *end = '.';
        end += 1 + strspn(end + 1, DIGITS);
    }
    *percent = strtod(word, NULL);
    return end > word && end[strspn(end, "%,")] == '\0' && *percent <= 100;
}

static bool read_percentages(LineReader *file, Opening *opening, Error *error)
{
    const char *what = "three percentages from 0 to 100, such as 40.7 27.0 32.3";
    char *line = NULL;
    if (!expect_line(file, &line, what, error)) {
        return false;
    }
    const Excerpt whole = escape_excerpt(line);
    double percents[3] = {0};
    int numbers = 0;
    int dashes = 0;
    for (char *word = NULL; (word = text_next_word(&line)) != NULL;) {
        if (strcmp(word, "-") == 0) {
            dashes++;
        } else if (numbers == 3 || !to_percent(word, &percents[numbers++])) {
            return expect_failed(file, what, whole.text, error);
        }
    }
    if (numbers == 3 && dashes == 0) {
        opening_set_percentages(opening, percents[0], percents[1], percents[2]);
        return true;
    }
    return (numbers == 0 && dashes == 3) || expect_failed(file, what, whole.text, error);
}

bool ReadOpenings(LineReader *file, OpeningList *openings, Error *error)
{
    uint64_t stated = 0;
    if (!GetNumOpenings(file, &stated, error)) {
        return false;
    }
    const size_t count_line = reader_line_number(file);
    char *name = NULL;
    ReadStatus status = READ_OK;
    while ((status = reader_next_filled(file, &name, error)) == READ_OK) {
        Opening *opening = opening_list_add(openings, name, error);
        if (opening == NULL || !read_moves(file, opening, error) ||
            !read_percentages(file, opening, error)) {
            return false;
        }
    }
    if (status == READ_END && openings->count != stated) {
        error_set(error, "the number of openings is given as %" PRIu64 ", but the file has %zu",
                  stated, openings->count);
        return error_at(error, reader_name(file), count_line);
    }
    return status == READ_END;
}

void openings_file_write_moves(Buffer *out, const Opening *opening)
{
    for (size_t i = 0; i < opening_move_count(opening); i++) {
        buffer_add(out, i > 0 ? " " : "");
        escape_terminal(out, opening_move(opening, i));
    }
}

void openings_file_write_percentages(Buffer *out, const Opening *opening, const char *before_draw,
                                     const char *before_black)
{
    buffer_printf(out, "%.1f%s%.1f%s%.1f", opening_white_percent(opening), before_draw,
                  opening_draw_percent(opening), before_black, opening_black_percent(opening));
}

void openings_file_write(Buffer *out, const OpeningList *openings)
{
    buffer_printf(out, "%zu\n", openings->count);
    for (size_t i = 0; i < openings->count; i++) {
        const Opening *opening = openings->items[i];
        const char *times = opening_times_played(opening);
        escape_terminal(out, opening_name(opening));
        buffer_printf(out, "\n%zu\n", opening_move_count(opening));
        openings_file_write_moves(out, opening);
        buffer_printf(out, "\n%s\n", *times != '\0' ? times : "0");
        if (opening_has_percentages(opening)) {
            openings_file_write_percentages(out, opening, " ", " ");
        } else {
            buffer_add(out, "- - -");
        }
        buffer_add_char(out, '\n');
    }
}
