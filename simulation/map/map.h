/* Writing an island's map, for programs and for people. */
#ifndef SIMULATION_MAP_MAP_H
#define SIMULATION_MAP_MAP_H

#include "simulation/scenario/content.h"
#include "support/buf.h"

void map_write_json(const CodexMap *map, uint32_t seed, Buf *out);
void map_write_text(const CodexMap *map, const Content *content, Buf *out);
void map_write_svg(const CodexMap *map, const Content *content, uint32_t seed, Buf *out);

#endif
