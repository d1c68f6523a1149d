#include "class/roster.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "board/array.h"
#include "board/file.h"
#include "board/text.h"
#include "settings.h"

/* Each pattern matches what a system puts between the student and the file's own name:
 *
 *     Canvas       lastfirst[_LATE]_userid_fileid_name, or _userid_text.html for typed text
 *     Moodle       Full Name_id_assignsubmission_file_, a folder, or with the name after it
 *     Blackboard   assignment_user_attempt_datetime_name, or _datetime.txt for the receipt
 */
#define CANVAS "(^|_)(LATE_|late_)?([0-9]+|anon_[A-Za-z0-9]+)_(([0-9]+)_|(text|link)\\.html$)"
#define CANVAS_REPEAT "(-[0-9]{1,2})(\\.tar)?\\.[A-Za-z0-9+]+$"
#define MOODLE "_([0-9]+)_assignsubmission_[a-z]+_?"
#define BLACKBOARD "_attempt_([0-9]{4}(-[0-9]{2}){5})(_|\\.txt$|$)"
#define ANY_SYSTEM CANVAS "|" MOODLE "|" BLACKBOARD

enum { MAX_GROUPS = 8 };

static bool find(const char *pattern, const char *text, regmatch_t groups[MAX_GROUPS])
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0) {
        return false;
    }
    const bool found = regexec(&compiled, text, MAX_GROUPS, groups, 0) == 0;
    regfree(&compiled);
    return found;
}

static void copy_part(char to[ROSTER_NAME_SIZE], const char *text, regmatch_t part)
{
    snprintf(to, ROSTER_NAME_SIZE, "%.*s", (int)(part.rm_eo - part.rm_so),
             part.rm_so >= 0 ? text + part.rm_so : "");
}

static void split_around(Upload *upload, const char *name, regmatch_t middle)
{
    copy_part(upload->student.text, name, (regmatch_t){.rm_eo = middle.rm_so});
    snprintf(upload->name, sizeof upload->name, "%s", name + middle.rm_eo);
}

static void read_canvas(Upload *upload, const char *name, regmatch_t groups[MAX_GROUPS])
{
    upload->system = SYSTEM_CANVAS;
    split_around(upload, name, groups[0]);
    upload->is_late = groups[2].rm_so >= 0;
    copy_part(upload->id, name, groups[3]);
    if (upload->student.text[0] == '\0') {
        copy_part(upload->student.text, name, groups[3]); /* the marking is anonymous */
    }
    char file_id[ROSTER_NAME_SIZE];
    copy_part(file_id, name, groups[5]);
    snprintf(upload->version, sizeof upload->version, "%30.30s", file_id);
    /* Canvas calls the second board.h that a student ever uploads board-1.h. */
    if (find(CANVAS_REPEAT, upload->name, groups)) {
        const char *ending = upload->name + groups[1].rm_eo;
        memmove(upload->name + groups[1].rm_so, ending, strlen(ending) + 1);
    }
}

static void read_name(Upload *upload, const char *name, bool may_be_canvas)
{
    regmatch_t groups[MAX_GROUPS];
    const bool is_folder = path_is_folder(upload->path.text);
    if (find(MOODLE, name, groups)) {
        upload->system = SYSTEM_MOODLE;
        split_around(upload, name, groups[0]);
        copy_part(upload->id, name, groups[1]);
    } else if (find(BLACKBOARD, name, groups)) {
        upload->system = SYSTEM_BLACKBOARD;
        split_around(upload, name, groups[0]);
        copy_part(upload->version, name, groups[1]);
    } else if (may_be_canvas && find(CANVAS, name, groups)) {
        read_canvas(upload, name, groups);
    } else {
        const regoff_t stem = (regoff_t)(is_folder ? strlen(name) : path_stem_length(name));
        copy_part(upload->student.text, name, (regmatch_t){.rm_eo = stem});
        if (!is_folder && path_has_ending(upload->student.text, "tar|" CODE_ENDINGS)) {
            upload->student.text[path_stem_length(upload->student.text)] = '\0';
        }
        snprintf(upload->name, sizeof upload->name, "%s", is_folder ? "" : name);
    }
    if (is_folder && upload->name[0] == '\0') {
        snprintf(upload->name, sizeof upload->name, ".");
    }
}

static Upload *add_upload(Roster *roster, Path path, Error *error)
{
    Upload *uploads =
        array_grow(roster->uploads, &roster->capacity, roster->upload_count + 1, sizeof *uploads);
    if (uploads == NULL) {
        error_no_memory(error);
        return NULL;
    }
    roster->uploads = uploads;
    uploads[roster->upload_count] = (Upload){.path = path};
    return &uploads[roster->upload_count++];
}

/* A receipt begins "Name: Full Name (user)". Returns where that user starts in `assignment_user`,
 * or the largest size if the upload does not tell. */
static size_t find_user(const Upload *upload)
{
    Error ignored;
    char *line = NULL;
    regmatch_t groups[MAX_GROUPS];
    char user[ROSTER_NAME_SIZE] = "";
    LineReader *reader = upload->name[0] == '\0' ? reader_open(upload->path.text, &ignored) : NULL;
    if (reader != NULL && reader_next(reader, &line, &ignored) == READ_OK &&
        find("\\(([^()]+)\\) *$", line, groups)) {
        copy_part(user, line, groups[1]);
    }
    reader_close(reader);
    const char *both = upload->student.text;
    return user[0] != '\0' && text_ends_with(both, user) ? strlen(both) - strlen(user) : SIZE_MAX;
}

/* Both an assignment's name and a user's may hold underscores. What all share is the former. */
static void drop_assignment_names(Roster *roster)
{
    const char *first = NULL;
    size_t shared = ROSTER_NAME_SIZE;
    for (size_t i = 0; i < roster->upload_count; i++) {
        const Upload *upload = &roster->uploads[i];
        if (upload->system == SYSTEM_BLACKBOARD) {
            first = first != NULL ? first : upload->student.text;
            shared = size_smaller(shared, path_shared_length(first, upload->student.text, '_'));
            shared = size_smaller(shared, find_user(upload));
        }
    }
    for (size_t i = 0; i < roster->upload_count; i++) {
        Upload *upload = &roster->uploads[i];
        if (upload->system == SYSTEM_BLACKBOARD) {
            snprintf(upload->id, sizeof upload->id, "%.255s", upload->student.text + shared);
            memcpy(upload->student.text, upload->id, sizeof upload->id);
        }
    }
}

static int compare_students(const Upload *a, const Upload *b)
{
    int order = strcasecmp(a->student.text, b->student.text);
    order = order != 0 ? order : strcmp(a->student.text, b->student.text);
    return order != 0 ? order : strcmp(a->id, b->id);
}

static int compare_uploads(const void *first, const void *second)
{
    const Upload *a = first;
    const Upload *b = second;
    int order = compare_students(a, b);
    order = order != 0 ? order : strcmp(a->version, b->version);
    return order != 0 ? order : strcmp(a->path.text, b->path.text);
}

static bool make_students(Roster *roster, bool joins, Error *error)
{
    roster->students = calloc(roster->upload_count + 1, sizeof *roster->students);
    if (roster->students == NULL) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < roster->upload_count; i++) {
        const Upload *upload = &roster->uploads[i];
        if (!joins || i == 0 || compare_students(upload - 1, upload) != 0) {
            roster->students[roster->count++].uploads = upload;
        }
        roster->students[roster->count - 1].count++;
    }
    return true;
}

bool roster_from_paths(Roster *roster, const char *const paths[], size_t count, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        Upload *upload = add_upload(roster, path_trimmed(paths[i]), error);
        if (upload == NULL) {
            return false;
        }
        upload->student = upload->path;
        snprintf(upload->name, sizeof upload->name, "%s",
                 path_is_folder(paths[i]) ? "." : path_name(upload->path.text));
    }
    return make_students(roster, false, error);
}

bool roster_is_leftover(const char *name)
{
    return name[0] == '.' || text_starts_with(name, "cmake-build-") ||
           text_starts_with(name, "tempCodeRunnerFile") ||
           path_has_ending(name, "dSYM|xcodeproj|xcworkspace") ||
           text_is_one_of(name, "__MACOSX|CMakeFiles|DerivedData|node_modules|nbproject|ipch|"
                                "Thumbs.db|desktop.ini");
}

/* Lists what may be a student's. A sheet is plainly not, but other documents get a mention. */
static bool list_entries(Roster *roster, const char *folder, const char *reports, List *entries,
                         Error *error)
{
    List names = {0};
    bool ok = tree_list(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        const Path path = path_join(folder, name);
        regmatch_t groups[MAX_GROUPS];
        if (roster_is_leftover(name) || (reports != NULL && file_is_same(path.text, reports))) {
            continue;
        }
        if (!path_has_ending(name, "csv|json|bak|xlsx|html|md|txt|log") ||
            path_is_folder(path.text) || find(ANY_SYSTEM, name, groups)) {
            ok = list_add(entries, name, error);
        } else if (!path_has_ending(name, "csv|json")) {
            ok = list_add(&roster->ignored, name, error);
        }
    }
    list_free(&names);
    return ok;
}

/* Is this lone folder what zipping a class's folder leaves, and not the one student's work? */
static bool is_wrapper(const char *folder)
{
    regmatch_t groups[MAX_GROUPS];
    List names = {0};
    Error ignored;
    bool is_work = find(MOODLE, path_name(folder), groups) || !tree_list(folder, &names, &ignored);
    size_t sources = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!find(ANY_SYSTEM, name, groups)) {
            is_work |= text_is_one_of(name, ".git|src|Makefile|CMakeLists.txt") ||
                       text_starts_with(name, "main.") || path_has_ending(name, "h|hpp");
            sources += path_has_ending(name, CODE_ENDINGS);
        }
    }
    const bool is_empty = names.count == 0;
    list_free(&names);
    return !is_work && !is_empty && sources != 1;
}

static bool add_entries(Roster *roster, const char *folder, const List *names, Error *error)
{
    /* A folder's name is too easily like Canvas's, unless files beside it bear that out. */
    bool is_canvas = false;
    for (size_t i = 0; i < names->count && !is_canvas; i++) {
        regmatch_t groups[MAX_GROUPS];
        is_canvas = find(CANVAS, names->items[i], groups) &&
                    !path_is_folder(path_join(folder, names->items[i]).text);
    }
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        Upload *upload = add_upload(roster, path_join(folder, name), error);
        if (upload == NULL) {
            return false;
        }
        read_name(upload, name, is_canvas);
    }
    return true;
}

bool roster_from_class(Roster *roster, const char *folder, const char *reports, Error *error)
{
    List names = {0};
    bool ok = list_entries(roster, folder, reports, &names, error);
    const Path lone = path_join(folder, names.count == 1 ? names.items[0] : "");
    if (ok && names.count == 1 && is_wrapper(lone.text)) {
        ok = roster_from_class(roster, lone.text, reports, error);
    } else if (ok && (ok = add_entries(roster, folder, &names, error)) &&
               roster->upload_count > 0) {
        drop_assignment_names(roster);
        qsort(roster->uploads, roster->upload_count, sizeof *roster->uploads, compare_uploads);
        ok = make_students(roster, true, error);
    }
    list_free(&names);
    return ok;
}

const Upload *roster_replacement(const Student *student, const Upload *upload)
{
    for (const Upload *later = upload + 1; later < student->uploads + student->count; later++) {
        /* An attempt on Blackboard is whole, but Canvas numbers each file. */
        if (strcmp(later->version, upload->version) != 0 && later->name[0] != '\0' &&
            (upload->system == SYSTEM_BLACKBOARD || strcmp(later->name, upload->name) == 0)) {
            return later;
        }
    }
    return NULL;
}

void roster_free(Roster *roster)
{
    free(roster->uploads);
    free(roster->students);
    list_free(&roster->ignored);
    *roster = (Roster){0};
}
