#include "parse.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "board/escape.h"
#include "board/text.h"

#define DIGITS "0123456789"
#define TOO_LONG "the game is longer than the limit of 500,000 moves"
enum { MOST_MOVES = 500000 };

static bool refuse(const LineReader *file, const char *what, const char *found, Error *error)
{
    error_set(error, "expected %s, not '%s'", what, escape_excerpt(found).text);
    return reader_blame(file, error);
}

bool parse_line(LineReader *file, const char *what, char **line, Error *error)
{
    const ReadStatus status = reader_next_filled(file, line, error);
    if (status == READ_END) {
        error_set(error, "the file ends too soon; expected %s", what);
        reader_blame(file, error);
    }
    return status == READ_OK;
}

bool parse_count(LineReader *file, const char *what, uint64_t *count, Error *error)
{
    char *line = NULL;
    return parse_line(file, what, &line, error) &&
           (text_to_number(line, 0, UINT64_MAX, count) || refuse(file, what, line, error));
}

const char *parse_next_move(char **cursor)
{
    for (char *word = NULL; (word = text_next_word(cursor)) != NULL;) {
        const size_t digits = strspn(word, DIGITS);
        if (word[digits] == '.') {
            word += digits + strspn(word + digits, ".");
        }
        if (*word != '\0' && strcmp(word, "e.p.") != 0) { /* e.p. only says "en passant" */
            return word;
        }
    }
    return NULL;
}

/* A move starts with a letter or a piece's picture (not ASCII), or is 0-0 or the pass "--", and has
 * no sign that marks a note. It need not be legal: the assignment's e4 e5 Nf3 Bb5 is not. */
static bool check_move(const char *move, Error *error)
{
    size_t length = 0;
    while ((unsigned char)move[length] > ' ' && strchr("{}()[];*%$,", move[length]) == NULL) {
        length++;
    }
    const bool starts_well = text_is_letter(move[0]) || (unsigned char)move[0] >= 0x80 ||
                             strcmp(move, "--") == 0 || text_starts_with(move, "0-0");
    return (starts_well && move[length] == '\0' && length < MOVE_SIZE) ||
           error_set(error, "'%s' is not a move; expected one such as e4, Nf3 or O-O",
                     escape_excerpt(move).text);
}

bool parse_moves(char *line, MoveList *moves, Error *error)
{
    for (const char *move = NULL; (move = parse_next_move(&line)) != NULL; moves->count++) {
        if (!check_move(move, error)) {
            return false;
        }
        buffer_add(&moves->text, moves->count > 0 ? " " : "");
        buffer_add(&moves->text, move);
    }
    return !moves->text.failed || error_no_memory(error);
}

/* Digits, perhaps in groups: 1933 or 1,933, but not the percentages 40.7 27.0 32.3. */
static bool is_times_played(const char *line)
{
    return text_is_digit(line[0]) && text_is_digit(line[strlen(line) - 1]) &&
           line[strspn(line, DIGITS ",.' ")] == '\0' && !(strchr(line, '.') && strchr(line, ' '));
}

/* The moves may take several lines, so it is the times played that ends them. */
bool parse_opening_moves(LineReader *file, const char *name, MoveList *moves, char **line,
                         Error *error)
{
    uint64_t stated = 0;
    if (!parse_count(file, "the number of moves", &stated, error)) {
        return false;
    }
    const size_t stated_line = reader_line_number(file);
    for (;;) {
        const char *what = moves->count < stated ? "the moves" : "the times played";
        if (!parse_line(file, what, line, error)) {
            return false;
        }
        if (is_times_played(*line)) {
            break;
        }
        if (moves->count >= stated && !text_is_letter(**line)) {
            return refuse(file, what, *line, error);
        }
        if (!parse_moves(*line, moves, error)) {
            return reader_blame(file, error);
        }
    }
    if (moves->count != stated) {
        error_set(error, "the number of moves is given as %" PRIu64 ", but '%s' has %zu", stated,
                  escape_excerpt(name).text, moves->count);
        return error_at(error, reader_name(file), stated_line);
    }
    return true;
}

/* Reads the next word as 40.7, and also as 40,7 or 40.7%. */
static bool next_percent(char **cursor, double *percent)
{
    char *word = text_next_word(cursor);
    if (word == NULL) {
        return false;
    }
    char *end = word + strspn(word, DIGITS);
    if ((*end == '.' || *end == ',') && text_is_digit(end[1])) {
        *end = '.';
        end += 1 + strspn(end + 1, DIGITS);
    }
    *percent = strtod(word, NULL);
    return end > word && end[strspn(end, "%,")] == '\0' && *percent <= 100;
}

bool parse_percentages(LineReader *file, char *line, Percentages *percentages, Error *error)
{
    const Excerpt whole = escape_excerpt(line);
    return (next_percent(&line, &percentages->white) && next_percent(&line, &percentages->draw) &&
            next_percent(&line, &percentages->black) && text_next_word(&line) == NULL) ||
           refuse(file, THREE_PERCENTAGES, whole.text, error);
}

/* The next word, on this line or a later one. NULL after an error. */
static const char *next_word(GameParser *parser, const char *what, Error *error)
{
    const char *word = parser->cursor != NULL ? text_next_word(&parser->cursor) : NULL;
    if (word == NULL && parse_line(parser->file, what, &parser->cursor, error)) {
        word = text_next_word(&parser->cursor);
    }
    return word;
}

bool parse_game_start(GameParser *parser, LineReader *file, Error *error)
{
    *parser = (GameParser){.file = file};
    const char *word = next_word(parser, "the outcome", error);
    if (word == NULL) {
        return false;
    }
    if (!text_is_one_of(word, "W|D|B")) {
        error_set(error, "'%s' is not an outcome; expected W, D or B", escape_excerpt(word).text);
        return reader_blame(file, error);
    }
    parser->outcome = text_upper(word[0]);
    word = next_word(parser, "the number of moves", error);
    parser->stated_line = reader_line_number(file);
    return word != NULL && (text_to_number(word, 0, UINT64_MAX, &parser->stated) ||
                            refuse(file, "the number of moves", word, error));
}

ReadStatus parse_game_move(GameParser *parser, const char **move, Error *error)
{
    ReadStatus status = READ_OK;
    while (status == READ_OK && (*move = parse_next_move(&parser->cursor)) == NULL) {
        status = reader_next_filled(parser->file, &parser->cursor, error);
    }
    if (status == READ_END && parser->found != parser->stated) {
        error_set(error, "the number of moves is given as %" PRIu64 ", but the game has %zu",
                  parser->stated, parser->found);
        error_at(error, reader_name(parser->file), parser->stated_line);
        return READ_FAILED;
    }
    if (status != READ_OK) {
        return status;
    }
    const bool is_good =
        ++parser->found <= MOST_MOVES ? check_move(*move, error) : error_set(error, TOO_LONG);
    return is_good || reader_blame(parser->file, error) ? READ_OK : READ_FAILED;
}
