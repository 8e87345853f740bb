/* Editing a user's source file, so that all else stays as it was saved: its byte order mark and its line ends. */
#ifndef TOOLS_COMMON_REWRITE_H
#define TOOLS_COMMON_REWRITE_H

#include "ir/diag/diag.h"

typedef VEC(Edit) SourceEdits;

/* The file's new bytes, on the arena. The edits must be in order, and must not overlap. A line feed in their text is
 * written as the line ends near it are. */
Str rewrite_source(Arena *arena, const Source *source, const SourceEdits *edits);

#endif
