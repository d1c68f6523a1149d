/* The board during a game: its words, and whose tiles cover them.
 *
 * The words come as a WordBoard, the type that this game shares with the board builder. A cell
 * that has a letter is called a square. Squares and words are known by their numbers, from 0:
 *
 *     C A T      0 1 2      word 0, CAT, has the squares 0, 1 and 2
 *     O . .      3 . .      word 1, COW, has the squares 0, 3 and 4
 *     W . .      4 . .      square 0 is a crossing, and is in both
 *
 * A player is known by a number too, which is called their seat. */
#ifndef SCRABBLE_BOARD_H
#define SCRABBLE_BOARD_H

#include "board/accents.h"
#include "board/wordboard.h"

enum { MAX_SQUARES = GRID_MAX_SIZE * GRID_MAX_SIZE, NO_SQUARE = -1, NOBODY = -1 };

typedef struct {
    Cell cell;
    char letter;
    int word_count; /* two at a crossing, otherwise one */
    int words[2];   /* the words that run through it */
} Square;

/* What is printed on the board, which no move changes. */
typedef struct {
    WordBoard printed;
    int square_count;
    Square squares[MAX_SQUARES];                            /* in reading order */
    int square_at[GRID_MAX_SIZE][GRID_MAX_SIZE];            /* by row and column, or NO_SQUARE */
    int word_squares[WORDBOARD_MAX_WORDS][WORD_MAX_LENGTH]; /* each word's, first to last */
} Layout;

/* How far one word has been covered. */
typedef struct {
    int next; /* the place in the word of its first uncovered letter */
    int left; /* how many of its letters are uncovered */
} Progress;

/* A square is open when it is the first uncovered letter of a word. Only those can be covered. */
typedef struct {
    const Layout *layout;
    int owners[MAX_SQUARES]; /* the seat whose colour a square has; NOBODY while it is uncovered */
    Progress progress[WORDBOARD_MAX_WORDS]; /* of each word */
    int open_count;
    int open[MAX_SQUARES]; /* each open square once, in no order */
    int latest;            /* the square that was covered last, or NO_SQUARE */
} Board;

/* Numbers the squares, so that the rules never have to search for one. */
void layout_init(Layout *layout, const WordBoard *printed);

/* NO_SQUARE for a cell that is blank or off the board. */
int layout_square_at(const Layout *layout, Cell cell);

/* A word and a cell's letter as they are shown, with any accents. The rules know only A to Z. */
AccentedText layout_word_name(const Layout *layout, int word);
AccentedText layout_letter_name(const Layout *layout, Cell cell, bool is_small);

/* Makes a board with nothing covered. It keeps the pointer to the layout. */
void board_init(Board *board, const Layout *layout);

bool board_is_open(const Board *board, int square);
bool board_is_covered(const Board *board);

/* The first uncovered square of a word that is not finished. */
int board_next_square(const Board *board, int word);

/* Covers an open square for a seat. Returns how many words that finishes, and lists them. */
int board_cover(Board *board, int square, int seat, int finished[2]);

#endif
