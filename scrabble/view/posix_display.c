#include "view/display.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "board/terminal.h"

#define OPEN_SCREEN "\033[?1049h\033[H\033[J"
#define CLOSE_SCREEN "\033[?1049l"

static void write_from_handler(const char *text)
{
    const ssize_t ignored = write(STDOUT_FILENO, text, strlen(text));
    (void)ignored; /* a handler has nobody to tell */
}

static void stop_off_screen(int number)
{
    const int saved_errno = errno;
    write_from_handler(CLOSE_SCREEN);
    /* The signal is held back while its handler runs, and has to be let through to stop us. */
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, number);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    terminal_handle_signal(number, SIG_DFL);
    raise(number);
    terminal_handle_signal(number, stop_off_screen);
    write_from_handler(OPEN_SCREEN "Press Enter to carry on. ");
    errno = saved_errno;
}

void display_open(void)
{
    fputs(OPEN_SCREEN, stdout);
    fflush(stdout);
    terminal_handle_signal(SIGTSTP, stop_off_screen);
}

void display_close(void)
{
    terminal_handle_signal(SIGTSTP, SIG_DFL);
    fputs(CLOSE_SCREEN, stdout);
    fflush(stdout);
}

void display_pause(int milliseconds)
{
    const struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    if (!terminal_was_interrupted()) {
        nanosleep(&length, NULL);
    }
}
