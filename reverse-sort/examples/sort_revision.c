// The functions of revision-sort.md. Name one, as in: ./mine byXThenY

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT 4

typedef struct {
    double x;
    double y;
} Point;

int compare(double a, double b) {
    if (a < b) return -1;
    if (a > b) return 1;
    return 0;
}

void mystery(void) {
    double d = 0.25 - 1.0;
    printf("%d %d %d\n", (int)d, d > 0, (d > 0) - (d < 0));
}

int byXThenY(const void *a, const void *b) {
    const Point *p = a, *q = b;
    int order = compare(p->x, q->x);
    if (order != 0) return order;
    return compare(p->y, q->y);
}

Point nearest(const Point points[], int count) {
    Point best = points[0];
    for (int i = 1; i < count; i++) {
        Point p = points[i];
        if (p.x * p.x + p.y * p.y < best.x * best.x + best.y * best.y) best = p;
    }
    return best;
}

void printPoint(Point point) {
    printf("(%g, %g)\n", point.x, point.y);
}

int main(int argc, char *argv[]) {
    Point points[COUNT] = {{2, 5}, {-4, 0}, {2, -1}, {0, 3}};
    const char *name = argc == 2 ? argv[1] : "";
    if (strcmp(name, "mystery") == 0) {
        mystery();
    } else if (strcmp(name, "byXThenY") == 0) {
        qsort(points, COUNT, sizeof(Point), byXThenY);
        for (int i = 0; i < COUNT; i++) printPoint(points[i]);
    } else if (strcmp(name, "nearest") == 0) {
        printPoint(nearest(points, COUNT));
    } else {
        fprintf(stderr, "error: expected mystery, byXThenY or nearest\n");
        return 2;
    }
    return 0;
}
