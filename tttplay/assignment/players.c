#include "players.h"

#include <limits.h>
#include <stdio.h>

#include "availability_check.h"
#include "board/prompt.h"
#include "board/text.h"
#include "range_check.h"

/* Flips the coin, says who moves first, and returns true if that is the user. */
static bool flip_coin(Random *random, bool calls_heads)
{
    const bool is_heads = random_below(random, 2) == 0;
    if (is_heads) {
        printf("The coin shows heads. ");
    } else {
        printf("The coin shows tails. ");
    }
    if (calls_heads == is_heads) {
        puts("User moves first.");
        return true;
    }
    puts("Computer moves first.");
    return false;
}

InputStatus user_call_coin(Program *program, Random *random, bool *user_is_first)
{
    while (true) {
        const char *call = prompt_ask(program, "Call the coin flip, heads or tails (h/t): ");
        if (call == NULL) {
            return INPUT_ENDED;
        }
        const bool calls_heads = text_is_one_of(call, "h|heads");
        const bool calls_tails = text_is_one_of(call, "t|tails");
        if (calls_heads || calls_tails) {
            *user_is_first = flip_coin(random, calls_heads);
            return INPUT_ANSWERED;
        }
        puts("Invalid input: the call has to be heads or tails.");
    }
}

InputStatus user_choose_marker(Program *program, char *marker)
{
    while (true) {
        const char *answer = prompt_ask(program, "Choose your marker (X/O): ");
        if (answer == NULL) {
            return INPUT_ENDED;
        }
        if (text_is_one_of(answer, "x|o")) {
            *marker = text_upper(*answer);
            return INPUT_ANSWERED;
        }
        puts("Invalid input: the marker has to be X or O.");
    }
}

bool user_check_answer(Board board, const char *answer, int *slot)
{
    uint64_t number = 0;
    const bool is_number = text_to_number(answer, 0, INT_MAX, &number); /* any that fits an int */
    if (!is_number || !range_check((int)number)) {
        puts("Invalid input: the position indicator has to be in the range of 1 to 9");
        return false;
    }
    *slot = (int)number;
    if (!availability_check(board, *slot)) {
        puts("Invalid input: position already occupied.");
        return false;
    }
    return true;
}

InputStatus user_choose_slot(Program *program, Board board, int *slot)
{
    while (true) {
        const char *answer = prompt_ask(program, "Enter your position: ");
        if (answer == NULL) {
            return INPUT_ENDED;
        }
        if (user_check_answer(board, answer, slot)) {
            return INPUT_ANSWERED;
        }
    }
}

void user_show_outcome(Outcome outcome)
{
    if (outcome == OUTCOME_USER_WINS) {
        puts("User wins the game!");
    } else if (outcome == OUTCOME_COMPUTER_WINS) {
        puts("Computer wins the game!");
    } else {
        puts("The game is a draw.");
    }
}

int computer_choose_slot(Board board, Random *random)
{
    int slot = 0;
    do {
        slot = FIRST_SLOT + random_below(random, SLOT_COUNT);
    } while (!availability_check(board, slot));
    return slot;
}
