#include "verdict.h"

#include <signal.h>

#include "difference.h"

static const char *describe_signal(int number)
{
    switch (number) {
    case SIGSEGV:
        return " (SIGSEGV, segmentation fault)";
    case SIGABRT:
        return " (SIGABRT, aborted)";
    case SIGFPE:
        return " (SIGFPE, arithmetic error)";
    case SIGILL:
        return " (SIGILL, illegal instruction)";
    default:
        return "";
    }
}

bool verdict_check_ending(Buffer *out, const Outcome *outcome, Rules rules)
{
    Error error;
    switch (outcome->ending) {
    case RUN_EXITED:
        return true;
    case RUN_NOT_STARTED:
        error_from_errno(&error, "", "run the program", outcome->cause);
        buffer_printf(out, "%s\n", error.message);
        break;
    case RUN_TIMED_OUT:
        buffer_printf(out, "timed out after %g s\n", rules.milliseconds / 1000.0);
        break;
    case RUN_FLOODED:
        buffer_printf(out, "too much output: stopped at the limit of %d MiB\n",
                      RUN_OUTPUT_LIMIT_MIB);
        break;
    case RUN_SIGNALLED:
        buffer_printf(out, "crashed: killed by signal %d%s\n", outcome->cause,
                      describe_signal(outcome->cause));
        break;
    }
    return false;
}

bool verdict_judge(Buffer *out, const Case *test, const Outcome *outcome, Rules rules)
{
    const Behaviour *expected = &test->expected;
    const Behaviour *actual = &outcome->behaviour;
    if (!verdict_check_ending(out, outcome, rules)) {
        difference_quote(out, "stdout", &actual->output);
        difference_quote(out, "stderr", &actual->errors);
        return false;
    }
    bool passed =
        !difference_explain(out, "stdout", &expected->output, &actual->output, rules.lenient);
    if (actual->status != expected->status) {
        buffer_printf(out, "exit status %d, expected %d\n", actual->status, expected->status);
        passed = false;
    }
    if (test->checks_errors) {
        return !difference_explain(out, "stderr", &expected->errors, &actual->errors,
                                   rules.lenient) &&
               passed;
    }
    if (!passed) {
        difference_quote(out, "stderr", &actual->errors);
    }
    return passed;
}
