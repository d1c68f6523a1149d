/* The Board form: the title, the nine squares, and the panel beside them. */

#include <stdio.h>
#include <string.h>

#include "assignment/availability_check.h"
#include "board/utf8.h"
#include "forms/view.h"

/* ---- The title and the marks ---- */

enum { TITLE_WORDS = 3, WORD_GAP = 4, MARK_HEIGHT = 5 };

/* Large letters, of blocks and of plain ASCII. The rows are equally wide, and end at the first
 * NULL. */
typedef struct {
    const char *blocks[MARK_HEIGHT + 1];
    const char *ascii[MARK_HEIGHT + 1];
} Lettering;

/* clang-format off */
static const Lettering TITLE[TITLE_WORDS] = {
    {{"▄▄▄▄▄▄ ▄▄  ▄▄▄▄▄",
      "  ██   ██ ██    ",
      "  ██   ██ ▀█▄▄▄▄"},
     {"_____ ___   ___",
      "  |    |   /   ",
      "  |   _|_  \\___"}},
    {{"▄▄▄▄▄▄  ▄▄▄▄   ▄▄▄▄▄",
      "  ██   ██▄▄██ ██    ",
      "  ██   ██  ██ ▀█▄▄▄▄"},
     {"_____  ___    ___",
      "  |   /___\\  /   ",
      "  |   |   |  \\___"}},
    {{"▄▄▄▄▄▄  ▄▄▄▄  ▄▄▄▄▄▄",
      "  ██   ██  ██ ██▄▄  ",
      "  ██   ▀█▄▄█▀ ██▄▄▄▄"},
     {"_____  ___    ___",
      "  |   /   \\  |__ ",
      "  |   \\___/  |___"}},
};

static const Lettering MARK_X = {
    {"▄▄     ▄▄",
     "▀██▄ ▄██▀",
     "  █████  ",
     "▄██▀ ▀██▄",
     "▀▀     ▀▀"},
    {"XX   XX",
     " XX XX ",
     "  XXX  ",
     " XX XX ",
     "XX   XX"},
};

static const Lettering MARK_O = {
    {"  ▄▄▄▄▄  ",
     "▄██▀▀▀██▄",
     "██     ██",
     "▀██▄▄▄██▀",
     "  ▀▀▀▀▀  "},
    {" OOOOO ",
     "OO   OO",
     "OO   OO",
     "OO   OO",
     " OOOOO "},
};
/* clang-format on */

static const char *const *rows_of(const Canvas *canvas, const Lettering *lettering)
{
    return canvas->has_unicode ? lettering->blocks : lettering->ascii;
}

static int width_of(const Canvas *canvas, const Lettering *lettering)
{
    return (int)utf8_width(*rows_of(canvas, lettering));
}

static void draw_lettering(Canvas *canvas, Area area, Ink ink, const Lettering *lettering)
{
    const char *const *rows = rows_of(canvas, lettering);
    for (int i = 0; rows[i] != NULL; i++) {
        canvas_text(canvas, area.row + i, area.column, ink, rows[i]);
    }
}

static Ink ink_of(char marker)
{
    return marker == 'X' ? INK_CYAN : INK_PINK;
}

static void draw_title(Canvas *canvas, Area area)
{
    static const Ink inks[TITLE_WORDS] = {INK_CYAN, INK_ACCENT, INK_PINK};
    int width = (TITLE_WORDS - 1) * WORD_GAP;
    for (int i = 0; i < TITLE_WORDS; i++) {
        width += width_of(canvas, &TITLE[i]);
    }
    Area word = widget_centred(area, TITLE_HEIGHT, width);
    for (int i = 0; i < TITLE_WORDS; i++) {
        draw_lettering(canvas, word, inks[i], &TITLE[i]);
        word.column += width_of(canvas, &TITLE[i]) + WORD_GAP;
    }
}

static void draw_mark(Canvas *canvas, Area area, char marker)
{
    const Lettering *lettering = marker == 'X' ? &MARK_X : &MARK_O;
    draw_lettering(canvas, widget_centred(area, MARK_HEIGHT, width_of(canvas, lettering)),
                   ink_of(marker), lettering);
}

/* ---- The panel: the running score, the level, and the message of the moment ---- */

enum { SCORE_HEIGHT = 5, LEVEL_HEIGHT = 3, COUNT_WIDTH = 6 };

static const Action ACTION_HINT = {DO_HINT, 0};
static const Action ACTION_NEW_GAME = {DO_NEW_GAME, 0};

static void draw_count(Canvas *canvas, Area inside, int line, char marker, Ink ink,
                       const char *name, int count)
{
    const int row = inside.row + line;
    const char symbol[] = {marker, ' ', '\0'};
    const int column = canvas_text(canvas, row, inside.column, ink, symbol);
    const int count_column = inside.column + inside.width - COUNT_WIDTH;
    widget_label(canvas, row, column, count_column - column, INK_PLAIN, name);
    char digits[16];
    snprintf(digits, sizeof digits, "%*d", COUNT_WIDTH, count);
    canvas_text(canvas, row, count_column, INK_BOLD, digits);
}

static void draw_score(Canvas *canvas, Area area, const Match *match)
{
    const Area inside = widget_frame(canvas, area, INK_FAINT, "Score");
    const char user = match->game.user;
    const char computer = marker_opposite(user);
    draw_count(canvas, inside, 0, user, ink_of(user), match->book->player, match->score.wins);
    draw_count(canvas, inside, 1, computer, ink_of(computer), "Computer", match->score.losses);
    draw_count(canvas, inside, 2, '=', INK_ACCENT, "Ties", match->score.ties);
}

static void draw_levels(Canvas *canvas, Area area, Level chosen)
{
    const Area inside = widget_frame(canvas, area, INK_FAINT, "Level");
    int column = inside.column;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const bool is_chosen = level == (int)chosen;
        char label[16];
        snprintf(label, sizeof label, is_chosen ? "[%s]" : " %s ",
                 strategy_level_name((Level)level));
        const Area button = {inside.row, column, 1, (int)strlen(label)};
        const Action choose = {DO_SET_LEVEL, level};
        canvas_fill(canvas, button, is_chosen ? PAPER_CHOSEN : PAPER_DESK, choose);
        column = canvas_text(canvas, inside.row, column, INK_PLAIN, label) + 2;
    }
}

static Hint find_hint(Game game)
{
    return hint_find(strategy_board_of(game), strategy_mark_of(game.user));
}

/* Writes the text under the headline, and returns the headline. */
static const char *describe_turn(Buffer *text, const App *app)
{
    const Match *match = &app->match;
    if (app->notice == NOTICE_TAKEN) {
        buffer_printf(text, "Square %d already has a mark. Choose an empty one.", app->cursor);
        return "That square is taken!";
    }
    if (app->notice == NOTICE_SCORES_UNREADABLE) {
        buffer_add(text, "Ctrl+S shows why. You can play, and the file will not be overwritten.");
        return "Cannot read the high scores";
    }
    if (app->notice == NOTICE_HINT) {
        const Hint hint = find_hint(match->game);
        buffer_add(text, "Play ");
        hint_add_slots(text, hint.slots);
        buffer_printf(text, ". %s", hint_explain(hint.reason));
        return "Hint";
    }
    if (match->user_slot == 0) {
        buffer_add(text, "Click a square, type its digit, or use the arrow keys and Enter.");
    } else {
        buffer_printf(text, "You took square %d, and the computer took square %d.",
                      match->user_slot, match->computer_slot);
    }
    return "Your move";
}

static void draw_turn(Canvas *canvas, Area area, const App *app)
{
    static const Ink inks[] = {[NOTICE_NONE] = INK_BOLD,
                               [NOTICE_TAKEN] = INK_BAD,
                               [NOTICE_HINT] = INK_GOOD,
                               [NOTICE_SCORES_UNREADABLE] = INK_BAD};
    const Ink ink = inks[app->notice];
    const Area inside = widget_frame(canvas, area, ink == INK_BOLD ? INK_FAINT : ink, "");
    Buffer text = {0};
    canvas_text(canvas, inside.row, inside.column, ink, describe_turn(&text, app));
    const Area body = {inside.row + 2, inside.column, inside.height - 3, inside.width};
    widget_paragraph(canvas, body, INK_PLAIN, buffer_text(&text));
    buffer_free(&text);

    const int row = inside.row + inside.height - 1;
    const int end = widget_button(canvas, row, inside.column, "Hint", false, ACTION_HINT);
    widget_button(canvas, row, end + 2, "New Game", false, ACTION_NEW_GAME);
}

static void draw_result(Canvas *canvas, Area area, const App *app)
{
    static const struct {
        Ink ink;
        const char *headline;
        const char *detail;
    } results[] = {
        [OUTCOME_USER_WINS] = {INK_GOOD, "Congratulations, you win!", "You got three in a row."},
        [OUTCOME_COMPUTER_WINS] = {INK_BAD, "Sorry, you lose.", "The computer wins this one."},
        [OUTCOME_DRAW] = {INK_ACCENT, "It's a tie!", "The board is full."},
    };
    const Outcome outcome = winner_check(app->match.game);
    const Area inside = widget_frame(canvas, area, results[outcome].ink, "");
    widget_heading(canvas, inside, 1, results[outcome].ink, results[outcome].headline);
    widget_heading(canvas, inside, 2, INK_PLAIN, results[outcome].detail);
    if (app->new_game.is_open) {
        widget_heading(canvas, inside, 4, INK_BOLD, "Play a new game?");
        widget_question(canvas, inside, app->new_game.is_on_yes, ACTION_NEW_GAME, ACTION_GO_BACK);
    } else {
        const int column = widget_centred(inside, 1, (int)strlen("[ New Game ]")).column;
        widget_button(canvas, inside.row + inside.height - 1, column, "New Game", false,
                      ACTION_NEW_GAME);
    }
}

static void draw_panel(Canvas *canvas, Area panel, const App *app)
{
    const Area score = {panel.row, panel.column, SCORE_HEIGHT, panel.width};
    const Area levels = {score.row + score.height, panel.column, LEVEL_HEIGHT, panel.width};
    const Area message = {levels.row + levels.height, panel.column,
                          panel.height - score.height - levels.height, panel.width};
    draw_score(canvas, score, &app->match);
    draw_levels(canvas, levels, app->match.level);
    if (match_is_over(&app->match)) {
        draw_result(canvas, message, app);
    } else {
        draw_turn(canvas, message, app);
    }
}

/* ---- The squares, and the lines between them ---- */

enum {
    SQUARE_HEIGHT = MARK_HEIGHT,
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
            if (is_across) {
                canvas_text(canvas, stage.row + row, stage.column + column, INK_PLAIN,
                            is_down ? "╋" : "━");
            } else if (is_down) {
                canvas_text(canvas, stage.row + row, stage.column + column, INK_PLAIN, "┃");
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
    const int bottom = square.row + square.height - 1;
    const int right = square.column + square.width - 1;
    canvas_text(canvas, square.row, square.column, INK_ACCENT, corners[0]);
    canvas_text(canvas, square.row, right, INK_ACCENT, corners[1]);
    canvas_text(canvas, bottom, square.column, INK_ACCENT, corners[2]);
    canvas_text(canvas, bottom, right, INK_ACCENT, corners[3]);
}

static void draw_contents(Canvas *canvas, Area square, Board board, int slot, bool is_hinted)
{
    const char digit[] = {(char)('0' + slot), '\0'};
    if (!availability_check(board, slot)) {
        draw_mark(canvas, square, board_get(board, slot));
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
    const Game game = app->match.game;
    const TttBoard board = strategy_board_of(game);
    const TttSlots winning = ttt_winning_slots(board, TTT_X) | ttt_winning_slots(board, TTT_O);
    const TttSlots hinted = app->notice == NOTICE_HINT ? find_hint(game).slots : 0;
    for (int slot = TTT_FIRST_SLOT; slot <= TTT_LAST_SLOT; slot++) {
        const Area square = square_of(stage, slot);
        const Action play = {DO_PLAY, slot};
        if (ttt_includes(winning, slot)) {
            canvas_fill(canvas, square, PAPER_WIN, play);
            draw_corners(canvas, square, stars);
        } else if (slot == app->cursor && !match_is_over(&app->match)) {
            canvas_fill(canvas, square, PAPER_CURSOR, play);
            draw_corners(canvas, square, brackets);
        } else {
            canvas_fill(canvas, square, PAPER_DESK, play);
        }
        draw_contents(canvas, square, game.board, slot, ttt_includes(hinted, slot));
    }
}

void board_form_draw(Canvas *canvas, Area stage, const App *app)
{
    const Area title = {stage.row - TITLE_HEIGHT - 1, stage.column, TITLE_HEIGHT, stage.width};
    const Area panel = {stage.row, stage.column + stage.width - PANEL_WIDTH, stage.height,
                        PANEL_WIDTH};
    draw_title(canvas, title);
    draw_lines(canvas, stage);
    draw_squares(canvas, stage, app);
    draw_panel(canvas, panel, app);
}
