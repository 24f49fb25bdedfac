// Reads 20 points, and prints them in three orders.
// This is sort.c as many write it in an exam: with a sort of its own, in place of qsort.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT 20

typedef struct {
    double x;
    double y;
} Point;

// What the sort asks of two items. The answer is negative if a goes first, positive if b goes
// first, and 0 if they tie. With pointers to void, the same comparators would serve qsort too.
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
    double d = a - b;
    return (d > 0) - (d < 0);
}

int byIncreasingX(const void *a, const void *b) {
    const Point *p = a, *q = b;
    return compare(p->x, q->x);
}

int byDecreasingY(const void *a, const void *b) {
    const Point *p = a, *q = b;
    return compare(q->y, p->y); // Exchanging the two reverses the order.
}

int byDistance(const void *a, const void *b) {
    const Point *p = a, *q = b;
    // The smaller sum has the smaller square root, so we leave the roots out.
    return compare(p->x * p->x + p->y * p->y, q->x * q->x + q->y * q->y);
}

void insertionSort(Point points[], int count, Comparator *order) {
    for (int i = 1; i < count; i++) {
        // The invariant: points[0] to points[i - 1] are the first i points, in order.
        Point moving = points[i];
        int gap = i;
        while (gap > 0 && order(&moving, &points[gap - 1]) < 0) {
            points[gap] = points[gap - 1];
            gap--;
        }
        points[gap] = moving;
    }
}

// Each order starts from a fresh copy, so that an earlier order cannot affect its ties.
void printSorted(const char *heading, const Point points[COUNT], Comparator *order) {
    Point copy[COUNT];
    memcpy(copy, points, sizeof copy);
    insertionSort(copy, COUNT, order);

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
