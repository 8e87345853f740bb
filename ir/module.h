/* One compilation: a world, a story or a file of buildings. It owns its sources, its diagnostics and its IR, shares
 * nothing with any other, and is freed as a whole. */
#ifndef IR_MODULE_H
#define IR_MODULE_H

#include "ir/code.h"
#include "ir/language.h"
#include "ir/names/symbol.h"
#include "support/files/host.h"

struct Module {
    Arena *arena;
    Diagnostics *diags;
    const Language *language;
    const char *name; /* what its outputs are called */
    const Host *host; /* where its sources are read from */
    Sources sources;
    PathList unread; /* the files that it wanted and could not read, so that a watcher can wait for them */
    Interner names;

    SymbolTable symbols;

    VEC(Function *) functions;
    VEC(Variable *) globals;

    /* Declarations. Each is NULL where the sources have none of that sort. */
    struct World *world;         /* declarations/world.h */
    struct Story *story;         /* declarations/story.h */
    struct Routes *routes;       /* declarations/routes.h */
    struct Cast *cast;           /* declarations/scenes.h: a story's roles */
    struct Buildings *buildings; /* declarations/buildings.h */

    /* While the front end runs: the world and the stories that it will be linked with, or NULL. */
    const struct Game *game;

    /* The front end's tree, for the few tools that show or rewrite sources. Lints and back ends never read it. */
    void *syntax;

    Arena own_arena;
    Diagnostics own_diags;
};

/* NULL if there is no memory. */
Module *module_new(const Language *language, const char *name, const Host *host);
void module_free(Module *module);

/* An empty place for a module, which is then freed with the arena, or sooner by arena_finalise of the place. */
NEVER_NULL Module **module_holder(Arena *arena);

/* Frees all that it holds, leaving it as new. */
void module_clear(Module *module);

/* Reads a file. If it cannot be read, is too large or is not UTF-8, that is reported and `readable` is false. */
NEVER_NULL Source *module_read(Module *module, const char *path, const char *name);

/* The same, but a file that cannot be read gives NULL and an errno value, for the caller to report. */
Source *module_try_read(Module *module, const char *path, const char *name, int *error);

/* The same for text that is at hand. It is copied. */
NEVER_NULL Source *module_add_text(Module *module, const char *path, Str text);

static inline Name module_intern(Module *module, Str text) {
    return intern(module->arena, &module->names, text);
}

static inline Str module_text(const Module *module, Span span) {
    return span_text(&module->sources, span);
}

static inline bool module_has_errors(const Module *module) {
    return module->diags->errors > 0;
}

#endif
