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

/* The recorded block that starts here, or NULL. */
checker__block *checker__block_at(const void *start);
int checker__is_unset(const void *pointer);

/* These rename the functions for the linker. A macro would not do: a course's leak detector has macros of
 * its own with these names, and then undefines them. */
#pragma redefine_extname malloc checker__malloc
#pragma redefine_extname calloc checker__calloc
#pragma redefine_extname realloc checker__realloc
#pragma redefine_extname free checker__free

/* clang renames only a function that is declared, and a program may have left out stdlib.h. */
#if defined(__clang__) && !defined(__cplusplus)
void *malloc(checker__size_t), *calloc(checker__size_t, checker__size_t), *realloc(void *, checker__size_t), free(void *);
#endif
