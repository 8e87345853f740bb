/* The records that join a world to its stories. Each list is empty for a module of the other sort. */
#ifndef BACKENDS_BYTECODE_SCENES_H
#define BACKENDS_BYTECODE_SCENES_H

#include "backends/bytecode/pools.h"

ImageSceneList convert_scenes(Pools *pools);
ImageRoleList convert_roles(Pools *pools);

/* Says that the instruction at this offset of the script is an opening assignment that scenes pass over. */
void note_opening_store(Pools *pools, uint32_t offset);

#endif
