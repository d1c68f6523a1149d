/* Any bytes as a saved game. One that loads must survive being saved and loaded again. */

#include <string.h>

#include "savegame.h"
#include "support.h"

static bool rewrite(LineReader *reader, Buffer *text)
{
    Error error = {0};
    History *history = savegame_read(reader, &error);
    reader_close(reader);
    if (history == NULL) {
        REQUIRE(error.message[0] != '\0');
        return false;
    }
    savegame_write(text, history);
    history_destroy(history);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer once = {0};
    Buffer twice = {0};
    if (rewrite(fuzz_reader(data, size), &once)) {
        REQUIRE(rewrite(fuzz_reader((const uint8_t *)once.bytes, once.length), &twice));
        REQUIRE(strcmp(buffer_text(&once), buffer_text(&twice)) == 0);
    }
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
