/* Asking the person at the keyboard, or the file that stands in for them. */
#ifndef BOARD_PROMPT_H
#define BOARD_PROMPT_H

#include "board/program.h"

BOARD_BEGIN_DECLS

/* Prints the prompt and reads a line, trimmed of spaces. The caller may change it, and it is valid
 * until the next prompt. What is printed next starts on a new line, whether or not the answer was
 * typed. NULL means that the dialogue is over: the input ended, or reading or printing failed,
 * which then makes the run a failure. */
char *prompt_ask(Program *program, const char *format, ...) BOARD_PRINTF(2);

/* For a dialogue that was over too soon. If the input ended, and not some failure or Ctrl-C that
 * speaks for itself, this fails the run with "the input ended " and `when`. */
void prompt_report_end(Program *program, const char *when);

typedef enum { ANSWER_YES, ANSWER_NO, ANSWER_NONE } Answer;

/* Asks until the answer is yes or no. ANSWER_NONE when the dialogue is over. */
Answer prompt_confirm(Program *program, const char *question);

BOARD_END_DECLS

#endif
