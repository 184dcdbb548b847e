#define _DEFAULT_SOURCE // for realpath and flock

#include "io/file.h"

#include "io/path_name.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_CHUNK_BYTES = 1 << 16,
    TEMPORARY_NAME_TRIES = 100,
    SWEPT_NAMES = 8, // more than a user writes into one folder at once
    PERMISSION_BITS = 0777,
    NEW_FILE_PERMISSIONS = 0666
};

static bool system_error(Error *error, const char *path, int cause)
{
    return error_at(error, path, 0, "%s", strerror(cause));
}

// Gives an errno value, or 0.
static int read_stream(FILE *file, size_t limit, ByteWriter *out)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit) {
        return EFBIG;
    }
    size_t count = READ_CHUNK_BYTES;
    while (count == READ_CHUNK_BYTES && out->size <= limit) {
        count = fread(write_space(out, READ_CHUNK_BYTES), 1, READ_CHUNK_BYTES, file);
        out->size -= READ_CHUNK_BYTES - count;
    }
    if (ferror(file)) {
        return errno;
    }
    return out->size > limit ? EFBIG : 0;
}

bool file_read(const char *path, size_t limit, ByteWriter *out, Error *error)
{
    *out = (ByteWriter){0};
    char *found = path_find(path);
    FILE *file = fopen(found != NULL ? found : path, "rb");
    int cause = errno;
    memory_free(found);
    if (file == NULL) {
        return system_error(error, path, cause);
    }
    cause = read_stream(file, limit, out);
    (void)fclose(file);
    if (cause == 0) {
        return true;
    }
    writer_free(out);
    return cause == EFBIG ? error_at(error, path, 0, "larger than the limit of %zu bytes", limit)
                          : system_error(error, path, cause);
}

bool file_read_text(const char *path, Text *text, Error *error)
{
    ByteWriter file;
    bool read = file_read(path, MAX_TEXT_BYTES, &file, error) && text_decode(text, path, file.bytes, file.size, error);
    writer_free(&file);
    return read;
}

// Beside the target, as a rename cannot cross file systems. The names are few, so that what a killed writer has left
// is found without listing the folder.
static char *temporary_path(const char *target, int number)
{
    char name[48];
    (void)snprintf(name, sizeof name, ".muster-%u-%d.tmp", (unsigned)geteuid(), number);
    char *folder = path_folder(target);
    char *path = path_join(folder, name);
    memory_free(folder);
    return path;
}

static bool is_named(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

// A writer keeps its temporary file locked, and only the holder of the lock renames or removes one.
static void remove_strays(const char *target)
{
    for (int number = 0; number < SWEPT_NAMES; number++) {
        char *path = temporary_path(target, number);
        int descriptor = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0) {
            if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, path)) {
                (void)unlink(path);
            }
            (void)close(descriptor);
        }
        memory_free(path);
    }
}

// Like open. Where files cannot be locked it goes without, as there nobody can take the file for a stray either.
static int create_locked(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_PERMISSIONS);
    if (descriptor < 0) {
        return -1;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? is_named(descriptor, path) : errno != EWOULDBLOCK) {
        return descriptor;
    }
    (void)close(descriptor); // it was swept away before it had its lock
    errno = EEXIST;
    return -1;
}

static int open_temporary(FileOutput *output)
{
    remove_strays(output->target);
    int cause = EEXIST;
    for (int number = 0; number < TEMPORARY_NAME_TRIES && cause == EEXIST; number++) {
        char *path = temporary_path(output->target, number);
        int descriptor = create_locked(path);
        if (descriptor >= 0) {
            output->temporary = path;
            return descriptor;
        }
        cause = errno;
        memory_free(path);
    }
    errno = cause;
    return -1;
}

// What must be written in place: replacing /dev/stdout, or the file behind it, would cut off its other writers.
static bool is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || strncmp(path, "/dev/std", strlen("/dev/std")) == 0 ||
            strstr(path, "/fd/") != NULL);
}

static FILE *open_replacement(FileOutput *output)
{
    struct stat old;
    bool replaces = stat(output->path, &old) == 0;
    if (replaces && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    if (replaces ? access(output->path, W_OK) != 0 : errno != ENOENT) {
        return NULL;
    }
    char *resolved = realpath(output->path, NULL);
    output->target = path_copy(word_from(resolved != NULL ? resolved : output->path));
    free(resolved);
    int descriptor = open_temporary(output);
    if (descriptor < 0) {
        return NULL;
    }
    if (replaces) {
        (void)fchmod(descriptor, old.st_mode & PERMISSION_BITS);
    }
    return fdopen(descriptor, "wb");
}

bool file_create(FileOutput *output, const char *path, Error *error)
{
    *output = (FileOutput){.path = path};
    output->stream = is_stream(path) ? fopen(path, "ab") : open_replacement(output);
    if (output->stream == NULL) {
        error_format(error, path, 0, "cannot be written: %s", strerror(errno));
        file_abandon(output);
        return false;
    }
    return true;
}

bool file_commit(FileOutput *output, Error *error)
{
    bool direct = output->temporary == NULL;
    bool written = fflush(output->stream) == 0 && !ferror(output->stream) &&
                   (direct || (fsync(fileno(output->stream)) == 0 && rename(output->temporary, output->target) == 0));
    if (written) {
        memory_free(output->temporary);
        output->temporary = NULL;
    } else {
        error_format(error, output->path, 0, "cannot be written: %s", strerror(errno));
    }
    file_abandon(output);
    return written;
}

void file_abandon(FileOutput *output)
{
    if (output->temporary != NULL) {
        (void)unlink(output->temporary); // while it is still locked
    }
    if (output->stream != NULL) {
        (void)fclose(output->stream);
    }
    memory_free(output->target);
    memory_free(output->temporary);
    *output = (FileOutput){0};
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    FileOutput output;
    if (!file_create(&output, path, error)) {
        return false;
    }
    if (size > 0) {
        (void)fwrite(bytes, 1, size, output.stream);
    }
    return file_commit(&output, error);
}

bool file_check_writable(const char *path, Error *error)
{
    FileOutput output = {0};
    bool writable = is_stream(path) || file_create(&output, path, error); // opening a pipe would end its reader's wait
    file_abandon(&output);
    return writable;
}

bool folder_create(const char *path, Error *error)
{
    char *above = path_copy(word_from(path));
    for (char *slash = strchr(above, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(above, PERMISSION_BITS); // a failure that matters shows below
        *slash = '/';
    }
    memory_free(above);
    int cause = mkdir(path, PERMISSION_BITS) == 0 ? 0 : errno;
    return path_is_folder(path) || system_error(error, path, cause == EEXIST ? ENOTDIR : cause);
}
