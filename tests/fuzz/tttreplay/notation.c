/* TTTNotation, through to the analysis of each move. */

#include "analysis.h"
#include "replay.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    LineReader *reader = fuzz_reader(data, size);
    TttLayout layout = {0};
    TttMove move;
    Error error;
    Replay replay;
    replay_start(&replay);
    while (ttt_notation_read(reader, &layout, &move, &error) == READ_OK) {
        REQUIRE(grid_contains(&replay.board, move.cell));
        if (replay_judge(&replay, move, &error) == MOVE_IMPOSSIBLE) {
            break;
        }
        replay_play(&replay, move);
        /* Solving the first moves would take nearly all of the fuzzer's time. */
        if (replay.move_count > 4) {
            const Analysis analysis = analysis_of_move(&replay.board, move);
            REQUIRE(analysis.after <= analysis.before);
        }
    }
    REQUIRE(grid_count_filled(&replay.board) == replay.move_count);
    reader_close(reader);
    return 0;
}
