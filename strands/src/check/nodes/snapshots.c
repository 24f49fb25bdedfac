/* Prints the program's nodes whenever it is about to read a query. By then most programs have finished
 * the query before, and have not begun to tidy up. A later crash or endless loop loses nothing. */
static FILE *out;
static char input[1 << 20];

/* Anything with a node's size and a letter in it may be a node. snapshots.rs sorts them out. */
static void print_nodes(const char *label, long number) {
    size_t size = checker__layout[0];
    fprintf(out, "nodes %s %ld\n", label, number);
    for (size_t b = 0; b < checker__block_count; b++) {
        checker__block block = checker__blocks[b];
        for (size_t at = 0; block.size % size == 0 && at < block.size && at < 1 << 22; at += size) {
            char *node = block.start + at, letter = node[checker__layout[1]];
            if (letter < 'a' || letter > 'z') continue;
            fprintf(out, "%lu:%lu %c %d %p", (unsigned long)b, (unsigned long)at, letter, block.is_freed, (void *)node);
            for (int link = 2; link < 4; link++) {
                void *to;
                memcpy(&to, node + checker__layout[link], sizeof to);
                if (to && !checker__is_unset(to)) fprintf(out, " %p", to);
                else fputs(to ? " unset" : " NULL", out);
            }
            fputc('\n', out);
        }
    }
    fputs("done\n", out);
    (fflush)(out);
}

/* Where the next number or letter of the input is. */
static long ahead(void) {
    long at = ftell(stdin);
    return at + (long)strspn(input + at, " \n");
}

void checker__snapshot(void) {
    static long counted, lines;
    long at = ahead(), board = 3L * atoi(input) + 2;
    for (; counted < at; counted++) lines += input[counted] == '\n';
    if (lines >= board && input[at] && input[at - 1] == '\n') print_nodes("after", lines - board);
}

/* Two more snapshots come when all the input has been read: at the first free, and at the end. */
static void snapshot_before_free(void) {
    if (input[ahead()]) return;
    checker__before_free = NULL;
    print_nodes("end", 0);
}

static void last_snapshot(void) {
    if (!input[ahead()]) print_nodes("end", 1);
}

#ifdef __cplusplus
static struct : std::streambuf {
    int underflow() override { return ungetc(getchar(), stdin); }
    int uflow() override { return (getchar)(); }
} through_stdio;
#endif

/* The input is copied to a file, in which ftell says how far the program has got. */
__attribute__((constructor)) static void start(void) {
    FILE *copy = fopen("checker__input", "wb");
    out = fopen("checker__harness_log", "w");
    if (!copy || !out) abort();
    fwrite(input, 1, fread(input, 1, sizeof input - 1, stdin), copy);
    if (fclose(copy) || !freopen("checker__input", "rb", stdin)) abort();
    checker__before_free = snapshot_before_free;
    atexit(last_snapshot);
}

#ifdef __cplusplus
static std::streambuf *usual_buffer = std::cin.rdbuf(&through_stdio);
#endif
