// The functions of revision-reverse.md. Name one and give it a line: echo a b | ./mine reverseWords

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

void reversePart(char part[], size_t length) {
    for (size_t i = 0; i < length / 2; i++) {
        char kept = part[i];
        part[i] = part[length - 1 - i];
        part[length - 1 - i] = kept;
    }
}

void reverseWords(char line[]) {
    size_t length = strlen(line);
    reversePart(line, length); // The words are now in their places, but each is backwards.
    size_t start = 0;
    while (start < length) {
        size_t letters = strcspn(line + start, " ");
        reversePart(line + start, letters);
        start += letters + 1;
    }
}

int main(int argc, char *argv[]) {
    const char *name = argc == 2 ? argv[1] : "";
    char line[SIZE];
    if (strcmp(name, "lengths") == 0) {
        lengths(line);
    } else if (strcmp(name, "mystery") == 0 && scanf("%199[^\r\n]", line) == 1) {
        mystery(line);
        printf("\n");
    } else if (strcmp(name, "reverseWords") == 0 && scanf("%199[^\r\n]", line) == 1) {
        reverseWords(line);
        printf("%s\n", line);
    } else {
        fprintf(stderr, "error: expected lengths, mystery or reverseWords, and a line to read\n");
        return 2;
    }
    return 0;
}
