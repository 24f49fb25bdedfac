// The rest of this file tests your functions. You need not read it or change it.

#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#define RESULT_SIZE 200

typedef struct {
    const char *input;
    const char *expected;
} Test;

// Calls one of your functions on an input, and writes down what came of it.
typedef void Trial(const char *input, char result[RESULT_SIZE]);

int failsHere(const char *name, Trial *trial, Test test) {
    char result[RESULT_SIZE] = "";
    trial(test.input, result);
    if (strcmp(result, test.expected) == 0) return 0;
    printf("%s: for [%s], expected [%s], but got [%s]\n", name, test.input, test.expected, result);
    fflush(stdout);
    return 1;
}

// Except on Windows, a test runs in a process of its own, so that a crash does not end the others.
int fails(const char *name, Trial *trial, Test test) {
#ifndef _WIN32
    enum { SECONDS = 2, WRONG = 77 };
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS);
        _exit(failsHere(name, trial, test) ? WRONG : 0);
    }
    int status;
    if (child > 0 && waitpid(child, &status, 0) == child) {
        if (status == 0) return 0;
        if (WIFEXITED(status) && WEXITSTATUS(status) == WRONG) return 1;
        int isEndless = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
        const char *ending = isEndless ? "was still running after 2 seconds" : "crashed";
        printf("%s: for [%s], expected [%s], but it %s\n", name, test.input, test.expected, ending);
        return 1;
    }
#endif
    return failsHere(name, trial, test);
}

// Prints one line for a function, and returns 1 if it fails. The last test has no input.
int report(const char *name, Trial *trial, const Test tests[]) {
    for (int i = 0; tests[i].input != NULL; i++)
        if (fails(name, trial, tests[i])) return 1;
    printf("%s: passes\n", name);
    return 0;
}
