#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "leak_detector.h"
#undef malloc
#undef free

/* Its size is a multiple of a node's, and its text has letters where a node would have one. */
typedef struct Record {
    void *block;
    size_t size;
    char file[256];
    int line;
    struct Record *next;
} Record;

static Record *first, **end = &first;

void *tracked_malloc(size_t size, const char *file, int line) {
    Record *record = calloc(1, sizeof(Record));
    record->block = malloc(size);
    record->size = size;
    snprintf(record->file, sizeof record->file, "in file aabbccddaabbccddaabbccdd %s", file);
    record->line = line;
    *end = record;
    end = &record->next;
    return record->block;
}

void tracked_free(void *block) {
    Record **link = &first;
    while (*link != NULL && (*link)->block != block) link = &(*link)->next;
    Record *record = *link;
    if (record != NULL) *link = record->next;
    if (*link == NULL) end = link;
    free(record);
    free(block);
}

void report_leaks(void) {
    FILE *report = fopen("leak_info.txt", "w");
    for (Record *record = first; record != NULL; record = record->next)
        fprintf(report, "%zu bytes from %s:%d\n", record->size, record->file, record->line);
    fclose(report);
}
