/* The two questions about files that ISO C cannot ask. */
#ifndef SCRABBLE_FOLDER_H
#define SCRABBLE_FOLDER_H

#include "board/buffer.h"

/* Is this an ordinary file with something in it? Reading a device or a pipe to find out could wait
 * for ever. */
bool folder_has_filled_file(const char *path);

/* `path` comes as a folder that ends in a slash. It gains the name of the file there that was
 * written last, of those that start and end in this way. False when there is none. */
bool folder_find_newest(Buffer *path, const char *prefix, const char *suffix);

#endif
