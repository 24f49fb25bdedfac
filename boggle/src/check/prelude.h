/* Comes before each file of a Boggle lab, so that our main can drive it. */
#include <stdio.h>
#include <string.h>

extern long checker__comparisons;
extern const char *checker__list;

/* Whatever file the program opens for reading, it gets the case's word list. */
static inline FILE *checker__fopen(const char *name, const char *mode) {
    return fopen(mode[0] == 'r' ? checker__list : name, mode);
}
static inline int checker__strcmp(const char *a, const char *b) {
    checker__comparisons++;
    return strcmp(a, b);
}
static inline int checker__strncmp(const char *a, const char *b, size_t most) {
    checker__comparisons++;
    return strncmp(a, b, most);
}
static inline int checker__strcasecmp(const char *a, const char *b) {
    checker__comparisons++;
    return strcasecmp(a, b);
}

#undef strcasecmp
#define fopen checker__fopen
#define strcmp checker__strcmp
#define strncmp checker__strncmp
#define strcasecmp checker__strcasecmp
#define main checker__own_main
