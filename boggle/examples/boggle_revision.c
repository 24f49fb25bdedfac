// The functions of revision.md, on its ten words. Name one, as in: ./mine WordAt

#include <stdio.h>
#include <string.h>

#define MAX_WORDS 4

typedef struct WordArrStruct {
    char *words[MAX_WORDS];
    int count;
    struct WordArrStruct *next;
} WordArrNode;
typedef WordArrNode *WordArray;

void Mystery(void) {
    printf("%d ", strcmp("ant", "bee") < 0);
    printf("%d ", strcmp("ant", "Bee") < 0);
    printf("%d ", strcmp("ants", "ant") < 0);
    printf("%d\n", strcmp("ant", "ant") ? 1 : 0);
}

const char *WordAt(WordArray dict, int index) {
    for (WordArray node = dict; node != NULL; node = node->next) {
        if (index < node->count) return node->words[index];
        index -= node->count;
    }
    return NULL;
}

int CountBefore(char *words[], int count, const char *word) {
    // Words before low come before ours, and words from high on do not.
    int low = 0, high = count;
    while (low < high) {
        int mid = low + (high - low) / 2;
        if (strcmp(words[mid], word) < 0) low = mid + 1;
        else high = mid;
    }
    return low;
}

int main(int argc, char *argv[]) {
    WordArrNode third = {{"ibis", "jay"}, 2, NULL};
    WordArrNode second = {{"eel", "fox", "gnu", "hen"}, 4, &third};
    WordArrNode first = {{"ant", "bee", "cat", "dog"}, 4, &second};

    const char *name = argc > 1 ? argv[1] : "";
    if (strcmp(name, "Mystery") == 0) {
        Mystery();
    } else if (strcmp(name, "WordAt") == 0) {
        for (int i = 0; WordAt(&first, i) != NULL; i++) printf("%d:%s ", i, WordAt(&first, i));
        printf("\n");
    } else if (strcmp(name, "CountBefore") == 0) {
        for (int i = 2; i < argc; i++)
            printf("%d before %s\n", CountBefore(first.words, first.count, argv[i]), argv[i]);
    } else {
        fprintf(stderr, "error: expected Mystery, WordAt, or CountBefore and some words\n");
        return 2;
    }
    return 0;
}
