/* How a program tells libboard what its files look like.
 *
 * file_kind.c knows no format and no command line. Each program describes its own in
 * extras/file_formats.c, and the build puts those files into libboard.a. That lets one program name
 * the command for another's file, without including anything of the other's. */
#ifndef BOARD_FILE_FORMAT_H
#define BOARD_FILE_FORMAT_H

#include <stdbool.h>

enum { FILE_HEAD_LINES = 12, FILE_HEAD_LINE_SIZE = 200 };

/* The starts of a file's first lines that are not blank, and "" after its end. */
typedef struct {
    const char *path;
    char lines[FILE_HEAD_LINES][FILE_HEAD_LINE_SIZE];
    int count;
} FileHead;

typedef struct {
    const char *name; /* such as "a board" */
    const char *use;  /* advice that the file's path completes */
    bool (*matches)(const FileHead *head);
} FileFormat;

/* One for each FileKind. */
extern const FileFormat FILE_FORMAT_BOARD, FILE_FORMAT_SAVED_GAME, FILE_FORMAT_WORD_LIST,
    FILE_FORMAT_TTT_GAME, FILE_FORMAT_SCORES, FILE_FORMAT_CHESS_GAMES, FILE_FORMAT_OPENINGS;

bool file_line_is_number(const char *line);

/* Is some line a table's header, with both of these among its headings? */
bool file_head_has_headings(const FileHead *head, const char *first, const char *second);

#endif
