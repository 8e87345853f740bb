/* Completing the names that a work's `assets.json` and `characters.json` list, in either notation. */
#ifndef FRONTENDS_KAEDE_WORK_COMPLETE_H
#define FRONTENDS_KAEDE_WORK_COMPLETE_H

#include "frontends/common/assist.h"

/* Offers what the field of that op may be. `character` is the command's first argument. */
void assets_complete(Assist *assist, const char *op, const char *field, Str character);

#endif
