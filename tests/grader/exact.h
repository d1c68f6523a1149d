/* `grade ASSIGNMENT PROGRAM...`: the exact diff of every program on every case. */
#ifndef GRADER_EXACT_H
#define GRADER_EXACT_H

#include "board/program.h"

/* `golden` is the checkout's folder of cases. Where there is none, our own copy of it serves. */
void exact_command(Program *program, const char *golden);

#endif
