// Binary search in its closed form, in which both lo and hi are words that are still left.
// It reads sorted words, and shows each look for the one that you name:
//     echo ant bee cat dog | ./mine cat

#include <stdio.h>
#include <string.h>

#define MAX_WORDS 1000
#define WORD_SIZE 64

// Returns the word's index, or -1 if it is not there.
int Search(char words[][WORD_SIZE], int count, const char *word) {
    // Words before lo are too small, and words after hi are too large.
    int lo = 0, hi = count - 1;
    while (lo <= hi) {
        int mid = lo + (hi - lo) / 2;
        printf("lo %d, mid %d, hi %d: %s\n", lo, mid, hi, words[mid]);
        int order = strcmp(word, words[mid]);
        if (order == 0) return mid;
        if (order < 0) hi = mid - 1;
        else lo = mid + 1;
    }
    return -1;
}

int Fail(const char *problem) {
    fprintf(stderr, "error: %s\n", problem);
    return 2;
}

int main(int argc, char *argv[]) {
    if (argc != 2) return Fail("name the word to look for, as in ./mine cat");
    char words[MAX_WORDS][WORD_SIZE], word[WORD_SIZE];
    int count = 0;
    while (scanf("%63s", word) == 1) {
        if (count == MAX_WORDS) return Fail("expected at most 1,000 words");
        if (count > 0 && strcmp(words[count - 1], word) > 0) return Fail("the words are not sorted");
        strcpy(words[count], word);
        count++;
    }

    int index = Search(words, count, argv[1]);
    if (index < 0) printf("%s is not there\n", argv[1]);
    else printf("%s is at %d\n", argv[1], index);
    return 0;
}
