#include "pgn/chunk_reader.h"

#include <stdlib.h>

#include "board/array.h"
#include "pgn/vector.h"

enum {
    CHUNK_SIZE = 128 * 1024, /* small enough to stay in a core's own cache */
    FIRST_TAIL = 4096,
    LONGEST_TAG_LINE = 4096,
    LARGE_CHUNK = 4 * CHUNK_SIZE,
    GAME_LIMIT = 16 * 1024 * 1024,
    CHUNK_LIMIT = GAME_LIMIT + 1024, /* with room to see that the next game has begun */
    SKIP_LIMIT = 4 * GAME_LIMIT,     /* or an endless input would never be refused */
};

/* Where a stretch of PGN can be cut, so that the parts read as the whole would. */

/* Comments do not nest, so a place is outside them all if the last brace before it closes one. */
static bool is_outside_comments(const char *text, const char *place)
{
    const char *first = memchr(text, '{', (size_t)(place - text));
    if (first == NULL) {
        return true;
    }
    do {
        place--;
    } while (*place != '{' && *place != '}');
    return *place == '}';
}

/* How a line is read can depend on its end, so no cut may fall within one that breaks off. Only a
 * line that is far too long to be a tag is cut, because it may be the whole file. */
static const char *latest_cut(Span text)
{
    const char *end = span_end(text);
    const char *latest = text.length <= LONGEST_TAG_LINE ? text.start : end;
    const char *cursor = end - size_smaller(text.length, LONGEST_TAG_LINE);
    while ((cursor = vector_find(cursor, end, '\n', '\r', '\r')) < end) {
        latest = ++cursor;
    }
    return latest;
}

/* Reading from the middle of a game's tags gets in step with the games at the first moves. */
static const char *last_game_start(Span text, bool is_in_step, bool is_all)
{
    const char *last = NULL;
    PgnReader reader = pgn_reader(text, NULL);
    const char *latest = latest_cut(text);
    PgnGame game;
    while (pgn_next_game(&reader, &game) && game.start <= latest && (is_all || !reader.ran_out)) {
        /* The fault of a comment before the game has to stay with the game. */
        const bool has_earlier_fault =
            game.fault.problem != NULL && game.fault.where.start < game.start;
        if (is_in_step && !has_earlier_fault) {
            last = game.start;
        }
        pgn_finish_game(&reader);
        is_in_step = is_in_step || reader.words_read > 0;
    }
    return last;
}

/* The text starts between games, ends anywhere, and is followed by a NUL. Returns the offset at
 * which a late game starts, or 0 if more text is needed to find one. With `is_all`, a comment that
 * is still open at the end is taken never to close.
 * Only one thread at a time can cut, so it reads as short a tail of the text as will do. */
static size_t cut_find(Span text, bool is_all)
{
    for (size_t tail = FIRST_TAIL; tail < text.length; tail *= 4) {
        const char *tag = tags_find_line(span_at(span_end(text) - tail, tail));
        if (tag != NULL && is_outside_comments(text.start, tag)) {
            const char *cut = last_game_start(span_between(tag, span_end(text)), false, is_all);
            if (cut != NULL) {
                return (size_t)(cut - text.start);
            }
        }
    }
    const char *cut = last_game_start(text, true, is_all);
    return cut != NULL ? (size_t)(cut - text.start) : 0;
}

/* For a text that breaks off: the length of the part that holds only whole games. */
static size_t cut_find_last(Span text)
{
    const char *cut = text.start + cut_find(text, true);
    PgnReader reader = pgn_reader(span_between(cut, span_end(text)), NULL);
    for (PgnGame game; pgn_next_game(&reader, &game);) {
        pgn_finish_game(&reader);
    }
    return (size_t)((reader.result_end != NULL ? reader.result_end : cut) - text.start);
}

/* For a text in which no later game starts: if it ends in headings or spaces, and not within a
 * game, this is a place near its end. Otherwise 0. */
static size_t cut_find_gap(Span text)
{
    PgnReader reader = pgn_reader(text, NULL);
    const char *gap = text.start;
    for (PgnGame game; pgn_next_game(&reader, &game); gap = game.end) {
        pgn_finish_game(&reader);
    }
    if (span_end(text) - gap <= FIRST_TAIL) {
        return 0;
    }
    /* The last line may be the first half of a tag. */
    for (size_t cut = text.length - 1; cut > text.length - FIRST_TAIL; cut--) {
        if (words_is_line_end(text.start[cut - 1]) && text.start[cut] != '\n') {
            return cut;
        }
    }
    return text.length - 1;
}

/* Reading. */

ReadStatus chunk_load_text(Input *input, Buffer *text, size_t length, Error *error)
{
    while (text->length < length) {
        /* The input is read straight into the buffer, which grows only as the text does. */
        const size_t room = size_smaller(length - text->length, LARGE_CHUNK);
        char *bytes = text->failed
                          ? NULL
                          : array_grow(text->bytes, &text->capacity, text->length + room + 1, 1);
        if (bytes == NULL) {
            error_no_memory(error);
            return READ_FAILED;
        }
        text->bytes = bytes;
        size_t count = 0;
        const ReadStatus status = input_read(input, bytes + text->length, room, &count, error);
        bytes[text->length + (status == READ_OK ? count : 0)] = '\0';
        if (status != READ_OK) {
            return status;
        }
        const size_t before_zero = strlen(bytes + text->length);
        text->length += before_zero;
        if (before_zero < count) {
            error_set(error,
                      "this is binary data, not text (it has a zero byte); the rest was not read");
            error_at(error, input_name(input), 1 + words_count_lines(span_of_buffer(text)));
            return READ_FAILED;
        }
    }
    return READ_OK;
}

ChunkReader chunk_reader_from_paths(char *const *paths, size_t count, const char *command)
{
    return (ChunkReader){
        .paths = paths, .path_count = count, .command = command, .chunk_size = CHUNK_SIZE};
}

ChunkReader chunk_reader_from_input(Input *input)
{
    return (ChunkReader){.input = input, .file = input_name(input), .chunk_size = CHUNK_SIZE};
}

/* Leaves the reader ready for its next path. */
static void end_file(ChunkReader *reader)
{
    input_close(reader->input);
    reader->input = NULL;
    reader->has_started = reader->is_skipping = false;
    reader->bytes_read = reader->bytes_skipped = reader->gap_length = 0;
    buffer_free(&reader->rest);
}

void chunk_reader_close(ChunkReader *reader)
{
    end_file(reader);
    reader->path_count = 0;
}

static ReadStatus fill(ChunkReader *reader, Buffer *text, size_t length, Error *error)
{
    const size_t before = text->length;
    const ReadStatus status = chunk_load_text(reader->input, text, length, error);
    reader->bytes_read += text->length - before;
    return status;
}

/* Keeps what follows the cut for the next chunk. */
static ReadStatus cut_chunk(ChunkReader *reader, Chunk *chunk, size_t cut)
{
    buffer_add_bytes(&reader->rest, buffer_text(&chunk->text) + cut, chunk->text.length - cut);
    buffer_truncate(&chunk->text, cut);
    if (reader->rest.failed) {
        error_no_memory(&chunk->error);
        return READ_FAILED;
    }
    return READ_OK;
}

/* Skips the text, but for a last CR, which may be half of a line end. */
static ReadStatus skip_chunk(ChunkReader *reader, Chunk *chunk)
{
    const size_t length = chunk->text.length;
    chunk->is_skipped = reader->is_skipping = true;
    reader->bytes_skipped += length;
    if (reader->bytes_skipped > SKIP_LIMIT) {
        return READ_END;
    }
    return cut_chunk(reader, chunk, length - (chunk->text.bytes[length - 1] == '\r'));
}

static ReadStatus read_skipped_game(ChunkReader *reader, Chunk *chunk)
{
    Buffer *text = &chunk->text;
    const ReadStatus status = fill(reader, text, text->length + reader->chunk_size, &chunk->error);
    const char *next_game = tags_find_line(span_of_buffer(text));
    chunk->is_skipped = true;
    if (status == READ_FAILED || next_game == NULL) {
        return status == READ_OK ? skip_chunk(reader, chunk) : status;
    }
    reader->is_skipping = false;
    return cut_chunk(reader, chunk, (size_t)(next_game - text->bytes));
}

/* No game has started in all the text that a chunk may hold. */
static ReadStatus cut_full_chunk(ChunkReader *reader, Chunk *chunk)
{
    const size_t cut = cut_find_gap(span_of_buffer(&chunk->text));
    reader->gap_length += cut;
    if (reader->gap_length > SKIP_LIMIT) {
        buffer_truncate(&chunk->text, 0);
        error_set(&chunk->error, "the text between games is longer than the limit of 64 MiB");
        error_at(&chunk->error, reader->file, 0);
        return READ_FAILED;
    }
    if (cut > 0) {
        return cut_chunk(reader, chunk, cut);
    }
    chunk->has_error = true;
    error_set(&chunk->error, "the game is larger than the limit of 16 MiB");
    return skip_chunk(reader, chunk);
}

static ReadStatus read_games(ChunkReader *reader, Chunk *chunk)
{
    Buffer *text = &chunk->text;
    /* In a long gap the small steps would be in vain, and each reads all the text again. */
    size_t length = reader->gap_length > 0 ? CHUNK_LIMIT : text->length + reader->chunk_size;
    for (;;) {
        const ReadStatus status = fill(reader, text, length, &chunk->error);
        if (status == READ_END) {
            return READ_END;
        }
        const Span all = span_of_buffer(text);
        if (status == READ_FAILED) {
            buffer_truncate(text, cut_find_last(all));
            return READ_FAILED;
        }
        const bool is_all = length >= CHUNK_LIMIT;
        const size_t cut = cut_find(all, is_all);
        if (cut > 0) {
            reader->gap_length = reader->bytes_skipped = 0;
            return cut_chunk(reader, chunk, cut);
        }
        if (is_all) {
            return cut_full_chunk(reader, chunk);
        }
        length = size_smaller(4 * length, CHUNK_LIMIT);
    }
}

static ReadStatus read_game_file(ChunkReader *reader, Chunk *chunk)
{
    Input *input = reader->input;
    reader->input = NULL;
    return game_file_read(input, &chunk->text, &chunk->game_file, &chunk->error) ? READ_END
                                                                                 : READ_FAILED;
}

static void suggest_pipe(const ChunkReader *reader, const char *path, Error *error)
{
    const char *quote = strpbrk(path, " ()&;$*?") != NULL ? "'" : "";
    error_set(error,
              "this is a compressed file; read it through a pipe: %s %s%s%s | chessopen %s -",
              input_unpacker(reader->input), quote, strcmp(path, "-") != 0 ? path : "FILE", quote,
              reader->command);
    error_at(error, reader->file, 0);
}

static ReadStatus start_file(ChunkReader *reader, Chunk *chunk)
{
    const char *path = NULL;
    if (reader->input == NULL) {
        path = *reader->paths++;
        reader->path_count--;
        reader->input = strcmp(path, "-") == 0 ? input_from_stdin(&chunk->error)
                                               : input_open(path, &chunk->error);
        reader->file = reader->input != NULL ? input_name(reader->input) : path;
    }
    reader->has_started = chunk->starts_file = true;
    bool is_game_file = false;
    if (reader->input != NULL && game_file_is_next(reader->input, &is_game_file, &chunk->error)) {
        return is_game_file ? read_game_file(reader, chunk) : read_games(reader, chunk);
    }
    if (path != NULL && reader->input != NULL && input_unpacker(reader->input) != NULL) {
        suggest_pipe(reader, path, &chunk->error);
    }
    return READ_FAILED;
}

static void reset_chunk(Chunk *chunk)
{
    free(chunk->game_file.lines);
    *chunk = (Chunk){.text = chunk->text, .percent = -1};
    chunk->text.failed = false;
    buffer_truncate(&chunk->text, 0);
}

bool chunk_reader_next(ChunkReader *reader, Chunk *chunk)
{
    if (reader->input == NULL && reader->path_count == 0) {
        return false;
    }
    reset_chunk(chunk);
    buffer_add_bytes(&chunk->text, buffer_text(&reader->rest), reader->rest.length);
    buffer_truncate(&reader->rest, 0);
    ReadStatus status = READ_OK;
    if (!reader->has_started) {
        status = start_file(reader, chunk);
    } else if (reader->is_skipping) {
        status = read_skipped_game(reader, chunk);
    } else {
        status = read_games(reader, chunk);
    }
    chunk->file = reader->file;
    chunk->has_error = chunk->has_error || status == READ_FAILED;
    chunk->ends_file = status != READ_OK;
    if (chunk->ends_file) {
        end_file(reader);
    } else if (input_size(reader->input) >= reader->bytes_read) {
        chunk->percent = (int)(100 * reader->bytes_read / input_size(reader->input));
    }
    return true;
}

bool chunk_is_large(const Chunk *chunk)
{
    return chunk->text.length > LARGE_CHUNK || chunk->game_file.count > 0;
}

void chunk_free(Chunk *chunk)
{
    free(chunk->game_file.lines);
    buffer_free(&chunk->text);
    *chunk = (Chunk){0};
}
