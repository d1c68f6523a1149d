#include "scan/game_reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "assignment/parse.h"
#include "board/array.h"
#include "chess/rules.h"
#include "pgn/guess.h"

enum { LINE_WIDTH = 79, MOST_MOVES = 500000 };

_Static_assert((int)PGN_QUEUE_SIZE >= LINE_LENGTH, "the LineCache needs a whole line at a time");

/* Spaces, and the bytes of a byte-order mark and of a non-breaking space. */
#define BLANKS " \t\xEF\xBB\xBF\xC2\xA0"

static bool ends_line(char c)
{
    return c == '\0' || words_is_line_end(c);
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

static bool add_move(GameFile *file, const char *text, size_t line, Error *error)
{
    if (file->count == MOST_MOVES) {
        return error_set(error, "the game is longer than the limit of 500,000 moves");
    }
    if (!notation_check_listed(text, error)) {
        return false;
    }
    ListedMove *moves = array_grow(file->moves, &file->capacity, file->count + 1, sizeof *moves);
    if (moves == NULL) {
        return error_no_memory(error);
    }
    file->moves = moves;
    ListedMove *move = &moves[file->count++];
    const Span word = span_between(text, words_end(text));
    Result result;
    const char *quote =
        word.length == 0 || words_is_remark(word) || guess_result(text, &result) != NULL ? "'" : "";
    snprintf(move->text, sizeof move->text, "%s%s%s", quote, text, quote);
    move->line = line;
    return true;
}

/* The next word, on this line or a later one. NULL after an error. */
static const char *next_word(LineReader *lines, char **rest, const char *what, Error *error)
{
    const char *word = *rest != NULL ? text_next_word(rest) : NULL;
    if (word == NULL && parse_line(lines, what, rest, error)) {
        word = text_next_word(rest);
    }
    return word;
}

/* `rest` is what is left of the line last read. */
static bool read_moves(LineReader *lines, char *rest, GameFile *file, Error *error)
{
    ReadStatus status = READ_OK;
    while (status == READ_OK) {
        const char *move = notation_next_listed(&rest);
        if (move == NULL) {
            status = reader_next_filled(lines, &rest, error);
        } else if (!add_move(file, move, reader_line_number(lines), error)) {
            return reader_blame(lines, error);
        }
    }
    return status == READ_END;
}

/* Unlike the model answer, it takes any layout of lines, and move numbers. */
static bool read_game(LineReader *lines, GameFile *file, Error *error)
{
    static const Result results[] = {RESULT_WHITE, RESULT_DRAW, RESULT_BLACK};
    char *rest = NULL;
    const char *word = next_word(lines, &rest, "the outcome", error);
    if (word == NULL) {
        return false;
    }
    int outcome = 0;
    if (!text_to_choice(word, "W|D|B", &outcome)) {
        error_set(error, "'%s' is not an outcome; expected W, D or B", escape_excerpt(word).text);
        return reader_blame(lines, error);
    }
    file->result = results[outcome];
    word = next_word(lines, &rest, "the number of moves", error);
    if (word == NULL) {
        return false;
    }
    uint64_t stated = 0;
    if (!text_to_number(word, 0, UINT64_MAX, &stated)) {
        return parse_refuse(lines, "the number of moves", escape_excerpt(word).text, error);
    }
    const size_t stated_line = reader_line_number(lines);
    if (!read_moves(lines, rest, file, error)) {
        return false;
    }
    if (file->count != stated) {
        error_set(error, "the number of moves is given as %" PRIu64 ", but the game has %zu",
                  stated, file->count);
        return error_at(error, reader_name(lines), stated_line);
    }
    return true;
}

GameFile *game_file_read(Input *input, Error *error)
{
    LineReader *lines = reader_from_input(input, error);
    GameFile *file = calloc(1, sizeof *file);
    if (file == NULL) {
        error_no_memory(error);
    } else if (lines == NULL || !read_game(lines, file, error)) {
        game_file_destroy(file);
        file = NULL;
    }
    reader_close(lines);
    return file;
}

void game_file_destroy(GameFile *file)
{
    if (file != NULL) {
        free(file->moves);
        free(file);
    }
}

static void write_wrapped(Buffer *out, size_t *line_start, const char *number, const char *word)
{
    if (out->length - *line_start + strlen(number) + strlen(word) + 2 > LINE_WIDTH) {
        buffer_end_line(out);
        *line_start = out->length;
    }
    buffer_printf(out, "%s%s%s ", number, *number != '\0' ? " " : "", word);
}

void game_file_write_moves(Buffer *out, const GameFile *file)
{
    size_t line_start = out->length;
    for (size_t ply = 0; ply < file->count; ply++) {
        const San number = ply % 2 == 0 ? san_number((int)ply) : (San){""};
        write_wrapped(out, &line_start, number.text, file->moves[ply].text);
    }
    write_wrapped(out, &line_start, "", words_result_text(file->result));
    buffer_end_line(out);
    buffer_add_char(out, '\n');
}

bool game_reader_next(GameReader *reader, PgnGame *game)
{
    if (reader->file == NULL) {
        return pgn_next_game(&reader->pgn, game);
    }
    if (reader->has_begun) {
        return false;
    }
    const char *no_text = "";
    *game = (PgnGame){
        .start = no_text, .tags_end = no_text, .end = no_text, .result = reader->file->result};
    reader->has_begun = true;
    return true;
}

bool game_reader_fill(GameReader *reader)
{
    PgnReader *pgn = &reader->pgn;
    if (reader->file == NULL) {
        return pgn_fill_queue(pgn, PGN_QUEUE_SIZE);
    }
    if (reader->moves_taken == reader->file->count) {
        return false;
    }
    const char *text = reader->file->moves[reader->moves_taken++].text;
    const Span word = span_between(text, words_end(text)); /* without any sign of evaluation */
    pgn->parsed = notation_parse(word);
    pgn->queue[0] = (WrittenMove){word, &pgn->parsed};
    pgn->queue_length = 1;
    pgn->queue_used = 0;
    return true;
}

void game_reader_finish(GameReader *reader)
{
    if (reader->file == NULL) {
        pgn_finish_game(&reader->pgn);
    }
}
