// The answers to the practice.c that `reverse-sort new sort` writes.

#include <stdio.h>
#include <string.h>

typedef struct {
    double x;
    double y;
} Point;

int compare(double a, double b) {
    if (a < b) return -1;
    if (a > b) return 1;
    return 0;
}

// A comparator for qsort, which sorts by increasing x, and breaks ties by increasing y.
int byXThenY(const void *a, const void *b) {
    // Step 1: You may call compare.
    const Point *p = a, *q = b;
    int order = compare(p->x, q->x);
    if (order != 0) return order;
    return compare(p->y, q->y);
}

// Returns the point that is nearest to the origin. There is at least one.
Point nearest(const Point points[], int count) {
    // Step 2: Do not sort.
    Point best = points[0];
    for (int i = 1; i < count; i++) {
        Point p = points[i];
        if (p.x * p.x + p.y * p.y < best.x * best.x + best.y * best.y) best = p;
    }
    return best;
}

// Exchanges the caller's two points.
void swap(Point *a, Point *b) {
    // Step 3: Change the points, and not just the pointers.
    Point kept = *a;
    *a = *b;
    *b = kept;
}

// Sorts by increasing x. A selection sort finds the first of the points that are left, and swaps
// it into the next place, until none is left.
void selectionSort(Point points[], int count) {
    // Step 4: Use swap.
    for (int i = 0; i < count - 1; i++) {
        int first = i;
        for (int j = i + 1; j < count; j++)
            if (points[j].x < points[first].x) first = j;
        swap(&points[i], &points[first]);
    }
}

#include "../../common/checker/src/commands/practice.h"

#define MOST_POINTS 6

// Returns how many there are. The places after them hold (0, 0).
int readPoints(const char *input, Point points[MOST_POINTS]) {
    memset(points, 0, MOST_POINTS * sizeof(Point));
    int count = 0;
    for (const char *at = strchr(input, '('); at != NULL; at = strchr(at + 1, '('))
        if (sscanf(at, "(%lf, %lf)", &points[count].x, &points[count].y) == 2) count++;
    return count;
}

void spell(const Point points[], int count, char result[RESULT_SIZE]) {
    for (int i = 0; i < count; i++)
        sprintf(result + strlen(result), "%s(%g, %g)", i > 0 ? " " : "", points[i].x, points[i].y);
}

void tryByXThenY(const char *input, char result[RESULT_SIZE]) {
    Point points[MOST_POINTS];
    readPoints(input, points);
    int order = byXThenY(&points[0], &points[1]);
    strcpy(result, order < 0 ? "negative" : order > 0 ? "positive" : "0");
}

void tryNearest(const char *input, char result[RESULT_SIZE]) {
    Point points[MOST_POINTS];
    int count = readPoints(input, points);
    Point found = nearest(points, count);
    spell(&found, 1, result);
}

void trySwap(const char *input, char result[RESULT_SIZE]) {
    Point points[MOST_POINTS];
    int count = readPoints(input, points);
    swap(&points[0], &points[1]);
    spell(points, count, result);
}

void trySelectionSort(const char *input, char result[RESULT_SIZE]) {
    Point points[MOST_POINTS];
    int count = readPoints(input, points);
    selectionSort(points, count);
    spell(points, count, result);
}

const Test COMPARISONS[] = {
    {"(1, 5) (2, 0)", "negative"},     {"(2, 0) (1, 5)", "positive"},
    {"(1, 2) (1, 3)", "negative"},     {"(1, 3) (1, 2)", "positive"},
    {"(0.25, 1) (0.5, 0)", "negative"}, {"(1, 0.5) (1, 0.25)", "positive"},
    {"(1, 2) (1, 2)", "0"},            {NULL, NULL},
};
const Test SEARCHES[] = {
    {"(3, 4)", "(3, 4)"},
    {"(3, 4) (1, 2)", "(1, 2)"},
    {"(1, 2) (-3, -4)", "(1, 2)"},
    {"(0, 3) (2, 2) (5, 0)", "(2, 2)"},
    {"(5, 0) (1, 1) (3, 0)", "(1, 1)"},
    {"(0.5, 0) (0.25, 0) (0.75, 0)", "(0.25, 0)"},
    {NULL, NULL},
};
const Test SWAPS[] = {{"(1, 2) (3, 4)", "(3, 4) (1, 2)"}, {NULL, NULL}};
const Test SORTS[] = {
    {"(2, 5) (1, 6)", "(1, 6) (2, 5)"},
    {"(1, 6) (2, 5)", "(1, 6) (2, 5)"},
    {"(3, 0) (1, 1) (2, 2)", "(1, 1) (2, 2) (3, 0)"},
    {"(4, 0) (3, 1) (-2, 2) (0.5, 3) (1, 4)", "(-2, 2) (0.5, 3) (1, 4) (3, 1) (4, 0)"},
    {"(7, 7)", "(7, 7)"},
    {NULL, NULL},
};

int main(void) {
    int failures = report("byXThenY", tryByXThenY, COMPARISONS);
    failures += report("nearest", tryNearest, SEARCHES);
    failures += report("swap", trySwap, SWAPS);
    failures += report("selectionSort", trySelectionSort, SORTS);
    return failures > 0;
}
