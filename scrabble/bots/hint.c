#include "bots/hint.h"

#include "bots/tactics.h"

/* A sentence with a gap for the word. */
typedef struct {
    const char *before;
    const char *after;
} Reason;

static const Reason REASONS[OUTLOOK_COUNT] = {
    [OUTLOOK_FINISHED] = {"It finishes ", ", for a point."},
    [OUTLOOK_SET_UP] = {"Your second move can then finish ", "."},
    [OUTLOOK_GIFT] = {"It lets a rival finish ", ", but you must move, and nothing is better."},
    [OUTLOOK_RESERVED] = {"You hold the rest of ", ", and nobody else does."},
    [OUTLOOK_PROMISING] = {"It brings ", " nearer its last letter, which only you hold."},
    [OUTLOOK_RISKY] = {"It is safe for now: no rival's hand can finish ", " in one turn."},
    [OUTLOOK_NEUTRAL] = {"It is safe: no rival's hand can finish ", " in one turn."},
};

static void explain_cover(Buffer *out, const Position *position, int spot)
{
    const Spot *target = &position->layout->spots[spot];
    const Word *words = position->layout->board.words;
    const int one = target->words[0];
    const int other = target->words[target->word_count - 1];
    const Outlook of_one = tactics_outlook(position, spot, one);
    const Outlook of_other = tactics_outlook(position, spot, other);
    if (one != other && of_one == OUTLOOK_FINISHED && of_other == OUTLOOK_FINISHED) {
        buffer_printf(out, "It finishes %s and %s, for two points.", words[one].text,
                      words[other].text);
        return;
    }
    const Reason reason = REASONS[of_one <= of_other ? of_one : of_other];
    buffer_printf(out, "%s%s%s", reason.before, words[of_one <= of_other ? one : other].text,
                  reason.after);
}

void hint_write(Buffer *out, const Position *position)
{
    const Move move = tactics_choose(position);
    if (move.action == ACTION_COVER) {
        buffer_printf(out, "Hint: %s %c. ", word_cell_name(move.cell).text, move.tile);
        explain_cover(out, position, layout_spot_at(position->layout, move.cell));
    } else if (move.action == ACTION_EXCHANGE) {
        buffer_printf(out, "Hint: exchange %c. No tile fits, and this one is the easiest to spare.",
                      move.tile);
    } else {
        buffer_printf(out, "Hint: pass. No tile fits, and %s.",
                      position->has_exchanged ? "you have had your exchange" : "the pool is empty");
    }
}
