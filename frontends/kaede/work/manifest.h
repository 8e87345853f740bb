/* The layout in which KaedeVN's editor keeps a work: `work.json` lists folders, and each page has a `.json` beside it.
 */
#ifndef FRONTENDS_KAEDE_WORK_MANIFEST_H
#define FRONTENDS_KAEDE_WORK_MANIFEST_H

#include "ir/module.h"

#define WORK_MANIFEST "work.json"

typedef struct WorkManifest {
    const char *id, *title; /* or NULL */
    PathList chapters;      /* as they are written; NULL for one that is no string */
} WorkManifest;

/* False if the folder has no `work.json` that lists chapters. One that is too large to read counts, with none, so that
 * compiling the work reports it. So does one that has `"chapters"` in it but is not JSON. */
bool manifest_read(Arena *arena, const Host *host, const char *folder, WorkManifest *manifest);

/* The form in which a chapter's name and a folder's are compared. */
Str manifest_chapter_key(Arena *arena, const char *chapter);

/* Raises an error if the manifest is not JSON, and for each chapter that is no folder of the work. `source` is the
 * manifest's. */
void manifest_check(Module *module, const Source *source, const char *folder, const WorkManifest *manifest);

/* The `id` in the `.json` beside a page, or NULL. Raises an error if that file is too large. */
const char *manifest_page_id(Module *module, const char *page);

#endif
