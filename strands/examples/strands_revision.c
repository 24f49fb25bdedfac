// Two functions from the lesson and its questions. Name one and give it a word: ./mine mystery strand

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

// The reversal in its second form. `current` starts at the head.
void reverseWord(dllnode* current) {
    while (current != NULL) {
        dllnode* spare = current->prev;
        current->prev = current->next;
        current->next = spare;
        current = current->prev; // This holds the old next.
    }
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

    if (strcmp(argv[1], "mystery") == 0) {
        mystery(&nodes[0]);
    } else if (strcmp(argv[1], "reverseWord") == 0) {
        reverseWord(&nodes[0]);
        for (dllnode* node = &nodes[length - 1]; node != NULL; node = node->next) putchar(node->ch);
    } else {
        fprintf(stderr, "error: expected mystery or reverseWord\n");
        return 2;
    }
    printf("\n");
    return 0;
}
