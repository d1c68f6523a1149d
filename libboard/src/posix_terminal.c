#include "board/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#define OPEN_SCREEN "\033[?1049h\033[H\033[J"
#define CLOSE_SCREEN "\033[?1049l"

/* The library's one global: a signal handler has nowhere else to write. */
static volatile sig_atomic_t caught_signal;

bool terminal_is_attached(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

bool terminal_is_capable(FILE *stream)
{
    const char *type = getenv("TERM");
    return terminal_is_attached(stream) && (type == NULL || strcmp(type, "dumb") != 0);
}

TerminalSize terminal_size(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
        window.ws_col == 0) {
        return (TerminalSize){24, 80};
    }
    return (TerminalSize){window.ws_row, window.ws_col};
}

void terminal_pause(int milliseconds)
{
    const struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    if (!terminal_was_interrupted()) {
        nanosleep(&length, NULL);
    }
}

uint64_t terminal_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    /* Nine digits at most, so that a person can type it again. */
    return ((uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 12) % 1000000000;
}

static void handle_with(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void terminal_survive_failed_writes(void)
{
    handle_with(SIGPIPE, SIG_IGN);
    handle_with(SIGXFSZ, SIG_IGN);
}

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
    handle_with(number, SIG_DFL);
    raise(number);
    handle_with(number, stop_off_screen);
    write_from_handler(OPEN_SCREEN "Press Enter to carry on. ");
    errno = saved_errno;
}

void terminal_open_screen(void)
{
    fputs(OPEN_SCREEN, stdout);
    fflush(stdout);
    handle_with(SIGTSTP, stop_off_screen);
}

void terminal_close_screen(void)
{
    handle_with(SIGTSTP, SIG_DFL);
    fputs(CLOSE_SCREEN, stdout);
    fflush(stdout);
}

static void note_signal(int number)
{
    caught_signal = number;
}

void terminal_catch_interrupts(void)
{
    handle_with(SIGINT, note_signal);
    handle_with(SIGQUIT, note_signal);
    handle_with(SIGHUP, note_signal);
    handle_with(SIGTERM, note_signal);
}

bool terminal_was_interrupted(void)
{
    return caught_signal != 0;
}

void terminal_pass_on_interrupt(void)
{
    if (terminal_was_interrupted()) {
        handle_with(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}
