#include "support/tables/minecraft/outlines.h"

#include <stdlib.h>

/* In byte order. */
static const BlockOutline outlines[] = {
#define OUTLINE(name, full_faces, covers_post) {name, full_faces, covers_post},
#include "support/tables/minecraft/outlines.def"
#undef OUTLINE
};

static int compare_name(const void *name, const void *outline) {
    return str_compare(*(const Str *)name, str_from(((const BlockOutline *)outline)->name));
}

const BlockOutline *outline_of(Str name) {
    return bsearch(&name, outlines, COUNT_OF(outlines), sizeof *outlines, compare_name);
}
