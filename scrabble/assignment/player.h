/* A person or a bot, with a name, a colour, a hand of tiles and a score. */
#ifndef SCRABBLE_PLAYER_H
#define SCRABBLE_PLAYER_H

#include "board/error.h"

enum { HAND_SIZE = 7, LETTER_COUNT = 26, PLAYER_NAME_SIZE = 128 };

/* The order of a player's tiles does not matter, so a hand only counts each letter. */
typedef struct {
    int size;
    int counts[LETTER_COUNT]; /* counts[0] is for A */
} Hand;

typedef enum {
    PLAYER_BLUE,
    PLAYER_ORANGE,
    PLAYER_GREEN,
    PLAYER_PINK,
    PLAYER_RED,
    PLAYER_YELLOW,
    PLAYER_COLOR_COUNT
} PlayerColor;

typedef struct {
    const char *name;
    const char *style;      /* of a tile, for color_add */
    const char *soft_style; /* of the number beside its letter */
} ColorInfo;

/* By PlayerColor. `extern` says that the array is defined elsewhere: it is in player.c. */
extern const ColorInfo PLAYER_COLORS[PLAYER_COLOR_COUNT];

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* safe to print */
    PlayerColor color;
    bool is_bot;
    Hand hand;
    int score;
    bool has_exchanged; /* for the move that is now to be made */
    bool has_passed;    /* and has not covered a square since */
} Player;

/* A tile is a capital from A to Z. */
int hand_count_of(const Hand *hand, char tile);
void hand_add(Hand *hand, char tile);
void hand_remove(Hand *hand, char tile);

/* The tile at a place, from 0, when the hand is laid out in alphabetical order. */
char hand_tile(const Hand *hand, int place);

/* Sets the name, without control characters or extra spaces. Fails when it is empty or too long. */
bool player_set_name(Player *player, const char *name, Error *error);

/* Is Bot or Computer a word of the name? */
bool player_is_bot_name(const char *name);

/* Is this a whole word of the name, in either case? `bot` is in Bot2 and MyBot, not in Abbot. */
bool player_name_has_word(const char *name, const char *word);

/* Reads a colour's name, in either letter case. */
bool player_parse_color(const char *text, PlayerColor *color);

#endif
