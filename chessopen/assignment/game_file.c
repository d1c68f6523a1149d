#include "assignment/game_file.h"

#include <inttypes.h>
#include <string.h>

#include "assignment/expect.h"
#include "assignment/move_text.h"
#include "board/escape.h"
#include "board/text.h"

/* Spaces, and the bytes of a byte-order mark and of a non-breaking space. */
#define BLANKS " \t\xEF\xBB\xBF\xC2\xA0"

static bool ends_line(char c)
{
    return c == '\0' || c == '\r' || c == '\n';
}

/* Is the rest of this line blank, and the next one that is not blank just a number? */
static bool is_number_next_line(const char *text)
{
    const char *number = text + strspn(text, BLANKS "\r\n");
    const char *end = number + strspn(number, "0123456789");
    return ends_line(text[strspn(text, BLANKS)]) && end > number &&
           ends_line(end[strspn(end, BLANKS)]);
}

bool game_file_is_next(Input *input, bool *is_next, Error *error)
{
    const char *bytes = "";
    size_t count = 0;
    if (input_peek(input, &bytes, &count, error) == READ_FAILED) {
        return false;
    }
    /* Any lone letter counts, and any word above a number, so that a wrong outcome is reported. */
    const char *word = bytes + strspn(bytes, BLANKS "\r\n");
    const size_t length = strcspn(word, BLANKS "\r\n[{;%");
    const char after = word[length + strspn(word + length, BLANKS)];
    const bool is_letter = length == 1 && text_is_letter(*word);
    *is_next = (is_letter && (ends_line(after) || text_is_digit(after))) ||
               (length > 0 && is_number_next_line(word + length));
    return true;
}

/* The next word, on this line or a later one. `what` names it, in case the file ends. */
static const char *expect_word(LineReader *file, char **cursor, const char *what, Error *error)
{
    const char *word = *cursor != NULL ? text_next_word(cursor) : NULL;
    if (word == NULL && expect_line(file, cursor, what, error)) {
        word = text_next_word(cursor);
    }
    return word;
}

static Game *read_outcome(LineReader *file, char **cursor, Error *error)
{
    const char *word = expect_word(file, cursor, "the outcome", error);
    int choice = 0;
    if (word != NULL && !text_to_choice(word, "W|D|B", &choice)) {
        error_set(error, "'%s' is not an outcome; expected W, D or B", escape_excerpt(word).text);
        reader_blame(file, error);
        return NULL;
    }
    return word != NULL ? game_create("WDB"[choice], error) : NULL;
}

static bool read_moves(LineReader *file, char *cursor, Game *game, Error *error)
{
    ReadStatus status = READ_OK;
    for (; status == READ_OK; status = reader_next_filled(file, &cursor, error)) {
        for (const char *move = NULL; (move = move_text_next(&cursor)) != NULL;) {
            if (!game_set_move(game, game_num_moves(game), move, reader_line_number(file), error)) {
                return reader_blame(file, error);
            }
        }
    }
    return status == READ_END;
}

static bool read_counted_moves(LineReader *file, char *cursor, Game *game, Error *error)
{
    const char *word = expect_word(file, &cursor, "the number of moves", error);
    if (word == NULL) {
        return false;
    }
    uint64_t stated = 0;
    if (!text_to_number(word, 0, UINT64_MAX, &stated)) {
        return expect_failed(file, "the number of moves", word, error);
    }
    const size_t count_line = reader_line_number(file);
    if (!read_moves(file, cursor, game, error)) {
        return false;
    }
    if (stated != (uint64_t)game_num_moves(game)) {
        error_set(error, "the number of moves is given as %" PRIu64 ", but the game has %d", stated,
                  game_num_moves(game));
        return error_at(error, reader_name(file), count_line);
    }
    return true;
}

Game *game_file_read(Input *input, Error *error)
{
    LineReader *file = reader_from_input(input, error);
    char *cursor = NULL;
    Game *game = file != NULL ? read_outcome(file, &cursor, error) : NULL;
    if (game != NULL && !read_counted_moves(file, cursor, game, error)) {
        game_destroy(game);
        game = NULL;
    }
    reader_close(file);
    return game;
}
