// Boggle, Part 2: the game, with its dictionary in a linked list of sorted arrays.
// boggle_solution.rs is the same dictionary in Rust.

// Usage: ./mine [TRAY [WORDLIST]]
// TRAY is 16 letters, row by row, and q is the Qu tile. Without one, the dice are rolled.
// WORDLIST is words.txt unless you name another. It must be in lower case, and sorted.
// `boggle new DIR` writes such a words.txt: 25,143 words from SCOWL, with their notice beside them.

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SIDE 4
#define TILES (SIDE * SIDE)
#define WORD_SIZE 64     // Room for 63 letters and the '\0', which is why scanf is given "%63s".
#define SHORTEST 3       // The fewest letters in a word.
#define COMPUTER_TILES 6 // The longest path that the computer tries.

// A list with one word in each node. It is just right for the few words that a player finds.
typedef struct WordStruct {
    char *word;
    struct WordStruct *next;
} WordNode;

// Step 1a: A dictionary node holds a sorted array of up to MAX_WORDS words, which is 1000. It is a
// struct WordArrStruct, or WordArrNode, with the members words and next. A WordArray points to one.
#define MAX_WORDS 1000
typedef struct WordArrStruct {
    char *words[MAX_WORDS];
    int count; // How many of them are in use. Only the last node may have room to spare.
    struct WordArrStruct *next;
} WordArrNode;
typedef WordArrNode *WordArray;

void Fail(const char *problem) {
    fprintf(stderr, "error: %s\n", problem);
    exit(2);
}

// malloc returns NULL when memory runs out. Checking here saves a check at every call.
void *Allocate(size_t bytes) {
    void *block = malloc(bytes);
    if (block == NULL) Fail("out of memory");
    return block;
}

// Every word is read into the same array, so a word that is to be kept needs memory of its own.
char *CopyWord(const char *word) {
    char *copy = Allocate(strlen(word) + 1); // strlen does not count the '\0'.
    strcpy(copy, word);
    return copy;
}

// Returns a new node, which comes before `next`.
WordNode *NewWordNode(const char *word, WordNode *next) {
    WordNode *node = Allocate(sizeof(WordNode));
    node->word = CopyWord(word);
    node->next = next;
    return node;
}

int WordInList(WordNode *list, const char *word) {
    for (WordNode *node = list; node != NULL; node = node->next)
        if (strcmp(node->word, word) == 0) return 1;
    return 0;
}

void FreeList(WordNode *list) {
    while (list != NULL) {
        WordNode *next = list->next; // Read it first: a freed node must not be used.
        free(list->word);
        free(list);
        list = next;
    }
}

WordArray ReadDictionary(const char *fileName) {
    FILE *file = fopen(fileName, "r");
    if (file == NULL) Fail("cannot open the word list");
    char word[WORD_SIZE];
    // Step 1b: Return the words as a WordArray. Fill each node before you start another.
    WordArray first = NULL, last = NULL;
    while (fscanf(file, "%63s", word) == 1) {
        if (last == NULL || last->count == MAX_WORDS) {
            WordArray node = Allocate(sizeof(WordArrNode));
            node->count = 0; // malloc does not clear what it gives us.
            node->next = NULL;
            if (last == NULL) first = node;
            else last->next = node;
            last = node;
        }
        last->words[last->count] = CopyWord(word);
        last->count++;
    }

    fclose(file);
    return first;
}

void FreeDictionary(WordArray dict) {
    // Step 1c: Free every word of a WordArray, and every node.
    while (dict != NULL) {
        WordArray next = dict->next; // Read it first: a freed node must not be used.
        for (int i = 0; i < dict->count; i++) free(dict->words[i]);
        free(dict);
        dict = next;
    }
}

// Step 2: BinarySearchWord returns 1 if a word is in one node's array, or else 0. Each comparison
// rules out half of the words that are left.
int BinarySearchWord(char *words[], int count, const char *word) {
    // Words before low are too small, and words from high on are too large.
    int low = 0, high = count;
    while (low < high) {
        int mid = low + (high - low) / 2;
        int order = strcmp(word, words[mid]);
        if (order == 0) return 1;
        if (order < 0) high = mid;
        else low = mid + 1;
    }
    return 0;
}

// Step 3: WordInDict returns 1 if a word is in the dictionary, or else 0. It finds the only node
// that could hold the word, with one comparison for each node, and then searches that node.
int WordInDict(WordArray dict, const char *word) {
    WordArray node = dict;
    // If a node's last word comes before ours, then so do all of its others.
    while (node != NULL && strcmp(node->words[node->count - 1], word) < 0) node = node->next;
    if (node == NULL) return 0;
    return BinarySearchWord(node->words, node->count, word);
}

int IsWord(WordArray dict, const char *word) {
    // Step 1d: The game asks WordInDict. Here and below, its dictionary is a WordArray.
    return WordInDict(dict, word);
}

// Tiles are numbered row by row, so tile / SIDE is a row and tile % SIDE is a column.
int Touch(int a, int b) {
    return abs(a / SIDE - b / SIDE) <= 1 && abs(a % SIDE - b % SIDE) <= 1;
}

// Can these letters follow the tile `last`, which is -1 at the start, without using a tile twice?
int OnTray(const char *tray, const char *letters, int last, int used[TILES]) {
    if (letters[0] == '\0') return 1;
    int length = letters[0] == 'q' ? 2 : 1; // The Qu tile spells two letters.
    if (length == 2 && letters[1] != 'u') return 0;
    for (int tile = 0; tile < TILES; tile++) {
        if (used[tile] || tray[tile] != letters[0] || (last >= 0 && !Touch(last, tile))) continue;
        used[tile] = 1;
        int fits = OnTray(tray, letters + length, tile, used);
        used[tile] = 0; // Another path may need this tile.
        if (fits) return 1;
    }
    return 0;
}

int Points(const char *word) {
    const int byLength[] = {0, 0, 0, 1, 1, 2, 3, 5};
    return strlen(word) < 8 ? byLength[strlen(word)] : 11;
}

// Returns why an entry does not score, or NULL if it does.
const char *Objection(WordArray dict, const char *tray, WordNode *found, const char *word) {
    int used[TILES] = {0};
    if (strlen(word) < SHORTEST) return "too short";
    if (WordInList(found, word)) return "already found";
    if (!IsWord(dict, word)) return "not in the dictionary";
    if (!OnTray(tray, word, -1, used)) return "not on the tray";
    return NULL;
}

// The computer's turn. It adds `tile` to a path of `steps` tiles that spells `start`, and tries
// every way on from there. It prints each new word, and returns the longer list of words found.
WordNode *Explore(WordArray dict, const char *tray, WordNode *found, const char *start, int steps,
                  int tile, int used[TILES]) {
    char word[WORD_SIZE];
    snprintf(word, sizeof word, "%s%c%s", start, tray[tile], tray[tile] == 'q' ? "u" : "");
    if (strlen(word) >= SHORTEST && IsWord(dict, word) && !WordInList(found, word)) {
        printf(" %s", word);
        fflush(stdout); // Without a newline, the word might not be shown yet.
        found = NewWordNode(word, found);
    }
    used[tile] = 1;
    for (int next = 0; next < TILES && steps + 1 < COMPUTER_TILES; next++)
        if (!used[next] && Touch(tile, next))
            found = Explore(dict, tray, found, word, steps + 1, next, used);
    used[tile] = 0;
    return found;
}

void ToLowerCase(char *text) {
    for (int i = 0; text[i] != '\0'; i++) text[i] = (char)tolower((unsigned char)text[i]);
}

void PrintTray(const char *tray) {
    for (int tile = 0; tile < TILES; tile++) {
        printf(" %c%s", toupper(tray[tile]), tray[tile] == 'q' ? "u" : " ");
        if (tile % SIDE == SIDE - 1) printf("\n");
    }
}

void PlayBoggle(WordArray dict, const char *tray) {
    WordNode *found = NULL;
    int score = 0;
    char word[WORD_SIZE];
    PrintTray(tray);
    printf("Type your words, and then a full stop by itself.\n");
    while (scanf("%63s", word) == 1 && strcmp(word, ".") != 0) {
        ToLowerCase(word);
        const char *objection = Objection(dict, tray, found, word);
        if (objection != NULL) {
            printf("%s: %s\n", word, objection);
        } else {
            printf("%s: +%d\n", word, Points(word));
            score += Points(word);
            found = NewWordNode(word, found);
        }
    }

    // This makes over 30,000 look-ups, so it shows how quick the dictionary is.
    printf("Score: %d\nYou missed:", score);
    int used[TILES] = {0};
    for (int tile = 0; tile < TILES; tile++) found = Explore(dict, tray, found, "", 0, tile, used);
    printf("\n");
    FreeList(found);
}

// Rolls each of the 16 dice into a random place, and moves the die that was there to the end.
void RollDice(char tray[TILES]) {
    const char *dice[TILES] = {"aaeegn", "abbjoo", "achops", "affkps", "aoottw", "cimotu",
                               "deilrx", "delrvy", "distty", "eeghnw", "eeinsu", "ehrtvw",
                               "eiosst", "elrtty", "himnqu", "hlnnrz"};
    srand((unsigned)time(NULL));
    for (int die = 0; die < TILES; die++) {
        int place = rand() % (die + 1);
        tray[die] = tray[place];
        tray[place] = dice[die][rand() % 6];
    }
}

int main(int argc, char *argv[]) {
    char tray[TILES + 1] = "";
    if (argc == 1) RollDice(tray);
    else if (strlen(argv[1]) == TILES) strcpy(tray, argv[1]);
    ToLowerCase(tray);
    if (strspn(tray, "abcdefghijklmnopqrstuvwxyz") != TILES) Fail("a tray is 16 letters");

    WordArray dict = ReadDictionary(argc > 2 ? argv[2] : "words.txt");
    PlayBoggle(dict, tray);
    FreeDictionary(dict);
    return 0;
}
