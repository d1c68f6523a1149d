#include "entries.h"

#include <assert.h>
#include <string.h>

#include "board/accents.h"
#include "board/array.h"
#include "board/text.h"

void entries_free(Entries *entries)
{
    vocabulary_free(&entries->dictionary);
    *entries = (Entries){.reader = entries->reader,
                         .spaces = entries->spaces,
                         .keeps_accents = entries->keeps_accents};
}

static bool has_accent(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < 128) {
        text++;
    }
    return *text != '\0';
}

static void note_change(Entries *entries, const char *typed, const Word *word, bool is_changed,
                        bool is_repeat)
{
    bool is_noted = false;
    for (size_t i = 0; is_repeat && i < size_smaller(entries->changed_count, ENTRIES_MOST_NAMED);
         i++) {
        ChangedWord *earlier = &entries->changed[i];
        if (text_same(earlier->typed.text, typed)) {
            is_noted = true;
        } else if (strcmp(earlier->word.text, word->text) == 0) {
            earlier->is_merged = true;
        }
    }
    if (is_noted || !is_changed) {
        return;
    }
    if (entries->changed_count < ENTRIES_MOST_NAMED) {
        entries->changed[entries->changed_count] =
            (ChangedWord){escape_excerpt(typed), *word, is_repeat};
    }
    entries->changed_count++;
}

bool entries_add(Entries *entries, const char *typed, Word word, Error *error)
{
    bool is_changed = has_accent(typed);
    if (is_changed && entries->keeps_accents) {
        is_changed = !accents_restore(&word, typed);
        entries->dictionary.has_accents = true;
    }
    const size_t count = entries->dictionary.count;
    if (!vocabulary_add(&entries->dictionary, &word, typed, error)) {
        return false;
    }
    note_change(entries, typed, &word, is_changed, entries->dictionary.count == count);
    return true;
}

Error *entries_count_skipped(Entries *entries)
{
    const size_t place = entries->skipped_count++;
    return place < ENTRIES_MOST_NAMED ? &entries->skipped[place] : NULL;
}

static Error *add_warning(Warnings *warnings)
{
    assert(warnings->count < WARNINGS_CAPACITY);
    Error *warning = &warnings->items[warnings->count++];
    *warning = (Error){0};
    return warning;
}

static void warn_of_skipped(const Entries *entries, Warnings *warnings)
{
    const size_t count = entries->skipped_count;
    for (size_t i = 0; i < size_smaller(count, ENTRIES_MOST_NAMED); i++) {
        const Error *reason = &entries->skipped[i];
        Error *warning = add_warning(warnings);
        if (i == 0) {
            error_set(warning, "skipped %zu %s that cannot be tiles; for example, %s", count,
                      count == 1 ? "entry" : "entries", reason->message);
        } else {
            error_set(warning, "also skipped: %s", reason->message);
        }
        error_at(warning, reason->file, reason->line);
    }
    if (count > ENTRIES_MOST_NAMED) {
        error_set(add_warning(warnings), "also skipped: %zu more", count - ENTRIES_MOST_NAMED);
    }
    if (*entries->advice.message != '\0') {
        *add_warning(warnings) = entries->advice;
    }
}

/* A few words a line, since a message has a fixed size. */
static void warn_of_changed(const Entries *entries, Warnings *warnings)
{
    enum { PER_LINE = 4 };
    Error *warning = NULL;
    for (size_t i = 0; i < size_smaller(entries->changed_count, ENTRIES_MOST_NAMED); i++) {
        const ChangedWord *changed = &entries->changed[i];
        if (i % PER_LINE == 0) {
            warning = add_warning(warnings);
            error_set(warning, "%s, so",
                      entries->keeps_accents ? "some letters have no tile"
                                             : "tiles have no accents");
        }
        error_set(warning, "%s%s %s becomes %s%s", warning->message, i % PER_LINE > 0 ? "," : "",
                  changed->typed.text, accents_text(changed->word.text).text,
                  changed->is_merged ? " (the same as another entry)" : "");
        error_at(warning, reader_name(entries->reader), 0);
    }
    if (entries->changed_count > ENTRIES_MOST_NAMED) {
        error_set(add_warning(warnings), "%zu more lose their accents too",
                  entries->changed_count - ENTRIES_MOST_NAMED);
    }
    if (entries->changed_count > 0 && !entries->keeps_accents) {
        error_set(add_warning(warnings), "--accents keep leaves the accents on the words");
    }
}

void entries_warn(const Entries *entries, Warnings *warnings)
{
    warn_of_skipped(entries, warnings);
    warn_of_changed(entries, warnings);
}
