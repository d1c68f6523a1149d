#include "board/input.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/text.h"
#include "board/utf8.h"
#include "system.h"

enum { BLOCK_SIZE = 64 * 1024 };

/* This many bytes tell the encodings and the compressed formats apart. */
enum { ENCODING_SIGNATURE_SIZE = 4 };

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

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

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_COUNT = 0x400 };

static bool starts_with(const char *bytes, size_t count, const char *signature)
{
    return count >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static Encoding encoding_detect(const char *bytes, size_t count)
{
    if (starts_with(bytes, count, "\xFF\xFE")) {
        return ENCODING_UTF16_LITTLE;
    }
    if (starts_with(bytes, count, "\xFE\xFF")) {
        return ENCODING_UTF16_BIG;
    }
    /* Without a byte-order mark, UTF-16 shows by a zero in every other byte. */
    if (count >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) {
        return ENCODING_UTF16_LITTLE;
    }
    if (count >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_BYTES;
}

/* The command that unpacks a file which starts with these bytes, or NULL if it needs none. */
static const char *encoding_unpacker(const char *bytes, size_t count)
{
    static const struct {
        const char *signature;
        const char *unpacker;
    } formats[] = {
        {"\x1F\x8B", "zcat"},
        {"\x28\xB5\x2F\xFD", "zstdcat"},
        {"\x50\x2A\x4D\x18", "zstdcat"},
        {"\xFD\x37zX", "xzcat"},
        {"BZh", "bzcat"},
        {"PK\x03\x04", "unzip -p"},
        {"7z\xBC\xAF", "7z e -so"},
        {"\x04\x22\x4D\x18", "lz4cat"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (starts_with(bytes, count, formats[i].signature)) {
            return formats[i].unpacker;
        }
    }
    return NULL;
}

/* Does it start as the files of word processors and spreadsheets do? */
static bool encoding_may_be_document(const char *bytes, size_t count)
{
    return starts_with(bytes, count, "PK\x03\x04") ||
           starts_with(bytes, count, "\xD0\xCF\x11\xE0") || starts_with(bytes, count, "{\\rt") ||
           starts_with(bytes, count, "%PDF");
}

static uint32_t unit_at(Encoding encoding, const char *bytes)
{
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
    return unit >= kind && unit < kind + SURROGATE_COUNT;
}

/* Writes the whole characters among the bytes as UTF-8, and returns how many bytes they took. */
static size_t encoding_decode(Encoding encoding, const char *bytes, size_t count, Buffer *out)
{
    if (encoding == ENCODING_BYTES) {
        buffer_add_bytes(out, bytes, count);
        return count;
    }
    size_t used = 0;
    while (used + 2 <= count) {
        uint32_t code = unit_at(encoding, bytes + used);
        if (is_surrogate(code, HIGH_SURROGATE)) {
            if (used + 4 > count) {
                break;
            }
            const uint32_t low = unit_at(encoding, bytes + used + 2);
            if (is_surrogate(low, LOW_SURROGATE)) {
                code = 0x10000 + (code - HIGH_SURROGATE) * SURROGATE_COUNT + (low - LOW_SURROGATE);
                used += 2;
            }
        }
        used += 2;
        const bool unpaired =
            is_surrogate(code, HIGH_SURROGATE) || is_surrogate(code, LOW_SURROGATE);
        utf8_add(out, unpaired ? UTF8_REPLACEMENT : code);
    }
    return used;
}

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
    const Source no_file = {.size = count};
    Input *input = input_create(name, no_file, error);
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
    char *room = input->raw + input->raw_count;
    if (!read_source(input, room, BLOCK_SIZE - input->raw_count, &count, error)) {
        return false;
    }
    input->raw_count += count;
    return true;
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
    if (input->text.failed) {
        return error_no_memory(error);
    }
    return true;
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
