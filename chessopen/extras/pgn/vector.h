/* Finding the few bytes that matter, sixteen at a time: with SSE2 or NEON, which every x86-64 and
 * every 64-bit ARM processor has, and otherwise one by one. A set of bytes is a mask, whose lowest
 * bit is the first byte. Nothing is read past the end of a text. */
#ifndef CHESSOPEN_VECTOR_H
#define CHESSOPEN_VECTOR_H

#include "board/text.h"
#include "chess/bitboard.h"
#include "chess/span.h"

enum { VECTOR_SIZE = 16, VECTOR_BLOCK = 64 };

/* Of a block of moves. The stops are ( ) * - / : ; [ \ ], control characters, and what is not
 * ASCII. */
typedef struct {
    uint64_t opening_braces;
    uint64_t closing_braces;
    uint64_t stops;
} MoveMarks;

/* The plain versions, which also serve near the end of a text. */

static inline MoveMarks plain_move_marks(const char *block, const char *end)
{
    MoveMarks marks = {0};
    for (size_t i = 0; i < VECTOR_BLOCK && block + i < end; i++) {
        const signed char c = (signed char)block[i];
        const bool stops = c < ' ' || (c >= '(' && c <= '*') || c == '-' || c == '/' || c == ':' ||
                           c == ';' || (c >= '[' && c <= ']');
        marks.opening_braces |= (uint64_t)(c == '{') << i;
        marks.closing_braces |= (uint64_t)(c == '}') << i;
        marks.stops |= (uint64_t)stops << i;
    }
    return marks;
}

/* The first of three bytes, or `end`. */
static inline const char *plain_find(const char *cursor, const char *end, char a, char b, char c)
{
    while (cursor < end && *cursor != a && *cursor != b && *cursor != c) {
        cursor++;
    }
    return cursor;
}

/* The first byte that is not an ASCII letter, or `end`. */
static inline const char *plain_skip_letters(const char *cursor, const char *end)
{
    while (cursor < end && text_is_letter(*cursor)) {
        cursor++;
    }
    return cursor;
}

/* Each kind of processor supplies these six. In a result, a byte is all ones or all zeros. */
#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define HAS_VECTORS 1
typedef __m128i Vector;
#define VECTOR_LOAD(bytes) _mm_loadu_si128((const __m128i *)(bytes))
#define VECTOR_OR _mm_or_si128
#define VECTOR_ADD(v, n) _mm_add_epi8(v, _mm_set1_epi8((char)(n)))
#define VECTOR_IS(v, c) _mm_cmpeq_epi8(v, _mm_set1_epi8(c))
#define VECTOR_BELOW(v, n) _mm_cmplt_epi8(v, _mm_set1_epi8((char)(n)))
#define VECTOR_MASK(v) ((uint64_t)(unsigned)_mm_movemask_epi8(v))
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#include <arm_neon.h>
#define HAS_VECTORS 1
typedef uint8x16_t Vector;
#define VECTOR_LOAD(bytes) vld1q_u8((const uint8_t *)(bytes))
#define VECTOR_OR vorrq_u8
#define VECTOR_ADD(v, n) vaddq_u8(v, vdupq_n_u8((uint8_t)(n)))
#define VECTOR_IS(v, c) vceqq_u8(v, vdupq_n_u8((uint8_t)(c)))
#define VECTOR_BELOW(v, n) vcltq_s8(vreinterpretq_s8_u8(v), vdupq_n_s8((int8_t)(n)))
#define VECTOR_MASK neon_mask

/* NEON cannot gather a bit from each byte, so each keeps a bit of its own and they are summed. */
static inline uint64_t neon_mask(Vector v)
{
    const Vector bits = vandq_u8(v, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}
#else
#define HAS_VECTORS 0
#endif

#if HAS_VECTORS
/* Moving the range to the bottom of the signed bytes leaves one comparison to make. */
static inline Vector vector_within(Vector v, char low, char high)
{
    return VECTOR_BELOW(VECTOR_ADD(v, INT8_MIN - low), INT8_MIN + (high - low + 1));
}
#endif

/* Each gives what its plain version gives. */

static inline MoveMarks vector_move_marks(const char *block, const char *end)
{
#if HAS_VECTORS
    if (end - block >= VECTOR_BLOCK) {
        MoveMarks marks = {0};
        for (int i = 0; i < VECTOR_BLOCK; i += VECTOR_SIZE) {
            const Vector v = VECTOR_LOAD(block + i);
            Vector stops = VECTOR_OR(VECTOR_BELOW(v, ' '), vector_within(v, '(', '*'));
            stops = VECTOR_OR(stops, VECTOR_OR(VECTOR_IS(v, '-'), VECTOR_IS(v, '/')));
            stops =
                VECTOR_OR(stops, VECTOR_OR(vector_within(v, ':', ';'), vector_within(v, '[', ']')));
            marks.opening_braces |= VECTOR_MASK(VECTOR_IS(v, '{')) << i;
            marks.closing_braces |= VECTOR_MASK(VECTOR_IS(v, '}')) << i;
            marks.stops |= VECTOR_MASK(stops) << i;
        }
        return marks;
    }
#endif
    return plain_move_marks(block, end);
}

static inline const char *vector_find(const char *cursor, const char *end, char a, char b, char c)
{
#if HAS_VECTORS
    /* Two vectors hold a clock's comment, or most values of tags, so the loop seldom turns. */
    for (; end - cursor >= 2 * VECTOR_SIZE; cursor += 2 * VECTOR_SIZE) {
        uint64_t found = 0;
        for (int i = 0; i < 2 * VECTOR_SIZE; i += VECTOR_SIZE) {
            const Vector v = VECTOR_LOAD(cursor + i);
            found |=
                VECTOR_MASK(VECTOR_OR(VECTOR_OR(VECTOR_IS(v, a), VECTOR_IS(v, b)), VECTOR_IS(v, c)))
                << i;
        }
        if (found != 0) {
            return cursor + bitboard_first(found);
        }
    }
#endif
    return plain_find(cursor, end, a, b, c);
}

static inline const char *vector_skip_letters(const char *cursor, const char *end)
{
#if HAS_VECTORS
    for (; end - cursor >= VECTOR_SIZE; cursor += VECTOR_SIZE) {
        const Vector v = VECTOR_LOAD(cursor);
        const int letters = bitboard_first(
            ~VECTOR_MASK(VECTOR_OR(vector_within(v, 'A', 'Z'), vector_within(v, 'a', 'z'))));
        if (letters < VECTOR_SIZE) {
            return cursor + letters;
        }
    }
#endif
    return plain_skip_letters(cursor, end);
}

#endif
