/* The built-in boards, and finding a board by its name. */
#ifndef SCRABBLE_CATALOG_H
#define SCRABBLE_CATALOG_H

#include "board/wordboard.h"

typedef struct {
    const char *name;
    const char *about;
    const char *text; /* a board file */
} BuiltIn;

enum { CATALOG_SIZE = 6 };

#define CATALOG_DEFAULT "animals"

/* From the shortest game to the longest. */
extern const BuiltIn CATALOG[CATALOG_SIZE];

/* Reads a board that is built into the program. */
bool catalog_read(const char *text, WordBoard *board, Error *error);

/* Loads the file of this name, or else the built-in board. It refuses a draft. */
bool catalog_load(const char *name, WordBoard *board, Error *error);

#endif
