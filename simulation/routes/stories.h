/* The stories that route tests can name. Each is compiled when a test first names it, and remembers which of its lines
 * the tests have shown. */
#ifndef SIMULATION_ROUTES_STORIES_H
#define SIMULATION_ROUTES_STORIES_H

#include "compiler/driver.h"
#include "simulation/routes/script.h"

typedef struct TestedStory {
    const Unit *unit;
    Compilation compilation; /* with no module until it is named */
    CodexImage *image;       /* NULL if it cannot be played; its module then has the errors of a check */
    bool *was_shown;         /* by line; NULL until a test starts it */
} TestedStory;

typedef struct TestedStories {
    Arena *arena;
    CompileOptions options;
    VEC(TestedStory) all;
} TestedStories;

/* The units must outlive the result. Those that are no stories are passed over. */
TestedStories tested_stories(Arena *arena, Units units, const CompileOptions *options);
void tested_stories_free(TestedStories *stories);

/* Finds what the steps name, and raises E_SCENARIO_NAME for what does not exist. False if the script cannot run: after
 * an error in `module`, or because one of its stories cannot be played. */
bool route_check(Module *module, TestedStories *stories, RouteScript *script);

/* Warns, in their modules, of each line that no test showed in the stories that some test started. */
void tested_stories_report_coverage(TestedStories *stories);

#endif
