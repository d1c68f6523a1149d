#include "pgn/load.h"

#include "pgn/words.h"

static ReadStatus refuse_zero_byte(const Input *input, const Buffer *text, Error *error)
{
    error_set(error, "this is binary data, not text (it has a zero byte); the rest was not read");
    error_at(error, input_name(input),
             1 + words_count_lines((Span){buffer_text(text), text->length}));
    return READ_FAILED;
}

ReadStatus load_text(Input *input, Buffer *text, size_t length, Error *error)
{
    while (text->length < length && !text->failed) {
        Span block;
        const ReadStatus status = input_peek(input, &block.start, &block.length, error);
        if (status != READ_OK) {
            return status;
        }
        const size_t room = length - text->length;
        const size_t count = block.length < room ? block.length : room;
        const char *zero = memchr(block.start, '\0', count);
        buffer_add_bytes(text, block.start, zero != NULL ? (size_t)(zero - block.start) : count);
        input_skip(input, count);
        if (zero != NULL) {
            return refuse_zero_byte(input, text, error);
        }
    }
    if (text->failed) {
        error_no_memory(error);
        return READ_FAILED;
    }
    return READ_OK;
}
