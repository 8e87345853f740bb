#include "runtime/world/saves/snapshot.h"

#include "runtime/scenes/scenes.h"
#include "runtime/world/calls/command.h"
#include "runtime/world/tree/holder.h"
#include "support/seal.h"
#include "support/wire.h"

typedef struct Linking {
    uint64_t when, code;
} Linking;

typedef struct Writer {
    CodexWorld *world;
    Arena *arena;
    Buf names, body;
    Interner interned;
    VEC(Linking) linkings;
} Writer;

static void add_name(Writer *writer, const char *text) {
    uint32_t known = writer->interned.count;
    Name name = text ? intern(writer->arena, &writer->interned, str_from(text)) : NULL;
    if (writer->interned.count > known)
        wire_add_text(&writer->names, str_from(text));
    wire_add_number(&writer->body, name ? name->id + 1 : 0);
}

static void add_value(Writer *writer, double value) {
    const char *name = codex_value_name(writer->world, value);
    bool is_symbol = world_symbol_name(writer->world, value);
    SnapshotValue symbol =
        value < FIRST_SYMBOL_VALUE + writer->world->image->symbols.count ? SNAPSHOT_SYMBOL : SNAPSHOT_OWN_SYMBOL;
    wire_add_number(&writer->body, !name ? SNAPSHOT_NUMBER : is_symbol ? symbol : SNAPSHOT_TYPE);
    if (name)
        add_name(writer, name);
    else
        wire_add_real(&writer->body, value);
}

static void add_prop(Writer *writer, const Prop *prop) {
    SnapshotCheck check = isnan(prop->checked) ? CHECK_NOTHING : prop->checked == prop->raw ? CHECK_RAW : CHECK_OTHER;
    add_name(writer, world_name(writer->world, TABLE_PROPERTY_NAME, prop->declared->name));
    add_value(writer, prop->raw);
    wire_add_number(&writer->body, check);
    if (check == CHECK_OTHER)
        add_value(writer, prop->checked);
}

static void add_object(Writer *writer, const Object *object);

CellRule snapshot_cell_rule(const CodexWorld *world, const Holder *holder, uint32_t cell) {
    uint32_t accept = holder->declared->fixed ? holder_rule(holder, cell)->accept : NO_INDEX;
    const ImageMatch *match = accept == NO_INDEX ? NULL : &world->image->matches.items[accept];
    if (!match || (match->tag == NO_INDEX && match->type == NO_INDEX))
        return (CellRule){0};
    bool by_tag = match->tag != NO_INDEX;
    return (CellRule){(by_tag ? MATCH_BY_TAG : 0) | (match->negated ? MATCH_NEGATED : 0),
                      by_tag ? world_name(world, TABLE_TAG, match->tag) : world_name(world, TABLE_TYPE, match->type)};
}

static void add_holder(Writer *writer, const Holder *holder) {
    uint32_t cells = holder->cells.count, at = 0;
    while (cells && !holder->cells.items[cells - 1].count)
        cells--;
    add_name(writer, world_name(writer->world, TABLE_SLOT_NAME, holder->declared->name));
    wire_add_number(&writer->body, cells);
    for (uint32_t cell = 0; cell < cells; cell++) {
        CellRule rule = snapshot_cell_rule(writer->world, holder, cell);
        wire_add_number(&writer->body, rule.how);
        add_name(writer, rule.name);
        wire_add_number(&writer->body, holder->cells.items[cell].count);
        for (uint32_t i = 0; i < holder->cells.items[cell].count; i++)
            add_object(writer, holder->contents.items[at++]);
    }
}

static void add_object(Writer *writer, const Object *object) {
    const ObjectBody *body = object->body;
    wire_add_number(&writer->body, object->id);
    wire_add_number(&writer->body, body->prop_count);
    for (uint32_t i = 0; i < body->prop_count; i++)
        add_prop(writer, &body->props[i]);
    wire_add_number(&writer->body, body->holder_count);
    FOR_HOLDERS (holder, object)
        add_holder(writer, holder);
    if (object->parent_links)
        VEC_PUSH(writer->arena, &writer->linkings, (Linking){object->parent_linked, 2 * (uint64_t)object->id});
    if (object->ancestor_links)
        VEC_PUSH(writer->arena, &writer->linkings, (Linking){object->ancestors_linked, 2 * (uint64_t)object->id + 1});
}

static void add_singletons(Writer *writer) {
    const ImageTypeList *types = &writer->world->image->types;
    uint32_t count = 0;
    FOR_EACH (const ImageType, type, *types)
        count += type->singleton;
    wire_add_number(&writer->body, count);
    FOR_EACH (const ImageType, type, *types)
        if (type->singleton)
            add_name(writer, world_string(writer->world, type->name));
}

static void add_entries(Writer *writer) {
    const CodexWorld *world = writer->world;
    wire_add_number(&writer->body, world->entries.count - 1);
    for (CodexId id = 1; id < world->entries.count; id++) {
        add_name(writer, codex_type(world, id));
        add_name(writer, codex_destroy_reason(world, id));
    }
}

static void add_departed(Writer *writer) {
    CodexWorld *world = writer->world;
    ObjectList tops = {0};
    Map seen = {0};
    FOR_EACH (const CastMember, member, world->scenes.latest.cast) {
        Object *object = codex_scene_is_playing(world) ? object_of_id(world, member->object) : NULL;
        if (object && !object_in_world(world, object) && map_add(writer->arena, &seen, object_top(object)->id))
            VEC_PUSH(writer->arena, &tops, object_top(object));
    }
    wire_add_number(&writer->body, tops.count);
    FOR_EACH (Object *const, top, tops)
        add_object(writer, *top);
}

static int compare_linkings(const void *a, const void *b) {
    uint64_t first = ((const Linking *)a)->when, second = ((const Linking *)b)->when;
    return COMPARE(first, second);
}

static void add_linkings(Writer *writer) {
    VEC_SORT(writer->linkings, compare_linkings);
    wire_add_number(&writer->body, writer->linkings.count);
    FOR_EACH (const Linking, linking, writer->linkings)
        wire_add_number(&writer->body, linking->code);
}

static void snapshot(CodexWorld *world, const CallArguments *request) {
    Arena *arena = &world->scratch;
    Writer writer = {.world = world, .arena = arena, .names.arena = arena, .body.arena = arena};
    wire_add_number(&writer.body, world->random.state);
    add_singletons(&writer);
    add_entries(&writer);
    add_object(&writer, command_present(world, codex_root(world)));
    add_departed(&writer);
    add_linkings(&writer);
    wire_add_number(&writer.body, world->player);
    wire_add_number(&writer.body, world->island_seed);
    scenes_write(world, &writer.body);

    Buf out = {.arena = arena};
    seal_begin(&out, SNAPSHOT_MAGIC, CODEX_SNAPSHOT_VERSION);
    wire_add_number(&out, writer.interned.count);
    buf_add(&out, buf_str(&writer.names));
    buf_add(&out, buf_str(&writer.body));
    seal_finish(out.data, out.length);
    *(Str *)request->result = buf_str(&out);
}

CodexStatus codex_snapshot(CodexWorld *world, const void **bytes, size_t *size) {
    Str result = {0};
    CodexStatus status = command_ask(world, snapshot, &(CallArguments){.result = &result});
    *bytes = result.data;
    *size = result.length;
    return status;
}
