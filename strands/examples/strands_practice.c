// The answers to the practice.c that `strands new` writes.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct dllnode {
    char ch;
    struct dllnode* prev;
    struct dllnode* next;
} dllnode;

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

#define MOST_LETTERS 12

dllnode* newNode(char ch, dllnode* prev) {
    dllnode* node = malloc(sizeof(dllnode));
    if (node == NULL) exit(2);
    *node = (dllnode){ch, prev, NULL};
    if (prev != NULL) prev->next = node;
    return node;
}

// A word, and the node that its input names after a comma.
typedef struct {
    dllnode *head, *tail, *named;
} Word;

Word makeWord(const char* input) {
    Word word = {NULL, NULL, NULL};
    for (size_t i = 0; i < strcspn(input, ","); i++) {
        word.tail = newNode(input[i], word.tail);
        if (i == 0) word.head = word.tail;
        if (input[i] == input[strlen(input) - 1]) word.named = word.tail;
    }
    return word;
}

// Follows next from the head, and prev from the tail. Without a tail, it turns back at the end.
void spell(dllnode* head, dllnode* tail, char result[RESULT_SIZE]) {
    char forwards[MOST_LETTERS + 1] = "", backwards[MOST_LETTERS + 1] = "";
    dllnode* last = NULL;
    for (int i = 0; head != NULL && i < MOST_LETTERS; head = head->next) {
        forwards[i++] = head->ch;
        last = head;
    }
    if (tail == NULL) tail = last;
    for (int i = 0; tail != NULL && i < MOST_LETTERS; tail = tail->prev) backwards[i++] = tail->ch;
    sprintf(result, "\"%s\" by next, \"%s\" by prev", forwards, backwards);
}

void tryCutAfter(const char* input, char result[RESULT_SIZE]) {
    Word word = makeWord(input);
    cutAfter(word.named);
    spell(word.head, word.tail, result);
}

void tryIsPalindrome(const char* input, char result[RESULT_SIZE]) {
    Word word = makeWord(input);
    sprintf(result, "%d", isPalindrome(word.head, word.tail));
}

void tryInsertAfter(const char* input, char result[RESULT_SIZE]) {
    Word word = makeWord(input);
    insertAfter(word.named, newNode('r', NULL));
    spell(word.head, NULL, result);
}

void tryDeleteNode(const char* input, char result[RESULT_SIZE]) {
    Word word = makeWord(input);
    spell(deleteNode(word.head, word.named), NULL, result);
}

const Test CUTS[] = {
    {"homework, after e", "\"home\" by next, \"krow\" by prev"},
    {"at, after a", "\"a\" by next, \"t\" by prev"},
    {"at, after t", "\"at\" by next, \"ta\" by prev"},
    {NULL, NULL},
};
const Test PALINDROMES[] = {
    {"a", "1"},    {"at", "0"},    {"aa", "1"},    {"noon", "1"},
    {"noun", "0"}, {"level", "1"}, {"label", "0"}, {NULL, NULL},
};
const Test INSERTIONS[] = {
    {"cat, r after a", "\"cart\" by next, \"trac\" by prev"},
    {"ca, r after a", "\"car\" by next, \"rac\" by prev"},
    {"a, r after a", "\"ar\" by next, \"ra\" by prev"},
    {NULL, NULL},
};
const Test DELETIONS[] = {
    {"cart, delete r", "\"cat\" by next, \"tac\" by prev"},
    {"cart, delete c", "\"art\" by next, \"tra\" by prev"},
    {"cart, delete t", "\"car\" by next, \"rac\" by prev"},
    {"a, delete a", "\"\" by next, \"\" by prev"},
    {NULL, NULL},
};

int main(void) {
    int failures = report("cutAfter", tryCutAfter, CUTS);
    failures += report("isPalindrome", tryIsPalindrome, PALINDROMES);
    failures += report("insertAfter", tryInsertAfter, INSERTIONS);
    failures += report("deleteNode", tryDeleteNode, DELETIONS);
    return failures > 0;
}
