// Strands: a grid of letters, in which every word is a doubly linked list.
// strands_solution.rs is the same program in Rust. Both check each number that they read, but
// trust the assignment's promise that the links make words and that every join is legal.

#include <stdio.h>
#include <stdlib.h>

// The assignment demands a const int. In C that is a variable that may not be changed, and not a
// constant, so it cannot be the size of DR and DC. We leave the compiler to count their numbers.
const int NUMDIR = 8;
#define NULLPTR (-1) // The direction code that means "no link".
#define MAXSIDE 100
#define MAXQUERIES 1000

// How each direction code changes the row and the column:   0 1 2
//                                                           3 . 4
//                                                           5 6 7
const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};

typedef struct dllnode {
    char ch;
    struct dllnode* prev; // NULL at the first letter of a word.
    struct dllnode* next; // NULL at the last letter.
} dllnode;

void fail(const char* problem) {
    fprintf(stderr, "error: %s\n", problem);
    exit(2);
}

// malloc returns NULL when memory runs out. Checking here saves a check at every call.
void* allocate(size_t bytes) {
    void* block = malloc(bytes);
    if (block == NULL) fail("out of memory");
    return block;
}

// scanf returns how many values it read, so anything but 1 means that there was no number.
int readInt(int least, int most) {
    int value;
    if (scanf("%d", &value) != 1) fail("expected a number");
    if (value < least || value > most) fail("a number is out of range");
    return value;
}

// Each star is one level: grid is an array of rows, grid[r] is an array of cells, and grid[r][c]
// points to one node. Each level needs its own malloc.
dllnode*** readLetters(int numRows, int numCols) {
    dllnode*** grid = allocate(numRows * sizeof(dllnode**));
    for (int r = 0; r < numRows; r++) {
        grid[r] = allocate(numCols * sizeof(dllnode*));
        for (int c = 0; c < numCols; c++) {
            dllnode* node = allocate(sizeof(dllnode));
            // The space before %c skips the newline between two rows.
            if (scanf(" %c", &node->ch) != 1) fail("expected a letter");
            node->prev = NULL; // malloc does not clear what it gives us.
            node->next = NULL;
            grid[r][c] = node;
        }
    }
    return grid;
}

// Reads the direction code of cell (r, c), and returns the node that it leads to.
dllnode* readLink(dllnode*** grid, int numRows, int numCols, int r, int c) {
    int code = readInt(NULLPTR, NUMDIR - 1);
    // Step 1a: Use DR and DC to move r and c to the neighbour. The code NULLPTR leads to no node.
    if (code == NULLPTR) return NULL; // Test this first, because there is no DR[-1].
    r += DR[code];
    c += DC[code];

    if (r < 0 || r >= numRows || c < 0 || c >= numCols) fail("a link leads off the grid");
    return grid[r][c];
}

// The input has one table of codes for next, and then one for prev.
void readLinks(dllnode*** grid, int numRows, int numCols) {
    for (int r = 0; r < numRows; r++)
        for (int c = 0; c < numCols; c++) grid[r][c]->next = readLink(grid, numRows, numCols, r, c);
    for (int r = 0; r < numRows; r++)
        for (int c = 0; c < numCols; c++) grid[r][c]->prev = readLink(grid, numRows, numCols, r, c);
}

dllnode* readCell(dllnode*** grid, int numRows, int numCols) {
    int r = readInt(0, numRows - 1);
    int c = readInt(0, numCols - 1);
    return grid[r][c];
}

dllnode* findHead(dllnode* node) {
    // Step 1b: Return the first letter of the word that this node is in.
    while (node->prev != NULL) node = node->prev;
    return node;
}

void printWord(dllnode* node) {
    // Step 1c: Print the whole word that this node is in, and then a newline.
    dllnode* current = findHead(node);
    while (current != NULL) {
        putchar(current->ch);
        current = current->next;
    }
    putchar('\n');
}

void reverseWord(dllnode* node) {
    // Step 2: Reverse the word that this node is in. Change its links, and move no letter.
    dllnode* current = findHead(node);
    while (current != NULL) {
        dllnode* onward = current->next; // The exchange overwrites next, so keep it first.
        current->next = current->prev;
        current->prev = onward;
        current = onward;
    }
}

void joinWords(dllnode* tail, dllnode* head) {
    // Step 3: Make one word of the word that ends at tail and the word that starts at head.
    tail->next = head;
    head->prev = tail;
}

// Free from the inside out: once a row is freed, its nodes can no longer be reached.
void freeGrid(dllnode*** grid, int numRows, int numCols) {
    for (int r = 0; r < numRows; r++) {
        for (int c = 0; c < numCols; c++) free(grid[r][c]);
        free(grid[r]);
    }
    free(grid);
}

int main(void) {
    int numRows = readInt(1, MAXSIDE);
    int numCols = readInt(1, MAXSIDE);
    dllnode*** strandsGrid = readLetters(numRows, numCols);
    readLinks(strandsGrid, numRows, numCols);

    int numQueries = readInt(0, MAXQUERIES);
    for (int i = 0; i < numQueries; i++) {
        int type = readInt(1, 3);
        dllnode* node = readCell(strandsGrid, numRows, numCols);
        if (type == 1) printWord(node);
        else if (type == 2) reverseWord(node);
        else joinWords(node, readCell(strandsGrid, numRows, numCols));
    }

    freeGrid(strandsGrid, numRows, numCols);
    return 0;
}
