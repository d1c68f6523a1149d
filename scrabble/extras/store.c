#include "store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "board/file.h"
#include "board/file_kind.h"
#include "board/text.h"
#include "savegame.h"

#define AUTOSAVE_PREFIX "scrabble-"
#define AUTOSAVE_SUFFIX ".txt"

void store_close(StoredGame *game)
{
    history_destroy(game->history);
    buffer_free(&game->file);
    buffer_free(&game->file_text);
    buffer_free(&game->autosave);
    *game = (StoredGame){.warnings = game->warnings};
}

static void warn(StoredGame *game, const char *lead_in, const Error *error)
{
    Error warning;
    error_set(&warning, "warning: %s%s", lead_in, error->message);
    error_at(&warning, error->file, error->line);
    buffer_add(&game->warnings, "scrabble: ");
    error_describe(&game->warnings, &warning);
    buffer_end_line(&game->warnings);
}

static History *load(const char *path, Error *error)
{
    LineReader *reader = reader_open(path, error);
    History *history = reader != NULL ? savegame_read(reader, error) : NULL;
    reader_close(reader);
    return history;
}

/* Writes the file's game as savegame_write would, so that its spacing does not count. */
static bool load_text(Buffer *text, const char *path)
{
    Error ignored;
    History *history = file_has_contents(path) ? load(path, &ignored) : NULL;
    if (history != NULL) {
        savegame_write(text, history);
    }
    history_destroy(history);
    return text->length > 0 && !text->failed;
}

static bool holds(const char *path, const Buffer *text)
{
    Buffer stored = {0};
    const bool is_same = load_text(&stored, path) && strcmp(stored.bytes, buffer_text(text)) == 0;
    buffer_free(&stored);
    return is_same;
}

static void remember_file(StoredGame *game, const char *path)
{
    buffer_truncate(&game->file, 0);
    buffer_add(&game->file, path);
    buffer_truncate(&game->file_text, 0);
    savegame_write(&game->file_text, game->history);
}

bool store_resume(StoredGame *game, const char *path, Error *error)
{
    game->history = load(path, error);
    if (game->history == NULL) {
        return file_kind_explain(error, FILE_KIND_SAVED_GAME);
    }
    game->is_resumed = true;
    remember_file(game, path);
    return true;
}

/* The autosaves in the data folder, the newest first. */
typedef struct {
    FileList list;
    size_t next;
    size_t folder_length;
    Buffer path; /* of the current one */
} Autosaves;

static bool autosaves_open(Autosaves *autosaves, Error *error)
{
    *autosaves = (Autosaves){0};
    const bool has_folder = file_data_path(&autosaves->path, "scrabble", "", error);
    autosaves->folder_length = autosaves->path.length;
    return has_folder && file_list(&autosaves->list, buffer_text(&autosaves->path), error);
}

static bool autosaves_next(Autosaves *autosaves)
{
    while (autosaves->next < autosaves->list.count) {
        const char *name = autosaves->list.files[autosaves->next++].name;
        if (text_starts_with(name, AUTOSAVE_PREFIX) && text_ends_with(name, AUTOSAVE_SUFFIX)) {
            buffer_truncate(&autosaves->path, autosaves->folder_length);
            buffer_add(&autosaves->path, name);
            return !autosaves->path.failed;
        }
    }
    return false;
}

static void autosaves_close(Autosaves *autosaves)
{
    file_list_free(&autosaves->list);
    buffer_free(&autosaves->path);
}

bool store_continue(StoredGame *game, Error *error)
{
    Autosaves autosaves;
    const bool is_listed = autosaves_open(&autosaves, error);
    while (game->history == NULL && autosaves_next(&autosaves)) {
        game->history = load(autosaves.path.bytes, error);
        if (game->history != NULL) {
            buffer_add(&game->autosave, autosaves.path.bytes);
            game->is_resumed = true;
        } else {
            warn(game, "this autosave is skipped, and kept: ", error);
        }
    }
    autosaves_close(&autosaves);
    if (is_listed && game->history == NULL) {
        return error_set(error, "there is no unfinished game to continue");
    }
    return is_listed;
}

bool store_can_continue(void)
{
    StoredGame waiting = {0};
    Error ignored;
    const bool is_found = store_continue(&waiting, &ignored);
    store_close(&waiting);
    buffer_free(&waiting.warnings);
    return is_found;
}

/* A damaged save counts too. */
static bool is_save(const char *path)
{
    return file_kind(path) == FILE_KIND_SAVED_GAME;
}

bool store_holds_another_game(const StoredGame *game, const char *path)
{
    return is_save(path) &&
           !(file_is_same(path, buffer_text(&game->file)) && holds(path, &game->file_text));
}

bool store_save(StoredGame *game, const char *path, Error *error)
{
    if (game->board_file != NULL && file_is_same(path, game->board_file) &&
        file_has_contents(path)) {
        error_set(error, "this file is not a saved game, so it is left alone");
        return error_at(error, path, 0);
    }
    Buffer text = {0};
    savegame_write(&text, game->history);
    Error note;
    const bool is_saved = file_save_with_backup(path, &text, is_save, &note, error);
    buffer_free(&text);
    if (*note.message != '\0') {
        warn(game, "", &note);
    }
    if (is_saved) {
        remember_file(game, path);
    }
    return is_saved;
}

/* `path` comes as the folder, and leaves as the file. The name is made from the game, so that
 * putting it away twice leaves one file. */
static bool write_autosave(const Buffer *text, Buffer *path, Error *error)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < text->length; i++) {
        sum = sum * 31 + (unsigned char)text->bytes[i];
    }
    buffer_printf(path, AUTOSAVE_PREFIX "%08" PRIx32 AUTOSAVE_SUFFIX, sum);
    if (path->failed) {
        return error_no_memory(error);
    }
    /* Writing the same game again makes it the newest. */
    return holds(path->bytes, text) ? file_save(path->bytes, text, error)
                                    : file_save_new(path, text, error);
}

/* Moves that were played nowhere else are not ours to delete. --continue ignores the new name. */
static void set_aside(StoredGame *game, const char *path)
{
    Buffer aside = {0};
    buffer_printf(&aside, "%s.old", path);
    if (!aside.failed && rename(path, aside.bytes) == 0) {
        Error warning;
        error_set(&warning, "another try at this game is now kept as %s", aside.bytes);
        error_at(&warning, path, 0);
        warn(game, "", &warning);
    }
    buffer_free(&aside);
}

/* Clears away the autosaves that a resumed game has left behind, except the one at `newest`. */
static void clear_earlier_autosaves(StoredGame *game, const Buffer *text, const char *newest)
{
    const bool is_over = game_is_over(&game->history->game);
    Autosaves autosaves;
    Error ignored;
    autosaves_open(&autosaves, &ignored);
    while (game->is_resumed && !text->failed && autosaves_next(&autosaves)) {
        const char *path = autosaves.path.bytes;
        Buffer other = {0};
        const bool is_needed = file_is_same(path, newest) ||
                               (!is_over && file_is_same(path, buffer_text(&game->file)));
        if (!is_needed && load_text(&other, path) &&
            savegame_is_same_deal(other.bytes, text->bytes)) {
            if (savegame_leads_to(other.bytes, text->bytes) ||
                file_is_same(path, buffer_text(&game->autosave))) {
                remove(path);
            } else if (is_over) {
                set_aside(game, path);
            }
        }
        buffer_free(&other);
    }
    autosaves_close(&autosaves);
}

Kept store_put_away(StoredGame *game, Buffer *path, Error *error)
{
    Buffer text = {0};
    savegame_write(&text, game->history);
    /* A game with a file of its own gets an autosave too, for --continue to find. */
    const bool is_autosaved =
        file_data_path(path, "scrabble", "", error) && write_autosave(&text, path, error);
    Kept kept = is_autosaved ? KEPT_FOR_CONTINUE : KEPT_NOWHERE;
    if (is_autosaved) {
        clear_earlier_autosaves(game, &text, path->bytes);
    }
    if (holds(buffer_text(&game->file), &text)) {
        buffer_truncate(path, 0);
        buffer_add(path, game->file.bytes);
        kept = KEPT_FOR_RESUME;
    } else if (!is_autosaved) {
        buffer_truncate(path, 0);
        kept = write_autosave(&text, path, error) ? KEPT_FOR_RESUME : KEPT_NOWHERE;
    }
    buffer_free(&text);
    return kept;
}

void store_finish(StoredGame *game)
{
    Buffer text = {0};
    savegame_write(&text, game->history);
    clear_earlier_autosaves(game, &text, "");
    buffer_free(&text);
}
