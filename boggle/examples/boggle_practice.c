// The answers to the practice.c that `boggle new` writes.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

// Returns the dictionary's word at this index, counted from 0, or NULL past the end.
const char *WordAt(WordArray dict, int index) {
    // Step 1: Pass a whole node in one step.
    for (WordArray node = dict; node != NULL; node = node->next) {
        if (index < node->count) return node->words[index];
        index -= node->count;
    }
    return NULL;
}

// Returns how many words of a sorted array come before `word`.
int CountBefore(char *words[], int count, const char *word) {
    // Step 2: Use a binary search.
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

#include "../../common/checker/src/commands/practice.h"

#define MOST_WORDS 12

// An input such as "ant bee cat, dog" is some words, and then an argument after the comma.
char inputCopy[RESULT_SIZE], *inputWords[MOST_WORDS], *inputArgument;
int inputCount;

void Split(const char *input) {
    strcpy(inputCopy, input);
    char *comma = strchr(inputCopy, ',');
    if (comma != NULL) {
        inputArgument = strrchr(comma, ' ') + 1;
        *comma = '\0';
    }
    memset(inputWords, 0, sizeof inputWords);
    inputCount = 0;
    for (char *word = strtok(inputCopy, " "); word != NULL; word = strtok(NULL, " "))
        inputWords[inputCount++] = word;
}

WordNode *MakeList(WordNode nodes[MOST_WORDS]) {
    for (int i = 0; i < inputCount; i++)
        nodes[i] = (WordNode){inputWords[i], i + 1 < inputCount ? &nodes[i + 1] : NULL};
    return inputCount > 0 ? nodes : NULL;
}

void Spell(WordNode *list, char result[RESULT_SIZE]) {
    for (int i = 0; list != NULL && i < MOST_WORDS; list = list->next, i++)
        sprintf(result + strlen(result), "%s%.10s", i > 0 ? " " : "", list->word);
}

void TryWordAt(const char *input, char result[RESULT_SIZE]) {
    Split(input);
    WordArrNode nodes[MOST_WORDS / MAX_WORDS];
    memset(nodes, 0, sizeof nodes);
    for (int i = 0; i < inputCount; i++) {
        WordArray node = &nodes[i / MAX_WORDS];
        if (i > 0 && node->count == 0) (node - 1)->next = node;
        node->words[node->count++] = inputWords[i];
    }
    const char *word = WordAt(nodes, atoi(inputArgument));
    sprintf(result, "%.20s", word != NULL ? word : "NULL");
}

void TryCountBefore(const char *input, char result[RESULT_SIZE]) {
    Split(input);
    sprintf(result, "%d", CountBefore(inputWords, inputCount, inputArgument));
}

void TrySearch(const char *input, char result[RESULT_SIZE]) {
    Split(input);
    sprintf(result, "%d", Search(inputWords, 0, inputCount - 1, inputArgument));
}

void TryReverseList(const char *input, char result[RESULT_SIZE]) {
    Split(input);
    WordNode nodes[MOST_WORDS];
    Spell(ReverseList(MakeList(nodes)), result);
}

void TryInsertInOrder(const char *input, char result[RESULT_SIZE]) {
    Split(input);
    WordNode nodes[MOST_WORDS], added = {inputArgument, NULL};
    Spell(InsertInOrder(MakeList(nodes), &added), result);
}

const Test INDICES[] = {
    {"ant bee, index 0", "ant"},
    {"ant bee, index 2", "NULL"},
    {"ant bee cat dog eel, index 3", "dog"},
    {"ant bee cat dog eel, index 4", "eel"},
    {"ant bee cat dog eel fox gnu hen ibis jay, index 9", "jay"},
    {"ant bee cat dog eel fox gnu hen ibis jay, index 12", "NULL"},
    {NULL, NULL},
};
const Test COUNTS[] = {
    {"bee, before ant", "0"},
    {"bee, before bee", "0"},
    {"bee, before cat", "1"},
    {"ant bee cat dog, before bee", "1"},
    {"ant bee cat dog, before cow", "3"},
    {"ant bee cat dog, before bug", "2"},
    {"ant bee cat dog, before yak", "4"},
    {NULL, NULL},
};
const Test SEARCHES[] = {
    {"bee, find bee", "0"},
    {"bee, find ant", "-1"},
    {"bee, find cat", "-1"},
    {"ant bee cat dog eel, find ant", "0"},
    {"ant bee cat dog eel, find bee", "1"},
    {"ant bee cat dog eel, find eel", "4"},
    {"ant bee cat dog eel, find cow", "-1"},
    {NULL, NULL},
};
const Test REVERSALS[] = {
    {"ant bee", "bee ant"}, {"ant bee cat", "cat bee ant"}, {"ant", "ant"}, {"", ""}, {NULL, NULL},
};
const Test INSERTIONS[] = {
    {"ant cat, add bee", "ant bee cat"},
    {"bee cat, add ant", "ant bee cat"},
    {"ant bee, add cat", "ant bee cat"},
    {", add ant", "ant"},
    {NULL, NULL},
};

int main(void) {
    int failures = report("WordAt", TryWordAt, INDICES);
    failures += report("CountBefore", TryCountBefore, COUNTS);
    failures += report("Search", TrySearch, SEARCHES);
    failures += report("ReverseList", TryReverseList, REVERSALS);
    failures += report("InsertInOrder", TryInsertInOrder, INSERTIONS);
    return failures > 0;
}
