#include "dialogue/table.h"

#include "board/escape.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/terminal.h"
#include "bots/bot.h"
#include "bots/hint.h"
#include "commands_text.h"
#include "dialogue/advice.h"
#include "files/store.h"
#include "view/display.h"
#include "view/report.h"

static void try_move(Table *table, const Command *command)
{
    const Position *position = &table->game->position;
    Buffer *reply = &table->screen.reply;
    Move move = command->move;
    if (move.action == ACTION_EXCHANGE && position_duty(position) == ACTION_EXCHANGE &&
        move.tile == '\0') {
        advice_on_confusion(reply, position, command);
        return;
    }
    /* The rules refuse this exchange and allow only a pass, which we make for the person. */
    if (move.action == ACTION_EXCHANGE && position_duty(position) == ACTION_PASS &&
        position->pool.count == 0) {
        buffer_add(reply,
                   "The pool is empty, so there is nothing to exchange, and the turn ends.\n");
        move = move_pass();
    }
    Error error;
    if (!game_play(table->game, move, &error)) {
        advice_on_refusal(reply, position, move, &error);
    }
}

static void undo(Table *table)
{
    if (game_undo(table->game)) {
        buffer_printf(&table->screen.reply, "Taken back. It is %s's move again.\n",
                      game_mover(table->game)->name);
    } else {
        buffer_add(&table->screen.reply, "There is no move to take back.\n");
    }
}

/* A script is not asked, because the question would swallow its next command. */
static bool may_replace(Table *table, const char *path)
{
    return !terminal_is_attached(stdin) || !store_is_save(path) ||
           file_is_same(path, buffer_text(table->file)) ||
           prompt_confirm(table->program, "That file holds a saved game. Replace it?") ==
               ANSWER_YES;
}

static void save(Table *table, const char *typed)
{
    Buffer meant = {0};
    file_typed_path(&meant, typed);
    const char *path = buffer_text(&meant);
    Buffer *reply = &table->screen.reply;
    Error error;
    if (*path == '\0') {
        buffer_add(reply, "Say which file to save in, as in: save game.txt\n");
    } else if (!may_replace(table, path)) {
        buffer_add(reply, "Not saved.\n");
    } else if (store_save(path, table->game, &error)) {
        buffer_truncate(table->file, 0);
        buffer_add(table->file, path);
        buffer_add(reply, "Saved in ");
        escape_terminal(reply, path);
        buffer_end_line(reply);
    } else {
        buffer_printf(reply, "Not saved: %s: %s.\n", escape_excerpt(path).text, error.message);
        /* A person can try again. A script has to learn of it from the exit status. */
        if (!terminal_is_attached(stdin)) {
            program_report(table->program, &error);
        }
    }
    buffer_free(&meant);
}

static void obey(Table *table, const Command *command)
{
    const Game *game = table->game;
    Buffer *reply = &table->screen.reply;
    switch (command->kind) {
    case COMMAND_MOVE:
        try_move(table, command);
        break;
    case COMMAND_HELP:
        buffer_add(reply, commands_text);
        break;
    case COMMAND_HANDS:
        report_hands(reply, game);
        break;
    case COMMAND_SCORES:
        report_scores(reply, game);
        break;
    case COMMAND_POOL:
        report_pool(reply, &game->position.pool);
        break;
    case COMMAND_HINT:
        hint_write(reply, &game->position);
        buffer_end_line(reply);
        break;
    case COMMAND_CLEAR:
        screen_clear(&table->screen);
        break;
    case COMMAND_UNDO:
        undo(table);
        break;
    case COMMAND_SAVE:
        save(table, command->path);
        break;
    case COMMAND_TWO_CELLS:
    case COMMAND_UNKNOWN:
        advice_on_confusion(reply, &game->position, command);
        break;
    case COMMAND_NOTHING:
    case COMMAND_QUIT:
        break;
    }
}

/* Asks for one command and carries it out. False when play has to stop, for the reason given. */
static bool ask_person(Table *table, Ending *ending)
{
    char *line = prompt_ask(table->program, "%s> ", game_mover(table->game)->name);
    if (line == NULL) {
        return false;
    }
    const Command command = command_parse(line, &table->game->layout.board.letters);
    if (command.kind == COMMAND_QUIT) {
        *ending = ENDING_QUIT;
        return false;
    }
    buffer_truncate(&table->screen.reply, 0);
    obey(table, &command);
    return true;
}

/* Makes a bot's move, or a pass that a person need not type, after time to see the one before. */
static bool move_unasked(Table *table)
{
    if (terminal_is_attached(stdout)) {
        display_pause(table->delay);
    }
    const bool is_bot = game_mover(table->game)->mind != MIND_PERSON;
    Error error;
    if (!game_play(table->game, is_bot ? bot_move(table->game) : move_pass(), &error)) {
        program_report(table->program, &error);
        return false;
    }
    return true;
}

Ending table_play(Table *table, const char *greeting)
{
    const Position *position = &table->game->position;
    screen_open(&table->screen, table->program, table->game, table->assist);
    buffer_add(&table->screen.reply, greeting);
    Ending ending = ENDING_CUT_OFF;
    bool goes_on = true;
    while (goes_on && !position_is_over(position) && !terminal_was_interrupted()) {
        goes_on =
            screen_show(&table->screen, table->game) &&
            (game_needs_person(table->game) ? ask_person(table, &ending) : move_unasked(table));
    }
    screen_close(&table->screen, table->game);
    return position_is_over(position) ? ENDING_FINISHED : ending;
}
