/* Paths as URIs, for SARIF and for editors. */
#ifndef SUPPORT_URI_H
#define SUPPORT_URI_H

#include "support/str.h"

/* Percent-encoded. An absolute path gives a `file:` URI, and any other a relative reference. */
const char *uri_from_path(Arena *arena, const char *path);

/* NULL unless it is a `file:` URI on this machine. */
const char *uri_to_path(Arena *arena, const char *uri);

#endif
