/* What the assignment prints about openings. */
#ifndef CHESSOPEN_PRINT_H
#define CHESSOPEN_PRINT_H

#include "assignment/opening_list.h"
#include "board/program.h"

/* Prints the table of names, moves, win percentages and times played. */
void PrintOpenings(Program *program, const OpeningList *openings);

/* Writes the line "Detected Opening: Italian Game (40.7,27.0,32.3)". The opening may be NULL. */
void print_detection(Buffer *out, const Opening *opening);

/* Writes " (40.7,27.0,32.3)", or nothing for an opening that has no figures. */
void print_percentages(Buffer *out, const Opening *opening);

/* Prints what is wrong with the file that the user named, as part of the dialogue. */
void print_problem(Program *program, const Error *error);

#endif
