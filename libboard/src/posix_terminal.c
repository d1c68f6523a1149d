#include "board/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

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

static void note_signal(int number)
{
    caught_signal = number;
}

void terminal_catch_interrupts(void)
{
    handle_with(SIGINT, note_signal);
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
