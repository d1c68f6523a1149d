/* The bytes of a file, of standard input or of a text in memory, a block at a time.
 *
 * UTF-16 arrives as UTF-8, and a compressed file is refused with the command that unpacks it.
 * Most readers want whole lines instead: see reader.h. */
#ifndef BOARD_INPUT_H
#define BOARD_INPUT_H

#include <stdint.h>

#include "board/error.h"

BOARD_BEGIN_DECLS

typedef struct Input Input;

typedef enum { READ_OK, READ_END, READ_FAILED } ReadStatus;

/* Each returns an input for input_close, or NULL with an error. The name and the bytes in memory
 * are borrowed, and must outlive the input. */
Input *input_open(const char *path, Error *error);
Input *input_from_stdin(Error *error);
Input *input_from_memory(const char *name, const char *bytes, size_t count, Error *error);

/* Accepts NULL. Standard input is left open. */
void input_close(Input *input);

const char *input_name(const Input *input);

/* The size in bytes as stored, or 0 when it is not known ahead, as for a pipe. */
uint64_t input_size(const Input *input);

/* Shows the bytes that come next, at least one, without using them up. They are followed by a NUL,
 * and valid until the next input_peek. */
ReadStatus input_peek(Input *input, const char **bytes, size_t *count, Error *error);

/* Uses up some of the bytes that input_peek showed. */
void input_skip(Input *input, size_t count);

/* Reads at least one byte and at most `capacity` into the caller's memory, and uses them up. For a
 * large file this is quicker than input_peek, because bytes that need no decoding are not copied.
 */
ReadStatus input_read(Input *input, char *bytes, size_t capacity, size_t *count, Error *error);

/* The program that unpacks the input, such as "zstdcat", once input_peek has refused it as
 * compressed. Otherwise NULL. */
const char *input_unpacker(const Input *input);

BOARD_END_DECLS

#endif
