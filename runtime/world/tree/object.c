/* Making and freeing objects. */
#include "runtime/world/tree/holder.h"

static size_t body_size(const ObjectBody *body) {
    return sizeof *body + body->prop_count * sizeof(Prop) + body->chore_count * sizeof(Chore) +
           bits_words(body->prop_count) * sizeof(uint64_t) + body->holder_count * sizeof(Holder);
}

double object_first_value(CodexWorld *world, const ImageProperty *property) {
    if (property->initial != INITIAL_ROLL)
        return property->value;
    double rolled = random_int(&world->random, property->value, property->value_max + 1);
    return MIN(rolled, property->value_max);
}

ObjectBody *object_new_body(CodexWorld *world, Object *object, bool roll) {
    const ImageType *type = object->kind->type;
    ObjectBody counts = {.prop_count = type->properties.count,
                         .holder_count = type->slots.count,
                         .chore_count = object->kind->turns.count + object->kind->has_passive_chore};
    ObjectBody *body = slab_take(&world->slabs, body_size(&counts));
    *body = counts;
    body->chores = (Chore *)(void *)(body->restless + bits_words(body->prop_count));
    body->props = (Prop *)(void *)(body->chores + body->chore_count);
    body->holders = (Holder *)(void *)(body->props + body->prop_count);
    for (uint32_t i = 0; i < body->prop_count; i++) {
        Prop *prop = &body->props[i];
        prop->declared = &world->image->properties.items[type->properties.items[i]];
        prop->object = object;
        prop->body = body;
        prop->position = i;
        bits_add(body->restless, i);
        prop->raw = roll ? object_first_value(world, prop->declared) : prop->declared->value;
        prop->checked = NAN;
        prop->stage = NO_INDEX;
        prop->rate.role = MEMO_OF_RATE;
    }
    for (uint32_t i = 0; i < body->chore_count; i++)
        body->chores[i] = (Chore){.memo.role = MEMO_OF_CHORE, .object = object};
    for (uint32_t i = 0; i < body->holder_count; i++)
        body->holders[i].declared = &world->image->slots.items[type->slots.items[i]];
    world->work += (uint64_t)WORK_OF_CALL * (body->prop_count + body->holder_count);
    return body;
}

Object *object_allocate(CodexWorld *world, CodexId id, const Kind *kind, bool roll) {
    Object *object = slab_take(&world->slabs, sizeof *object);
    object->id = id;
    object->kind = kind;
    object->body = object_new_body(world, object, roll);
    world->entries.items[id] = (Entry){object, NULL, kind->index};
    world->object_count++;
    object_wake(object);
    object_set_loose(world, object);
    link_own(world, object);
    return object;
}

Object *object_create(CodexWorld *world, uint32_t type) {
    const Kind *kind = kind_of_type(world, type);
    uint32_t place = world->vm.frames.count ? NO_INDEX : kind->type->place;
    if (world->object_count >= WORLD_OBJECT_LIMIT)
        world_fail(world, place, "spawning `%s` never ends: there are already %d objects", kind->name,
                   WORLD_OBJECT_LIMIT);
    if (world->entries.count > WORLD_ID_LIMIT)
        world_fail(world, place, "spawning `%s` never ends: all %d ids have been used", kind->name, WORLD_ID_LIMIT);
    world_spend(world, WORK_OF_OBJECT);
    VEC_PUSH(&world->vm.arena, &world->entries, (Entry){0});
    Object *object = object_allocate(world, world->entries.count - 1, kind, true);
    if (world->counts_gains)
        news_note_object(world, object);
    return object;
}

void object_set_loose(CodexWorld *world, Object *object) {
    if (!object->loose)
        SLAB_PUSH(&world->slabs, &world->loose, object);
    object->loose = true;
}

void object_forget_body(CodexWorld *world, ObjectBody *body) {
    for (Prop *prop = body->props; prop < body->props + body->prop_count; prop++) {
        prop->value.computing = false;
        memo_forget(world, &prop->value);
        memo_forget(world, &prop->rate);
    }
    for (uint32_t i = 0; i < body->chore_count; i++)
        memo_forget(world, &body->chores[i].memo);
}

void object_retire_body(CodexWorld *world, ObjectBody *body) {
    object_forget_body(world, body);
    for (uint32_t i = 0; i < body->prop_count; i++)
        memo_changed(world, &body->props[i].raw_source);
    for (uint32_t i = 0; i < body->holder_count; i++)
        memo_changed(world, &body->holders[i].source);
    body->next_retired = world->retired;
    world->retired = body;
}

uint32_t object_copy_contents(CodexWorld *world, const Object *object) {
    uint32_t start = world->copies.count;
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            SLAB_PUSH(&world->slabs, &world->copies, *content);
    world->work += world->copies.count - start;
    return start;
}

Object *object_first_of_type(CodexWorld *world, Object *object, uint32_t type) {
    world->work += WORK_OF_LOOK;
    if (object->kind->index == type)
        return object;
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents) {
            Object *found = object_first_of_type(world, *content, type);
            if (found)
                return found;
        }
    return NULL;
}

static bool is_needed(const Object *object) {
    if (object->relation || object->kept || object->in_cast)
        return true;
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            if (is_needed(*content))
                return true;
    return false;
}

/* Contents go first, since they have links to what is above them. */
static void release(CodexWorld *world, Object *object) {
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            release(world, *content);
    link_drop(world, &object->own_links);
    link_drop(world, &object->parent_links);
    link_drop(world, &object->ancestor_links);
    memo_changed(world, &object->placement);
    memo_changed(world, &object->roles);
    object_retire_body(world, object->body);
    world->entries.items[object->id].object = NULL;
    world->object_count--;
    SLAB_RELEASE(&world->slabs, &object->waiting);
    slab_give(&world->slabs, object, sizeof *object);
}

static void free_retired(CodexWorld *world) {
    while (world->retired) {
        ObjectBody *body = world->retired;
        world->retired = body->next_retired;
        for (uint32_t i = 0; i < body->holder_count; i++)
            holder_release(world, &body->holders[i]);
        for (uint32_t i = 0; i < body->chore_count; i++)
            SLAB_RELEASE(&world->slabs, &body->chores[i].choices);
        slab_give(&world->slabs, body, body_size(body));
    }
}

void object_sweep(CodexWorld *world) {
    /* Those that have a parent again come off the list first, because they may be inside one that is freed. */
    ObjectList *loose = &world->loose;
    uint32_t count = 0;
    FOR_EACH (Object *const, object, *loose) {
        (*object)->loose = !(*object)->parent && *object != world->root;
        if ((*object)->loose)
            loose->items[count++] = *object;
    }
    loose->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_needed(loose->items[i]))
            loose->items[loose->count++] = loose->items[i];
        else
            release(world, loose->items[i]);
    }
    free_retired(world);
}
