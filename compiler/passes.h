/* The passes of passes.def, and the sets of them that programs have. */
#ifndef COMPILER_PASSES_H
#define COMPILER_PASSES_H

typedef struct Compilation Compilation;

typedef enum PassStage {
    STAGE_FRONT_END,
    STAGE_LINK,      /* runs on a module with errors too, and even if lints are skipped */
    STAGE_CHECK,     /* runs on a module with errors too, unless lints are skipped */
    STAGE_TRANSFORM, /* prepares a module without errors for the back ends */
    STAGE_EMIT,      /* adds artefacts */
} PassStage;

typedef void Pass(Compilation *compilation);

#define PASS(name, stage) Pass pass_##name;
#include "compiler/passes.def"
#undef PASS

/* A program names the passes that it needs, and so links no others: `(Passes){.flow = pass_flow}`. They run in the
 * order of passes.def, whatever the order here. */
typedef struct Passes {
#define PASS(name, stage) Pass *name;
#include "compiler/passes.def"
#undef PASS
} Passes;

extern const Passes all_passes;

#endif
