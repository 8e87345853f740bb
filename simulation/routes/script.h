/* Route tests as they are written: `.scenario` files whose first command is `story`. docs/stories/route-tests.md has
 * the lines. */
#ifndef SIMULATION_ROUTES_SCRIPT_H
#define SIMULATION_ROUTES_SCRIPT_H

#include "frontends/scenario/syntax.h"
#include "runtime/codexrt.h"

typedef enum StepVerb {
    STEP_STORY,
    STEP_SET,
    STEP_SEED,
    STEP_BATTLE,
    STEP_CHOOSE,
    STEP_SAID, /* this and those after it are expectations */
    STEP_OFFERED,
    STEP_COMPARE,
    STEP_STATE,
    STEP_ENDING,
} StepVerb;

/* Its text is followed by a NUL, and is NULL for a word that was left out. */
typedef struct StepWord {
    Str text; /* without quotes and escapes */
    Span span;
    bool is_quoted;
} StepWord;

typedef struct TestStep {
    StepVerb verb;
    Span span;
    bool negated;
    StepWord subject; /* the story, variable, state, option, text or ending */
    StepWord label;   /* at which the story starts */
    Comparison comparison;
    CodexDatum value;
    uint64_t seed;
    Str results; /* of battles: `lose,win` */

    /* Set by checking. */
    struct TestedStory *story;
    const Variable *variable; /* that of the subject */
} TestStep;

typedef VEC(TestStep) RouteScript;

bool route_is_test(Str text);

/* Raises E_SCENARIO_SYNTAX for each line that is no step. */
RouteScript route_parse(Module *module, const Source *source);

#endif
