/* The Boggle lab's dictionary in C: a linked list of sorted 1000-word arrays.
 * Usage: boggle WORDLIST < words     (the list must be in byte order)
 * Prints 1 or 0 for each word. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NODE_SIZE = 1000 };

typedef struct Node {
    char words[NODE_SIZE][32];
    int count;
    struct Node *next;
} Node;

static Node *load(const char *path) {
    Node *head = NULL, *tail = NULL;
    char word[32];
    FILE *file = fopen(path, "r");
    if (!file) exit(2);
    while (fscanf(file, "%31s", word) == 1) {
        if (!tail || tail->count == NODE_SIZE) {
            Node *node = calloc(1, sizeof *node);
            if (!node) exit(2);
            if (tail) tail->next = node;
            else head = node;
            tail = node;
        }
        strcpy(tail->words[tail->count++], word);
    }
    fclose(file);
    return head;
}

static int contains(const Node *node, const char *word) {
    while (node && strcmp(node->words[node->count - 1], word) < 0) node = node->next;
    if (!node) return 0;
    int low = 0, high = node->count;
    while (low < high) {
        int mid = low + (high - low) / 2;
        int order = strcmp(word, node->words[mid]);
        if (order == 0) return 1;
        if (order < 0) high = mid;
        else low = mid + 1;
    }
    return 0;
}

static void unload(Node *node) {
    while (node) {
        Node *next = node->next;
        free(node);
        node = next;
    }
}

int main(int argc, char **argv) {
    Node *dictionary = load(argv[argc - 1]);
    char word[32];
    while (scanf("%31s", word) == 1) printf("%d\n", contains(dictionary, word));
    unload(dictionary);
    return 0;
}
