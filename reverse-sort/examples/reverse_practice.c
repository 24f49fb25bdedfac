// The answers to the practice.c that `reverse-sort new reverse` writes.

#define _DEFAULT_SOURCE // The tests need more of the library than standard C has.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Leave these lines for the tests. With them, a forgotten `return` cannot work by luck.
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic error "-Wunused-result"
#define MUST_USE __attribute__((warn_unused_result))
MUST_USE int isPalindrome(const char line[]);
MUST_USE int countWords(const char line[]);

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
    // Step 2: A word is a run of any characters but spaces.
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

// The last input of a function that may use no second array is too long for one of the usual size.
enum { LONG_LINE = 999 };

char *testLine(const char *line) {
    return testFenced(line, strlen(line) + 1);
}

// Every line of a and b with up to 9 characters.
void tryIsPalindrome(long number) {
    char line[LONG_LINE + 1] = "";
    if (number < 1023) testText(number, "ab", line);
    else memset(line, 'a', LONG_LINE);
    int length = (int)strlen(line), isTheSame = 1;
    for (int i = 0; i < length; i++) isTheSame &= line[i] == line[length - 1 - i];
    if (length < LONG_LINE) testGiven("%s", line);
    else testGiven("%d times a", length);
    testExpects("%d", isTheSame);
    testGot("%d", isPalindrome(testLine(line)));
}

// Every line of a, space and full stop with up to 7 characters.
void tryCountWords(long number) {
    char line[8], copy[8];
    testText(number, "a .", line);
    int words = 0;
    for (char *word = strtok(strcpy(copy, line), " "); word != NULL; word = strtok(NULL, " ")) words++;
    testGiven("%s", line);
    testExpects("%d", words);
    testGot("%d", countWords(testLine(line)));
}

// Every length that fits in "", "a", "ab" and so on.
void tryReversePart(long number) {
    int size = 0;
    while (number > size) number -= ++size;
    int length = (int)number;
    char line[10];
    sprintf(line, "%.*s", size, "abcdefghi");
    testGiven("%s, length %d", line, length);
    testExpects("%s", line);
    for (int i = 0; i < length; i++) testCall->expected[i] = line[length - 1 - i];
    char *part = testLine(line);
    reversePart(part, (size_t)length);
    testGot("%.*s", size + 1, part);
}

// Every way to put single spaces among up to 9 different letters.
void tryReverseWords(long number) {
    char line[LONG_LINE + 1] = "";
    if (number < 1023) testText(number, "x ", line);
    else for (int i = 0; i < LONG_LINE; i++) line[i] = i % 4 == 3 ? ' ' : 'x';
    int length = (int)strlen(line), letters = 0;
    if (length > 0 && (line[0] == ' ' || line[length - 1] == ' ' || strstr(line, "  ") != NULL)) return;
    for (int i = 0; i < length; i++)
        if (line[i] == 'x') line[i] = (char)('a' + letters++ % 26);
    if (length < LONG_LINE) testGiven("%s", line);
    else testGiven("%.15s ..., with %d characters", line, length);
    testCall->expected[0] = '\0';
    for (int start = length - 1; start >= 0; start--)
        if (start == 0 || line[start - 1] == ' ')
            testAppend(testCall->expected, "%.*s%s", (int)strcspn(line + start, " "), line + start, start > 0 ? " " : "");
    char *words = testLine(line);
    reverseWords(words);
    testGot("%.*s", length + 1, words);
}

int main(int argc, char *argv[]) {
    const Test tests[] = {
        {"isPalindrome", tryIsPalindrome, 1024},
        {"countWords", tryCountWords, 3280},
        {"reversePart", tryReversePart, 55},
        {"reverseWords", tryReverseWords, 1024},
        {NULL, NULL, 0},
    };
    return testAll(tests, argc, argv);
}
