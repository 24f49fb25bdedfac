// The answers to the practice.c that `reverse-sort new sort` writes.

#define _DEFAULT_SOURCE // The tests need more of the library than standard C has.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Leave these lines for the tests. With them, a forgotten `return` cannot work by luck.
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic error "-Wunused-result"
#define MUST_USE __attribute__((warn_unused_result))

typedef struct {
    double x;
    double y;
} Point;

MUST_USE Point nearest(const Point points[], int count);

MUST_USE int compare(double a, double b) {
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

// Exchanges the caller's two points, which may be one and the same.
void swap(Point *a, Point *b) {
    // Step 3: Change the points, and not just the pointers.
    Point kept = *a;
    *a = *b;
    *b = kept;
}

// Leave these two lines for the tests, which count the swaps of your sort.
int testSwaps;
#define swap(a, b) (testSwaps++, swap(a, b))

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

enum { MOST_POINTS = 5 };

// An input is a text of letters, each of which stands for one of these. No two are as far from the origin,
// but x + y, whole numbers or a "large" first guess would each put some in the wrong order.
const Point TEST_POINTS[] = {{3, 4}, {1, 2}, {-2, -2}, {0, 3}, {0.5, 0}, {0.1, 0.25}, {2.5, -2.5}, {-4e9, 3e9}};

void testSpell(char text[], const Point points[], int count) {
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        testAppend(text, "%s(%.15g, %.15g)", i > 0 ? " " : "", points[i].x, points[i].y);
}

void testGotPoints(const Point points[], int count) {
    char result[TEST_TEXT_SIZE];
    testSpell(result, points, count);
    testGot("%s", result);
}

// Every two points with these coordinates.
void tryByXThenY(long number) {
    const double values[] = {0, 1, -1, 0.25, 0.251, 3e9};
    Point a = {values[number / 6 % 6], values[number % 6]}, b = {values[number / 216], values[number / 36 % 6]};
    testSpell(testCall->input, (Point[]){a, b}, 2);
    double difference = a.x != b.x ? a.x - b.x : a.y - b.y;
    testExpects("%s", difference < 0 ? "negative" : difference > 0 ? "positive" : "0");
    int order = byXThenY(&a, &b);
    testGot("%s", order < 0 ? "negative" : order > 0 ? "positive" : "0");
}

// Every list of 1 to 4 of the points.
void tryNearest(long number) {
    const char *const nearestFirst = "febcdgah";
    char letters[MOST_POINTS];
    testText(number + 1, "abcdefgh", letters);
    int count = (int)strlen(letters);
    Point points[MOST_POINTS];
    for (int i = 0; i < count; i++) points[i] = TEST_POINTS[letters[i] - 'a'];
    testSpell(testCall->input, points, count);
    testSpell(testCall->expected, &TEST_POINTS[*strpbrk(nearestFirst, letters) - 'a'], 1);
    Point found = nearest(testFenced(points, count * sizeof(Point)), count);
    testGotPoints(&found, 1);
}

// Every two of the points, and then each with itself.
void trySwap(long number) {
    Point points[] = {TEST_POINTS[number % 8], TEST_POINTS[(number + number / 8 + 1) % 8]};
    int count = number < 56 ? 2 : 1;
    testSpell(testCall->input, points, count);
    if (count == 1) testAppend(testCall->input, " with itself");
    testSpell(testCall->expected, (Point[]){points[1], points[0]}, count);
    swap(&points[0], &points[count - 1]);
    testGotPoints(points, count);
}

// Every list of up to 5 points with these x values. A point's y is its first index, and ties may come in any order.
void trySelectionSort(long number) {
    const double values[] = {-2, 0.25, 0.5, 3e9};
    char letters[MOST_POINTS + 1];
    testText(number, "abcd", letters);
    int count = (int)strlen(letters), sorted = 0, isInOrder = 1;
    Point given[MOST_POINTS], expected[MOST_POINTS];
    for (int i = 0; i < count; i++) given[i] = (Point){values[letters[i] - 'a'], i};
    for (char letter = 'a'; letter <= 'd'; letter++)
        for (int i = 0; i < count; i++)
            if (letters[i] == letter) isInOrder &= i == sorted, expected[sorted++] = given[i];
    testSpell(testCall->input, given, count);
    testSpell(testCall->expected, expected, count);

    Point *points = testFenced(given, count * sizeof(Point));
    testSwaps = 0;
    selectionSort(points, count);
    for (int i = 0; i < count; i++) {
        int copies = 0;
        for (int j = 0; j < count; j++) copies += points[j].x == given[i].x && points[j].y == given[i].y;
        if (copies != 1 || points[i].x != expected[i].x) testGotPoints(points, count);
    }
    testExpects("a call of swap for each place at most");
    if (testSwaps > count) testFails("it made %d calls", testSwaps);
    if (testSwaps == 0 && !isInOrder) testFails("it moved the points without one");
}

int main(int argc, char *argv[]) {
    const Test tests[] = {
        {"byXThenY", tryByXThenY, 1296},
        {"nearest", tryNearest, 4680},
        {"swap", trySwap, 64},
        {"selectionSort", trySelectionSort, 1365},
        {NULL, NULL, 0},
    };
    return testAll(tests, argc, argv);
}
