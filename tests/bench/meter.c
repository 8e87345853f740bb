/* meter FILE COMMAND...: runs the command, and writes its user and system seconds and peak KiB to FILE. It is a program
 * of its own because a child of the Python harness would start with the harness's peak memory. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    enum { CANNOT_RUN = 127 };
    pid_t child = argc > 2 ? fork() : -1;
    if (child == 0) {
        execvp(argv[2], argv + 2);
        perror(argv[2]);
        _exit(CANNOT_RUN);
    }
    int status;
    struct rusage usage;
    FILE *record = child > 0 && wait4(child, &status, 0, &usage) == child ? fopen(argv[1], "w") : NULL;
    if (!record)
        return CANNOT_RUN;
    fprintf(record, "%f %f %ld\n", (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6,
            (double)usage.ru_stime.tv_sec + (double)usage.ru_stime.tv_usec / 1e6, usage.ru_maxrss);
    fclose(record);
    return WIFEXITED(status) ? WEXITSTATUS(status) : CANNOT_RUN;
}
