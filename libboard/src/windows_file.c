/* Paths are given to the calls that end in A. They are UTF-8 in a program whose manifest says so,
 * as windows/utf8.manifest does. */
#include "system.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "board/array.h"
#include "board/terminal.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* Reads and writes are counted in 32 bits. */
enum { LARGEST_PIECE = 1 << 20, TYPED_UNITS = 1024 };

const char SYSTEM_SLASHES[] = "/\\";

static bool is_folder(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/* The errno for the call that just failed on this path, so messages are the same everywhere. */
static int last_failure(const char *path)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return is_folder(path) ? EISDIR : EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* stat will not do: it gives every file the number 0. */
static bool handle_facts(HANDLE handle, FileFacts *facts)
{
    BY_HANDLE_FILE_INFORMATION about;
    *facts = (FileFacts){.is_device = GetFileType(handle) == FILE_TYPE_CHAR};
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &about)) {
        facts->is_regular = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
        facts->size = facts->is_regular ? join(about.nFileSizeHigh, about.nFileSizeLow) : 0;
        facts->written =
            join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
        facts->disk = about.dwVolumeSerialNumber;
        facts->number = join(about.nFileIndexHigh, about.nFileIndexLow);
    }
    return handle != INVALID_HANDLE_VALUE;
}

bool system_path_facts(const char *path, FileFacts *facts)
{
    /* The flag lets a folder be opened too. */
    HANDLE handle =
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle_facts(handle, facts) && CloseHandle(handle);
}

bool system_stream_facts(FILE *stream, FileFacts *facts)
{
    return handle_facts((HANDLE)_get_osfhandle(_fileno(stream)), facts);
}

static Source source_of(HANDLE handle, bool is_owned)
{
    FileFacts facts;
    return (Source){(intptr_t)handle, is_owned, handle_facts(handle, &facts) ? facts.size : 0};
}

static int open_to_read(const char *path, DWORD if_missing, Source *source)
{
    HANDLE handle = CreateFileA(path, GENERIC_READ, SHARE_ALL, NULL, if_missing, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_failure(path);
    }
    *source = source_of(handle, true);
    return 0;
}

int system_open(const char *path, Source *source)
{
    return open_to_read(path, OPEN_EXISTING, source);
}

Source system_stdin(void)
{
    return source_of(GetStdHandle(STD_INPUT_HANDLE), false);
}

void system_close(Source source)
{
    if (source.is_owned) {
        CloseHandle((HANDLE)source.handle);
    }
}

/* A console gives accents only as UTF-16. Ctrl-Z at the start of a line ends its input. */
static int read_console(HANDLE console, char *bytes, size_t capacity, size_t *count)
{
    enum { CONTROL_Z = 0x1A, MILLISECONDS_FOR_CONTROL_C = 100 };
    wchar_t typed[TYPED_UNITS];
    DWORD length = 0;
    if (!ReadConsoleW(console, typed, TYPED_UNITS, &length, NULL) || length == 0) {
        /* Ctrl-C ends the read at once, and its handler runs a moment later on another thread. */
        Sleep(MILLISECONDS_FOR_CONTROL_C);
    } else if (typed[0] != CONTROL_Z) {
        *count = (size_t)WideCharToMultiByte(CP_UTF8, 0, typed, (int)length, bytes, (int)capacity,
                                             NULL, NULL);
    }
    return 0;
}

int system_read(Source source, char *bytes, size_t capacity, size_t *count)
{
    HANDLE handle = (HANDLE)source.handle;
    capacity = size_smaller(capacity, LARGEST_PIECE);
    *count = 0;
    if (terminal_was_interrupted() && !(source.is_owned && source.size > 0)) {
        return 0;
    }
    DWORD mode = 0;
    if (GetConsoleMode(handle, &mode)) {
        return read_console(handle, bytes, capacity, count);
    }
    DWORD received = 0;
    if (!ReadFile(handle, bytes, (DWORD)capacity, &received, NULL) &&
        GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_OPERATION_ABORTED) {
        return last_failure("");
    }
    *count = received;
    return 0;
}

/* An open file cannot be replaced, so the lock is a second file, which nobody else can open and
 * which goes when it is closed. */
int system_lock(const char *path, Source *lock, Source *file)
{
    Buffer name = {0};
    buffer_printf(&name, "%s.lock", path);
    HANDLE handle = CreateFileA(buffer_text(&name), GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                FILE_FLAG_DELETE_ON_CLOSE, NULL);
    int failure = handle == INVALID_HANDLE_VALUE ? last_failure(path) : 0;
    buffer_free(&name);
    if (failure != 0) {
        /* Access is denied to a lock that is on its way out. */
        return failure == EBUSY || failure == EACCES ? EAGAIN : failure;
    }
    *lock = source_of(handle, true);
    failure = open_to_read(path, OPEN_ALWAYS, file);
    if (failure != 0) {
        system_close(*lock);
    }
    return failure;
}

/* Waits for the disk too. A pipe or a device has none. */
static bool write_all(HANDLE handle, const Buffer *contents)
{
    DWORD count = 0;
    for (size_t written = 0; written < contents->length; written += count) {
        const size_t piece = size_smaller(contents->length - written, LARGEST_PIECE);
        if (!WriteFile(handle, contents->bytes + written, (DWORD)piece, &count, NULL)) {
            return false;
        }
    }
    return GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle);
}

static int write_file(const char *path, DWORD how, const Buffer *contents)
{
    HANDLE handle = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, how, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_failure(path);
    }
    const int failure = write_all(handle, contents) ? 0 : last_failure(path);
    CloseHandle(handle);
    if (failure != 0 && how == CREATE_NEW) {
        DeleteFileA(path);
    }
    return failure;
}

int system_save_new(const char *path, const Buffer *contents)
{
    const int failure = write_file(path, CREATE_NEW, contents);
    return failure == EISDIR ? EEXIST : failure;
}

int system_copy_new(const char *path, const char *original)
{
    const int failure = CopyFileA(original, path, TRUE) ? 0 : last_failure(path);
    return failure == EISDIR ? EEXIST : failure;
}

int system_save(const char *path, const Buffer *contents)
{
    FileFacts old;
    if (system_path_facts(path, &old) && !old.is_regular) {
        return write_file(path, OPEN_EXISTING, contents);
    }
    Buffer temporary = {0};
    buffer_printf(&temporary, "%s.saving-%lu-%lu", path, GetCurrentProcessId(), GetTickCount());
    int failure = temporary.failed ? ENOMEM : write_file(temporary.bytes, CREATE_NEW, contents);
    /* ISO C's rename does not replace a file here. */
    if (failure == 0 &&
        !MoveFileExA(temporary.bytes, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        failure = last_failure(path);
        DeleteFileA(temporary.bytes);
    }
    buffer_free(&temporary);
    return failure;
}

int system_make_folder(const char *path)
{
    /* The \\server that begins a shared folder's path is no folder, and needs no making. */
    const bool is_server = path[0] == '\\' && strpbrk(path + strspn(path, "\\"), "/\\") == NULL;
    return is_server || CreateDirectoryA(path, NULL) ? 0 : last_failure(path);
}

int system_list(const char *folder, Buffer *names)
{
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s/*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(buffer_text(&pattern), &entry);
    const int failure = search == INVALID_HANDLE_VALUE ? last_failure("") : 0;
    buffer_free(&pattern);
    if (failure == 0) {
        do {
            buffer_add_bytes(names, entry.cFileName, strlen(entry.cFileName) + 1);
        } while (FindNextFileA(search, &entry));
        FindClose(search);
    }
    return failure;
}

const char *system_home(void)
{
    return getenv("USERPROFILE");
}

bool system_data_home(Buffer *path)
{
    const char *folder = getenv("LOCALAPPDATA");
    buffer_add(path, folder != NULL ? folder : "");
    return path->length > 0;
}
