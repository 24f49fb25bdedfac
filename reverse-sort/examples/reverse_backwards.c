// Reads lines, and prints each one backwards, until an empty line.
// Unlike reverse.c, this leaves the line as it is, and only prints it from its end.

#include <stdio.h>
#include <string.h>

#define SIZE 200 // The exam promises at most 80 characters in a line, and we trust it.

void printBackwards(const char line[]) {
    for (int i = (int)strlen(line) - 1; i >= 0; i--) putchar(line[i]);
    putchar('\n');
}

int main(void) {
    char line[SIZE];
    while (1) {
        printf("enter a line of text: ");
        fflush(stdout); // Without a newline, the prompt might not be shown yet.
        if (fgets(line, SIZE, stdin) == NULL) return 0;
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == '\0') return 0;

        printf("the reversed line is: ");
        printBackwards(line);
    }
}
