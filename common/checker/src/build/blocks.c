/* See blocks.h. Nothing is really freed, so that it can still be looked at. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUOTED(text) #text
#define SYMBOL(prefix, name) QUOTED(prefix) name
void *library_calloc(size_t count, size_t size) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "calloc"));
void *library_realloc(void *old, size_t size) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "realloc"));

checker__block *checker__blocks;
size_t checker__block_count;
void (*checker__before_free)(void);

/* Records a block. If it is `unset`, fills it with the byte 0xbe. */
static void *record(void *start, size_t size, int unset) {
    static size_t room;
    checker__block block = {(char *)start, size, 0};
    if (checker__block_count == room) {
        room = 2 * room + 1024;
        checker__blocks = (checker__block *)library_realloc(checker__blocks, room * sizeof block);
    }
    if (!start || !checker__blocks) abort();
    checker__blocks[checker__block_count++] = block;
    return unset ? memset(start, 0xbe, size < 1 << 20 ? size : 1 << 20) : start;
}

checker__block *checker__block_at(const void *start) {
    for (size_t i = checker__block_count; i > 0; i--)
        if (checker__blocks[i - 1].start == start) return &checker__blocks[i - 1];
    return NULL;
}

int checker__is_unset(const void *pointer) { return (unsigned)(size_t)pointer == 0xbebebebe; }

#ifdef __cplusplus
extern "C" {
#endif
/* The spare room keeps a small overflow from ending the run. */
void *checker__malloc(size_t size) { return record(library_calloc(size + 32, 1), size, 1); }
void *checker__calloc(size_t count, size_t size) { return record(library_calloc(count * size + 32, 1), count * size, 0); }

void checker__free(void *start) {
    if (checker__before_free) checker__before_free();
    checker__block *block = checker__block_at(start);
    if (block) block->is_freed = 1;
}

void *checker__realloc(void *old, size_t size) {
    checker__block *block = checker__block_at(old);
    if (old && !block) return library_realloc(old, size);
    size_t kept = !block ? 0 : block->size < size ? block->size : size;
    if (block) block->is_freed = 1;
    return old ? memcpy(checker__malloc(size), old, kept) : checker__malloc(size);
}

#ifdef __cplusplus
}
void *operator new(size_t size) { return checker__malloc(size); }
void *operator new[](size_t size) { return checker__malloc(size); }
void operator delete(void *start) noexcept { checker__free(start); }
void operator delete[](void *start) noexcept { checker__free(start); }
void operator delete(void *start, size_t) noexcept { checker__free(start); }
void operator delete[](void *start, size_t) noexcept { checker__free(start); }
#endif
