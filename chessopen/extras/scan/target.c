#include "scan/target.h"

#include <stdlib.h>

#include "board/text.h"

/* Takes one move of the line that the user gave. */
static bool follow(Target *target, const char *word, Error *error)
{
    MoveSequence *sequence = &target->sequence;
    const Notation notation = notation_parse(span_of(word));
    Move move;
    const SanVerdict verdict = san_read(&sequence->position, &notation, &move);
    if (verdict != SAN_LEGAL) {
        return error_set(error, "%s %s %s", san_number(sequence->plies).text,
                         escape_excerpt(word).text, san_complaint(verdict));
    }
    if (sequence->plies % 2 == 0) {
        buffer_printf(&target->line, " %s", san_number(sequence->plies).text);
    }
    buffer_printf(&target->line, " %s", san_write(&sequence->position, move).text);
    sequence_follow_text(sequence, span_of(word));
    return true;
}

static bool follow_line(Target *target, char *line, Error *error)
{
    const Position initial = position_initial();
    sequence_start(&target->sequence, &initial);
    for (const char *word = NULL; (word = notation_next_listed(&line)) != NULL;) {
        if (!follow(target, word, error)) {
            return false;
        }
    }
    return true;
}

static bool set_up(Target *target, char *fen, Error *error)
{
    enum { FIELDS_BEFORE_CASTLING = 2 };
    /* The address of a position on Lichess has these for spaces. */
    for (char *gap = fen; (gap = strchr(gap, '_')) != NULL;) {
        *gap = ' ';
    }
    size_t fields = 0;
    for (const char *field = NULL; (field = text_next_word(&fen)) != NULL; fields++) {
        buffer_add_char(&target->line, ' ');
        escape_terminal(&target->line, field);
    }
    /* Of these rights, only those with a king and a rook at home count. */
    buffer_add(&target->line, fields == FIELDS_BEFORE_CASTLING ? " KQkq" : "");
    Position position;
    if (!position_from_fen(buffer_text(&target->line), &position)) {
        return error_set(error, "the FEN is not a position that chess can be played from; expected "
                                "eight ranks, then w or b, all in one pair of quotes");
    }
    sequence_start(&target->sequence, &position);
    return true;
}

bool target_read(Target *target, const char *text, Error *error)
{
    char *copy = text_copy(text);
    if (copy == NULL) {
        return error_no_memory(error);
    }
    target->is_fen = strchr(text, '/') != NULL && strchr(text, '.') == NULL;
    const bool is_read =
        target->is_fen ? set_up(target, copy, error) : follow_line(target, copy, error);
    free(copy);
    if (is_read) {
        reachability_add(&target->reachability, &target->sequence.position);
        reachability_close(&target->reachability);
    }
    return is_read;
}
