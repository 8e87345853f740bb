#include "runtime/world/tree/moves.h"

#include "runtime/world/time/chore.h"

bool move_resists(CodexWorld *world, Object *object) {
    uint32_t test = object->kind->type->resists;
    return test != NO_INDEX && world_test(world, test, &(Bindings){.self = object});
}

Obstacle move_obstacle(CodexWorld *world, Object *object, const Object *owner, const Holder *holder) {
    if (object == world->root)
        return OBSTACLE_ITSELF;
    for (const Object *above = owner; above; above = above->parent)
        if (above == object)
            return OBSTACLE_ITSELF;
    if (object->parent && object->parent != owner && object->kind->type->bound_to_owner)
        return OBSTACLE_BOUND;
    if (object->parent && !owner->kind->is_location && move_resists(world, object))
        return OBSTACLE_RESISTS;
    return holder_obstacle(world, holder, object);
}

static uint32_t height_of(const Object *object) {
    uint32_t height = 0;
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents) {
            uint32_t inner = height_of(*content);
            height = MAX(height, inner);
        }
    return height + 1;
}

/* Comes before any change, so that a failure leaves the tree whole. */
static void check_limits(CodexWorld *world, const Object *object, const Object *owner) {
    uint32_t nesting = height_of(object);
    for (const Object *above = owner; above; above = above->parent)
        nesting++;
    if (nesting > WORLD_NESTING_LIMIT)
        world_fail(world, world->vm.frames.count ? NO_INDEX : object->kind->type->place,
                   "putting `%s` into `%s` nests objects more than %d deep", object->kind->name, owner->kind->name,
                   WORLD_NESTING_LIMIT);
    world_spend(world, WORK_OF_CALL + nesting);
}

static void relink_inside(CodexWorld *world, Object *object) {
    world->work += WORK_OF_CALL;
    link_ancestors(world, object);
    if (object->kind->turns.count)
        world->turn_takers_known = false;
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            relink_inside(world, *content);
}

void move_settle(CodexWorld *world, Object *object) {
    relink_inside(world, object);
    link_running(world);
}

void move_take_out(CodexWorld *world, Object *object) {
    if (!object->parent)
        return;
    object->former_parent = object->parent->id;
    object->former_slot = object->holder->declared->name;
    holder_remove(world, object);
    object->parent = NULL;
    link_parent(world, object);
    memo_changed(world, &object->placement);
    object_set_loose(world, object);
    move_settle(world, object);
}

void move_put_in(CodexWorld *world, Object *object, Object *owner, Holder *holder, Spot spot, bool sorted) {
    holder_add(world, holder, object, spot, sorted);
    object->parent = owner;
    object->kept = false;
    world->entries.items[object->id].reason = NULL;
    /* Its new ancestors must stir, whether or not it did. */
    object->stirring = false;
    object_wake(object);
    link_parent(world, object);
    memo_changed(world, &object->placement);
    move_settle(world, object);
}

static void report_move(CodexWorld *world, Object *object) {
    CodexId from = object->former_parent;
    object->former_parent = 0;
    if (!world->options.on_change)
        return;
    bool was_in = object_in_world(world, object_of_id(world, from)), is_in = object_in_world(world, object);
    if (!was_in && !is_in)
        return;
    CodexChange change = {
        .kind = !was_in ? CODEX_APPEARED
                : is_in ? CODEX_MOVED
                        : CODEX_LEFT,
        .object = object->id,
        .from = from,
        .to = object->parent ? object->parent->id : 0,
        .reason = world->entries.items[object->id].reason,
    };
    news_report_change(world, &change, object, from ? object->former_slot : NO_INDEX);
}

static void arrive(CodexWorld *world, Object *object, Object *owner, Holder *holder, Spot spot) {
    move_put_in(world, object, owner, holder, spot, true);
    report_move(world, object);
    move_if_resisting(world, object);
}

void move_enter_at(CodexWorld *world, Object *object, Object *owner, Holder *holder, Spot spot) {
    check_limits(world, object, owner);
    move_take_out(world, object);
    arrive(world, object, owner, holder, spot);
}

void move_enter(CodexWorld *world, Object *object, Object *owner, Holder *holder) {
    check_limits(world, object, owner);
    move_take_out(world, object);
    Spot spot = {0};
    /* Having no obstacle, it can lack a spot only by having left a stack that stood in a cell not meant for it. */
    if (holder_find_spot(world, holder, object, &spot))
        arrive(world, object, owner, holder, spot);
    else
        move_spill(world, object, owner->parent);
}

bool move_into(CodexWorld *world, Object *object, Object *owner, uint32_t slot) {
    FOR_HOLDERS (holder, owner) {
        bool wanted = slot == NO_INDEX ? holder->declared->automatic : holder->declared->name == slot;
        if (wanted && move_obstacle(world, object, owner, holder) == OBSTACLE_NONE) {
            move_enter(world, object, owner, holder);
            return true;
        }
    }
    return false;
}

bool move_spill(CodexWorld *world, Object *object, Object *from) {
    for (; from; from = from->parent)
        if (move_into(world, object, from, NO_INDEX))
            return true;
    move_destroy(world, object, NULL);
    return false;
}

/* Spills what is inside the object from `from`, but for what is bound to it. */
static void evacuate(CodexWorld *world, Object *object, Object *from) {
    uint32_t start = object_copy_contents(world, object);
    for (uint32_t i = start, end = world->copies.count; i < end; i++) {
        Object *content = world->copies.items[i];
        if (content->kind->type->bound_to_owner)
            evacuate(world, content, from);
        else
            move_spill(world, content, from);
    }
    world->copies.count = start;
}

void move_destroy(CodexWorld *world, Object *object, const char *reason) {
    object->kept = false;
    if (object->parent) {
        evacuate(world, object, object->parent);
        move_take_out(world, object);
        world->entries.items[object->id].reason = reason;
    } else if (object->former_parent) {
        evacuate(world, object, object_of_id(world, object->former_parent));
    }
    report_move(world, object);
}

void move_apply_resists(CodexWorld *world, Object *object) {
    world_watch(world, &object->placement);
    if (!move_is_carried(object) || !move_resists(world, object))
        return;
    chore_note_action(world);
    move_spill(world, object, object->parent);
}
