#include "player.h"

#include <assert.h>
#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

/* In an ANSI escape code, 1 is bold, 38;5;N picks the ink and 48;5;N the paper from 256 colours.
 * The hues are near Okabe and Ito's for colour-blind readers, and differ in lightness too. */
const ColorInfo PLAYER_COLORS[PLAYER_COLOR_COUNT] = {
    [PLAYER_BLUE] = {"blue", "1;38;5;231;48;5;25", "38;5;74;48;5;25"},
    [PLAYER_ORANGE] = {"orange", "1;38;5;16;48;5;214", "38;5;130;48;5;214"},
    [PLAYER_GREEN] = {"green", "1;38;5;231;48;5;29", "38;5;79;48;5;29"},
    [PLAYER_PINK] = {"pink", "1;38;5;16;48;5;175", "38;5;96;48;5;175"},
    [PLAYER_RED] = {"red", "1;38;5;231;48;5;124", "38;5;174;48;5;124"},
    [PLAYER_YELLOW] = {"yellow", "1;38;5;16;48;5;227", "38;5;136;48;5;227"},
};

int hand_count_of(const Hand *hand, char tile)
{
    return hand->counts[tile - 'A'];
}

void hand_add(Hand *hand, char tile)
{
    assert(hand->size < HAND_SIZE);
    hand->counts[tile - 'A']++;
    hand->size++;
}

void hand_remove(Hand *hand, char tile)
{
    assert(hand_count_of(hand, tile) > 0);
    hand->counts[tile - 'A']--;
    hand->size--;
}

char hand_tile(const Hand *hand, int place)
{
    assert(place >= 0 && place < hand->size);
    int letter = 0;
    while (place >= hand->counts[letter]) {
        place -= hand->counts[letter];
        letter++;
    }
    return (char)('A' + letter);
}

bool player_set_name(Player *player, const char *name, Error *error)
{
    Buffer clean = {0};
    escape_name(&clean, name);
    bool is_set = false;
    if (clean.failed) {
        error_no_memory(error);
    } else if (clean.length == 0) {
        error_set(error, "a name cannot be empty");
    } else if (clean.length >= PLAYER_NAME_SIZE) {
        error_set(error, "a name can be %d bytes long at most", PLAYER_NAME_SIZE - 1);
    } else {
        memcpy(player->name, clean.bytes, clean.length + 1);
        is_set = true;
    }
    buffer_free(&clean);
    return is_set;
}

/* A letter with an accent counts too. It takes several bytes, which utf8_next reads as one code. */
static bool starts_with_letter(const char *text)
{
    if (*text == '\0') {
        return false;
    }
    const uint32_t code = utf8_next(&text);
    return utf8_base_letters(code) != NULL;
}

/* Do two neighbouring characters belong to one word? A capital after a small letter starts anew. */
static bool are_joined(const char *left, const char *right)
{
    const bool starts_anew = text_is_lower(*left) && text_is_upper(*right);
    return starts_with_letter(left) && starts_with_letter(right) && !starts_anew;
}

bool player_name_has_word(const char *name, const char *word)
{
    const char *previous = "";
    while (*name != '\0') {
        if (text_starts_with(name, word)) {
            const char *last = name + strlen(word) - 1;
            if (!are_joined(previous, name) && !are_joined(last, last + 1)) {
                return true;
            }
        }
        previous = name;
        utf8_next(&name); /* moves on by one character */
    }
    return false;
}

bool player_is_bot_name(const char *name)
{
    return player_name_has_word(name, "bot") || player_name_has_word(name, "computer");
}

bool player_parse_color(const char *text, PlayerColor *color)
{
    for (PlayerColor candidate = 0; candidate < PLAYER_COLOR_COUNT; candidate++) {
        if (text_same(text, PLAYER_COLORS[candidate].name)) {
            *color = candidate;
            return true;
        }
    }
    return false;
}
