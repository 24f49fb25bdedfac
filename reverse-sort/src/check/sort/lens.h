/* Sends each call of qsort through lens.c. */
void checker__qsort(void *items, __SIZE_TYPE__ count, __SIZE_TYPE__ size, int (*order)(const void *, const void *));

#ifdef __cplusplus
#include <cstdlib>
#include <stdlib.h>
namespace std { using ::checker__qsort; }
#endif
#define qsort(items, count, size, ...) checker__qsort(items, count, size, (int (*)(const void *, const void *))(__VA_ARGS__))
