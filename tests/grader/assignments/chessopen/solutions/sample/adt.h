#ifndef ADT_H
#define ADT_H
typedef struct opening_s *Opening;
typedef struct game_s *Game;

Opening NewOpening(const char *name);
void FreeOpening(Opening o);
void OpeningAddMove(Opening o, const char *move);
void OpeningSetStats(Opening o, const char *played, double w, double d, double b);
const char *OpeningName(Opening o);
const char *OpeningPlayed(Opening o);
const char *OpeningMove(Opening o, int i);
int OpeningLength(Opening o);
double OpeningPercent(Opening o, int which);

Game NewGame(char outcome);
void FreeGame(Game g);
void GameAddMove(Game g, const char *move);
char GameOutcome(Game g);
int GameLength(Game g);
const char *GameMove(Game g, int i);
#endif
