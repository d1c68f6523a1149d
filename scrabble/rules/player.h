/* Someone at the table: a person or a bot, with a name and a colour. A Player is a plain value. */
#ifndef SCRABBLE_PLAYER_H
#define SCRABBLE_PLAYER_H

#include "board/error.h"

enum { PLAYER_NAME_SIZE = 128 };

/* Who chooses the moves: a person, or a bot of some level. */
typedef enum { MIND_PERSON, MIND_EASY, MIND_FIRST, MIND_NORMAL, MIND_EXPERT, MIND_COUNT } Mind;

typedef enum {
    PAINT_BLUE,
    PAINT_ORANGE,
    PAINT_GREEN,
    PAINT_PINK,
    PAINT_RED,
    PAINT_YELLOW,
    PAINT_COUNT
} Paint;

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* valid UTF-8, and safe to print */
    Mind mind;
    Paint paint;
} Player;

/* Sets the name, without control characters or extra spaces. Fails when it is empty or too long. */
bool player_set_name(Player *player, const char *name, Error *error);

/* Sets the name and the mind from `Ana`, `Bot` or `Bot:expert`, which it cuts up. */
bool player_parse(Player *player, char *text, Error *error);

/* Is Bot or Computer a word of the name? It is in `Bot2` and `MyBot`, and not in `Abbot`. */
bool player_is_bot_name(const char *name);

/* The names that people type and that saved games hold, and back from either letter case. */
const char *player_mind_name(Mind mind);
const char *player_paint_name(Paint paint);
bool player_parse_mind(const char *text, Mind *mind);
bool player_parse_paint(const char *text, Paint *paint);

#endif
