/* Writing an exported game: as one page, as a folder, or as a ZIP archive of that folder. */
#ifndef TOOLS_EXPORT_PACK_H
#define TOOLS_EXPORT_PACK_H

#include "tools/export/game.h"

/* The ending of `output` chooses the form. Gives STATUS_OK, or another after saying what is wrong; then nothing has
 * been written. */
int pack_game(ExportedGame *game, const char *output);

#endif
