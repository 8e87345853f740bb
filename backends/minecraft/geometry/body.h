/* Building one struct, or one def with one theme. */
#ifndef BACKENDS_MINECRAFT_GEOMETRY_BODY_H
#define BACKENDS_MINECRAFT_GEOMETRY_BODY_H

#include "backends/minecraft/lowering.h"

typedef struct Built {
    const Structure *structure; /* NULL if it could not be built */
    Point size;                 /* that it has, or would have had */
    DiagCode too_large;         /* W_STRUCTURE_TOO_LARGE, W_PALETTE_TOO_LARGE or NO_CODE */
    Map ports;                  /* the Point outside each door and window that was cut, by member */
} Built;

/* Reports all that it finds but `too_large`, which belongs to whoever asked for the body. `theme` may be NULL. */
Built body_build(Lowering *lowering, const Body *body, const Theme *theme);

/* Reports `too_large`, if it is set. */
void body_report_size(Lowering *lowering, const Built *built, Span span);

#endif
