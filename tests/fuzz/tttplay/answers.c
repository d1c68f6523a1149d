/* The line game's answers: the coin, the marker, positions and hints. */

#include "support.h"

#include "dialogue.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Program program = {.name = "tttplay", .seed = size, .answers = fuzz_reader(data, size)};
    const Settings settings = {
        .coin = true, .marker = MARKER_ASK, .level = (Level)(size % LEVEL_COUNT)};
    dialogue_run(&program, &settings);
    /* The shortest game takes a call, a marker and two moves, each on its own line. */
    REQUIRE(program.failed || size >= 7);
    program_finish(&program);
    return 0;
}
