/* What `codexc export` puts in a page: the images of one story, or of a world and its scenes, and their assets. */
#ifndef TOOLS_EXPORT_GAME_H
#define TOOLS_EXPORT_GAME_H

#include "support/tables/story/media.h"
#include "tools/codexc/project.h"

/* A picture or a sound. */
typedef struct MediaFile {
    const char *path; /* this and the format are NULL where `assets.json` gives a `data:` URL */
    const MediaFormat *format;
    const char *url; /* by which the page finds it, once it has been packed */
} MediaFile;

typedef struct Asset {
    const char *key;
    uint32_t file; /* among the game's */
} Asset;

/* The world, or one story. */
typedef struct GamePart {
    Module *module;
    Str image;
    VEC(Asset) assets;
} GamePart;

typedef struct ExportedGame {
    Arena *arena;
    VEC(GamePart) parts; /* the world or the story first, and then the stories of the world's scenes */
    VEC(MediaFile) files;
    const char *id;               /* under which the browser keeps its saves */
    const char *name;             /* as a route test calls it */
    const char *title;            /* NULL for the player's own choice */
    const char *language, *start; /* as the options give them, or NULL */
    bool debug;
} ExportedGame;

/* Compiles and checks what the project's PATHs name, and prints the diagnostics. Gives STATUS_OK, or another after
 * saying what is wrong. The game lasts as long as the project. */
int game_compile(ExportedGame *game, Project *project);

/* media.c. Finds the files that the parts list, and warns of those that a page cannot hold. */
void game_find_media(ExportedGame *game);

/* Reads the `assets.json` beside a world or a single script, as the compiler does that of a work. */
void game_declare_media(Project *project);

/* unpresented.c. Warns of each op and filter that the stories use and the player does not present. */
void game_warn_of_unpresented(const ExportedGame *game);

#endif
