#include <stdlib.h>
#include <string.h>
#include "adt.h"

struct opening_s { char name[42], moves[6][8], played[26]; int n; double pct[3]; };
struct game_s { char outcome, moves[200][8]; int n; };

Opening NewOpening(const char *name) {
  Opening o = calloc(1, sizeof *o);
  strcpy(o->name, name);
  return o;
}
void FreeOpening(Opening o) { free(o); }
void OpeningAddMove(Opening o, const char *move) { strcpy(o->moves[o->n++], move); }
void OpeningSetStats(Opening o, const char *played, double w, double d, double b) {
  strcpy(o->played, played);
  o->pct[0] = w; o->pct[1] = d; o->pct[2] = b;
}
const char *OpeningName(Opening o) { return o->name; }
const char *OpeningPlayed(Opening o) { return o->played; }
const char *OpeningMove(Opening o, int i) { return o->moves[i]; }
int OpeningLength(Opening o) { return o->n; }
double OpeningPercent(Opening o, int which) { return o->pct[which]; }

Game NewGame(char outcome) {
  Game g = calloc(1, sizeof *g);
  g->outcome = outcome;
  return g;
}
void FreeGame(Game g) { free(g); }
void GameAddMove(Game g, const char *move) { strcpy(g->moves[g->n++], move); }
char GameOutcome(Game g) { return g->outcome; }
int GameLength(Game g) { return g->n; }
const char *GameMove(Game g, int i) { return g->moves[i]; }
