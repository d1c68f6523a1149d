/* The menu's Print Stored Openings, for the built-in book on a terminal. */
#ifndef CHESSOPEN_MENU_TABLE_H
#define CHESSOPEN_MENU_TABLE_H

#include "assignment/opening_list.h"
#include "board/program.h"

/* Prints the table of PrintOpenings with its names and moves folded to fit the window. */
void menu_table_print(Program *program, const OpeningList *openings);

#endif
