// The functions of revision.md. Name one and give it a word, as in: ./mine isPalindrome noon

#include <stdio.h>
#include <string.h>

#define MAXLETTERS 80

typedef struct dllnode {
    char ch;
    struct dllnode* prev;
    struct dllnode* next;
} dllnode;

void mystery(dllnode* node) {
    while (node->next != NULL && node->next->next != NULL) {
        node = node->next->next;
        putchar(node->prev->ch);
    }
    putchar(node->ch);
}

void cutAfter(dllnode* node) {
    if (node->next != NULL) node->next->prev = NULL; // First, while we can still reach it.
    node->next = NULL;
}

int isPalindrome(dllnode* head, dllnode* tail) {
    // With an odd length the two meet. With an even one they pass each other.
    while (head != tail && head->prev != tail) {
        if (head->ch != tail->ch) return 0;
        head = head->next;
        tail = tail->prev;
    }
    return 1;
}

void printWord(dllnode* node) {
    while (node->prev != NULL) node = node->prev;
    for (; node != NULL; node = node->next) putchar(node->ch);
}

int main(int argc, char* argv[]) {
    int length = argc == 3 ? (int)strlen(argv[2]) : 0;
    if (length < 1 || length > MAXLETTERS) {
        fprintf(stderr, "error: expected a function, and a word of 1 to %d letters\n", MAXLETTERS);
        return 2;
    }
    dllnode nodes[MAXLETTERS];
    for (int i = 0; i < length; i++) {
        nodes[i].ch = argv[2][i];
        nodes[i].prev = i > 0 ? &nodes[i - 1] : NULL;
        nodes[i].next = i < length - 1 ? &nodes[i + 1] : NULL;
    }
    dllnode* head = &nodes[0];
    dllnode* tail = &nodes[length - 1];

    if (strcmp(argv[1], "mystery") == 0) {
        mystery(head);
    } else if (strcmp(argv[1], "cutAfter") == 0) {
        cutAfter(&nodes[(length - 1) / 2]); // In the middle.
        printWord(head);
        printf(" and ");
        printWord(tail);
    } else if (strcmp(argv[1], "isPalindrome") == 0) {
        printf("%d", isPalindrome(head, tail));
    } else {
        fprintf(stderr, "error: expected mystery, cutAfter or isPalindrome\n");
        return 2;
    }
    printf("\n");
    return 0;
}
