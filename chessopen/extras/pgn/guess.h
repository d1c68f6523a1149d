/* Where games start and end. Real files hold headings, damaged tags, games without tags or results,
 * and many spellings of a result, so the reader has to guess, and every such guess is here. Every
 * text ends in a NUL. */
#ifndef CHESSOPEN_GUESS_H
#define CHESSOPEN_GUESS_H

#include "board/text.h"
#include "pgn/words.h"

/* If a result starts here, however it is spelled, this sets *result and returns its end. Otherwise
 * NULL. */
const char *guess_result(const char *start, Result *result);

/* The word that starts here. A result needs no space before it, so Bg51-0 gives Bg5. */
Span guess_word(const char *start);

/* When both players lose, the result is spelled as castling is. */
bool guess_double_forfeit(Span word, Span result_tag);

/* Does a game's first tag start here? A damaged one, such as [Event b], shows by its name. */
bool guess_first_tag(const char *cursor);

/* Does the line end as a tag does, though no tag or comment starts on it? */
bool guess_tag_ending(const char *line);

/* Among a game's tags, what is not a tag or the start of the moves is taken for a damaged tag,
 * unless a blank line sets it apart. This says whether that is so of the text at the cursor. */
bool guess_damaged_tag(const char *cursor, bool is_set_apart);

/* Where a damaged tag ends: with its bracket or its line, or at the next tag, comment or move 1. */
const char *guess_damage_end(const char *start);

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
