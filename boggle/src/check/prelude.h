/* Comes before each file of a Boggle lab, so that we can drive it. driver.c has the functions. */

/* Whatever file the program opens for reading, it gets the case's word list. */
const char *checker__path(const char *name, const char *mode);
#define fopen(name, mode) fopen(checker__path(name, mode), mode)

/* These count their calls. */
int checker__strcmp(const char *a, const char *b);
int checker__strncmp(const char *a, const char *b, __SIZE_TYPE__ most);
int checker__strcasecmp(const char *a, const char *b);
#define strcmp(a, b) checker__strcmp(a, b)
#define strncmp(a, b, most) checker__strncmp(a, b, most)
#define strcasecmp(a, b) checker__strcasecmp(a, b)

/* A game's entries come from a file, but this must still do no more than it does to a terminal. */
#define rewind(file) ((file) == stdin && checker__is_playing ? (void)0 : rewind(file))
extern int checker__is_playing;
