/* A leak detector of the kind that courses hand out: macros send each call to leak_detector.c. */
#ifndef LEAK_DETECTOR_H
#define LEAK_DETECTOR_H
#include <stddef.h>

#define malloc(size) tracked_malloc(size, __FILE__, __LINE__)
#define free(block) tracked_free(block)

void *tracked_malloc(size_t size, const char *file, int line);
void tracked_free(void *block);
void report_leaks(void);
#endif
