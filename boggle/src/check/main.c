/* Follows a Boggle lab's own code. CHECK_LOAD is its call of ReadDictionary. */
#undef main
long check_comparisons;
const char *check_list;

/* Some programs keep their words in capitals, as the tray shows them. */
__attribute__((no_sanitize_address)) static int check_has_capitals(WordArray check_dict) {
    const char *check_word = check_dict ? check_dict->words[0] : NULL;
    return check_word && 'A' <= *check_word && *check_word <= 'Z';
}

/* For a program that compares words in its own way, where we cannot count. A word is moved to a
 * place that a binary search for it never sees, so only a search of every word still finds it. */
static int check_is_linear(WordArray check_dict) {
    char check_word[256];
    size_t check_size = sizeof check_dict->words[0];
    snprintf(check_word, sizeof check_word, "%s", check_dict->words[900]);
    memcpy(&check_dict->words[100], &check_dict->words[900], check_size);
    memcpy(&check_dict->words[900], &check_dict->words[901], check_size);
    return WordInDict(check_dict, check_word) == 1;
}

int main(int check_argc, char **check_argv) {
    /* The queries are read first, because the program may ask for a file's name. */
    static char check_queries[1 << 20];
    char check_word[256], *check_next = check_queries;
    if (!fread(check_queries, 1, sizeof check_queries - 1, stdin)) return 2;
    check_list = check_argv[check_argc - 1];
    if (!freopen(check_list, "r", stdin)) return 2;

    WordArray check_dict = NULL;
    int check_number __attribute__((unused)) = 0;
    CHECK_LOAD;

    int check_capitals = check_has_capitals(check_dict);
    long check_all = 0;
    while (*check_next) {
        size_t check_length = 0;
        for (; *check_next != '\n'; check_next++)
            check_word[check_length++] = check_capitals ? *check_next - 'a' + 'A' : *check_next;
        check_word[check_length] = '\0';
        check_next++;
        check_comparisons = 0;
        int check_found = WordInDict(check_dict, check_word);
        printf("check: WordInDict = %d, comparisons = %ld\n", check_found, check_comparisons);
        check_all += check_comparisons;
    }

    int check_nodes = 0;
    for (WordArray check_node = check_dict; check_node && check_nodes < 1000000; check_node = check_node->next)
        check_nodes++;
    printf("check: nodes = %d\n", check_nodes);
    if (!check_all && check_nodes == 26 && check_is_linear(check_dict)) puts("check: search = linear");
    return 0;
}
