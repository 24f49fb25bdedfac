/* Strands in another style: rows read as strings, one table of codes for both links, a word
 * gathered into a buffer, and a reversal that remembers the node before. */
#include <stdio.h>
#include <stdlib.h>
#define MAX 100

struct cell {
    char letter;
    struct cell *before, *after;
};

struct cell *board[MAX][MAX];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

struct cell *makeCell(char letter) {
    struct cell *made = (struct cell *)malloc(sizeof(struct cell));
    made->letter = letter;
    made->before = made->after = NULL;
    return made;
}

struct cell *front(struct cell *p) {
    return p->before == NULL ? p : front(p->before);
}

void show(struct cell *p) {
    char word[MAX * MAX + 1];
    int n = 0;
    p = front(p);
    while (p != NULL) {
        word[n++] = p->letter;
        p = p->after;
    }
    word[n] = '\0';
    printf("%s\n", word);
}

struct cell *turn(struct cell *p) {
    struct cell *done = NULL, *cur = front(p);
    while (cur != NULL) {
        struct cell *rest = cur->after;
        cur->after = done;
        cur->before = rest;
        done = cur;
        cur = rest;
    }
    return done;
}

void glue(struct cell *a, struct cell *b) {
    a->after = b;
    b->before = a;
}

int main() {
    int R, C, q, i, j, d, kind;
    char row[MAX + 1];
    FILE *in = stdin;
    fscanf(in, "%d %d", &R, &C);
    for (i = 0; i < R; i++) {
        fscanf(in, "%s", row);
        for (j = 0; j < C; j++) board[i][j] = makeCell(row[j]);
    }
    for (i = 0; i < R; i++)
        for (j = 0; j < C; j++) {
            fscanf(in, "%d", &d);
            if (d == -1) continue;
            board[i][j]->after = board[i + dx[d]][j + dy[d]];
            board[i + dx[d]][j + dy[d]]->before = board[i][j];
        }
    for (i = 0; i < R * C; i++) fscanf(in, "%d", &d);

    fscanf(in, "%d", &q);
    while (q--) {
        int x, y, x2, y2;
        fscanf(in, "%d %d %d", &kind, &x, &y);
        switch (kind) {
        case 1: show(board[x][y]); break;
        case 2: turn(board[x][y]); break;
        default:
            fscanf(in, "%d %d", &x2, &y2);
            glue(board[x][y], board[x2][y2]);
        }
    }
    return 0;
}
