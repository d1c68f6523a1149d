/* The CommandInterpreter: it reads what the user types, and does it to the board. */
#ifndef BOARDBUILDER_INTERPRETER_H
#define BOARDBUILDER_INTERPRETER_H

#include "dictionary.h"
#include "workspace.h"

#define DICTIONARY_PROMPT "Dictionary file (Enter for the built-in one): "
#define HOW_TO_START "Start with 'new 15x15' or 'import FILE'. Type 'help' for the commands."
#define PLACE_HELP "A place such as 'Bd H' is row B, column d, and H (across) or V (down)."

typedef struct {
    Dictionary dictionary;
    Workspace workspace; /* which holds the board */
} CommandInterpreter;

/* Asks for a dictionary until one has been loaded, or the input ends. */
void interpreter_choose_dictionary(CommandInterpreter *interpreter);

/* Carries out a line such as `add Aa H cat`, and replies. A line that is no command gets advice.
 * The line is changed: it is cut into its words. */
void interpreter_execute(CommandInterpreter *interpreter, char *line);

#endif
