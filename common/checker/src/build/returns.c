/* Gives a value where a function of the student's ends with no return. returns.rs says why. */
#include <stdlib.h>

enum { MOST_FUNCTIONS = 256 };

int checker__missing_return(const char *name, int function, int gives_zero) {
    static unsigned calls[MOST_FUNCTIONS];
    const char *changed = getenv("CHECKER__CHANGED_RETURN");
    if (__builtin_strcmp(name, "main") == 0) return 0;
    if (changed && atoi(changed) == function) gives_zero = !gives_zero;
    /* With one fixed value, any two keys of a sort would tie, just as they do with 0. */
    return gives_zero ? 0 : 1 + calls[function % MOST_FUNCTIONS]++ % 3;
}
