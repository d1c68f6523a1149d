#include "files/catalog.h"

#include "board/file.h"
#include "board/text.h"
#include "board/wordboard_file.h"
#include "board_animals.h"
#include "board_garden.h"
#include "board_pets.h"
#include "board_picnic.h"
#include "board_seaside.h"
#include "board_space.h"

const BuiltIn CATALOG[CATALOG_SIZE] = {
    {"pets", "a five-minute game for two or three", board_pets},
    {"picnic", "things to eat", board_picnic},
    {"seaside", "a day at the beach", board_seaside},
    {"space", "rockets and planets", board_space},
    {"animals", "the full game", board_animals},
    {"garden", "a long afternoon", board_garden},
};

bool catalog_read(const char *text, WordBoard *board, Error *error)
{
    LineReader *reader = reader_from_text("built-in board", text, error);
    const bool is_read = reader != NULL && wordboard_read(reader, board, error);
    reader_close(reader);
    return is_read;
}

bool catalog_load(const char *name, WordBoard *board, Error *error)
{
    for (int i = 0; i < CATALOG_SIZE; i++) {
        if (text_same(name, CATALOG[i].name) && !file_has_contents(name)) {
            return catalog_read(CATALOG[i].text, board, error);
        }
    }
    if (!file_exists(name)) {
        error_set(error, "no such file, and no built-in board (such as %s) of that name",
                  CATALOG_DEFAULT);
        return error_at(error, name, 0);
    }
    return wordboard_load_playable(name, board, error);
}
