// The rest of this file tests your functions. You need not read it or change it.

#include <stdarg.h>
#ifndef _WIN32
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// A sanitizer stops at the first error, so that a debugger can look. The tests count frees themselves.
const char *__asan_default_options(void) { return "abort_on_error=1:detect_leaks=0"; }
const char *__ubsan_default_options(void) { return "abort_on_error=1:halt_on_error=1"; }

enum { TEST_TEXT_SIZE = 2000, TEST_SECONDS = 2 };

// A function's inputs are numbered from 0, the smallest first.
typedef struct {
    const char *name;
    void (*tryInput)(long number);
    long inputCount;
} Test;

// The call that is under way. Each input has two calls, with the fence on either side of it.
typedef struct {
    const char *name;
    long number;
    int isExplained;
    char input[TEST_TEXT_SIZE], expected[TEST_TEXT_SIZE];
} TestCall;
TestCall *testCall;

#define testGiven(...) snprintf(testCall->input, TEST_TEXT_SIZE, __VA_ARGS__)
#define testExpects(...) snprintf(testCall->expected, TEST_TEXT_SIZE, __VA_ARGS__)
#define testAppend(text, ...) snprintf(text + strlen(text), TEST_TEXT_SIZE - strlen(text), __VA_ARGS__)

void testNamesTheCall(void) {
    printf("%s: for [%.200s], ", testCall->name, testCall->input);
    printf("expected [%.200s], but ", testCall->expected);
}

// Says what is wrong with this call, and ends the function's tests.
void testFails(const char *format, ...) {
    va_list values;
    va_start(values, format);
    testNamesTheCall();
    vprintf(format, values);
    va_end(values);
    printf("\n");
    testCall->isExplained = 1;
    exit(1);
}

// Fails unless this is the text that is expected.
void testGot(const char *format, ...) {
    char result[TEST_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(result, sizeof result, format, values);
    va_end(values);
    if (strcmp(result, testCall->expected) != 0) testFails("got [%.200s]", result);
}

// Each number stands for one text of these characters. For "ab" they are "", "a", "b", "aa", "ba" and so on.
void testText(long number, const char *characters, char text[]) {
    long base = (long)strlen(characters);
    for (; number > 0; number = (number - 1) / base) *text++ = characters[(number - 1) % base];
    *text = '\0';
}

// Copies an array to where one step off its start, or on the next call off its end, is a crash.
void *testFenced(const void *array, size_t size) {
    enum { ROOM = 1 << 16 };
    static char *room;
#ifdef _WIN32
    if (room == NULL) room = malloc(ROOM);
#else
    if (room == NULL) {
        room = (char *)mmap(NULL, 3 * ROOM, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0) + ROOM;
        if (mprotect(room, ROOM, PROT_READ | PROT_WRITE) != 0) exit(2);
    }
#endif
    return memcpy(testCall->number % 2 == 0 ? room : room + ROOM - size, array, size);
}

void testOneCall(const Test *test, long number) {
    testCall->name = test->name;
    testCall->number = number;
    test->tryInput(number / 2);
}

#ifndef _WIN32
// Runs a function's tests in a process of their own, so that a crash ends no others. Returns 1 if all pass.
int testPassesApart(const Test *test, int isSilent) {
    pid_t child = fork();
    if (child == 0) {
        if (isSilent && !(freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))) exit(2);
        for (long number = 0; number < 2 * test->inputCount; number++) {
            alarm(TEST_SECONDS);
            testOneCall(test, number);
        }
        testCall->number = -1;
        exit(0);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child) exit(2);
    if (testCall->number == -1) return 1;
    if (isSilent || testCall->isExplained) return 0;
    testNamesTheCall();
    if (WIFEXITED(status)) printf("it called exit\n");
    else if (WTERMSIG(status) == SIGALRM) printf("it was still running after %d seconds\n", TEST_SECONDS);
    else printf("it crashed\n");
    return 0;
}
#endif

// Runs a function's tests in this process, where a debugger can follow. The call that fails comes first.
void testDirectly(const Test *test) {
#ifndef _WIN32
    if (!testPassesApart(test, 1)) {
        printf("Calling %s for [%.200s].\n", test->name, testCall->input);
        testOneCall(test, testCall->number);
    }
#endif
    for (long number = 0; number < 2 * test->inputCount; number++) testOneCall(test, number);
}

// Tests each function, or just the one that the command line names. The last test has no name.
int testAll(const Test tests[], int argc, char *argv[]) {
    setvbuf(stdout, NULL, _IONBF, 0); // So a crash loses nothing that was printed.
#ifdef _WIN32
    testCall = malloc(sizeof(TestCall));
#else
    testCall = mmap(NULL, sizeof(TestCall), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#endif
    int tested = 0, failed = 0;
    for (const Test *test = tests; test->name != NULL; test++) {
        if (argc > 1 && strcmp(argv[1], test->name) != 0) continue;
        tested++;
        memset(testCall, 0, sizeof(TestCall));
#ifndef _WIN32
        if (argc == 1 && !testPassesApart(test, 0)) {
            failed = 1;
            continue;
        }
        if (argc > 1)
#endif
            testDirectly(test);
        printf("%s: passes\n", test->name);
    }
    if (tested == 0) {
        fprintf(stderr, "error: expected the name of a function, such as %s\n", tests[0].name);
        return 2;
    }
    return failed;
}
