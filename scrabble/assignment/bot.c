#include "bot.h"

#include <limits.h>

/* A point outweighs all else. The other worths are rough guesses at the chance of one. */
static const int WORTHS[] = {
    [OUTLOOK_FINISHED] = 1000, [OUTLOOK_SET_UP] = 90,    [OUTLOOK_GIFT] = -90,
    [OUTLOOK_RESERVED] = 45,   [OUTLOOK_PROMISING] = 25, [OUTLOOK_RISKY] = -40,
    [OUTLOOK_NEUTRAL] = -6,
};

/* The letters that a word would still need. After the T of TIGER they are 4, from I to R. */
typedef struct {
    int count;
    char first;
    char last;
} Need;

/* The word must have another uncovered square beside this one. */
static Need need_after_covering(const Board *board, int square, int word)
{
    const Word *printed = &board->layout->printed.words[word];
    const int *squares = board->layout->word_squares[word];
    /* From each end of the word, step over this square and those that are covered already. */
    int first = board->progress[word].next;
    while (squares[first] == square || board->owners[squares[first]] != NOBODY) {
        first++;
    }
    int last = printed->length - 1;
    while (squares[last] == square || board->owners[squares[last]] != NOBODY) {
        last--;
    }
    Need need;
    need.count = board->progress[word].left - 1;
    need.first = printed->text[first];
    need.last = printed->text[last];
    return need;
}

static bool holds(const Hand *hand, char tile)
{
    return hand->counts[tile - 'A'] > 0;
}

/* A turn is two moves, so the first and the last letter must be all that is needed. */
static bool can_finish_in_a_turn(const Hand *hand, Need need)
{
    if (need.count > MOVES_PER_TURN) {
        return false;
    }
    if (need.count == 2 && need.first == need.last) { /* the LL of BALL takes two tiles */
        return hand->counts[need.first - 'A'] >= 2;
    }
    return holds(hand, need.first) && holds(hand, need.last);
}

/* Hands lie face up, so the bot may look at them. It never looks at what will be drawn. */
static bool rival_can_finish(const Game *game, Need need)
{
    for (int seat = 0; seat < game->roster.count; seat++) {
        if (seat != game->mover && can_finish_in_a_turn(&game->roster.players[seat].hand, need)) {
            return true;
        }
    }
    return false;
}

static bool rival_holds(const Game *game, char tile)
{
    for (int seat = 0; seat < game->roster.count; seat++) {
        if (seat != game->mover && holds(&game->roster.players[seat].hand, tile)) {
            return true;
        }
    }
    return false;
}

/* The questions follow the order of play: this move, the mover's second, and the rivals' turns. */
Outlook bot_outlook(const Game *game, int square, int word)
{
    if (game->board.progress[word].left == 1) {
        return OUTLOOK_FINISHED;
    }
    const Need need = need_after_covering(&game->board, square, word);
    const char played = game->board.layout->squares[square].letter;
    Hand mine = game->roster.players[game->mover].hand; /* a copy, to take that tile from */
    mine.counts[played - 'A']--;

    const bool has_second_move = (game->moves_left == MOVES_PER_TURN);
    if (has_second_move && need.count == 1 && holds(&mine, need.last)) {
        return OUTLOOK_SET_UP;
    }
    if (rival_can_finish(game, need)) {
        return OUTLOOK_GIFT;
    }
    if (can_finish_in_a_turn(&mine, need)) {
        return OUTLOOK_RESERVED;
    }
    const bool mover_has_last = holds(&mine, need.last);
    const bool rival_has_last = rival_holds(game, need.last);
    if (mover_has_last && !rival_has_last) {
        return OUTLOOK_PROMISING;
    }
    if (rival_has_last && !mover_has_last) {
        return OUTLOOK_RISKY;
    }
    return OUTLOOK_NEUTRAL;
}

/* A square at a crossing is worth what it does for both its words. */
static int worth_of_covering(const Game *game, int square)
{
    const Square *target = &game->board.layout->squares[square];
    int total = 0;
    for (int i = 0; i < target->word_count; i++) {
        const int word = target->words[i];
        const Outlook outlook = bot_outlook(game, square, word);
        int worth = WORTHS[outlook];
        /* The further a word is from its end, the less its outlook says. */
        const int letters_to_go = game->board.progress[word].left - 1;
        if (letters_to_go > 0) {
            worth /= letters_to_go;
        }
        total += worth;
    }
    return total;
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
    Move move = {.kind = game_required_move(game)}; /* an exchange or a pass */
    if (move.kind == MOVE_EXCHANGE) {
        move.tile = easiest_tile_to_spare(game);
    }
    return move;
}
