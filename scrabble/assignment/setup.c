#include "setup.h"

#include <stdio.h>

#include "board/color.h"
#include "board/prompt.h"
#include "board/text.h"
#include "report.h"
#include "view.h"

void setup_welcome(Program *program, const WordBoard *intro)
{
    Buffer text = {0};
    view_draw_intro(&text, intro, program->color);
    buffer_add(&text, "\nWelcome to Scrabble Junior!\n");
    program_print_and_free(program, &text);
}

bool setup_ask_count(Program *program, int *count)
{
    while (true) {
        const char *answer = prompt_ask(program, "Number of players, 2 to 4 [2]: ");
        if (answer == NULL) {
            return false;
        }
        uint64_t number = 2;
        if (*answer == '\0' || text_to_number(answer, MIN_PLAYERS, MAX_PLAYERS, &number)) {
            *count = (int)number;
            return true;
        }
        puts("Please type 2, 3 or 4.");
    }
}

const char *setup_ask_name(Program *program, const Roster *roster)
{
    static const char *const USUAL[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    const char *usual = USUAL[roster->count];
    const char *answer = prompt_ask(program, "Name of player %d [%s]: ", roster->count + 1, usual);
    if (answer != NULL && *answer == '\0') {
        return usual;
    }
    return answer;
}

static bool is_free_for_newest(const Roster *roster, PlayerColor color)
{
    const int holder = roster_find_color(roster, color);
    return holder == NOBODY || holder == roster->count - 1;
}

static void list_free_colors(Buffer *out, const Roster *roster, bool in_color)
{
    const char *separator = "";
    for (PlayerColor color = 0; color < PLAYER_COLOR_COUNT; color++) {
        if (is_free_for_newest(roster, color)) {
            buffer_add(out, separator);
            color_add(out, in_color, PLAYER_COLORS[color].style, PLAYER_COLORS[color].name);
            separator = ", ";
        }
    }
}

bool setup_ask_color(Program *program, Roster *roster)
{
    Player *player = &roster->players[roster->count - 1];
    while (true) {
        Buffer choices = {0};
        list_free_colors(&choices, roster, program->color);
        const char *answer = prompt_ask(program, "Colour for %s (%s) [%s]: ", player->name,
                                        buffer_text(&choices), PLAYER_COLORS[player->color].name);
        buffer_free(&choices);
        if (answer == NULL) {
            return false;
        }
        PlayerColor color = player->color;
        if (*answer != '\0' && !player_parse_color(answer, &color)) {
            puts("Please type one of the colours in the list.");
        } else if (!is_free_for_newest(roster, color)) {
            puts("That colour is taken.");
        } else {
            player->color = color;
            return true;
        }
    }
}

bool setup_ask_first(Program *program, Roster *roster)
{
    while (true) {
        const char *answer =
            prompt_ask(program, "Who starts? A name, or random [%s]: ", roster->players[0].name);
        if (answer == NULL) {
            return false;
        }
        Error error;
        if (*answer == '\0' || roster_choose_first(roster, answer, program->seed, &error)) {
            return true;
        }
        setup_explain(program, &error);
    }
}

void setup_explain(Program *program, const Error *error)
{
    Buffer text = {0};
    if (error->file[0] == '\0') {
        report_sentence(&text, error);
    } else {
        error_describe(&text, error);
    }
    buffer_end_line(&text);
    program_print_and_free(program, &text);
}
