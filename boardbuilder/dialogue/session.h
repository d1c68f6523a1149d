/* What the editor's commands share: the work in hand, and the ways to reply and to ask. */
#ifndef BOARDBUILDER_SESSION_H
#define BOARDBUILDER_SESSION_H

#include "board/program.h"
#include "board/random.h"
#include "rules/history.h"
#include "words/dictionary.h"

typedef struct {
    Program *program; /* borrowed */
    Dictionary dictionary;
    History *history;
    Buffer path; /* where the board came from or last went; empty when it has no file */
    Random random;
    int effort;   /* of `fill` */
    bool is_over; /* after `exit`, or when the input has ended */
} Session;

/* Starts with no dictionary and no board. Whether or not it fails, end with session_free. */
bool session_init(Session *session, Program *program, int effort, Error *error);
void session_free(Session *session);

/* Prints a line, with any control characters made harmless. */
void session_say(Session *session, const char *format, ...) BOARD_PRINTF(2);

/* Tells why something was not done, as in "Cannot add: CAT is already on the board". */
void session_refuse(Session *session, const char *action, const Error *error);

/* Draws the board, of which there must be one. Letters that `before` lacks stand out; it may be
 * NULL. */
void session_show(Session *session, const Grid *before);

/* As prompt_ask, but it also ends the session when the input ends. */
char *session_ask(Session *session, const char *prompt);

/* The argument unless it is NULL or empty, or else the answer to the prompt, which is valid until
 * the next one. NULL when that is empty too, which cancels the command. */
char *session_argument(Session *session, char *argument, const char *prompt);

/* Asks a question that has a yes or a no for its answer. The end of the input is a no. */
bool session_confirm(Session *session, const char *question);

/* The board being edited. With none, it says how to get one and returns NULL. */
const WordBoard *session_board(Session *session);

#endif
