/* Point sorting in another style and layout: two arrays of floats, a bubble sort in place,
 * numbered prompts, and a rank and a distance beside each point. */
#include <math.h>
#include <stdio.h>
#define N 20

float x[N], y[N];

float key(int how, int i) {
    if (how == 1) return x[i];
    if (how == 2) return -y[i];
    return sqrt(x[i] * x[i] + y[i] * y[i]);
}

void sort(int how) {
    for (int pass = 1; pass < N; pass++)
        for (int i = 0; i < N - 1; i++)
            if (key(how, i) > key(how, i + 1)) {
                float t = x[i]; x[i] = x[i + 1]; x[i + 1] = t;
                t = y[i]; y[i] = y[i + 1]; y[i + 1] = t;
            }
}

int main(void) {
    for (int i = 0; i < N; i++) {
        printf("Point %d? ", i + 1);
        scanf("%f %f", &x[i], &y[i]);
    }
    for (int how = 1; how <= 3; how++) {
        sort(how);
        printf("\n--- Part %d ---\n", how);
        for (int i = 0; i < N; i++) printf("%2d. x=%g y=%g r=%.1f\n", i + 1, x[i], y[i], hypot(x[i], y[i]));
    }
    return 0;
}
