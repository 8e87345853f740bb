/* Paths as URIs, for SARIF and for editors. */
#ifndef SUPPORT_NOTATIONS_URI_H
#define SUPPORT_NOTATIONS_URI_H

#include "support/str.h"

/* Percent-encoded. An absolute path gives a `file:` URI, and any other a relative reference. */
const char *uri_from_path(Arena *arena, const char *path);

/* NULL unless it is a `file:` URI that this system can open. On Windows `file:///c%3A/a` is `C:/a`, and
 * `file://server/share/a` is `//server/share/a`. */
const char *uri_to_path(Arena *arena, const char *uri);

#endif
