// The answers to the practice.c that `strands new` writes.

#define _DEFAULT_SOURCE // The tests need more of the library than standard C has.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Leave these lines for the tests. With them, a forgotten `return` cannot work by luck.
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic error "-Wunused-result"
#define MUST_USE __attribute__((warn_unused_result))
void testFree(void* block);
#define free testFree

typedef struct dllnode {
    char ch;
    struct dllnode* prev;
    struct dllnode* next;
} dllnode;

MUST_USE int isPalindrome(dllnode* head, dllnode* tail);

// Cuts a word in two after this node. If it is the last, nothing changes.
void cutAfter(dllnode* node) {
    // Step 1: Change both of the links that cross the cut.
    if (node->next != NULL) node->next->prev = NULL; // First, while we can still reach it.
    node->next = NULL;
}

// Returns 1 if the word from head to tail reads the same backwards, or else 0.
int isPalindrome(dllnode* head, dllnode* tail) {
    // Step 2: Use no array.
    while (head != tail && head->prev != tail) {
        if (head->ch != tail->ch) return 0;
        head = head->next;
        tail = tail->prev;
    }
    return 1;
}

// Puts `added`, which is in no word yet, just after `node`.
void insertAfter(dllnode* node, dllnode* added) {
    // Step 3: The node may be the last of its word.
    added->prev = node;
    added->next = node->next;
    if (node->next != NULL) node->next->prev = added;
    node->next = added;
}

// Takes a node out of its word, and frees it. Returns the word's head, or NULL if nothing is left.
dllnode* deleteNode(dllnode* head, dllnode* node) {
    // Step 4: The node may be the first of its word, the last, or both.
    if (node->prev != NULL) node->prev->next = node->next;
    else head = node->next;
    if (node->next != NULL) node->next->prev = node->prev;
    free(node);
    return head;
}

#include "../../common/checker/src/commands/practice.h"

#undef free
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TEST_HAS_SANITIZER
#endif
#endif

enum { LONG_WORD = 1000 };
const char *const TEST_LETTERS = "abcdef";

// The nodes that your function is given, in their first order.
dllnode* testNodes[LONG_WORD];
int testNodeCount;
// The node that has been freed. Its links then lead to `testTrap`, which shows if they are followed.
dllnode *testFreed, testTrap;

void testFree(void* block) {
    if (block == NULL) return;
    for (int i = 0; i < testNodeCount; i++) {
        if (block != testNodes[i]) continue;
        if (testFreed != NULL) testFails(block == testFreed ? "it freed a node twice" : "it freed two nodes");
        testFreed = block;
        *testFreed = (dllnode){'?', &testTrap, &testTrap};
#if defined(__SANITIZE_ADDRESS__) || defined(TEST_HAS_SANITIZER)
        free(block); // The sanitizer then names the line that uses it.
#endif
        return;
    }
    free(block);
}

// Makes a node for each letter, and links the first `linked` of them into a word.
void testMakeNodes(const char* letters, int linked) {
    for (int i = 0; i < testNodeCount; i++)
        if (testNodes[i] != testFreed) free(testNodes[i]);
    testFreed = NULL;
    testTrap = (dllnode){'?', NULL, NULL};
    testNodeCount = (int)strlen(letters);
    for (int i = 0; i < testNodeCount; i++) {
        testNodes[i] = malloc(sizeof(dllnode));
        if (testNodes[i] == NULL) exit(2);
        *testNodes[i] = (dllnode){letters[i], NULL, NULL};
        if (i > 0 && i < linked) testNodes[i]->prev = testNodes[i - 1], testNodes[i - 1]->next = testNodes[i];
    }
}

// In the tests of links, node 0 holds a, node 1 holds b, and so on. Anything else stands for NULL.
dllnode* testNodeOf(char letter) {
    return letter >= 'a' ? testNodes[letter - 'a'] : NULL;
}

void testPointsTo(const char* what, dllnode* found, char wanted) {
    if (found == &testTrap) testFails("it used the node after freeing it");
    if (found == testNodeOf(wanted)) return;
    if (found == NULL) testFails("%s is NULL", what);
    if (found == testFreed) testFails("%s is the node that it freed", what);
    for (int i = 0; i < testNodeCount; i++)
        if (found == testNodes[i]) testFails("%s is %c", what, 'a' + i);
    testFails("%s is none of the nodes", what);
}

// Each letter of the expected words must be in its own node, and be linked to both of its neighbours.
void testLinks(dllnode* deleted) {
    if (testTrap.prev != NULL || testTrap.next != NULL) testFails("it used the node after freeing it");
    if (testFreed != deleted) testFails(testFreed == NULL ? "it freed nothing" : "it freed the wrong node");
    const char* words = testCall->expected;
    for (int i = 0; words[i] != '\0'; i++) {
        dllnode* node = testNodeOf(words[i]);
        if (node == NULL) continue;
        if (node->ch != words[i]) testFails("it moved a letter, and should change only links");
        char link[20];
        sprintf(link, "the next of %c", words[i]);
        testPointsTo(link, node->next, words[i + 1]);
        sprintf(link, "the prev of %c", words[i]);
        testPointsTo(link, node->prev, i > 0 ? words[i - 1] : ' ');
    }
}

// The inputs go a at a, ab at a, ab at b, abc at a, and so on. Returns the index of the letter.
int testWord(long number, char word[]) {
    int length = 1;
    while (number >= length) number -= length++;
    sprintf(word, "%.*s", length, TEST_LETTERS);
    return (int)number;
}

void tryCutAfter(long number) {
    char word[8];
    int at = testWord(number, word);
    testGiven("%s, after %c", word, word[at]);
    testExpects("%.*s%s%s", at + 1, word, word[at + 1] != '\0' ? " " : "", word + at + 1);
    testMakeNodes(word, (int)strlen(word));
    cutAfter(testNodes[at]);
    testLinks(NULL);
}

// Every word of a and b with up to 9 letters, and then two that are too long for an array on the stack.
void tryIsPalindrome(long number) {
    char word[LONG_WORD + 1] = "";
    if (number < 1022) testText(number + 1, "ab", word);
    else memset(word, 'a', LONG_WORD), word[LONG_WORD / 2] = "ab"[number % 2];
    int length = (int)strlen(word), isTheSame = 1;
    for (int i = 0; i < length; i++) isTheSame &= word[i] == word[length - 1 - i];
    if (length < LONG_WORD) testGiven("%s", word);
    else testGiven("500 times a, then %c, then 499 times a", word[LONG_WORD / 2]);
    testExpects("%d", isTheSame);
    testMakeNodes(word, length);
    testGot("%d", isPalindrome(testNodes[0], testNodes[length - 1]));
    for (int i = 1; i < length; i++)
        if (testFreed != NULL || testNodes[i]->prev != testNodes[i - 1] || testNodes[i - 1]->next != testNodes[i])
            testFails("it changed the word's links");
}

void tryInsertAfter(long number) {
    char word[8];
    int at = testWord(number, word), length = (int)strlen(word);
    char added = TEST_LETTERS[length];
    testGiven("%s, %c after %c", word, added, word[at]);
    testExpects("%.*s%c%s", at + 1, word, added, word + at + 1);
    sprintf(word + length, "%c", added);
    testMakeNodes(word, length);
    insertAfter(testNodes[at], testNodes[length]);
    testLinks(NULL);
}

void tryDeleteNode(long number) {
    char word[8];
    int at = testWord(number, word);
    testGiven("%s, delete %c", word, word[at]);
    testExpects("%.*s%s", at, word, word + at + 1);
    testMakeNodes(word, (int)strlen(word));
    dllnode* head = deleteNode(testNodes[0], testNodes[at]);
    testLinks(testNodes[at]);
    testPointsTo("what it returned", head, testCall->expected[0]);
}

int main(int argc, char* argv[]) {
    const Test tests[] = {
        {"cutAfter", tryCutAfter, 15},
        {"isPalindrome", tryIsPalindrome, 1024},
        {"insertAfter", tryInsertAfter, 15},
        {"deleteNode", tryDeleteNode, 15},
        {NULL, NULL, 0},
    };
    return testAll(tests, argc, argv);
}
