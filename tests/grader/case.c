#include "case.h"

#include <string.h>

#include "arguments.h"
#include "board/file.h"
#include "board/text.h"

enum { HIGHEST_STATUS = 255 };

static bool has_file(const char *folder, const char *name)
{
    const Path path = folder_join(folder, name);
    return file_exists(path.text) && !folder_exists(path.text);
}

bool case_is_in(const char *folder)
{
    return has_file(folder, "stdout") || has_file(folder, "args") || has_file(folder, "stdin");
}

static bool load_bytes(const char *folder, const char *name, Buffer *bytes, Error *error)
{
    return !has_file(folder, name) ||
           folder_read_file(folder_join(folder, name).text, bytes, error);
}

static bool load_words(const char *folder, const char *name, List *words, Error *error)
{
    if (!has_file(folder, name)) {
        return true;
    }
    const Path path = folder_join(folder, name);
    LineReader *reader = reader_open(path.text, error);
    const bool ok = reader != NULL && arguments_read(reader, words, error);
    reader_close(reader);
    return ok;
}

static bool load_status(const char *folder, int *status, Error *error)
{
    List words = {0};
    uint64_t number = 0;
    bool ok = load_words(folder, "status", &words, error);
    if (ok && words.count > 0 &&
        (words.count > 1 || !text_to_number(words.items[0], 0, HIGHEST_STATUS, &number))) {
        error_set(error, "expected one exit status from 0 to %d", HIGHEST_STATUS);
        ok = error_at(error, folder_join(folder, "status").text, 0);
    }
    *status = (int)number;
    list_free(&words);
    return ok;
}

bool case_load(Case *test, const char *folder, Error *error)
{
    *test = (Case){
        .folder = folder_join(folder, ""),
        .is_recorded = has_file(folder, "stdout"),
        .checks_errors = has_file(folder, "stderr"),
    };
    for (size_t end = strlen(test->folder.text); end > 1 && test->folder.text[end - 1] == '/';) {
        test->folder.text[--end] = '\0';
    }
    return load_words(folder, "args", &test->arguments, error) &&
           load_bytes(folder, "stdin", &test->input, error) &&
           load_bytes(folder, "stdout", &test->expected.output, error) &&
           load_bytes(folder, "stderr", &test->expected.errors, error) &&
           load_status(folder, &test->expected.status, error);
}

void case_free(Case *test)
{
    list_free(&test->arguments);
    buffer_free(&test->input);
    behaviour_free(&test->expected);
}

const char *case_name(const Case *test)
{
    const char *slash = strrchr(test->folder.text, '/');
    return slash != NULL ? slash + 1 : test->folder.text;
}

static bool describes_case(const char *name)
{
    return strcmp(name, "args") == 0 || strcmp(name, "stdin") == 0 || strcmp(name, "stdout") == 0 ||
           strcmp(name, "stderr") == 0 || strcmp(name, "status") == 0;
}

bool case_copy_files(const Case *test, const char *destination, Error *error)
{
    List names = {0};
    bool ok = folder_list(test->folder.text, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        if (!describes_case(name)) {
            ok = folder_copy(folder_join(test->folder.text, name).text,
                             folder_join(destination, name).text, error);
        }
    }
    list_free(&names);
    return ok;
}

static bool save(const Case *test, const char *name, const Buffer *bytes, Error *error)
{
    return file_save(folder_join(test->folder.text, name).text, bytes, error);
}

bool case_record(const Case *test, const Behaviour *behaviour, Error *error)
{
    Buffer status = {0};
    buffer_printf(&status, "%d\n", behaviour->status);
    const bool ok =
        save(test, "stdout", &behaviour->output, error) &&
        (!test->checks_errors || save(test, "stderr", &behaviour->errors, error)) &&
        (behaviour->status == test->expected.status || save(test, "status", &status, error));
    buffer_free(&status);
    return ok;
}

void behaviour_free(Behaviour *behaviour)
{
    buffer_free(&behaviour->output);
    buffer_free(&behaviour->errors);
}
