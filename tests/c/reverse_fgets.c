/* Line reversal in another style and wording: fgets, an exchange in place, and a numbered label. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char s[100];
    int count = 0;
    puts("*** Inversor de cadenas ***");
    for (;;) {
        printf("Escribe la cadena %d: ", ++count);
        if (fgets(s, sizeof s, stdin) == NULL) break;
        if (s[0] == '\n') break;
        s[strcspn(s, "\n")] = '\0';
        int n = strlen(s);
        for (int i = 0; i < n / 2; i++) {
            char t = s[i];
            s[i] = s[n - 1 - i];
            s[n - 1 - i] = t;
        }
        printf("Al revés -> \"%s\"\n", s);
    }
    puts("¡Adiós!");
    return 0;
}
