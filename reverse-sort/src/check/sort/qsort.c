/* Stands in for qsort, and prints what it sees. qsort.rs reads that. */
#include <stdio.h>
#include <stdlib.h>

typedef int Comparator(const void *, const void *);
enum { MOST_ITEMS = 40, MOST_BYTES = 64, MOST_CALLS = 500 };

static FILE *out;
static Comparator *theirs;
static size_t item_size, calls;

static void print_item(const void *item) {
    fputc(' ', out);
    for (size_t i = 0; i < item_size && i < MOST_BYTES; i++) fprintf(out, "%02x", ((const unsigned char *)item)[i]);
}

static int logged(const void *a, const void *b) {
    int answer = theirs(a, b);
    if (calls++ < MOST_CALLS) {
        fputs("call", out);
        print_item(a);
        print_item(b);
        fprintf(out, " %d\n", answer);
    }
    return answer;
}

/* Asks about every pair both ways round, and prints those that tie one way but not the other. */
static void print_contradictions(const char *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++) {
            const char *a = items + i * item_size, *b = items + j * item_size;
            int forth = theirs(a, b), back = theirs(b, a);
            if ((forth == 0) != (back == 0)) fprintf(out, "odd %d %d %d\n", (int)i, forth, back);
        }
}

void checker__qsort(void *items, size_t element, size_t count, size_t size, Comparator *order) {
    out = fopen("checker__harness_log", "a");
    if (!out) abort();
    fprintf(out, "qsort %lu %lu %lu\n", (unsigned long)count, (unsigned long)size, (unsigned long)element);
    fflush(out);
    theirs = order, item_size = size, calls = 0;
    if (count <= MOST_ITEMS) print_contradictions((const char *)items, count);
    (qsort)(items, count, size, logged);
    fputs("sorted", out);
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++) print_item((const char *)items + i * size);
    fputc('\n', out);
    fclose(out);
}
