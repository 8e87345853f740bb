/* Effective values and stages, writes, and boundary events. */
#include "runtime/world/tree/moves.h"

static const char *name_of(const CodexWorld *world, const Prop *prop) {
    return world_name(world, TABLE_PROPERTY_NAME, prop->declared->name);
}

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
    for (const LiveLink *link = chain->first; link; link = link->next) {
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

/* Returns the memo that was being computed before. */
static Memo *start_computing(CodexWorld *world, Memo *memo) {
    Memo *outer = world->watcher;
    memo->computing = true;
    world->watcher = world->options.plain ? NULL : memo;
    return outer;
}

static double finish_computing(CodexWorld *world, Memo *memo, Memo *outer, double number) {
    world->watcher = outer;
    memo->computing = false;
    memo->fresh = !world->options.plain;
    return memo->number = number;
}

double prop_compute(CodexWorld *world, Prop *prop) {
    const ImageProperty *declared = prop->declared;
    if (prop->value.computing)
        world_fail(world, declared->place, "the value of `%s.%s` depends on itself", prop->object->kind->name,
                   name_of(world, prop));
    if (++world->depth > WORLD_DEPTH_LIMIT)
        world_fail(world, declared->place, "the value of `%s.%s` is needed more than %d values or events deep",
                   prop->object->kind->name, name_of(world, prop), WORLD_DEPTH_LIMIT);
    world_spend(world, 1);
    Memo *outer = start_computing(world, &prop->value);
    double value = add_active(world, prop->raw, &prop->modifies);
    Prop *base = prop_base(world, prop);
    if (base)
        value += prop_value(world, base);
    value = within_range(declared, value);
    prop->stage = stage_at(world, declared, value);
    world->depth--;
    return finish_computing(world, &prop->value, outer, value);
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

void prop_store(CodexWorld *world, Prop *prop, double raw) {
    prop->raw = raw;
    prop_disturb(prop);
    if (!prop->value.fresh)
        return;
    if (prop->modifies.first || prop->declared->base_property != NO_INDEX)
        memo_forget(world, &prop->value);
    else
        refresh_in_place(world, prop);
}

static void run_event(CodexWorld *world, Prop *prop, const ImageEvent *event, double bound) {
    world->work += WORK_OF_CALL;
    if (++world->depth > WORLD_DEPTH_LIMIT || world->work > WORLD_WORK_LIMIT)
        world_fail(world, prop->declared->place, "`%s` of `%s.%s` never ends: the events keep setting each other off",
                   event == &prop->declared->on_max ? "on_max" : "on_min", prop->object->kind->name,
                   name_of(world, prop));
    Bindings scope = {.self = prop->object};
    if (world_test(world, event->gate, &scope) && event->effects != NO_INDEX)
        world_perform(world, event->effects, scope);
    else
        prop_set(world, prop, bound);
    world->depth--;
}

static void check(CodexWorld *world, Prop *prop) {
    const ImageProperty *declared = prop->declared;
    if (prop->raw == prop->checked)
        return;
    double value = prop->checked = prop->raw;
    if (declared->has_range && value >= declared->max)
        run_event(world, prop, &declared->on_max, declared->max);
    if (declared->has_range && value <= declared->min)
        run_event(world, prop, &declared->on_min, declared->min);
}

void prop_write(CodexWorld *world, Prop *prop, double delta) {
    if (!prop || prop->retired || delta == 0 || isnan(delta))
        return;
    if (UNLIKELY(world->counts_gains))
        news_note_write(world, prop);
    prop_store(world, prop, prop->raw + delta);
    check(world, prop);
    move_if_resisting(world, prop->object);
}

void prop_set(CodexWorld *world, Prop *prop, double value) {
    if (prop)
        prop_write(world, prop, value - prop->raw);
}

static double rate_of(CodexWorld *world, Prop *prop) {
    if (prop->rate.fresh)
        return prop->rate.number;
    Memo *outer = start_computing(world, &prop->rate);
    return finish_computing(world, &prop->rate, outer, add_active(world, 0, &prop->adds));
}

double prop_rate(CodexWorld *world, Prop *prop) {
    return rate_of(world, prop);
}

/* Whether checking the raw value would only clamp it, unseen by any code and exactly to a bound, which is then put in
 * its place. So a value that is pressed against a bound does not change at all, and can rest. */
static bool clamps_quietly(const Prop *prop, double *raw) {
    const ImageProperty *declared = prop->declared;
    if (!declared->has_range || (*raw > declared->min && *raw < declared->max))
        return false;
    bool high = *raw >= declared->max;
    const ImageEvent *event = high ? &declared->on_max : &declared->on_min;
    double bound = high ? declared->max : declared->min;
    if (event->effects != NO_INDEX || event->gate != NO_INDEX || prop->object->kind->type->resists != NO_INDEX ||
        !(declared->min < declared->max) || *raw == prop->checked || *raw + (bound - *raw) != bound)
        return false;
    *raw = bound;
    return true;
}

void prop_tick(CodexWorld *world, Prop *prop) {
    double raw = prop->raw + rate_of(world, prop);
    bool quiet = !world->options.plain && clamps_quietly(prop, &raw);
    prop->resting = !world->options.plain;
    if (raw != prop->raw)
        prop_store(world, prop, raw);
    if (quiet) {
        prop->checked = raw;
    } else if (raw != prop->checked) {
        prop_disturb(prop);
        check(world, prop);
    }
}
