/* The Boggle lab as it is handed in: a whole game, with the names that the lab fixes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX_WORDS 1000

typedef struct WordArrNode {
    char *words[MAX_WORDS];
    int used;
    struct WordArrNode *next;
} WordArrNode, *WordArray;

WordArray NewNode(void) {
    return calloc(1, sizeof(WordArrNode));
}

WordArray ReadDictionary(const char *name) {
    FILE *fp = fopen(name, "r");
    char line[40];
    WordArray first = NewNode(), last = first;
    while (fgets(line, sizeof line, fp) != NULL) {
        line[strcspn(line, "\r\n")] = '\0';
        if (last->used == MAX_WORDS) {
            last->next = NewNode();
            last = last->next;
        }
        last->words[last->used] = malloc(strlen(line) + 1);
        strcpy(last->words[last->used++], line);
    }
    fclose(fp);
    printf("The dictionary is ready.\n");
    return first;
}

int BinarySearchWord(char *words[], int n, char *word) {
    int lo = 0, hi = n - 1;
    while (lo <= hi) {
        int mid = (lo + hi) / 2;
        if (strcmp(words[mid], word) == 0) return 1;
        if (strcmp(words[mid], word) < 0) lo = mid + 1;
        else hi = mid - 1;
    }
    return 0;
}

int WordInDict(WordArray dict, char *word) {
    while (dict->next != NULL && strcmp(dict->next->words[0], word) <= 0) dict = dict->next;
    return BinarySearchWord(dict->words, dict->used, word);
}

int main(void) {
    WordArray dict = ReadDictionary("dict.txt");
    char word[40];
    int score = 0;
    while (printf("Your word: "), scanf("%39s", word) == 1) {
        if (WordInDict(dict, word)) score++;
        else printf("%s is not a word.\n", word);
    }
    printf("You scored %d.\n", score);
    return 0;
}
