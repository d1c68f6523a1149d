#ifndef BOARD_H
#define BOARD_H
extern char letter[20][20], owner[20][20], bag[401];
extern int rows, cols, nbag, left;
int load(const char *path);
int is_next(int r, int c);
int finished(void);
void show(void);
#endif
