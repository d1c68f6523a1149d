#include "run/process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "board/array.h"
#include "board/terminal.h"
#include "board/text.h"
#include "tree.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX puts it in no header */

enum { STREAM_COUNT = 3, MIB = 1024 * 1024, MOMENT_MILLISECONDS = 20 };

typedef struct {
    pid_t id;
    pid_t parent;
    size_t pages;
    bool is_asleep;
} Entry;

/* Reads a process's line in /proc, where the fields are counted from the end of its name. */
static bool read_entry(const char *id, Entry *entry)
{
    enum { STATE_FIELD = 1, PARENT_FIELD = 2, PAGES_FIELD = 22 };
    char line[1024] = "";
    FILE *file = fopen(path_join(path_join("/proc", id).text, "stat").text, "r");
    if (file != NULL) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    char *cursor = strrchr(line, ')');
    *entry = (Entry){.id = (pid_t)strtol(id, NULL, 10)};
    const char *word = NULL;
    for (int field = 0; cursor != NULL && (word = text_next_word(&cursor)) != NULL; field++) {
        if (field == STATE_FIELD) {
            entry->is_asleep = *word == 'S' || *word == 'T';
        } else if (field == PARENT_FIELD) {
            entry->parent = (pid_t)strtol(word, NULL, 10);
        } else if (field == PAGES_FIELD) {
            entry->pages = strtoul(word, NULL, 10);
            return true;
        }
    }
    return false;
}

static Entry *list_processes(size_t *count)
{
    Entry *entries = NULL;
    size_t capacity = 0;
    *count = 0;
    DIR *folder = opendir("/proc");
    for (const struct dirent *item; folder != NULL && (item = readdir(folder)) != NULL;) {
        Entry *grown = array_grow(entries, &capacity, *count + 1, sizeof *entries);
        if (grown != NULL) {
            entries = grown;
            *count += text_is_digit(item->d_name[0]) && read_entry(item->d_name, &entries[*count]);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return entries;
}

/* Moves our descendants to the front of the list, parents first, and counts only them. */
static Entry *list_descendants(size_t *found)
{
    size_t count = 0;
    Entry *entries = list_processes(&count);
    *found = 0;
    for (size_t next = 0; next <= *found; next++) {
        const pid_t parent = next == 0 ? getpid() : entries[next - 1].id;
        for (size_t i = *found; i < count; i++) {
            const Entry entry = entries[i];
            if (entry.parent == parent) {
                entries[i] = entries[*found];
                entries[(*found)++] = entry;
            }
        }
    }
    return entries;
}

void process_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static bool adopts_orphans(void)
{
    int adopts = 0;
#ifdef __linux__
    prctl(PR_GET_CHILD_SUBREAPER, &adopts);
#endif
    return adopts != 0;
}

size_t process_memory_mib(void)
{
    size_t count = 0;
    size_t pages = 0;
    Entry *entries = list_descendants(&count);
    for (size_t i = 0; i < count; i++) {
        pages += entries[i].pages;
    }
    free(entries);
    return pages / (MIB / (size_t)sysconf(_SC_PAGESIZE));
}

bool process_all_asleep(void)
{
    size_t count = 0;
    size_t asleep = 0;
    Entry *entries = list_descendants(&count);
    for (size_t i = 0; i < count; i++) {
        asleep += entries[i].is_asleep;
    }
    free(entries);
    return asleep == count;
}

void process_end_descendants(void)
{
    /* With no child left there is no descendant, which spares nearly every run a look at /proc. */
    for (bool killed = true; killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        /* The first process of a sandbox can kill the rest at a stroke, however fast they fork. */
        killed = getpid() == 1 && kill(-1, SIGKILL) == 0;
        size_t count = 0;
        Entry *entries = list_descendants(&count);
        for (size_t i = 0; i < count; i++) {
            killed |= kill(entries[i].id, SIGKILL) == 0;
        }
        free(entries);
        process_wait();
        while (waitpid(-1, NULL, WNOHANG) > 0) {
        }
    }
}

static void wake_up(int number)
{
    (void)number;
}

/* SIGCHLD is blocked from the look until the wait, so that none is missed in between. */
static void wait_for(idtype_t kind, pid_t id)
{
    sigset_t blocked;
    sigset_t usual;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_BLOCK, &blocked, &usual);
    struct sigaction old;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, &old);
    siginfo_t info = {0};
    if (waitid(kind, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0) {
        const struct timespec moment = {.tv_nsec = MOMENT_MILLISECONDS * 1000000L};
        pselect(0, NULL, NULL, NULL, &moment, &usual);
    }
    sigaction(SIGCHLD, &old, NULL);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

void process_wait(void)
{
    wait_for(P_ALL, 0);
}

static bool close_on_exec(int descriptor)
{
    return fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

FILE *process_open_temporary(Error *error)
{
    FILE *file = tmpfile();
    if (file == NULL) {
        error_from_errno(error, "", "make a temporary file", errno);
    } else {
        close_on_exec(fileno(file));
    }
    return file;
}

typedef struct {
    const Launch *launch;
    rlim_t file_limit;
    FILE *streams[STREAM_COUNT];
    pid_t id;
    int start_errno;
} Child;

static bool open_streams(Child *child, Error *error)
{
    for (int i = 0; i < STREAM_COUNT; i++) {
        child->streams[i] = process_open_temporary(error);
        if (child->streams[i] == NULL) {
            return false;
        }
    }
    const Buffer *input = child->launch->input;
    FILE *typed = child->streams[STDIN_FILENO];
    return input == NULL ||
           (fwrite(buffer_text(input), 1, input->length, typed) == input->length &&
            fflush(typed) == 0 && lseek(fileno(typed), 0, SEEK_SET) == 0) ||
           error_from_errno(error, "", "write a temporary file", errno);
}

/* Runs in the child, and returns only if the program cannot be started. */
static void become_program(const Child *child)
{
    const Launch *launch = child->launch;
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){child->file_limit, child->file_limit});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (dup2(fileno(child->streams[i]), i) < 0) {
            return;
        }
    }
    List argv = {0};
    List environment = {0};
    Error error;
    /* A new session has no terminal to read or to spoil. */
    if (list_add_all(&argv, launch->argv, &error) &&
        list_add_all(&environment, launch->environment, &error) && setsid() >= 0 &&
        (launch->folder == NULL || chdir(launch->folder) == 0)) {
        environ = environment.count > 0 ? environment.items : environ;
        /* execvp would give a file that is no program to the shell. */
        (strchr(argv.items[0], '/') != NULL ? execv : execvp)(argv.items[0], argv.items);
    }
}

/* The child sends its errno through a pipe, which a successful exec closes instead. */
static bool spawn(Child *child, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return error_from_errno(error, "", "make a pipe", errno);
    }
    child->id = close_on_exec(ends[0]) && close_on_exec(ends[1]) ? fork() : -1;
    if (child->id == 0) {
        become_program(child);
        const int failure =
            errno == EACCES && path_is_folder(child->launch->argv[0]) ? EISDIR : errno;
        _exit(write(ends[1], &failure, sizeof failure) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    const bool ok = child->id > 0 || error_from_errno(error, "", "start a process", errno);
    close(ends[1]);
    if (read(ends[0], &child->start_errno, sizeof child->start_errno) <= 0) {
        child->start_errno = 0;
    }
    close(ends[0]);
    return ok;
}

/* The process is left unreaped, so its number still names its group and no other. */
static bool has_ended(const Child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool has_flooded(const Child *child)
{
    bool is_full = false;
    for (int i = STDOUT_FILENO; i <= STDERR_FILENO; i++) {
        struct stat status;
        is_full |= fstat(fileno(child->streams[i]), &status) == 0 &&
                   (rlim_t)status.st_size >= child->file_limit;
    }
    return is_full;
}

static ProcessEnding watch(const Child *child)
{
    const Limits limits = child->launch->limits;
    const uint64_t deadline = terminal_milliseconds() + (uint64_t)limits.milliseconds;
    for (;;) {
        wait_for(P_PID, child->id);
        const bool ended = has_ended(child);
        if (has_flooded(child)) {
            return PROCESS_FLOODED;
        }
        if (ended) {
            return PROCESS_EXITED;
        }
        if (terminal_milliseconds() >= deadline || terminal_was_interrupted()) {
            return PROCESS_TIMED_OUT;
        }
        if (limits.memory_mib > 0 && process_memory_mib() > limits.memory_mib) {
            return PROCESS_TOO_LARGE;
        }
    }
}

static Outcome finish(const Child *child, ProcessEnding ending)
{
    int status = 0;
    kill(-child->id, SIGKILL);
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR) {
    }
    if (adopts_orphans()) {
        process_end_descendants();
    }
    if (child->start_errno != 0) {
        return (Outcome){.ending = PROCESS_NOT_STARTED, .cause = child->start_errno};
    }
    if (ending != PROCESS_EXITED) {
        return (Outcome){.ending = ending};
    }
    if (WIFSIGNALED(status)) {
        const int number = WTERMSIG(status);
        return (Outcome){.ending = number == SIGXFSZ ? PROCESS_FLOODED : PROCESS_SIGNALLED,
                         .cause = number};
    }
    return (Outcome){.ending = PROCESS_EXITED, .behaviour.status = WEXITSTATUS(status)};
}

static bool read_back(FILE *stream, Buffer *bytes, Error *error)
{
    rewind(stream);
    return tree_read_stream(stream, "a temporary file", bytes, error);
}

bool process_run(const Launch *launch, Outcome *outcome, Error *error)
{
    const size_t mib = launch->limits.file_mib > 0 ? launch->limits.file_mib : PROCESS_OUTPUT_MIB;
    Child child = {.launch = launch, .file_limit = (rlim_t)mib * MIB};
    *outcome = (Outcome){0};
    bool ok = open_streams(&child, error) && spawn(&child, error);
    if (ok) {
        *outcome = finish(&child, watch(&child));
        ok = read_back(child.streams[STDOUT_FILENO], &outcome->behaviour.output, error) &&
             read_back(child.streams[STDERR_FILENO], &outcome->behaviour.errors, error) &&
             (!terminal_was_interrupted() || error_set(error, "interrupted"));
    }
    for (int i = 0; i < STREAM_COUNT && child.streams[i] != NULL; i++) {
        fclose(child.streams[i]);
    }
    return ok;
}

bool process_succeeded(const Outcome *outcome)
{
    return outcome->ending == PROCESS_EXITED && outcome->behaviour.status == 0;
}

void behaviour_free(Behaviour *behaviour)
{
    buffer_free(&behaviour->output);
    buffer_free(&behaviour->errors);
}
