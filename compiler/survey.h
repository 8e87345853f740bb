/* Looking over a tree before its units are compiled, so that each can be linked with the others and yet be compiled on
 * its own, on any thread, or not at all if it is up to date.
 *
 * A survey runs the front ends of the world and of the stories that its scenes play, and keeps their modules. A tree
 * without scenes costs one search of the world's text. */
#ifndef COMPILER_SURVEY_H
#define COMPILER_SURVEY_H

#include "compiler/units.h"
#include "ir/declarations/scenes.h"

typedef VEC(const Module *) SurveyModules;

typedef struct Survey {
    Game game;
    bool has_errors;       /* or misread text: in the world, a story that it plays, or the link between them */
    const Unit *world;     /* NULL if the tree has none */
    SurveyModules modules; /* those of `game` */
    Arena holders;         /* of those */
    uint64_t for_world, for_stories; /* a hash of all that each side's results depend on; 0 without scenes */
} Survey;

/* It lasts as long as the arena, and so must the units. To link with it, set `survey` in the options. */
NEVER_NULL Survey *survey_make(Arena *arena, Units units, const CompileOptions *options);

/* False if a search of the world's text shows that it starts no scene, and so that no story need be listed for it. */
bool survey_may_find_scenes(Arena *arena, const Host *host, const Unit *world);

/* Frees its modules before the arena would. NULL is ignored. */
void survey_free(Survey *survey);

/* The module that a unit's front end makes on its own. It is freed with the arena. */
NEVER_NULL const Module *survey_read(Arena *arena, const Unit *unit, const CompileOptions *options);

/* Whether a scene plays this unit. */
bool survey_plays(const Survey *survey, const Unit *unit);

#endif
