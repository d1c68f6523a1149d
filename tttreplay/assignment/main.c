/* tttreplay: prints the board after each move of a TTTNotation file. */

#include <stdio.h>

#include "board.h"
#include "board/program.h"
#include "board/reader.h"
#include "move.h"

/* Replays the file to its end. At a line that is no playable move it stops, and returns false. */
static bool replay_lines(LineReader *file, Board *board, Error *error)
{
    char *line = NULL; /* belongs to the reader, which reuses it and frees it */
    /* Step 2: read one line. */
    ReadStatus status = reader_next_filled(file, &line, error);
    while (status == READ_OK) {
        Move move;
        if (!move_parse(line, &move, error) || !board_play(board, move, error)) {
            reader_blame(file, error); /* adds the file's name and line to the message */
            return false;
        }
        /* Step 3: print the board. Nobody knows yet whether this one is the last, so the divider
         * goes before every board but the first. */
        if (board->move_count > 1) {
            printDivider();
        }
        printBoard(board);
        /* Step 4: repeat until all the lines have been read. */
        status = reader_next_filled(file, &line, error);
    }
    return status == READ_END; /* and not READ_FAILED */
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttreplay", "Usage: tttreplay FILE\n", argc, argv);
    program_expect_operands(&program, 1, 1, "the FILE to replay"); /* at least 1, at most 1 */
    const char *path = argv[1]; /* the one argument, exactly as it was typed */

    /* Step 1: open the file. */
    Error error;
    LineReader *file = reader_open(path, &error);
    if (file == NULL) {
        program_report(&program, &error);
        return program_finish(&program);
    }

    Board board = board_empty();
    const bool is_replayed = replay_lines(file, &board, &error);

    /* Step 5: close the file, even after a bad line. */
    reader_close(file);

    /* Step 6: print the total number of moves. */
    if (is_replayed) {
        printf("Total moves: %d\n", board.move_count);
    } else {
        program_report(&program, &error);
    }
    /* Step 7: end, with status 1 if an error was reported. */
    return program_finish(&program);
}
