/* chessopen book: prints the openings file with its figures recomputed. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "assignment/openings_file.h"
#include "commands/commands.h"
#include "commands/tally.h"

static bool count_game(void *context, const char *file, size_t number, const Record *record)
{
    (void)file;
    (void)number;
    Tally *tallies = context;
    for (int i = 0; i < record->reached.count; i++) {
        tallies[record->reached.openings[i]].games[record->pgn.result]++;
    }
    return true;
}

static bool set_figures(Opening *opening, const Tally *tally, Error *error)
{
    if (tally_finished(tally) > 0) {
        opening_set_percentages(opening, tally_percent(tally, RESULT_WHITE),
                                tally_percent(tally, RESULT_DRAW),
                                tally_percent(tally, RESULT_BLACK));
    } else {
        opening_clear_percentages(opening);
    }
    char times[24];
    snprintf(times, sizeof times, "%" PRIu64, tally_finished(tally));
    return opening_set_times_played(opening, times, error);
}

/* Uses up the session's book, because an opening cannot change while it is in one. */
static void write_book(Session *session, Tally *tallies)
{
    for (size_t i = 0; i < book_openings(session->book)->count; i++) {
        tallies[i] = tallies[book_first_twin(session->book, (int)i)];
    }
    OpeningList openings = book_dissolve(session->book);
    session->book = NULL;
    Error error;
    bool is_set = true;
    for (size_t i = 0; i < openings.count && is_set; i++) {
        is_set = set_figures(openings.items[i], &tallies[i], &error);
    }
    if (is_set) {
        openings_file_write(&session->out, &openings);
    } else {
        program_report(session->program, &error);
    }
    opening_list_free(&openings);
}

void command_book(Session *session)
{
    session_take_filter(session);
    program_expect_operands(session->program, 1, SIZE_MAX, "the FILE of games to count");
    if (!session_load_book(session)) {
        return;
    }
    Tally *tallies = calloc(book_openings(session->book)->count + 1, sizeof *tallies);
    if (tallies == NULL) {
        program_fail(session->program, "out of memory");
        return;
    }
    const Task task = replay_task(GOAL_LIST, session->book);
    if (session_scan(session, "book", 0, &task, &(Listener){tallies, .take_game = count_game})) {
        write_book(session, tallies);
    }
    free(tallies);
}
