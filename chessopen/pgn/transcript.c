#include "pgn/transcript.h"

#include <stdio.h>

#include "assignment/move_text.h"
#include "chess/san.h"
#include "pgn/words.h"

enum { LINE_WIDTH = 79 };

static void write_wrapped(Buffer *out, size_t *line_start, const char *number, const char *word)
{
    if (out->length - *line_start + strlen(number) + strlen(word) + 2 > LINE_WIDTH) {
        buffer_end_line(out);
        *line_start = out->length;
    }
    buffer_printf(out, "%s%s%s ", number, *number != '\0' ? " " : "", word);
}

/* A word that PGN does not take for a move, such as N, is quoted so that it keeps its place. */
static void write_move(Buffer *out, size_t *line_start, int ply, const char *move)
{
    const Span word = span_between(move, words_end(move));
    Result result;
    const bool would_vanish =
        word.length == 0 || words_is_remark(word) || words_to_result(word, &result);
    char quoted[MOVE_TEXT_SIZE + 2];
    if (would_vanish) {
        snprintf(quoted, sizeof quoted, "'%s'", move);
    }
    const San number = ply % 2 == 0 ? san_number(ply) : (San){""};
    write_wrapped(out, line_start, number.text, would_vanish ? quoted : move);
}

void transcript_write(Buffer *out, const Game *game)
{
    const char outcome = game_outcome(game);
    const char *result = words_result_text(outcome == 'W'   ? RESULT_WHITE
                                           : outcome == 'D' ? RESULT_DRAW
                                                            : RESULT_BLACK);
    buffer_printf(out, "[Result \"%s\"]\n\n", result);
    size_t line_start = out->length;
    for (int ply = 0; ply < game_num_moves(game); ply++) {
        write_move(out, &line_start, ply, game_move(game, ply));
    }
    write_wrapped(out, &line_start, "", result);
    buffer_end_line(out);
    buffer_add_char(out, '\n');
}
