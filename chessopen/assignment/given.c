/* The menu and its input. This file is given. */

#include "given.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void GetString(const char *prompt, char text[STRING_SIZE])
{
    if (fputs(prompt, stdout) == EOF || fflush(stdout) == EOF) {
        fputs("chessopen: cannot write the output\n", stderr);
        exit(EXIT_FAILURE);
    }
    const bool has_answer = fgets(text, STRING_SIZE, stdin) != NULL;
    putchar('\n'); /* an answer that comes from a file has not ended the prompt's line */
    if (!has_answer) {
        exit(ferror(stdin) ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    text[length] = '\0';
}

int GetNumOpenings(const char *path)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        fprintf(stderr, "chessopen: %s: cannot open the file\n", path);
        return -1;
    }
    /* Some editors start a file with three invisible bytes, the byte-order mark. */
    char start[4] = "";
    if (fgets(start, sizeof start, file) == NULL || strcmp(start, "\xEF\xBB\xBF") != 0) {
        rewind(file);
    }
    int count = -1;
    const int filled = fscanf(file, "%6d", &count); /* six digits cannot overflow an int */
    fclose(file);
    if (filled != 1 || count < 0) {
        fprintf(stderr, "chessopen: %s:1: expected the number of openings, in UTF-8\n", path);
        return -1;
    }
    return count;
}

const char *OfferActions(void)
{
    puts("Print Stored Openings (1)");
    puts("Load Game File (2)");
    puts("Exit (0)");
    return "Enter action:";
}

Action ChooseAction(const char *answer)
{
    while (*answer == ' ') {
        answer++;
    }
    char *rest = NULL; /* strtol points it at whatever follows the number */
    const long number = strtol(answer, &rest, 10);
    if (!isdigit((unsigned char)answer[0]) || *rest != '\0' || number >= ACTION_INVALID) {
        puts("Invalid Action");
        return ACTION_INVALID;
    }
    if (number == ACTION_EXIT) {
        puts("Exit Selected");
    }
    return (Action)number;
}

void Menu(Opening *const openings[], int count)
{
    Action action = ACTION_INVALID;
    while (action != ACTION_EXIT) {
        char answer[STRING_SIZE];
        const char *prompt = OfferActions();
        GetString(prompt, answer);
        action = ChooseAction(answer);
        if (action == ACTION_PRINT) {
            PrintOpenings(openings, count);
        } else if (action == ACTION_DETECT) {
            DetectOpening(openings, count);
        }
    }
}
