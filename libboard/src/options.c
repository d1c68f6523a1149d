#include "board/options.h"

#include <inttypes.h>
#include <string.h>

#include "board/escape.h"
#include "board/text.h"

void options_init(Options *options, int argc, char **argv)
{
    *options = (Options){.words = argv + 1, .count = argc > 0 ? (size_t)argc - 1 : 0};
}

static char *take(Options *options, size_t index)
{
    char *word = options->words[index];
    options->count--;
    for (size_t i = index; i < options->count; i++) {
        options->words[i] = options->words[i + 1];
    }
    return word;
}

static bool may_be_option(const Options *options, size_t index)
{
    return index < options->count && strcmp(options->words[index], "--") != 0;
}

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

/* Finds `name` or `name=value`. */
static bool find(const Options *options, const char *name, size_t *index)
{
    const size_t length = strlen(name);
    for (*index = 0; may_be_option(options, *index); ++*index) {
        const char *word = options->words[*index];
        if (strncmp(word, name, length) == 0 && (word[length] == '\0' || word[length] == '=')) {
            return true;
        }
    }
    return false;
}

/* True once only, so that the first mistake is the one reported. */
static bool is_first_mistake(Options *options)
{
    const bool is_first = !options->failed;
    options->failed = true;
    return is_first;
}

bool options_command(Options *options, const char *command)
{
    size_t index = 0;
    while (may_be_option(options, index) && is_option(options->words[index])) {
        index += strchr(options->words[index], '=') != NULL ? 1 : 2;
    }
    const bool is_next = index < options->count && strcmp(options->words[index], command) == 0;
    if (is_next) {
        take(options, index);
    }
    return is_next;
}

bool options_flag(Options *options, const char *name)
{
    bool is_set = false;
    size_t index = 0;
    while (find(options, name, &index)) {
        is_set = true;
        if (strchr(take(options, index), '=') != NULL && is_first_mistake(options)) {
            error_set(&options->error, "%s takes no value", name);
        }
    }
    return is_set;
}

const char *options_next_text(Options *options, const char *name)
{
    size_t index = 0;
    while (find(options, name, &index)) {
        const char *equals = strchr(take(options, index), '=');
        if (equals != NULL) {
            return equals + 1;
        }
        if (index < options->count && !text_starts_with(options->words[index], "--")) {
            return take(options, index);
        }
        if (is_first_mistake(options)) {
            error_set(&options->error, "%s needs a value", name);
        }
    }
    return NULL;
}

const char *options_text(Options *options, const char *name, const char *fallback)
{
    const char *value = NULL;
    bool has_dropped = false;
    const char *next = NULL;
    while ((next = options_next_text(options, name)) != NULL) {
        has_dropped = has_dropped || (value != NULL && strcmp(value, next) != 0);
        value = next;
    }
    if (has_dropped && options->repeated_count < OPTIONS_MAX_REPEATED) {
        options->repeated[options->repeated_count++] = name;
    }
    return value != NULL ? value : fallback;
}

uint64_t options_number(Options *options, const char *name, uint64_t min, uint64_t max,
                        uint64_t fallback)
{
    const char *value = options_text(options, name, NULL);
    uint64_t number = fallback;
    if (value != NULL && !text_to_number(value, min, max, &number) && is_first_mistake(options)) {
        error_set(&options->error,
                  "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, min,
                  max, escape_excerpt(value).text);
    }
    return number;
}

int options_choice(Options *options, const char *name, const char *choices, int fallback)
{
    const char *value = options_text(options, name, NULL);
    int position = fallback;
    if (value != NULL && !text_to_choice(value, choices, &position) && is_first_mistake(options)) {
        error_set(&options->error, "%s takes %s, not '%s'", name, choices,
                  escape_excerpt(value).text);
    }
    return position;
}

bool options_finish(Options *options, Error *error)
{
    if (options->failed) {
        *error = options->error;
        return false;
    }
    size_t index = 0;
    for (; may_be_option(options, index); index++) {
        const char *word = options->words[index];
        if (is_option(word)) {
            return error_set(error, "unknown option '%s'", escape_excerpt(word).text);
        }
    }
    if (index < options->count) {
        take(options, index); /* the `--` */
    }
    return true;
}
