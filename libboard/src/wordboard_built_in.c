#include "board/wordboard_built_in.h"

#include "board/file.h"
#include "board/text.h"
#include "board/wordboard_file.h"
#include "board_animals.h"
#include "board_garden.h"
#include "board_pets.h"
#include "board_picnic.h"
#include "board_seaside.h"
#include "board_space.h"

const BuiltInBoard BUILT_IN_BOARDS[BUILT_IN_BOARD_COUNT] = {
    {"pets", "a five-minute game for two or three", board_pets},
    {"picnic", "things to eat", board_picnic},
    {"seaside", "a day at the beach", board_seaside},
    {"space", "rockets and planets", board_space},
    {"animals", "the full game", board_animals},
    {"garden", "a long afternoon", board_garden},
};

const BuiltInBoard *wordboard_find_built_in(const char *name)
{
    for (int i = 0; i < BUILT_IN_BOARD_COUNT; i++) {
        if (text_same(name, BUILT_IN_BOARDS[i].name) && !file_has_contents(name)) {
            return &BUILT_IN_BOARDS[i];
        }
    }
    return NULL;
}

bool wordboard_read_text(const char *text, WordBoard *board, Error *error)
{
    LineReader *reader = reader_from_text("built-in board", text, error);
    const bool is_read = reader != NULL && wordboard_read(reader, board, error);
    reader_close(reader);
    return is_read;
}

bool wordboard_load_named(const char *name, WordBoard *board, Error *error)
{
    const BuiltInBoard *built_in = wordboard_find_built_in(name);
    if (built_in != NULL) {
        return wordboard_read_text(built_in->text, board, error);
    }
    if (!file_exists(name)) {
        error_set(error, "no such file, and no built-in board (such as %s) of that name",
                  BUILT_IN_BOARD_DEFAULT);
        return error_at(error, name, 0);
    }
    return wordboard_load_playable(name, board, error);
}
