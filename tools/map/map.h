/* Writing an island's map, for programs and for people. */
#ifndef TOOLS_MAP_MAP_H
#define TOOLS_MAP_MAP_H

#include "support/buf.h"
#include "tools/scenario/content.h"

void map_write_json(const CodexMap *map, uint32_t seed, Buf *out);
void map_write_text(const CodexMap *map, const Content *content, Buf *out);
void map_write_svg(const CodexMap *map, const Content *content, uint32_t seed, Buf *out);

#endif
