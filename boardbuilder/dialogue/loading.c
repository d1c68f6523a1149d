#include "dialogue/loading.h"

#include "words/wordlist.h"

static void warn_of_omissions(Program *program, const Omissions *omissions)
{
    if (omissions->has_heading) {
        program_warn(program, &omissions->heading);
    }
    if (omissions->skipped_count > 0) {
        const Error *first = &omissions->first_skipped;
        Error warning;
        error_set(&warning, "skipped %zu %s that cannot be tiles; for example, %s",
                  omissions->skipped_count, omissions->skipped_count == 1 ? "entry" : "entries",
                  first->message);
        error_at(&warning, first->file, first->line);
        program_warn(program, &warning);
    }
}

bool loading_replace_dictionary(Program *program, const char *path, Dictionary *dictionary,
                                Error *error)
{
    Dictionary fresh = {0};
    Omissions omissions;
    if (!wordlist_load(path, &fresh, &omissions, error)) {
        return false;
    }
    warn_of_omissions(program, &omissions);
    dictionary_free(dictionary);
    *dictionary = fresh;
    return true;
}
