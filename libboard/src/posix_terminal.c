#include "board/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#define OPEN_PAGE "\033[?1049h\033[H\033[J"
#define CLOSE_PAGE "\033[?1049l"

/* The library's one global: a signal handler has nowhere else to write. */
static volatile sig_atomic_t caught_signal;

void terminal_prepare(void)
{
}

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

static void handle_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction current;
    if (sigaction(number, NULL, &current) == 0 && current.sa_handler != SIG_IGN) {
        terminal_handle_signal(number, handler);
    }
}

static void write_from_handler(const char *text)
{
    const ssize_t ignored = write(STDOUT_FILENO, text, strlen(text));
    (void)ignored; /* a handler has nobody to tell */
}

static void stop_off_page(int number)
{
    const int saved_errno = errno;
    write_from_handler(CLOSE_PAGE);
    /* The signal is held back while its handler runs, and has to be let through to stop us. */
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, number);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    terminal_handle_signal(number, SIG_DFL);
    raise(number);
    terminal_handle_signal(number, stop_off_page);
    write_from_handler(OPEN_PAGE "Press Enter to carry on. ");
    errno = saved_errno;
}

void terminal_open_page(void)
{
    fputs(OPEN_PAGE, stdout);
    fflush(stdout);
    handle_unless_ignored(SIGTSTP, stop_off_page);
}

void terminal_close_page(void)
{
    handle_unless_ignored(SIGTSTP, SIG_DFL);
    fputs(CLOSE_PAGE, stdout);
    fflush(stdout);
}

void terminal_pause(int milliseconds)
{
    const struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    nanosleep(&length, NULL);
}

uint64_t terminal_milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

uint64_t terminal_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    /* Nine digits at most, to be easy to read in a saved game. */
    return ((uint64_t)now.tv_sec ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 12) % 1000000000;
}

void terminal_handle_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void terminal_survive_failed_writes(void)
{
    terminal_handle_signal(SIGPIPE, SIG_IGN);
    terminal_handle_signal(SIGXFSZ, SIG_IGN);
}

static void note_signal(int number)
{
    caught_signal = number;
}

void terminal_catch_interrupts(void)
{
    handle_unless_ignored(SIGINT, note_signal);
    handle_unless_ignored(SIGQUIT, note_signal);
    handle_unless_ignored(SIGHUP, note_signal);
    handle_unless_ignored(SIGTERM, note_signal);
}

bool terminal_was_interrupted(void)
{
    return caught_signal != 0;
}

void terminal_pass_on_interrupt(void)
{
    if (terminal_was_interrupted()) {
        terminal_handle_signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
}
