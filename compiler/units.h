/* The languages as the driver sees them, and how a tree of files divides into units. */
#ifndef COMPILER_UNITS_H
#define COMPILER_UNITS_H

#include "compiler/options.h"
#include "ir/declarations/story.h"
#include "ir/module.h"

/* A file that was named, or found under a folder that was. */
typedef struct Input {
    const char *path; /* as the user would type it */
    const char *name; /* below the PATH it was found in; its own name where it is that PATH */
    const char *root; /* that PATH */
    bool named;       /* it is that PATH */
} Input;

typedef VEC(Input) Inputs;

/* What becomes one module: a world, a script, a work, a story with its imports, or a file of buildings. */
typedef struct Unit {
    const struct FrontEnd *front_end;
    const char *name;     /* of its outputs, without an ending; it may have folders in it */
    Inputs inputs;        /* those that the front end starts from */
    bool is_folder;       /* it is the very folder that a PATH names, as a work can be */
    Input work;           /* the folder of a work; its `path` is NULL for any other unit */
    TableFiles tables;    /* of a story */
    PathList generated;   /* files that another tool makes from its inputs, and that are no sources */
    PathList asset_lists; /* of a work: those of `assets.json` and `characters.json` that it has */
} Unit;

typedef VEC(Unit) Units;

/* The declarations that a front end lowers to. A command that works on one sort must know before it compiles. */
typedef enum Product { MAKES_WORLD, MAKES_STORY, MAKES_BUILDINGS } Product;

/* A language, as the driver sees it. Each file in languages/ defines one, named `front_end_` and the file's name. */
typedef struct FrontEnd {
    const Language *language;
    const char *const *endings; /* `.yaml`; ending in NULL */
    Product makes;
    const struct Assistant *assistant; /* its completion and hover; may be NULL */

    /* The name of a sub-folder that makes the folder it is in one unit, as `scenario` makes a work; or NULL. */
    const char *unit_marker;

    /* Whether a folder without that sub-folder is one unit all the same; may be NULL. */
    bool (*is_unit_folder)(Arena *arena, const Host *host, const char *folder);

    /* Divides the inputs that have its endings into units. NULL makes a unit of each. */
    void (*plan)(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units);

    /* Reads, checks and lowers. What it leaves in a module without errors must pass ir_verify. */
    void (*compile)(Module *module, const Unit *unit, const CompileOptions *options);

    /* Appends all that `compile` would learn from files other than the unit's sources, such as whether the pictures of
     * a work exist, so that a build can tell when that changes. `scratch` is an empty module. May be NULL. */
    void (*describe_surroundings)(Module *scratch, const Unit *unit, Buf *out);

    /* For a language whose ending other things have too: whether a file in an editor's workspace is one of its own. */
    bool (*recognises)(const char *path, Str text);
} FrontEnd;

/* Ending in NULL. */
extern const FrontEnd *const front_ends[];

/* NULL for a file of no language. */
const FrontEnd *driver_front_end_for(const char *path);

/* Whether the name has the ending of a language that tells stories. */
bool driver_is_story(const char *path);

/* Whether a folder is one unit, by the `unit_marker` of a front end that has a source in it. */
bool driver_is_unit_folder(Arena *arena, const Host *host, const char *folder);

/* Scenarios are sources too, but are run against a world rather than compiled. */
#define SCENARIO_ENDING ".scenario"

/* Whether the name has the ending of a language or of a scenario. */
bool driver_is_source(const char *path);

/* Lists all the files under the PATHs, in order, each once. Gives NULL, or why one of them cannot be used. */
const char *driver_find(Arena *arena, const Host *host, const PathList *paths, Inputs *inputs);

/* The same, less what these patterns match. Both leave out what ignore.h says. */
const char *driver_find_except(Arena *arena, const Host *host, const PathList *paths, PathList excludes,
                               Inputs *inputs);

/* Inputs of no language are left out. */
Units driver_plan(Arena *arena, const Inputs *inputs, const CompileOptions *options);

/* A copy that shares nothing with the original but its front end. */
Unit driver_copy_unit(Arena *arena, const Unit *unit);

/* The unit that a single PATH itself is: a file, or a work, whose folder may hold other sources too. Or NULL. */
const Unit *driver_named_unit(Units units);

#endif
