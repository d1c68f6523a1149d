/* The assignment's dialogue. A game file that is missing or bad is a wrong answer at a prompt: it
 * is explained on stdout, and the menu comes back. */
#ifndef CHESSOPEN_MENU_H
#define CHESSOPEN_MENU_H

#include "board/program.h"
#include "book/book.h"

/* Asks for a line, which is valid until the next prompt. NULL when the input has ended. */
const char *GetString(Program *program, const char *prompt);

/* Asks for a game file and prints its opening. False when the input has ended. */
bool DetectOpening(Program *program, const Book *book);

/* Offers the three actions until the user exits or the input ends. */
void Menu(Program *program, const Book *book);

#endif
