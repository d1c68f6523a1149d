#include "assignment/menu.h"

#include <stdio.h>

#include "assignment/game_file.h"
#include "assignment/print.h"
#include "board/file.h"
#include "board/prompt.h"
#include "board/text.h"
#include "book/naming.h"

typedef enum { ACTION_EXIT, ACTION_PRINT, ACTION_LOAD } Action;

const char *GetString(Program *program, const char *prompt)
{
    return prompt_ask(program, "%s", prompt);
}

static bool detect_in_game_file(Program *program, const Book *book, Input *input, Error *error)
{
    Game *game = game_file_read(input, error);
    if (game == NULL) {
        return false;
    }
    Buffer line = {0};
    print_detection(&line, naming_of_game(book, game));
    program_print_and_free(program, &line);
    game_destroy(game);
    return true;
}

static bool detect_in_file(Program *program, const Book *book, const MenuExtras *extras,
                           const char *path, Error *error)
{
    if (*path == '\0') {
        return error_set(error, "No filename given");
    }
    Input *input = input_open(path, error);
    bool is_game_file = false;
    if (input == NULL || !game_file_is_next(input, &is_game_file, error)) {
        input_close(input);
        return false;
    }
    if (is_game_file) {
        return detect_in_game_file(program, book, input, error);
    }
    extras->detect_in_pgn(program, book, input);
    return true;
}

bool DetectOpening(Program *program, const Book *book, const MenuExtras *extras)
{
    const char *typed = GetString(program, "Please enter game filename:");
    if (typed == NULL) {
        return false;
    }
    Buffer path = {0};
    file_typed_path(&path, typed);
    Error error;
    const bool is_read = path.failed
                             ? error_no_memory(&error)
                             : detect_in_file(program, book, extras, buffer_text(&path), &error);
    if (!is_read) {
        print_problem(program, &error);
    }
    buffer_free(&path);
    return true;
}

/* Returns whether the menu goes on. */
static bool act(Program *program, const Book *book, const MenuExtras *extras, const char *answer)
{
    uint64_t action = 0;
    if (!text_to_number(answer, ACTION_EXIT, ACTION_LOAD, &action)) {
        puts("Invalid Action");
        return true;
    }
    if (action == ACTION_PRINT) {
        if (extras->print_openings != NULL) {
            extras->print_openings(program, book_openings(book));
        } else {
            PrintOpenings(program, book_openings(book));
        }
        return true;
    }
    if (action == ACTION_LOAD) {
        return DetectOpening(program, book, extras);
    }
    puts("Exit Selected");
    return false;
}

void Menu(Program *program, const Book *book, const MenuExtras *extras)
{
    const char *answer = NULL;
    do {
        puts("Print Stored Openings (1)");
        puts("Load Game File (2)");
        puts("Exit (0)");
        answer = GetString(program, "Enter action:");
    } while (answer != NULL && act(program, book, extras, answer));
}
