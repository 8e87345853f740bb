/* Dropping one object on another: `drag` interactions, and putting into slots. */
#include "runtime/world/effects.h"
#include "runtime/world/interaction.h"
#include "runtime/world/time/tick.h"

typedef VEC(CodexId) Ids;

/* One `drag` interaction, with its participants. */
typedef struct Drag {
    const ImageInteraction *interaction;
    Object *agent, *instrument, *owner;
} Drag;

typedef struct Verdict {
    bool candidate;
    Refusal refusal;
} Verdict;

static Prop *intake_end(CodexWorld *world, const Bindings *scope, uint32_t subject, uint32_t property) {
    return object_prop(world_subject(world, scope, (Subject)subject, property), property);
}

/* The transfer that decides how many instruments there is room for, and that room. NULL if there is none. */
static const ImageIntake *find_intake(CodexWorld *world, const ImageInteraction *interaction, const Bindings *scope,
                                      double *room) {
    FOR_EACH (const ImageIntake, intake, interaction->intakes) {
        const Prop *to = intake_end(world, scope, intake->to, world->image->transfers.items[intake->transfer].to);
        if (to) {
            *room = to->declared->has_range ? to->declared->max - to->raw : INFINITY;
            return intake;
        }
    }
    return NULL;
}

/* Takes from the room what the scope's instrument would fill. False if it does not count. */
static bool fill_room(CodexWorld *world, const ImageIntake *intake, const Bindings *scope, double *room) {
    const ImageTransfer *transfer = &world->image->transfers.items[intake->transfer];
    const Prop *from = intake_end(world, scope, intake->from, transfer->from);
    double take = from ? effect_available(from, transfer) : 0;
    if (!(*room > 0 && take > 0))
        return false;
    *room -= take * transfer->to_amount / transfer->amount;
    return true;
}

static Verdict judge_in(CodexWorld *world, const Drag *drag, const Bindings *scope) {
    const ImageInteraction *interaction = drag->interaction;
    if (!kind_fits(drag->instrument->kind, interaction->drag) || !world_test(world, interaction->can_become, scope))
        return (Verdict){false, NO_REFUSAL};
    Refusal refusal = interaction_unmet(world, &interaction->requirements, scope);
    double room = 0;
    const ImageIntake *intake = refusal.message ? NULL : find_intake(world, interaction, scope, &room);
    if (intake && !fill_room(world, intake, scope, &room))
        refusal = room > 0 ? (Refusal){"there is nothing to transfer", NULL, interaction->place, CODEX_CAUSE_EMPTY}
                           : (Refusal){"there is no room for any more", NULL, interaction->place, CODEX_CAUSE_BRIMMING};
    return (Verdict){true, refusal};
}

static Bindings relate(CodexWorld *world, const Drag *drag) {
    return relation_make(world, drag->agent, drag->instrument, drag->owner);
}

/* Finds the first of the owner's interactions that can run. Failing that, `best` may get a more telling refusal. */
static bool choose(CodexWorld *world, Drag *drag, Refusal *best) {
    Bindings scope = relate(world, drag);
    bool found = false;
    const IndexList *indices = &drag->owner->kind->type->interactions;
    for (uint32_t i = 0; i < indices->count && !found; i++) {
        drag->interaction = &world->image->interactions.items[indices->items[i]];
        if (drag->interaction->trigger != TRIGGER_DRAG)
            continue;
        Verdict verdict = judge_in(world, drag, &scope);
        found = verdict.candidate && !verdict.refusal.message;
        if (verdict.refusal.message && (!best->message || (!best->reason && verdict.refusal.reason)))
            *best = verdict.refusal;
    }
    relation_drop(world);
    return found;
}

/* The instrument and then others from its stack, as many as are wanted and there is room for. */
static Ids gather(CodexWorld *world, const Drag *drag, double wanted) {
    Ids carried = {0};
    VEC_PUSH(&world->scratch, &carried, drag->instrument->id);
    const Holder *holder = drag->instrument->holder;
    if (!holder || !drag->interaction->allow_multiple)
        return carried;
    Relation relation = {.members = {drag->agent, drag->instrument, drag->owner}};
    Bindings scope = {.self = drag->owner, .relation = &relation};
    double room = 0;
    const ImageIntake *intake = find_intake(world, drag->interaction, &scope, &room);
    if (!intake || !fill_room(world, intake, &scope, &room))
        return carried;
    FOR_EACH (Object *const, other, holder->contents) {
        if ((*other)->stack != drag->instrument->stack || *other == drag->instrument || *other == drag->owner)
            continue;
        relation.members[SUBJECT_INSTRUMENT - SUBJECT_AGENT] = *other;
        if (carried.count >= wanted || !fill_room(world, intake, &scope, &room))
            break;
        VEC_PUSH(&world->scratch, &carried, (*other)->id);
    }
    return carried;
}

/* One whole interaction. Its participants are looked up afresh, since the one before may have changed them. */
static Refusal run_once(CodexWorld *world, uint32_t name, CodexId agent, CodexId instrument, CodexId owner) {
    Drag drag = {NULL, object_of_id(world, agent), object_of_id(world, instrument), object_of_id(world, owner)};
    Refusal refusal = {"it can no longer be done", NULL, NO_INDEX, CODEX_CAUSE_OTHER};
    if (!object_in_world(world, drag.agent) || !object_in_world(world, drag.instrument) ||
        !object_in_world(world, drag.owner))
        return refusal;
    drag.interaction = kind_interaction(world, drag.owner->kind, name, TRIGGER_DRAG);
    if (!drag.interaction)
        return refusal;
    Bindings scope = relate(world, &drag);
    Verdict verdict = judge_in(world, &drag, &scope);
    if (verdict.candidate && !verdict.refusal.message)
        refusal = interaction_perform(world, drag.interaction, &scope);
    relation_drop(world);
    tick_run_waiting(world);
    return refusal;
}

static void drag_onto(CodexWorld *world, const CallArguments *request) {
    world->gains.count = 0;
    Object *agent = command_present(world, request->agent), *object = command_present(world, request->object),
           *target = command_present(world, request->other);
    if (object == target)
        command_refuse(world, NO_INDEX, "nothing can be dragged onto itself");
    Drag drag = {NULL, agent, object, target};
    Refusal best = NO_REFUSAL;
    double wanted = request->number;
    if (!choose(world, &drag, &best)) {
        drag = (Drag){NULL, agent, target, object};
        wanted = 1;
        if (!choose(world, &drag, &best)) {
            command_honour(world, best);
            command_refuse(world, NO_INDEX, "neither `%s` nor `%s` has a `drag` interaction for the other",
                           target->kind->name, object->kind->name);
        }
    }
    Ids carried = gather(world, &drag, wanted);
    CodexId owner = drag.owner->id;
    for (uint32_t i = 0; i < carried.count; i++) {
        Refusal refusal = run_once(world, drag.interaction->name, request->agent, carried.items[i], owner);
        if (i == 0)
            command_honour(world, refusal);
        if (refusal.message)
            return;
    }
}

CodexStatus codex_drag(CodexWorld *world, CodexId agent, CodexId object, CodexId target, uint32_t count) {
    return command_run(world, drag_onto,
                       &(CallArguments){.agent = agent, .object = object, .other = target, .number = count});
}

static Refusal misplaced(CodexWorld *world, const Object *object, const Holder *holder) {
    const char *message =
        object->holder == holder
            ? "it is in that slot already, where it can only be reordered"
            : str_format(&world->scratch, "there is no room for `%s` at that place in the slot", object->kind->name);
    return (Refusal){message, NULL, holder->declared->place, CODEX_CAUSE_FULL};
}

static Refusal put_at(CodexWorld *world, Object *object, Object *owner, Holder *holder, CodexPosition position) {
    Spot spot;
    if (object->holder == holder || !holder_spot_at(world, holder, object, position, true, &spot))
        return misplaced(world, object, holder);
    move_enter_at(world, object, owner, holder, spot);
    return NO_REFUSAL;
}

/* The end of putting, when its time has passed. The owner may have changed its type. */
static Refusal finish_putting(CodexWorld *world, Object *object, Object *owner, const ImageSlot *slot,
                              const CodexPosition *position) {
    if (!object_in_world(world, owner) || !object_in_world(world, object))
        return interaction_lost(world, object_in_world(world, owner) ? object : owner, slot->place);
    Holder *holder = object_holder(owner, slot->name);
    if (!holder)
        return (Refusal){"the slot is no longer there", NULL, slot->place, CODEX_CAUSE_OTHER};
    Refusal refusal = command_obstacle(world, move_obstacle(world, object, owner, holder), object, owner, holder);
    if (!refusal.message && position)
        return put_at(world, object, owner, holder, *position);
    if (!refusal.message)
        move_enter(world, object, owner, holder);
    return refusal;
}

static void put_into(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_present(world, request->agent), *object = command_present(world, request->object),
           *owner = command_present(world, request->other);
    Bindings scope = relation_make(world, agent, object, owner);
    Holder *holder = command_choose_holder(world, object, owner, request->name, true);
    const ImageSlot *slot = holder->declared;
    if (request->position &&
        (object->holder == holder || !holder_spot_at(world, holder, object, *request->position, false, &(Spot){0})))
        command_honour(world, misplaced(world, object, holder));
    double minutes = interaction_minutes(world, slot->put_in, &scope);
    if (minutes > 0)
        tick_advance(world, minutes, slot->place);
    Refusal refusal = finish_putting(world, object, owner, slot, request->position);
    relation_drop(world);
    tick_run_waiting(world);
    command_honour(world, refusal);
}

CodexStatus codex_put(CodexWorld *world, CodexId agent, CodexId object, CodexId owner, const char *slot) {
    return command_run(world, put_into,
                       &(CallArguments){.agent = agent, .object = object, .other = owner, .name = slot});
}

CodexStatus codex_put_at(CodexWorld *world, CodexId agent, CodexId object, CodexId owner, const char *slot,
                         CodexPosition position) {
    return command_run(
        world, put_into,
        &(CallArguments){.agent = agent, .object = object, .other = owner, .name = slot, .position = &position});
}

static void count_drop(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_optional(world, request->agent), *object = command_present(world, request->object),
           *target = command_present(world, request->other);
    Drag drag = {NULL, agent, object, target}, reverse = {NULL, agent, target, object};
    Refusal unused = NO_REFUSAL;
    uint32_t *count = request->result;
    if (object == target)
        return;
    if (!request->name && choose(world, &drag, &unused)) {
        *count = gather(world, &drag, INFINITY).count;
    } else if (!request->name && choose(world, &reverse, &unused)) {
        *count = 1;
    } else {
        relation_make(world, agent, object, target);
        *count = holder_intake(world, command_choose_holder(world, object, target, request->name, true), object);
        relation_drop(world);
    }
}

CodexStatus codex_drop_count(CodexWorld *world, CodexId agent, CodexId object, CodexId target, const char *slot,
                             uint32_t *count) {
    *count = 0;
    return command_ask(
        world, count_drop,
        &(CallArguments){.agent = agent, .object = object, .other = target, .name = slot, .result = count});
}

static void list_drags(CodexWorld *world, Actions *actions, Drag drag) {
    Bindings scope = relate(world, &drag);
    FOR_EACH (const uint32_t, index, drag.owner->kind->type->interactions) {
        const ImageInteraction *it = drag.interaction = &world->image->interactions.items[*index];
        Verdict verdict = it->trigger == TRIGGER_DRAG ? judge_in(world, &drag, &scope) : (Verdict){0};
        if (!verdict.candidate)
            continue;
        CodexAction action = {.kind = CODEX_DRAG, .object = drag.owner->id, .instrument = drag.instrument->id};
        action.name = world_string(world, it->name);
        action.minutes = interaction_minutes(world, it->duration, &scope);
        interaction_list(world, actions, action, verdict.refusal, it->place);
    }
    relation_drop(world);
}

static void list_puts(CodexWorld *world, Actions *actions, Object *agent, Object *object, Object *owner) {
    Bindings scope = relation_make(world, agent, object, owner);
    FOR_HOLDERS (holder, owner) {
        const ImageSlot *slot = holder->declared;
        if (!slot->manual || holder == object->holder)
            continue;
        Refusal refusal = command_obstacle(world, move_obstacle(world, object, owner, holder), object, owner, holder);
        CodexAction action = {.kind = CODEX_PUT, .object = owner->id, .instrument = object->id};
        action.name = world_name(world, TABLE_SLOT_NAME, slot->name);
        action.minutes = interaction_minutes(world, slot->put_in, &scope);
        interaction_list(world, actions, action, refusal, slot->place);
    }
    relation_drop(world);
}

static void list_drops(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_optional(world, request->agent), *object = command_present(world, request->object),
           *target = command_present(world, request->other);
    if (object == target)
        return;
    list_drags(world, request->result, (Drag){NULL, agent, object, target});
    list_drags(world, request->result, (Drag){NULL, agent, target, object});
    list_puts(world, request->result, agent, object, target);
}

CodexStatus codex_list_drops(CodexWorld *world, CodexId agent, CodexId object, CodexId target, CodexActions *actions) {
    return interaction_listing(world, list_drops, (CallArguments){.agent = agent, .object = object, .other = target},
                               actions);
}
