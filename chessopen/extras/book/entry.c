#include "book/entry.h"

#include <stdlib.h>

#include "board/array.h"
#include "board/text.h"
#include "chess/notation.h"

const char *entry_title(const Entry *entry)
{
    const char *rest = entry->name + strlen(entry->eco);
    return rest + strspn(rest, " \t");
}

const char *entry_moves(const Entry *entry)
{
    return strchr(entry->name, '\0') + 1;
}

const char *entry_times_played(const Entry *entry)
{
    return strchr(entry_moves(entry), '\0') + 1;
}

void percentages_write(Buffer *out, const Percentages *percentages, char separator)
{
    buffer_printf(out, "%.1f%c%.1f%c%.1f", percentages->white, separator, percentages->draw,
                  separator, percentages->black);
}

Entry *entries_add(EntryList *list, Span name, Span moves, Span times_played, Error *error)
{
    Entry **items = array_grow(list->items, &list->capacity, list->count + 1, sizeof(Entry *));
    if (items == NULL) {
        error_no_memory(error);
        return NULL;
    }
    list->items = items;
    const size_t size = sizeof(Entry) + name.length + moves.length + times_played.length + 3;
    Entry *entry = calloc(1, size);
    if (entry == NULL) {
        error_no_memory(error);
        return NULL;
    }
    items[list->count++] = entry;
    entry->gives_name = true;
    char *text = entry->name;
    memcpy(text, name.start, name.length);
    memcpy(text + name.length + 1, moves.start, moves.length);
    memcpy(text + name.length + moves.length + 2, times_played.start, times_played.length);
    if (text[0] >= 'A' && text[0] <= 'E' && text_is_digit(text[1]) && text_is_digit(text[2]) &&
        text_is_space(text[ECO_LENGTH])) {
        memcpy(entry->eco, text, ECO_LENGTH);
    }
    return entry;
}

void entries_free(EntryList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]->finer);
        free(list->items[i]);
    }
    free((void *)list->items);
    *list = (EntryList){0};
}

bool draft_add_moves(Draft *draft, char *line, Error *error)
{
    for (const char *move = notation_next_listed(&line); move != NULL;
         move = notation_next_listed(&line)) {
        if (!notation_check_listed(move, error)) {
            return false;
        }
        buffer_add(&draft->moves, draft->move_count > 0 ? " " : "");
        buffer_add(&draft->moves, move);
        draft->move_count++;
    }
    return true;
}

Entry *draft_finish(Draft *draft, const char *times_played, Error *error)
{
    if (draft->name.failed || draft->moves.failed) {
        error_no_memory(error);
        return NULL;
    }
    Entry *entry = entries_add(&draft->openings, span_of_buffer(&draft->name),
                               span_of_buffer(&draft->moves), span_of(times_played), error);
    buffer_truncate(&draft->name, 0);
    buffer_truncate(&draft->moves, 0);
    draft->move_count = 0;
    return entry;
}
