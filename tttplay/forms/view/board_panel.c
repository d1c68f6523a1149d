/* The panel beside the board: the running score, the level, and the message of the moment. */

#include <stdio.h>
#include <string.h>

#include "forms/view/art.h"
#include "forms/view/children.h"
#include "hint.h"
#include "screen/widgets.h"

enum { SCORE_HEIGHT = 5, LEVEL_HEIGHT = 3, COUNT_WIDTH = 6 };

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
    const TttMark user = match->game.user;
    const TttMark computer = ttt_opponent(user);
    draw_count(canvas, inside, 0, game_marker(user), art_ink_of(user), match->book->player,
               match->score.wins);
    draw_count(canvas, inside, 1, game_marker(computer), art_ink_of(computer), "Computer",
               match->score.losses);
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
                 opponent_level_name((Level)level));
        canvas_fill(canvas, (Area){inside.row, column, 1, (int)strlen(label)},
                    is_chosen ? PAPER_CHOSEN : PAPER_DESK, (Action){DO_SET_LEVEL, level});
        column = canvas_text(canvas, inside.row, column, INK_PLAIN, label) + 2;
    }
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
        const Hint hint = hint_find(match->game.board, match->game.user);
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
    const int end = widget_button(canvas, row, inside.column, "Hint", false, (Action){DO_HINT, 0});
    widget_button(canvas, row, end + 2, "New Game", false, (Action){DO_NEW_GAME, 0});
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
    const Outcome outcome = game_outcome(&app->match.game);
    const Area inside = widget_frame(canvas, area, results[outcome].ink, "");
    widget_heading(canvas, inside, 1, results[outcome].ink, results[outcome].headline);
    widget_heading(canvas, inside, 2, INK_PLAIN, results[outcome].detail);
    if (app->new_game.is_open) {
        widget_heading(canvas, inside, 4, INK_BOLD, "Play a new game?");
        widget_question(canvas, inside, app->new_game.is_on_yes, (Action){DO_NEW_GAME, 0},
                        (Action){DO_GO_BACK, 0});
    } else {
        const int column = widget_centred(inside, 1, (int)strlen("[ New Game ]")).column;
        widget_button(canvas, inside.row + inside.height - 1, column, "New Game", false,
                      (Action){DO_NEW_GAME, 0});
    }
}

void board_panel_draw(Canvas *canvas, Area panel, const App *app)
{
    const Area score = {panel.row, panel.column, SCORE_HEIGHT, panel.width};
    const Area levels = {score.row + score.height, panel.column, LEVEL_HEIGHT, panel.width};
    const Area message = {levels.row + levels.height, panel.column,
                          panel.height - score.height - levels.height, panel.width};
    draw_score(canvas, score, &app->match);
    draw_levels(canvas, levels, app->match.level);
    if (ttt_is_over(app->match.game.board)) {
        draw_result(canvas, message, app);
    } else {
        draw_turn(canvas, message, app);
    }
}
