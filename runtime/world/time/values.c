/* The first pass of a tick, in which each object, in tree order, has its rates added, its passive transfers made and
 * the resists rule applied. Only objects that are awake have anything to do, and only stirring branches hold any. */
#include "runtime/world/agenda.h"
#include "runtime/world/time/chore.h"
#include "runtime/world/time/prefetch.h"
#include "runtime/world/time/tick.h"
#include "runtime/world/tree/moves.h"

typedef VEC(uint32_t) PropertyNames;

static bool has_name(const PropertyNames *names, uint32_t name) {
    FOR_EACH (const uint32_t, it, *names)
        if (*it == name)
            return true;
    return false;
}

/* A `become` costs an object no part of its tick: each property of the new type has its turn, unless one of that name
 * has had it. `last` is the property of the old `body` whose turn made the change. */
static void tick_after_become(CodexWorld *world, const Object *object, const ObjectBody *body, const Prop *last) {
    PropertyNames done = {0};
    for (const Prop *prop = body->props; prop <= last; prop++)
        SLAB_PUSH(&world->slabs, &done, prop->declared->name);
    for (uint32_t at = 0; at < object->body->prop_count;) {
        body = object->body;
        Prop *prop = &object->body->props[at++];
        world_spend(world, done.count);
        if (has_name(&done, prop->declared->name))
            continue;
        SLAB_PUSH(&world->slabs, &done, prop->declared->name);
        prop_tick(world, prop);
        at = object->body == body ? at : 0;
    }
    SLAB_RELEASE(&world->slabs, &done);
}

static void tick_props(CodexWorld *world, Object *object) {
    ObjectBody *body = object->body;
    for (uint32_t at = 0; (at = bits_next(body->restless, at, body->prop_count)) < body->prop_count; at++) {
        prefetch_note(world, &body->props[at]);
        prop_tick(world, &body->props[at]);
        if (object->body != body) {
            tick_after_become(world, object, body, &body->props[at]);
            break;
        }
        if (bits_have(body->restless, at))
            object_wake(object);
    }
}

static void run_flows(CodexWorld *world, Object *object) {
    const Kind *kind = object->kind;
    Bindings scope = {.self = object, .member = object};
    for (uint32_t i = 0; i < kind->flows.count && object->kind == kind; i++)
        if (link_gate_holds(world, &kind->flows.items[i].gate, object, &scope))
            world_perform(world, kind->flows.items[i].transfers, scope);
}

/* Its transfers and the resists rule. */
static void do_passive_chore(CodexWorld *world, Object *object) {
    Chore *chore = &object->body->chores[object->kind->turns.count];
    if (chore_is_idle(chore))
        return;
    chore_begin(world, chore);
    run_flows(world, object);
    move_if_resisting(world, object);
    chore_end(world);
    if (!chore_is_idle(chore))
        object_wake(object);
}

static void visit(CodexWorld *world, Object *object);

/* Brings the ranks, and the set of those that stir, up to date after a change to the contents. */
static void rank_contents(CodexWorld *world, Holder *holder) {
    while (holder->stirring.count < bits_words(holder->contents.count))
        SLAB_PUSH(&world->slabs, &holder->stirring, 0);
    for (; holder->ranked < holder->contents.count; holder->ranked++) {
        Object *content = holder->contents.items[holder->ranked];
        content->rank = holder->ranked;
        if (content->stirring)
            bits_add(holder->stirring.items, content->rank);
    }
}

/* The pass is owed to those who are in the slot now, even if they are moved before it reaches them. While the slot
 * stays as it is, the set of those that stir leads from one to the next. Its first change makes a copy of the contents,
 * in the room that is kept here, and from then on each one in the copy is asked. */
static void visit_contents(CodexWorld *world, Holder *holder) {
    uint32_t count = holder->contents.count;
    prefetch_note(world, holder);
    if (!count)
        return;
    if (holder->ranked < count)
        rank_contents(world, holder);
    uint32_t at = bits_next(holder->stirring.items, 0, count);
    if (at >= count)
        return;
    prefetch_note(world, holder->stirring.items);
    ObjectList *copies = &world->copies;
    SlotPass pass = {.outer = world->passes, .holder = holder, .start = copies->count};
    SLAB_RESERVE(&world->slabs, copies, count);
    copies->count += count;
    world->passes = &pass;
    while (at < count && !pass.is_copied) {
        bits_remove(holder->stirring.items, at);
        prefetch_note(world, &holder->contents.items[at]);
        if (holder->contents.items[at]->stirring)
            visit(world, holder->contents.items[at]);
        at = pass.is_copied ? at + 1 : bits_next(holder->stirring.items, at + 1, count);
    }
    for (; at < count; at++)
        if (copies->items[pass.start + at]->stirring)
            visit(world, copies->items[pass.start + at]);
    world->passes = pass.outer;
    copies->count = pass.start;
}

static void visit(CodexWorld *world, Object *object) {
    /* Moves during the pass can lead it deeper than the tree ever is, or round in a circle. */
    if (++world->depth > WORLD_DEPTH_LIMIT || (world->work += WORK_OF_VISIT) > WORLD_WORK_LIMIT)
        world_fail(world, object->kind->type->place, "the tick never ends: it keeps finding another `%s` to visit",
                   object->kind->name);
    prefetch_note(world, object);
    prefetch_note(world, object->body);
    object->stirring = false;
    if (object->awake) {
        object->awake = false;
        tick_props(world, object);
        if (object->kind->has_passive_chore)
            do_passive_chore(world, object);
        if (world->options.plain)
            object_wake(object);
    }
    if (object->stirs_inside) {
        object->stirs_inside = false;
        for (uint32_t i = 0; i < object->body->holder_count; i++)
            visit_contents(world, &object->body->holders[i]);
    }
    world->depth--;
}

void tick_values(CodexWorld *world) {
    visit(world, world->root);
}
