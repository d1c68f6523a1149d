#include "files/savegame.h"

#include <inttypes.h>

#include "board/wordboard_file.h"

void savegame_write(Buffer *out, const Game *game)
{
    buffer_printf(out, "%s %d\nseed %" PRIu64 "\n", SAVEGAME_TITLE, SAVEGAME_VERSION, game->seed);
    for (int seat = 0; seat < game->roster.count; seat++) {
        const Player *player = &game->roster.players[seat];
        buffer_printf(out, "player %s %s %s\n", player_paint_name(player->paint),
                      player_mind_name(player->mind), player->name);
    }
    buffer_printf(out, "first %d\n\nboard ", game->roster.first + 1);
    wordboard_write(out, &game->layout.board);
    /* The count shows when the end of the file has been lost. */
    buffer_printf(out, "\nmoves %zu\n", game->event_count);
    for (size_t i = 0; i < game->event_count; i++) {
        game_describe(out, game, &game->events[i]);
        buffer_add_char(out, '\n');
    }
}
