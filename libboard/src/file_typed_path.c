/* Reading a path as a person typed it. */
#include "board/file.h"

#include <string.h>

#include "board/text.h"
#include "system.h"

/* macOS's Terminal puts a backslash before each space and punctuation mark of a dropped file. */
static void remove_backslashes(Buffer *path)
{
    size_t length = 0;
    for (const char *in = buffer_text(path); *in != '\0'; in++) {
        if (in[0] == '\\' && in[1] != '\0' && !text_is_letter(in[1]) && !text_is_digit(in[1])) {
            in++;
        }
        path->bytes[length++] = *in;
    }
    buffer_truncate(path, length);
}

void file_typed_path(Buffer *path, const char *typed)
{
    size_t length = strlen(typed);
    const bool is_quoted =
        length >= 2 && (typed[0] == '"' || typed[0] == '\'') && typed[length - 1] == typed[0];
    if (is_quoted) {
        typed++;
        length -= 2;
    }
    const char *home = system_home();
    buffer_truncate(path, 0);
    if (home != NULL && typed[0] == '~' && system_is_slash(typed[1])) {
        buffer_add(path, home);
        typed++;
        length--;
    }
    buffer_add_bytes(path, typed, length);
    if (!is_quoted && !system_is_slash('\\') && !file_exists(buffer_text(path))) {
        remove_backslashes(path);
    }
}
