/* grade: marks programs against folders of cases. ctest runs our own programs through it too. */

#include <stdlib.h>

#include "board/escape.h"
#include "board/file.h"
#include "board/program.h"
#include "board/terminal.h"
#include "export.h"
#include "help_text.h"
#include "report.h"

typedef struct {
    const char *cases;
    bool with_extras;
    const char *csv;
    const char *gradescope;
} Settings;

static int read_timeout(Program *program)
{
    const char *text = options_text(&program->options, "--timeout", "3");
    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= 86400)) {
        program_misused(program, "--timeout takes seconds, from 0.001 to 86400, not '%s'",
                        escape_excerpt(text).text);
    }
    return (int)(seconds * 1000 + 0.5);
}

static Settings read_options(Program *program, Marking *marking)
{
    Options *options = &program->options;
    Settings settings = {.cases = options_text(options, "--cases", NULL)};
    settings.with_extras = options_flag(options, "--all");
    settings.csv = options_text(options, "--csv", NULL);
    settings.gradescope = options_text(options, "--gradescope", NULL);
    marking->records = options_flag(options, "--update");
    marking->rules.lenient = options_flag(options, "--lenient");
    marking->rules.milliseconds = read_timeout(program);
    const size_t cores = run_core_count() < MARKING_MAX_JOBS ? run_core_count() : MARKING_MAX_JOBS;
    marking->jobs = (size_t)options_number(options, "--jobs", 1, MARKING_MAX_JOBS, cores);
    program_expect_operands(program, 2, SIZE_MAX, "the ASSIGNMENT or the PROGRAM to mark");
    marking->submissions = options->words + 1;
    marking->submission_count = options->count - 1;
    if (marking->records && marking->submission_count > 1) {
        program_misused(program, "--update records from one program, not several");
    }
    if (settings.cases == NULL && !folder_exists(folder_join(GOLDEN_DIR, options->words[0]).text)) {
        program_misused(program,
                        "no cases for '%s'; expected tttreplay, tttplay, chessopen, "
                        "scrabble or boardbuilder, or --cases DIR",
                        escape_excerpt(options->words[0]).text);
    }
    return settings;
}

static void save(Program *program, const char *path, const Marking *marking,
                 void (*write_form)(Buffer *, const Marking *))
{
    if (path == NULL) {
        return;
    }
    Buffer text = {0};
    Error error;
    write_form(&text, marking);
    if (!file_save(path, &text, &error)) {
        program_report(program, &error);
    }
    buffer_free(&text);
}

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "grade", help_text, argc, argv);
    Suite suite = {0};
    Marking marking = {.suite = &suite, .show_progress = report_progress};
    const Settings settings = read_options(&program, &marking);
    terminal_catch_interrupts(); /* to end the submissions, which Ctrl-C does not reach */

    Error error;
    if (suite_load(&suite, settings.cases != NULL ? settings.cases : GOLDEN_DIR,
                   program.options.words[0], settings.with_extras, &error) &&
        (marking.records || suite_check_recorded(&suite, &error)) &&
        marking_run(&marking, &error)) {
        save(&program, settings.csv, &marking, export_csv);
        save(&program, settings.gradescope, &marking, export_gradescope);
        Buffer report = {0};
        program.failed |= !report_write(&report, &marking, program.color);
        program_print_and_free(&program, &report);
    } else {
        program_report(&program, &error);
    }
    marking_free(&marking);
    suite_free(&suite);
    return program_finish(&program);
}
