/* Comes before each file of a program that we look into, and records the memory that it gets. In C
 * it includes no header: prelude.rs says why. */
typedef __SIZE_TYPE__ checker__size_t;
typedef struct {
    char *start;
    checker__size_t size;
    int is_freed;
} checker__block;
extern checker__block *checker__blocks;
extern checker__size_t checker__block_count;
extern void (*checker__before_free)(void);

/* Records memory that is not from malloc. If it is `unset`, fills it with the byte 0xbe. */
void *checker__watch(void *start, checker__size_t size, int unset);
/* The recorded block that starts here, or NULL. */
checker__block *checker__block_at(const void *start);
int checker__is_unset(const void *pointer);
void *checker__malloc(checker__size_t size);
void *checker__calloc(checker__size_t count, checker__size_t size);
void *checker__realloc(void *old, checker__size_t size);
void checker__free(void *start);

#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#include <stdlib.h>
#if defined(__linux__) || defined(_WIN32)
#include <malloc.h>
#endif
namespace std { using ::checker__malloc; using ::checker__calloc; using ::checker__realloc; using ::checker__free; }
#endif
#define malloc(size) checker__malloc(size)
#define calloc(count, size) checker__calloc(count, size)
#define realloc(old, size) checker__realloc(old, size)
#define free(start) checker__free(start)
