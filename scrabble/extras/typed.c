#include "typed.h"

#include <string.h>

#include "board/text.h"
#include "board/utf8.h"
#include "commands_text.h"
#include "history.h"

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
    if (typed->command.kind == COMMAND_UNKNOWN && typed->command.word[0] == '\0') {
        typed->command.word[0] = command_find_tile(&phrase); /* which may be a move by itself */
    }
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

/* The words of one letter, but for the I of `I play R`. */
static int count_letters(const Phrase *phrase)
{
    int count = 0;
    for (int i = 0; i < phrase->count; i++) {
        count += strlen(phrase->words[i]) == 1 && (i > 0 || phrase->words[i][0] != 'I');
    }
    return count;
}

/* What may name a word of the board: the one longer word that is no filler, as in `put r on
 * rabbit`, or else a filler at the end, since a board can have those too. Otherwise "". */
static const char *find_subject(const Phrase *phrase)
{
    const char *subject = "";
    for (int i = 0; i < phrase->count; i++) {
        const char *word = phrase->words[i];
        const bool is_last = i == phrase->count - 1;
        if (strlen(word) == 1 || (command_is_filler(word) && (*subject != '\0' || !is_last))) {
            continue;
        }
        if (*subject != '\0') {
            return "";
        }
        subject = word;
    }
    return count_letters(phrase) > 1 ? "" : subject;
}

/* Whatever the line could already do comes first: a legal move, or a command. So `pool` shows the
 * pool, and it takes `put p on pool` to mean that word. */
static bool may_name_word(const Typed *typed, const Phrase *phrase, const Game *game)
{
    if (is_cover(typed->command)) {
        return !move_is_legal(game, typed->command.move);
    }
    return (typed->kind == TYPED_COMMAND && typed->command.kind == COMMAND_UNKNOWN) ||
           (phrase->count > 1 && command_find_tile(phrase) != NO_TILE &&
            text_same(find_subject(phrase), phrase->words[phrase->count - 1]));
}

/* Does the line end in just this word, accents and all? */
static bool ends_in_word(const char *line, const Layout *layout, int word)
{
    const char *last = strchr(line, ' ') != NULL ? strrchr(line, ' ') + 1 : line;
    Word spelled;
    return word_try_spell(&spelled, last) && accents_restore(&spelled, last) &&
           strcmp(accents_text(spelled.text).text, layout_word_name(layout, word).text) == 0;
}

/* Accents may be left out, but they choose between words that differ in nothing else. Where the
 * board has the word twice, one that can be played is preferred. */
static void read_as_word(Typed *typed, const char *line, const Phrase *phrase, const Game *game)
{
    const Layout *layout = game->board.layout;
    const char *subject = find_subject(phrase);
    const char tile = command_find_tile(phrase);
    bool is_exact = false;
    for (int word = 0; word < layout->printed.word_count; word++) {
        is_exact = is_exact || (text_same(subject, layout->printed.words[word].text) &&
                                ends_in_word(line, layout, word));
    }
    for (int word = 0; word < layout->printed.word_count; word++) {
        const Word *printed = &layout->printed.words[word];
        const bool is_named =
            text_same(subject, printed->text) && (!is_exact || ends_in_word(line, layout, word));
        if (game->board.progress[word].left > 0 && is_named) {
            Move move = move_cover(layout, board_next_square(&game->board, word));
            if (tile != NO_TILE) {
                move.tile = tile;
            }
            *typed = (Typed){.command = {.kind = COMMAND_MOVE, .move = move}, .word = printed};
            if (move_is_legal(game, move)) {
                return;
            }
        }
    }
}

/* Lists in reading order the squares that the mover can cover with this tile. */
static int list_places(const Game *game, char tile, int squares[MAX_SQUARES])
{
    const Layout *layout = game->board.layout;
    int count = 0;
    for (int square = 0; square < layout->square_count; square++) {
        const Move move = move_cover(layout, square);
        if (move.tile == tile && move_is_legal(game, move)) {
            squares[count++] = square;
        }
    }
    return count;
}

/* On a board with accents, a typed one stands for its plain tile, and is no stray character. */
static void add_in_tiles(Buffer *out, const char *line, const WordBoard *printed)
{
    const bool has_accents = accents_are_noted(printed);
    while (*line != '\0') {
        const char *start = line;
        const char *tiles = utf8_base_letters(utf8_next(&line));
        if (!has_accents || tiles == NULL || text_is_letter(*start)) {
            buffer_add_bytes(out, start, (size_t)(line - start));
        } else {
            buffer_add(out, strcmp(tiles, "SS") == 0 ? "S" : tiles); /* a sharp s is one tile */
        }
    }
}

/* The model drops a stray character, as in `hi#nt`. It may also part words, as in `get-hint`. */
Typed typed_parse(char *line, const Game *game)
{
    const Grid *letters = &game->board.layout->printed.letters;
    Buffer plain = {0};
    add_in_tiles(&plain, line, &game->board.layout->printed);
    Buffer spaced = {0};
    for (const char *cursor = buffer_text(&plain); *cursor != '\0'; cursor++) {
        buffer_add_bytes(&spaced, text_is_letter(*cursor) ? cursor : " ", 1);
    }
    Typed typed;
    Typed apart;
    const bool has_keyword = parse_reading(buffer_text(&plain), letters, &typed);
    const bool has_keyword_apart = parse_reading(buffer_text(&spaced), letters, &apart);
    const bool is_move_apart = typed.command.kind == COMMAND_UNKNOWN && is_cover(apart.command);
    if (!has_keyword && (has_keyword_apart || is_move_apart)) {
        typed = apart;
    }
    const Phrase phrase = command_split(buffer_text(&spaced));
    buffer_free(&spaced);
    buffer_free(&plain);
    if (may_name_word(&typed, &phrase, game)) {
        read_as_word(&typed, line, &phrase, game);
    }
    if (typed.command.kind == COMMAND_UNKNOWN && strlen(typed.command.word) == 1 &&
        count_letters(&phrase) <= 1) {
        typed.letter = typed.command.word[0];
    }
    int squares[MAX_SQUARES];
    if (typed.letter != '\0' && list_places(game, typed.letter, squares) == 1) {
        typed.command =
            (Command){.kind = COMMAND_MOVE, .move = move_cover(game->board.layout, squares[0])};
    }
    typed.path = typed.kind == TYPED_SAVE ? find_path(line) : NULL;
    return typed;
}

/* For a refused move that would be a good one with its row and column the other way round. */
static bool advise_on_mirror(Buffer *out, const Game *game, Move move)
{
    const Cell mirrored = {move.cell.column, move.cell.row};
    const int square = layout_square_at(game->board.layout, mirrored);
    Error error;
    if (square == NO_SQUARE || game_allows(game, move, &error)) {
        return false;
    }
    const Move mirror = move_cover(game->board.layout, square);
    if ((move.tile != NO_TILE && move.tile != mirror.tile) || !move_is_legal(game, mirror)) {
        return false;
    }
    report_sentence(out, &error);
    buffer_printf(out, " The row comes first: did you mean %s?\n",
                  word_cell_name(mirror.cell).text);
    return true;
}

static void advise_on_letter(Buffer *out, const Game *game, char tile)
{
    int squares[MAX_SQUARES];
    const int count = list_places(game, tile, squares);
    if (count == 0) {
        const bool is_held = hand_count_of(&game_mover(game)->hand, tile) > 0;
        buffer_printf(out, is_held ? "No word needs %c next." : "You have no %c in your hand.",
                      tile);
        report_next_step(out, game);
        return;
    }
    buffer_printf(out, "%c fits in %d places. Type ", tile, count);
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%s%s", text_separator((size_t)i, (size_t)count, " or "),
                      word_cell_name(game->board.layout->squares[squares[i]].cell).text);
    }
    buffer_add(out, ".\n");
}

static bool advise_on_unknown(Buffer *out, const Board *board, const char *text)
{
    for (int word = 0; word < board->layout->printed.word_count; word++) {
        if (text_same(text, board->layout->printed.words[word].text)) {
            buffer_printf(out,
                          board->progress[word].left == 0
                              ? "%s is already finished.\n"
                              : "To play the next letter of %s, type that word alone.\n",
                          layout_word_name(board->layout, word).text);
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

bool typed_reply(Buffer *out, const Game *game, const Typed *typed, Move *move)
{
    const Command *command = &typed->command;
    bool is_answered = true;
    if (command->kind == COMMAND_HELP) {
        buffer_add(out, commands_text);
    } else if (command->kind == COMMAND_UNKNOWN && typed->letter != '\0') {
        advise_on_letter(out, game, typed->letter);
    } else if (command->kind == COMMAND_UNKNOWN && strlen(command->word) == 1) {
        buffer_add(out, "A cell's name is two letters, such as Ab.");
        report_next_step(out, game);
    } else if (command->kind == COMMAND_UNKNOWN) {
        is_answered = advise_on_unknown(out, &game->board, command->word);
    } else if (typed->word != NULL && !move_is_legal(game, command->move)) {
        const Word spelled = accents_word(&game->board.layout->printed, typed->word);
        buffer_printf(out, "%s goes on with %s %c. ", accents_text(spelled.text).text,
                      word_cell_name(command->move.cell).text,
                      grid_get(&game->board.layout->printed.letters, command->move.cell));
        is_answered = false;
    } else {
        is_answered = is_cover(*command) && advise_on_mirror(out, game, command->move);
    }
    if (is_answered) {
        return false;
    }
    return report_reply(out, game, command, move);
}
