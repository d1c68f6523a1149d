#include <string.h>
#include "board.h"

int rows, cols, count;
struct { int r, c, down; char text[21]; } list[800];
char cell[22][22], ways[22][22]; /* counted from 1, with an empty border. ways: 1 across, 2 down */

static void rebuild(void) {
  int k, i;
  memset(cell, 0, sizeof cell);
  memset(ways, 0, sizeof ways);
  for (k = 0; k < count; k++)
    for (i = 0; list[k].text[i]; i++) {
      int r = list[k].r + i * list[k].down, c = list[k].c + i * !list[k].down;
      cell[r][c] = list[k].text[i];
      ways[r][c] |= 1 << list[k].down;
    }
}

void put_word(int r, int c, int down, const char *text) {
  list[count].r = r; list[count].c = c; list[count].down = down;
  strcpy(list[count++].text, text);
}

const char *check_word(int r, int c, int down, const char *text) {
  int n = strlen(text), dr = down, dc = !down, i;
  rebuild();
  if (r < 1 || c < 1 || r + (n - 1) * dr > rows || c + (n - 1) * dc > cols) return "out of bounds";
  if (cell[r - dr][c - dc] || cell[r + n * dr][c + n * dc]) return "end touches";
  for (i = 0; i < n; i++, r += dr, c += dc) {
    if (ways[r][c] & 1 << down) return "overlap";
    if (cell[r][c] && cell[r][c] != text[i]) return "wrong letter";
    if (!cell[r][c] && (cell[r + dc][c + dr] || cell[r - dc][c - dr])) return "side touches";
  }
  return NULL;
}

const char *take_word(const char *text) {
  int k, i, dr, dc;
  rebuild();
  for (k = 0; k < count && strcmp(list[k].text, text); k++) {}
  if (k == count) return "not there";
  dr = list[k].down; dc = !dr;
  for (i = 1; text[i]; i++) {
    int r = list[k].r + i * dr, c = list[k].c + i * dc;
    if (ways[r][c] == 3 && ways[r - dr][c - dc] == 3) return "leftovers would touch";
  }
  list[k] = list[--count];
  return NULL;
}

void picture(FILE *f) {
  int r, c;
  rebuild();
  fprintf(f, "  %.*s\n", cols, "abcdefghijklmnopqrst");
  for (r = 1; r <= rows; r++) {
    fprintf(f, "%c ", 'A' + r - 1);
    for (c = 1; c <= cols; c++) fputc(cell[r][c] ? cell[r][c] : ' ', f);
    fputc('\n', f);
  }
}

void write_board(FILE *f) {
  int k;
  fprintf(f, "%d x %d\n", rows, cols);
  for (k = count - 1; k >= 0; k--)
    fprintf(f, "%c%c %c %s\n", 'A' + list[k].r - 1, 'a' + list[k].c - 1, "HV"[list[k].down], list[k].text);
  fputc('\n', f);
  picture(f);
}
