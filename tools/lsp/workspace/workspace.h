/* The modules that the open documents belong to, kept up to date. All paths here are absolute and normalised. */
#ifndef TOOLS_LSP_WORKSPACE_WORKSPACE_H
#define TOOLS_LSP_WORKSPACE_WORKSPACE_H

#include "compiler/driver.h"
#include "compiler/survey.h"
#include "platform/files.h"
#include "support/files/overlay.h"
#include "tools/lsp/workspace/document.h"
#include "tools/lsp/workspace/proofs.h"

/* A unit that has an open document among its sources. */
typedef struct OpenUnit {
    struct OpenUnit *next;
    Arena arena;
    Unit unit;
    const char *scope; /* the folder that it was planned from */
    Module *module;
    PendingProof proof; /* of `module` */
    Module *earlier;    /* the latest without errors, where `module` has some */
    bool current;       /* it has been compiled in this update */
} OpenUnit;

/* The sources found under a folder. */
typedef struct Listing {
    const char *folder;
    Inputs inputs;
} Listing;

/* A zeroed Workspace is empty. */
typedef struct Workspace {
    Document *documents;
    OpenUnit *open_units;
    Arena settings_arena;
    PathList folders;
    PathList worlds; /* the setting of that name: each absolute, or below any of the folders */
    Arena listings_arena;
    VEC(Listing) listings;

    Arena game_arena; /* holds the survey of the latest request that looked beyond its own unit */
} Workspace;

/* Says that files may have come, gone or changed on the disk, or that the folders have. */
void workspace_invalidate(Workspace *workspace);

/* Only makes the next compilation look at the folders again. */
void workspace_forget_listings(Workspace *workspace);

/* Compiles what the changed documents affect, and drops what no open document needs. */
void workspace_update(Workspace *workspace, Arena *scratch);

/* Compiles a unit from the documents as they are, or with `overlay` from what that gives. The caller frees it. */
Module *workspace_compile(Workspace *workspace, const Unit *unit, const Overlay *overlay, bool skip_lints);

/* All the units of all the folders, whether or not they are open. */
Units workspace_all_units(Workspace *workspace, Arena *scratch);

void workspace_free(Workspace *workspace);

/* A source's path as the workspace spells it; the source that has such a path, or NULL. */
const char *source_key(Arena *arena, const Source *source);
const Source *module_source_at(Arena *arena, const Module *module, const char *path);

/* plan.c: the folder whose files are compiled together with a document; the units of that folder in one language. */
const char *workspace_scope_of(const Workspace *workspace, Arena *scratch, const char *path);
Units workspace_plan(Workspace *workspace, Arena *scratch, const char *scope, const FrontEnd *front_end);
/* The world and the stories that a unit is linked with, named from the folder of that world; the unit itself is among
 * them, and `*own` is set to it. Empty for a unit that is in no folder of the workspace. */
Units workspace_plan_game(Workspace *workspace, Arena *scratch, const Host *host, const Unit *unit, const Unit **own);
bool workspace_read_document(void *workspace, const char *path, Str *bytes);

/* The sources and scenarios that the disk has under such a folder. */
Inputs workspace_sources(Workspace *workspace, const char *scope);

#endif
