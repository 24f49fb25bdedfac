// The answers to the practice.c that `boggle new` writes.

#define _DEFAULT_SOURCE // The tests need more of the library than standard C has.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Leave these lines for the tests. With them, a forgotten `return` cannot work by luck.
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic error "-Wunused-result"
#define MUST_USE __attribute__((warn_unused_result))
int testCompare(const char *a, const char *b);
#undef strcmp
#define strcmp testCompare

#define MAX_WORDS 4 // Small nodes keep the tests easy to follow.

typedef struct WordArrStruct {
    char *words[MAX_WORDS];
    int count;
    struct WordArrStruct *next;
} WordArrNode;
typedef WordArrNode *WordArray;

typedef struct WordStruct {
    char *word;
    struct WordStruct *next;
} WordNode;

MUST_USE const char *WordAt(WordArray dict, int index);
MUST_USE int CountBefore(char *words[], int count, const char *word);
MUST_USE int Search(char *words[], int lo, int hi, const char *word);

// Returns the dictionary's word at this index, counted from 0, or NULL past the end. It may be empty.
const char *WordAt(WordArray dict, int index) {
    // Step 1: A node's count says whether the word is in that node.
    for (WordArray node = dict; node != NULL; node = node->next) {
        if (index < node->count) return node->words[index];
        index -= node->count;
    }
    return NULL;
}

// Returns how many words of a sorted array come before `word`. It has no repeats, and may be empty.
int CountBefore(char *words[], int count, const char *word) {
    // Step 2: Use a binary search. The tests count your calls of strcmp.
    int low = 0, high = count;
    while (low < high) {
        int mid = low + (high - low) / 2;
        if (strcmp(words[mid], word) < 0) low = mid + 1;
        else high = mid;
    }
    return low;
}

// Returns the index of `word` among the sorted words[lo] to words[hi], or -1 if it is not there.
int Search(char *words[], int lo, int hi, const char *word) {
    // Step 3: Use a binary search with no loop, in which Search calls itself.
    if (lo > hi) return -1;
    int mid = lo + (hi - lo) / 2;
    int order = strcmp(word, words[mid]);
    if (order == 0) return mid;
    if (order < 0) return Search(words, lo, mid - 1, word);
    return Search(words, mid + 1, hi, word);
}

// Reverses a singly linked list, which may be empty, and returns its new first node.
WordNode *ReverseList(WordNode *list) {
    // Step 4: Change the links, and make no new node.
    WordNode *reversed = NULL;
    while (list != NULL) {
        WordNode *rest = list->next;
        list->next = reversed;
        reversed = list;
        list = rest;
    }
    return reversed;
}

// Links `added` into a sorted list, which may be empty, and returns the list's first node.
WordNode *InsertInOrder(WordNode *list, WordNode *added) {
    // Step 5: The new word may belong at the front, or at the end.
    WordNode *before = NULL, *after = list;
    while (after != NULL && strcmp(after->word, added->word) < 0) {
        before = after;
        after = after->next;
    }
    added->next = after;
    if (before == NULL) return added;
    before->next = added;
    return list;
}

#undef strcmp
#include "../../common/checker/src/commands/practice.h"

enum { FEW_WORDS = 13, MANY_WORDS = 1000, MOST_COMPARISONS = 40 };

// An input has every second one of these, and is asked about any. Some are the start of others.
const char *const TEST_WORDS[2 * FEW_WORDS + 1] = {
    "a",   "an",  "and", "ant", "ants", "bat", "be",  "bee", "been", "cat",  "cow", "do",  "dog", "eel",
    "elk", "fly", "fox", "gnu", "hen",  "hog", "jay", "kid", "lark", "mole", "owl", "pig", "yak",
};

// The words that your function is given, and one to look for or to add. Each has an array of its own.
char testLetters[MANY_WORDS][8], *testWords[MANY_WORDS], testSought[8];
int testComparisons, testHasGoneDeeper;

// Only the sign of strcmp's answer is promised, so this one never gives -1 or 1.
int testCompare(const char *a, const char *b) {
    static void *firstCaller;
    if (testComparisons++ == 0) firstCaller = __builtin_frame_address(0);
    if (firstCaller != __builtin_frame_address(0)) testHasGoneDeeper = 1;
    return 2 * strcmp(a, b);
}

// The word at this place of TEST_WORDS, or for a long input a word such as "w0003".
void testWordAt(int count, int place, char word[]) {
    if (count <= FEW_WORDS) strcpy(word, TEST_WORDS[place]);
    else sprintf(word, "w%04d", place % 10000);
}

// Makes `count` sorted words, and seeks the one at this place. An odd place is a word that is there, and an
// even one falls between two. Either way, place / 2 words come before it.
void testMakeWords(int count, int place) {
    testCall->input[0] = '\0';
    for (int i = 0; i < count; i++) {
        testWordAt(count, 2 * i + 1, testWords[i] = testLetters[i]);
        if (count <= FEW_WORDS) testAppend(testCall->input, "%s%s", i > 0 ? " " : "", testWords[i]);
    }
    if (count > FEW_WORDS) testGiven("the 1000 words w0001 w0003 ... w1999");
    testWordAt(count, place, testSought);
    testComparisons = testHasGoneDeeper = 0;
}

// The inputs have 0 words and 1 place, 1 word and 3 places, and so on. The last few have MANY_WORDS.
int testCountOf(long number, int *place) {
    int count = 0;
    while (count <= FEW_WORDS && number > 2 * count) number -= 2 * count++ + 1;
    *place = count <= FEW_WORDS ? (int)number : (int)number * 125;
    return count <= FEW_WORDS ? count : MANY_WORDS;
}
enum { SMALL_INPUTS = (FEW_WORDS + 1) * (FEW_WORDS + 1), ALL_INPUTS = SMALL_INPUTS + 17 };

void testIsABinarySearch(int count) {
    if (count < MANY_WORDS) return;
    testExpects("10 halvings, with at most %d calls of strcmp", MOST_COMPARISONS);
    if (testComparisons == 0 || testComparisons > MOST_COMPARISONS) testFails("it made %d", testComparisons);
}

// The result must be made of the nodes that were given, each with the word that it had.
void testGotList(WordNode *list, WordNode nodes[], char *words[], int count) {
    char result[TEST_TEXT_SIZE] = "";
    for (int seen = 0; list != NULL; list = list->next, seen++) {
        int i = 0;
        while (i < count && list != &nodes[i]) i++;
        if (i == count) testFails("a link leads to none of the nodes that it was given");
        if (list->word != words[i]) testFails("it moved a word, and should change only links");
        if (seen == count) testFails("got [%s ...], which goes round in a ring", result);
        testAppend(result, "%s%s", seen > 0 ? " " : "", list->word);
    }
    testGot("%s", result);
}

WordNode *testMakeList(WordNode nodes[], int count) {
    for (int i = 0; i < count; i++) nodes[i] = (WordNode){testWords[i], i + 1 < count ? &nodes[i + 1] : NULL};
    return count > 0 ? nodes : NULL;
}

void tryWordAt(long number) {
    int index, count = testCountOf(number, &index);
    testMakeWords(count, 0);
    testAppend(testCall->input, ", index %d", index);
    testExpects("%s", index < count ? testWords[index] : "NULL");
    // The nodes are made from the last to the first. The last one's spare room is not empty.
    WordArrNode nodes[FEW_WORDS], *dict = NULL;
    for (int first = (count - 1) / MAX_WORDS * MAX_WORDS; first >= 0 && count > 0; first -= MAX_WORDS) {
        WordArrNode *node = &nodes[FEW_WORDS - 1 - first];
        for (int i = 0; i < MAX_WORDS; i++) node->words[i] = first + i < count ? testWords[first + i] : "(unused)";
        node->count = count - first < MAX_WORDS ? count - first : MAX_WORDS;
        node->next = dict;
        dict = node;
    }
    const char *word = WordAt(dict, index);
    testGot("%s", word != NULL ? word : "NULL");
}

void tryCountBefore(long number) {
    int place, count = testCountOf(number, &place);
    testMakeWords(count, place);
    testAppend(testCall->input, ", before %s", testSought);
    testExpects("%d", place / 2);
    testGot("%d", CountBefore(testFenced(testWords, count * sizeof(char *)), count, testSought));
    testIsABinarySearch(count);
}

// Each array is searched whole, then without its first word, and then without its last.
void trySearch(long number) {
    int place, count = testCountOf(number / 3, &place);
    int lo = number % 3 == 1, hi = count - 1 - (number % 3 == 2);
    if (lo > hi) return;
    testMakeWords(count, place);
    testAppend(testCall->input, ", lo %d, hi %d, find %s", lo, hi, testSought);
    testExpects("%d", place % 2 == 1 && lo <= place / 2 && place / 2 <= hi ? place / 2 : -1);
    testGot("%d", Search(testFenced(testWords, count * sizeof(char *)), lo, hi, testSought));
    testIsABinarySearch(count);
#ifndef __OPTIMIZE__ // An optimiser may turn the recursion into a loop.
    testExpects("a function that calls itself");
    if (count == MANY_WORDS && testComparisons > 8 && !testHasGoneDeeper) testFails("it used a loop");
#endif
}

void tryReverseList(long number) {
    int count = (int)number;
    testMakeWords(count, 0);
    testCall->expected[0] = '\0';
    for (int i = count - 1; i >= 0; i--) testAppend(testCall->expected, "%s%s", testWords[i], i > 0 ? " " : "");
    WordNode nodes[FEW_WORDS];
    testGotList(ReverseList(testMakeList(nodes, count)), nodes, testWords, count);
}

void tryInsertInOrder(long number) {
    int place, count = testCountOf(number, &place);
    if (place % 2 == 1) return; // That word is there already.
    testMakeWords(count, place);
    testAppend(testCall->input, ", add %s", testSought);
    testCall->expected[0] = '\0';
    for (int i = 0; i <= count; i++) {
        const char *word = i == place / 2 ? testSought : testWords[i < place / 2 ? i : i - 1];
        testAppend(testCall->expected, "%s%s", i > 0 ? " " : "", word);
    }
    WordNode nodes[FEW_WORDS + 1];
    nodes[count] = (WordNode){testWords[count] = testSought, NULL};
    testGotList(InsertInOrder(testMakeList(nodes, count), &nodes[count]), nodes, testWords, count + 1);
}

int main(int argc, char *argv[]) {
    const Test tests[] = {
        {"WordAt", tryWordAt, SMALL_INPUTS},
        {"CountBefore", tryCountBefore, ALL_INPUTS},
        {"Search", trySearch, 3 * ALL_INPUTS},
        {"ReverseList", tryReverseList, FEW_WORDS + 1},
        {"InsertInOrder", tryInsertInOrder, SMALL_INPUTS},
        {NULL, NULL, 0},
    };
    return testAll(tests, argc, argv);
}
