#include "typed.h"

#include <string.h>

#include "board/text.h"
#include "commands_text.h"

/* A file's name is taken as typed: all that follows `save`, `save as` or `save game to`. */
static const char *find_path(char *line)
{
    while (*line != '\0' && !text_starts_with(line, "save")) {
        line++;
    }
    line = text_trim(line + strcspn(line, " \t"));
    static const char *const LEAD_INS[] = {"the game as ", "the game to ", "game as ",
                                           "game to ",     "as ",          "to "};
    for (size_t i = 0; i < sizeof LEAD_INS / sizeof *LEAD_INS; i++) {
        if (text_starts_with(line, LEAD_INS[i])) {
            return text_trim(line + strlen(LEAD_INS[i]));
        }
    }
    return line;
}

static bool is_cover(Command command)
{
    return command.kind == COMMAND_MOVE && command.move.kind == MOVE_COVER;
}

static bool is_keyword(const char *word, const Grid *letters)
{
    const Command command = command_parse(word, letters);
    return command.kind != COMMAND_UNKNOWN && !is_cover(command);
}

/* Reads the text, and returns true when a keyword decides it. The first one counts. */
static bool parse_reading(const char *text, const Grid *letters, Typed *typed)
{
    *typed = (Typed){.command = command_parse(text, letters)};
    const Phrase phrase = command_split(text);
    for (int i = 0; i < phrase.count; i++) {
        if (text_is_one_of(phrase.words[i], "undo|save")) {
            *typed = (Typed){.kind = text_same(phrase.words[i], "undo") ? TYPED_UNDO : TYPED_SAVE};
        }
        if (typed->kind != TYPED_COMMAND || is_keyword(phrase.words[i], letters)) {
            return true;
        }
    }
    return false;
}

/* The model drops a stray character, as in `hi#nt`. It may also part two words, as in `get-hint`.
 */
Typed typed_parse(char *line, const Game *game)
{
    const Grid *letters = &game->board.layout->printed.letters;
    Buffer spaced = {0};
    for (const char *cursor = line; *cursor != '\0'; cursor++) {
        buffer_add_bytes(&spaced, text_is_letter(*cursor) ? cursor : " ", 1);
    }
    Typed typed;
    Typed apart;
    if (!parse_reading(line, letters, &typed) &&
        (parse_reading(buffer_text(&spaced), letters, &apart) ||
         (typed.command.kind == COMMAND_UNKNOWN && is_cover(apart.command)))) {
        typed = apart;
    }
    buffer_free(&spaced);
    typed.path = typed.kind == TYPED_SAVE ? find_path(line) : NULL;
    return typed;
}

/* For a refused move that would be a good one with its row and column the other way round. */
static bool advise_on_mirror(Buffer *out, const Game *game, Move move)
{
    const int square =
        layout_square_at(game->board.layout, (Cell){move.cell.column, move.cell.row});
    Error error;
    if (square == NO_SQUARE || game_allows(game, move, &error)) {
        return false;
    }
    const Move mirror = move_cover(game->board.layout, square);
    Error ignored;
    if ((move.tile != '\0' && move.tile != mirror.tile) || !game_allows(game, mirror, &ignored)) {
        return false;
    }
    report_sentence(out, &error);
    buffer_printf(out, " The row comes first: did you mean %s?\n",
                  word_cell_name(mirror.cell).text);
    return true;
}

static bool advise_on_unknown(Buffer *out, const Board *board, const char *text)
{
    const Layout *layout = board->layout;
    for (int word = 0; word < layout->printed.word_count; word++) {
        if (board->words[word].left > 0 && text_same(text, layout->printed.words[word].text)) {
            const Square *next = &layout->squares[board_next_square(board, word)];
            buffer_printf(out, "Words are covered a letter at a time. %s goes on with %s %c.\n",
                          text, word_cell_name(next->cell).text, next->letter);
            return true;
        }
    }
    const char *keyword = command_resembles(text, "undo") ? "undo" : "save";
    if (command_suggest(text) != NULL || !command_resembles(text, keyword)) {
        return false;
    }
    report_suggestion(out, keyword);
    return true;
}

bool typed_reply(Buffer *out, const Game *game, const Command *command, Move *move)
{
    if (command->kind == COMMAND_HELP) {
        buffer_add(out, commands_text);
        return false;
    }
    const bool is_answered =
        (is_cover(*command) && advise_on_mirror(out, game, command->move)) ||
        (command->kind == COMMAND_UNKNOWN && advise_on_unknown(out, &game->board, command->word));
    return !is_answered && report_reply(out, game, command, move);
}
