/* What the assignment prints about openings. */
#ifndef CHESSOPEN_PRINT_H
#define CHESSOPEN_PRINT_H

#include "assignment/opening_list.h"
#include "board/program.h"

typedef enum {
    COLUMN_NAME,
    COLUMN_MOVES,
    COLUMN_PERCENTAGES,
    COLUMN_TIMES_PLAYED,
    COLUMN_COUNT
} Column;

enum { PRINT_GAP = 2 };

/* Prints the table of names, moves, win percentages and times played. */
void PrintOpenings(Program *program, const OpeningList *openings);

/* Puts one cell of that table in `out`, in place of what it held. No opening gives the heading. */
void print_cell(Buffer *out, const Opening *opening, Column column);

/* The width of a column's widest cell. `cell` is room to work in. */
size_t print_column_width(const OpeningList *openings, Column column, Buffer *cell);

/* Writes the line "Detected Opening: Italian Game (40.7,27.0,32.3)". The opening may be NULL. */
void print_detection(Buffer *out, const Opening *opening);

/* Writes " (40.7,27.0,32.3)", or nothing for an opening that has no figures. */
void print_percentages(Buffer *out, const Opening *opening);

/* Prints what is wrong with the file that the user named, as part of the dialogue. */
void print_problem(Program *program, const Error *error);

#endif
