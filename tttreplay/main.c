/* tttreplay: prints the board after each move of a TTTNotation file. */

#include <stdio.h>

#include "board/program.h"
#include "commentary.h"
#include "help_text.h"
#include "print.h"
#include "replay.h"

typedef struct {
    bool strict;
    bool analyze;
} Settings;

/* Plays a move if the rules and --strict allow it. A refusal is left in `error`. */
static bool play(Program *program, Replay *replay, TttMove move, bool strict,
                 const LineReader *file, Error *error)
{
    const Verdict verdict = replay_judge(replay, move, error);
    if (verdict == MOVE_IMPOSSIBLE || (verdict == MOVE_IRREGULAR && strict)) {
        return reader_blame(file, error);
    }
    if (verdict == MOVE_IRREGULAR) {
        reader_blame(file, error);
        program_warn(program, error);
    }
    replay_play(replay, move);
    return true;
}

static bool replay_file(Program *program, LineReader *file, Settings settings, Replay *replay,
                        Error *error)
{
    TttLayout layout = {0};
    TttMove move;
    ReadStatus status = READ_OK;
    while ((status = ttt_notation_read(file, &layout, &move, error)) == READ_OK) {
        if (!play(program, replay, move, settings.strict, file, error)) {
            return false;
        }
        if (replay->move_count > 1) {
            printDivider();
        }
        printBoard(&replay->board);
        if (settings.analyze) {
            commentary_print_move(&replay->board, move);
        }
    }
    return status == READ_END;
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttreplay", help_text, argc, argv);
    const Settings settings = {
        .strict = options_flag(&program.options, "--strict"),
        .analyze = options_flag(&program.options, "--analyze"),
    };
    program_expect_operands(&program, 1, 1, "the FILE to replay");

    Replay replay;
    replay_start(&replay);
    Error error;
    LineReader *file = reader_open(program.options.words[0], &error);
    const bool replayed = file != NULL && replay_file(&program, file, settings, &replay, &error);
    reader_close(file);

    if (!replayed) {
        program_report(&program, &error);
        return program_finish(&program);
    }
    printf("Total moves: %d\n", replay.move_count);
    if (settings.analyze) {
        commentary_print_result(&replay);
    }
    return program_finish(&program);
}
