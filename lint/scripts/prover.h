/* The state of one proof. prove.c prepares it and writes the report, and questions.c does the searches in between. */
#ifndef LINT_SCRIPTS_PROVER_H
#define LINT_SCRIPTS_PROVER_H

#include "ir/declarations/story.h"
#include "lint/scripts/search/explorer.h"

/* Each round of questions has a wider search than the one before. */
enum { PROOF_ROUNDS = 5 };

typedef struct ScriptQuestion {
    uint8_t rounds; /* the number of rounds in which it has been asked */
    bool is_refuted;
    bool is_given_up; /* no wider search would settle it */
} ScriptQuestion;

typedef struct ScriptProver {
    ScriptExplorer explorer;
    Arena arena, scratch; /* the second is for one question */
    const StoryLines *lines;
    const Program *program;
    ScriptSteps steps;
    PointGraph graph;
    ScriptQuestion soundness, *of_step, *of_ending;
    uint32_t *line_steps; /* by line: the step that is reached exactly if it is shown; NO_INDEX for a name */
    bool *is_telling;     /* by step: it shows a line or passes a label */
    Doubt obstacle;       /* why a question was last given up */
    Span obstacle_span;
} ScriptProver;

static inline const ScriptStep *step_at(const ScriptProver *it, uint32_t step) {
    return &it->steps.all.items[step];
}

static inline bool *point_flags(ScriptProver *it, Arena *arena) {
    return NEW_ARRAY(arena, bool, it->graph.points.count);
}

/* Asks whether a route can fail or be trapped, unless that is settled. */
void ask_of_soundness(ScriptProver *it, uint32_t round);
/* Asks of each step on the fringe whether a route reaches it, until the fringe stays as it is. */
void ask_of_fringe(ScriptProver *it, uint32_t round);
/* Asks of the fringe and then, once the lines are settled, of the endings. True if both are settled. */
bool ask_of_lists(ScriptProver *it, uint32_t round);
/* By step: whether it has been reached, or may yet be. */
const bool *find_possible_steps(ScriptProver *it, Arena *arena);

#endif
