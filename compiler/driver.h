/* The one pipeline, for every program, the language server and the library. units.h finds the inputs and divides them
 * into units; each unit then goes through its front end and the passes of passes.def. Units share nothing, so they may
 * be compiled on any threads. Nothing here prints. */
#ifndef COMPILER_DRIVER_H
#define COMPILER_DRIVER_H

#include "compiler/passes.h"
#include "compiler/units.h"

/* One file of a build. */
typedef struct Artefact {
    const char *path; /* below the output folder */
    Str bytes;
    Str rows; /* what only its back end can tell the index about it; see backends/index/rows.h */
} Artefact;

typedef VEC(Artefact) Artefacts;

/* A module, and beside it what the passes have made of it. All of it lives in the module, which the caller frees. */
struct Compilation {
    Module *module;
    const char *path; /* by which a user names the unit */
    CompileOptions options;
    PassStage reached; /* the last stage that has run */

    /* Each is NULL unless its pass has run and had something to work on. */
    const struct RouteReport *routes;         /* lint/proof/report.h */
    const struct StoryLines *lines;           /* ir/lines.h */
    const struct ResumePoints *resume_points; /* ir/resume.h */
    const struct Scopes *voxels;              /* ir/voxels/structure.h */

    Artefacts artefacts;
};

/* Runs the front end, and then the passes that check. There is no module if there is no memory for one. */
Compilation driver_try_compile(const Unit *unit, const CompileOptions *options);

/* The same for a program, which ends if it cannot have even the few bytes of an empty module. */
Compilation driver_compile(const Unit *unit, const CompileOptions *options);

/* Runs the transforms on a module without errors, unless they have run. False if it then has errors. */
bool driver_transform(Compilation *compilation);

/* Proves the routes of a story without errors, in any language, unless that has been done. After an interruption
 * `routes` is still NULL, and it can be tried again. */
void driver_prove(Compilation *compilation);

/* Runs the transforms likewise, and then the back ends, which leave `artefacts`. */
bool driver_emit(Compilation *compilation);

/* Adds an artefact that is named after the module. The bytes must live in the module. */
void compilation_add_artefact(Compilation *compilation, const char *ending, Str bytes);

/* For a module that only waits to be reported with thousands of others. Takes it over, and gives one with the same
 * diagnostics that may hold no more than those and their sources. */
NEVER_NULL Module *driver_keep_only_diagnostics(Module *module);

/* Runs further work on a module. If memory runs out in it, gives false, and the module holds nothing but that error. */
bool driver_guard(Module *module, void (*work)(Module *module, void *context), void *context);

#endif
