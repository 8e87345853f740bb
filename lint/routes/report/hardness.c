/* What makes a pool hard to settle: the states through which the order of its modules matters. */
#include "lint/routes/model/model.h"
#include "lint/routes/report/explain.h"

enum { MOST_NAMED = 3 };

/* How many modules write and read one flag or group. Needing a flag ties nothing, since a flag is never lost. */
typedef struct VariableUse {
    const State *state;
    uint32_t writers, readers;
    const StoryModule *last_writer, *last_reader;
} VariableUse;

static uint64_t pairs_tied_by(const VariableUse *use) {
    return use->writers ? (uint64_t)use->writers * (use->readers + (use->state->group ? use->writers - 1 : 0)) : 0;
}

static int compare_ties(const void *left, const void *right) {
    const VariableUse *a = left, *b = right;
    uint64_t x = pairs_tied_by(a), y = pairs_tied_by(b);
    return x != y ? COMPARE(y, x) : COMPARE(a->state->index, b->state->index);
}

static void note_reader(VariableUse *uses, const StoryModule *module, const StateList *states, bool with_flags) {
    FOR_EACH (State *const, state, *states) {
        VariableUse *use = &uses[state_variable(*state)];
        if ((with_flags || (*state)->group) && use->last_reader != module) {
            use->readers++;
            use->last_reader = module;
        }
    }
}

static void note_writer(VariableUse *uses, const Passage *outcome) {
    FOR_EACH (State *const, state, outcome->effects) {
        VariableUse *use = &uses[state_variable(*state)];
        use->writers += use->last_writer != outcome->owner;
        use->last_writer = outcome->owner;
    }
}

void explain_hardness(Module *module, Diagnostic *diagnostic, const StoryPool *pool) {
    const Routes *routes = module->routes;
    VariableUse *uses = NEW_ARRAY(module->arena, VariableUse, routes->states.count);
    FOR_EACH (State *const, state, routes->states)
        uses[(*state)->index].state = *state;
    FOR_EACH (StoryModule *const, it, pool->modules) {
        note_reader(uses, *it, &(*it)->guard.all, false);
        note_reader(uses, *it, &(*it)->guard.any, false);
        note_reader(uses, *it, &(*it)->guard.none, true);
    }
    FOR_EACH (Passage *const, passage, routes->passages)
        if ((*passage)->owner && (*passage)->owner->pool == pool)
            note_writer(uses, *passage);
    stable_sort(uses, routes->states.count, sizeof *uses, compare_ties);
    for (const VariableUse *use = uses; use < uses + MIN(routes->states.count, MOST_NAMED) && pairs_tied_by(use);
         use++) {
        const StateGroup *group = use->state->group;
        const Symbol *symbol = group ? group->symbol : use->state->symbol;
        diag_note(diagnostic, symbol->span,
                  "the %s `%s` makes the order matter: it is %s by %u of the modules, and %s by %u",
                  group ? "group" : "flag", symbol->name->text, group ? "set" : "added", use->writers,
                  group ? "read" : "forbidden", use->readers);
    }
}
