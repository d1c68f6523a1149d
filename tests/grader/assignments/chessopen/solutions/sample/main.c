#include <stdio.h>
#include <string.h>
#include "adt.h"

Opening book[100];
int size;
char buf[1024];

void ReadOpenings(void) {
  int i, n;
  double w, d, b;
  FILE *f = fopen("openings.txt", "r");
  if (!f) { printf("openings.txt is missing\n"); return; }
  fscanf(f, "%d", &size);
  for (i = 0; i < size; i++) {
    fscanf(f, " %41[^\r\n] %d", buf, &n);
    book[i] = NewOpening(buf);
    while (n--) { fscanf(f, "%7s", buf); OpeningAddMove(book[i], buf); }
    fscanf(f, "%25s %lf %lf %lf", buf, &w, &d, &b);
    OpeningSetStats(book[i], buf, w, d, b);
  }
  fclose(f);
}

void percents(Opening o) {
  printf("black=%f white=%f draw=%f\n", OpeningPercent(o, 2), OpeningPercent(o, 0), OpeningPercent(o, 1));
}

void PrintOpenings(void) {
  int i, j;
  for (i = 0; i < size; i++) {
    printf("#%d %s\n\t", i + 1, OpeningName(book[i]));
    for (j = 0; j < OpeningLength(book[i]); j++) printf(j ? ",%s" : "%s", OpeningMove(book[i], j));
    printf("\n\tseen %s times\n\t", OpeningPlayed(book[i]));
    percents(book[i]);
  }
}

void DetectOpening(void) {
  FILE *f;
  Game g;
  Opening best = NULL;
  char outcome;
  int i, j, n;
  printf("file? ");
  scanf("%1023s", buf);
  if (!(f = fopen(buf, "r"))) { printf("can't open %s\n", buf); return; }
  fscanf(f, " %c %d", &outcome, &n);
  g = NewGame(outcome);
  while (n-- && fscanf(f, "%7s", buf) == 1) GameAddMove(g, buf);
  fclose(f);
  for (i = 0; i < size; i++) {
    n = OpeningLength(book[i]);
    for (j = 0; j < n && j < GameLength(g) && !strcmp(GameMove(g, j), OpeningMove(book[i], j)); j++) {}
    if (j == n && (!best || n > OpeningLength(best))) best = book[i];
  }
  if (best) { printf("%s ", OpeningName(best)); percents(best); }
  else printf("???  unknown\n");
  FreeGame(g);
}

int main(void) {
  int choice;
  ReadOpenings();
  for (;;) {
    printf("[1]show [2]detect [0]bye >> ");
    if (scanf("%d", &choice) != 1 || choice == 0) break;
    if (choice == 1) PrintOpenings();
    else if (choice == 2) DetectOpening();
    else printf("0, 1 or 2 please\n");
  }
  while (size) FreeOpening(book[--size]);
  return 0;
}
