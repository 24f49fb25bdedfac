// Inserting and deleting a node in a doubly linked list.
// It reads a word and then edits, and prints the list in both directions after each:
//     echo cat  insert r after a  delete c | ./mine

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct dllnode {
    char ch;
    struct dllnode* prev;
    struct dllnode* next;
} dllnode;

void fail(const char* problem) {
    fprintf(stderr, "error: %s\n", problem);
    exit(2);
}

dllnode* newNode(char ch) {
    dllnode* node = malloc(sizeof(dllnode));
    if (node == NULL) fail("out of memory");
    node->ch = ch;
    node->prev = NULL;
    node->next = NULL;
    return node;
}

void insertAfter(dllnode* node, dllnode* added) {
    added->prev = node;                               // 1
    added->next = node->next;                         // 2
    if (node->next != NULL) node->next->prev = added; // 3
    node->next = added;                               // 4
}

// Returns the head, which changes if it is the node that goes.
dllnode* deleteNode(dllnode* head, dllnode* node) {
    if (node->prev != NULL) node->prev->next = node->next; // 1
    else head = node->next;
    if (node->next != NULL) node->next->prev = node->prev; // 2
    free(node);                                            // 3
    return head;
}

// The first node with this letter.
dllnode* find(dllnode* head, char ch) {
    dllnode* node = head;
    while (node != NULL && node->ch != ch) node = node->next;
    if (node == NULL) fail("the word has no such letter");
    return node;
}

// A wrong prev shows only when the list is read backwards, so this reads it both ways.
void printBothWays(dllnode* head) {
    dllnode* tail = NULL;
    printf("by next [");
    for (dllnode* node = head; node != NULL; node = node->next) {
        putchar(node->ch);
        tail = node;
    }
    printf("], by prev [");
    for (dllnode* node = tail; node != NULL; node = node->prev) putchar(node->ch);
    printf("]\n");
}

int main(void) {
    char word[81];
    if (scanf("%80s", word) != 1) fail("expected a word");
    dllnode* head = newNode(word[0]);
    for (size_t i = strlen(word) - 1; i > 0; i--) insertAfter(head, newNode(word[i]));

    char edit[8], letter, place;
    while (scanf("%7s %c", edit, &letter) == 2) {
        if (strcmp(edit, "insert") == 0 && scanf(" after %c", &place) == 1) {
            dllnode* node = find(head, place);
            insertAfter(node, newNode(letter));
        } else if (strcmp(edit, "delete") == 0) {
            head = deleteNode(head, find(head, letter));
        } else {
            fail("expected an edit such as `insert r after a` or `delete c`");
        }
        printBothWays(head);
    }

    while (head != NULL) head = deleteNode(head, head);
    return 0;
}
