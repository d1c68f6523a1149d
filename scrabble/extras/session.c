#include "session.h"

#include <string.h>

#include "board/escape.h"
#include "board/file.h"
#include "board/prompt.h"
#include "display.h"
#include "store.h"
#include "typed.h"

typedef struct {
    Program *program;
    History *history;
    Buffer *file;
    Display display;
    bool has_quit;
} Session;

static void undo(Session *session)
{
    if (history_undo(session->history)) {
        buffer_printf(&session->display.reply, "Taken back. It is %s's move again.\n",
                      game_mover(&session->history->game)->name);
    } else {
        buffer_add(&session->display.reply, "There is no move to take back.\n");
    }
}

/* A script is not asked, because the question would swallow its next command. */
static bool may_replace(Session *session, const char *path)
{
    return !terminal_is_attached(stdin) || !store_is_save(path) ||
           file_is_same(path, buffer_text(session->file)) ||
           prompt_confirm(session->program, "That file holds a saved game. Replace it?") ==
               ANSWER_YES;
}

static void save(Session *session, const char *typed)
{
    Buffer meant = {0};
    file_typed_path(&meant, typed);
    const char *path = buffer_text(&meant);
    Buffer *reply = &session->display.reply;
    Error error;
    if (*path == '\0') {
        buffer_add(reply, "Say which file to save in, as in: save game.txt\n");
    } else if (!may_replace(session, path)) {
        buffer_add(reply, "Not saved.\n");
    } else if (store_save(path, session->history, &error)) {
        buffer_truncate(session->file, 0);
        buffer_add(session->file, path);
        buffer_add(reply, "Saved in ");
        escape_terminal(reply, path);
        buffer_end_line(reply);
    } else {
        buffer_printf(reply, "Not saved: %s: %s.\n", escape_excerpt(path).text, error.message);
        /* A person can try again. A script has to learn of it from the exit status. */
        if (!terminal_is_attached(stdin)) {
            program_report(session->program, &error);
        }
    }
    buffer_free(&meant);
}

/* Asks for one command and carries it out. False when play has to stop. */
static bool ask_person(Session *session)
{
    const Game *game = &session->history->game;
    char *line = prompt_ask(session->program, "%s> ", game_mover(game)->name);
    if (line == NULL) {
        return false;
    }
    const Typed typed = typed_parse(line, game);
    buffer_truncate(&session->display.reply, 0);
    Move move;
    Error error;
    if (typed.kind == TYPED_UNDO) {
        undo(session);
    } else if (typed.kind == TYPED_SAVE) {
        save(session, typed.path);
    } else if (typed.command.kind == COMMAND_CLEAR) {
        session->display.needs_board = true;
    } else if (typed.command.kind == COMMAND_QUIT) {
        session->has_quit = true;
    } else if (typed_reply(&session->display.reply, game, &typed.command, &move) &&
               !history_play(session->history, move, &error)) {
        program_report(session->program, &error);
        return false;
    }
    return !session->has_quit;
}

/* On a terminal it leaves time to see the move before. */
static bool move_unasked(Session *session, int delay)
{
    if (terminal_is_attached(stdout)) {
        terminal_pause(delay);
    }
    Error error;
    if (!history_play_unasked(session->history, &error)) {
        program_report(session->program, &error);
        return false;
    }
    return true;
}

static void print_with_path(Program *program, FILE *stream, const char *text, const Buffer *path)
{
    Buffer safe = {0};
    escape_terminal(&safe, buffer_text(path));
    program_flush(program);
    const char *quote = strchr(buffer_text(&safe), ' ') != NULL ? "\"" : "";
    fprintf(stream, "%s%s%s%s\n", text, quote, buffer_text(&safe), quote);
    buffer_free(&safe);
}

/* Makes sure that the game is in a file, which `file` then names, and says how to carry on. */
static bool put_away(Program *program, const History *history, Buffer *file)
{
    Error error;
    if (!store_holds(buffer_text(file), history)) {
        const Autosave place = store_autosave(history, file, &error);
        if (place == AUTOSAVE_FAILED) {
            program_report(program, &error);
            return false;
        }
        if (place == AUTOSAVE_IN_DATA_FOLDER) {
            puts("The game is saved. To carry on: scrabble --continue");
            /* This path differs from one machine to the next, and stdout must not. */
            print_with_path(program, stderr, "scrabble: saved in ", file);
            return true;
        }
    }
    print_with_path(program, stdout, "The game is saved. To carry on: scrabble --resume ", file);
    return true;
}

bool session_play(Program *program, const Settings *settings, History *history, Buffer *file,
                  const char *greeting)
{
    terminal_catch_interrupts();
    Session session = {program, history, file,
                       .display = display_open(program, history, settings->assist)};
    buffer_add(&session.display.reply, greeting);
    const Game *game = &history->game;
    bool goes_on = true;
    while (goes_on && !game_is_over(game) && !terminal_was_interrupted()) {
        goes_on = display_show(&session.display) &&
                  (game_needs_person(game) ? ask_person(&session)
                                           : move_unasked(&session, settings->delay));
    }
    display_close(&session.display);
    if (game_is_over(game)) {
        buffer_truncate(file, 0);
        return true;
    }
    if (!session.has_quit) {
        prompt_report_end(program, "in the middle of the game");
    }
    return put_away(program, history, file);
}
