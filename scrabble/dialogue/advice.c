#include "dialogue/advice.h"

#include <string.h>

#include "board/text.h"

void advice_add_sentence(Buffer *out, const Error *error)
{
    buffer_printf(out, "%c%s.", text_upper(error->message[0]), error->message + 1);
}

static void add_next_step(Buffer *out, const Position *position)
{
    const Action duty = position_duty(position);
    if (duty == ACTION_COVER) {
        buffer_add(out, " Type the row and column of a letter to cover, or hint.\n");
    } else if (duty == ACTION_EXCHANGE) {
        buffer_printf(out, " No tile fits, so give one up, as in: exchange %c\n",
                      hand_tile(position_hand(position), 0));
    } else {
        buffer_add(out, " No tile fits, so type pass.\n");
    }
}

/* Would the move be a good one with its row and column the other way round? */
static bool find_mirror(const Position *position, Move move, Move *mirror)
{
    const int spot = layout_spot_at(position->layout, (Cell){move.cell.column, move.cell.row});
    if (move.action != ACTION_COVER || spot == NO_SPOT) {
        return false;
    }
    Error ignored;
    *mirror = move_cover(position->layout, spot);
    return (move.tile == '\0' || move.tile == mirror->tile) &&
           move_check(position, *mirror, &ignored);
}

void advice_on_refusal(Buffer *out, const Position *position, Move move, const Error *error)
{
    advice_add_sentence(out, error);
    Move mirror;
    if (find_mirror(position, move, &mirror)) {
        buffer_printf(out, " The row comes first: did you mean %s?\n",
                      word_cell_name(mirror.cell).text);
    } else if (move.action == ACTION_COVER && position_duty(position) == ACTION_COVER) {
        buffer_end_line(out);
    } else {
        add_next_step(out, position);
    }
}

static bool add_word_advice(Buffer *out, const Position *position, const char *text)
{
    const Layout *layout = position->layout;
    for (int word = 0; word < layout->board.word_count; word++) {
        if (position->words[word].left > 0 && text_same(text, layout->board.words[word].text)) {
            const Spot *next = &layout->spots[layout->word_spots[word][position->words[word].next]];
            buffer_printf(out, "Words are covered a letter at a time. %s goes on with %s %c.\n",
                          text, word_cell_name(next->cell).text, next->letter);
            return true;
        }
    }
    return false;
}

void advice_on_confusion(Buffer *out, const Position *position, const Command *command)
{
    if (add_word_advice(out, position, command->word)) {
        return;
    }
    const char *suggestion = command_suggest(command->word);
    if (suggestion != NULL) {
        buffer_printf(out, "That is not a command. Did you mean %s?\n", suggestion);
        return;
    }
    if (command->kind == COMMAND_TWO_CELLS) {
        buffer_add(out, "One cell at a time, please.");
    } else if (command->kind == COMMAND_MOVE) {
        buffer_add(out, "Say which tile to exchange.");
    } else if (strlen(command->word) == 1) {
        buffer_add(out, "A cell's name is two letters, such as Ab.");
    } else {
        buffer_add(out, "That is not a command; help lists them.");
    }
    add_next_step(out, position);
}
