#include "commands.h"

#include <stdio.h>

#include "board.h"
#include "board/file.h"
#include "board/text.h"
#include "board/wordboard_file.h"

void commands_choose_dictionary(CommandInterpreter *interpreter)
{
    const char *path = NULL;
    while ((path = interpreter_ask(interpreter, DICTIONARY_PROMPT)) != NULL) {
        size_t skipped = 0;
        Error error;
        if (dictionary_load(&interpreter->dictionary, path, &skipped, &error)) {
            interpreter_tell_dictionary(interpreter, path);
            if (skipped > 0) {
                printf("Skipped %zu line%s that cannot be spelled in tiles.\n", skipped,
                       text_plural(skipped));
            }
            puts(HOW_TO_START);
            return;
        }
        interpreter_refuse(interpreter, "load the dictionary", &error);
    }
}

static void show_board(CommandInterpreter *interpreter)
{
    Buffer text = {0};
    board_draw(&text, &interpreter->board);
    board_summarize(&text, &interpreter->board);
    buffer_end_line(&text);
    program_print_and_free(interpreter->program, &text);
}

static void new_board(CommandInterpreter *interpreter, char *size)
{
    WordBoard board;
    Error error;
    if (!wordboard_parse_size(size, &board, &error)) {
        interpreter_refuse(interpreter, "make the board", &error);
    } else if (interpreter_replace_board(interpreter, &board, "")) {
        show_board(interpreter);
    }
}

static void import_board(CommandInterpreter *interpreter, char *typed)
{
    Buffer meant = {0};
    file_typed_path(&meant, typed); /* which may be in quotes, or start with ~/ */
    const char *path = buffer_text(&meant);
    WordBoard board;
    Error error;
    if (!wordboard_load(path, &board, &error)) {
        interpreter_refuse(interpreter, "import", &error);
    } else if (interpreter_replace_board(interpreter, &board, path)) {
        show_board(interpreter);
        interpreter_say(interpreter, "Imported %s.", path);
    }
    buffer_free(&meant);
}

/* The argument is a place and a word, as in `Aa H cat`. */
static void add_word(CommandInterpreter *interpreter, char *argument)
{
    if (!interpreter_require_board(interpreter)) {
        return;
    }
    Word word;
    Error error;
    if (!word_parse(argument, &word, &error) ||
        !dictionary_check(&interpreter->dictionary, word.text, &error) ||
        !board_add_word(&interpreter->board, &word, &error)) {
        interpreter_refuse(interpreter, "add", &error);
        return;
    }
    show_board(interpreter);
    printf("Added %s at %s.\n", word.text, word_place(&word).text);
}

/* Turns a word as it was typed into that word as it lies on the board. */
static bool find_typed_word(const WordBoard *board, const char *typed, Word *word, Error *error)
{
    if (!word_spell(word, typed, error)) {
        return false;
    }
    const Word *found = board_find_word(board, word->text);
    if (found == NULL) {
        return error_set(error, "%s is not on the board", word->text);
    }
    *word = *found;
    return true;
}

static void remove_word(CommandInterpreter *interpreter, char *typed)
{
    if (!interpreter_require_board(interpreter)) {
        return;
    }
    Word word;
    Error error;
    if (!find_typed_word(&interpreter->board, typed, &word, &error) ||
        !board_remove_word(&interpreter->board, &word, &error)) {
        interpreter_refuse(interpreter, "remove", &error);
        return;
    }
    show_board(interpreter);
    printf("Removed %s from %s.\n", word.text, word_place(&word).text);
}

static void save_board(CommandInterpreter *interpreter, const char *path)
{
    Buffer text = {0};
    board_write_file(&text, &interpreter->board);
    Error error;
    if (file_save(path, &text, &error)) {
        interpreter_mark_saved(interpreter, path);
        interpreter_say(interpreter, "Exported %s.", path);
    } else {
        /* Unlike a mistyped command, a failed write must show in the exit status. */
        program_report(interpreter->program, &error);
    }
    buffer_free(&text);
}

static void export_board(CommandInterpreter *interpreter, char *typed)
{
    Buffer path = {0};
    file_typed_path(&path, typed);
    if (interpreter_require_board(interpreter) &&
        interpreter_may_write(interpreter, buffer_text(&path))) {
        save_board(interpreter, buffer_text(&path));
    }
    buffer_free(&path);
}

static void print_help(CommandInterpreter *interpreter);

/* A command takes one argument or none, so it has just one of the two functions. */
typedef struct {
    const char *name;
    const char *usage;
    const char *purpose;
    void (*run_with)(CommandInterpreter *interpreter, char *argument);
    void (*run)(CommandInterpreter *interpreter);
} Command;

static const Command COMMANDS[] = {
    {"new", "new 10x12", "start an empty board: rows x columns", .run_with = new_board},
    {"import", "import FILE", "open a board", .run_with = import_board},
    {"add", "add Aa H WORD", "add a word from the dictionary", .run_with = add_word},
    {"remove", "remove WORD", "take a word off the board", .run_with = remove_word},
    {"export", "export FILE", "save the board, for scrabble to play", .run_with = export_board},
    {"delete", "delete", "drop the board, to work on another", .run = interpreter_delete_board},
    {"help", "help", "show this list", .run = print_help},
    {"exit", "exit", "leave", .run = interpreter_exit},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_help(CommandInterpreter *interpreter)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        interpreter_say(interpreter, "  %-16s%s", COMMANDS[i].usage, COMMANDS[i].purpose);
    }
    puts(HOW_TO_WRITE_A_PLACE);
}

/* The first command whose name is at most this many typing slips from the one given, or NULL. */
static const Command *find_command(const char *name, size_t slips)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (text_distance(name, COMMANDS[i].name) <= slips) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static void advise(CommandInterpreter *interpreter, const char *name)
{
    const Command *similar = find_command(name, 1);
    if (similar != NULL) {
        interpreter_say(interpreter, "Unknown command '%s'. Did you mean '%s'?", name,
                        similar->name);
    } else {
        interpreter_say(interpreter, "Unknown command '%s'. Type 'help' for the commands.", name);
    }
}

void commands_execute(CommandInterpreter *interpreter, char *line)
{
    const char *name = text_next_word(&line);
    if (name == NULL) {
        return;
    }
    char *argument = text_trim(line);
    const bool has_argument = *argument != '\0';
    const Command *command = find_command(name, 0); /* no slips, but in either case */
    if (command == NULL) {
        advise(interpreter, name);
    } else if (has_argument && command->run_with != NULL) {
        command->run_with(interpreter, argument);
    } else if (!has_argument && command->run != NULL) {
        command->run(interpreter);
    } else {
        printf("Type '%s' to %s.\n", command->usage, command->purpose);
    }
}
