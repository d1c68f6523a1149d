/* The openings of a book, and building the list of them. */
#ifndef CHESSOPEN_ENTRY_H
#define CHESSOPEN_ENTRY_H

#include "assignment/opening.h"
#include "board/error.h"
#include "chess/span.h"

enum { ECO_LENGTH = 3 };

/* An opening as catalogues have it. Unlike the assignment's, it may have a code, more than six
 * moves, and no figures. A file can hold millions, so its texts follow it in the same block.
 *
 * Every opening of a file gives both a name and a code. The built-in book has two parts: broad
 * openings, which give names, and a much finer table, which gives codes. */
typedef struct Entry {
    struct Entry
        *finer; /* the table's line for the same position as a broad one, or NULL. It owns it. */
    Percentages percentages;
    bool has_percentages;
    bool gives_name;          /* false for a line of the table */
    char eco[ECO_LENGTH + 1]; /* "C50", or "" when the name starts with no code */
    char name[];              /* "C50 Italian Game" */
} Entry;

/* The name without its code. */
const char *entry_title(const Entry *entry);

/* With a space between them. */
const char *entry_moves(const Entry *entry);

/* "" when it is not known. */
const char *entry_times_played(const Entry *entry);

/* Writes "40.7 27.0 32.3", if the separator is a space. */
void percentages_write(Buffer *out, const Percentages *percentages, char separator);

/* Start from {0}. It owns the entries. */
typedef struct {
    Entry **items;
    size_t count;
    size_t capacity;
} EntryList;

/* Adds an entry with no percentages. NULL when memory runs out. */
Entry *entries_add(EntryList *list, Span name, Span moves, Span times_played, Error *error);
void entries_free(EntryList *list);

/* The openings of a file that is being read, with the parts of the next one. Start from {0}. */
typedef struct {
    EntryList openings;
    Buffer name;
    Buffer moves; /* with a space between them */
    size_t move_count;
} Draft;

/* Adds the moves of a line, which it cuts up. The error has no place yet. */
bool draft_add_moves(Draft *draft, char *line, Error *error);

/* Adds the opening to the list, and starts the next. NULL when memory runs out. */
Entry *draft_finish(Draft *draft, const char *times_played, Error *error);

#endif
