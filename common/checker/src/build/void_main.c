/* The real main of a program whose own returns nothing. That one has been renamed. */
#undef main
void checker__main(int argc, char **argv, char **environment);

int main(int argc, char **argv, char **environment) {
    checker__main(argc, argv, environment);
    return 0;
}
