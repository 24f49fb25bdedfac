/* Comes before each file of a program that is traced. calls.c has the functions. */
#ifdef __cplusplus
extern "C" {
#endif
unsigned checker__enter(unsigned function);
void checker__leave(unsigned *call);
#ifdef __cplusplus
}
#endif

/* Here the input is a file, but this must still do no more than it does to a pipe. */
#pragma redefine_extname rewind checker__rewind
