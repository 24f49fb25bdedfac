/* What a lens can ask of watch.c. In a build that is not watched, these do nothing. */
#ifdef CHECKER__WATCHED
/* Records that the program has called the lens from here, and returns the time: a count of steps. */
long checker__mark(void *caller);
/* Records at most this many more steps. With 0, the lens can work unseen. */
void checker__make_room(long steps);
#else
static __inline__ long checker__mark(void *caller) { return 0; }
static __inline__ void checker__make_room(long steps) {}
#endif
#define CHECKER__CALLER __builtin_return_address(0)
