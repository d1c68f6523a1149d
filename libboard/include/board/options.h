/* The command line.
 *
 * Ask for each option by its name, which takes it off the line; what is left are the operands.
 * Options may stand anywhere before a `--`, as `--name value` or `--name=value`, and the last of a
 * name counts, with a warning from program_expect_operands. The first mistake is kept for
 * options_finish, so the questions need no checking. */
#ifndef BOARD_OPTIONS_H
#define BOARD_OPTIONS_H

#include <stdint.h>

#include "board/error.h"

BOARD_BEGIN_DECLS

enum { OPTIONS_MAX_REPEATED = 16 };

typedef struct {
    char **words; /* the words not yet taken: part of argv, which is rearranged */
    size_t count;
    bool failed;
    Error error;
    const char *repeated[OPTIONS_MAX_REPEATED]; /* the options that lost an earlier value */
    size_t repeated_count;
} Options;

void options_init(Options *options, int argc, char **argv);

/* Takes the first operand, if it is this word: the `check` of `boardbuilder check FILE`. Each
 * option before it is taken to have a value. */
bool options_command(Options *options, const char *command);

bool options_flag(Options *options, const char *name);

/* Each returns the option's value, or `fallback` when it is absent or wrong. */
const char *options_text(Options *options, const char *name, const char *fallback);
uint64_t options_number(Options *options, const char *name, uint64_t min, uint64_t max,
                        uint64_t fallback);

/* For an option that may be repeated: its next value, or NULL when there are no more. */
const char *options_next_text(Options *options, const char *name);

/* The position of the value among choices written as "auto|always|never". */
int options_choice(Options *options, const char *name, const char *choices, int fallback);

/* Fails on any mistake so far, and on an option that nobody asked for. Afterwards `words` and
 * `count` are the operands. */
bool options_finish(Options *options, Error *error);

BOARD_END_DECLS

#endif
