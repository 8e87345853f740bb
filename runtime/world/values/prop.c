/* Effective values and stages, and what a tick adds to a raw value. */
#include "runtime/world/agenda.h"
#include "runtime/world/tree/moves.h"

/* How many values may wait for one another on the C stack. */
enum { NESTED_VALUE_LIMIT = 32 };

static double within_range(const ImageProperty *declared, double value) {
    if (!declared->has_range)
        return value;
    return value > declared->max ? declared->max : value < declared->min ? declared->min : value;
}

static uint32_t stage_named(const ImageProperty *declared, uint32_t name) {
    for (uint32_t i = 0; i < declared->stages.count; i++)
        if (declared->stages.items[i].name == name)
            return i;
    return NO_INDEX;
}

static uint32_t stage_at(const CodexWorld *world, const ImageProperty *declared, double value) {
    if (declared->initial == INITIAL_SYMBOL) {
        const SymbolName *symbol = world_symbol_name(world, value);
        return symbol ? stage_named(declared, symbol->string) : NO_INDEX;
    }
    const ImageStage *stages = declared->stages.items;
    uint32_t best = NO_INDEX, lowest = NO_INDEX;
    for (uint32_t i = 0; i < declared->stages.count; i++) {
        if (!stages[i].has_min)
            lowest = MIN(lowest, i);
        else if (stages[i].min <= value && (best == NO_INDEX || stages[i].min > stages[best].min))
            best = i;
    }
    return best == NO_INDEX ? lowest : best;
}

static double add_active(CodexWorld *world, double sum, const LinkChain *chain) {
    for (LiveLink *link = chain->first; link; link = link->next) {
        world->work++;
        if (link_is_active(world, link))
            sum += link_amount(world, link);
    }
    return sum;
}

Prop *prop_base(CodexWorld *world, Prop *prop) {
    uint32_t name = prop->declared->base_property;
    if (name == NO_INDEX)
        return NULL;
    Bindings scope = {.self = prop->object, .member = prop->object};
    return object_prop(world_subject(world, &scope, (Subject)prop->declared->base_subject, name), name);
}

/* Returns the memo that was being watched for before. */
static Memo *watch_for(CodexWorld *world, Memo *memo) {
    Memo *outer = world->watcher;
    world->watcher = world->options.plain ? NULL : memo;
    return outer;
}

static void remember(const CodexWorld *world, Memo *memo, double number) {
    memo->fresh = !world->options.plain;
    memo->number = number;
}

static void start_value(CodexWorld *world, Prop *prop) {
    uint32_t place = prop->declared->place;
    if (prop->value.computing)
        world_fail(world, place, "the value of `%s.%s` depends on itself", prop->object->kind->name,
                   prop_name(world, prop));
    if (++world->depth > WORLD_DEPTH_LIMIT)
        world_fail(world, place, "the value of `%s.%s` is needed more than %d values or events deep",
                   prop->object->kind->name, prop_name(world, prop), WORLD_DEPTH_LIMIT);
    world_spend(world, 1);
    prop->value.computing = true;
    SLAB_PUSH(&world->slabs, &world->values.unfinished, prop);
}

/* Finishes the latest value that was started, unless the attempt is abandoned on the way. */
static void attempt_value(CodexWorld *world, Prop *prop) {
    ValueStack *values = &world->values;
    Memo *outer = watch_for(world, &prop->value);
    values->nesting++;
    double value = add_active(world, prop->raw, &prop->modifies);
    Prop *base = prop_base(world, prop);
    if (base)
        value += prop_value(world, base);
    values->nesting--;
    world->watcher = outer;
    if (UNLIKELY(values->abandoned))
        return;
    value = within_range(prop->declared, value);
    prop->stage = stage_at(world, prop->declared, value);
    prop->value.computing = false;
    remember(world, &prop->value, value);
    values->unfinished.count--;
    world->depth--;
}

/* Tries the unfinished values again, the innermost first. Each finds the one that it was waiting for in its memo. A
 * plain world keeps no memos, but must keep these until the last is done. */
static NOINLINE void finish_abandoned(CodexWorld *world) {
    ValueStack *values = &world->values;
    Memo *kept = NULL;
    while (values->unfinished.count) {
        Prop *prop = VEC_LAST(values->unfinished);
        values->abandoned = false;
        attempt_value(world, prop);
        if (world->options.plain && !values->abandoned) {
            prop->value.fresh = true;
            prop->value.next_stale = kept;
            kept = &prop->value;
        }
    }
    for (; kept; kept = kept->next_stale)
        kept->fresh = false;
}

/* A value may need another, through code, and so on for WORLD_DEPTH_LIMIT values: too deep for the C stack of a
 * browser's worker. Computing one changes nothing, so it can be dropped and begun again. When the calls nest too
 * deeply, all of them are abandoned: they run to their ends on meaningless numbers, and stay on the stack of unfinished
 * values. The outermost call then works that stack off in a loop. */
double prop_compute(CodexWorld *world, Prop *prop) {
    ValueStack *values = &world->values;
    if (UNLIKELY(values->abandoned))
        return 0;
    start_value(world, prop);
    if (UNLIKELY(values->nesting == NESTED_VALUE_LIMIT))
        values->abandoned = true;
    else
        attempt_value(world, prop);
    if (UNLIKELY(values->abandoned) && !values->nesting)
        finish_abandoned(world);
    return prop->value.number;
}

bool prop_in_stage(CodexWorld *world, Prop *prop, uint32_t stage) {
    uint32_t current = prop ? prop_stage(world, prop) : NO_INDEX;
    return current != NO_INDEX && prop->declared->stages.items[current].name == stage;
}

bool prop_from_stage(CodexWorld *world, Prop *prop, uint32_t stage) {
    if (!prop || prop->declared->initial == INITIAL_SYMBOL)
        return false; /* the stages of a symbol have no order */
    uint32_t wanted = stage_named(prop->declared, stage), current = prop_stage(world, prop);
    if (wanted == NO_INDEX || current == NO_INDEX)
        return false;
    const ImageStage *stages = prop->declared->stages.items;
    return !stages[wanted].has_min || (stages[current].has_min && stages[current].min >= stages[wanted].min);
}

/* With nothing to add to it, the new effective value is known at once. Then only those who would see a difference
 * need to be told, which spares whatever hangs on the stage of a value that creeps. */
static void refresh_in_place(CodexWorld *world, Prop *prop) {
    double value = within_range(prop->declared, prop->raw);
    if (value == prop->value.number)
        return;
    prop->value.number = value;
    memo_changed(world, &prop->value.source);
    uint32_t stage = stage_at(world, prop->declared, value);
    if (stage != prop->stage)
        memo_changed(world, &prop->stage_source);
    prop->stage = stage;
}

static inline void change_raw(CodexWorld *world, Prop *prop, double raw) {
    prop->raw = raw;
    memo_changed(world, &prop->raw_source);
    if (!prop->value.fresh)
        return;
    if (prop->modifies.first || prop->declared->base_property != NO_INDEX)
        memo_forget(world, &prop->value);
    else
        refresh_in_place(world, prop);
}

void prop_store(CodexWorld *world, Prop *prop, double raw) {
    prop_disturb(prop);
    change_raw(world, prop, raw);
}

static NOINLINE void compute_rate(CodexWorld *world, Prop *prop) {
    Memo *outer = watch_for(world, &prop->rate);
    /* Whether it may rest on a bound depends on where such an object is; see clamps_quietly. */
    if (prop->object->kind->type->resists != NO_INDEX)
        world_watch(world, &prop->object->placement);
    remember(world, &prop->rate, add_active(world, 0, &prop->adds));
    world->watcher = outer;
}

double prop_rate(CodexWorld *world, Prop *prop) {
    if (!prop->rate.fresh)
        compute_rate(world, prop);
    return prop->rate.number;
}

static bool is_inside_range(const ImageProperty *declared, double raw) {
    return !declared->has_range || (raw > declared->min && raw < declared->max);
}

/* Whether checking a raw value that is not inside its range would only clamp it, unseen by any code and exactly to a
 * bound, which is then put in its place. So a value that is pressed against a bound does not change at all, and can
 * rest. */
static bool clamps_quietly(const Prop *prop, double *raw) {
    const ImageProperty *declared = prop->declared;
    bool high = *raw >= declared->max;
    const ImageEvent *event = high ? &declared->on_max : &declared->on_min;
    double bound = high ? declared->max : declared->min;
    if (event->effects != NO_INDEX || event->gate != NO_INDEX || !(declared->min < declared->max) ||
        *raw == prop->checked || *raw + (bound - *raw) != bound)
        return false;
    if (prop->object->kind->type->resists != NO_INDEX && move_is_carried(prop->object))
        return false; /* the clamp is a write, after which the resists rule runs */
    *raw = bound;
    return true;
}

void prop_tick(CodexWorld *world, Prop *prop) {
    double raw = prop->raw + prop_rate(world, prop);
    bool quiet = !world->options.plain && (is_inside_range(prop->declared, raw) || clamps_quietly(prop, &raw));
    if (raw != prop->raw)
        change_raw(world, prop, raw);
    else if (!world->options.plain)
        bits_remove(prop->body->restless, prop->position);
    if (quiet) {
        prop->checked = raw;
    } else if (raw != prop->checked) {
        prop_disturb(prop);
        prop_check(world, prop);
    }
}
