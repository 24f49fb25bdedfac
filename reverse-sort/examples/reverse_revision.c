// Functions from the lesson and its questions. Name one and give it a line: echo abc | ./mine mystery

#include <stdio.h>
#include <string.h>

#define SIZE 200

void lengths(char line[SIZE]) {
    if (fgets(line, SIZE, stdin) == NULL) return;
    printf("%zu ", strlen(line));
    line[strcspn(line, "\n")] = '\0';
    printf("%zu ", strlen(line));
    line[1] = '\0';
    printf("%zu\n", strlen(line));
}

void mystery(const char *text) {
    if (text[0] == '\0') return;
    putchar(text[0]);
    mystery(text + 1);
    putchar(text[0]);
}

void printBackwards(const char *text) {
    if (text[0] == '\0') return;
    printBackwards(text + 1);
    putchar(text[0]);
}

int main(int argc, char *argv[]) {
    const char *name = argc == 2 ? argv[1] : "";
    char line[SIZE];
    if (strcmp(name, "lengths") == 0) {
        lengths(line);
    } else if (strcmp(name, "mystery") == 0 && scanf("%199[^\r\n]", line) == 1) {
        mystery(line);
        printf("\n");
    } else if (strcmp(name, "printBackwards") == 0 && scanf("%199[^\r\n]", line) == 1) {
        printBackwards(line);
        printf("\n");
    } else {
        fprintf(stderr, "error: expected lengths, mystery or printBackwards, and a line to read\n");
        return 2;
    }
    return 0;
}
