/* The menu's Load Game File, for a file that turns out to be PGN. */
#ifndef CHESSOPEN_MENU_PGN_H
#define CHESSOPEN_MENU_PGN_H

#include "board/program.h"
#include "book/book.h"

/* Prints the opening of each game, and what is wrong with any bad one. It closes the input. */
void menu_pgn_detect(Program *program, const Book *book, Input *input);

#endif
