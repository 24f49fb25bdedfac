// Reads lines, and prints each one backwards, until an empty line.
// reverse_solution.rs is the same program in Rust.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A line has up to 80 characters. fgets also needs room for its newline, and for the '\0' that
// ends a string. We leave plenty to spare.
#define SIZE 200

void fail(const char *problem) {
    fprintf(stderr, "error: %s\n", problem);
    exit(2);
}

// Returns 1 if it read a line, and 0 if the input has ended.
int readLine(char line[SIZE]) {
    printf("enter a line of text: ");
    fflush(stdout); // Without a newline, the prompt might not be shown yet.
    // Step 1a: Read a whole line with fgets, spaces and all, and take its newline off.
    if (fgets(line, SIZE, stdin) == NULL) return 0;
    if (strchr(line, '\n') == NULL && !feof(stdin)) fail("the line is too long");
    line[strcspn(line, "\r\n")] = '\0'; // A file from Windows has a '\r' before the '\n'.
    return 1;
}

void reverse(char line[]) {
    // Step 1b: Put the characters in the opposite order, within the same array.
    size_t length = strlen(line);
    for (size_t i = 0; i < length / 2; i++) { // Going past the middle would swap them back.
        char kept = line[i];
        line[i] = line[length - 1 - i];
        line[length - 1 - i] = kept;
    }
}

void answer(char line[]) {
    reverse(line);
    printf("the reversed line is: %s\n", line);
}

int isEmpty(const char line[]) {
    // Step 3: Return 1 if the line has no characters. A line of spaces is not empty.
    return line[0] == '\0';
}

int main(void) {
    char line[SIZE];
    // Step 2: Answer one line after another.
    while (readLine(line) && !isEmpty(line)) answer(line);

    return 0;
}
