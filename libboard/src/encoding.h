/* Private to libboard: telling from a file's first bytes how it was saved, and undoing that. */
#ifndef BOARD_ENCODING_H
#define BOARD_ENCODING_H

#include "board/buffer.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* This many bytes tell the encodings and the compressed formats apart. */
enum { ENCODING_SIGNATURE_SIZE = 4 };

Encoding encoding_detect(const char *bytes, size_t count);

/* The command that unpacks a file which starts with these bytes, or NULL if it needs none. */
const char *encoding_unpacker(const char *bytes, size_t count);

/* Does it start as the files of word processors and spreadsheets do? */
bool encoding_may_be_document(const char *bytes, size_t count);

/* Writes the whole characters among the bytes as UTF-8, and returns how many bytes they took. */
size_t encoding_decode(Encoding encoding, const char *bytes, size_t count, Buffer *out);

#endif
