#include "run.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "board/terminal.h"

enum { OUTPUT_LIMIT = RUN_OUTPUT_LIMIT_MIB * 1024 * 1024 };

static int64_t now_in_milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void wake_up(int number)
{
    (void)number;
}

/* SIGCHLD stays blocked except during run_wait_for_any, so none is missed just before it. */
void run_prepare(void)
{
    terminal_handle_signal(SIGCHLD, wake_up);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
}

void run_wait_for_any(void)
{
    const struct timespec moment = {.tv_nsec = 20000000};
    sigset_t none;
    sigemptyset(&none);
    pselect(0, NULL, NULL, NULL, &moment, &none);
}

size_t run_core_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

static bool close_on_exec(int descriptor)
{
    return fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

static bool open_streams(Run *run, const Buffer *input, Error *error)
{
    for (int i = 0; i < RUN_STREAM_COUNT; i++) {
        run->streams[i] = tmpfile();
        if (run->streams[i] == NULL || !close_on_exec(fileno(run->streams[i]))) {
            return error_from_errno(error, "", "make a temporary file", errno);
        }
    }
    FILE *typed = run->streams[STDIN_FILENO];
    return (fwrite(buffer_text(input), 1, input->length, typed) == input->length &&
            fflush(typed) == 0 && lseek(fileno(typed), 0, SEEK_SET) == 0) ||
           error_from_errno(error, "", "write a temporary file", errno);
}

/* Runs in the child, and returns only if the program cannot be started. */
static void become_program(const Run *run, char *const argv[])
{
    const struct rlimit output_limit = {OUTPUT_LIMIT, OUTPUT_LIMIT};
    const struct rlimit no_core = {0, 0};
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_FSIZE, &output_limit);
    setrlimit(RLIMIT_CORE, &no_core);
    for (int i = 0; i < RUN_STREAM_COUNT; i++) {
        if (dup2(fileno(run->streams[i]), i) < 0) {
            return;
        }
    }
    /* A new session has no terminal to read or to spoil. Saves and scores stay in the folder. */
    if (setsid() >= 0 && chdir(run->folder.text) == 0 &&
        setenv("XDG_DATA_HOME", folder_join(run->folder.text, "data").text, 1) == 0) {
        execv(argv[0], argv);
    }
}

/* The child sends its errno through a pipe, which a successful exec closes instead. */
static bool spawn(Run *run, char *const argv[], Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return error_from_errno(error, "", "make a pipe", errno);
    }
    run->process = close_on_exec(ends[0]) && close_on_exec(ends[1]) ? fork() : -1;
    if (run->process == 0) {
        become_program(run, argv);
        const int failure = errno == EACCES && folder_exists(argv[0]) ? EISDIR : errno;
        _exit(write(ends[1], &failure, sizeof failure) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    const bool ok = run->process > 0 || error_from_errno(error, "", "start a process", errno);
    close(ends[1]);
    if (read(ends[0], &run->start_errno, sizeof run->start_errno) <= 0) {
        run->start_errno = 0;
    }
    close(ends[0]);
    return ok;
}

static bool build_argv(List *argv, const char *program, const Case *test, Error *error)
{
    bool ok = list_add(argv, folder_absolute(program).text, error);
    for (size_t i = 0; ok && i < test->arguments.count; i++) {
        ok = list_add(argv, test->arguments.items[i], error);
    }
    return ok;
}

static void clean_up(Run *run)
{
    for (int i = 0; i < RUN_STREAM_COUNT && run->streams[i] != NULL; i++) {
        fclose(run->streams[i]);
    }
    folder_remove(run->folder.text);
}

bool run_start(Run *run, const char *program, const Case *test, int milliseconds, Error *error)
{
    *run = (Run){0};
    if (!folder_make_temporary(&run->folder, error)) {
        return false;
    }
    List argv = {0};
    const bool ok = case_copy_files(test, run->folder.text, error) &&
                    open_streams(run, &test->input, error) &&
                    build_argv(&argv, program, test, error) && spawn(run, argv.items, error);
    list_free(&argv);
    run->deadline = now_in_milliseconds() + milliseconds;
    if (!ok) {
        clean_up(run);
    }
    return ok;
}

/* The process is left unreaped, so its number still names its group and no other. */
static bool has_ended(const Run *run)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)run->process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool is_full(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && status.st_size >= OUTPUT_LIMIT;
}

static bool has_flooded(const Run *run)
{
    return is_full(run->streams[STDOUT_FILENO]) || is_full(run->streams[STDERR_FILENO]);
}

bool run_is_due(const Run *run)
{
    return has_ended(run) || has_flooded(run) || now_in_milliseconds() >= run->deadline;
}

static Outcome end_process(const Run *run)
{
    const bool ended_by_itself = has_ended(run);
    int status = 0;
    kill(-run->process, SIGKILL);
    while (waitpid(run->process, &status, 0) < 0 && errno == EINTR) {
    }
    if (run->start_errno != 0) {
        return (Outcome){.ending = RUN_NOT_STARTED, .cause = run->start_errno};
    }
    if (has_flooded(run) || (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)) {
        return (Outcome){.ending = RUN_FLOODED};
    }
    if (!ended_by_itself) {
        return (Outcome){.ending = RUN_TIMED_OUT};
    }
    if (WIFSIGNALED(status)) {
        return (Outcome){.ending = RUN_SIGNALLED, .cause = WTERMSIG(status)};
    }
    return (Outcome){.ending = RUN_EXITED, .behaviour.status = WEXITSTATUS(status)};
}

static bool read_back(FILE *stream, Buffer *bytes, Error *error)
{
    rewind(stream);
    return folder_read_stream(stream, "a temporary file", bytes, error);
}

bool run_finish(Run *run, Outcome *outcome, Error *error)
{
    *outcome = end_process(run);
    const bool ok = read_back(run->streams[STDOUT_FILENO], &outcome->behaviour.output, error) &&
                    read_back(run->streams[STDERR_FILENO], &outcome->behaviour.errors, error);
    clean_up(run);
    return ok;
}
