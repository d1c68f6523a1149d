#include "bot.h"

#include <limits.h>

#include "board/array.h"

/* How a word would stand once one more of its letters is covered. The order matters: where a square
 * is in two words, a hint speaks of the earlier case. */
typedef enum {
    OUTLOOK_FINISHED,
    OUTLOOK_SET_UP,    /* the mover can finish it with the second move of this turn */
    OUTLOOK_GIFT,      /* a rival holds all that it needs, and can finish it in one turn */
    OUTLOOK_RESERVED,  /* the mover holds all that it needs for one turn, and no rival does */
    OUTLOOK_PROMISING, /* only the mover holds its last letter */
    OUTLOOK_RISKY,     /* only a rival holds its last letter */
    OUTLOOK_NEUTRAL,
} Outlook;

typedef struct {
    int worth;
    const char *before; /* a hint's reason is these two texts, with the word between them */
    const char *after;
} OutlookInfo;

/* A point outweighs all else. The other worths are rough guesses at the chance of one. */
static const OutlookInfo OUTLOOKS[] = {
    [OUTLOOK_FINISHED] = {1000, "It finishes ", ", for a point."},
    [OUTLOOK_SET_UP] = {90, "Your second move can then finish ", "."},
    [OUTLOOK_GIFT] = {-90, "It lets a rival finish ",
                      ", but you must move, and nothing is better."},
    [OUTLOOK_RESERVED] = {45, "You hold the rest of ", ", and nobody else does."},
    [OUTLOOK_PROMISING] = {25, "It brings ", " nearer its last letter, which only you hold."},
    [OUTLOOK_RISKY] = {-40, "It is safe for now: no rival's hand can finish ", " in one turn."},
    [OUTLOOK_NEUTRAL] = {-6, "It is safe: no rival's hand can finish ", " in one turn."},
};

/* The letters that a word would still need: how many, and the first and the last of them. */
typedef struct {
    int count;
    int first; /* 0 for A, as in a hand's counts */
    int last;
} Need;

/* The word must have another uncovered square beside this one. */
static Need need_after_covering(const Board *board, int square, int word)
{
    const Word *printed = &board->layout->printed.words[word];
    const int *squares = board->layout->word_squares[word];
    int first = board->progress[word].next;
    int last = printed->length - 1;
    while (squares[first] == square || board->owners[squares[first]] != NOBODY) {
        first++;
    }
    while (squares[last] == square || board->owners[squares[last]] != NOBODY) {
        last--;
    }
    return (Need){.count = board->progress[word].left - 1,
                  .first = printed->text[first] - 'A',
                  .last = printed->text[last] - 'A'};
}

/* A turn is two moves, so the first and the last letter must be all that is needed. */
static bool can_finish_in_a_turn(const Hand *hand, Need need)
{
    if (need.count > MOVES_PER_TURN) {
        return false;
    }
    if (need.count == 2 && need.first == need.last) {
        return hand->counts[need.first] >= 2;
    }
    return hand->counts[need.first] > 0 && hand->counts[need.last] > 0;
}

/* Hands lie face up, so the bot may look at them. It never looks at what will be drawn. */
static Outlook find_outlook(const Game *game, int square, int word)
{
    if (game->board.progress[word].left == 1) {
        return OUTLOOK_FINISHED;
    }
    const Need need = need_after_covering(&game->board, square, word);
    Hand mine = game_mover(game)->hand; /* a copy, to take the played tile from */
    hand_remove(&mine, game->board.layout->squares[square].letter);
    if (need.count < game->moves_left && can_finish_in_a_turn(&mine, need)) {
        return OUTLOOK_SET_UP;
    }
    bool rival_has_last = false;
    for (int seat = 0; seat < game->roster.count; seat++) {
        const Hand *hand = &game->roster.players[seat].hand;
        if (seat != game->mover && hand->counts[need.last] > 0) {
            if (can_finish_in_a_turn(hand, need)) {
                return OUTLOOK_GIFT;
            }
            rival_has_last = true;
        }
    }
    if (can_finish_in_a_turn(&mine, need)) {
        return OUTLOOK_RESERVED;
    }
    const bool mover_has_last = mine.counts[need.last] > 0;
    if (rival_has_last == mover_has_last) {
        return OUTLOOK_NEUTRAL;
    }
    return rival_has_last ? OUTLOOK_RISKY : OUTLOOK_PROMISING;
}

static int worth_of_covering(const Game *game, int square)
{
    const Square *target = &game->board.layout->squares[square];
    int worth = 0;
    for (int i = 0; i < target->word_count; i++) {
        const int word = target->words[i];
        const Outlook outlook = find_outlook(game, square, word);
        /* The further a word is from its end, the less its outlook says. */
        const int to_go = int_larger(game->board.progress[word].left - 1, 1);
        worth += OUTLOOKS[outlook].worth / to_go;
    }
    return worth;
}

int bot_best_square(const Game *game, const int squares[], int count)
{
    int best = NO_SQUARE;
    int best_worth = INT_MIN;
    for (int i = 0; i < count; i++) {
        const int worth = worth_of_covering(game, squares[i]);
        if (worth > best_worth) {
            best = squares[i];
            best_worth = worth;
        }
    }
    return best;
}

/* A letter is worth holding when it ends a word, the more so the nearer that word is to its end. */
static void value_letters(const Board *board, int worth[LETTER_COUNT])
{
    const Layout *layout = board->layout;
    for (int word = 0; word < layout->printed.word_count; word++) {
        const int last = layout->word_squares[word][layout->printed.words[word].length - 1];
        if (board->owners[last] == NOBODY) {
            worth[layout->squares[last].letter - 'A'] += 100 / board->progress[word].left;
        }
    }
}

static char easiest_tile_to_spare(const Game *game)
{
    int worth[LETTER_COUNT] = {0};
    value_letters(&game->board, worth);
    int spare = 0;
    int least_cost = INT_MAX;
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const int copies = game_mover(game)->hand.counts[letter];
        if (copies == 0) {
            continue;
        }
        /* Giving up one of a pair costs little. */
        const int cost = (worth[letter] + 1) / (copies * copies);
        if (cost < least_cost) {
            spare = letter;
            least_cost = cost;
        }
    }
    return (char)('A' + spare);
}

Move bot_choose(const Game *game)
{
    int squares[MAX_SQUARES];
    const int count = move_list_covers(&game_mover(game)->hand, &game->board, squares);
    if (count > 0) {
        return move_cover(game->board.layout, bot_best_square(game, squares, count));
    }
    if (game_required_move(game) == MOVE_EXCHANGE) {
        return (Move){.kind = MOVE_EXCHANGE, .tile = easiest_tile_to_spare(game)};
    }
    return (Move){.kind = MOVE_PASS};
}

/* At a crossing, a square can be next in one word and still far off in the other. The later the
 * role is in this list, the more a player thinks of the square as part of that word. */
typedef enum { OUT_OF_TURN, STARTS_WORD, CONTINUES_WORD } Role;

static Role role_in_word(const Board *board, int square, int word)
{
    if (board_next_square(board, word) != square) {
        return OUT_OF_TURN;
    }
    return board->progress[word].next == 0 ? STARTS_WORD : CONTINUES_WORD;
}

/* Gives the reason for covering a square, as far as one of its words goes. */
static void explain_word(Buffer *out, const Game *game, int square, int word)
{
    const OutlookInfo *info = &OUTLOOKS[find_outlook(game, square, word)];
    const AccentedText name = layout_word_name(game->board.layout, word);
    buffer_printf(out, "%s%s%s", info->before, name.text, info->after);
}

/* Speaks of the word that the move continues, unless a point is at stake in the other. */
static void explain_crossing(Buffer *out, const Game *game, int square)
{
    const Board *board = &game->board;
    int urgent = board->layout->squares[square].words[0];
    int other = board->layout->squares[square].words[1];
    if (find_outlook(game, square, other) < find_outlook(game, square, urgent)) {
        const int swapped = urgent;
        urgent = other;
        other = swapped;
    }
    const bool is_point_at_stake = find_outlook(game, square, urgent) <= OUTLOOK_GIFT;
    const Role urgent_role = role_in_word(board, square, urgent);
    if (find_outlook(game, square, other) == OUTLOOK_FINISHED) {
        buffer_printf(out, "It finishes %s and %s, for two points.",
                      layout_word_name(board->layout, urgent).text,
                      layout_word_name(board->layout, other).text);
    } else if (!is_point_at_stake && role_in_word(board, square, other) > urgent_role) {
        explain_word(out, game, square, other);
    } else {
        if (urgent_role == OUT_OF_TURN) {
            buffer_printf(out, "It is the next letter of %s. ",
                          layout_word_name(board->layout, other).text);
        }
        explain_word(out, game, square, urgent);
    }
}

void bot_write_hint(Buffer *out, const Game *game)
{
    const Move move = bot_choose(game);
    if (move.kind == MOVE_COVER) {
        buffer_printf(out, "Hint: %s %c. ", word_cell_name(move.cell).text, move.tile);
        const int square = layout_square_at(game->board.layout, move.cell);
        const Square *target = &game->board.layout->squares[square];
        if (target->word_count == 1) {
            explain_word(out, game, square, target->words[0]);
        } else {
            explain_crossing(out, game, square);
        }
    } else if (move.kind == MOVE_EXCHANGE) {
        buffer_printf(out, "Hint: exchange %c. No tile fits, and this one is the easiest to spare.",
                      move.tile);
    } else if (game_mover(game)->has_exchanged) {
        buffer_add(out, "Hint: pass. No tile fits, and you have had your exchange.");
    } else {
        buffer_add(out, "Hint: pass. No tile fits, and the pool is empty.");
    }
    buffer_end_line(out);
}
