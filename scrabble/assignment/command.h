/* What a typed line asks for. Letter case, extra spaces, stray characters and filler words make no
 * difference: `Ab F`, `abf` and `please put my F on A.b!` are one move. */
#ifndef SCRABBLE_COMMAND_H
#define SCRABBLE_COMMAND_H

#include "move.h"

enum { COMMAND_MAX_WORDS = 16, COMMAND_WORD_SIZE = 32, NO_TILE = '\0' };

typedef enum {
    COMMAND_UNKNOWN,
    COMMAND_TWO_CELLS, /* two moves in one line */
    COMMAND_NOTHING,   /* an empty line */
    COMMAND_MOVE,      /* a cover, an exchange or a pass */
    COMMAND_HELP,
    COMMAND_HANDS,
    COMMAND_SCORES,
    COMMAND_POOL,
    COMMAND_HINT,
    COMMAND_CLEAR,
    COMMAND_QUIT,
} CommandKind;

typedef struct {
    CommandKind kind;
    Move move; /* it has NO_TILE for an exchange that names none, or for a blank cell */
    char word[COMMAND_WORD_SIZE]; /* for an unknown command: the word that was not understood */
} Command;

/* A line as words of nothing but capitals. Any other character is dropped. */
typedef struct {
    int count;
    char words[COMMAND_MAX_WORDS][COMMAND_WORD_SIZE];
} Phrase;

Phrase command_split(const char *line);

/* The last word of one letter, or NO_TILE. The I of `I play Ab` is no tile, nor is the T of
 * `exchange E for T`. */
char command_find_tile(const Phrase *phrase);

/* The board's letters complete `Ab` to `Ab F`. */
Command command_parse(const char *line, const Grid *letters);

/* A filler, such as `please`, says nothing. */
bool command_is_filler(const char *word);

/* Is the word a slip of the finger for a keyword such as `hint`, or the start of it? */
bool command_resembles(const char *word, const char *keyword);

/* The first keyword that the word resembles, or NULL. */
const char *command_suggest(const char *word);

#endif
