/* The termcap interface, through which libedit learns what a terminal can do. A program that is copied from one machine
 * to another cannot count on finding a database of terminals, so every terminal but `dumb` is taken to follow ANSI. */
#ifndef PLATFORM_LIBEDIT_TERMCAP_H
#define PLATFORM_LIBEDIT_TERMCAP_H

int tgetent(char *buffer, const char *terminal);
int tgetflag(const char *name);
int tgetnum(const char *name);
char *tgetstr(const char *name, char **area);

/* Fills in the one number that any of our codes takes. The result lasts until the next call. */
char *tgoto(const char *code, int column, int row);

int tputs(const char *code, int lines, int (*put)(int byte));

#endif
