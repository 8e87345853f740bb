#include "runtime/world/effects.h"

double effect_available(const Prop *from, const ImageTransfer *transfer) {
    double spare = from->raw - (from->declared->has_range ? from->declared->min : 0);
    return MIN(transfer->amount, MAX(0, spare));
}

double effect_transferred(const Prop *from, const Prop *to, const ImageTransfer *transfer) {
    if (!from || !to)
        return 0;
    double take = effect_available(from, transfer);
    if (!transfer->allow_overflow && to->declared->has_range) {
        double room = MAX(0, to->declared->max - to->raw) * transfer->amount / transfer->to_amount;
        take = MIN(take, room);
    }
    return take > 0 ? take : 0;
}

static bool enter_child(CodexWorld *world, Object *object, const Object *owner) {
    FOR_HOLDERS (holder, owner)
        FOR_EACH (Object *const, child, holder->contents) {
            world->work += WORK_OF_LOOK;
            if (move_into(world, object, *child, NO_INDEX))
                return true;
        }
    return false;
}

static bool enter_same_slot(CodexWorld *world, Object *object, Origin *origin) {
    Holder *holder = object_holder(origin->owner, origin->slot);
    Spot spot;
    if (!holder || move_obstacle(world, object, origin->owner, holder) != OBSTACLE_NONE ||
        !holder_open_spot(world, holder, object, origin, &spot))
        return false;
    move_enter_at(world, object, origin->owner, holder, spot);
    if (!spot.joins && object->holder == holder)
        origin->latest_stack = object->stack;
    return true;
}

void effect_spawn(CodexWorld *world, uint32_t type, SpawnPlace where, Object *destination, Origin *origin) {
    Object *object = object_create(world, type);
    if (where == SPAWN_SAME_SLOT)
        destination = origin ? origin->owner : NULL;
    if (!destination)
        return;
    bool placed = where == SPAWN_SAME_SLOT ? enter_same_slot(world, object, origin)
                  : where == SPAWN_CHILD   ? enter_child(world, object, destination)
                                           : move_into(world, object, destination, NO_INDEX);
    if (!placed)
        move_spill(world, object, destination->parent);
}

uint32_t effect_changed_type(const CodexWorld *world, const Kind *kind, const ImageChange *change) {
    const ImageType *type = kind->type;
    bool keeps_own = type->base != NO_INDEX;
    const ImageAxisValue *taken = NULL;
    FOR_EACH (const ImageAxisValue, it, change->values) {
        keeps_own &= it->axis != type->axis;
        if (it->value == NO_INDEX)
            continue;
        if (taken)
            return NO_INDEX;
        taken = it;
    }
    if (keeps_own)
        return taken ? NO_INDEX : kind->index;
    uint32_t base = type->base == NO_INDEX ? kind->index : type->base;
    return taken ? loaded_variant(world->loaded, base, taken->axis, taken->value) : base;
}

/* An object and the slot that it was in, while its owner is changing. */
typedef struct Lodger {
    Object *object;
    uint32_t slot;
} Lodger;

static void replace_body(CodexWorld *world, Object *object, const Kind *kind) {
    const Kind *old_kind = object->kind;
    ObjectBody *old = object->body;
    object->kind = kind;
    object->body = object_new_body(world, object, true);
    world->entries.items[object->id].type = kind->index;
    for (uint32_t i = 0; i < old->prop_count; i++) {
        uint32_t name = old->props[i].declared->name;
        Prop *prop = object_prop(object, name);
        if (prop && (!old_kind->recipe || name == world->known.volume))
            prop->raw = old->props[i].raw;
    }
    link_own(world, object);
    link_parent(world, object);
    for (uint32_t i = 0; i < world->relation_count; i++)
        for (size_t role = 0; role < COUNT_OF(world->relations[i].members); role++)
            if (world->relations[i].members[role])
                link_roles(world, world->relations[i].members[role]);
    move_settle(world, object);
    memo_changed(world, &object->placement);
    object_retire_body(world, old);
    object_wake(object);
    world->turn_takers_known = false;
}

/* Takes the contents out, changes the body, and packs what the new slots accept. The rest is pushed onto `copies`. No
 * code runs meanwhile, so nothing can fail halfway. */
static void change_around_contents(CodexWorld *world, Object *object, const Kind *kind) {
    VEC(Lodger) lodgers = {0};
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            SLAB_PUSH(&world->slabs, &lodgers, (Lodger){*content, holder->declared->name});
    FOR_EACH (const Lodger, lodger, lodgers)
        move_take_out(world, lodger->object);
    replace_body(world, object, kind);
    FOR_EACH (const Lodger, lodger, lodgers) {
        Holder *holder = object_holder(object, lodger->slot);
        Spot spot;
        if (holder && holder_obstacle(world, holder, lodger->object) == OBSTACLE_NONE &&
            holder_find_spot(world, holder, lodger->object, &spot)) {
            move_put_in(world, lodger->object, object, holder, spot, true);
            lodger->object->former_parent = 0;
        } else {
            SLAB_PUSH(&world->slabs, &world->copies, lodger->object);
        }
    }
    SLAB_RELEASE(&world->slabs, &lodgers);
}

/* Puts the object where its new type belongs in its slot. False if that is nowhere; it has then been taken out. */
static bool restack(CodexWorld *world, Object *object) {
    Holder *holder = object->holder;
    Object *parent = object->parent;
    Stack *stack = &holder->cells.items[holder_cell_of(holder, object->stack, NULL)];
    world->work += holder->cells.count;
    if (!object->kind->type->stackable && stack->count == 1) {
        stack->kind = object->kind;
        memo_changed(world, &holder->source);
        return true;
    }
    move_take_out(world, object);
    Spot spot;
    if (!object->kind->type->stackable || !holder_find_spot(world, holder, object, &spot))
        return false;
    move_put_in(world, object, parent, holder, spot, true);
    object->former_parent = 0;
    return true;
}

void effect_become(CodexWorld *world, Object *object, const ImageChange *change) {
    uint32_t type = object ? effect_changed_type(world, object->kind, change) : NO_INDEX;
    if (type == NO_INDEX || type == object->kind->index)
        return;
    world_spend(world, WORK_OF_OBJECT);
    Object *parent = object->parent;
    CodexId parent_id = parent ? parent->id : 0;
    CodexChange became = {CODEX_BECAME, object->id, parent_id, parent_id, object->kind->name, NULL};
    uint32_t start = world->copies.count;
    change_around_contents(world, object, kind_of_type(world, type));
    if (world->options.on_change && object_in_world(world, object))
        news_report_change(world, &became, object, object->holder ? object->holder->declared->name : NO_INDEX);
    /* The cell still counts as the old type's. If spilling fails, recovery mends that. */
    world->changing = object;
    for (uint32_t i = start, end = world->copies.count; i < end; i++) {
        Object *refused = world->copies.items[i];
        if (refused->kind->type->bound_to_owner)
            move_destroy(world, refused, NULL);
        else
            move_spill(world, refused, parent);
    }
    world->copies.count = start;
    world->changing = NULL;
    if (parent && !restack(world, object))
        move_spill(world, object, parent);
    else
        move_if_resisting(world, object);
}

void effect_finish_become(CodexWorld *world) {
    if (world->changing && world->changing->parent)
        restack(world, world->changing);
    world->changing = NULL;
}
