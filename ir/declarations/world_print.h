/* A world's declarations as text, for `codexc ir`. Code appears as the numbers of its functions. */
#ifndef IR_DECLARATIONS_WORLD_PRINT_H
#define IR_DECLARATIONS_WORLD_PRINT_H

#include "support/buf.h"

struct World;

void world_print(const struct World *world, Buf *out);

#endif
