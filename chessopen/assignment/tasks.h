/* What is printed about openings. The tasks themselves are declared in given.h. */
#ifndef CHESSOPEN_TASKS_H
#define CHESSOPEN_TASKS_H

#include "board/buffer.h"
#include "opening.h"

#define FILENAME_PROMPT "Please enter game filename:"
enum { LISTING_COLUMNS = 4, LISTING_GAP = 2 };

/* The table of openings. Start from {0}, add the headings and the rows, and free the cells. */
typedef struct {
    Buffer cells; /* row by row, each ended by a NUL */
    size_t widths[LISTING_COLUMNS];
} Listing;

extern const char *const LISTING_HEADINGS[LISTING_COLUMNS];
void listing_add_row(Listing *listing, const char *const cells[LISTING_COLUMNS]);
void listing_print(const Listing *listing);

/* "40.7 27.0 32.3", if the separator is a space. Returned by value, to be used as an argument. */
typedef struct {
    char text[sizeof "100.0 100.0 100.0"];
} Figures;
Figures figures_of(Percentages percentages, char separator);

/* Writes "Detected Opening: " and the name, or for NULL "No opening detected". */
void detection_write(Buffer *out, const char *name);

#endif
