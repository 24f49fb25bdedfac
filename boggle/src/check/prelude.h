/* Comes before each file of a Boggle lab, so that our main can drive it. */
#include <stdio.h>
#include <string.h>

extern long check_comparisons;
extern const char *check_list;

/* Whatever file the program opens for reading, it gets the case's word list. */
static inline FILE *check_fopen(const char *name, const char *mode) {
    return fopen(mode[0] == 'r' ? check_list : name, mode);
}
static inline int check_strcmp(const char *a, const char *b) {
    check_comparisons++;
    return strcmp(a, b);
}
static inline int check_strncmp(const char *a, const char *b, size_t most) {
    check_comparisons++;
    return strncmp(a, b, most);
}
static inline int check_strcasecmp(const char *a, const char *b) {
    check_comparisons++;
    return strcasecmp(a, b);
}

#undef strcasecmp
#define fopen check_fopen
#define strcmp check_strcmp
#define strncmp check_strncmp
#define strcasecmp check_strcasecmp
#define main check_own_main
