#include "lint/routes/model/run.h"

/* In a large story a step mostly waits for memory. */
enum { WORK_FOR_A_STEP = 8, MODULES_FOR_MORE_WORK = 256, MOST_WORK_FOR_A_STEP = 128 };

Run run_new(Arena *arena, const Model *model) {
    const Routes *routes = model->routes;
    return (Run){.model = model,
                 .arena = arena,
                 .active = NEW_ARRAY(arena, bool, routes->states.count),
                 .members = NEW_ARRAY(arena, uint32_t, routes->groups.count),
                 .eligible = {NEW_ARRAY(arena, uint32_t, routes->modules.count), 0},
                 .fresh = {NEW_ARRAY(arena, uint32_t, routes->modules.count), 0},
                 .guards = NEW_ARRAY(arena, GuardCount, routes->modules.count + 1),
                 .first_use = NEW_ARRAY(arena, uint32_t, routes->states.count)};
}

void run_restart(Run *run) {
    const Routes *routes = run->model->routes;
    run->route.count = 0;
    run->pool = NULL;
    FOR_EACH (State *const, it, routes->states) {
        const State *state = *it;
        run->active[state->index] = state->initial;
        if (state->initial && state->group)
            run->members[state->group->index] = state->index;
    }
    run->work += routes->states.count + 1;
}

/* Brings `eligible` up to date with a module's count. */
static void refile(Run *run, uint32_t module) {
    GuardCount *count = &run->guards[module];
    if (!count->lacking && count->position == NO_INDEX) {
        count->position = run->eligible.count;
        run->eligible.items[run->eligible.count++] = module;
        if (!count->fresh)
            run->fresh.items[run->fresh.count++] = module;
        count->fresh = true;
    } else if (count->lacking && count->position != NO_INDEX) {
        uint32_t moved = run->eligible.items[--run->eligible.count];
        run->eligible.items[count->position] = moved;
        run->guards[moved].position = count->position;
        count->position = NO_INDEX;
    }
}

static void count_change(GuardCount *count, GuardPart kind, bool active) {
    if (kind == GUARD_ANY) {
        count->any += active ? 1 : -1;
        if (count->any != (active ? 1 : 0))
            return;
    }
    count->lacking += active == (kind == GUARD_NONE) ? 1 : -1;
}

static void change(Run *run, uint32_t state, bool active) {
    const GuardUses *uses = &run->model->guard_uses[run->pool->index];
    uint32_t exit = run->model->routes->modules.count, i = run->first_use[state];
    run->active[state] = active;
    for (; i < uses->count && uses->items[i].state == state; i++) {
        const GuardUse *use = &uses->items[i];
        count_change(&run->guards[use->guard], use->kind, active);
        if (use->guard != exit)
            refile(run, use->guard);
    }
    run->work += i - run->first_use[state];
}

static GuardCount count_with_nothing_active(const Guard *guard) {
    return (GuardCount){.lacking = guard->all.count + (guard->any.count > 0), .position = NO_INDEX};
}

static void enter(Run *run, const StoryPool *pool) {
    const GuardUses *uses = &run->model->guard_uses[pool->index];
    run->pool = pool;
    run->eligible.count = run->fresh.count = 0;
    run->guards[run->model->routes->modules.count] = count_with_nothing_active(&pool->exit);
    FOR_EACH (StoryModule *const, module, pool->modules)
        run->guards[(*module)->index] = count_with_nothing_active(&(*module)->guard);
    for (uint32_t i = uses->count; i--;) {
        const GuardUse *use = &uses->items[i];
        run->first_use[use->state] = i;
        if (run->active[use->state])
            count_change(&run->guards[use->guard], use->kind, true);
    }
    FOR_EACH (StoryModule *const, module, pool->modules)
        refile(run, (*module)->index);
    run->work += uses->count + 2 * pool->modules.count;
}

static void complete(Run *run, const Passage *outcome) {
    run->guards[outcome->owner->index].lacking++;
    run->guards[outcome->owner->index].is_completed = true;
    refile(run, outcome->owner->index);
    FOR_EACH (State *const, it, outcome->effects) {
        const State *state = *it;
        if (run->active[state->index])
            continue;
        if (state->group) {
            change(run, run->members[state->group->index], false);
            run->members[state->group->index] = state->index;
        }
        change(run, state->index, true);
    }
}

void run_step(Run *run, const Passage *step) {
    VEC_PUSH(run->arena, &run->route, step);
    run->work +=
        MIN(WORK_FOR_A_STEP + run->model->routes->modules.count / MODULES_FOR_MORE_WORK, MOST_WORK_FOR_A_STEP) +
        step->effects.count;
    if (step_is_assumption(step))
        run->active[step->effects.items[0]->index] = true;
    else if (step->owner)
        complete(run, step);
    else
        enter(run, step->pool);
}
