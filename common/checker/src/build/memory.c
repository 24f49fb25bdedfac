/* Loaded into gdb on Linux, and not into the program that gdb runs.
 *
 * gdb 12 opens /proc/PID/mem for writing, and has no other way to a program's memory. The sandbox refuses
 * that, and whatever it allowed gdb it would allow the student's program too. So the file is opened only for
 * reading, and each write goes through ptrace, which gdb is using already. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#undef _FORTIFY_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_FILES = 1024 };
/* For each open file, the thread whose memory it is, or else 0. */
static int owners[MOST_FILES];

static int open_to_read(const char *path, int flags, va_list rest) {
    int thread = 0, length = 0;
    sscanf(path, "/proc/%*d/task/%d/mem%n", &thread, &length);
    /* Later versions try the file on their own memory, and use ptrace themselves if that fails. */
    if (length == 0 || path[length] != '\0' || thread == getpid()) thread = 0;
    if (thread) flags = (flags & ~O_ACCMODE) | O_RDONLY;
    int has_a_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    int file = syscall(SYS_openat, AT_FDCWD, path, flags | O_LARGEFILE, has_a_mode ? va_arg(rest, int) : 0);
    if (0 <= file && file < MOST_FILES) owners[file] = thread;
    return file;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int file = open_to_read(path, flags, rest);
    va_end(rest);
    return file;
}
int open64(const char *path, int flags, ...) __attribute__((alias("open")));

/* ptrace writes a whole word, so this changes the part of one word that the bytes begin in. */
ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t address) {
    if (file < 0 || file >= MOST_FILES || !owners[file]) return syscall(SYS_pwrite64, file, bytes, count, address);
    size_t skipped = address % sizeof(long);
    void *start = (void *)(size_t)(address - skipped);
    if (count > sizeof(long) - skipped) count = sizeof(long) - skipped;
    errno = 0;
    long word = ptrace(PTRACE_PEEKDATA, owners[file], start, NULL);
    memcpy((char *)&word + skipped, bytes, count);
    return errno || ptrace(PTRACE_POKEDATA, owners[file], start, word) ? -1 : (ssize_t)count;
}

#ifdef __cplusplus
}
#endif
