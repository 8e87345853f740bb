/* Each story has a style, which aims at one part of the prover. Half are also planted: their guards are drawn from one
 * route as it goes, so that long routes exist and later pools are reached. */
#include "tests/unit/small_story.h"

typedef enum Style {
    STYLE_FLAGS,  /* no groups */
    STYLE_MIXED,  /* anything */
    STYLE_LEVERS, /* a module changes the groups that it requires, in pairs: parity */
    STYLE_MOVES,  /* a module goes from one member of a group to another: cycles, and who sets it last */
    STYLE_RIVALS, /* a module adds a flag that it forbids: exclusion and precedence */
    STYLE_COUNT
} Style;

typedef struct Maker {
    uint64_t seed;
    Style style;
    bool planted;
    uint32_t active; /* on the planted route */
    SmallStory story;
} Maker;

static uint32_t below(Maker *maker, uint32_t bound) {
    maker->seed = maker->seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((maker->seed >> 32) * bound >> 32);
}

static bool one_in(Maker *maker, uint32_t count) {
    return below(maker, count) == 0;
}

/* 0 if the mask is empty. */
static uint32_t one_of(Maker *maker, uint32_t mask) {
    for (uint32_t skipped = below(maker, (uint32_t)__builtin_popcount(mask)); skipped; skipped--)
        mask &= mask - 1;
    return mask & -mask;
}

static uint32_t some_of(Maker *maker, uint32_t mask, uint32_t least, uint32_t most) {
    uint32_t some = 0;
    for (uint32_t count = least + below(maker, most - least + 1); count; count--)
        some |= one_of(maker, mask);
    return some;
}

static void make_states(Maker *maker) {
    SmallStory *story = &maker->story;
    story->state_count = 2 + below(maker, 7);
    story->flags = (1U << story->state_count) - 1;
    story->initial = some_of(maker, story->flags, 0, 1);
    story->group_count = maker->style == STYLE_FLAGS ? 0 : 1 + below(maker, SMALL_GROUPS);
    for (uint32_t i = 0; i < story->group_count; i++) {
        uint32_t size = maker->style == STYLE_LEVERS ? 2U + one_in(maker, 4) : 1 + below(maker, 5);
        story->groups[i] = ((1U << size) - 1) << story->state_count;
        story->state_count += size;
        story->initial |= one_of(maker, story->groups[i]);
    }
    maker->active = story->initial;
}

/* The stops that no link leads to stay ends. */
static void make_stops(Maker *maker) {
    SmallStory *story = &maker->story;
    story->stop_count = one_in(maker, 3) ? 2 : 3 + below(maker, SMALL_STOPS - 2);
    uint32_t reached = 1;
    for (uint32_t i = 0; i + 1 < story->stop_count; i++) {
        SmallStop *stop = &story->stops[i];
        if (!(reached >> i & 1))
            continue;
        bool last_chance = !story->pool_count && i + 2 == story->stop_count;
        stop->link_count = !last_chance && one_in(maker, 2) ? 2 : 1;
        for (uint32_t k = 0; k < stop->link_count; k++) {
            bool leaps = k == 1 || (stop->link_count == 1 && one_in(maker, 3));
            stop->links[k] = i + 1 + (leaps ? below(maker, story->stop_count - i - 1) : 0);
            reached |= 1U << stop->links[k];
        }
        if (stop->link_count == 1)
            stop->pool = story->pool_count++;
    }
    uint32_t turn = below(maker, story->pool_count);
    for (uint32_t i = 0; i < story->stop_count; i++)
        story->stops[i].pool = (story->stops[i].pool + turn) % MAX(story->pool_count, 1);
}

static SmallGuard make_guard(Maker *maker, uint32_t most_required) {
    uint32_t states = (1U << maker->story.state_count) - 1;
    bool matches = maker->planted && !one_in(maker, 10);
    uint32_t on = matches ? maker->active : states, off = matches ? states & ~maker->active : states;
    SmallGuard guard = {.all = some_of(maker, on, 0, most_required)};
    if (one_in(maker, 4)) {
        guard.any = one_of(maker, on);
        guard.any |= some_of(maker, states, 0, 2);
    }
    guard.none = some_of(maker, off, 0, one_in(maker, 4) ? 3 : 1) & ~guard.all;
    return guard;
}

/* Makes the module depend on the group's member, by requiring it or forbidding the rest, and choose another. */
static void add_move(Maker *maker, SmallModule *module, uint32_t group) {
    uint32_t from = one_of(maker, maker->planted ? group & maker->active : group);
    bool by_forbidding = one_in(maker, 4);
    module->guard.all = (module->guard.all & ~group) | (by_forbidding ? 0 : from);
    module->guard.none = (module->guard.none & ~group) | (by_forbidding ? group & ~from : 0);
    for (uint32_t i = 0; i < module->outcome_count; i++)
        module->effects[i] = (module->effects[i] & ~group) | one_of(maker, group & ~from);
}

static SmallModule make_module(Maker *maker, uint32_t stop) {
    const SmallStory *story = &maker->story;
    Style style = maker->style;
    SmallModule module = {.stop = stop, .guard = make_guard(maker, maker->planted ? 2 : 1)};
    module.outcome_count = one_in(maker, 3) ? 1 + below(maker, SMALL_OUTCOMES) : 1;
    for (uint32_t i = 0; i < module.outcome_count; i++) {
        module.ends[i] = one_in(maker, 12);
        module.effects[i] = some_of(maker, story->flags, style == STYLE_FLAGS, 2);
        for (uint32_t k = 0; style != STYLE_LEVERS && k < story->group_count; k++)
            module.effects[i] |= one_in(maker, 4) ? one_of(maker, story->groups[k]) : 0;
    }
    uint32_t first = below(maker, story->group_count), moves = style == STYLE_LEVERS ? 2 : style == STYLE_MOVES;
    for (uint32_t k = 0; k < moves; k++)
        add_move(maker, &module, story->groups[(first + k) % MAX(story->group_count, 1)]);
    if (style == STYLE_RIVALS) {
        uint32_t flag = one_of(maker, story->flags & ~module.guard.all);
        module.guard.none |= flag;
        for (uint32_t i = 0; i < module.outcome_count; i++)
            module.effects[i] |= one_in(maker, 6) ? 0 : flag;
    }
    return module;
}

static void make_pool(Maker *maker, uint32_t stop, uint32_t module_count) {
    SmallStory *story = &maker->story;
    uint32_t before = maker->active, first = story->module_count;
    SmallModule last = {0}; /* now and then it is repeated */
    while (module_count--) {
        SmallModule module = story->module_count > first && one_in(maker, 10) ? last : make_module(maker, stop);
        last = module;
        if (small_guard_matches(module.guard, maker->active) && !one_in(maker, 5))
            maker->active = small_story_apply(story, maker->active, module.effects[0]);
        uint32_t place = below(maker, story->module_count + 1);
        story->modules[story->module_count++] = story->modules[place];
        story->modules[place] = module;
    }
    SmallGuard *exit = &story->stops[stop].exit;
    *exit = make_guard(maker, 2);
    exit->all |= some_of(maker, maker->active & ~before & ~exit->none, !one_in(maker, 4), 2);
    if (!(exit->all | exit->any | exit->none))
        exit->any = some_of(maker, story->flags, 1, 2);
}

SmallStory small_story_make(uint64_t seed) {
    Maker maker = {.seed = seed * 0x9E3779B97F4A7C15U};
    maker.style = (Style)below(&maker, STYLE_COUNT);
    maker.planted = one_in(&maker, 2);
    make_states(&maker);
    make_stops(&maker);
    uint32_t share = SMALL_MODULES / MAX(maker.story.pool_count, 1);
    for (uint32_t i = 0; i < maker.story.stop_count; i++)
        if (maker.story.stops[i].link_count == 1)
            make_pool(&maker, i, share - below(&maker, share + 1) * below(&maker, 2));
    return maker.story;
}

/* The story as source */

static void write_states(Buf *out, uint32_t mask) {
    for (uint32_t i = 0; mask; i++, mask >>= 1)
        if (mask & 1)
            buf_printf(out, "s%u,", i);
}

static void write_list(Buf *out, const char *prefix, const char *name, uint32_t mask) {
    buf_printf(out, "%s%s: [", prefix, name);
    write_states(out, mask);
    buf_puts(out, "],");
}

static void write_guard(Buf *out, const char *prefix, SmallGuard guard) {
    write_list(out, prefix, "requires", guard.all);
    write_list(out, prefix, "requires_any", guard.any);
    write_list(out, prefix, "forbids", guard.none);
}

static void write_module(Buf *out, const SmallStory *story, uint32_t index) {
    const SmallModule *module = &story->modules[index];
    buf_printf(out, "module m%u (title: {m}, pool: p%u, entry: %s,", index, story->stops[module->stop].pool,
               module->outcome_count > 1 ? "fork" : "b0");
    write_guard(out, "", module->guard);
    buf_puts(out, ") { scene s { ");
    if (module->outcome_count > 1) {
        buf_puts(out, "block fork { choice { ");
        for (uint32_t i = 0; i < module->outcome_count; i++)
            buf_printf(out, "option o%u: {o} -> b%u; ", i, i);
        buf_puts(out, "} } ");
    }
    for (uint32_t i = 0; i < module->outcome_count; i++) {
        buf_printf(out, "block b%u { %s", i, module->ends[i] ? "end" : "complete (");
        if (!module->ends[i]) {
            write_list(out, "", "add", module->effects[i] & story->flags);
            write_list(out, "", "set", module->effects[i] & ~story->flags);
        }
        buf_puts(out, module->ends[i] ? "; } " : "); } ");
    }
    buf_puts(out, "} }\n");
}

static void write_stop(Buf *out, const SmallStop *stop, uint32_t index) {
    buf_printf(out, "scene s%u { block at%u { ", index, index);
    if (stop->link_count == 2)
        buf_printf(out, "choice { option a: {a} -> at%u; option b: {b} -> at%u; }", stop->links[0], stop->links[1]);
    else if (stop->link_count == 1)
        buf_printf(out, "enter p%u -> at%u;", stop->pool, stop->links[0]);
    else
        buf_puts(out, "end;");
    buf_puts(out, " } }\n");
}

static void write_pools(Buf *out, const SmallStory *story) {
    for (uint32_t pool = 0; pool < story->pool_count; pool++) {
        for (const SmallStop *stop = story->stops; stop < story->stops + story->stop_count; stop++) {
            if (stop->link_count != 1 || stop->pool != pool)
                continue;
            buf_printf(out, "pool p%u (title: {p},", pool);
            write_guard(out, "exit_", stop->exit);
            buf_puts(out, ");\n");
        }
    }
}

static void write_padding(Buf *out, const SmallStory *story) {
    for (uint32_t i = 0; i < story->padding; i++) {
        buf_printf(out, "state pad%u (title: {s}): event { predicate: is, subject: e, time: pad%u };\n", i, i);
        for (uint32_t pool = 0; pool < story->pool_count; pool++)
            buf_printf(out,
                       "module pad%u_%u (title: {m}, pool: p%u, entry: b, forbids: [pad%u]) { scene s { block b { end; "
                       "} } }\n",
                       pool, i, pool, i);
    }
}

void small_story_write(const SmallStory *story, Buf *out) {
    buf_puts(out, "entity item e; predicate is (subject: item); story main (entry: at0,");
    buf_puts(out, "initial_state: [");
    for (uint32_t i = 0; i < story->padding; i++)
        buf_printf(out, "pad%u,", i);
    write_states(out, story->initial);
    buf_puts(out, "]);\n");
    for (uint32_t i = 0; i < story->state_count; i++)
        buf_printf(out, "state s%u (title: {s}): event { predicate: is, subject: e, time: %u };\n", i, i);
    for (uint32_t i = 0; i < story->group_count; i++) {
        buf_printf(out, "state group g%u (", i);
        write_list(out, "", "members", story->groups[i]);
        buf_puts(out, ");\n");
    }
    write_pools(out, story);
    for (uint32_t i = 0; i < story->stop_count; i++)
        write_stop(out, &story->stops[i], i);
    write_padding(out, story);
    for (uint32_t i = 0; i < story->module_count; i++)
        write_module(out, story, i);
}
