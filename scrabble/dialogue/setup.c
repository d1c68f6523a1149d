#include "dialogue/setup.h"

#include "board/color.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "board/text.h"
#include "board/wordboard_built_in.h"
#include "board_intro.h"
#include "dialogue/advice.h"
#include "files/store.h"
#include "view/picture.h"

static void explain_refusal(Program *program, const Error *error)
{
    Buffer text = {0};
    if (error->file[0] == '\0') {
        advice_add_sentence(&text, error);
    } else {
        error_describe(&text, error);
    }
    buffer_end_line(&text);
    program_print_and_free(program, &text);
}

static bool has_unfinished_game(void)
{
    Buffer path = {0};
    Error ignored;
    const bool is_found = store_find_autosave(&path, &ignored);
    buffer_free(&path);
    return is_found;
}

static bool welcome(Program *program)
{
    WordBoard board;
    Error error;
    if (!wordboard_read_text(board_intro, &board, &error)) {
        program_report(program, &error);
        return false;
    }
    Buffer text = {0};
    picture_showpiece(&text, &board, program->color);
    buffer_add(&text, "\nWelcome to Scrabble Junior!\n");
    /* Piped output must not depend on what was played before. */
    if (terminal_is_attached(stdin) && terminal_is_attached(stdout) && has_unfinished_game()) {
        buffer_add(&text, "An unfinished game is waiting. To carry on, run: scrabble --continue\n");
    }
    buffer_end_line(&text);
    return program_print_and_free(program, &text);
}

static bool list_boards(Program *program, WordBoard *board)
{
    Buffer text = {0};
    for (int i = 0; i < BUILT_IN_BOARD_COUNT; i++) {
        Error error;
        if (!wordboard_read_text(BUILT_IN_BOARDS[i].text, board, &error)) {
            program_report(program, &error);
            buffer_free(&text);
            return false;
        }
        buffer_printf(&text, "  %-8s  %2d x %-2d  %2d words  %s\n", BUILT_IN_BOARDS[i].name,
                      board->letters.rows, board->letters.columns, board->word_count,
                      BUILT_IN_BOARDS[i].about);
    }
    buffer_end_line(&text);
    return program_print_and_free(program, &text);
}

static bool ask_board(Program *program, WordBoard *board)
{
    if (!list_boards(program, board)) {
        return false;
    }
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Board name or file [%s]: ", BUILT_IN_BOARD_DEFAULT)) !=
           NULL) {
        Buffer path = {0};
        file_typed_path(&path, *answer != '\0' ? answer : BUILT_IN_BOARD_DEFAULT);
        Error error;
        const bool is_loaded = wordboard_load_named(buffer_text(&path), board, &error);
        buffer_free(&path);
        if (is_loaded) {
            return true;
        }
        if (text_is_one_of(answer, "quit|exit")) {
            return false;
        }
        explain_refusal(program, &error);
    }
    return false;
}

static bool ask_count(Program *program, uint64_t *count)
{
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Number of players, 2 to 4 [2]: ")) != NULL) {
        if (text_to_number(*answer != '\0' ? answer : "2", MIN_PLAYERS, MAX_PLAYERS, count)) {
            return true;
        }
        puts("Please type 2, 3 or 4.");
    }
    return false;
}

static bool ask_name(Program *program, Roster *roster)
{
    const int number = roster->count + 1;
    char usual[32];
    snprintf(usual, sizeof usual, "Player %d", number);
    char *answer = NULL;
    while ((answer = prompt_ask(program, "Name of player %d [%s]: ", number, usual)) != NULL) {
        Error error;
        if (roster_add_named(roster, *answer != '\0' ? answer : usual, &error)) {
            return true;
        }
        explain_refusal(program, &error);
    }
    return false;
}

static bool is_free_for_newest(const Roster *roster, Paint paint)
{
    const int holder = roster_find_paint(roster, paint);
    return holder == NOBODY || holder == roster->count - 1;
}

static void list_paints(Buffer *out, const Roster *roster, bool color)
{
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        if (is_free_for_newest(roster, paint)) {
            buffer_add(out, out->length > 0 ? ", " : "");
            color_add(out, color, look_style(paint), player_paint_name(paint));
        }
    }
}

/* Asks the newest player, who has been seated in the first free colour. */
static bool ask_paint(Program *program, Roster *roster)
{
    Player *player = &roster->players[roster->count - 1];
    Buffer choices = {0};
    list_paints(&choices, roster, program->color);
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Colour for %s (%s) [%s]: ", player->name,
                                buffer_text(&choices), player_paint_name(player->paint))) != NULL) {
        Paint paint = player->paint;
        if (*answer != '\0' && !player_parse_paint(answer, &paint)) {
            puts("Please type one of the colours in the list.");
        } else if (!is_free_for_newest(roster, paint)) {
            puts("That colour is taken.");
        } else {
            player->paint = paint;
            break;
        }
    }
    buffer_free(&choices);
    return answer != NULL;
}

static bool ask_players(Program *program, Roster *roster)
{
    *roster = (Roster){0};
    uint64_t count = 0;
    if (!ask_count(program, &count)) {
        return false;
    }
    puts("For a computer player, type Bot, Bot:easy or Bot:expert as the name.");
    while (roster->count < (int)count) {
        if (!ask_name(program, roster) || !ask_paint(program, roster)) {
            return false;
        }
    }
    return true;
}

static bool ask_first(Program *program, Roster *roster)
{
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Who starts? A name, or random [%s]: ",
                                roster->players[0].name)) != NULL) {
        Error error;
        if (*answer == '\0' || roster_choose_first(roster, answer, program->seed, &error)) {
            return true;
        }
        explain_refusal(program, &error);
    }
    return false;
}

bool setup_ask_all(Program *program, const Settings *settings, WordBoard *board, Roster *roster)
{
    if (!welcome(program) || (settings->board == NULL && !ask_board(program, board)) ||
        !ask_players(program, roster)) {
        return false;
    }
    settings_apply_first(settings, program, roster);
    return settings->first != NULL || ask_first(program, roster);
}

bool setup_warn_of_small_hands(Program *program, const WordBoard *board, const Roster *roster)
{
    const int tile_count = grid_count_filled(&board->letters);
    const int share = position_deal_size(tile_count, roster->count);
    if (share < HAND_SIZE) {
        Error warning;
        error_set(&warning, "the board has only %d tiles, so a hand starts with %d and not %d",
                  tile_count, share, HAND_SIZE);
        program_warn(program, &warning);
    }
    return share < HAND_SIZE;
}
