/* The Board form: the title, and the nine squares with the lines between them. */

#include "forms/view/art.h"
#include "forms/view/children.h"
#include "hint.h"
#include "screen/widgets.h"

enum {
    SQUARE_HEIGHT = ART_MARK_HEIGHT,
    SQUARE_WIDTH = 13,
    BOARD_WIDTH = TTT_SIZE * (SQUARE_WIDTH + 1) - 1,
    PANEL_WIDTH = 33,
};

static void draw_lines(Canvas *canvas, Area stage)
{
    for (int row = 0; row < STAGE_HEIGHT; row++) {
        for (int column = 0; column < BOARD_WIDTH; column++) {
            const bool is_across = row % (SQUARE_HEIGHT + 1) == SQUARE_HEIGHT;
            const bool is_down = column % (SQUARE_WIDTH + 1) == SQUARE_WIDTH;
            if (is_across || is_down) {
                const char *line = is_across && is_down ? "╋" : is_across ? "━" : "┃";
                canvas_text(canvas, stage.row + row, stage.column + column, INK_PLAIN, line);
            }
        }
    }
}

static Area square_of(Area stage, int slot)
{
    const Cell cell = ttt_cell_of(slot);
    return (Area){stage.row + cell.row * (SQUARE_HEIGHT + 1),
                  stage.column + cell.column * (SQUARE_WIDTH + 1), SQUARE_HEIGHT, SQUARE_WIDTH};
}

/* The corners tell the cursor and the winning line apart where there is no colour. */
static void draw_corners(Canvas *canvas, Area square, const char *const corners[4])
{
    for (int i = 0; i < 4; i++) {
        canvas_text(canvas, square.row + i / 2 * (square.height - 1),
                    square.column + i % 2 * (square.width - 1), INK_ACCENT, corners[i]);
    }
}

static void draw_contents(Canvas *canvas, Area square, TttBoard board, int slot, bool is_hinted)
{
    const char digit[] = {(char)('0' + slot), '\0'};
    if (!ttt_includes(ttt_free_slots(board), slot)) {
        art_draw_mark(canvas, square, ttt_includes(board.x, slot) ? TTT_X : TTT_O);
    } else if (is_hinted) {
        widget_heading(canvas, square, SQUARE_HEIGHT / 2, INK_GOOD, "★     ★");
        widget_heading(canvas, square, SQUARE_HEIGHT / 2, INK_GOOD, digit);
    } else {
        widget_heading(canvas, square, SQUARE_HEIGHT / 2, INK_FAINT, digit);
    }
}

static void draw_squares(Canvas *canvas, Area stage, const App *app)
{
    static const char *const stars[] = {"★", "★", "★", "★"};
    static const char *const brackets[] = {"┌", "┐", "└", "┘"};
    const Game *game = &app->match.game;
    const TttBoard board = game->board;
    const TttSlots winning = ttt_winning_slots(board, TTT_X) | ttt_winning_slots(board, TTT_O);
    const TttSlots hinted = app->notice == NOTICE_HINT ? hint_find(board, game->user).slots : 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        const Area square = square_of(stage, slot);
        const bool has_won = ttt_includes(winning, slot);
        const bool has_cursor = slot == app->cursor && !ttt_is_over(board);
        const Paper paper = has_won ? PAPER_WIN : has_cursor ? PAPER_CURSOR : PAPER_DESK;
        canvas_fill(canvas, square, paper, (Action){DO_PLAY, slot});
        draw_contents(canvas, square, board, slot, ttt_includes(hinted, slot));
        if (has_won || has_cursor) {
            draw_corners(canvas, square, has_won ? stars : brackets);
        }
    }
}

void board_form_draw(Canvas *canvas, Area stage, const App *app)
{
    art_draw_title(canvas, (Area){stage.row - ART_TITLE_HEIGHT - 1, stage.column, ART_TITLE_HEIGHT,
                                  stage.width});
    draw_lines(canvas, stage);
    draw_squares(canvas, stage, app);
    const int panel_column = stage.column + stage.width - PANEL_WIDTH;
    board_panel_draw(canvas, (Area){stage.row, panel_column, stage.height, PANEL_WIDTH}, app);
}
