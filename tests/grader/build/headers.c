#include "build/headers.h"

#include <string.h>

#include "board/array.h"

/* A header stands before those that include it, so that the right one is named. The later ones also
 * have the most names that a beginner's own, such as `count`, may clash with. */
static const char *const C_HEADERS[] = {"stddef.h", "stdbool.h", "stdint.h", "limits.h", "float.h",
                                        "errno.h",  "stdarg.h",  "assert.h", "ctype.h",  "time.h",
                                        "stdio.h",  "stdlib.h",  "string.h", "math.h"};
static const char *const CPP_HEADERS[] = {
    "cstddef",    "cstdint", "climits",  "cfloat",    "cassert", "cctype",        "cstring",
    "ctime",      "cstdio",  "cstdlib",  "limits",    "utility", "string",        "stdexcept",
    "vector",     "array",   "tuple",    "map",       "set",     "list",          "deque",
    "stack",      "queue",   "iostream", "sstream",   "fstream", "iomanip",       "bitset",
    "optional",   "cmath",   "numeric",  "algorithm", "memory",  "unordered_map", "unordered_set",
    "functional", "chrono",  "thread",   "random"};
enum {
    C_COUNT = sizeof C_HEADERS / sizeof *C_HEADERS,
    CPP_COUNT = sizeof CPP_HEADERS / sizeof *CPP_HEADERS,
    STRIDE = 14
};

typedef struct {
    const Compiler *compiler;
    Language language;
    const char *const *arguments;
    const char *const *headers;
    List *found;
    size_t least_faults; /* that any of the headers leave */
    bool ok;
} Search;

static const char IMPLICIT[] = "implicit-function-declaration";

bool headers_may_be_missing(const char *said, bool is_compiled)
{
    const char *const *sign =
        TEXTS("declared", "not a member", "not name a", "unknown type", "incomplete", "no member",
              "no template", "no type", "undefined template");
    while (*sign != NULL && strstr(said, *sign) == NULL) {
        sign++;
    }
    return strstr(said, IMPLICIT) != NULL || (!is_compiled && *sign != NULL);
}

/* Tries those found so far, and the first so many of the list. Returns SIZE_MAX if it does not
 * compile, or else the number of functions that are called without a declaration. */
static size_t count_faults(Search *search, size_t count)
{
    Error *error = search->compiler->error;
    List arguments = {0};
    Buffer said = {0};
    bool succeeded = false;
    search->ok =
        search->ok && list_add_all(&arguments, TEXTS("-fsyntax-only", "-Wfatal-errors"), error);
    for (size_t i = 0; search->ok && i < count; i++) {
        search->ok = list_add_all(&arguments, TEXTS("-include", search->headers[i]), error);
    }
    search->ok =
        search->ok && list_add_all(&arguments, list_texts(search->found), error) &&
        list_add_all(&arguments, search->arguments, error) &&
        compiler_run(search->compiler, search->language, list_texts(&arguments), &succeeded, &said);
    list_free(&arguments);
    size_t faults = 0;
    for (const char *at = buffer_text(&said); (at = strstr(at, IMPLICIT)) != NULL; at++) {
        faults++;
    }
    buffer_free(&said);
    return succeeded ? faults : SIZE_MAX;
}

static bool compiles_with(Search *search, size_t count)
{
    return count_faults(search, count) <= search->least_faults;
}

bool headers_find_missing(const Compiler *compiler, Language language,
                          const char *const arguments[], List *options)
{
    const bool is_c = language == LANGUAGE_C;
    const size_t total = is_c ? C_COUNT : CPP_COUNT;
    Search search = {compiler, language, arguments, is_c ? C_HEADERS : CPP_HEADERS,
                     options,  0,        true};
    /* The student's own functions may lack declarations too. */
    if (is_c) {
        search.least_faults = count_faults(&search, total);
        if (compiles_with(&search, 0)) {
            return search.ok;
        }
    }
    size_t too_few = 0;
    size_t enough = size_smaller(STRIDE, total);
    while (!compiles_with(&search, enough)) {
        if (enough == total) {
            return search.ok;
        }
        too_few = enough;
        enough = size_smaller(enough + STRIDE, total);
    }
    /* The last header of the shortest list that will do is needed. Then the same for those before.
     */
    do {
        while (enough - too_few > 1) {
            const size_t middle = (too_few + enough) / 2;
            if (compiles_with(&search, middle)) {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        search.ok = search.ok && list_add_all(options, TEXTS("-include", search.headers[--enough]),
                                              compiler->error);
        too_few = 0;
    } while (search.ok && enough > 0 && !compiles_with(&search, 0));
    return search.ok;
}
