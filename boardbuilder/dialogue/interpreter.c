#include "dialogue/interpreter.h"

#include <stdio.h>
#include <string.h>

#include "board/escape.h"
#include "board/file.h"
#include "board/text.h"
#include "dialogue/editing.h"
#include "dialogue/filing.h"

typedef struct {
    const char *name;
    const char *arguments;
    const char *purpose;
    const char *synonyms;                /* written as "one|two"; these cannot be shortened */
    void (*run_with)(Session *, char *); /* one of these two is NULL */
    void (*run)(Session *);
} Command;

static void print_help(Session *session, char *topic);

static const Command COMMANDS[] = {
    {"new", "10x12", "start an empty board: rows x columns, 20 x 20 at most", "", filing_new, NULL},
    {"import", "FILE", "open a board", "open|load", filing_import, NULL},
    {"add", "[Aa H] WORD", "add a word at a place, or else at the best place", "", editing_add,
     NULL},
    {"remove", "WORD", "take a word off the board", "rm", editing_remove, NULL},
    {"suggest", "[Aa]", "list words that fit, anywhere or through a cell", "hint", editing_suggest,
     NULL},
    {"fill", "", "complete the board with words from the dictionary", "", NULL, editing_fill},
    {"undo", "", "take back the last add, remove or fill", "", NULL, editing_undo},
    {"redo", "", "bring back what undo took back", "", NULL, editing_redo},
    {"show", "", "draw the board again", "board", NULL, editing_show},
    {"words", "", "list the words on the board", "list", NULL, editing_list_words},
    {"export", "FILE", "save the board, for scrabble to play", "save", filing_export, NULL},
    {"delete", "", "drop the board, to work on another", "", NULL, filing_delete},
    {"dict", "FILE", "take the words from another list", "dictionary", filing_dict, NULL},
    {"help", "[COMMAND]", "show this list, or one line of it", "?", print_help, NULL},
    {"exit", "", "leave", "quit|q", NULL, filing_exit},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS, USAGE_WIDTH = 17 };

static const Command *find_by_name(const char *word)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (text_same(word, COMMANDS[i].name) || text_is_one_of(word, COMMANDS[i].synonyms)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static void advise(Session *session, const char *word)
{
    const Command *nearest = &COMMANDS[0];
    for (int i = 1; i < COMMAND_COUNT; i++) {
        if (text_distance(word, COMMANDS[i].name) < text_distance(word, nearest->name)) {
            nearest = &COMMANDS[i];
        }
    }
    const Excerpt typed = escape_excerpt(word);
    Word spelled;
    if (text_is_one_of(word, "generate|print|check")) {
        session_say(session, "That is run from outside the editor, as 'boardbuilder %s'.", word);
    } else if (text_distance(word, nearest->name) <= (strlen(word) > 4 ? 2 : 1)) {
        session_say(session, "Unknown command '%s'. Did you mean '%s'?", typed.text, nearest->name);
    } else if (word_parse_cell(word, &spelled.start) ||
               (word_try_spell(&spelled, word) &&
                dictionary_has(&session->dictionary, spelled.text))) {
        session_say(session, "Unknown command '%s'. Try 'add WORD', 'add Aa H WORD' or 'help'.",
                    typed.text);
    } else {
        session_say(session, "Unknown command '%s'. Type 'help' for the commands.", typed.text);
    }
}

/* The command that a word names, or is the start of. Otherwise it gives advice and returns NULL. */
static const Command *find_command(Session *session, const char *word)
{
    const Command *found = find_by_name(word);
    if (found != NULL) {
        return found;
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (!text_starts_with(COMMANDS[i].name, word)) {
            continue;
        }
        if (found != NULL) {
            session_say(session, "'%s' could be '%s' or '%s'. Type more of it.", word, found->name,
                        COMMANDS[i].name);
            return NULL;
        }
        found = &COMMANDS[i];
    }
    if (found == NULL) {
        advise(session, word);
    }
    return found;
}

static void describe(Session *session, const Command *command)
{
    session_say(session, "  %s %-*s%s", command->name, USAGE_WIDTH - (int)strlen(command->name),
                command->arguments, command->purpose);
}

static void print_help(Session *session, char *topic)
{
    const char *word = text_next_word(&topic);
    if (word != NULL) {
        const Command *command = find_command(session, word);
        if (command != NULL) {
            describe(session, command);
        }
        return;
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        describe(session, &COMMANDS[i]);
    }
    session_say(session, "A place such as 'Bd H' is row B, column d, and H (across) or V (down).");
    session_say(session, "The start of a command is enough, and it asks for what you leave out.");
}

void interpreter_execute(Session *session, char *line)
{
    const char *word = text_next_word(&line);
    const Command *command = word != NULL ? find_command(session, word) : NULL;
    if (command == NULL) {
        return;
    }
    char *arguments = text_trim(line);
    if (command->run_with != NULL) {
        command->run_with(session, arguments);
    } else if (*arguments == '\0') {
        command->run(session);
    } else {
        session_say(session, "'%s' takes nothing after it: it will %s.%s", command->name,
                    command->purpose,
                    command->run == filing_delete ? " For one word, use 'remove'." : "");
    }
}

static bool starts_with_command(const char *line)
{
    char word[16];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(line, " \t"), line);
    return *word != '\0' && find_by_name(word) != NULL;
}

/* Someone who answers with a command has skipped the question, as Enter does. */
static void ask_for_dictionary(Session *session)
{
    char *answer = session_ask(session, FILING_DICTIONARY_PROMPT);
    if (answer == NULL) {
        return;
    }
    if (starts_with_command(answer) && !file_exists(answer)) {
        filing_choose_dictionary(session, "");
        interpreter_execute(session, answer);
    } else {
        filing_choose_dictionary(session, answer);
    }
}

void interpreter_run(Session *session)
{
    while (session->dictionary.count == 0 && !session->is_over) {
        ask_for_dictionary(session);
    }
    if (!session->is_over) {
        session_say(session,
                    history_board(session->history) == NULL
                        ? "Start with 'new 15x15' or 'import FILE'. Type 'help' for the commands."
                        : "Try 'add WORD', 'suggest' or 'fill'. Type 'help' for the commands.");
    }
    while (!session->is_over) {
        char *line = session_ask(session, "> ");
        if (line != NULL) {
            interpreter_execute(session, line);
        }
    }
}
