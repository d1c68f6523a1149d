/* What the user can ask of the interpreter: new, import, add, remove, export, delete, help, exit.
 */
#ifndef BOARDBUILDER_COMMANDS_H
#define BOARDBUILDER_COMMANDS_H

#include "interpreter.h"

/* Asks for a dictionary until one has been loaded, or the input ends. */
void commands_choose_dictionary(CommandInterpreter *interpreter);

/* Carries out a line such as `add Aa H cat`, which it cuts up, and replies. A line that is no
 * command gets advice. */
void commands_execute(CommandInterpreter *interpreter, char *line);

#endif
