/* Opening the boards and saving the files that a user names, so that nothing of theirs is lost. */
#ifndef BOARDBUILDER_FILES_H
#define BOARDBUILDER_FILES_H

#include "board/program.h"
#include "board/wordboard.h"

/* Loads the file of this name, or else the built-in board. It may be a draft. */
bool files_load_board(Program *program, const char *name, WordBoard *board, Error *error);

/* Writes a board file, with any caption that the board's own file has. `own_path` may be "". */
void files_add_board(Buffer *out, const WordBoard *board, const char *own_path);

/* Both back up a file that is in the way, unless it is of the kind being saved. */
bool files_save_board(Program *program, const char *path, const WordBoard *board,
                      const char *own_path, Error *error);
bool files_save_sheet(Program *program, const char *path, const Buffer *sheet, Error *error);

#endif
