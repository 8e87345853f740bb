/* Turns a route that locks into a witness: it drops the needless steps, spells out the picks that a reader would make,
 * and checks them by replaying the story's code. */
#include "ir/analysis/cfg.h"
#include "ir/eval.h"
#include "lint/routes/prover.h"

/* Plays the route without one step, and without the later ones that are then not offered. True if it still locks in the
 * same pool. */
static bool locks_without(Run *run, const Route *route, uint32_t dropped, const StoryPool *pool) {
    run_restart(run);
    for (uint32_t i = 0; i < route->count; i++) {
        const Passage *step = route->items[i];
        if (i != dropped && run_allows(run, step))
            run_step(run, step);
        else if (step->pool)
            return false;
    }
    return run->pool == pool && run_is_locked(run);
}

/* Drops one step at a time, until no single one can go or the effort is spent. */
static void shorten(Prover *prover, Route *route, const StoryPool *pool, uint64_t effort) {
    Run *run = &prover->run;
    uint64_t end = run->work + effort;
    for (uint32_t before = NO_INDEX; route->count < before;) {
        before = route->count;
        for (uint32_t i = 0; i < route->count && run->work < end && !budget_is_interrupted(&prover->budget);) {
            if (route->items[i]->pool || !locks_without(run, route, i, pool)) {
                i++;
                continue;
            }
            route->count = run->route.count;
            memcpy(route->items, run->route.items, route->count * sizeof *route->items);
        }
    }
}

typedef struct Speller {
    Module *module;
    Arena *scratch;
    LockRoute *route;
    const Passage **came_from; /* by passage */
    uint32_t *link_taken;
} Speller;

static void add_pick(Speller *speller, uint32_t number, Pick pick) {
    VEC_PUSH(speller->module->arena, &speller->route->witness.picks, number);
    VEC_PUSH(speller->module->arena, &speller->route->picks, pick);
}

/* Adds the picks of a shortest way, found breadth first, that leads from one passage to another and passes no pool. No
 * two ways of a route share a passage, but their searches may, so `came_from` is cleared again. False if there is no
 * way. */
static bool spell_way(Speller *speller, const Passage *from, const Passage *to) {
    Route queue = {0}, way = {0};
    VEC_PUSH(speller->scratch, &queue, from);
    for (uint32_t i = 0; i < queue.count && queue.items[i] != to; i++) {
        const Passage *passage = queue.items[i];
        for (uint32_t k = 0; !passage->pool && k < passage->links.count; k++) {
            const Passage *target = passage->links.items[k].target;
            if (speller->came_from[target->index])
                continue;
            speller->came_from[target->index] = passage;
            speller->link_taken[target->index] = k;
            VEC_PUSH(speller->scratch, &queue, target);
        }
    }
    for (const Passage *at = to; speller->came_from[at->index]; at = speller->came_from[at->index])
        VEC_PUSH(speller->scratch, &way, at);
    bool found = way.count || from == to;
    while (way.count) {
        uint32_t index = way.items[--way.count]->index, number = speller->link_taken[index];
        const Passage *passage = speller->came_from[index];
        if (passage->flow == FLOW_CHOICE)
            add_pick(speller, number, (Pick){.option = &passage->links.items[number]});
    }
    FOR_EACH (const Passage *const, passage, queue)
        speller->came_from[(*passage)->index] = NULL;
    return found;
}

static uint32_t number_in_offer(const Run *run, const StoryModule *module) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < run->eligible.count; i++)
        number += run->eligible.items[i] < module->index;
    return number;
}

static bool spell(Speller *speller, Run *run, const Route *route) {
    run_restart(run);
    FOR_EACH (const Passage *const, it, *route) {
        const Passage *step = *it,
                      *from = run->pool ? run->pool->entrance->links.items[0].target : run->model->routes->entry;
        if (step_is_assumption(step)) {
            VEC_PUSH(speller->module->arena, &speller->route->world, step->effects.items[0]);
            VEC_PUSH(speller->module->arena, &speller->route->witness.world, step->effects.items[0]->symbol->name);
            run_step(run, step);
            continue;
        }
        if (step->owner) {
            add_pick(speller, number_in_offer(run, step->owner), (Pick){.module = step->owner, .outcome = step});
            from = step->owner->entry;
        }
        if (!spell_way(speller, from, step))
            return false;
        run_step(run, step);
    }
    return true;
}

/* ---- Replaying ---- */

typedef struct Replay {
    Environment environment;
    const LockRoute *route;
    uint32_t picked;
    uint64_t effort; /* left for counting the options on show; the rest are only seen to be offered */
} Replay;

static bool holds(const Replay *replay, const Node *condition) {
    double value = 1;
    return !condition || (ir_evaluate(condition, &replay->environment, &value) && value != 0);
}

/* Runs a block's stores. A GOSUB leads to a block that has nothing else. */
static void run_statements(const Replay *replay, const Block *block) {
    FOR_STATEMENTS (statement, block) {
        if ((*statement)->op == IR_STORE)
            ir_execute(*statement, &replay->environment);
        else if ((*statement)->op == IR_GOSUB)
            run_statements(replay, block_of(destination_of(*statement)));
    }
}

static uint32_t count_shown(const Replay *replay, const Node *choose, uint32_t options) {
    uint32_t shown = 0;
    for (uint32_t i = 0; i < options; i++)
        shown += holds(replay, option_condition(option_at(choose, i)));
    return shown;
}

static int compare_modules(const void *key, const void *item) {
    uint32_t a = ((const StoryModule *)key)->index, b = (*(StoryModule *const *)item)->index;
    return COMPARE(a, b);
}

/* Where the next pick leads, or NULL if the code does not show it. */
static const Block *follow_pick(Replay *replay, const Node *choose) {
    const Pick *pick = &replay->route->picks.items[replay->picked];
    uint32_t number = replay->route->witness.picks.items[replay->picked++], option = number;
    if (pick->module) {
        const StoryModuleList *modules = &pick->module->pool->modules;
        StoryModule *const *found =
            bsearch(pick->module, modules->items, modules->count, sizeof *found, compare_modules);
        option = found ? (uint32_t)(found - modules->items) : NO_INDEX - 1;
    }
    if (option >= option_count(choose) || !holds(replay, option_condition(option_at(choose, option))))
        return NULL;
    if (replay->effort >= option) {
        replay->effort -= option;
        if (count_shown(replay, choose, option) != number)
            return NULL;
    }
    return option_block(option_at(choose, option));
}

static bool replays(Replay *replay, const StoryPool *pool) {
    const Block *block = pool->code->function->blocks.items[0];
    FOR_EACH (State *const, state, replay->route->world)
        replay->environment.globals[(*state)->variable->index] = true;
    while (block) {
        const Node *exit = block->exit;
        run_statements(replay, block);
        if (exit->op == IR_CHOOSE && replay->picked == replay->route->picks.count)
            return block == branch_else(pool->code->exit) && count_shown(replay, exit, option_count(exit)) == 0;
        if (exit->op == IR_CHOOSE)
            block = follow_pick(replay, exit);
        else if (exit->op == IR_BRANCH)
            block = holds(replay, branch_condition(exit)) ? branch_then(exit) : branch_else(exit);
        else
            block = only_successor(exit);
    }
    return false;
}

bool prover_witness(Prover *prover, Module *module, const StoryPool *pool, uint64_t effort, LockRoute *spelt) {
    Arena scratch = arena_child(&prover->arena);
    Route *route = &prover->locks[pool->index];
    uint32_t passages = prover->routes->passages.count;
    shorten(prover, route, pool, effort);
    spelt->witness.has_roles = module->cast != NULL;
    Speller speller = {module, &scratch, spelt, NEW_ARRAY(&scratch, const Passage *, passages),
                       NEW_ARRAY(&scratch, uint32_t, passages)};
    Replay replay = {{NEW_ARRAY(&scratch, double, module->globals.count), NULL}, spelt, 0, effort / 8};
    bool good = spell(&speller, &prover->run, route) && replays(&replay, pool);
    arena_free(&scratch);
    return good;
}
