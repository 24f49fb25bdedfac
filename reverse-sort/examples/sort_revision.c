// A question of revision-sort.md: what does this print?

#include <stdio.h>

int main(void) {
    double d = 0.25 - 1.0;
    printf("%d %d %d\n", (int)d, d > 0, (d > 0) - (d < 0));
    return 0;
}
