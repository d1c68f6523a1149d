#include "store.h"

#include <inttypes.h>
#include <string.h>

#include "board/file.h"
#include "board/text.h"
#include "savegame.h"

#define AUTOSAVE_PREFIX "scrabble-"
#define AUTOSAVE_SUFFIX ".txt"

History *store_load(const char *path, Error *error)
{
    LineReader *reader = reader_open(path, error);
    History *history = reader != NULL ? savegame_read(reader, error) : NULL;
    reader_close(reader);
    return history;
}

bool store_is_save(const char *path)
{
    Error ignored;
    LineReader *reader = file_has_contents(path) ? reader_open(path, &ignored) : NULL;
    char *line = NULL;
    const bool is_save = reader != NULL && reader_next_filled(reader, &line, &ignored) == READ_OK &&
                         text_starts_with(line, SAVEGAME_TITLE);
    reader_close(reader);
    return is_save;
}

bool store_save(const char *path, const History *history, Error *error)
{
    if (file_has_contents(path) && !store_is_save(path)) {
        error_set(error, "this file is not a saved game, so it is left alone");
        return error_at(error, path, 0);
    }
    Buffer text = {0};
    savegame_write(&text, history);
    const bool is_saved = file_save(path, &text, error);
    buffer_free(&text);
    return is_saved;
}

bool store_holds(const char *path, const History *history)
{
    Error ignored;
    History *stored = file_has_contents(path) ? store_load(path, &ignored) : NULL;
    if (stored == NULL) {
        return false;
    }
    Buffer ours = {0};
    Buffer theirs = {0};
    savegame_write(&ours, history);
    savegame_write(&theirs, stored);
    const bool is_same =
        !ours.failed && !theirs.failed && strcmp(buffer_text(&ours), buffer_text(&theirs)) == 0;
    buffer_free(&ours);
    buffer_free(&theirs);
    history_destroy(stored);
    return is_same;
}

static uint32_t fingerprint(const History *history)
{
    Buffer text = {0};
    savegame_write(&text, history);
    uint32_t sum = 0;
    for (size_t i = 0; i < text.length; i++) {
        sum = sum * 31 + (unsigned char)text.bytes[i];
    }
    buffer_free(&text);
    return sum;
}

/* `path` comes as the folder, and leaves as the file. The name is made from the game and not by
 * counting, because two windows that close together would count to the same number. */
static bool save_under_own_name(const History *history, Buffer *path, Error *error)
{
    const size_t folder_length = path->length;
    uint32_t number = fingerprint(history);
    do {
        buffer_truncate(path, folder_length);
        buffer_printf(path, AUTOSAVE_PREFIX "%08" PRIx32 AUTOSAVE_SUFFIX, number++);
        if (path->failed) {
            return error_no_memory(error);
        }
    } while (file_exists(path->bytes) && !store_holds(path->bytes, history));
    return store_save(path->bytes, history, error);
}

Autosave store_autosave(const History *history, Buffer *path, Error *error)
{
    if (file_data_path(path, "scrabble", "", error) && save_under_own_name(history, path, error)) {
        return AUTOSAVE_IN_DATA_FOLDER;
    }
    buffer_truncate(path, 0);
    return save_under_own_name(history, path, error) ? AUTOSAVE_IN_CURRENT_FOLDER : AUTOSAVE_FAILED;
}

bool store_find_autosave(Buffer *path, Error *error)
{
    if (!file_data_path(path, "scrabble", "", error)) {
        return false;
    }
    FileList list;
    bool is_found = false;
    const bool is_listed = file_list(&list, buffer_text(path), error);
    for (size_t i = 0; is_listed && !is_found && i < list.count; i++) {
        const char *name = list.files[i].name;
        is_found = text_starts_with(name, AUTOSAVE_PREFIX) && text_ends_with(name, AUTOSAVE_SUFFIX);
        buffer_add(path, is_found ? name : "");
    }
    file_list_free(&list);
    return is_found || error_set(error, "there is no unfinished game to continue");
}
