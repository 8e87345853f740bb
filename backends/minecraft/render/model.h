/* A scene as JSON for a viewer in three dimensions: its cells, the line that built each, and the same shapes, colours
 * and patterns that the picture has. docs/cairn/minecraft.md describes the keys. */
#ifndef BACKENDS_MINECRAFT_RENDER_MODEL_H
#define BACKENDS_MINECRAFT_RENDER_MODEL_H

#include "ir/voxels/scope.h"
#include "support/notations/json.h"

/* Adds `size`, `palette`, `entities`, `tiles` and `runs` to the object that is open. `whole` is the scene merged. Where
 * a scope has not kept its owners, its cells get the scope's own line. */
void model_write(Json *json, const Sources *sources, const Scene *scene, const Structure *whole);

#endif
