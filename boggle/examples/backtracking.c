// The computer's search, on a tray of 2 by 2 tiles, where each tile touches all the others.
// It shows each path of up to three tiles that starts at the first: ./mine cats

#include <stdio.h>
#include <string.h>

#define TILES 4
#define COMPUTER_TILES 3

void Show(const char *event, const char *word, int steps, const int used[TILES]) {
    printf("used %d %d %d %d  %*s%s %s\n", used[0], used[1], used[2], used[3], 4 * steps, "", event, word);
}

void Explore(const char *tray, const char *start, int steps, int tile, int used[TILES]) {
    char word[TILES + 1];
    snprintf(word, sizeof word, "%.3s%c", start, tray[tile]);
    used[tile] = 1;
    Show("try", word, steps, used);
    for (int next = 0; next < TILES && steps + 1 < COMPUTER_TILES; next++)
        if (!used[next]) Explore(tray, word, steps + 1, next, used);
    used[tile] = 0;
    Show("give up", word + steps, steps, used);
}

int main(int argc, char *argv[]) {
    if (argc != 2 || strlen(argv[1]) != TILES) {
        fprintf(stderr, "error: expected a tray of four letters, as in ./mine cats\n");
        return 2;
    }
    int used[TILES] = {0};
    Explore(argv[1], "", 0, 0, used);
    return 0;
}
