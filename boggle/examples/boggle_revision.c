// A question of revision.md: what does this print?

#include <stdio.h>
#include <string.h>

int main(void) {
    printf("%d ", strcmp("ant", "bee") < 0);
    printf("%d ", strcmp("ant", "Bee") < 0);
    printf("%d ", strcmp("ants", "ant") < 0);
    if (strcmp("ant", "ant")) printf("yes\n");
    else printf("no\n");
    return 0;
}
