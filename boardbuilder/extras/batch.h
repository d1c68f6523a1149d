/* The three jobs that ask no questions. Each reads its own options, exits on wrong usage, and
 * reports any other failure through the program. */
#ifndef BOARDBUILDER_BATCH_H
#define BOARDBUILDER_BATCH_H

#include "board/program.h"

/* boardbuilder check FILE... */
void batch_check(Program *program);

/* boardbuilder generate [OPTIONS] [-o FILE] */
void batch_generate(Program *program);

/* boardbuilder print BOARD [OPTIONS] [-o FILE] */
void batch_print(Program *program);

#endif
