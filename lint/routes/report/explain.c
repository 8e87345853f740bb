#include "lint/routes/report/explain.h"

enum { STEPS_TOLD = 12, LACKS_TOLD = 4, MODULES_TOLD = 8 };

/* The state of the story at the end of the route, and what has been said of it so far. */
typedef struct LockExplainer {
    Module *module;
    Diagnostic *diagnostic;
    const StoryPool *pool;
    bool *active;                /* by state */
    const Pick **changed;        /* by state: the pick that last switched it, or NULL */
    bool *completed, *mentioned; /* by module */
    VEC(const State *) wanted;   /* states that would have to be switched; one may be listed twice */
    uint32_t modules_told;
} LockExplainer;

static void play(LockExplainer *explainer, const LockRoute *route) {
    FOR_EACH (State *const, state, explainer->module->routes->states)
        explainer->active[(*state)->index] = (*state)->initial;
    FOR_EACH (State *const, state, route->world)
        explainer->active[(*state)->index] = true;
    FOR_EACH (const Pick, pick, route->picks) {
        if (!pick->module)
            continue;
        explainer->completed[pick->module->index] = true;
        FOR_EACH (State *const, it, pick->outcome->effects) {
            const StateGroup *group = (*it)->group;
            for (uint32_t i = 0; i < (group ? group->members.count : 1); i++) {
                const State *state = group ? group->members.items[i] : *it;
                if (explainer->active[state->index] != (state == *it))
                    explainer->changed[state->index] = pick;
                explainer->active[state->index] = state == *it;
            }
        }
    }
}

static void add_title(Buf *out, Str title) {
    buf_putc(out, '"');
    for (size_t i = 0; i < title.length; i++)
        buf_putc(out, title.data[i] == '\n' ? ' ' : title.data[i]);
    buf_putc(out, '"');
}

static void add_named(Buf *out, Str title, const Symbol *symbol) {
    add_title(out, title);
    buf_printf(out, " (`%s`)", symbol->name->text);
}

static void tell_route(const LockExplainer *explainer, const LockRoute *route) {
    Buf text = {.arena = explainer->module->arena};
    uint32_t count = route->picks.count, first = count > STEPS_TOLD ? count - STEPS_TOLD : 0;
    if (first)
        buf_printf(&text, "after %u earlier pick%s, the reader picks ", first, plural(first));
    else
        buf_puts(&text, count ? "the reader picks " : "the reader is stuck on arriving, before making any pick");
    for (uint32_t i = first; i < count; i++) {
        const Pick *pick = &route->picks.items[i];
        buf_puts(&text, i == first ? "" : ", then ");
        add_title(&text, pick->module ? pick->module->title : pick->option->label);
    }
    diag_note(explainer->diagnostic, NO_SPAN, "%s", buf_str(&text).data);
}

/* Names a state that is the wrong way round, and says what made it so. */
static void add_culprit(const LockExplainer *explainer, Buf *out, const State *state) {
    const Pick *cause = explainer->changed[state->index];
    bool active = explainer->active[state->index];
    add_named(out, state->title, state->symbol);
    if (cause) {
        buf_puts(out, active ? ", made active by " : ", ended by ");
        add_title(out, cause->module->title);
    } else if (active) {
        buf_puts(out, ", active from the start");
    }
}

static bool has_any(const LockExplainer *explainer, const Guard *guard) {
    FOR_EACH (State *const, state, guard->any)
        if (explainer->active[(*state)->index])
            return true;
    return !guard->any.count;
}

/* Lists the states that are `active`, or that are not, after `lead`. They become wanted. */
static void add_lacks(LockExplainer *explainer, Buf *out, const char *lead, const char *joint, const StateList *states,
                      bool active) {
    uint32_t count = 0;
    FOR_EACH (State *const, state, *states) {
        if (explainer->active[(*state)->index] != active || count++ >= LACKS_TOLD)
            continue;
        buf_puts(out, count > 1 ? joint : out->length ? "; it also " : "");
        buf_puts(out, count > 1 ? "" : lead);
        add_culprit(explainer, out, *state);
        VEC_PUSH(explainer->module->arena, &explainer->wanted, *state);
    }
    if (count > LACKS_TOLD)
        buf_printf(out, "%s%u more", joint, count - LACKS_TOLD);
}

static const char *describe_lacks(LockExplainer *explainer, const Guard *guard) {
    Buf text = {.arena = explainer->module->arena};
    add_lacks(explainer, &text, "forbids ", " and ", &guard->none, true);
    add_lacks(explainer, &text, "still needs ", " and ", &guard->all, false);
    if (!has_any(explainer, guard))
        add_lacks(explainer, &text, "still needs ", " or ", &guard->any, false);
    return buf_str(&text).data;
}

/* Whether completing there would switch the state the other way. */
static bool switches(const LockExplainer *explainer, const Passage *outcome, const State *state) {
    FOR_EACH (State *const, effect, outcome->effects)
        if (explainer->active[state->index] ? state->group && (*effect)->group == state->group && *effect != state
                                            : *effect == state)
            return true;
    return false;
}

static void tell_supplier(LockExplainer *explainer, const StoryModule *supplier, const State *state) {
    Buf text = {.arena = explainer->module->arena};
    add_named(&text, supplier->title, supplier->symbol);
    buf_printf(&text, " could %s `%s`, but it ", explainer->active[state->index] ? "end" : "supply",
               state->symbol->name->text);
    if (explainer->completed[supplier->index])
        buf_puts(&text, "is used up: a module runs only once");
    else if (supplier->pool != explainer->pool)
        buf_printf(&text, "belongs to another pool, `%s`", supplier->pool->symbol->name->text);
    else
        buf_puts(&text, describe_lacks(explainer, &supplier->guard));
    diag_note(explainer->diagnostic, supplier->symbol->span, "%s", buf_str(&text).data);
}

/* `directly` says that the exit itself wants it. */
static void tell_suppliers(LockExplainer *explainer, const State *state, bool directly) {
    bool any = false;
    uint32_t untold = 0;
    FOR_EACH (Passage *const, it, explainer->module->routes->passages) {
        const StoryModule *supplier = (*it)->owner;
        if (!switches(explainer, *it, state))
            continue;
        any = true;
        if (explainer->mentioned[supplier->index])
            continue;
        explainer->mentioned[supplier->index] = true;
        if (explainer->modules_told++ < MODULES_TOLD)
            tell_supplier(explainer, supplier, state);
        else
            untold++;
    }
    const char *name = state->symbol->name->text;
    bool active = explainer->active[state->index];
    if (untold && directly)
        diag_note(explainer->diagnostic, NO_SPAN, "%u more that could %s `%s` are not offered either", untold,
                  active ? "end" : "supply", name);
    else if (!any && !active)
        diag_note(explainer->diagnostic, state->symbol->span, "no module makes `%s` active%s", name,
                  state->initial ? " again" : "");
    else if (!any && directly)
        diag_note(explainer->diagnostic, state->symbol->span,
                  state->group ? "no module replaces `%s`" : "`%s` is a flag, and stays active for good", name);
}

void explain_lock(Module *module, Diagnostic *diagnostic, const StoryPool *pool, const LockRoute *route) {
    const Routes *routes = module->routes;
    Arena scratch = arena_child(module->arena);
    LockExplainer explainer = {.module = module,
                               .diagnostic = diagnostic,
                               .pool = pool,
                               .active = NEW_ARRAY(&scratch, bool, routes->states.count),
                               .changed = NEW_ARRAY(&scratch, const Pick *, routes->states.count),
                               .completed = NEW_ARRAY(&scratch, bool, routes->modules.count),
                               .mentioned = NEW_ARRAY(&scratch, bool, routes->modules.count)};
    play(&explainer, route);
    tell_route(&explainer, route);
    diag_note(diagnostic, NO_SPAN, "no module is left to offer, and the exit %s",
              describe_lacks(&explainer, &pool->exit));
    Map told = {0};
    for (uint32_t i = 0, direct = explainer.wanted.count;
         i < explainer.wanted.count && (i < direct || explainer.modules_told < MODULES_TOLD); i++)
        if (map_add(&scratch, &told, explainer.wanted.items[i]->index))
            tell_suppliers(&explainer, explainer.wanted.items[i], i < direct);
    arena_free(&scratch);
}
