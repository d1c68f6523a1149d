#include "rules/player.h"

#include <string.h>

#include "board/escape.h"
#include "board/text.h"
#include "board/utf8.h"

static const char *const MIND_NAMES[MIND_COUNT] = {"person", "easy", "first", "normal", "expert"};
static const char *const PAINT_NAMES[PAINT_COUNT] = {"blue", "orange", "green",
                                                     "pink", "red",    "yellow"};

static bool copy_name(Player *player, const Buffer *name, Error *error)
{
    if (name->failed) {
        return error_no_memory(error);
    }
    if (name->length == 0) {
        return error_set(error, "a name cannot be empty");
    }
    if (name->length >= PLAYER_NAME_SIZE) {
        return error_set(error, "a name can be %d bytes long at most", PLAYER_NAME_SIZE - 1);
    }
    memcpy(player->name, name->bytes, name->length + 1);
    return true;
}

bool player_set_name(Player *player, const char *name, Error *error)
{
    Buffer clean = {0};
    escape_name(&clean, name);
    const bool is_set = copy_name(player, &clean, error);
    buffer_free(&clean);
    return is_set;
}

static bool set_level(Player *player, const char *level, Error *error)
{
    if (player->mind == MIND_PERSON) {
        return error_set(error, "only a bot has a level, and '%s' has no Bot or Computer in it",
                         escape_excerpt(player->name).text);
    }
    if (!player_parse_mind(level, &player->mind) || player->mind == MIND_PERSON) {
        return error_set(error, "a bot's level is easy, first, normal or expert, not '%s'",
                         escape_excerpt(level).text);
    }
    return true;
}

bool player_parse(Player *player, char *text, Error *error)
{
    char *colon = strchr(text, ':');
    if (colon != NULL) {
        *colon = '\0';
    }
    if (!player_set_name(player, text, error)) {
        return false;
    }
    player->mind = player_is_bot_name(player->name) ? MIND_NORMAL : MIND_PERSON;
    return colon == NULL || set_level(player, text_trim(colon + 1), error);
}

static bool starts_with_letter(const char *text)
{
    return *text != '\0' && utf8_base_letters(utf8_next(&text)) != NULL;
}

/* Do two neighbouring characters belong to one word? A capital after a small letter starts anew. */
static bool are_joined(const char *left, const char *right)
{
    return starts_with_letter(left) && starts_with_letter(right) &&
           !(text_is_lower(*left) && text_is_upper(*right));
}

static bool starts_with_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    return text_starts_with(text, word) && !are_joined(text + length - 1, text + length);
}

bool player_is_bot_name(const char *name)
{
    for (const char *previous = ""; *name != '\0'; utf8_next(&name)) {
        if (!are_joined(previous, name) &&
            (starts_with_word(name, "bot") || starts_with_word(name, "computer"))) {
            return true;
        }
        previous = name;
    }
    return false;
}

const char *player_mind_name(Mind mind)
{
    return MIND_NAMES[mind];
}

const char *player_paint_name(Paint paint)
{
    return PAINT_NAMES[paint];
}

bool player_parse_mind(const char *text, Mind *mind)
{
    for (Mind candidate = 0; candidate < MIND_COUNT; candidate++) {
        if (text_same(text, MIND_NAMES[candidate])) {
            *mind = candidate;
            return true;
        }
    }
    return false;
}

bool player_parse_paint(const char *text, Paint *paint)
{
    for (Paint candidate = 0; candidate < PAINT_COUNT; candidate++) {
        if (text_same(text, PAINT_NAMES[candidate])) {
            *paint = candidate;
            return true;
        }
    }
    return false;
}
