/* The clock, the two passes of a tick, and the turns that wait. */
#include "runtime/world/agenda.h"
#include "runtime/world/interaction.h"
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

static void tick_props(CodexWorld *world, const Object *object) {
    ObjectBody *body = object->body;
    for (Prop *prop = body->props, *end = prop + body->prop_count; prop < end; prop++) {
        if (prop->resting)
            continue;
        prop_tick(world, prop);
        if (object->body != body) {
            tick_after_become(world, object, body, prop);
            return;
        }
    }
}

static void run_flows(CodexWorld *world, Object *object) {
    const Kind *kind = object->kind;
    Bindings scope = {.self = object, .member = object};
    for (uint32_t i = 0; i < kind->flows.count && object->kind == kind; i++)
        if (link_gate_holds(world, &kind->flows.items[i].gate, object, &scope))
            world_perform(world, kind->flows.items[i].transfers, scope);
}

/* Transfers and the resists rule have no memos, so an object that is subject to either never sleeps. */
static bool is_restless(const CodexWorld *world, const Object *object) {
    const Kind *kind = object->kind;
    return world->options.plain || kind->flows.count ||
           (kind->type->resists != NO_INDEX && object->parent && !object->parent->kind->is_location);
}

static void tick_values(CodexWorld *world, Object *object);

static void tick_contents(CodexWorld *world, Holder *holder) {
    ObjectList *copies = &world->copies;
    uint32_t start = copies->count, first = holder->quiet;
    /* Nothing can wake those that come before the first stirring one in time for their turn. */
    for (; first < holder->contents.count; first++) {
        holder->contents.items[first]->rank = first;
        if (holder->contents.items[first]->stirring)
            break;
    }
    holder->quiet = first;
    uint32_t count = holder->contents.count - first;
    if (!count)
        return;
    SLAB_RESERVE(&world->slabs, copies, count);
    memcpy(copies->items + start, holder->contents.items + first, count * sizeof(Object *));
    copies->count += count;
    for (uint32_t i = start; i < start + count; i++)
        if (copies->items[i]->stirring)
            tick_values(world, copies->items[i]);
    copies->count = start;
}

static void tick_values(CodexWorld *world, Object *object) {
    /* Moves during the pass can lead it deeper than the tree ever is, or round in a circle. */
    if (++world->depth > WORLD_DEPTH_LIMIT || (world->work += WORK_OF_VISIT) > WORLD_WORK_LIMIT)
        world_fail(world, object->kind->type->place, "the tick never ends: it keeps finding another `%s` to visit",
                   object->kind->name);
    object->stirring = false;
    if (object->awake) {
        object->awake = false;
        tick_props(world, object);
        run_flows(world, object);
        move_if_resisting(world, object);
        if (is_restless(world, object))
            object_wake(object);
    }
    for (uint32_t i = 0; i < object->body->holder_count; i++)
        tick_contents(world, &object->body->holders[i]);
    world->depth--;
}

static void find_turn_takers(CodexWorld *world, Object *object) {
    if (object->kind->turns.count)
        SLAB_PUSH(&world->slabs, &world->turn_takers, object);
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            find_turn_takers(world, *content);
}

static void make_wait(CodexWorld *world, Object *object, uint32_t name) {
    FOR_EACH (const uint32_t, waiting, object->waiting)
        if (*waiting == name)
            return;
    SLAB_PUSH(&world->slabs, &object->waiting, name);
    SLAB_PUSH(&world->slabs, &world->queue, (WaitingTurn){object->id, name});
}

static void take_turn(CodexWorld *world, Object *object, const ImageInteraction *turn) {
    bool acting = relation_member(object->relation, SUBJECT_AGENT) == object;
    Bindings scope = relation_make(world, object, NULL, object);
    bool waits = world_amount(world, turn->duration, &scope) > 0 || acting;
    if (!(waits && world->draining) && !interaction_unmet(world, &turn->requirements, &scope).message) {
        if (waits)
            make_wait(world, object, turn->name);
        else
            interaction_perform(world, turn, &scope);
    }
    relation_drop(world);
}

static void take_turns(CodexWorld *world, Object *object) {
    if (!object_in_world(world, object) ||
        prop_in_stage(world, object_prop(object, world->known.consciousness), world->known.unconscious))
        return;
    const Kind *kind = object->kind;
    for (uint32_t i = 0; i < kind->turns.count && (i == 0 || object_in_world(world, object)); i++) {
        const ImageInteraction *turn = kind->turns.items[i];
        if (object->kind != kind)
            turn = kind_interaction(world, object->kind, turn->name, TRIGGER_TICK);
        if (turn)
            take_turn(world, object, turn);
    }
}

static void tick(CodexWorld *world) {
    world->work = 0;
    world->ticking = true;
    tick_values(world, world->root);
    if (!world->turn_takers_known) {
        world->turn_takers.count = 0;
        find_turn_takers(world, world->root);
        world->turn_takers_known = !world->options.plain;
    }
    FOR_EACH (Object *const, object, world->turn_takers)
        take_turns(world, *object);
    world->ticking = false;
    object_sweep(world);
    if (world->observations.count)
        observe_changes(world);
    if (world->options.on_tick) {
        world->between_ticks = true;
        world->options.on_tick(world->options.context);
        world->between_ticks = false;
    }
}

double codex_peek(CodexWorld *world, CodexId object, const char *property) {
    Object *it = world->between_ticks ? object_of_id(world, object) : NULL;
    Prop *prop = object_in_world(world, it) ? object_prop(it, world_find(world, TABLE_PROPERTY_NAME, property)) : NULL;
    return prop ? prop_value(world, prop) : NAN;
}

double codex_now(const CodexWorld *world) {
    const KnownNames *known = &world->known;
    double day = object_raw_or(world->root, known->day, 1), hour = object_raw_or(world->root, known->hour, 0);
    return ((day - 1) * 24 + hour) * 60 + object_raw_or(world->root, known->minute, 0);
}

static double tick_length(CodexWorld *world) {
    double step = object_raw_or(world->root, world->known.minutes_per_tick, 0);
    if (!(step > 0))
        world_fail(world, world->root->kind->type->place,
                   "time cannot pass: `world` has no positive `minutes_per_tick`");
    return step;
}

static void move_clock(CodexWorld *world, double minutes) {
    world->outcome.minutes += minutes;
    prop_write(world, object_prop(world->root, world->known.minute), minutes);
}

void tick_advance(CodexWorld *world, double minutes, uint32_t place) {
    double step = tick_length(world), into = fmod(codex_now(world), step);
    world->ticks += minutes / step;
    if (!(world->ticks <= world->options.tick_limit))
        world_fail(world, place, "it would take more than %u ticks, the limit for one command",
                   (unsigned)world->options.tick_limit);
    double gap = into < 0 ? -into : step - into;
    while (minutes >= gap) {
        move_clock(world, gap);
        tick(world);
        if (world->interrupted && world->is_waiting)
            return;
        minutes -= gap;
        gap = step;
    }
    move_clock(world, minutes);
}

void tick_run_waiting(CodexWorld *world) {
    world->draining = true;
    FOR_EACH (const WaitingTurn, waiting, world->queue) {
        Object *object = object_of_id(world, waiting->object);
        if (!object)
            continue;
        object->waiting.count = 0;
        const ImageInteraction *turn = kind_interaction(world, object->kind, waiting->name, TRIGGER_TICK);
        if (turn && object_in_world(world, object))
            interaction_run(world, turn, object, object);
    }
    world->queue.count = 0;
    world->draining = false;
}

static void advance(CodexWorld *world, double minutes) {
    if (!(minutes >= 0))
        command_refuse(world, NO_INDEX, "time only goes forwards");
    world->interrupted = false;
    world->is_waiting = true;
    tick_advance(world, minutes, NO_INDEX);
    world->is_waiting = false;
    tick_run_waiting(world);
}

static void advance_minutes(CodexWorld *world, const CallArguments *request) {
    command_present(world, codex_root(world));
    advance(world, request->number);
}

static void advance_ticks(CodexWorld *world, const CallArguments *request) {
    command_present(world, codex_root(world));
    advance(world, request->number * tick_length(world));
}

void codex_interrupt(CodexWorld *world) {
    world->interrupted = true;
}

CodexStatus codex_advance(CodexWorld *world, double minutes) {
    return command_run(world, advance_minutes, &(CallArguments){.number = minutes});
}

CodexStatus codex_advance_ticks(CodexWorld *world, uint32_t ticks) {
    return command_run(world, advance_ticks, &(CallArguments){.number = ticks});
}
