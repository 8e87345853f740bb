/* Keeping the outputs of several units apart, in one folder. */
#ifndef COMPILER_OUTPUTS_H
#define COMPILER_OUTPUTS_H

#include "compiler/units.h"

/* Start with `OutputClaims claims = {.arena = arena};`. */
typedef struct OutputClaims {
    Arena *arena;
    bool ignores_case; /* the folder takes names that differ only in case for one */
    Interner paths;
    Map claims; /* by the id of each path, which is folded if case is ignored */
} OutputClaims;

/* Gives a path to a unit and returns NULL, unless another has it: then that one is returned. */
const Unit *outputs_claim(OutputClaims *claims, const Unit *unit, const char *path);

/* NULL if no unit has it. */
const Unit *outputs_owner(const OutputClaims *claims, const char *path);

/* Whether a unit has the path in just this spelling. */
bool outputs_include(const OutputClaims *claims, const char *path);

/* A new module that holds only the error that `unit` and `other`, or the index if that is NULL, both need a path. It
 * runs out of memory as the claims' arena does. */
NEVER_NULL Module *outputs_report_collision(const OutputClaims *claims, const Host *host, const Unit *unit,
                                            const Unit *other, const char *path);

#endif
