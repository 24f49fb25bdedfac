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

static int sign(int answer) {
    return (answer > 0) - (answer < 0);
}

/* Asks about one item and each of the others, both ways round. If the signs are the same for all of
 * them, it prints the answers. That is so for an item that stands among copies of one other point. */
static void print_if_odd(const char *item, const char *items, size_t count) {
    const char *first = item == items ? items + item_size : items;
    int forth = theirs(item, first), back = theirs(first, item);
    for (const char *other = items; other < items + count * item_size; other += item_size) {
        if (other == item) continue;
        if (sign(theirs(item, other)) != sign(forth) || sign(theirs(other, item)) != sign(back)) return;
    }
    fprintf(out, "odd %d %d\n", forth, back);
}

void checker__qsort(void *items, size_t element, size_t count, size_t size, Comparator *order) {
    out = fopen("checker__harness_log", "a");
    if (!out) abort();
    fprintf(out, "qsort %lu %lu %lu\n", (unsigned long)count, (unsigned long)size, (unsigned long)element);
    fflush(out);
    theirs = order, item_size = size, calls = 0;
    if (1 < count && count <= MOST_ITEMS)
        for (size_t i = 0; i < count; i++) print_if_odd((const char *)items + i * size, (const char *)items, count);
    (qsort)(items, count, size, logged);
    fputs("sorted", out);
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++) print_item((const char *)items + i * size);
    fputc('\n', out);
    fclose(out);
}
