/* The parts of the two files, which README.md shows. A failure's error has the file and line. */
#ifndef CHESSOPEN_PARSE_H
#define CHESSOPEN_PARSE_H

#include "board/reader.h"
#include "opening.h"

/* Reads the next line that is not blank. `what` names it, in case the file has ended. */
bool parse_line(LineReader *file, const char *what, char **line, Error *error);

/* Reads a line that is one whole number. */
bool parse_count(LineReader *file, const char *what, uint64_t *count, Error *error);

/* Cuts the next move out of a line, past any number such as "1.". NULL when none is left. */
const char *parse_next_move(char **cursor);

/* Moves with a space between them. Start from {0}, and free the text. */
typedef struct {
    Buffer text;
    size_t count;
} MoveList;

/* Adds the moves of a line, which it cuts up. The error has no place yet. */
bool parse_moves(char *line, MoveList *moves, Error *error);

/* Reads an opening's number of moves, its moves, and then its times played into *line. */
bool parse_opening_moves(LineReader *file, const char *name, MoveList *moves, char **line,
                         Error *error);

/* Takes the three numbers of the line last read. */
#define THREE_PERCENTAGES "three percentages from 0 to 100, such as 40.7 27.0 32.3"
bool parse_percentages(LineReader *file, char *line, Percentages *percentages, Error *error);

typedef struct {
    LineReader *file;
    char *cursor; /* the rest of the line last read */
    char outcome;
    uint64_t stated; /* the number of moves that the file gives */
    size_t stated_line;
    size_t found;
} GameParser;

/* Reads a game's outcome and number of moves, and then each move. Copy one to keep it. */
bool parse_game_start(GameParser *parser, LineReader *file, Error *error);
ReadStatus parse_game_move(GameParser *parser, const char **move, Error *error);

#endif
