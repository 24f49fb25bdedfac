/* Logs a program's calls, and how far it has read and printed. run/calls.rs reads the log.
 *
 * Time is counted in ticks. With -fsanitize-coverage=trace-pc, the compiler adds one to each stretch of code
 * that has no branch. So a second run has the same times, and gdb can go straight to any of them. */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

enum { MOST_CALLS = 1 << 16, MOST_POSITIONS = 1 << 14, MOST_FUNCTIONS = 1 << 12 };
/* Later calls of a function are logged only while they are under way. */
enum { CALLS_KEPT = 2000 };
/* Asking where the streams are is slow, so we do it only up to this time. */
enum { POSITIONS_UNTIL = 200000 };

typedef struct { unsigned function, earlier_calls, start, end; } Call;
typedef struct { unsigned time, read, printed; } Position;

/* The log is a mapped file, so it is whole however the program ends. */
static struct Log {
    unsigned time, call_count, position_count;
    Call calls[MOST_CALLS];
    Position positions[MOST_POSITIONS];
} *logged;

#ifdef __cplusplus
extern "C" {
#endif

/* gdb sets this time, and has a breakpoint in each of these two functions. */
volatile unsigned checker__alarm_time = 1;
__attribute__((noinline)) void checker__alarm(void) { __asm__ volatile("nop"); }
__attribute__((noinline)) void checker__exit(void) { __asm__ volatile("nop; nop"); }

/* The latest blocks from malloc, for gdb to look at. Only the address sanitizer tells us of them. */
enum { MOST_BLOCKS = 16 };
struct { const volatile void *start; size_t size; } checker__latest_blocks[MOST_BLOCKS];

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    static unsigned count;
    checker__latest_blocks[count % MOST_BLOCKS].start = block;
    checker__latest_blocks[count++ % MOST_BLOCKS].size = size;
}

/* A crash gets one last tick, so that the log has what was printed just before it. */
void __sanitizer_cov_trace_pc(void);
void __asan_on_error(void) { __sanitizer_cov_trace_pc(); }
void __ubsan_on_report(void) { __sanitizer_cov_trace_pc(); }
static void on_abort(int number) { (void)number, __sanitizer_cov_trace_pc(); }

/* The input is copied to a file, in which ftell says how far the program has got. We call the less usual
 * forms of open, read and write, since a student may have functions of those names. */
static void start(void) {
    int file = openat(AT_FDCWD, "checker__calls", O_RDWR | O_CREAT, 0600);
    int copy = openat(AT_FDCWD, "checker__stdin", O_RDWR | O_CREAT, 0600);
    char bytes[4096];
    struct iovec room = {bytes, sizeof bytes};
    off_t copied = 0;
    for (ssize_t count; (count = readv(0, &room, 1)) > 0; copied += count)
        if (pwrite(copy, bytes, count, copied) != count) abort();
    if (dup2(copy, 0) || ftruncate(file, sizeof *logged)) abort();
    logged = (struct Log *)mmap(NULL, sizeof *logged, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (logged == MAP_FAILED) abort();
    logged->position_count = 1;
    atexit(checker__exit);
    static struct sigaction action;
    action.sa_handler = on_abort;
    sigaction(SIGABRT, &action, NULL);
}

static void log_the_position(void) {
    Position now = {logged->time, (unsigned)ftell(stdin), (unsigned)ftell(stdout)};
    Position last = logged->positions[logged->position_count - 1];
    if (now.read != last.read || now.printed != last.printed) logged->positions[logged->position_count++] = now;
}

void __sanitizer_cov_trace_pc(void) {
    if (!logged) start();
    logged->time++;
    if (logged->time < POSITIONS_UNTIL && logged->position_count < MOST_POSITIONS) log_the_position();
    if (logged->time == checker__alarm_time) checker__alarm();
}

/* Returns the call's place in the log. */
unsigned checker__enter(unsigned function) {
    static unsigned calls_of[MOST_FUNCTIONS];
    __sanitizer_cov_trace_pc();
    if (logged->call_count == MOST_CALLS) return MOST_CALLS;
    Call call = {function, calls_of[function % MOST_FUNCTIONS]++, logged->time, 0};
    logged->calls[logged->call_count] = call;
    return logged->call_count++;
}

void checker__leave(unsigned *place) {
    __sanitizer_cov_trace_pc();
    if (*place >= logged->call_count) return;
    logged->calls[*place].end = logged->time;
    if (logged->calls[*place].earlier_calls >= CALLS_KEPT && *place + 1 == logged->call_count) logged->call_count--;
}

void checker__rewind(FILE *file) {
    if (file != stdin) fseek(file, 0, SEEK_SET), clearerr(file);
}

#ifdef __cplusplus
}
#endif
