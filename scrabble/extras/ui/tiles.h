/* Drawing a tile, at any size and on any terminal.
 *
 * A tile's size is its height in rows. With colour and Unicode, a larger tile is painted in pixels,
 * two to a character, and from size 4 so is its letter. Elsewhere it is made of plain text. */
#ifndef SCRABBLE_UI_TILES_H
#define SCRABBLE_UI_TILES_H

#include "assignment/player.h"
#include "board/wordboard.h"
#include "screen/canvas.h"

/* A painted letter has no room for an accent, so one with an accent needs a written size. */
enum { TILE_MAX_WRITTEN_SIZE = 3, TILE_MAX_SIZE = 6 };

typedef enum {
    TILE_BLANK,   /* a cell with no letter */
    TILE_PRINTED, /* a letter that is not covered */
    TILE_FADED,   /* the same, when assist shows that it cannot be covered now */
    TILE_READY,   /* and when it can */
    TILE_HINT,
    TILE_OWNED,
    TILE_FLASH, /* an owned tile in a moment of an animation */
} TileKind;

typedef struct {
    char letter;
    TileKind kind;
    PlayerColor color; /* of an owned tile */
    char owner;        /* the digit that stands in for that colour, or '\0' */
    bool is_latest;
    bool has_cursor;
} Tile;

/* The columns from one tile to the next. */
int tile_width(int size);

/* `place` is the top left. The cursor's ring lies between tiles, so draw its tile last. */
void tile_draw(Canvas *canvas, Cell place, int size, Tile tile, Action action);

/* A heading of capitals and spaces, in the middle of the canvas's row. Without a colour of its own,
 * each tile gets the next one. */
void tile_draw_title(Canvas *canvas, int row, int size, const char *text, const PlayerColor *color);

/* The shape of a board, with each word as a coloured bar. It needs Unicode. */
void tile_draw_miniature(Canvas *canvas, Area area, const WordBoard *board);

/* Dark text on a player's colour. */
Style tile_style(PlayerColor color);

/* Scatters coloured stars over the empty parts of the area, differently for each seed. */
void tile_scatter_stars(Canvas *canvas, Area area, uint64_t seed);

#endif
