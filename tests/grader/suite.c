#include "suite.h"

#include <stdlib.h>
#include <string.h>

#include "board/array.h"
#include "board/file.h"

static bool add_case(Suite *suite, const char *folder, Error *error)
{
    Case *cases = array_grow(suite->cases, &suite->capacity, suite->count + 1, sizeof *cases);
    if (cases == NULL) {
        return error_no_memory(error);
    }
    suite->cases = cases;
    return case_load(&cases[suite->count++], folder, error);
}

static bool add_cases(Suite *suite, const char *folder, bool with_extras, Error *error)
{
    List names = {0};
    bool ok = folder_list(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        const Path path = folder_join(folder, name);
        if (name[0] == '.' || !folder_exists(path.text)) {
            continue;
        }
        if (strcmp(name, "extras") == 0) {
            ok = !with_extras || add_cases(suite, path.text, with_extras, error);
        } else if (strcmp(name, "assignment") == 0) {
            ok = add_cases(suite, path.text, with_extras, error);
        } else if (strcmp(name, "model") != 0 ||
                   file_exists(folder_join(path.text, "stdout").text)) {
            ok = add_case(suite, path.text, error); /* but not the model answer's own cases */
        }
    }
    list_free(&names);
    return ok;
}

bool suite_load(Suite *suite, const char *folder, const char *assignment, bool with_extras,
                Error *error)
{
    if (case_is_in(folder)) {
        return add_case(suite, folder, error);
    }
    const Path own = folder_join(folder, assignment);
    if (folder_exists(own.text) && !case_is_in(own.text)) {
        folder = own.text;
    }
    if (!add_cases(suite, folder, with_extras, error)) {
        return false;
    }
    if (suite->count == 0) {
        error_set(error, "no cases here; expected a folder for each, with a file named stdout");
        return error_at(error, folder, 0);
    }
    return true;
}

bool suite_check_recorded(const Suite *suite, Error *error)
{
    for (size_t i = 0; i < suite->count; i++) {
        if (!suite->cases[i].is_recorded) {
            error_set(error, "the case has no file named stdout; write one, or use --update");
            return error_at(error, suite->cases[i].folder.text, 0);
        }
    }
    return true;
}

void suite_free(Suite *suite)
{
    for (size_t i = 0; i < suite->count; i++) {
        case_free(&suite->cases[i]);
    }
    free(suite->cases);
    *suite = (Suite){0};
}
