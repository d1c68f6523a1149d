/* The commands of a term. Each reads its own options, and reports its own errors. */
#ifndef GRADER_COMMANDS_H
#define GRADER_COMMANDS_H

#include "board/program.h"
#include "judge/checks.h"

void mark_command(Program *program);
void handout_command(Program *program);
void gradescope_command(Program *program);

/* The assignment that the first operand names. It exits if there is none. */
const Assignment *command_assignment(Program *program);

#endif
