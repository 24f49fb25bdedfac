/* Follows a Boggle lab's own code. lab.rs names its type, and defines the macros that call it.
 * It shares a file with that code, so it includes only stdio.h, and every name has our prefix. */
#include <stdio.h>
#undef fopen
static long checker__comparisons;
int checker__is_playing;
static FILE *checker__out;
/* A run has its word list in this file, in the folder where it starts. */
static const char *const checker__list = "argument.txt";
static checker__List checker__dict;

void exit(int), _Exit(int);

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

static int checker__length(checker__List checker__node) {
    int checker__nodes = 0;
    for (; checker__node && checker__nodes < 1000000; checker__node = checker__node->next) checker__nodes++;
    return checker__nodes;
}

/* A loader may set several globals, such as the first node and the last. The longest list is the whole. */
__attribute__((unused)) static void checker__consider(checker__List checker__global) {
    if (!checker__dict || checker__length(checker__global) > checker__length(checker__dict)) checker__dict = checker__global;
}

/* The game's own main, under a name of ours, so that it does not matter how that is declared. */
#define CHECKER__QUOTED(checker__text) #checker__text
#define CHECKER__SYMBOL(checker__prefix) CHECKER__QUOTED(checker__prefix) "main"
int checker__own_main(int, char **, char **) __asm__(CHECKER__SYMBOL(__USER_LABEL_PREFIX__));
#if !CHECKER__HAS_MAIN
int main(void) { return 0; }
#endif

/* Gives the entries back to standard input, and runs the game. A first entry of ? asks whether it takes a
 * tray: if it reads the one at this address, it crashes. */
static int checker__play(const char *checker__entries) {
    char checker__name[] = "game", checker__tray[] = CHECKER__TRAY;
    char *checker__argv[] = {checker__name, checker__tray, (char *)checker__list, NULL};
    FILE *checker__copy = fopen("checker__entries", "w");
    if (!checker__copy || fputs(checker__entries, checker__copy) < 0 || fclose(checker__copy)) return 2;
    if (!freopen("checker__entries", "r", stdin)) return 2;
    if (checker__entries[0] == '?') checker__argv[1] = (char *)8;
    checker__is_playing = 1;
    return checker__own_main(3, checker__argv, checker__argv + 3);
}

static int checker__drive(void) {
    /* The queries are read first, because the program may ask for a file's name. */
    static char checker__queries[CHECKER__INPUT];
    char checker__word[CHECKER__WORD], *checker__next = checker__queries;
    checker__out = fopen("checker__harness_log", "w");
    if (!checker__out || !fread(checker__queries, 1, sizeof checker__queries - 1, stdin)) return 2;
    /* Only a game's input has a full stop. */
    if (__builtin_strchr(checker__queries, '.')) return checker__play(checker__queries);
    if (!freopen(checker__list, "r", stdin)) return 2;
    fputs("driven\n", checker__out);

    int checker__number __attribute__((unused)) = 0;
    CHECKER__LOAD;
    checker__print_list();

    int checker__shift = checker__has_capitals() ? 'A' - 'a' : 0;
    long checker__all = 0;
    while (*checker__next) {
        size_t checker__letters = 0;
        while (*checker__next != '\n') checker__word[checker__letters++] = *checker__next++ + checker__shift;
        checker__word[checker__letters] = '\0';
        checker__next++;
        checker__comparisons = 0;
        int checker__found = CHECKER__FIND;
        fprintf(checker__out, "answer %d %ld\n", checker__found, checker__comparisons);
        checker__all += checker__comparisons;
    }

    int checker__nodes = checker__length(checker__dict);
    fprintf(checker__out, "nodes %d\n", checker__nodes);
    if (!checker__all && checker__nodes == 26 && checker__is_linear()) fputs("linear\n", checker__out);
    /* Nothing has freed the list, so we end before the search for leaks. */
    fflush(NULL);
    _Exit(0);
}

/* This runs before main would, so the program's own main can stay as it is. */
__attribute__((constructor)) static void checker__start(void) {
    exit(checker__drive());
}
