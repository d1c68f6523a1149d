#include "scan/feed.h"

#include "assignment/game_file.h"
#include "pgn/cut.h"
#include "pgn/load.h"
#include "pgn/tags.h"
#include "pgn/transcript.h"

enum {
    CHUNK_SIZE = 128 * 1024, /* small enough to stay in a core's own cache */
    LARGE_CHUNK = 4 * CHUNK_SIZE,
    GAME_LIMIT = 16 * 1024 * 1024,
    CHUNK_LIMIT = GAME_LIMIT + 1024, /* with room to see that the next game has begun */
    SKIP_LIMIT = 4 * GAME_LIMIT,     /* or an endless input would never be refused */
};

Feed feed_from_paths(char *const *paths, size_t count, const char *command)
{
    return (Feed){
        .paths = paths, .path_count = count, .command = command, .chunk_size = CHUNK_SIZE};
}

Feed feed_from_input(Input *input)
{
    return (Feed){.input = input, .file = input_name(input), .chunk_size = CHUNK_SIZE};
}

/* Leaves the feed ready for its next path. */
static void end_file(Feed *feed)
{
    input_close(feed->input);
    feed->input = NULL;
    feed->has_started = feed->is_skipping = false;
    feed->bytes_read = feed->bytes_skipped = feed->gap_length = 0;
    buffer_free(&feed->rest);
}

void feed_close(Feed *feed)
{
    end_file(feed);
    feed->path_count = 0;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static ReadStatus fill(Feed *feed, Buffer *text, size_t length, Error *error)
{
    const size_t before = text->length;
    const ReadStatus status = load_text(feed->input, text, length, error);
    feed->bytes_read += text->length - before;
    return status;
}

static ReadStatus fail_for_memory(Chunk *chunk)
{
    error_no_memory(&chunk->error);
    return READ_FAILED;
}

/* Keeps what follows the cut for the next chunk. */
static ReadStatus cut_chunk(Feed *feed, Chunk *chunk, size_t cut)
{
    buffer_add_bytes(&feed->rest, buffer_text(&chunk->text) + cut, chunk->text.length - cut);
    buffer_truncate(&chunk->text, cut);
    return feed->rest.failed ? fail_for_memory(chunk) : READ_OK;
}

/* Skips the text, but for a last CR, which may be half of a line end. */
static ReadStatus skip_chunk(Feed *feed, Chunk *chunk)
{
    const size_t length = chunk->text.length;
    chunk->is_skipped = feed->is_skipping = true;
    feed->bytes_skipped += length;
    if (feed->bytes_skipped > SKIP_LIMIT) {
        return READ_END;
    }
    return cut_chunk(feed, chunk, length - (chunk->text.bytes[length - 1] == '\r'));
}

static ReadStatus read_skipped_game(Feed *feed, Chunk *chunk)
{
    Buffer *text = &chunk->text;
    const ReadStatus status = fill(feed, text, text->length + feed->chunk_size, &chunk->error);
    const char *next_game = tags_find_line((Span){buffer_text(text), text->length});
    chunk->is_skipped = true;
    if (status == READ_FAILED || next_game == NULL) {
        return status == READ_OK ? skip_chunk(feed, chunk) : status;
    }
    feed->is_skipping = false;
    return cut_chunk(feed, chunk, (size_t)(next_game - text->bytes));
}

/* No game has started in all the text that a chunk may hold. */
static ReadStatus cut_full_chunk(Feed *feed, Chunk *chunk)
{
    const size_t cut = cut_find_gap((Span){chunk->text.bytes, chunk->text.length});
    feed->gap_length += cut;
    if (feed->gap_length > SKIP_LIMIT) {
        buffer_truncate(&chunk->text, 0);
        error_set(&chunk->error, "the text between games is longer than the limit of 64 MiB");
        error_at(&chunk->error, feed->file, 0);
        return READ_FAILED;
    }
    if (cut > 0) {
        return cut_chunk(feed, chunk, cut);
    }
    chunk->has_error = true;
    error_set(&chunk->error, "the game is larger than the limit of 16 MiB");
    return skip_chunk(feed, chunk);
}

static ReadStatus read_games(Feed *feed, Chunk *chunk)
{
    Buffer *text = &chunk->text;
    /* In a long gap the small steps would be in vain, and each reads all the text again. */
    for (size_t length = feed->gap_length > 0 ? CHUNK_LIMIT : text->length + feed->chunk_size;;) {
        const ReadStatus status = fill(feed, text, length, &chunk->error);
        if (status == READ_END) {
            return READ_END;
        }
        const Span all = {buffer_text(text), text->length};
        if (status == READ_FAILED) {
            buffer_truncate(text, cut_find_last(all));
            return READ_FAILED;
        }
        const bool is_all = length >= CHUNK_LIMIT;
        const size_t cut = cut_find(all, is_all);
        if (cut > 0) {
            feed->gap_length = feed->bytes_skipped = 0;
            return cut_chunk(feed, chunk, cut);
        }
        if (is_all) {
            return cut_full_chunk(feed, chunk);
        }
        length = smaller(4 * length, CHUNK_LIMIT);
    }
}

static ReadStatus read_game_file(Feed *feed, Chunk *chunk)
{
    chunk->game = game_file_read(feed->input, &chunk->error);
    feed->input = NULL;
    if (chunk->game == NULL) {
        return READ_FAILED;
    }
    transcript_write(&chunk->text, chunk->game);
    return chunk->text.failed ? fail_for_memory(chunk) : READ_END;
}

static void suggest_pipe(const Feed *feed, const char *path, Error *error)
{
    const char *quote = strpbrk(path, " ()&;$*?") != NULL ? "'" : "";
    error_set(error,
              "this is a compressed file; read it through a pipe: %s %s%s%s | chessopen %s -",
              input_unpacker(feed->input), quote, strcmp(path, "-") != 0 ? path : "FILE", quote,
              feed->command);
    error_at(error, feed->file, 0);
}

static ReadStatus start_file(Feed *feed, Chunk *chunk)
{
    const char *path = NULL;
    if (feed->input == NULL) {
        path = *feed->paths++;
        feed->path_count--;
        feed->input = strcmp(path, "-") == 0 ? input_from_stdin(&chunk->error)
                                             : input_open(path, &chunk->error);
        feed->file = feed->input != NULL ? input_name(feed->input) : path;
    }
    feed->has_started = chunk->starts_file = true;
    bool is_game_file = false;
    if (feed->input != NULL && game_file_is_next(feed->input, &is_game_file, &chunk->error)) {
        return is_game_file ? read_game_file(feed, chunk) : read_games(feed, chunk);
    }
    if (path != NULL && feed->input != NULL && input_unpacker(feed->input) != NULL) {
        suggest_pipe(feed, path, &chunk->error);
    }
    return READ_FAILED;
}

static void reset_chunk(Chunk *chunk)
{
    game_destroy(chunk->game);
    *chunk = (Chunk){.text = chunk->text, .percent = -1};
    chunk->text.failed = false;
    buffer_truncate(&chunk->text, 0);
}

bool feed_next(Feed *feed, Chunk *chunk)
{
    if (feed->input == NULL && feed->path_count == 0) {
        return false;
    }
    reset_chunk(chunk);
    buffer_add_bytes(&chunk->text, buffer_text(&feed->rest), feed->rest.length);
    buffer_truncate(&feed->rest, 0);
    const ReadStatus status = !feed->has_started  ? start_file(feed, chunk)
                              : feed->is_skipping ? read_skipped_game(feed, chunk)
                                                  : read_games(feed, chunk);
    chunk->file = feed->file;
    chunk->has_error = chunk->has_error || status == READ_FAILED;
    chunk->ends_file = status != READ_OK;
    if (chunk->ends_file) {
        end_file(feed);
    } else if (input_size(feed->input) >= feed->bytes_read) {
        chunk->percent = (int)(100 * feed->bytes_read / input_size(feed->input));
    }
    return true;
}

bool feed_is_large(const Chunk *chunk)
{
    return chunk->text.length > LARGE_CHUNK || chunk->game != NULL;
}

void feed_free_chunk(Chunk *chunk)
{
    game_destroy(chunk->game);
    buffer_free(&chunk->text);
    *chunk = (Chunk){0};
}
