/* A proof as diagnostics, and as the report of `codexc verify`. */
#include "lint/routes/report/explain.h"

static const char *root_path(const Module *module) {
    return module->sources.items[0]->path;
}

static void write_witness(Json *json, const Witness *witness) {
    json_open(json, '[');
    FOR_EACH (const Pick, pick, witness->picks)
        json_int(json, pick->number);
    json_close(json, ']');
}

/* In a story with roles, the key `world`. `witness` may be NULL. */
static void write_world(Json *json, const Witness *witness) {
    if (!witness || !witness->has_roles)
        return;
    json_open(json_key(json, "world"), '[');
    FOR_EACH (State *const, state, witness->world)
        json_str(json, name_str((*state)->symbol->name));
    json_close(json, ']');
}

/* `witness` may be NULL. */
static void attach_data(Diagnostic *diagnostic, const char *key, const Symbol *symbol, const Witness *witness) {
    Buf data = {.arena = diagnostic->arena};
    Json json = {.out = &data};
    json_open(&json, '{');
    json_str(json_key(&json, key), name_str(symbol->name));
    if (witness)
        write_witness(json_key(&json, "witness"), witness);
    write_world(&json, witness);
    json_close(&json, '}');
    diagnostic->data = buf_str(&data);
}

static void raise_lock(Module *module, const StoryPool *pool, const Witness *witness) {
    Diagnostic *diagnostic = diag(module->diags, E_SOFT_LOCK, pool->symbol->span,
                                  "a reader can get stuck in the pool `%s`", pool->symbol->name->text);
    explain_lock(module, diagnostic, pool, witness);
    attach_data(diagnostic, "pool", pool->symbol, witness);
    if (witness->picks.count > MOST_PICKS_IN_A_NOTE) {
        diag_note(diagnostic, NO_SPAN, "`codexc verify` prints the command that replays all %u picks",
                  witness->picks.count);
        return;
    }
    Buf command = {.arena = module->arena};
    witness_command(witness, root_path(module), &command);
    diag_note(diagnostic, NO_SPAN, "to see it, run `%s`", buf_str(&command).data);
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

void routes_diagnose(Module *module, const Proof *proof, bool allow_unproved) {
    const Routes *routes = module->routes;
    FOR_EACH (StoryPool *const, pool, routes->pools)
        if (proof->locks[(*pool)->index] == ANSWER_YES)
            raise_lock(module, *pool, &proof->witnesses[(*pool)->index]);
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

/* The report */

static const Witness *first_witness(const Module *module, const Proof *proof) {
    for (uint32_t i = 0; proof && i < module->routes->pools.count; i++)
        if (proof->locks[i] == ANSWER_YES)
            return &proof->witnesses[i];
    return NULL;
}

static Verdict verdict_of(const Module *module, const Proof *proof) {
    if (!proof)
        return VERDICT_INVALID;
    if (proof->unsettled)
        return VERDICT_UNKNOWN;
    if (first_witness(module, proof))
        return VERDICT_LOCKED;
    FOR_EACH (StoryPool *const, pool, module->routes->pools)
        if (has_no_exit(proof, *pool))
            return VERDICT_NO_EXIT;
    return VERDICT_SOUND;
}

static const struct {
    const char *word, *meaning;
} verdicts[] = {
    [VERDICT_SOUND] = {"sound", "every route comes to an ending"},
    [VERDICT_LOCKED] = {"locked", "a reader can get stuck"},
    [VERDICT_NO_EXIT] = {"no_exit", "no reader gets stuck, but a pool is never left through its exit"},
    [VERDICT_INVALID] = {"invalid", "the story has errors, so its routes were not looked at"},
    [VERDICT_UNKNOWN] = {"unknown", "not every route could be settled"},
};

typedef struct Names {
    const char **items;
    uint32_t count, capacity;
    bool known;
} Names;

static Names list_endings(const Module *module, const Proof *proof) {
    Names names = {.known = proof && !proof->unsettled};
    for (uint32_t i = 0; names.known && i < module->routes->passages.count; i++)
        if (proof->reached[i] && module->routes->passages.items[i]->flow == FLOW_END)
            VEC_PUSH(module->arena, &names, module->routes->passages.items[i]->name);
    return names;
}

static Names list_never_eligible(const Module *module, const Proof *proof) {
    Names names = {.known = proof && !proof->unsettled};
    for (uint32_t i = 0; names.known && i < module->routes->modules.count; i++)
        if (proof->offers[i] == ANSWER_NO)
            VEC_PUSH(module->arena, &names, module->routes->modules.items[i]->symbol->name->text);
    return names;
}

static void write_names(Json *json, Names names) {
    if (!names.known) {
        json_nil(json);
        return;
    }
    json_open(json, '[');
    FOR_EACH (const char *, name, names)
        json_text(json, *name);
    json_close(json, ']');
}

void routes_report_json(const Module *module, const Proof *proof, const Report *report, Json *json) {
    const Witness *witness = first_witness(module, proof);
    json_open(json, '{');
    json_text(json_key(json, "verdict"), verdicts[verdict_of(module, proof)].word);
    report_json(report, json_key(json, "diagnostics"));
    write_names(json_key(json, "endings"), list_endings(module, proof));
    write_names(json_key(json, "never_eligible"), list_never_eligible(module, proof));
    if (witness)
        write_witness(json_key(json, "witness"), witness);
    else
        json_nil(json_key(json, "witness"));
    write_world(json, witness);
    json_close(json, '}');
}

static void add_names(Buf *out, const char *heading, Names names) {
    if (!names.known)
        return;
    buf_printf(out, "%s: %s", heading, names.count ? "" : "none");
    FOR_EACH (const char *, name, names)
        buf_printf(out, "%s%s", name == names.items ? "" : ", ", *name);
    buf_putc(out, '\n');
}

void routes_report_text(const Module *module, const Proof *proof, Buf *out) {
    Verdict verdict = verdict_of(module, proof);
    const Witness *witness = first_witness(module, proof);
    buf_printf(out, "%s: %s\n", verdicts[verdict].word, verdicts[verdict].meaning);
    add_names(out, "endings reached", list_endings(module, proof));
    add_names(out, "modules never offered", list_never_eligible(module, proof));
    if (witness) {
        buf_puts(out, "to replay the lock: ");
        witness_command(witness, root_path(module), out);
        buf_putc(out, '\n');
    }
}
