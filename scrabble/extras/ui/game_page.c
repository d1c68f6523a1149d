#include "ui/pages.h"

#include <stdio.h>

#include "board/array.h"
#include "ui/tiles.h"

enum { NARROWEST_PANEL = 19, WIDEST_PANEL = 44, ROOMY_ROWS = 48, TALL_BAR = 3, PROMPT_ROWS = 2 };

/* A tile flashes as it lands, and a finished word lights up a letter at a time. */
static bool is_flashing(const App *app, int square)
{
    const History *history = app->stored.history;
    if (app->frame >= app->frame_count) {
        return false;
    }
    const Outcome *latest = &history->moves[history->count - 1];
    for (int i = 0; i < latest->points; i++) {
        const int word = latest->finished[i];
        const int lit = app->frame % history->layout.printed.words[word].length;
        if (history->layout.word_squares[word][lit] == square) {
            return true;
        }
    }
    return latest->points == 0 && square == history->game.board.latest;
}

static bool is_same_cell(Cell a, Cell b)
{
    return a.row == b.row && a.column == b.column;
}

static Tile tile_at(const App *app, Cell cell)
{
    const Game *game = &app->stored.history->game;
    const int square = layout_square_at(game->board.layout, cell);
    if (square == NO_SQUARE) {
        return (Tile){.kind = TILE_BLANK};
    }
    Tile tile = {.letter = game->board.layout->squares[square].letter, .kind = TILE_PRINTED};
    const int owner = game->board.owners[square];
    if (owner != NOBODY) {
        tile.kind = is_flashing(app, square) ? TILE_FLASH : TILE_OWNED;
        tile.color = game->roster.players[owner].color;
        tile.owner = (char)('1' + owner);
        tile.is_latest = square == game->board.latest;
    } else if (app->mood == MOOD_HINT && app->hint.kind == MOVE_COVER &&
               is_same_cell(cell, app->hint.cell)) {
        tile.kind = TILE_HINT;
    } else if (app->assist) {
        Error ignored;
        const bool is_ready = !game_mover(game)->is_bot &&
                              game_allows(game, move_cover(game->board.layout, square), &ignored);
        tile.kind = is_ready ? TILE_READY : TILE_FADED;
    }
    return tile;
}

static void draw_cell(Canvas *canvas, Area board, int size, Cell cell, Tile tile)
{
    const Cell place = {board.row + cell.row * size, board.column + cell.column * tile_width(size)};
    tile_draw(canvas, place, size, tile,
              (Action){VERB_CELL, cell.row * GRID_MAX_SIZE + cell.column});
}

static void draw_board(Canvas *canvas, Area board, int size, const App *app)
{
    const Grid *letters = &app->stored.history->layout.printed.letters;
    for (int row = 0; row < letters->rows; row++) {
        for (int column = 0; column < letters->columns; column++) {
            draw_cell(canvas, board, size, (Cell){row, column}, tile_at(app, (Cell){row, column}));
        }
    }
    if (app->mood == MOOD_PARTY && app->frame < app->frame_count) {
        tile_scatter_stars(canvas, board, (uint64_t)app->frame / 2);
    }
    if (app_waits_for(app, MOVE_COVER)) {
        Tile tile = tile_at(app, app->cursor);
        tile.has_cursor = true;
        draw_cell(canvas, board, size, app->cursor, tile);
    }
}

/* The rows that a full hand takes, in tiles of this size. */
static int hand_height(int size, int width)
{
    const int per_line = width / tile_width(size);
    return size * ((HAND_SIZE + per_line - 1) / per_line);
}

/* Draws the mover's tiles at this size, or as large as the area allows, and returns the rows used.
 */
static int draw_hand(Canvas *canvas, Area area, int size, const App *app)
{
    while (size > 2 && hand_height(size, area.width - 1) > int_smaller(area.height, 2 * size)) {
        size--;
    }
    const int height = hand_height(size, area.width - 1);
    const int per_line = height == size ? HAND_SIZE : (HAND_SIZE + 1) / 2;
    const int left = widget_centred(area, 1, per_line * tile_width(size) + 1).column;
    const Player *player = game_mover(&app->stored.history->game);
    const bool is_choosing = app_waits_for(app, MOVE_EXCHANGE);
    /* The last round draws the cursor's tile again, so that no other covers its ring. */
    for (int i = 0; i < player->hand.size + is_choosing; i++) {
        const int place = i < player->hand.size ? i : app->hand_cursor;
        Tile tile = {.letter = hand_tile(&player->hand, place),
                     .kind = TILE_OWNED,
                     .color = player->color,
                     .has_cursor = i == player->hand.size};
        if (is_choosing && app->mood == MOOD_HINT && tile.letter == app->hint.tile) {
            tile.kind = TILE_HINT;
        }
        const Cell corner = {area.row + place / per_line * size,
                             left + place % per_line * tile_width(size)};
        tile_draw(canvas, corner, size, tile, (Action){VERB_HAND, place});
    }
    return height;
}

static void draw_prompt(Canvas *canvas, Area area, const App *app)
{
    const Game *game = &app->stored.history->game;
    if (app_waits_for(app, MOVE_COVER)) {
        widget_heading(canvas, area, 0, INK_BOLD, "Pick a letter!");
        widget_heading(canvas, area, 1, INK_FAINT,
                       game->moves_left == MOVES_PER_TURN ? "Move 1 of 2" : "Move 2 of 2");
    } else if (app_waits_for(app, MOVE_EXCHANGE)) {
        widget_heading(canvas, area, 0, INK_PLAIN, "No tile fits.");
        widget_heading(canvas, area, 1, INK_ACCENT, "Pick one to swap!");
    } else if (app_waits_for(app, MOVE_PASS)) {
        static const char *const PASS[] = {"Pass", NULL};
        widget_heading(canvas, area, 0, INK_PLAIN, "No tile fits.");
        control_buttons(canvas, (Area){area.row + 1, area.column, 1, area.width}, PASS, 0,
                        VERB_PASS);
    } else if (!game_is_over(game)) {
        widget_heading(canvas, area, 0, INK_FAINT,
                       game_mover(game)->is_bot ? "Thinking..." : "Nothing to play.");
    }
}

/* Two rows: the name and the stars, and then the hand, since hands lie face up. */
static void draw_player(Canvas *canvas, Area inside, const Game *game, int seat)
{
    const Player *player = &game->roster.players[seat];
    const int row = inside.row + 2 * seat;
    char text[32];
    snprintf(text, sizeof text, "%c", canvas->has_color ? ' ' : '1' + seat);
    control_plate(canvas, (Area){row, inside.column, 1, 2}, tile_style(player->color), text,
                  (Action){0});
    const int width = snprintf(text, sizeof text, "%d", player->score) + 2;
    widget_label(canvas, row, inside.column + 3, inside.width - width - 4, INK_BOLD, player->name);
    const int column =
        canvas_text(canvas, row, inside.column + inside.width - width, INK_ACCENT, "★ ");
    canvas_text(canvas, row, column, INK_BOLD, text);
    const int indent = int_smaller(3, inside.width - (2 * HAND_SIZE - 1));
    for (int i = 0; i < player->hand.size; i++) {
        const char letter[] = {hand_tile(&player->hand, i), '\0'};
        canvas_text(canvas, row + 1, inside.column + indent + 2 * i, INK_FAINT, letter);
    }
}

static void draw_latest_moves(Canvas *canvas, Area area, const History *history)
{
    const Area inside = widget_frame(canvas, area, INK_FAINT, "Last moves");
    const int count = (int)size_smaller((size_t)inside.height, history->count);
    for (int i = 0; i < count; i++) {
        const Outcome *outcome = &history->moves[history->count - (size_t)(count - i)];
        Buffer text = {0};
        app_describe(&text, &history->game, outcome);
        widget_label(canvas, inside.row + i, inside.column, inside.width,
                     outcome->points > 0 ? INK_GOOD : INK_PLAIN, buffer_text(&text));
        buffer_free(&text);
    }
}

static void draw_panel(Canvas *canvas, Area area, const App *app)
{
    const bool is_roomy = area.height > MIN_ROWS + TALL_BAR;
    const int bar_height = is_roomy ? TALL_BAR : 1;
    const Game *game = &app->stored.history->game;
    const int bottom = area.row + area.height;
    const int scores_height = 2 * game->roster.count + 2;
    char text[PLAYER_NAME_SIZE + 16];
    snprintf(text, sizeof text, "%s's turn", game_mover(game)->name);
    control_plate(canvas, (Area){area.row, area.column, bar_height, area.width},
                  game_is_over(game) ? palette_style(INK_BOLD, PAPER_WIN)
                                     : tile_style(game_mover(game)->color),
                  game_is_over(game) ? "Game over" : text, (Action){0});
    int row = area.row + bar_height + 1;
    const int hand_room = bottom - row - PROMPT_ROWS - scores_height - 1;
    row +=
        draw_hand(canvas, (Area){row, area.column, hand_room, area.width}, is_roomy ? 5 : 3, app) +
        1;
    draw_prompt(canvas, (Area){row, area.column, PROMPT_ROWS, area.width}, app);
    row += PROMPT_ROWS + is_roomy;
    const Area scores = widget_frame(canvas, (Area){row, area.column, scores_height, area.width},
                                     INK_FAINT, "Stars");
    for (int seat = 0; seat < game->roster.count; seat++) {
        draw_player(canvas, scores, game, seat);
    }
    snprintf(text, sizeof text, " Pool: %d ", game->pool.count);
    widget_heading(canvas, scores, scores.height, INK_FAINT, text);
    row += scores_height;
    if (bottom - row > 2 && area.width > NARROWEST_PANEL + 6) {
        draw_latest_moves(canvas, (Area){row, area.column, bottom - row, area.width},
                          app->stored.history);
    }
}

static void draw_toolbar(Canvas *canvas, Area bar, const App *app)
{
    static const char *const LABELS[] = {"Hint", "Assist", "Undo", "Save", "Help", "Quit"};
    const int width = bar.width / VERB_QUIT;
    const int left = widget_centred(bar, 1, width * VERB_QUIT - 1).column;
    for (int i = 0; i < VERB_QUIT; i++) {
        const bool is_on = VERB_HINT + i == VERB_ASSIST && app->assist;
        char text[32];
        snprintf(text, sizeof text, "%d %s%s", i + 1, LABELS[i], is_on ? " ✓" : "");
        control_plate(canvas, (Area){bar.row, left + i * width, bar.height, width - 1},
                      palette_style(INK_BOLD, is_on ? PAPER_WIN : PAPER_BAR), text,
                      (Action){VERB_HINT + i, 0});
    }
}

static Style message_style(Mood mood)
{
    static const Style REFUSAL = {{234, ANSI_WHITE}, {217, ANSI_RED}, STYLE_BOLD | STYLE_REVERSE};
    static const Style HINT = {{231, ANSI_BLACK}, {93, ANSI_CYAN}, STYLE_BOLD | STYLE_REVERSE};
    if (mood == MOOD_REFUSAL || mood == MOOD_HINT) {
        return mood == MOOD_HINT ? HINT : REFUSAL;
    }
    return palette_style(INK_BOLD, mood == MOOD_PARTY ? PAPER_CHOSEN : PAPER_WINDOW);
}

void page_draw_game(Canvas *canvas, const App *app)
{
    const Grid *letters = &app->stored.history->layout.printed.letters;
    const int widest_board = canvas->width - canvas->width / 4;
    int size = TILE_MAX_SIZE;
    while (size > 1 && (size * letters->rows > canvas->height - 2 ||
                        tile_width(size) * letters->columns > widest_board - 2)) {
        size--;
    }
    /* The board comes first, and the bars grow when it leaves them room. */
    const int spare_rows = canvas->height - size * letters->rows;
    const int bar = canvas->height >= ROOMY_ROWS && spare_rows > 2 * TALL_BAR ? TALL_BAR : 1;
    const Area middle = {bar, 0, canvas->height - 2 * bar, canvas->width};
    const int board_width = tile_width(size) * letters->columns;
    const int room = middle.width - board_width;
    const int gap = room > 36 ? 3 : room > NARROWEST_PANEL + 2 ? 2 : 1;
    const int panel_width = int_smaller(room - gap - (gap > 1 ? gap - 1 : 0), WIDEST_PANEL);
    const Area both = widget_centred(middle, middle.height, board_width + gap + panel_width);
    const Area board = widget_centred((Area){both.row, both.column, both.height, board_width},
                                      size * letters->rows, board_width);
    const int margin = middle.height > MIN_ROWS ? 1 : 0;
    draw_board(canvas, board, size, app);
    draw_panel(canvas,
               (Area){both.row + 1, both.column + board_width + gap, both.height - 1 - margin,
                      panel_width},
               app);
    control_plate(canvas, (Area){0, 0, bar, canvas->width}, message_style(app->mood), app->message,
                  (Action){0});
    draw_toolbar(canvas, (Area){canvas->height - bar, 0, bar, canvas->width}, app);
}
