/* Looking through a folder, which ISO C cannot do. */
#ifndef SCRABBLE_FOLDER_H
#define SCRABBLE_FOLDER_H

#include "board/buffer.h"

/* `path` comes as a folder that ends in a slash. It gains the name of the file there that was
 * written last, of those that start and end in this way. False when there is none. */
bool folder_find_newest(Buffer *path, const char *prefix, const char *suffix);

#endif
