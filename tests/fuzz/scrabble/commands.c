/* Any bytes as what a person types during a game. */

#include "board/wordboard_built_in.h"
#include "dialogue/command.h"
#include "dialogue/table.h"
#include "support.h"

/* Parses every line. An input that would write a file gets no further, nor does an unreadable one,
 * which would only fill stderr. */
static bool is_fit_to_play(const uint8_t *data, size_t size, const Grid *letters)
{
    LineReader *reader = fuzz_reader(data, size);
    bool saves = false;
    char *line = NULL;
    Error error;
    ReadStatus status = READ_OK;
    while ((status = reader_next(reader, &line, &error)) == READ_OK) {
        saves |= command_parse(line, letters).kind == COMMAND_SAVE;
    }
    reader_close(reader);
    return status == READ_END && !saves;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static WordBoard board;
    Roster roster;
    Error error;
    REQUIRE(wordboard_read_text(BUILT_IN_BOARDS[0].text, &board, &error));
    REQUIRE(roster_parse(&roster, "Ana,Bot", &error));
    if (!is_fit_to_play(data, size, &board.letters)) {
        return 0;
    }
    Program program = {.name = "scrabble", .echo = true, .answers = fuzz_reader(data, size)};
    Buffer file = {0};
    Table table = {.program = &program, .file = &file, .assist = true};
    table.game = game_create(&board, &roster, 1, &error);
    REQUIRE(table.game != NULL);
    table_play(&table, "");
    REQUIRE(program_finish(&program) == STATUS_SUCCESS);
    game_destroy(table.game);
    return 0;
}
