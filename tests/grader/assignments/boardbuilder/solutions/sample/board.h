#ifndef BOARD_H
#define BOARD_H
#include <stdio.h>
extern int rows, cols, count; /* rows is 0 when there is no board */
void put_word(int r, int c, int down, const char *text);
const char *check_word(int r, int c, int down, const char *text);
const char *take_word(const char *text);
void write_board(FILE *f);
void picture(FILE *f);
#endif
