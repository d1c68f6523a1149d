/* chessopen book: prints the openings file with its figures recomputed. */

#include <inttypes.h>
#include <stdio.h>

#include "book/catalog.h"
#include "commands/commands.h"
#include "commands/table.h"

static void write_figures(Buffer *out, const Entry *entry, const Tally *tally)
{
    char times[24];
    snprintf(times, sizeof times, "%" PRIu64, tally_finished(tally));
    if (tally_finished(tally) == 0) {
        catalog_write_entry(out, entry, times, NULL);
        return;
    }
    const Percentages percentages = {tally_percent(tally, RESULT_WHITE),
                                     tally_percent(tally, RESULT_DRAW),
                                     tally_percent(tally, RESULT_BLACK)};
    catalog_write_entry(out, entry, times, &percentages);
}

static void print_book(Session *session, const Counts *counts)
{
    const EntryList *openings = book_openings(session->book);
    buffer_printf(&session->out, "%zu\n", openings->count);
    for (size_t i = 0; i < openings->count && session_print(session); i++) {
        const Tally tally = counts_tally(counts, book_first_twin(session->book, (int)i));
        write_figures(&session->out, openings->items[i], &tally);
    }
}

void command_book(Session *session)
{
    if (!session_prepare(session, 1, "the FILE of games to count", true)) {
        return;
    }
    Counts counts = {0};
    if (counts_gather(&counts, session, "book", GOAL_LIST)) {
        print_book(session, &counts);
    }
    counts_free(&counts);
}
