/* Linked into a C program that opens files, on Linux, with the linker's --wrap for each of these
 * functions. run/files.rs reads what they record. */
#include <errno.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
FILE *__real_fopen(const char *name, const char *mode);
FILE *__real_freopen(const char *name, const char *mode, FILE *stream);

/* Records a call that has failed, or that has sent standard output elsewhere. */
static FILE *checker__opened(FILE *file, const char *function, const char *name, const char *mode) {
    int error = errno;
    FILE *log = (file && file != stdout) || !name ? NULL : __real_fopen("checker__file_calls", "a");
    if (log) {
        fprintf(log, "%s %c %d %.300s\n", function, mode[0], file ? 0 : error, name);
        fclose(log);
    }
    errno = error;
    return file;
}

FILE *__wrap_fopen(const char *name, const char *mode) {
    return checker__opened(__real_fopen(name, mode), "fopen", name, mode);
}

FILE *__wrap_freopen(const char *name, const char *mode, FILE *stream) {
    return checker__opened(__real_freopen(name, mode, stream), "freopen", name, mode);
}

/* The C library's own ignores TMPDIR, and a program may write nowhere else. */
FILE *__wrap_tmpfile(void) {
    FILE *file = __real_fopen("checker__tmpfile", "w+");
    remove("checker__tmpfile");
    return file;
}

/* With _FILE_OFFSET_BITS set to 64, glibc's header sends the three calls to these names. */
#ifdef __GLIBC__
FILE *__real_fopen64(const char *name, const char *mode);
FILE *__real_freopen64(const char *name, const char *mode, FILE *stream);

FILE *__wrap_fopen64(const char *name, const char *mode) {
    return checker__opened(__real_fopen64(name, mode), "fopen", name, mode);
}

FILE *__wrap_freopen64(const char *name, const char *mode, FILE *stream) {
    return checker__opened(__real_freopen64(name, mode, stream), "freopen", name, mode);
}

FILE *__wrap_tmpfile64(void) {
    return __wrap_tmpfile();
}
#endif
#ifdef __cplusplus
}
#endif
