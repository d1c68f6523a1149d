/* cmocka, with the headers that it needs first, and what several tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "board/reader.h"
#include "board/wordboard.h"

/* Opens a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* cmocka 2 has a new name for this. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range(value, min, max) assert_int_in_range((intmax_t)(value), min, max)
#endif

/* Fails the test unless `part` occurs in `text`. */
void assert_contains(const char *text, const char *part);

/* A reader named "test" over the text, for reader_close. */
LineReader *support_reader(const char *text);

/* Reads the text of a board file, which must be valid. */
void support_board(WordBoard *board, const char *text);

#endif
