/* A work's `assets.json` and `characters.json`. What they list becomes symbols, which lint/stage/ checks the story
 * against and the editor completes. */
#ifndef FRONTENDS_KAEDE_WORK_ASSETS_H
#define FRONTENDS_KAEDE_WORK_ASSETS_H

#include "ir/module.h"

/* Each is NULL if the work has no such file. */
typedef struct AssetFiles {
    const char *assets, *characters;
} AssetFiles;

/* With `looks_above`, takes the nearest in the folders above too. */
AssetFiles assets_find(Arena *arena, const Host *host, const char *work, bool looks_above);

/* Declares what the files list, and warns of listed files that are missing. It raises no errors. */
void assets_declare(Module *module, AssetFiles files);

/* asset_files.c: looking for the listed files. */
typedef struct AssetSearch {
    Module *module;
    PathList folders; /* from that of `assets.json` upwards */
    Map listings[2];  /* by ListDepth, and then by folder */
} AssetSearch;

/* A folder and all those above it. */
PathList assets_folders_from(Arena *arena, const Host *host, const char *folder);

/* Starts a search for the files of the `assets.json` at that path. */
AssetSearch assets_search(Module *module, const char *list);

void assets_check_file(AssetSearch *search, const char *path, Span span);

/* The path by which a listed file can be read, or NULL if there is none. It lives in the module. */
const char *assets_locate(AssetSearch *search, const char *path);

#endif
