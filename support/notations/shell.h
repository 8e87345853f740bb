/* Commands that are printed for the user to type, quoted for the shells of the system that we run on. */
#ifndef SUPPORT_NOTATIONS_SHELL_H
#define SUPPORT_NOTATIONS_SHELL_H

#include "support/buf.h"
#include "support/files/path.h"

/* What follows an option whose value is empty. Windows PowerShell would drop an empty word. */
#define SHELL_EMPTY_VALUE (WINDOWS_PATHS ? "=" : " ''")

/* Appends a path as one word, which cannot be taken for an option. */
void shell_add_path(Buf *out, const char *path);

#endif
