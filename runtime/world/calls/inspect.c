/* The public calls that look at the tree. They run no code, so they cannot fail, and callbacks may use them. */
#include "runtime/world/tree/holder.h"

CodexId codex_root(const CodexWorld *world) {
    return world->root ? world->root->id : 0;
}

bool codex_in_world(const CodexWorld *world, CodexId object) {
    return object_in_world(world, object_of_id(world, object));
}

static const Entry *entry_of(const CodexWorld *world, CodexId id) {
    return &world->entries.items[id < world->entries.count ? id : 0];
}

const char *codex_type(const CodexWorld *world, CodexId object) {
    uint32_t type = entry_of(world, object)->type;
    return type == NO_INDEX ? NULL : world_name(world, TABLE_TYPE, type);
}

bool codex_has_tag(const CodexWorld *world, CodexId object, const char *tag) {
    uint32_t type = entry_of(world, object)->type;
    return type != NO_INDEX && kind_type_has_tag(&world->image->types.items[type], world_find(world, TABLE_TAG, tag));
}

const char *codex_destroy_reason(const CodexWorld *world, CodexId object) {
    return entry_of(world, object)->reason;
}

CodexId codex_parent(const CodexWorld *world, CodexId object) {
    const Object *it = object_of_id(world, object);
    return it && it->parent ? it->parent->id : 0;
}

const char *codex_parent_slot(const CodexWorld *world, CodexId object) {
    const Object *it = object_of_id(world, object);
    return it && it->holder ? world_name(world, TABLE_SLOT_NAME, it->holder->declared->name) : NULL;
}

uint32_t codex_cell(const CodexWorld *world, CodexId object) {
    const Object *it = object_of_id(world, object);
    return it && it->holder ? holder_cell_of(it->holder, it->stack, NULL) : 0;
}

bool codex_has_slot(const CodexWorld *world, CodexId owner, const char *slot) {
    return object_holder(object_of_id(world, owner), world_find(world, TABLE_SLOT_NAME, slot));
}

const char *codex_slot_name(const CodexWorld *world, CodexId owner, size_t index) {
    const Object *it = object_of_id(world, owner);
    if (!it || index >= it->body->holder_count)
        return NULL;
    return world_name(world, TABLE_SLOT_NAME, it->body->holders[index].declared->name);
}

size_t codex_content_count(const CodexWorld *world, CodexId owner, const char *slot) {
    const Object *it = object_of_id(world, owner);
    uint32_t name = world_find(world, TABLE_SLOT_NAME, slot);
    size_t count = 0;
    if (it)
        FOR_HOLDERS (holder, it)
            count += !slot || holder->declared->name == name ? holder->contents.count : 0;
    return count;
}

CodexId codex_content(const CodexWorld *world, CodexId owner, const char *slot, size_t index) {
    const Object *it = object_of_id(world, owner);
    uint32_t name = world_find(world, TABLE_SLOT_NAME, slot);
    if (!it)
        return 0;
    FOR_HOLDERS (holder, it) {
        if (slot && holder->declared->name != name)
            continue;
        if (index < holder->contents.count)
            return holder->contents.items[index]->id;
        index -= holder->contents.count;
    }
    return 0;
}

bool codex_has_property(const CodexWorld *world, CodexId object, const char *property) {
    return object_prop(object_of_id(world, object), world_find(world, TABLE_PROPERTY_NAME, property));
}

const char *codex_property_name(const CodexWorld *world, CodexId object, size_t index) {
    const Object *it = object_of_id(world, object);
    if (!it || index >= it->body->prop_count)
        return NULL;
    return world_name(world, TABLE_PROPERTY_NAME, it->body->props[index].declared->name);
}

double codex_raw(const CodexWorld *world, CodexId object, const char *property) {
    return object_raw_or(object_of_id(world, object), world_find(world, TABLE_PROPERTY_NAME, property), NAN);
}
