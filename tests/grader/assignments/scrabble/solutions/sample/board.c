#include <stdio.h>
#include <string.h>
#include "board.h"

char letter[20][20], owner[20][20], bag[401];
int rows, cols, nbag, left, nwords;
struct { int r, c, dr, dc, len; } word[800];

int load(const char *path) {
  char line[256], text[256], r, c, d;
  int i;
  FILE *f = fopen(path, "r");
  if (!f) return 0;
  if (fgets(line, sizeof line, f)) sscanf(line, "%d x %d", &rows, &cols);
  while (fgets(line, sizeof line, f) && sscanf(line, " %c%c %c %s", &r, &c, &d, text) == 4) {
    word[nwords].r = r - 'A'; word[nwords].c = c - 'a';
    word[nwords].dr = d == 'V'; word[nwords].dc = d == 'H';
    word[nwords++].len = strlen(text);
    for (i = 0; text[i]; i++) {
      char *p = &letter[r - 'A' + i * (d == 'V')][c - 'a' + i * (d == 'H')];
      if (!*p) bag[nbag++] = *p = text[i];
    }
  }
  left = nbag;
  fclose(f);
  return 1;
}

/* how many letters at the start of word k are covered */
static int done(int k) {
  int i = 0;
  while (i < word[k].len && owner[word[k].r + i * word[k].dr][word[k].c + i * word[k].dc]) i++;
  return i;
}

int is_next(int r, int c) {
  int k;
  for (k = 0; k < nwords; k++) {
    int i = done(k);
    if (i < word[k].len && word[k].r + i * word[k].dr == r && word[k].c + i * word[k].dc == c) return 1;
  }
  return 0;
}

int finished(void) {
  int k, n = 0;
  for (k = 0; k < nwords; k++) n += done(k) == word[k].len;
  return n;
}

void show(void) {
  int r, c;
  printf("\n  %.*s\n", cols, "abcdefghijklmnopqrst");
  for (r = 0; r < rows; r++) {
    printf("%c|", 'A' + r);
    for (c = 0; c < cols; c++)
      if (owner[r][c]) printf("\033[4%cm%c\033[0m", owner[r][c], letter[r][c]);
      else putchar(letter[r][c] ? letter[r][c] : '.');
    printf("\n");
  }
}
