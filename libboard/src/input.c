#include "board/input.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/text.h"
#include "encoding.h"
#include "system.h"

enum { BLOCK_SIZE = 64 * 1024 };

struct Input {
    const char *name;
    Source source;
    const char *memory; /* the bytes not yet taken of an input in memory; otherwise NULL */
    size_t memory_count;
    bool has_started;
    bool has_ended;
    Encoding encoding;
    const char *unpacker;
    Buffer text;      /* the current block, decoded */
    size_t text_used; /* how much of it has been skipped */
    size_t raw_count;
    char raw[BLOCK_SIZE]; /* bytes read and not yet decoded */
};

static Input *input_create(const char *name, Source source, Error *error)
{
    Input *input = calloc(1, sizeof *input);
    if (input == NULL) {
        system_close(source);
        error_no_memory(error);
        return NULL;
    }
    input->name = name;
    input->source = source;
    return input;
}

Input *input_open(const char *path, Error *error)
{
    Source source;
    const int failure = system_open(path, &source);
    if (failure != 0) {
        /* POSIX opens a folder and fails to read it, and the message is the same everywhere. */
        error_from_errno(error, path, failure == EISDIR ? "read" : "open", failure);
        return NULL;
    }
    return input_create(path, source, error);
}

Input *input_from_stdin(Error *error)
{
    return input_create("standard input", system_stdin(), error);
}

Input *input_from_memory(const char *name, const char *bytes, size_t count, Error *error)
{
    Input *input = input_create(name, (Source){.size = count}, error);
    if (input != NULL) {
        input->memory = count > 0 ? bytes : "";
        input->memory_count = count;
    }
    return input;
}

void input_close(Input *input)
{
    if (input != NULL) {
        system_close(input->source);
        buffer_free(&input->text);
        free(input);
    }
}

const char *input_name(const Input *input)
{
    return input->name;
}

uint64_t input_size(const Input *input)
{
    return input->source.size;
}

const char *input_unpacker(const Input *input)
{
    return input->unpacker;
}

static bool read_source(Input *input, char *room, size_t capacity, size_t *count, Error *error)
{
    if (input->memory != NULL) {
        *count = size_smaller(input->memory_count, capacity);
        memcpy(room, input->memory, *count);
        input->memory += *count;
        input->memory_count -= *count;
    } else {
        const int failure = system_read(input->source, room, capacity, count);
        if (failure != 0) {
            return error_from_errno(error, input->name, "read", failure);
        }
    }
    input->has_ended = *count == 0;
    return true;
}

static bool read_raw(Input *input, Error *error)
{
    size_t count = 0;
    const bool is_read = read_source(input, input->raw + input->raw_count,
                                     BLOCK_SIZE - input->raw_count, &count, error);
    input->raw_count += is_read ? count : 0;
    return is_read;
}

/* Most of these are zip files, but unpacking one would give no text worth reading. */
static bool check_not_document(const Input *input, Error *error)
{
    const char *extension = strrchr(input->name, '.');
    if (extension == NULL || !encoding_may_be_document(input->raw, input->raw_count)) {
        return true;
    }
    if (text_is_one_of(extension, ".xlsx|.xlsm|.xls|.ods|.numbers")) {
        error_set(error, "this is a spreadsheet, not text; open it and save it as CSV");
    } else if (text_is_one_of(extension, ".docx|.docm|.doc|.odt|.pages|.pptx|.rtf|.pdf")) {
        error_set(error, "this is a document, not plain text; open it and save it as text (.txt)");
    } else {
        return true;
    }
    return error_at(error, input->name, 0);
}

static bool detect_encoding(Input *input, Error *error)
{
    /* A whole line is enough, however short: whoever typed it is waiting for the reply. */
    while (input->raw_count < ENCODING_SIGNATURE_SIZE && !input->has_ended &&
           memchr(input->raw, '\n', input->raw_count) == NULL) {
        if (!read_raw(input, error)) {
            return false;
        }
    }
    if (!check_not_document(input, error)) {
        return false;
    }
    input->unpacker = encoding_unpacker(input->raw, input->raw_count);
    if (input->unpacker != NULL) {
        error_set(error, "this is a compressed file, not text; unpack it with %s", input->unpacker);
        return error_at(error, input_name(input), 0);
    }
    input->encoding = encoding_detect(input->raw, input->raw_count);
    input->has_started = true;
    return true;
}

static bool decode_block(Input *input, Error *error)
{
    if (!read_raw(input, error) || (!input->has_started && !detect_encoding(input, error))) {
        return false;
    }
    buffer_truncate(&input->text, 0);
    input->text_used = 0;
    const size_t used =
        encoding_decode(input->encoding, input->raw, input->raw_count, &input->text);
    input->raw_count -= used;
    memmove(input->raw, input->raw + used, input->raw_count);
    if (input->has_ended && input->raw_count > 0) {
        error_set(error, "the file ends in the middle of a UTF-16 character");
        return error_at(error, input_name(input), 0);
    }
    return !input->text.failed || error_no_memory(error);
}

ReadStatus input_peek(Input *input, const char **bytes, size_t *count, Error *error)
{
    while (input->text_used == input->text.length) {
        if (input->has_ended) {
            return READ_END;
        }
        if (!decode_block(input, error)) {
            return READ_FAILED;
        }
    }
    *bytes = input->text.bytes + input->text_used;
    *count = input->text.length - input->text_used;
    return READ_OK;
}

void input_skip(Input *input, size_t count)
{
    assert(count <= input->text.length - input->text_used);
    input->text_used += count;
}

ReadStatus input_read(Input *input, char *bytes, size_t capacity, size_t *count, Error *error)
{
    assert(capacity > 0);
    const bool is_used_up = input->text_used == input->text.length && !input->has_ended;
    if (is_used_up && input->has_started && input->encoding == ENCODING_BYTES) {
        if (!read_source(input, bytes, capacity, count, error)) {
            return READ_FAILED;
        }
        return input->has_ended ? READ_END : READ_OK;
    }
    const char *next = NULL;
    const ReadStatus status = input_peek(input, &next, count, error);
    if (status == READ_OK) {
        *count = size_smaller(*count, capacity);
        memcpy(bytes, next, *count);
        input_skip(input, *count);
    }
    return status;
}
