/* The boards that are built into the programs, and finding a board by its name. */
#ifndef BOARD_WORDBOARD_BUILT_IN_H
#define BOARD_WORDBOARD_BUILT_IN_H

#include "board/wordboard.h"

BOARD_BEGIN_DECLS

typedef struct {
    const char *name;
    const char *about;
    const char *text; /* a board file */
} BuiltInBoard;

enum { BUILT_IN_BOARD_COUNT = 6 };

#define BUILT_IN_BOARD_DEFAULT "animals"

/* From the shortest game to the longest. */
extern const BuiltInBoard BUILT_IN_BOARDS[BUILT_IN_BOARD_COUNT];

/* The built-in board of this name, in either case. It is NULL when there is none, and when a file
 * of that name has something in it: the user's own file comes first. */
const BuiltInBoard *wordboard_find_built_in(const char *name);

/* Reads a board file that is built into the program. */
bool wordboard_read_text(const char *text, WordBoard *board, Error *error);

/* Loads the file of this name, or else the built-in board. It refuses a draft. */
bool wordboard_load_named(const char *name, WordBoard *board, Error *error);

BOARD_END_DECLS

#endif
