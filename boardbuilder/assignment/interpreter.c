#include "interpreter.h"

#include <stdio.h>

#include "board.h"
#include "board/file.h"
#include "board/text.h"
#include "board/wordboard_file.h"

typedef enum { NEW, IMPORT, ADD, REMOVE, EXPORT, DELETE, HELP, EXIT } Action;

typedef struct {
    Action action;
    bool takes_argument;
    const char *name;
    const char *usage;
    const char *purpose;
} Command;

enum { COMMAND_COUNT = 8 };

static const Command COMMANDS[COMMAND_COUNT] = {
    {NEW, true, "new", "new 10x12", "start an empty board: rows x columns"},
    {IMPORT, true, "import", "import FILE", "open a board"},
    {ADD, true, "add", "add Aa H WORD", "add a word from the dictionary"},
    {REMOVE, true, "remove", "remove WORD", "take a word off the board"},
    {EXPORT, true, "export", "export FILE", "save the board, for scrabble to play"},
    {DELETE, false, "delete", "delete", "drop the board, to work on another"},
    {HELP, false, "help", "help", "show this list"},
    {EXIT, false, "exit", "exit", "leave"},
};

/* Tells why something was not done, as in "Cannot import: pets.txt:3: CAT does not fit". */
static void refuse(const char *what, const Error *error)
{
    printf("Cannot %s: ", what);
    if (error->line > 0) {
        printf("%s:%zu: ", error->file, error->line);
    } else if (error->file[0] != '\0') {
        printf("%s: ", error->file);
    }
    printf("%s.\n", error->message);
}

static void describe_dictionary(const Dictionary *dictionary, const char *path)
{
    printf("Loaded %zu word%s from %s.\n", dictionary->count, text_plural(dictionary->count),
           path[0] == '\0' ? "the built-in dictionary" : path);
    if (dictionary->skipped > 0) {
        printf("Skipped %zu line%s that cannot be spelled in tiles.\n", dictionary->skipped,
               text_plural(dictionary->skipped));
    }
}

void interpreter_choose_dictionary(CommandInterpreter *interpreter)
{
    const char *path = workspace_ask(&interpreter->workspace, DICTIONARY_PROMPT);
    while (path != NULL) {
        Error error;
        if (dictionary_load(&interpreter->dictionary, path, &error)) {
            describe_dictionary(&interpreter->dictionary, path);
            puts(HOW_TO_START);
            return;
        }
        dictionary_free(&interpreter->dictionary);
        refuse("load the dictionary", &error);
        path = workspace_ask(&interpreter->workspace, DICTIONARY_PROMPT);
    }
}

static void show_board(const Workspace *workspace)
{
    Buffer text = {0};
    board_draw(&text, &workspace->board);
    board_summarize(&text, &workspace->board);
    buffer_end_line(&text);
    program_print_and_free(workspace->program, &text);
}

static void new_board(Workspace *workspace, const char *size)
{
    WordBoard board;
    Error error;
    if (!wordboard_parse_size(size, &board, &error)) {
        refuse("make the board", &error);
    } else if (workspace_replace_board(workspace, &board, "")) {
        show_board(workspace);
    }
}

static void import_board(Workspace *workspace, const char *path)
{
    WordBoard board;
    Error error;
    if (!wordboard_load(path, &board, &error)) {
        refuse("import", &error);
    } else if (workspace_replace_board(workspace, &board, path)) {
        show_board(workspace);
        printf("Imported %s.\n", path);
    }
}

/* The argument is a place and a word, as in `Aa H cat`. */
static void add_word(Workspace *workspace, const Dictionary *dictionary, char *argument)
{
    if (!workspace_require_board(workspace)) {
        return;
    }
    Word word;
    Error error;
    if (!word_parse(argument, &word, &error)) {
        refuse("add", &error);
        return;
    }
    if (!dictionary_contains(dictionary, word.text)) {
        printf("Cannot add: %s is not in the dictionary.\n", word.text);
        return;
    }
    if (!board_add_word(&workspace->board, &word, &error)) {
        refuse("add", &error);
        return;
    }
    show_board(workspace);
    printf("Added %s at %s.\n", word.text, word_place(&word).text);
}

static void remove_word(Workspace *workspace, const char *typed)
{
    if (!workspace_require_board(workspace)) {
        return;
    }
    Word word;
    Error error;
    if (!word_spell(&word, typed, &error)) {
        refuse("remove", &error);
        return;
    }
    const Word *found = board_find_word(&workspace->board, word.text);
    if (found == NULL) {
        printf("Cannot remove: %s is not on the board.\n", word.text);
        return;
    }
    word = *found; /* a copy with its place, which outlasts the removal */
    if (!board_remove_word(&workspace->board, &word, &error)) {
        refuse("remove", &error);
        return;
    }
    show_board(workspace);
    printf("Removed %s from %s.\n", word.text, word_place(&word).text);
}

static void export_board(Workspace *workspace, const char *path)
{
    if (!workspace_require_board(workspace)) {
        return;
    }
    if (workspace_would_overwrite(workspace, path)) {
        printf("%s already exists.\n", path);
        if (!workspace_confirm_overwrite(workspace)) {
            return;
        }
    }
    Buffer text = {0};
    board_write_file(&text, &workspace->board);
    Error error;
    if (file_save(path, &text, &error)) {
        workspace_mark_saved(workspace, path);
        printf("Exported %s.\n", path);
    } else {
        /* Unlike a mistyped command, a failed write must show in the exit status. */
        program_report(workspace->program, &error);
    }
    buffer_free(&text);
}

static void print_help(void)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        printf("  %-16s%s\n", COMMANDS[i].usage, COMMANDS[i].purpose);
    }
    puts(PLACE_HELP);
}

static void run_command(CommandInterpreter *interpreter, Action action, char *argument)
{
    Workspace *workspace = &interpreter->workspace;
    /* For import and export: the argument without quotes, in a copy that outlasts a question. */
    Buffer path = {0};
    file_typed_path(&path, argument);
    switch (action) {
    case NEW:
        new_board(workspace, argument);
        break;
    case IMPORT:
        import_board(workspace, buffer_text(&path));
        break;
    case ADD:
        add_word(workspace, &interpreter->dictionary, argument);
        break;
    case REMOVE:
        remove_word(workspace, argument);
        break;
    case EXPORT:
        export_board(workspace, buffer_text(&path));
        break;
    case DELETE:
        workspace_delete_board(workspace);
        break;
    case HELP:
        print_help();
        break;
    case EXIT:
        workspace_exit(workspace);
        break;
    }
    buffer_free(&path);
}

/* The command of this name, in capitals or small letters, or NULL. */
static const Command *find_command(const char *name)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (text_same(name, COMMANDS[i].name)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

/* A word that starts as a command does, such as `improt`, was probably meant for it. It takes
 * three letters to tell `exit` from `export`. */
static void advise(const char *name)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        char start[4];
        snprintf(start, sizeof start, "%.3s", COMMANDS[i].name);
        if (text_starts_with(name, start)) {
            printf("Unknown command '%s'. Did you mean '%s'?\n", name, COMMANDS[i].name);
            return;
        }
    }
    printf("Unknown command '%s'. Type 'help' for the commands.\n", name);
}

void interpreter_execute(CommandInterpreter *interpreter, char *line)
{
    const char *name = text_next_word(&line); /* which moves `line` on, past the name */
    if (name == NULL) {
        return;
    }
    char *argument = text_trim(line);
    const bool has_argument = argument[0] != '\0';
    const Command *command = find_command(name);
    if (command == NULL) {
        advise(name);
    } else if (has_argument != command->takes_argument) {
        printf("Type '%s' to %s.\n", command->usage, command->purpose);
    } else {
        run_command(interpreter, command->action, argument);
    }
}
