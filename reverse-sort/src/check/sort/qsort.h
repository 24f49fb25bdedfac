/* Sends each call of qsort through qsort.c, with the size of what its first argument points to. */
void checker__qsort(void *items, __SIZE_TYPE__ element, __SIZE_TYPE__ count, __SIZE_TYPE__ size,
                    int (*order)(const void *, const void *));

#ifdef __cplusplus
#include <cstdlib>
#include <stdlib.h>
namespace std { using ::checker__qsort; }
#define CHECKER__ELEMENT(items) 1 /* C++ has no size for void, so we ask for none. */
#else
#define CHECKER__ELEMENT(items) sizeof *(items)
#endif
#define qsort(items, count, size, ...) \
    checker__qsort(items, CHECKER__ELEMENT(items), count, size, (int (*)(const void *, const void *))(__VA_ARGS__))
