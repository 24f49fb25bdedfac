/* Comes before each file of a Boggle lab, so that our main can drive it. */
#include <stdio.h>
#include <string.h>

extern const char *checker__list;

/* Whatever file the program opens for reading, it gets the case's word list. */
static inline FILE *checker__fopen(const char *name, const char *mode) {
    return fopen(mode[0] == 'r' ? checker__list : name, mode);
}
int checker__compared(const char *a, const char *b, int order);
static inline int checker__strcmp(const char *a, const char *b) {
    return checker__compared(a, b, strcmp(a, b));
}
static inline int checker__strncmp(const char *a, const char *b, size_t most) {
    return checker__compared(a, b, strncmp(a, b, most));
}
static inline int checker__strcasecmp(const char *a, const char *b) {
    return checker__compared(a, b, strcasecmp(a, b));
}

#undef strcasecmp
#define fopen checker__fopen
#define strcmp checker__strcmp
#define strncmp checker__strncmp
#define strcasecmp checker__strcasecmp
#define main checker__own_main
