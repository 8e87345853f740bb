/* What makes a pool hard to settle: the states through which the order of its modules matters. */
#include "lint/routes/model/model.h"
#include "lint/routes/report/explain.h"

enum { MOST_NAMED = 3 };

/* A flag or a group. Needing a flag ties nothing, since a flag is never lost. */
typedef struct Knot {
    const State *state;
    uint32_t writers, readers;
    const StoryModule *last_writer, *last_reader;
} Knot;

static uint64_t pairs_tied_by(const Knot *knot) {
    return knot->writers ? (uint64_t)knot->writers * (knot->readers + (knot->state->group ? knot->writers - 1 : 0)) : 0;
}

static int compare_knots(const void *left, const void *right) {
    const Knot *a = left, *b = right;
    uint64_t x = pairs_tied_by(a), y = pairs_tied_by(b);
    return x != y ? COMPARE(y, x) : COMPARE(a->state->index, b->state->index);
}

static void note_reader(Knot *knots, const StoryModule *module, const StateList *states, bool with_flags) {
    FOR_EACH (State *const, state, *states) {
        Knot *knot = &knots[state_variable(*state)];
        if ((with_flags || (*state)->group) && knot->last_reader != module) {
            knot->readers++;
            knot->last_reader = module;
        }
    }
}

static void note_writer(Knot *knots, const Passage *outcome) {
    FOR_EACH (State *const, state, outcome->effects) {
        Knot *knot = &knots[state_variable(*state)];
        knot->writers += knot->last_writer != outcome->owner;
        knot->last_writer = outcome->owner;
    }
}

void explain_hardness(Module *module, Diagnostic *diagnostic, const StoryPool *pool) {
    const Routes *routes = module->routes;
    Knot *knots = NEW_ARRAY(module->arena, Knot, routes->states.count);
    FOR_EACH (State *const, state, routes->states)
        knots[(*state)->index].state = *state;
    FOR_EACH (StoryModule *const, it, pool->modules) {
        note_reader(knots, *it, &(*it)->guard.all, false);
        note_reader(knots, *it, &(*it)->guard.any, false);
        note_reader(knots, *it, &(*it)->guard.none, true);
    }
    FOR_EACH (Passage *const, passage, routes->passages)
        if ((*passage)->owner && (*passage)->owner->pool == pool)
            note_writer(knots, *passage);
    stable_sort(knots, routes->states.count, sizeof *knots, compare_knots);
    for (const Knot *knot = knots; knot < knots + MIN(routes->states.count, MOST_NAMED) && pairs_tied_by(knot);
         knot++) {
        const StateGroup *group = knot->state->group;
        const Symbol *symbol = group ? group->symbol : knot->state->symbol;
        diag_note(diagnostic, symbol->span,
                  "the %s `%s` makes the order matter: it is %s by %u of the modules, and %s by %u",
                  group ? "group" : "flag", symbol->name->text, group ? "set" : "added", knot->writers,
                  group ? "read" : "forbidden", knot->readers);
    }
}
