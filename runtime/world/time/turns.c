/* The second pass of a tick, in which objects take their turns in tree order. A turn that takes time cannot run inside
 * a tick, so it waits in a queue for the end of the command. */
#include "runtime/world/interaction.h"
#include "runtime/world/time/chore.h"
#include "runtime/world/time/prefetch.h"
#include "runtime/world/time/tick.h"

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

/* `chore` is NULL if the turn is not to be memoized. */
static void take_turn(CodexWorld *world, Object *object, const ImageInteraction *turn, Chore *chore) {
    bool acting = relation_member(object->relation, SUBJECT_AGENT) == object;
    Bindings scope = relation_make(world, object, NULL, object);
    if (chore)
        chore_begin(world, chore);
    bool waits = world_amount(world, turn->duration, &scope) > 0 || acting;
    if (!(waits && world->draining) && !interaction_unmet(world, &turn->requirements, &scope).message) {
        if (waits || turn->announce != NO_INDEX)
            chore_note_action(world);
        if (waits)
            make_wait(world, object, turn->name);
        else
            interaction_perform(world, turn, &scope);
    }
    chore_end(world);
    relation_drop(world);
}

static bool is_unconscious(CodexWorld *world, const Object *object) {
    const RuleGate *gate = &object->kind->unconscious;
    if (gate->prop == NO_INDEX)
        return false;
    Prop *consciousness = &object->body->props[gate->prop];
    prefetch_note(world, &consciousness->value);
    return prop_stage(world, consciousness) == gate->stage;
}

/* The list of turn takers is given up as soon as one of them moves. */
static bool is_present(const CodexWorld *world, Object *object) {
    return world->turn_takers_known || object_in_world(world, object);
}

static void take_turns(CodexWorld *world, Object *object) {
    prefetch_note(world, object);
    prefetch_note(world, object->body);
    if (!is_present(world, object) || is_unconscious(world, object))
        return;
    const Kind *kind = object->kind;
    for (uint32_t i = 0; i < kind->turns.count && is_present(world, object); i++) {
        const ImageInteraction *turn = kind->turns.items[i];
        if (object->kind != kind) {
            turn = kind_interaction(world, object->kind, turn->name, TRIGGER_TICK);
            if (turn)
                take_turn(world, object, turn, NULL);
        } else if (object->relation) {
            /* Here even an idle turn leaves a trace: the links to its fellows are remade, and so summed in a new order.
             */
            take_turn(world, object, turn, NULL);
        } else if (!chore_skip(world, &object->body->chores[i])) {
            take_turn(world, object, turn, world->draining ? NULL : &object->body->chores[i]);
        }
    }
}

void tick_turns(CodexWorld *world) {
    if (!world->turn_takers_known) {
        world->turn_takers.count = 0;
        find_turn_takers(world, world->root);
        world->turn_takers_known = !world->options.plain;
    }
    FOR_EACH (Object *const, object, world->turn_takers)
        take_turns(world, *object);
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
