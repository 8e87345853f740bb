/* A proof as diagnostics, and as a RouteReport. */
#include "ir/declarations/story.h"
#include "lint/routes/report/explain.h"

static const char *root_path(const Module *module) {
    return module->sources.items[0]->path;
}

/* `witness` may be NULL. */
static void attach_data(Diagnostic *diagnostic, const char *key, const Symbol *symbol, const Witness *witness) {
    Buf data = {.arena = diagnostic->arena};
    Json json = {.out = &data};
    json_open(&json, '{');
    json_str(json_key(&json, key), name_str(symbol->name));
    if (witness)
        witness_write_picks(witness, json_key(&json, "witness"));
    witness_write_world(witness, &json);
    json_close(&json, '}');
    diagnostic->data = buf_str(&data);
}

static void raise_lock(Module *module, const StoryPool *pool, const LockRoute *route) {
    Diagnostic *diagnostic = diag(module->diags, E_SOFT_LOCK, pool->symbol->span,
                                  "a reader can get stuck in the pool `%s`", pool->symbol->name->text);
    explain_lock(module, diagnostic, pool, route);
    attach_data(diagnostic, "pool", pool->symbol, &route->witness);
    witness_note(&route->witness, root_path(module), diagnostic);
}

static void raise_unsettled(Module *module, const Proof *proof, bool is_allowed) {
    const Symbol *story = module->routes->story, *pool = proof->unsettled->symbol;
    Diagnostic *diagnostic = diag(module->diags, is_allowed ? W_UNPROVED : E_TOO_COMPLEX, story->span,
                                  "%s ran out before every route of `%s` was settled",
                                  proof->out_of_memory ? "memory" : "time", story->name->text);
    diag_note(diagnostic, pool->span, "the work stopped at the pool `%s`", pool->name->text);
    explain_hardness(module, diagnostic, proof->unsettled);
    diag_note(diagnostic, NO_SPAN, "%ssplit the pool; modules that set the same groups cost the most",
              proof->out_of_memory ? "" : "allow more time with `--max-seconds`, or ");
    diag_note(diagnostic, NO_SPAN, "%s",
              is_allowed ? "the story is unproved: a reader may still get stuck"
                         : "`--allow E_TOO_COMPLEX` builds the story unproved");
}

/* By state: whether it is active at the start, or a route gets to a `complete` that makes it so. */
static const bool *find_attainable(Module *module, const Proof *proof) {
    const Routes *routes = module->routes;
    bool *attainable = NEW_ARRAY(module->arena, bool, routes->states.count);
    FOR_EACH (State *const, state, routes->states)
        attainable[(*state)->index] = (*state)->initial || (*state)->test;
    FOR_EACH (Passage *const, passage, routes->passages)
        FOR_EACH (State *const, state, (*passage)->effects)
            attainable[(*state)->index] |= proof->reached[(*passage)->index];
    return attainable;
}

/* Notes a state that the guard needs and no route has. False if there is none. */
static bool blame_state(Diagnostic *diagnostic, const Guard *guard, const bool *attainable) {
    FOR_EACH (State *const, it, guard->all) {
        if (!attainable[(*it)->index]) {
            diag_note(diagnostic, (*it)->symbol->span, "it needs `%s`, which no route makes active",
                      (*it)->symbol->name->text);
            return true;
        }
    }
    return false;
}

static bool has_no_exit(const Proof *proof, const StoryPool *pool) {
    return proof->reached[pool->entrance->index] && proof->exits[pool->index] == ANSWER_NO;
}

static void raise_no_exit(Module *module, const StoryPool *pool, const bool *attainable) {
    Diagnostic *diagnostic = diag(module->diags, E_POOL_NO_EXIT, pool->symbol->span,
                                  "no route leaves the pool `%s` through its exit", pool->symbol->name->text);
    if (!blame_state(diagnostic, &pool->exit, attainable))
        diag_note(diagnostic, NO_SPAN, "no order of its modules meets all of the exit's conditions at once");
    attach_data(diagnostic, "pool", pool->symbol, NULL);
}

static void raise_never_eligible(Module *module, const Proof *proof, const StoryModule *unseen,
                                 const bool *attainable) {
    const StoryPool *pool = unseen->pool;
    Diagnostic *diagnostic = diag(module->diags, W_MODULE_NEVER_ELIGIBLE, unseen->symbol->span,
                                  "no reader is ever offered the module `%s`", unseen->symbol->name->text);
    if (!proof->reached[pool->entrance->index])
        diag_note(diagnostic, pool->symbol->span, "no route gets as far as its pool, `%s`", pool->symbol->name->text);
    else if (!blame_state(diagnostic, &unseen->guard, attainable))
        diag_note(diagnostic, NO_SPAN,
                  "its guard never matches in `%s`, or only when the pool's exit does, which comes first",
                  pool->symbol->name->text);
    attach_data(diagnostic, "module", unseen->symbol, NULL);
}

static void diagnose(Module *module, const Proof *proof, bool allow_unproved) {
    const Routes *routes = module->routes;
    FOR_EACH (StoryPool *const, pool, routes->pools)
        if (proof->locks[(*pool)->index] == ANSWER_YES)
            raise_lock(module, *pool, &proof->lock_routes[(*pool)->index]);
    if (proof->unsettled) {
        raise_unsettled(module, proof, allow_unproved);
        return;
    }
    const bool *attainable = find_attainable(module, proof);
    FOR_EACH (StoryPool *const, pool, routes->pools)
        if (has_no_exit(proof, *pool))
            raise_no_exit(module, *pool, attainable);
    FOR_EACH (StoryModule *const, it, routes->modules)
        if (proof->offers[(*it)->index] == ANSWER_NO)
            raise_never_eligible(module, proof, *it, attainable);
}

static Verdict verdict_of(const Routes *routes, const Proof *proof, const RouteReport *report) {
    if (proof->unsettled)
        return VERDICT_UNKNOWN;
    if (report->failures.count)
        return VERDICT_LOCKED;
    FOR_EACH (StoryPool *const, pool, routes->pools)
        if (has_no_exit(proof, *pool))
            return VERDICT_NO_EXIT;
    return VERDICT_SOUND;
}

static void write_lists(Module *module, const Proof *proof, RouteReport *report) {
    report->lists_are_exact = true;
    report->unreached = NEW_ARRAY(module->arena, bool, module->story->script->blocks.count);
    FOR_EACH (Passage *const, it, module->routes->passages) {
        const Passage *passage = *it;
        report->unreached[passage->code->index] = !proof->reached[passage->index];
        if (proof->reached[passage->index] && passage->flow == FLOW_END)
            VEC_PUSH(module->arena, &report->endings, (RouteEnding){.name = passage->name});
    }
    FOR_EACH (StoryModule *const, it, module->routes->modules)
        if (proof->offers[(*it)->index] == ANSWER_NO)
            VEC_PUSH(module->arena, &report->never_eligible, (*it)->symbol->name->text);
}

/* A fault in a story with a slip is probably the slip's doing. False if there is no fault. */
static bool blame_slip(Module *module, const Proof *proof) {
    FOR_EACH (StoryPool *const, it, module->routes->pools) {
        const Symbol *pool = (*it)->symbol;
        if (proof->locks[(*it)->index] != ANSWER_YES && (proof->unsettled || !has_no_exit(proof, *it)))
            continue;
        Span slip = module->routes->slip;
        Diagnostic *diagnostic =
            diag(module->diags, E_SYNTAX, slip, "`%.*s` is ignored, and the story cannot do without it",
                 STR_ARG(module_text(module, slip)));
        diag_note(diagnostic, pool->span, "as the story is read now, not every reader can leave the pool `%s`",
                  pool->name->text);
        diag_note(diagnostic, NO_SPAN, "the routes are reported once this is corrected or removed");
        return true;
    }
    return false;
}

const RouteReport *routes_report(Module *module, const Proof *proof, bool allow_unproved) {
    RouteReport *report = NEW(module->arena, RouteReport);
    *report = (RouteReport){.is_declared = true, .path = root_path(module)};
    if (module->routes->slip.file && blame_slip(module, proof))
        return report;
    diagnose(module, proof, allow_unproved);
    FOR_EACH (StoryPool *const, pool, module->routes->pools)
        if (proof->locks[(*pool)->index] == ANSWER_YES)
            VEC_PUSH(module->arena, &report->failures,
                     (RouteFailure){(*pool)->symbol->span, NULL, proof->lock_routes[(*pool)->index].witness});
    if (proof->unsettled)
        report->doubt = proof->out_of_memory ? DOUBT_SIZE : DOUBT_TIME;
    else
        write_lists(module, proof, report);
    report->verdict = verdict_of(module->routes, proof, report);
    return report;
}
