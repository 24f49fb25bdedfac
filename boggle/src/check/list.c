/* Prints the lab's list, by its members `words` and `next` alone. list.rs reads that. */
static void checker__print_word(const char *checker__word) {
    fputc(' ', checker__out);
    for (int checker__i = 0; checker__i < 40 && checker__word[checker__i]; checker__i++) {
        unsigned char checker__c = (unsigned char)checker__word[checker__i];
        if (checker__c == '\n') fputs("\\n", checker__out);
        else fprintf(checker__out, checker__c > ' ' && checker__c < 127 ? "%c" : "\\x%02x", checker__c);
    }
}

static void checker__print_list(void) {
    int checker__any_freed = 0;
    for (size_t checker__b = 0; checker__b < checker__block_count; checker__b++)
        checker__any_freed |= checker__blocks[checker__b].is_freed;
#define CHECKER__IS_FREED(p) (checker__any_freed && checker__block_at(p) && checker__block_at(p)->is_freed)

    /* The slow pointer takes one step for every two, so on a ring it is caught up. */
    checker__List checker__node = checker__dict;
    checker__List checker__slow = checker__dict;
    const char *checker__end = "NULL";
    for (long checker__n = 0; checker__node; checker__node = checker__node->next, checker__n++) {
        if (checker__is_unset(checker__node)) checker__end = "unset";
        else if (CHECKER__IS_FREED(checker__node)) checker__end = "freed";
        else if (checker__n > 0 && checker__node == checker__slow) checker__end = "ring";
        if (checker__end[0] != 'N') break;
        if (checker__n % 2) checker__slow = checker__slow->next;

        /* `words` is an array, or else points to one. */
        size_t checker__size = sizeof checker__node->words;
        if ((const void *)checker__node->words != (const void *)&checker__node->words) {
            if (!checker__block_at(checker__node->words)) return;
            checker__size = checker__block_at(checker__node->words)->size;
        }
        const char *checker__first = checker__node->words[0];
        if (!checker__first || checker__is_unset(checker__first)) fputs("gap\n", checker__out);
        else if (checker__n == 0 && checker__first == checker__node->words[1]) fputs("shared\n", checker__out);
        fprintf(checker__out, "node %p", (void *)checker__node);
        for (size_t checker__i = 0; checker__i < checker__size / sizeof checker__node->words[0]; checker__i++) {
            const char *checker__word = checker__node->words[checker__i];
            if (!checker__word || checker__is_unset(checker__word)) continue;
            if (CHECKER__IS_FREED(checker__word)) checker__print_word("(freed)");
            else if (*checker__word && (unsigned char)*checker__word != 0xbe) checker__print_word(checker__word);
        }
        fputc('\n', checker__out);
    }
    fprintf(checker__out, "last %s\n", checker__end);
    fflush(checker__out);
    _Exit(0);
}
