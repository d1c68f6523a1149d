/* tttreplay: prints the board after each move of a TTTNotation file. */

#include <stdio.h>

#include "board.h"
#include "board/program.h"

/* Replays the file to its end. At a line that is no playable move it stops, and returns false. */
static bool replay_lines(LineReader *file, Board *board, Error *error)
{
    char *line = NULL; /* belongs to the reader, which reuses it and frees it */
    ReadStatus status = READ_OK;
    /* Step 2: read one line. Step 4: repeat until all have been read. */
    while ((status = reader_next_filled(file, &line, error)) == READ_OK) {
        /* Parse "x,1,3" into a player, a row and a column, and set that cell of the array. */
        TttMove move;
        if (!ttt_notation_parse(line, &move, error) || !board_play(board, move, error)) {
            return reader_blame(file, error); /* adds the file's name and line to the message */
        }
        /* Step 3: print the board. Nobody knows yet whether this one is the last, so the divider
         * goes before every board but the first. */
        if (board->move_count > 1) {
            printDivider();
        }
        printBoard(board);
    }
    return status == READ_END;
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttreplay", "Usage: tttreplay FILE\n", argc, argv);
    program_expect_operands(&program, 1, 1, "the FILE to replay"); /* at least 1, at most 1 */
    const char *path = program.options.words[0]; /* the one argument, exactly as it was typed */

    Board board = board_empty();
    Error error;
    /* Step 1: open the file. */
    LineReader *file = reader_open(path, &error);
    const bool is_replayed = file != NULL && replay_lines(file, &board, &error);
    /* Step 5: close it, even after an error. Like free, reader_close does nothing with NULL. */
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
