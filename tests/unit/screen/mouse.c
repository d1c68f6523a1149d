/* Quick taps on a real terminal and the real ncurses, whose getmouse is made to give its reports in
 * either order. So one version of the library is enough to test for both. */

#include "support.h"

#include <curses.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "screen/screen.h"

enum { MAX_REPORTS = 8, TAP_COUNT = 3, PATIENCE_MILLISECONDS = 5000 };

static bool is_reversed;

/* This test's copy of screen.c calls this in place of getmouse. */
int test_getmouse(MEVENT *report)
{
    static MEVENT reports[MAX_REPORTS];
    static int count;
    if (!is_reversed) {
        return getmouse(report);
    }
    while (count < MAX_REPORTS && getmouse(&reports[count]) == OK) {
        count++;
    }
    if (count == 0) {
        return ERR;
    }
    *report = reports[--count];
    return OK;
}

/* Makes a new terminal the standard input, and returns its keyboard. */
static int open_terminal(void)
{
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    assert_int_equal(dup2(terminal, STDIN_FILENO), STDIN_FILENO);
    close(terminal);
    return keyboard;
}

static void assert_taps_in_order(void)
{
    const int keyboard = open_terminal();
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(STDIN_FILENO, STDOUT_FILENO);
    Error error;
    Screen *screen = screen_open(false, "", &error);
    /* A press and a release in each of the first three columns, in the form that `screen` has. */
    const char taps[] = "\033[M !!\033[M#!!\033[M \"!\033[M#\"!\033[M #!\033[M##!";
    const ssize_t written = write(keyboard, taps, strlen(taps));
    Event events[TAP_COUNT] = {0};
    for (int i = 0; screen != NULL && i < TAP_COUNT; i++) {
        events[i] = screen_wait(screen, PATIENCE_MILLISECONDS);
    }
    screen_close(screen);
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    close(keyboard);

    assert_int_equal(written, strlen(taps));
    for (int i = 0; i < TAP_COUNT; i++) {
        assert_int_equal(events[i].kind, EVENT_CLICK);
        assert_int_equal(events[i].place.column, i);
    }
}

TEST(taps_keep_their_order_with_this_library)
{
    is_reversed = false;
    assert_taps_in_order();
}

TEST(taps_keep_their_order_with_a_library_that_reverses_them)
{
    is_reversed = true;
    assert_taps_in_order();
}

int main(void)
{
    setenv("TERM", "screen", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_keep_their_order_with_this_library),
        cmocka_unit_test(taps_keep_their_order_with_a_library_that_reverses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
