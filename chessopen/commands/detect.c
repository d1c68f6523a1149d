/* chessopen detect: names the opening of each game. */

#include "assignment/openings_file.h"
#include "assignment/print.h"
#include "board/terminal.h"
#include "commands/commands.h"
#include "commands/portrait.h"
#include "commands/retag.h"
#include "commands/wrap.h"

enum { PLAYER_WIDTH = 14, PLAYERS_WIDTH = 2 * PLAYER_WIDTH + 18 };

typedef struct {
    Session *session;
    size_t games;
    Buffer portrait; /* of the first game, which is printed if no other comes */
} Detection;

static void write_csv(Buffer *out, const char *file, size_t number, const PgnGame *game,
                      const Opening *opening)
{
    char text[TAG_TEXT_SIZE];
    escape_csv(out, file);
    buffer_printf(out, ",%zu,", number);
    escape_csv(out, tags_text(game->tags[TAG_WHITE], text));
    buffer_add_char(out, ',');
    escape_csv(out, tags_text(game->tags[TAG_BLACK], text));
    buffer_printf(out, ",%s,%s,", words_result_text(game->result),
                  opening != NULL ? opening_eco(opening) : "");
    escape_csv(out, opening != NULL ? opening_title(opening) : "");
    if (opening != NULL && opening_has_percentages(opening)) {
        buffer_add_char(out, ',');
        openings_file_write_percentages(out, opening, ",", ",");
        buffer_add_char(out, '\n');
    } else {
        buffer_add(out, ",,,\n");
    }
}

static void write_json(Buffer *out, const char *file, size_t number, const PgnGame *game,
                       const Opening *opening)
{
    char text[TAG_TEXT_SIZE];
    buffer_add(out, "{\"file\":");
    escape_json(out, file);
    buffer_printf(out, ",\"game\":%zu,\"white\":", number);
    escape_json(out, tags_text(game->tags[TAG_WHITE], text));
    buffer_add(out, ",\"black\":");
    escape_json(out, tags_text(game->tags[TAG_BLACK], text));
    buffer_printf(out,
                  ",\"result\":\"%s\",\"eco\":\"%s\",\"name\":", words_result_text(game->result),
                  opening != NULL ? opening_eco(opening) : "");
    escape_json(out, opening != NULL ? opening_title(opening) : "");
    if (opening != NULL && opening_has_percentages(opening)) {
        buffer_add(out, ",\"white_percent\":");
        openings_file_write_percentages(out, opening, ",\"draw_percent\":", ",\"black_percent\":");
        buffer_add(out, "}\n");
    } else {
        buffer_add(out, ",\"white_percent\":null,\"draw_percent\":null,\"black_percent\":null}\n");
    }
}

static void write_row(Session *session, size_t number, const PgnGame *game, const Opening *opening)
{
    Buffer *out = &session->out;
    char text[TAG_TEXT_SIZE];
    buffer_printf(out, "%6zu  ", number);
    escape_column(out, tags_text(game->tags[TAG_WHITE], text), PLAYER_WIDTH);
    buffer_add_char(out, ' ');
    escape_column(out, tags_text(game->tags[TAG_BLACK], text), PLAYER_WIDTH);
    buffer_printf(out, " %-7s ", words_result_text(game->result));
    Buffer name = {0};
    escape_terminal(&name, opening != NULL ? opening_name(opening) : "No opening detected");
    if (opening != NULL) {
        print_percentages(&name, opening);
    }
    wrap_last_column(out, &name, PLAYERS_WIDTH, session->columns);
    buffer_free(&name);
}

static void write_heading(Detection *detection, const char *file)
{
    Buffer *out = &detection->session->out;
    buffer_add(out, detection->games > 1 ? "\n" : "");
    if (detection->session->program->options.count > 1) {
        escape_terminal(out, file);
        buffer_add(out, ":\n");
    }
    buffer_printf(out, "%6s  %-*s %-*s %-7s OPENING (WHITE,DRAW,BLACK %%)\n", "GAME", PLAYER_WIDTH,
                  "WHITE", PLAYER_WIDTH, "BLACK", "RESULT");
}

static bool take_game(void *context, const char *file, size_t number, const Record *record)
{
    Detection *detection = context;
    Session *session = detection->session;
    const Opening *opening = book_opening(session->book, record->match.opening);
    detection->games++;
    if (session->format == FORMAT_CSV) {
        write_csv(&session->out, file, number, &record->pgn, opening);
    } else if (session->format == FORMAT_JSON) {
        write_json(&session->out, file, number, &record->pgn, opening);
    } else {
        if (number == 1) {
            write_heading(detection, file);
        }
        write_row(session, number, &record->pgn, opening);
        if (detection->games == 1) {
            portrait_write(&detection->portrait, session->book, record, session->program->color,
                           session->columns);
            return true; /* the row waits until it is known to be one of several */
        }
    }
    return session_print(session);
}

static void detect(Session *session)
{
    if (session->format == FORMAT_CSV) {
        buffer_add(&session->out, "file,game,white,black,result,eco,name,"
                                  "white_percent,draw_percent,black_percent\n");
    }
    Detection detection = {.session = session};
    const Task task = replay_task(GOAL_NAME, session->book);
    session_scan(session, "detect", 0, &task, &(Listener){&detection, .take_game = take_game});
    if (session->format == FORMAT_TEXT && detection.games == 1) {
        buffer_truncate(&session->out, 0);
        program_print(session->program, &detection.portrait);
    }
    buffer_free(&detection.portrait);
}

void command_detect(Session *session)
{
    session_take_format(session, "text|csv|json|pgn");
    program_expect_operands(session->program, 1, SIZE_MAX, "the FILE of games to name");
    if (!session_load_book(session)) {
        return;
    }
    /* Games that scroll by on the screen are progress enough. */
    if (terminal_is_attached(stdout)) {
        session->progress = (Progress){0};
    }
    if (session->format == FORMAT_PGN) {
        retag_files(session);
    } else {
        detect(session);
    }
}
