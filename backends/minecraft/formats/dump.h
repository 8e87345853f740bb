/* The built scopes as `cairn lower` prints them. */
#ifndef BACKENDS_MINECRAFT_FORMATS_DUMP_H
#define BACKENDS_MINECRAFT_FORMATS_DUMP_H

#include "ir/voxels/scope.h"
#include "support/notations/json.h"
#include "support/sink.h"

/* A palette and a picture of each layer. */
void dump_ascii(const Scopes *scopes, Sink *out);

/* With an `indent` of 0 there is no white space at all. */
void dump_json(const Scopes *scopes, unsigned indent, Sink *out);

/* Writes `id`, and `properties` if there are any, into an open object. */
void dump_block_keys(Json *json, const GameBlock *block);

#endif
