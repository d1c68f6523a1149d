/* Where games start and end. Real files hold headings, games without tags or results, and many
 * spellings of a result, so the reader has to guess, and every such guess is here. Every text ends
 * in a NUL. */
#ifndef CHESSOPEN_GUESS_H
#define CHESSOPEN_GUESS_H

#include "board/text.h"
#include "pgn/words.h"

/* Is the word one of the spellings of a result? If so, it sets *result. */
bool guess_result(Span word, Result *result);

/* Is this word the dash of 1 - 0? `game_start` is as far back as it may look. */
bool guess_spaced_result(Span word, const char *game_start, Result *result);

/* When both players lose, the result is spelled as castling is. */
bool guess_double_forfeit(Span word, Span result_tag);

/* Does a game's first tag start here? One that is broken, as [Event b] is, shows by its name. */
bool guess_first_tag(const char *cursor);

/* Does the line start like the moves of a game, as against a heading? */
bool guess_moves_start(const char *line);

/* Where a heading would end that started here: with its line, or at a tag on that line. */
const char *guess_heading_end(const char *start);

static inline bool guess_move_one(const char *line)
{
    return line[0] == '1' && line[1] == '.' && text_is_letter(*words_skip_space(line + 2));
}

/* Where a game has no result, or leaves a variation open, the line after a gap may show that it is
 * over: a new move 1, or headings. `moves` is how many the main line has had. */
bool guess_line_ends_game(Span gap, size_t moves, bool is_in_variation);

#endif
