/* The one pipeline, for every program and the language server: find the inputs, divide them into units, and compile
 * each unit to a checked module. Units share nothing, so they may be compiled on any threads. Nothing here prints. */
#ifndef TOOLS_DRIVER_DRIVER_H
#define TOOLS_DRIVER_DRIVER_H

#include "ir/module.h"
#include "support/fs.h"

/* A file that was named, or found under a folder that was. */
typedef struct Input {
    const char *path; /* as the user would type it */
    const char *name; /* below the PATH it was found in; its own name where it is that PATH */
    const char *root; /* that PATH */
    bool named;       /* it is that PATH */
} Input;

typedef VEC(Input) Inputs;

typedef struct CompileOptions {
    const Overlay *overlay;
    bool skip_lints;              /* only what running needs: a draft plays, and so does a story that can lock */
    bool will_emit;               /* driver_emit follows, so a lint may keep what its back end needs */
    double max_seconds;           /* for proofs */
    const char *edition, *target; /* for buildings; NULL where not given */
    /* Told what a long proof is working on, and NULL when it is over. May itself be NULL. */
    void (*progress)(const char *status);
} CompileOptions;

#define DEFAULT_COMPILE_OPTIONS ((CompileOptions){.max_seconds = 60})

/* What becomes one module: a world, a script, a work, a story with its imports, or a file of buildings. */
typedef struct Unit {
    const struct FrontEnd *front_end;
    const char *name; /* of its outputs, without an ending; it may have folders in it */
    Inputs inputs;    /* those that the front end starts from */
    bool is_folder;   /* it is the very folder that a PATH names, as a work can be */
} Unit;

typedef VEC(Unit) Units;

/* One file of a build. */
typedef struct Artefact {
    const char *path; /* below the output folder */
    Str bytes;
    Str rows; /* what only its back end can tell the index about it; see backends/index/rows.h */
} Artefact;

typedef VEC(Artefact) Artefacts;

/* The declarations that a front end lowers to. A command that works on one sort must know before it compiles. */
typedef enum Product { MAKES_WORLD, MAKES_STORY, MAKES_BUILDINGS } Product;

/* A language, as the driver sees it. Each file in languages/ defines one, named `front_end_` and the file's name. */
typedef struct FrontEnd {
    const Language *language;
    const char *const *endings; /* `.yaml`; ending in NULL */
    Product makes;

    /* The name of a sub-folder that makes the folder it is in one unit, as `scenario` makes a work; or NULL. */
    const char *unit_marker;

    /* Divides the inputs that have its endings into units. NULL makes a unit of each. */
    void (*plan)(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units);

    /* Reads, checks and lowers. What it leaves in a module without errors must pass ir_verify. */
    void (*compile)(Module *module, const Unit *unit, const CompileOptions *options);

    /* For a language whose ending other things have too: whether a file in an editor's workspace is one of its own. */
    bool (*recognises)(const char *path, Str text);
} FrontEnd;

/* Ending in NULL. */
extern const FrontEnd *const front_ends[];

/* NULL for a file of no language. */
const FrontEnd *driver_front_end_for(const char *path);

/* Whether the name has the ending of a language that tells stories. */
bool driver_is_story(const char *path);

/* Whether a folder is one unit, by the `unit_marker` of any front end. */
bool driver_is_unit_folder(Arena *arena, const char *folder);

/* Scenarios are sources too, but are run against a world rather than compiled. */
#define SCENARIO_ENDING ".scenario"

/* Whether the name has the ending of a language or of a scenario. */
bool driver_is_source(const char *path);

/* Lists all the files under the PATHs, in order, each once. Gives NULL, or why one of them cannot be used. */
const char *driver_find(Arena *arena, const PathList *paths, Inputs *inputs);

/* Inputs of no language are left out. */
Units driver_plan(Arena *arena, const Inputs *inputs, const CompileOptions *options);

/* The unit that a single PATH itself is: a file, or a work, whose folder may hold other sources too. Or NULL. */
const Unit *driver_named_unit(Units units);

/* Runs the front end, then the lints that apply to what it made. The caller frees the module. */
NEVER_NULL Module *driver_compile(const Unit *unit, const CompileOptions *options);

/* Runs the back ends that apply to a module without errors. The artefacts live in the module, and so do the diagnostics
 * of a back end that refuses it. */
Artefacts driver_emit(Module *module, const CompileOptions *options);

/* Runs further work on a module. If memory runs out in it, gives false, and the module holds nothing but that error. */
bool driver_guard(Module *module, void (*stage)(Module *module, void *context), void *context);

/* A lint or a back end over the IR. Each file in passes/ defines one, named `pass_` and the file's name, which decides
 * from the module's declarations, never from its language, whether it applies. Either function may be NULL. */
typedef struct Pass {
    void (*lint)(Module *module, const CompileOptions *options); /* called on modules with errors too */
    void (*emit)(Module *module, const CompileOptions *options, Artefacts *artefacts);
} Pass;

/* Ending in NULL. */
extern const Pass *const passes[];

#endif
