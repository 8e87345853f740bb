/* hold FILE: keeps a file open as a spreadsheet does, so that it cannot be replaced, until standard input ends. */
#include <stdio.h>

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r+b") : NULL; /* which on Windows does not share deletion */
    if (!file)
        return 1;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF) {
    }
    return fclose(file);
}
