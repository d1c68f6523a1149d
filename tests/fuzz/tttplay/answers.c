/* The line game, whatever is typed: its record is a legal game, in which the user's moves are
 * exactly the answers that name a free slot, and the computer plays as well as its level promises.
 */

#include "support.h"

#include "board/text.h"
#include "board/ttt_notation.h"
#include "board/ttt_solver.h"
#include "line_game.h"

/* The next answer that is one of the choices, or NULL. */
static const char *next_choice(LineReader *answers, const char *choices)
{
    Error error;
    char *line = NULL;
    while (reader_next_filled(answers, &line, &error) == READ_OK) {
        if (text_is_one_of(line, choices)) {
            return line;
        }
    }
    return NULL;
}

/* The next answer that names a free slot, or 0. */
static int next_slot(LineReader *answers, TttBoard board)
{
    Error error;
    char *line = NULL;
    uint64_t slot = 0;
    while (reader_next_filled(answers, &line, &error) == READ_OK) {
        if (text_to_number(line, 1, 9, &slot) && ttt_includes(ttt_free_slots(board), (int)slot)) {
            return (int)slot;
        }
    }
    return 0;
}

static TttBoard follow(LineReader *record, LineReader *answers, TttMark user, Level level)
{
    TttBoard board = {0};
    TttLayout layout = {0};
    TttMove move;
    TttMark last_mover = user;
    Error error;
    for (int i = 0; ttt_notation_read(record, &layout, &move, &error) == READ_OK; i++) {
        const int slot = ttt_slot_at(move.cell);
        REQUIRE(!ttt_is_over(board) && ttt_includes(ttt_free_slots(board), slot));
        REQUIRE(i == 0 || move.mark != last_mover);
        if (move.mark == user) {
            REQUIRE(slot == next_slot(answers, board));
        } else if (level == LEVEL_PERFECT) {
            REQUIRE(ttt_score_move(board, move.mark, slot) >= 0);
        }
        board = ttt_play(board, move.mark, slot);
        last_mover = move.mark;
    }
    return board;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Program program = {.name = "tttplay", .seed = size, .answers = fuzz_reader(data, size)};
    const LineSettings settings = {true, MARKER_ASK, (Level)(size % LEVEL_COUNT)};
    Buffer text = {0};
    const bool is_finished = line_game_play(&program, settings, &text);
    program_finish(&program);

    LineReader *answers = fuzz_reader(data, size);
    LineReader *record = fuzz_reader((const uint8_t *)buffer_text(&text), text.length);
    const char *marker =
        next_choice(answers, "h|t|heads|tails") != NULL ? next_choice(answers, "x|o") : NULL;
    if (marker == NULL) {
        REQUIRE(!is_finished && text.length == 0);
    } else {
        const TttMark user = text_same(marker, "x") ? TTT_X : TTT_O;
        const TttBoard board = follow(record, answers, user, settings.level);
        REQUIRE(is_finished == ttt_is_over(board));
        REQUIRE(is_finished || next_slot(answers, board) == 0);
    }
    reader_close(record);
    reader_close(answers);
    buffer_free(&text);
    return 0;
}
