#include "setup.h"

#include <stdio.h>

#include "board/prompt.h"
#include "board/text.h"

static bool flip_coin(Program *program, Random *random, bool *user_is_first)
{
    const char *call = NULL;
    while ((call = prompt_ask(program, "Call the coin flip, heads or tails (h/t): ")) != NULL) {
        const bool calls_heads = text_is_one_of(call, "h|heads");
        if (calls_heads || text_is_one_of(call, "t|tails")) {
            const bool is_heads = random_below(random, 2) == 0;
            *user_is_first = calls_heads == is_heads;
            printf("The coin shows %s. %s moves first.\n", is_heads ? "heads" : "tails",
                   *user_is_first ? "User" : "Computer");
            return true;
        }
        puts("Invalid input: the call has to be heads or tails.");
    }
    return false;
}

static bool ask_marker(Program *program, TttMark *user)
{
    const char *answer = NULL;
    while ((answer = prompt_ask(program, "Choose your marker (X/O): ")) != NULL) {
        if (text_is_one_of(answer, "x|o")) {
            *user = text_same(answer, "x") ? TTT_X : TTT_O;
            return true;
        }
        puts("Invalid input: the marker has to be X or O.");
    }
    return false;
}

bool setup_game(Program *program, const Settings *settings, Random *random, Game *game)
{
    bool user_is_first = true;
    if (settings->coin && !flip_coin(program, random, &user_is_first)) {
        return false;
    }
    TttMark user = settings->marker == MARKER_O ? TTT_O : TTT_X;
    if (settings->marker == MARKER_ASK && !ask_marker(program, &user)) {
        return false;
    }
    *game = game_start(user, user_is_first);
    return true;
}
