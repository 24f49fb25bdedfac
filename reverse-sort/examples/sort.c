// Reads 20 points, and prints them in three orders.
// sort_solution.rs is the same program in Rust.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT 20

typedef struct {
    double x;
    double y;
} Point;

// What qsort asks of two items. The answer is negative if a goes first, positive if b goes first,
// and 0 if they tie. qsort can sort anything, so it passes pointers to void.
typedef int Comparator(const void *a, const void *b);

// scanf returns how many values it read. It also takes "nan" for a number, which no order fits.
double readNumber(void) {
    double value;
    if (scanf("%lf", &value) != 1 || !isfinite(value)) {
        fprintf(stderr, "error: expected %d points, each as two numbers\n", COUNT);
        exit(2);
    }
    return value;
}

int compare(double a, double b) {
    // Step 1a: Return a negative number if a is less than b, a positive one if it is more, or 0.
    if (a < b) return -1; // Why not return a - b? As an int, 0.25 would become 0: a tie.
    if (a > b) return 1;
    return 0;
}

int byIncreasingX(const void *a, const void *b) {
    // Step 1b: Compare two points, so that the leftmost goes first.
    const Point *p = a, *q = b;
    return compare(p->x, q->x);
}

int byDecreasingY(const void *a, const void *b) {
    // Step 2: Compare two points, so that the highest goes first.
    const Point *p = a, *q = b;
    return compare(q->y, p->y); // Exchanging the two reverses the order.
}

int byDistance(const void *a, const void *b) {
    // Step 3: Compare two points, so that the nearest to (0, 0) goes first.
    const Point *p = a, *q = b;
    // The smaller sum has the smaller square root, so we leave the roots out.
    return compare(p->x * p->x + p->y * p->y, q->x * q->x + q->y * q->y);
}

// Each order starts from a fresh copy, so that an earlier order cannot affect its ties.
void printSorted(const char *heading, const Point points[COUNT], Comparator *order) {
    Point copy[COUNT];
    memcpy(copy, points, sizeof copy);
    // Step 1c: Sort the copy with qsort, in the given order.
    qsort(copy, COUNT, sizeof(Point), order);

    printf("%s\n", heading);
    for (int i = 0; i < COUNT; i++) printf("  (%.2f, %.2f)\n", copy[i].x, copy[i].y);
}

int main(void) {
    Point points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        points[i].x = readNumber();
        points[i].y = readNumber();
    }
    printSorted("(i) Increasing x:", points, byIncreasingX);
    printSorted("(ii) Decreasing y:", points, byDecreasingY);
    printSorted("(iii) Increasing distance from origin:", points, byDistance);
    return 0;
}
