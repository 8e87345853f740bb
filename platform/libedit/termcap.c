#include "platform/libedit/termcap.h"

#include "support/base.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    char *code;
} capabilities[] = {
    {"bl", "\a"},            /* ring the bell */
    {"cd", "\033[J"},        /* clear to the end of the screen */
    {"ce", "\033[K"},        /* clear to the end of the line */
    {"cl", "\033[H\033[2J"}, /* clear the screen */
    {"up", "\033[A"},        /* move up */
    {"nd", "\033[C"},        /* move right */
    {"UP", "\033[%A"},       /* move up by a number, which goes where the `%` is */
    {"RI", "\033[%C"},       /* move right by a number */
    {"LE", "\033[%D"},       /* move left by a number */
    {"kD", "\033[3~"},       /* what the Delete key sends; libedit knows the arrows, Home and End by itself */
};

static bool is_dumb;

int tgetent(char *buffer, const char *terminal) {
    (void)buffer;
    is_dumb = strcmp(terminal, "dumb") == 0;
    return 1;
}

/* The cursor wraps at the margin, but only once another character follows. */
int tgetflag(const char *name) {
    return strcmp(name, "am") == 0 || (!is_dumb && strcmp(name, "xn") == 0);
}

/* libedit asks the terminal itself for its size, and has a default. */
int tgetnum(const char *name) {
    (void)name;
    return -1;
}

char *tgetstr(const char *name, char **area) {
    (void)area;
    for (size_t i = 0; !is_dumb && i < COUNT_OF(capabilities); i++)
        if (strcmp(capabilities[i].name, name) == 0)
            return capabilities[i].code;
    return NULL;
}

char *tgoto(const char *code, int column, int row) {
    (void)column;
    static char filled[32];
    int before = (int)strcspn(code, "%");
    snprintf(filled, sizeof filled, "%.*s%d%s", before, code, row, code + before + (code[before] != '\0'));
    return filled;
}

int tputs(const char *code, int lines, int (*put)(int byte)) {
    (void)lines;
    while (*code)
        put(*code++);
    return 0;
}
