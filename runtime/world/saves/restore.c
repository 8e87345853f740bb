/* Reading a snapshot into a world whose content may have been edited since. The tree is rebuilt as it was, without
 * asking the slots' rules again; only what has no place any more is then moved by those rules. */
#include "runtime/scenes/scenes.h"
#include "runtime/world/calls/command.h"
#include "runtime/world/saves/snapshot.h"
#include "runtime/world/tree/moves.h"
#include "support/seal.h"
#include "support/wire.h"

/* Where an object was saved. `owner` is the nearest one above it that still exists. */
typedef struct Berth {
    Object *owner;
    Holder *holder; /* NULL if that slot is gone, or was another owner's */
    uint32_t cell;
    const Object *previous; /* in the same stack, if that one has been placed */
} Berth;

typedef struct Stray {
    Object *object, *owner;
    Holder *holder;
} Stray;

typedef struct Restorer {
    CodexWorld *world;
    uint32_t version;
    WireReader reader;
    VEC(Name) names;     /* NULL first */
    Name *type_names;    /* by id; NULL once its object has been read */
    bool *had_singleton; /* by type */
    Map loss_of_key;
    VEC(Stray) strays;
} Restorer;

static _Noreturn void refuse_damaged(Restorer *restorer) {
    command_refuse(restorer->world, NO_INDEX, "the snapshot is damaged");
}

static Name read_optional_name(Restorer *restorer) {
    return restorer->names.items[wire_at_most(&restorer->reader, restorer->names.count - 1)];
}

static Name read_name(Restorer *restorer) {
    Name name = read_optional_name(restorer);
    if (!name)
        refuse_damaged(restorer);
    return name;
}

static uint32_t find(const Restorer *restorer, Table table, Name name) {
    return name ? loaded_find(restorer->world->loaded, table, name_str(name)) : NO_INDEX;
}

static void note_loss(Restorer *restorer, CodexLossKind kind, const char *type, const char *name) {
    CodexWorld *world = restorer->world;
    Name kept_type = world_keep_text(world, str_from(type)),
         kept_name = world_keep_text(world, str_from(name ? name : ""));
    uint64_t key = key_of_pair(kept_type->id, kept_name->id << 3 | kind);
    uint32_t index = map_get_index(&restorer->loss_of_key, key);
    if (index == NO_INDEX) {
        index = world->losses.count;
        map_put_index(&world->scratch, &restorer->loss_of_key, key, index);
        VEC_PUSH(&world->vm.arena, &world->losses, (CodexLoss){kind, type, name, 0});
    }
    world->losses.items[index].count++;
}

/* False if it is a type that no longer exists. `*stale` is set to a symbol that the content had and has no more. */
static bool read_value(Restorer *restorer, double *value, Name *stale) {
    SnapshotValue form = (SnapshotValue)wire_at_most(&restorer->reader, SNAPSHOT_OWN_SYMBOL);
    if (form == SNAPSHOT_NUMBER) {
        *value = wire_real(&restorer->reader);
        return true;
    }
    Name name = read_name(restorer);
    uint32_t type = find(restorer, TABLE_TYPE, name);
    *value = form == SNAPSHOT_TYPE ? FIRST_TYPE_VALUE + type : world_symbol(restorer->world, name_str(name));
    if (form == SNAPSHOT_SYMBOL && find(restorer, TABLE_SYMBOL, name) == NO_INDEX)
        *stale = name;
    return form != SNAPSHOT_TYPE || type != NO_INDEX;
}

/* `object` is NULL if its type is lost. */
static void read_prop(Restorer *restorer, const Object *object, bool *was_saved) {
    Name name = read_name(restorer);
    double raw, checked = NAN;
    Name stale = NULL;
    bool exists = read_value(restorer, &raw, &stale);
    SnapshotCheck check = (SnapshotCheck)wire_at_most(&restorer->reader, CHECK_OTHER);
    if (check == CHECK_OTHER)
        read_value(restorer, &checked, &(Name){NULL});
    Prop *prop = object_prop(object, find(restorer, TABLE_PROPERTY_NAME, name));
    if (prop && exists) {
        prop->raw = raw;
        prop->checked = check == CHECK_RAW ? raw : checked;
        was_saved[prop - object->body->props] = true;
        if (stale)
            note_loss(restorer, CODEX_LOST_SYMBOL, object->kind->name, stale->text);
    } else if (object) {
        note_loss(restorer, CODEX_LOST_PROPERTY, object->kind->name, name->text);
    }
}

static void read_props(Restorer *restorer, const Object *object) {
    CodexWorld *world = restorer->world;
    uint32_t declared = object ? object->body->prop_count : 0;
    bool *was_saved = slab_take(&world->slabs, declared);
    for (uint32_t count = wire_count(&restorer->reader); count > 0; count--)
        read_prop(restorer, object, was_saved);
    for (uint32_t i = 0; i < declared; i++)
        if (!was_saved[i])
            object->body->props[i].raw = object_first_value(world, object->body->props[i].declared);
    slab_give(&world->slabs, was_saved, declared);
}

static bool is_free(const Holder *holder, uint32_t cell) {
    return cell < holder->declared->cell_count && holder_is_empty_at(holder, cell);
}

static bool is_same_rule(CellRule a, CellRule b) {
    return a.how == b.how && (a.name && b.name ? strcmp(a.name, b.name) == 0 : a.name == b.name);
}

/* Reads what a cell accepted, and gives the cell that accepts that now: the same one if it still does. NO_INDEX if
 * there is none, so that its contents go where the slot's rules put them. */
static uint32_t read_cell(Restorer *restorer, const Holder *holder, uint32_t cell) {
    if (restorer->version == 1)
        return cell;
    CellRule saved = {.how = wire_at_most(&restorer->reader, MATCH_BY_TAG | MATCH_NEGATED)};
    Name name = read_optional_name(restorer);
    saved.name = name ? name->text : NULL;
    if (!holder || !holder->declared->fixed || is_same_rule(saved, snapshot_cell_rule(restorer->world, holder, cell)))
        return cell;
    for (uint32_t other = 0; other < holder->declared->cells.count; other++)
        if (is_free(holder, other) && is_same_rule(saved, snapshot_cell_rule(restorer->world, holder, other)))
            return other;
    return NO_INDEX;
}

/* A step takes whatever is in a cell of the materials for what that cell accepts. A snapshot of version 1 does not say
 * what that was, so there the object must fit. */
static bool may_keep_cell(const Restorer *restorer, const Berth *berth, const Object *object) {
    const Holder *holder = berth->holder;
    return restorer->version > 1 || !holder || holder->declared->name != restorer->world->known.materials ||
           kind_fits(object->kind, holder_rule(holder, berth->cell)->accept);
}

static bool find_saved_spot(const Berth *berth, const Object *object, Spot *spot) {
    const Holder *holder = berth->holder;
    if (!holder)
        return false;
    if (berth->previous) {
        *spot = (Spot){holder->declared->fixed ? berth->cell : holder->cells.count - 1, true};
        return object->kind == berth->previous->kind && object->kind->type->stackable;
    }
    if (!holder->declared->fixed) {
        *spot = (Spot){holder->cells.count, false};
        return true;
    }
    *spot = (Spot){berth->cell, false};
    return is_free(holder, berth->cell);
}

static void put_back(Restorer *restorer, Object *object, Berth *berth) {
    CodexWorld *world = restorer->world;
    Spot spot;
    if (!berth->owner)
        return; /* it was inside something that had left the world, and whose type is lost */
    if (may_keep_cell(restorer, berth, object) && find_saved_spot(berth, object, &spot)) {
        move_put_in(world, object, berth->owner, berth->holder, spot, false);
        berth->previous = object;
    } else {
        VEC_PUSH(&world->scratch, &restorer->strays, (Stray){object, berth->owner, berth->holder});
    }
}

static void read_object(Restorer *restorer, Berth *berth, uint32_t nesting);

/* `above` is the object itself, unless its type is lost. */
static void read_slot(Restorer *restorer, const Object *object, Object *above, uint32_t nesting) {
    Name name = read_name(restorer);
    Holder *holder = object_holder(object, find(restorer, TABLE_SLOT_NAME, name));
    uint32_t cells = wire_count(&restorer->reader);
    if (object && !holder && cells)
        note_loss(restorer, CODEX_LOST_SLOT, object->kind->name, name->text);
    for (uint32_t cell = 0; cell < cells; cell++) {
        Berth berth = {above, holder, read_cell(restorer, holder, cell), NULL};
        for (uint32_t count = wire_count(&restorer->reader); count > 0; count--)
            read_object(restorer, &berth, nesting + 1);
    }
}

/* The root comes first and has no berth. Nor has an object that had left the world. */
static void read_object(Restorer *restorer, Berth *berth, uint32_t nesting) {
    CodexWorld *world = restorer->world;
    CodexId id = wire_at_most(&restorer->reader, world->entries.count - 1);
    Name type_name = restorer->type_names[id];
    if (!type_name || nesting > WORLD_NESTING_LIMIT || world->object_count >= WORLD_OBJECT_LIMIT)
        refuse_damaged(restorer);
    restorer->type_names[id] = NULL;
    uint32_t type = world->entries.items[id].type;
    const char *reason = world->entries.items[id].reason;
    Object *object = type == NO_INDEX ? NULL : object_allocate(world, id, kind_of_type(world, type), false);
    world->entries.items[id].reason = berth ? NULL : reason;
    if (!object && !berth && !world->root)
        command_refuse(world, NO_INDEX, "the type `%s` of the saved world no longer exists", type_name->text);
    read_props(restorer, object);
    if (!object)
        note_loss(restorer, CODEX_LOST_TYPE, type_name->text, NULL);
    else if (berth)
        put_back(restorer, object, berth);
    else if (!world->root)
        world->root = object;
    for (uint32_t count = wire_count(&restorer->reader); count > 0; count--)
        read_slot(restorer, object, object ? object : berth ? berth->owner : NULL, nesting);
}

static void read_names(Restorer *restorer) {
    CodexWorld *world = restorer->world;
    VEC_PUSH(&world->scratch, &restorer->names, NULL);
    for (uint32_t count = wire_count(&restorer->reader); count > 0; count--)
        VEC_PUSH(&world->scratch, &restorer->names, world_keep_text(world, wire_utf8(&restorer->reader)));
}

static void read_singletons(Restorer *restorer) {
    restorer->had_singleton = NEW_ARRAY(&restorer->world->scratch, bool, restorer->world->image->types.count);
    for (uint32_t count = wire_count(&restorer->reader); count > 0; count--) {
        uint32_t type = find(restorer, TABLE_TYPE, read_name(restorer));
        if (type != NO_INDEX)
            restorer->had_singleton[type] = true;
    }
}

static void read_entries(Restorer *restorer) {
    CodexWorld *world = restorer->world;
    uint32_t count = wire_count(&restorer->reader);
    if (count > WORLD_ID_LIMIT)
        refuse_damaged(restorer);
    restorer->type_names = NEW_ARRAY(&world->scratch, Name, count + 1);
    for (CodexId id = 1; id <= count; id++) {
        Name type = restorer->type_names[id] = read_optional_name(restorer), reason = read_optional_name(restorer);
        VEC_PUSH(&world->vm.arena, &world->entries,
                 (Entry){NULL, reason ? reason->text : NULL, find(restorer, TABLE_TYPE, type)});
    }
}

static void read_linkings(Restorer *restorer) {
    CodexWorld *world = restorer->world;
    for (uint32_t count = wire_count(&restorer->reader); count > 0; count--) {
        uint32_t code = wire_at_most(&restorer->reader, UINT32_MAX);
        Object *object = object_of_id(world, code / 2);
        if (object && code % 2)
            link_ancestors(world, object);
        else if (object)
            link_parent(world, object);
    }
}

static void house_strays(Restorer *restorer) {
    CodexWorld *world = restorer->world;
    FOR_EACH (const Stray, stray, restorer->strays) {
        uint32_t slot = stray->holder ? stray->holder->declared->name : NO_INDEX;
        if (stray->holder && move_into(world, stray->object, stray->owner, slot))
            continue;
        if (stray->holder)
            note_loss(restorer, CODEX_LOST_ROOM, stray->owner->kind->name, world_name(world, TABLE_SLOT_NAME, slot));
        /* So that, if nothing takes it, what is inside it spills in turn. */
        stray->object->former_parent = stray->owner->id;
        move_spill(world, stray->object, stray->owner);
    }
}

static Str read_header(CodexWorld *world, Str bytes) {
    switch (seal_check(bytes, SNAPSHOT_MAGIC, CODEX_SNAPSHOT_VERSION)) {
    case SEAL_INTACT: return seal_body(bytes);
    case SEAL_FOREIGN: command_refuse(world, NO_INDEX, "it is not a snapshot of a world");
    case SEAL_SHORT: command_refuse(world, NO_INDEX, "the snapshot is cut short");
    case SEAL_LATER:
        command_refuse(world, NO_INDEX, "the snapshot has format version %u, and this program reads up to %d",
                       (unsigned)seal_version(bytes), CODEX_SNAPSHOT_VERSION);
    case SEAL_BROKEN: break;
    }
    command_refuse(world, NO_INDEX, "the snapshot is damaged: its checksum does not match");
}

static void restore(CodexWorld *world, const CallArguments *request) {
    if (world->entries.count > 1)
        command_refuse(world, NO_INDEX, "the world has started already");
    Restorer restorer = {.world = world, .reader.rest = read_header(world, request->bytes)};
    restorer.version = seal_version(request->bytes);
    world->broken = true;
    world->options.on_change = NULL;
    read_names(&restorer);
    world->random.state = wire_number(&restorer.reader);
    read_singletons(&restorer);
    read_entries(&restorer);
    read_object(&restorer, NULL, 1);
    for (uint32_t count = restorer.version > 1 ? wire_count(&restorer.reader) : 0; count > 0; count--)
        read_object(&restorer, NULL, 1);
    read_linkings(&restorer);
    if (restorer.version > 1) {
        world->player = wire_at_most(&restorer.reader, world->entries.count - 1);
        world->island_seed = wire_at_most(&restorer.reader, UINT32_MAX);
        scenes_read(world, &restorer.reader);
    }
    if (restorer.reader.failed || restorer.reader.rest.length)
        refuse_damaged(&restorer);
    world->work = 0;
    for (uint32_t type = 0; type < world->image->types.count; type++)
        if (world_is_singleton(world, type) && !restorer.had_singleton[type])
            world_add_singleton(world, type);
    house_strays(&restorer);
    world->broken = false;
}

CodexStatus codex_restore(CodexWorld *world, const void *bytes, size_t size) {
    CodexOptions options = world->options;
    CodexStatus status = command_run(world, restore, &(CallArguments){.bytes = {bytes, size}});
    world->options = options;
    return status;
}

const CodexLoss *codex_loss(const CodexWorld *world, size_t index) {
    return index < world->losses.count ? &world->losses.items[index] : NULL;
}
