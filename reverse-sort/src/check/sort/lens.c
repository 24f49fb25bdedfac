/* Before each qsort, asks the comparator about every pair both ways round. It prints the pairs that
 * tie one way, but not the other. */
#include <stdio.h>
#include <stdlib.h>

void checker__qsort(void *items, size_t count, size_t size, int (*order)(const void *, const void *)) {
    FILE *out = fopen("checker__observed", "a");
    if (!out) abort();
    fputs("qsort\n", out);
    for (size_t i = 0; i < count && count <= 40; i++)
        for (size_t j = 0; j < count; j++) {
            const char *a = (const char *)items + i * size, *b = (const char *)items + j * size;
            int forth = order(a, b), back = order(b, a);
            if ((forth == 0) != (back == 0)) fprintf(out, "%d %d %d\n", (int)i, forth, back);
        }
    fclose(out);
    (qsort)(items, count, size, order);
}
