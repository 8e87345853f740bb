/* How a file fares on one edition: which of its blocks carry over, and which targets it can be built for. */
#ifndef BACKENDS_MINECRAFT_SURVEY_H
#define BACKENDS_MINECRAFT_SURVEY_H

#include "backends/minecraft/lower.h"

/* A palette entry that does not carry over whole. */
typedef struct Casualty {
    const GameBlock *block;
    const State *state; /* the one that is dropped, or cannot be mapped; NULL if no target has the block */
    Str suggestion;     /* then, an id like its own; or empty */
} Casualty;

typedef VEC(Casualty) Casualties;

typedef struct TargetSurvey {
    const GameTarget *target;
    bool buildable;
    VersionFloors too_high;
    Diagnostics findings; /* of lowering for it; not looked for if a floor is too high */
} TargetSurvey;

typedef struct EditionSurvey {
    Edition edition;
    Module *module;
    uint32_t portable;
    Casualties degraded, unsupported;
    VersionFloors unplaceable;
    VEC(const char *) lost; /* the labels of scopes */
    TargetSurvey targets[TARGETS_PER_EDITION];
} EditionSurvey;

/* For a module that was checked for this edition. The findings that hold for all its targets go to the module, and if
 * there are errors among them the survey is left unfinished. The result lives in the module. */
EditionSurvey survey_edition(Module *module, Edition edition);

/* The highest floor that holds on both editions, or NULL. */
const VersionFloor *survey_common_floor(Arena *arena, const Buildings *buildings);

#endif
