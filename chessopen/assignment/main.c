/* chessopen: names the opening of a chess game. This file is given. */

#include <stdio.h>
#include <stdlib.h>

#include "given.h"

int main(void)
{
    const char *path = "openings.txt";
    const int count = GetNumOpenings(path);
    if (count < 0) {
        return EXIT_FAILURE;
    }
    /* One place to spare, because calloc may return NULL when asked for none. */
    Opening **openings = (Opening **)calloc((size_t)count + 1, sizeof(Opening *));
    if (openings == NULL) {
        fputs("chessopen: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    const bool is_read = ReadOpenings(path, openings, count);
    if (is_read) {
        Menu(openings, count);
    }
    FreeOpenings(openings, count);
    free(openings);
    if (!is_read || fflush(stdout) == EOF) {
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
