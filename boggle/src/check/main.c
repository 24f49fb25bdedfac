/* Follows a Boggle lab's own code. lab.rs defines the macros that name its type and call it.
 * It shares a file with that code, so it includes only stdio.h, and every name has our prefix. */
#include <stdio.h>
#undef main
#undef fopen
static long checker__comparisons;
int checker__is_playing;
static FILE *checker__out;
static const char *checker__list;
static CHECKER__LIST checker__dict;

void _Exit(int);

/* In the instrumented build, list.c follows. It prints the list, and ends the run. */
#ifdef CHECKER__PRINTS_THE_LIST
static void checker__print_list(void);
#else
#define checker__print_list()
#endif

int checker__strcmp(const char *checker__a, const char *checker__b) {
    checker__comparisons++;
    return __builtin_strcmp(checker__a, checker__b);
}

int checker__strncmp(const char *checker__a, const char *checker__b, size_t checker__most) {
    checker__comparisons++;
    return __builtin_strncmp(checker__a, checker__b, checker__most);
}

int checker__strcasecmp(const char *checker__a, const char *checker__b) {
    checker__comparisons++;
    return __builtin_strcasecmp(checker__a, checker__b);
}

const char *checker__path(const char *checker__name, const char *checker__mode) {
    return checker__mode[0] == 'r' ? checker__list : checker__name;
}

/* Some programs keep their words in capitals, as the tray shows them. */
__attribute__((no_sanitize_address)) static int checker__has_capitals(void) {
    const char *checker__word = checker__dict ? checker__dict->words[0] : NULL;
    /* In a node that is still empty, the pointer may hold the sanitizer's filling. */
    if (!checker__word || (unsigned)(size_t)checker__word == 0xbebebebe) return 0;
    return 'A' <= *checker__word && *checker__word <= 'Z';
}

/* For a program that compares words in its own way, where we cannot count. A word is moved to a
 * place that a binary search for it never sees, so only a search of every word still finds it. */
static int checker__is_linear(void) {
    char checker__word[CHECKER__WORD];
    size_t checker__size = sizeof checker__dict->words[0];
    snprintf(checker__word, sizeof checker__word, "%s", checker__dict->words[900]);
    __builtin_memcpy(&checker__dict->words[100], &checker__dict->words[900], checker__size);
    __builtin_memcpy(&checker__dict->words[900], &checker__dict->words[901], checker__size);
    return CHECKER__FIND == 1;
}

#ifdef CHECKER__PLAY
/* Gives the entries back to standard input, and runs the game's own main. */
static int checker__play(char *checker__name, const char *checker__entries) {
    char checker__tray[] = CHECKER__TRAY;
    char *checker__argv[] = {checker__name, checker__tray, (char *)checker__list, NULL};
    FILE *checker__copy = fopen("checker__entries", "w");
    if (!checker__copy || fputs(checker__entries, checker__copy) < 0 || fclose(checker__copy)) return 2;
    if (!freopen("checker__entries", "r", stdin)) return 2;
    checker__is_playing = 1;
    return CHECKER__PLAY;
}
#endif

int main(int checker__argc, char **checker__argv) {
    /* The queries are read first, because the program may ask for a file's name. */
    static char checker__queries[CHECKER__INPUT];
    char checker__word[CHECKER__WORD], *checker__next = checker__queries;
    checker__out = fopen("checker__harness_log", "w");
    if (!fread(checker__queries, 1, sizeof checker__queries - 1, stdin)) return 2;
    checker__list = checker__argv[checker__argc - 1];
    if (!checker__out) return 2;
#ifdef CHECKER__PLAY
    /* Only a game's input has a full stop. */
    if (__builtin_strchr(checker__queries, '.')) return checker__play(checker__argv[0], checker__queries);
#endif
    if (!freopen(checker__list, "r", stdin)) return 2;
    fputs("driven\n", checker__out);

    int checker__number __attribute__((unused)) = 0;
    CHECKER__LOAD;
    checker__print_list();

    int checker__shift = checker__has_capitals() ? 'A' - 'a' : 0;
    long checker__all = 0;
    while (*checker__next) {
        size_t checker__length = 0;
        while (*checker__next != '\n') checker__word[checker__length++] = *checker__next++ + checker__shift;
        checker__word[checker__length] = '\0';
        checker__next++;
        checker__comparisons = 0;
        int checker__found = CHECKER__FIND;
        fprintf(checker__out, "answer %d %ld\n", checker__found, checker__comparisons);
        checker__all += checker__comparisons;
    }

    int checker__nodes = 0;
    CHECKER__LIST checker__node = checker__dict;
    for (; checker__node && checker__nodes < 1000000; checker__node = checker__node->next) checker__nodes++;
    fprintf(checker__out, "nodes %d\n", checker__nodes);
    if (!checker__all && checker__nodes == 26 && checker__is_linear()) fputs("linear\n", checker__out);
    /* Nothing has freed the list, so we end before the search for leaks. */
    fflush(NULL);
    _Exit(0);
}
