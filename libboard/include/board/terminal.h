/* The terminal and its signals. */
#ifndef BOARD_TERMINAL_H
#define BOARD_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "board/compiler.h"

BOARD_BEGIN_DECLS

typedef struct {
    int rows;
    int columns;
} TerminalSize;

/* Makes Windows print as other systems do: UTF-8, a bare newline, and escape codes on a console.
 * program_start calls it. Elsewhere it does nothing. */
void terminal_prepare(void);

/* Is this stream a terminal, and not a file or a pipe? */
bool terminal_is_attached(FILE *stream);

/* Is it a terminal that understands escape codes? TERM=dumb says that it does not. */
bool terminal_is_capable(FILE *stream);

/* The size of the window on stdout, or 24 x 80 when there is none. */
TerminalSize terminal_size(void);

/* Switches to a blank page, and back to the one before with all that was on it. Ctrl-Z goes back
 * too, until the program carries on. */
void terminal_open_page(void);
void terminal_close_page(void);

/* Waits. A signal that is caught meanwhile may end the wait. */
void terminal_pause(int milliseconds);

/* The time since some moment, for showing progress. No result may depend on it. */
uint64_t terminal_milliseconds(void);

/* A seed that differs from run to run. */
uint64_t terminal_fresh_seed(void);

/* As signal(), which differs between systems, but the handler always stays and ends any wait. */
void terminal_handle_signal(int number, void (*handler)(int));

/* Turns a closed pipe and a file-size limit from silent deaths into failed writes. */
void terminal_survive_failed_writes(void);

/* From now on Ctrl-C, a closed terminal and `kill` end the input instead of the program, which then
 * has time to save its work. A signal that is being ignored, as under nohup, stays ignored. */
void terminal_catch_interrupts(void);
bool terminal_was_interrupted(void);

/* Dies of the caught signal, if there was one, so that a calling script learns of it. */
void terminal_pass_on_interrupt(void);

BOARD_END_DECLS

#endif
