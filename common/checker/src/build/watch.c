/* With -fsanitize=thread, a compiler calls a hook before each read and write.
 * These hooks stand in for the thread sanitizer's own, and print the steps that trace.rs reads. The
 * address sanitizer's library is linked in only to name their lines. */
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLACES = 1 << 14, LARGEST_COPY = 64, MOST_UNSEEN = 3000000 };

static FILE *out;
static long now, room = 200000, unseen;
/* A hook comes before its write, so the value is read at the next one. */
static struct { void *code; const char *address; size_t size; } pending;

#ifdef __cplusplus
extern "C" {
#endif
void __sanitizer_symbolize_pc(void *code, const char *format, char *text, size_t size);
void __sanitizer_set_death_callback(void (*callback)(void));

static void print(char action, void *code, const void *address, unsigned long value) {
    static void *named[MOST_PLACES];
    size_t place = (size_t)code % MOST_PLACES;
    if (named[place] != code) {
        char name[1024];
        __sanitizer_symbolize_pc(named[place] = code, "%s:%l\t%f", name, sizeof name);
        fprintf(out, "= %zx %s\n", place, name);
    }
    fprintf(out, "%c %zx %zx %lx\n", action, place, (size_t)address, value);
    now++;
}

/* A copy of a whole struct counts as one write for each pointer's worth of it. */
static void settle(void) {
    for (size_t start = 0; start < pending.size && pending.size <= LARGEST_COPY; start += sizeof(void *)) {
        unsigned long value = 0;
        for (size_t i = 0; i < sizeof(void *) && start + i < pending.size; i++)
            ((char *)&value)[i] = pending.address[start + i];
        print('w', pending.code, pending.address + start, value);
    }
    pending.size = 0;
}

static void flush(void) { (fflush)(out); }

/* Whether the next step is recorded. An endless loop ends the run here. */
static int has_room(void) {
    if (!out) {
        if (!(out = (fopen)("checker__trace", "w"))) abort();
        __sanitizer_set_death_callback(flush);
    }
    settle();
    if (room == 1) fputs("full\n", out), flush();
    if (room > 0) return --room > 0;
    if (++unseen > MOST_UNSEEN) flush(), _Exit(1);
    return 0;
}

static void step(char action, void *code, const void *address) {
    if (has_room()) print(action, code, address, 0);
}

static void before_write(void *code, const void *address, size_t size) {
    if (has_room()) pending.code = code, pending.address = (const char *)address, pending.size = size;
}

#define HOOKS(kind, size) \
    void __tsan_##kind##read##size(void *address) { step('r', CHECKER__CALLER, address); } \
    void __tsan_##kind##write##size(void *address) { before_write(CHECKER__CALLER, address, size); }
HOOKS(, 1) HOOKS(, 2) HOOKS(, 4) HOOKS(, 8) HOOKS(, 16)
HOOKS(unaligned_, 2) HOOKS(unaligned_, 4) HOOKS(unaligned_, 8) HOOKS(unaligned_, 16)

void __tsan_init(void) {}
void __tsan_func_entry(void *caller) {}
void __tsan_func_exit(void) {}
void __tsan_read_range(void *address, size_t size) { step('r', CHECKER__CALLER, address); }
void __tsan_write_range(void *address, size_t size) { before_write(CHECKER__CALLER, address, size); }
void __tsan_vptr_read(void *address) {}
void __tsan_vptr_update(void *address, void *value) {}

/* Those two hooks are left out of a function that touches no memory, so -finstrument-functions adds these. */
void __cyg_profile_func_enter(void *function, void *caller) { step('c', caller, NULL), step('{', CHECKER__CALLER, NULL); }
void __cyg_profile_func_exit(void *function, void *caller) { step('}', CHECKER__CALLER, NULL); }

/* Newer versions of clang copy and fill by these. */
void *__tsan_memmove(void *to, const void *from, size_t size) {
    return before_write(CHECKER__CALLER, to, size), __builtin_memmove(to, from, size);
}
void *__tsan_memcpy(void *to, const void *from, size_t size) {
    return before_write(CHECKER__CALLER, to, size), __builtin_memmove(to, from, size);
}
void *__tsan_memset(void *to, int byte, size_t size) {
    return before_write(CHECKER__CALLER, to, size), __builtin_memset(to, byte, size);
}
#ifdef __cplusplus
}
#endif

long checker__mark(void *caller) {
    step('m', caller, NULL);
    flush();
    return now;
}

void checker__make_room(long steps) { room = steps; }
