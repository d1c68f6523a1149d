#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "board.h"

char name[4][1024], ink[4], hand[4][8], in[1024], a[1024], b[1024];
int np, cur, score[4], passes;

void ask(const char *q) {
  printf("%s\n", q);
  if (scanf(" %1023[^\n]", in) != 1) exit(1);
}

void take(int p) {
  int i, n = strlen(hand[p]);
  if (!nbag) return;
  i = rand() % nbag;
  hand[p][n] = bag[i];
  hand[p][n + 1] = 0;
  bag[i] = bag[--nbag];
}

int can_move(void) {
  int r, c;
  for (r = 0; r < rows; r++)
    for (c = 0; c < cols; c++)
      if (is_next(r, c) && strchr(hand[cur], letter[r][c])) return 1;
  return 0;
}

/* one move. returns 0 for a pass */
int move(void) {
  int swapped = 0, p, i;
  show();
  for (;;) {
    int stuck = !can_move(), r, c;
    char *t;
    printf("-- %s [%s] bag=%d -- ", name[cur], hand[cur], nbag);
    ask("cmd?");
    b[0] = 0;
    sscanf(in, "%s %s", a, b);
    t = strlen(b) == 1 ? strchr(hand[cur], b[0]) : NULL;
    r = a[0] - 'A'; c = a[1] - 'a';
    if (!strcmp(a, "hands")) {
      for (p = 0; p < np; p++) {
        printf("%s holds", name[p]);
        for (i = 0; hand[p][i]; i++) printf(" %c", hand[p][i]);
        printf("\n");
      }
    } else if (!strcmp(a, "scores")) {
      for (p = 0; p < np; p++) printf("%s has %d point%s\n", name[p], score[p], score[p] == 1 ? "" : "s");
    } else if (!strcmp(a, "pass") && stuck && (swapped || !nbag)) {
      printf("%s passes\n", name[cur]);
      passes++;
      return 0;
    } else if (!strcmp(a, "exchange") && stuck && !swapped && nbag && t) {
      bag[nbag++] = *t; /* back in first, so it may come out again */
      memmove(t, t + 1, strlen(t));
      take(cur);
      swapped = 1;
      printf("%s exchanges %s for %c\n", name[cur], b, hand[cur][strlen(hand[cur]) - 1]);
    } else if (strlen(a) == 2 && t && is_next(r, c) && letter[r][c] == *t) {
      score[cur] -= finished();
      owner[r][c] = ink[cur];
      score[cur] += finished();
      left--;
      passes = 0;
      memmove(t, t + 1, strlen(t));
      take(cur);
      printf("%s plays %s %s\n", name[cur], a, b);
      return 1;
    } else printf("nope\n");
  }
}

int main(void) {
  int p, i;
  srand(time(NULL));
  do ask("path?"); while (!load(in));
  do { ask("players (2-4)?"); np = atoi(in); } while (np < 2 || np > 4);
  for (p = 0; p < np; p++) {
    ask("name?");
    strcpy(name[p], in);
    ask("color?");
    ink[p] = in[0] == 'r' ? '1' : in[0] == 'g' ? '2' : in[0] == 'y' ? '3' : '4';
    for (i = 0; i < 7; i++) take(p);
  }
  do {
    ask("first?");
    for (cur = 0; cur < np && strcmp(name[cur], in); cur++) {}
  } while (cur == np);
  while (left && passes < np) {
    if (move() && left) move();
    cur = (cur + 1) % np;
  }
  for (p = 0; p < np; p++) printf("%s: %d\n", name[p], score[p]);
  return 0;
}
