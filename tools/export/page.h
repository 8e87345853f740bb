/* The page that plays a game. web/player/page.ts reads what is written here. */
#ifndef TOOLS_EXPORT_PAGE_H
#define TOOLS_EXPORT_PAGE_H

#include "tools/export/game.h"

/* Each of the game's files must have its `url`. The result is on the game's arena. */
Str page_write(const ExportedGame *game);

/* A `data:` URL that holds the bytes. */
const char *page_data_url(Arena *arena, const char *media_type, Str bytes);

#endif
