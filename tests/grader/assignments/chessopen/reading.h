/* Finding an opening's name, moves and figures in what a program printed, in any layout. */
#ifndef GRADER_CHESSOPEN_READING_H
#define GRADER_CHESSOPEN_READING_H

#include <stdbool.h>

enum { MAX_OPENINGS = 100 };

typedef struct {
    char name[41];
    char moves[48];
    char played[26];
    double percentages[3];
} Opening;

typedef struct {
    Opening openings[MAX_OPENINGS];
    int count;
} Book;

/* Where the name stands in the text, in either case, or NULL. */
const char *opening_find_name(const Opening *opening, const char *text);

/* Does the text show this detail? The labels of figures may stand anywhere in the whole reply. */
typedef bool Shows(const Opening *opening, const char *text, const char *reply);
Shows opening_shows_moves, opening_shows_percentages, opening_shows_count;

/* The same for a text that lists the whole book. */
bool opening_is_listed(const Opening *opening, const Book *book, Shows *shows, const char *text,
                       const char *reply);

#endif
