/* Each time that the program goes to read some input, we first get to look at its nodes. */
void checker__snapshot(void);
extern const checker__size_t checker__layout[4]; /* A node's size, and where its ch, prev and next are. */

#ifdef __cplusplus
#include <iostream>
#define sync_with_stdio(on) sync_with_stdio(true)
#else
#define getline(...) (checker__snapshot(), getline(__VA_ARGS__))
#define gets(...) (checker__snapshot(), gets(__VA_ARGS__))
#endif
#undef getchar
#undef getc
#define scanf(...) (checker__snapshot(), scanf(__VA_ARGS__))
#define fscanf(...) (checker__snapshot(), fscanf(__VA_ARGS__))
#define fgets(...) (checker__snapshot(), fgets(__VA_ARGS__))
#define fgetc(...) (checker__snapshot(), fgetc(__VA_ARGS__))
#define getc(...) (checker__snapshot(), getc(__VA_ARGS__))
#define getchar() (checker__snapshot(), getchar())

/* Here the input is a file, but these must still do no more than they do to a pipe. */
#define rewind(file) ((file) == stdin ? (void)0 : rewind(file))
#define fflush(file) ((file) == stdin ? 0 : fflush(file))
