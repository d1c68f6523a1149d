#include "judge/finding.h"

#include <signal.h>
#include <string.h>

enum { SHOWN_LINES = 40, SHOWN_BYTES = 4000 };

static const char *explain_signal(int number)
{
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        return "a segmentation fault. Look for an index past the end of an array, a pointer that "
               "is NULL (did the file open?), or a missing & in scanf";
    case SIGABRT:
        return "an abort. Look for an exception that nothing catches, a failed assert, or memory "
               "that is overrun or freed twice";
    case SIGFPE:
        return "a division by zero, with / or %";
    case SIGILL:
    case SIGTRAP:
        return "an illegal instruction. Look for a function that ends without returning its value";
    default:
        return strsignal(number);
    }
}

static void explain_breakdown(Buffer *out, const Running *running)
{
    if (running->ending == PROCESS_NOT_STARTED) {
        buffer_printf(out, "The program could not be started: %s.", strerror(running->cause));
    } else if (running->ending == PROCESS_SIGNALLED) {
        buffer_printf(out, "The program crashed with %s.", explain_signal(running->cause));
    } else if (running->ending == PROCESS_TOO_LARGE) {
        buffer_printf(out,
                      "The program took more than %zu MiB of memory, and was stopped. Look for "
                      "a loop that allocates and never ends.",
                      running->plan.memory_mib);
    } else if (running->ending == PROCESS_FLOODED) {
        buffer_add(out, "The program printed without end, and was stopped. Look for a loop that "
                        "never ends, or a read that fails and leaves its input unread.");
    } else {
        buffer_printf(out,
                      "The program ran out of time (%d s), and was stopped. Look for a loop "
                      "that never ends.",
                      running->plan.seconds);
    }
}

static void add_last_lines(Buffer *out, const Buffer *text)
{
    const char *bytes = buffer_text(text);
    size_t start = text->length;
    for (int lines = 0; start > 0 && text->length - start < SHOWN_BYTES; start--) {
        if (bytes[start - 1] == '\n' && ++lines > SHOWN_LINES) {
            break;
        }
    }
    buffer_printf(out, "%s%s", start > 0 ? "...\n" : "", bytes + start);
    if (text->length > 0 && bytes[text->length - 1] != '\n') {
        buffer_add_char(out, '\n');
    }
}

/* The finding to fill in, or NULL when the check has one already. */
static Finding *begin_finding(Conversation *talk, int check, const char *expected)
{
    Finding *finding = &talk->findings[check];
    if (!finding->passed) {
        return NULL;
    }
    finding->passed = false;
    buffer_printf(&finding->expected, "%s\n", expected);
    return finding;
}

bool finding_fail(Conversation *talk, int check, const char *expected, const char *format, ...)
{
    Finding *finding = begin_finding(talk, check, expected);
    if (finding == NULL) {
        return false;
    }
    if (conversation_broke_down(talk)) {
        explain_breakdown(&finding->happened, &talk->running);
    } else {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&finding->happened, format, arguments);
        va_end(arguments);
    }
    buffer_add_char(&finding->happened, '\n');
    buffer_add(&finding->input, buffer_text(&talk->files));
    if (talk->typed.length > 0) {
        buffer_printf(&finding->input, "Typed, one to a line: %s\n", buffer_text(&talk->typed));
    }
    add_last_lines(&finding->printed, &talk->transcript);
    if (talk->running.error_file != NULL) {
        Buffer errors = {0};
        talk->ok = talk->ok && running_read_errors(&talk->running, &errors, talk->error);
        add_last_lines(&finding->printed, &errors);
        buffer_free(&errors);
    }
    return false;
}

void finding_fail_plainly(Conversation *talk, int check, const char *expected, const char *format,
                          ...)
{
    Finding *finding = begin_finding(talk, check, expected);
    if (finding != NULL) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&finding->happened, format, arguments);
        va_end(arguments);
        buffer_add_char(&finding->happened, '\n');
    }
}

void finding_not_reached(Conversation *talk, int check, bool can_play)
{
    if (!can_play) {
        finding_fail_plainly(talk, check, "A game that gets far enough to try this.",
                             "No game got that far. Put right the other failed checks first.");
    } else if (talk->findings[check].passed) {
        buffer_add(&talk->findings[check].happened,
                   "This case did not arise in the games played, which costs no marks.\n");
    }
}

void finding_free(Finding *finding)
{
    buffer_free(&finding->input);
    buffer_free(&finding->expected);
    buffer_free(&finding->happened);
    buffer_free(&finding->printed);
}
