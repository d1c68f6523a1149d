/* A tttreplay as a student might write it, sharing no code with ours. MISTAKE, in the environment,
 * picks one of the usual mistakes for it to make. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool makes(const char *mistake)
{
    const char *chosen = getenv("MISTAKE");
    return chosen != NULL && strcmp(chosen, mistake) == 0;
}

static void printBoard(char board[3][3])
{
    for (int row = 0; row < 3; row++) {
        printf("%c %c %c%s\n", board[row][0], board[row][1], board[row][2],
               makes("trailing-space") ? " " : "");
    }
}

static void printDivider(void)
{
    puts("------");
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(makes("fixed-name") ? "game.txt" : argv[1], "r") : NULL;
    if (file == NULL) {
        return 1;
    }
    char board[3][3];
    memset(board, '.', sizeof board);
    int moves = 0;
    char line[16];
    while (fgets(line, sizeof line, file) != NULL && !(makes("last-line-lost") && feof(file))) {
        const int row = line[makes("swapped") ? 4 : 2] - '1';
        const int column = line[makes("swapped") ? 2 : 4] - '1';
        board[row][column] = line[0];
        if (makes("x-starts")) {
            board[row][column] = "xo"[moves % 2];
        }
        if (moves++ > 0) {
            printDivider();
        }
        printBoard(board);
    }
    fclose(file);
    if (makes("last-divider")) {
        printDivider();
    }
    printf("Total moves: %d\n", makes("wrong-total") ? moves + 1 : moves);
    return 0;
}
