#include <stdio.h>
#include <string.h>

int main(void) {
    char line[100];
    if (fgets(line, sizeof line, stdin) && line[0] != '\n') {
        for (int i = strcspn(line, "\n"); i > 0; i--) putchar(line[i - 1]);
        putchar('\n');
    }
    return 0;
}
