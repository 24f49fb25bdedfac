// The answers to the practice.c that `reverse-sort new reverse` writes.

#include <stdio.h>
#include <string.h>

// Returns 1 if the line reads the same backwards, or else 0. It may be empty.
int isPalindrome(const char line[]) {
    // Step 1: Use no second array.
    size_t length = strlen(line);
    for (size_t i = 0; i < length / 2; i++)
        if (line[i] != line[length - 1 - i]) return 0;
    return 1;
}

// Returns how many words the line has. There may be any number of spaces around each.
int countWords(const char line[]) {
    // Step 2: Look at each character just once or twice.
    int count = 0;
    for (size_t i = 0; line[i] != '\0'; i++)
        if (line[i] != ' ' && (i == 0 || line[i - 1] == ' ')) count++;
    return count;
}

// Reverses the first `length` characters, and leaves the others as they are.
void reversePart(char part[], size_t length) {
    // Step 3: The length may be 0.
    for (size_t i = 0; i < length / 2; i++) {
        char kept = part[i];
        part[i] = part[length - 1 - i];
        part[length - 1 - i] = kept;
    }
}

// Reverses the order of the words, but not their letters. One space stands between two words.
void reverseWords(char line[]) {
    // Step 4: Use reversePart, and no second array.
    size_t length = strlen(line);
    reversePart(line, length); // The words are now in their places, but each is reversed.
    size_t start = 0;
    while (start < length) {
        size_t letters = strcspn(line + start, " ");
        reversePart(line + start, letters);
        start += letters + 1;
    }
}

#include "../../common/checker/src/commands/practice.h"

void tryIsPalindrome(const char *input, char result[RESULT_SIZE]) {
    sprintf(result, "%d", isPalindrome(input));
}

void tryCountWords(const char *input, char result[RESULT_SIZE]) {
    sprintf(result, "%d", countWords(input));
}

void tryReversePart(const char *input, char result[RESULT_SIZE]) {
    size_t length;
    if (sscanf(input, "%99[^,], length %zu", result, &length) == 2) reversePart(result, length);
}

void tryReverseWords(const char *input, char result[RESULT_SIZE]) {
    strcpy(result, input);
    reverseWords(result);
}

const Test PALINDROMES[] = {
    {"a", "1"},     {"at", "0"},    {"noon", "1"}, {"noun", "0"},
    {"level", "1"}, {"label", "0"}, {"", "1"},     {NULL, NULL},
};
const Test COUNTS[] = {
    {"one", "1"}, {"one two", "2"}, {"one  two", "2"}, {" a b c ", "3"},
    {" ", "0"},   {"", "0"},        {NULL, NULL},
};
const Test PARTS[] = {
    {"ab, length 2", "ba"},     {"abcde, length 3", "cbade"}, {"abcde, length 4", "dcbae"},
    {"abc, length 0", "abc"},   {NULL, NULL},
};
const Test SENTENCES[] = {
    {"one two", "two one"}, {"one two three", "three two one"}, {"one", "one"},
    {"a to be", "be to a"}, {"", ""},                           {NULL, NULL},
};

int main(void) {
    int failures = report("isPalindrome", tryIsPalindrome, PALINDROMES);
    failures += report("countWords", tryCountWords, COUNTS);
    failures += report("reversePart", tryReversePart, PARTS);
    failures += report("reverseWords", tryReverseWords, SENTENCES);
    return failures > 0;
}
