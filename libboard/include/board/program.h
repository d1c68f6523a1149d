/* What every program does alike: the common options, diagnostics and the exit status.
 *
 *     Program program;
 *     program_start(&program, "name", help_text, argc, argv);
 *     const bool loud = options_flag(&program.options, "--loud");
 *     program_expect_operands(&program, 1, 1, "FILE");
 *     ...
 *     return program_finish(&program);
 *
 * This is for main and the dialogue: it prints, and on wrong usage it exits. */
#ifndef BOARD_PROGRAM_H
#define BOARD_PROGRAM_H

#include <stdint.h>

#include "board/buffer.h"
#include "board/options.h"
#include "board/reader.h"

BOARD_BEGIN_DECLS

typedef enum { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } ExitStatus;

typedef struct {
    const char *name;
    Options options;
    uint64_t seed;       /* --seed; otherwise fresh when stdin is a terminal, and 1 when not */
    bool color;          /* may stdout be coloured? */
    bool echo;           /* --echo */
    bool failed;         /* has an error been reported? */
    int output_errno;    /* why stdout failed, once it has */
    LineReader *answers; /* standard input, opened by the first prompt */
    bool answers_failed; /* could it not be read? */
} Program;

/* Reads --seed, --color and --echo. For --help and --version it prints the answer and exits. */
void program_start(Program *program, const char *name, const char *help, int argc, char **argv);

/* Ends the reading of options, and exits on wrong usage. `what` names a missing operand. The
 * options have now been taken out of argv, so the first operand is argv[1]. */
void program_expect_operands(Program *program, size_t min, size_t max, const char *what);

/* Explains wrong usage and exits with STATUS_USAGE. */
BOARD_NORETURN void program_misused(Program *program, const char *format, ...) BOARD_PRINTF(2);

/* Each prints `program: file:line: message` on stderr. All but a warning make the run a failure. */
void program_report(Program *program, const Error *error);
void program_fail(Program *program, const char *format, ...) BOARD_PRINTF(2);
void program_warn(Program *program, const Error *error);
void program_warn_that(Program *program, const char *format, ...) BOARD_PRINTF(2);

/* Writes the text to stdout and empties the buffer. False when printing more would be no use. */
bool program_print(Program *program, Buffer *text);
bool program_print_and_free(Program *program, Buffer *text);

/* Sends on all that was printed. False when stdout has failed, which program_finish reports. */
bool program_flush(Program *program);

/* As file_save, for a path that the user chose and may have mistyped. A file that is there already,
 * and is not of the kind being written, is first kept under a backup name, and stderr says where.
 */
bool program_save(Program *program, const char *path, const Buffer *contents,
                  bool (*is_same_kind)(const char *path), Error *error);

/* Frees what the program holds, checks stdout, and returns the status for main to return. */
int program_finish(Program *program);

BOARD_END_DECLS

#endif
