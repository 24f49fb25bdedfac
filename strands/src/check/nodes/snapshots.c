/* Prints the program's nodes whenever it is about to read a query. By then most programs have finished
 * the query before, and have not begun to tidy up. A later crash or endless loop loses nothing. */
static FILE *out;
enum { MOST_INPUT = 1 << 20 };
static char *input;

static char *link_of(const char *node, int link) {
    char *to;
    memcpy(&to, node + checker__layout[link], sizeof to);
    return to;
}

/* Anything with a node's size and a letter in it may be a node. snapshots.rs sorts them out.
 * Its boards have no h, p or x: as multiples of 8, those may be the first byte of a pointer. */
static int has_a_letter(const char *node) {
    char letter = node[checker__layout[1]];
    return 'a' <= letter && letter <= 'z' && letter % 8 != 0;
}

/* A node is known by its block, and by its place in that. */
static void print_node(const char *node, size_t block, size_t at, int is_freed) {
    fprintf(out, "%lu:%lu %c %d %p", (unsigned long)block, (unsigned long)at, node[checker__layout[1]], is_freed, (const void *)node);
    for (int link = 2; link < 4; link++) {
        void *to = link_of(node, link);
        if (to && !checker__is_unset(to)) fprintf(out, " %p", to);
        else fputs(to ? " unset" : " NULL", out);
    }
    fputc('\n', out);
}

/* Returns how many it found. */
static long print_nodes_from_malloc(void) {
    size_t size = checker__layout[0];
    long found = 0;
    for (size_t b = 0; b < checker__block_count; b++) {
        checker__block block = checker__blocks[b];
        for (size_t at = 0; block.size % size == 0 && at < block.size && at < 1 << 22; at += size)
            if (has_a_letter(block.start + at)) print_node(block.start + at, b, at, block.is_freed), found++;
    }
    return found;
}

/* Text has letters too, but its bytes make no address. */
static int looks_like_a_node(const char *node) {
    if (!has_a_letter(node)) return 0;
    for (int link = 2; link < 4; link++) {
        char *to = link_of(node, link);
        if ((unsigned long long)(size_t)to >> 48 && !checker__is_unset(to)) return 0;
    }
    return 1;
}

/* Nobody tells us where a declared array is, so we look for nodes that stand side by side. */
static void print_arrays(const char *start, const char *end, size_t block) {
    size_t size = checker__layout[0];
    for (const char *node = start; node + size <= end; node += sizeof(void *)) {
        if (!looks_like_a_node(node)) continue;
        int has_one_before = node >= start + size && looks_like_a_node(node - size);
        int has_one_after = node + 2 * size <= end && looks_like_a_node(node + size);
        if (has_one_before || has_one_after) print_node(node, block, end - node, 0);
    }
}

static void print_declared_nodes(void) {
#ifdef __ELF__
    /* The linker puts global and static variables between these two. */
    extern char __bss_start[], _end[];
    print_arrays(__bss_start + -(size_t)__bss_start % sizeof(void *), _end, (size_t)-1);
#endif
#ifndef _WIN32
    /* Local variables lie between our own and the environment. */
    extern char **environ;
    print_arrays((char *)__builtin_frame_address(0), (char *)environ, (size_t)-2);
#endif
}

static void print_nodes(const char *label, long number) {
    fprintf(out, "nodes %s %ld\n", label, number);
    if (print_nodes_from_malloc() < 2) print_declared_nodes();
    fputs("done\n", out);
    (fflush)(out);
}

/* A local array then starts out as a block from malloc does, and a link that is never set shows as that. */
static void fill_the_stack(void) {
    volatile unsigned long long room[1 << 16];
    for (size_t i = 0; i < sizeof room / sizeof *room; i++) room[i] = 0xbebebebebebebebe;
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
    input = (char *)library_calloc(MOST_INPUT + 1, 1);
    if (!copy || !out || !input) abort();
    fwrite(input, 1, fread(input, 1, MOST_INPUT, stdin), copy);
    if (fclose(copy) || !freopen("checker__input", "rb", stdin)) abort();
    checker__before_free = snapshot_before_free;
    atexit(last_snapshot);
    fill_the_stack();
}

#ifdef __cplusplus
static std::streambuf *usual_buffer = std::cin.rdbuf(&through_stdio);
#endif
