/* The assignment's dialogue. A game file that is missing or bad is a wrong answer at a prompt: it
 * is explained on stdout, and the menu comes back. */
#ifndef CHESSOPEN_MENU_H
#define CHESSOPEN_MENU_H

#include "board/input.h"
#include "board/program.h"
#include "book/book.h"

/* What goes beyond the assignment, and is lent to the menu by its caller. */
typedef struct {
    /* Prints the openings of a file that turns out to be PGN, and closes it. */
    void (*detect_in_pgn)(Program *program, const Book *book, Input *input);
    /* Stands in for PrintOpenings, unless it is NULL. */
    void (*print_openings)(Program *program, const OpeningList *openings);
} MenuExtras;

/* Asks for a line, which is valid until the next prompt. NULL when the input has ended. */
const char *GetString(Program *program, const char *prompt);

/* Asks for a game file and prints its opening. False when the input has ended. */
bool DetectOpening(Program *program, const Book *book, const MenuExtras *extras);

/* Offers the three actions until the user exits or the input ends. */
void Menu(Program *program, const Book *book, const MenuExtras *extras);

#endif
