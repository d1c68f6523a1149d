/* `grade mark`: from the download to the marks sheet. */

#include <errno.h>
#include <string.h>

#include "assignments/list.h"
#include "board/escape.h"
#include "board/file.h"
#include "board/text.h"
#include "class/archive.h"
#include "commands.h"
#include "marking.h"
#include "report/feedback.h"
#include "report/gradescope.h"
#include "report/sheet.h"
#include "report/summary.h"
#include "settings.h"

enum { DOWNLOAD_MIB = 8192, DOWNLOAD_FILES = 500000 };

typedef struct {
    Settings settings;
    const char *download; /* this and the next two are NULL when not given */
    const char *reports;
    const char *rubric;
    bool shows_rubric;
    const char *const *paths;
    size_t path_count;
} MarkOptions;

const Assignment *command_assignment(Program *program)
{
    const char *name = program->options.words[0];
    const Assignment *assignment = assignments_find(name);
    if (assignment == NULL) {
        program_misused(program,
                        "no assignment is named '%s'; expected %s, or the folder of your own",
                        escape_excerpt(name).text, assignments_names().text);
    }
    return assignment;
}

static bool holds_work(const char *folder)
{
    List names = {0};
    Error ignored;
    bool found = false;
    tree_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        found |= path_has_ending(names.items[i], CODE_ENDINGS);
    }
    list_free(&names);
    return found;
}

static void check_outputs(Program *program, const MarkOptions *options)
{
    settings_check_outputs(program, &options->settings, options->paths, options->path_count);
    const char *const others[] = {options->download != NULL ? options->download : "",
                                  options->rubric != NULL ? options->rubric : ""};
    settings_check_outputs(program, &options->settings, others, sizeof others / sizeof *others);
    const char *reports = options->reports;
    if (reports != NULL && file_exists(reports) &&
        (!path_is_folder(reports) || holds_work(reports) || file_is_same(reports, others[0]))) {
        program_misused(program, "--reports needs a folder to write to, but '%s' is %s", reports,
                        path_is_folder(reports) ? "a folder of submitted work" : "a file");
    }
}

static MarkOptions read_options(Program *program, Marking *marking)
{
    Options *line = &program->options;
    MarkOptions options = {.settings = settings_read(program)};
    options.download = options_text(line, "--class", NULL);
    options.reports = options_text(line, "--reports", NULL);
    options.rubric = options_text(line, "--rubric", NULL);
    options.shows_rubric = options_flag(line, "--show-rubric");
    marking->is_sandboxed = !options_flag(line, "--no-sandbox");
    marking->takes_programs = options.download == NULL;
    marking->limits = options.settings.limits;
    program_expect_operands(program, 1, options.download != NULL ? 1 : SIZE_MAX, "the ASSIGNMENT");
    options.paths = (const char *const *)line->words + 1;
    options.path_count = line->count - 1;
    command_assignment(program);
    check_outputs(program, &options);
    if (options.path_count == 0 && options.download == NULL && !options.shows_rubric) {
        program_misused(program, "missing the PATH of a submission, or --class PATH");
    }
    return options;
}

/* A zipped download is unpacked into the folder `unpacked`. */
static bool find_class(Roster *roster, const MarkOptions *options, Path *unpacked, Error *error)
{
    const char *download = options->download;
    if (!file_exists(download)) {
        return error_from_errno(error, download, "open", ENOENT);
    }
    Allowance allowance = {.mib = DOWNLOAD_MIB, .files = DOWNLOAD_FILES};
    Buffer refusal = {0};
    const bool is_packed = !path_is_folder(download);
    bool ok = !is_packed || (tree_make_temporary(unpacked, error) &&
                             archive_unpack(download, unpacked->text, &allowance, &refusal, error));
    if (ok && refusal.length > 0) {
        error_set(error, "cannot unpack: %s", buffer_text(&refusal));
        ok = error_at(error, download, 0);
    }
    buffer_free(&refusal);
    ok = ok &&
         roster_from_class(roster, is_packed ? unpacked->text : download, options->reports, error);
    if (ok && roster->count == 0) {
        error_set(error, "no submissions here; expected a download from Canvas, Moodle or "
                         "Blackboard, or a folder for each student");
        ok = error_at(error, download, 0);
    }
    return ok;
}

static bool prepare(Program *program, Marking *marking, const MarkOptions *options, Error *error)
{
    for (size_t i = 0; i < marking->marks.roster.ignored.count; i++) {
        Error ignored;
        error_set(&ignored, "left out, as it is no student's work");
        error_at(&ignored, marking->marks.roster.ignored.items[i], 0);
        program_warn(program, &ignored);
    }
    return (options->reports == NULL || tree_make(options->reports, error)) &&
           marking_prepare(marking, program, error);
}

static bool is_feedback(const char *path)
{
    return settings_file_begins(path, FEEDBACK_START);
}

/* A file name for a student's feedback that no earlier student has. */
static void name_report(Buffer *name, const Upload *upload, const List *taken)
{
    enum { MOST_BYTES = 200 };
    const char *student = upload->student.text + strspn(upload->student.text, "./");
    const size_t length = strlen(student);
    escape_terminal(name, student + (length > MOST_BYTES ? length - MOST_BYTES : 0));
    buffer_add(name, length == 0 ? "submission" : "");
    if (upload->id[0] != '\0' && strcmp(upload->id, student) != 0) {
        buffer_printf(name, "_%.30s", upload->id);
    }
    for (size_t i = 0; i < name->length; i++) {
        name->bytes[i] = (char)(name->bytes[i] == '/' ? '_' : name->bytes[i]);
    }
    const size_t stem = name->length;
    buffer_add(name, ".txt");
    for (size_t number = 2; !name->failed && list_has(taken, buffer_text(name)); number++) {
        buffer_truncate(name, stem);
        buffer_printf(name, "-%zu.txt", number);
    }
}

static void save_reports(Program *program, const Marking *marking, const char *folder)
{
    List taken = {0};
    for (size_t i = 0; folder != NULL && i < marking->marks.roster.count; i++) {
        Buffer name = {0};
        Buffer text = {0};
        Error error;
        name_report(&name, marking->marks.roster.students[i].uploads, &taken);
        feedback_write(&text, &marking->marks, i, FOR_STUDENT, false);
        if (!list_add(&taken, buffer_text(&name), &error) ||
            !program_save(program, path_join(folder, buffer_text(&name)).text, &text, is_feedback,
                          &error)) {
            program_report(program, &error);
        }
        buffer_free(&name);
        buffer_free(&text);
    }
    list_free(&taken);
}

static void deliver(Program *program, const Marking *marking, const MarkOptions *options)
{
    Buffer text = {0};
    sheet_write(&text, &marking->marks);
    settings_save_csv(program, &options->settings, &text);
    gradescope_write(&text, &marking->marks);
    settings_save_gradescope(program, &options->settings, &text);
    save_reports(program, marking, options->reports);
    if (options->path_count == 1) {
        feedback_write(&text, &marking->marks, 0, FOR_INSTRUCTOR, program->color);
    } else {
        summary_write(&text, &marking->marks, program->color);
    }
    program_print_and_free(program, &text);
    for (size_t i = 0; i < options->path_count; i++) {
        const Buffer *result = &marking->jobs.results[i];
        const Total total = result_total(result, &marking->marks.rubric);
        program->failed |= total.points < total.out_of || result_status(result) != RESULT_MARKED;
    }
}

void mark_command(Program *program)
{
    Marking marking = {0};
    const MarkOptions options = read_options(program, &marking);
    Path unpacked = {""};
    Error error;
    bool ok = rubric_load(&marking.marks.rubric, command_assignment(program), options.rubric,
                          options.settings.cases, &error);
    if (ok && options.shows_rubric) {
        Buffer text = {0};
        rubric_write(&text, &marking.marks.rubric, false);
        program_print_and_free(program, &text);
    } else if (ok) {
        ok = (options.download != NULL
                  ? find_class(&marking.marks.roster, &options, &unpacked, &error)
                  : roster_from_paths(&marking.marks.roster, options.paths, options.path_count,
                                      &error)) &&
             prepare(program, &marking, &options, &error) &&
             marking_run(&marking, options.settings.jobs, &error);
        if (ok) {
            deliver(program, &marking, &options);
        }
    }
    if (!ok) {
        program_report(program, &error);
    }
    tree_remove(unpacked.text);
    marking_free(&marking);
}
