#include "dialogue/editing.h"

#include "board/escape.h"
#include "board/text.h"
#include "dialogue/request.h"
#include "generator/generate.h"
#include "generator/suggest.h"
#include "rules/placement.h"

enum { NEAR_SPELLINGS = 6 };

static void record_and_show(Session *session, const WordBoard *board)
{
    const Grid before = history_board(session->history)->letters;
    history_record(session->history, board);
    session_show(session, &before);
}

/* Is this line one word that the user may mean? `at` could be a position too, and `At` is written
 * just as one. */
static bool is_lone_word(const Session *session, const char *line, bool must_be_on_board)
{
    const WordBoard *board = history_board(session->history);
    Word word;
    Error ignored;
    if (!word_spell(&word, line, &ignored)) {
        return false;
    }
    if (must_be_on_board) {
        return placement_find(board, word.text) != NULL;
    }
    Cell cell;
    const bool is_on_board = word_parse_cell(line, &cell) && grid_contains(&board->letters, cell);
    const bool looks_like_position = text_is_upper(line[0]) && text_is_lower(line[1]);
    return !is_on_board ||
           (!looks_like_position && dictionary_has(&session->dictionary, word.text));
}

/* The question for the next part that `add` needs, or NULL. A word alone needs no more. */
static const char *next_question(const Request *request)
{
    if (!request->has_start && !request->has_direction) {
        return request->has_text ? NULL : "Word, or place and word (such as Aa H cat): ";
    }
    if (!request->has_start) {
        return "Position (row, then column, such as Aa): ";
    }
    if (!request->has_direction) {
        return "Direction (H or V): ";
    }
    return request->has_text ? NULL : "Word: ";
}

/* False when the user gave up, or has been told of a mistake. */
static bool gather_request(Session *session, char *line, Request *request)
{
    for (const char *question = NULL; (question = next_question(request)) != NULL; line = NULL) {
        line = session_argument(session, line, question);
        if (line == NULL) {
            return false;
        }
        const bool is_word =
            !request->has_text && !request->has_direction && is_lone_word(session, line, false);
        Error error;
        if (!request_read(request, line, is_word, &error)) {
            session_refuse(session, "add", &error);
            return false;
        }
    }
    return true;
}

static void refuse_unknown_word(Session *session, const char *text)
{
    const char *near[NEAR_SPELLINGS];
    const size_t count = dictionary_find_near(&session->dictionary, text, near, NEAR_SPELLINGS);
    session_say(session, "Cannot add: %s is not in the dictionary.", text);
    if (count == 0) {
        session_say(session, "Type 'suggest' for words that fit, or 'dict FILE' to use your own.");
        return;
    }
    Buffer advice = {0};
    buffer_add(&advice, "Did you mean ");
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&advice, "%s%s", text_separator(i, count, " or "), near[i]);
    }
    buffer_add(&advice, "?\n");
    program_print_and_free(session->program, &advice);
}

void editing_add(Session *session, char *arguments)
{
    const WordBoard *current = session_board(session);
    Request request = {0};
    if (current == NULL || !gather_request(session, arguments, &request)) {
        return;
    }
    Word *word = &request.word;
    if (!dictionary_has(&session->dictionary, word->text)) {
        refuse_unknown_word(session, word->text);
        return;
    }
    WordBoard board = *current;
    Error error;
    if (!(request.has_start ? placement_add(&board, word, &error)
                            : placement_add_anywhere(&board, word, &error))) {
        session_refuse(session, "add", &error);
        return;
    }
    record_and_show(session, &board);
    session_say(session, "Added %s at %s.", word->text, word_place(word).text);
}

/* Finds the one word that a request stands for. */
static bool find_requested(const WordBoard *board, const Request *request, int *index, Error *error)
{
    const Word *found = NULL;
    for (int i = 0; i < board->word_count; i++) {
        const Word *word = &board->words[i];
        if (!request_matches(request, word)) {
            continue;
        }
        if (found != NULL) {
            return error_set(error, "say which, as in 'remove %s %s' or 'remove %s %s'",
                             word_place(found).text, found->text, word_place(word).text,
                             word->text);
        }
        found = word;
        *index = i;
    }
    if (!request->has_text) {
        return found != NULL || error_set(error, "no word is there; type 'words' for the list");
    }
    const bool has_place = request->has_start || request->has_direction;
    return found != NULL || error_set(error, "%s is not on the board%s; type 'words' for the list",
                                      request->word.text, has_place ? " there" : "");
}

void editing_remove(Session *session, char *arguments)
{
    const WordBoard *current = session_board(session);
    char *line = current != NULL ? session_argument(session, arguments, "Word to remove: ") : NULL;
    if (line == NULL) {
        return;
    }
    WordBoard board = *current;
    Request request = {0};
    int index = 0;
    Error error;
    if (!request_read(&request, line, is_lone_word(session, line, true), &error) ||
        !find_requested(&board, &request, &index, &error) ||
        !placement_remove(&board, index, &error)) {
        session_refuse(session, "remove", &error);
        return;
    }
    const Word removed = current->words[index];
    record_and_show(session, &board);
    session_say(session, "Removed %s from %s.", removed.text, word_place(&removed).text);
}

static bool read_cell(const char *text, const Grid *letters, Cell *cell, Error *error)
{
    const Cell last = {letters->rows - 1, letters->columns - 1};
    return (word_parse_cell(text, cell) && grid_contains(letters, *cell)) ||
           error_set(error, "'%s' is not a cell of this board; expected one from Aa to %s",
                     escape_excerpt(text).text, word_cell_name(last).text);
}

void editing_suggest(Session *session, char *arguments)
{
    const WordBoard *board = session_board(session);
    if (board == NULL) {
        return;
    }
    const bool has_cell = *arguments != '\0';
    Cell cell;
    Suggestions suggestions;
    Error error;
    if ((has_cell && !read_cell(arguments, &board->letters, &cell, &error)) ||
        !suggest_words(board, &session->dictionary, has_cell ? &cell : NULL, &session->random,
                       &suggestions, &error)) {
        session_refuse(session, "suggest", &error);
        return;
    }
    if (suggestions.count == 0) {
        session_say(session, "No word in the dictionary fits%s.", has_cell ? " there" : "");
    }
    for (int i = 0; i < suggestions.count; i++) {
        const Word *word = &suggestions.items[i].word;
        const size_t crossings = (size_t)suggestions.items[i].crossing_count;
        session_say(session, "%s %-*s %zu crossing%s", word_place(word).text, WORD_MAX_LENGTH,
                    word->text, crossings, text_plural(crossings));
    }
}

void editing_fill(Session *session)
{
    const WordBoard *current = session_board(session);
    if (current == NULL) {
        return;
    }
    WordBoard board = *current;
    const Goal goal = {.effort = session->effort};
    Error error;
    if (!generate_fill(&board, &session->dictionary, goal, &session->random, &error)) {
        session_refuse(session, "fill", &error);
        return;
    }
    const size_t added = (size_t)(board.word_count - current->word_count);
    if (added == 0) {
        session_say(session, "Nothing added: no other word in the dictionary can join this board.");
        return;
    }
    record_and_show(session, &board);
    session_say(session, "Added %zu word%s.", added, text_plural(added));
}

static void travel(Session *session, bool (*step)(History *), const char *verb, const char *done)
{
    const WordBoard *board = session_board(session);
    if (board == NULL) {
        return;
    }
    const Grid before = board->letters;
    if (!step(session->history)) {
        session_say(session, "There is nothing to %s.", verb);
        return;
    }
    session_show(session, &before);
    session_say(session, "%s", done);
}

void editing_undo(Session *session)
{
    travel(session, history_undo, "undo", "Undone.");
}

void editing_redo(Session *session)
{
    travel(session, history_redo, "redo", "Redone.");
}

void editing_show(Session *session)
{
    if (session_board(session) != NULL) {
        session_show(session, NULL);
    }
}

void editing_list_words(Session *session)
{
    enum { COLUMNS = 3 };
    const WordBoard *board = session_board(session);
    if (board == NULL) {
        return;
    }
    Buffer text = {0};
    buffer_add(&text, board->word_count == 0 ? "The board has no words yet.\n" : "");
    for (int i = 0; i < board->word_count; i++) {
        const Word *word = &board->words[i];
        buffer_printf(&text, "%s %-*s ", word_place(word).text, WORD_MAX_LENGTH, word->text);
        if ((i + 1) % COLUMNS == 0 || i + 1 == board->word_count) {
            buffer_end_line(&text);
        }
    }
    program_print_and_free(session->program, &text);
}
