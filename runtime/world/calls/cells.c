/* A slot as a screen shows it: its cells, how much of a stack it would take, and putting its stacks in order. */
#include "runtime/world/calls/command.h"
#include "runtime/world/tree/moves.h"

static Holder *holder_named(const CodexWorld *world, CodexId owner, const char *slot) {
    return object_holder(object_of_id(world, owner), world_find(world, TABLE_SLOT_NAME, slot));
}

bool codex_slot_info(const CodexWorld *world, CodexId owner, const char *slot, CodexSlotInfo *info) {
    const Holder *holder = holder_named(world, owner, slot);
    *info = (CodexSlotInfo){0};
    if (!holder)
        return false;
    const ImageSlot *declared = holder->declared;
    *info = (CodexSlotInfo){.cell_count = holder_cell_count(holder),
                            .fixed = declared->fixed,
                            .automatic = declared->automatic,
                            .manual = declared->manual,
                            .capacity = declared->has_capacity ? declared->capacity : INFINITY,
                            .used = holder_volume(world, holder),
                            .accepts = loaded_match(world->loaded, holder_rule(holder, 0)->accept),
                            .place = loaded_place(world->loaded, declared->place)};
    return true;
}

bool codex_cell_info(const CodexWorld *world, CodexId owner, const char *slot, size_t cell, CodexCellInfo *info) {
    const Holder *holder = holder_named(world, owner, slot);
    *info = (CodexCellInfo){0};
    if (!holder || cell >= holder_cell_count(holder))
        return false;
    const ImageCell *rule = holder_rule(holder, (uint32_t)cell);
    *info = (CodexCellInfo){.accepts = loaded_match(world->loaded, rule->accept), .max = rule->max};
    for (size_t before = 0; before < MIN(cell, holder->cells.count); before++)
        info->first += holder->cells.items[before].count;
    info->count = cell < holder->cells.count ? holder->cells.items[cell].count : 0;
    return true;
}

static void reorder(CodexWorld *world, const CallArguments *request) {
    const Object *object = command_present(world, request->object);
    Holder *holder = object->holder;
    if (!holder)
        command_refuse(world, NO_INDEX, "the world itself is in no slot");
    if (!holder_move_stack(world, holder, holder_cell_of(holder, object->stack, NULL), *request->position))
        command_refuse(world, holder->declared->place, "the `%s` cannot go to that place in its slot",
                       object->kind->name);
}

CodexStatus codex_reorder(CodexWorld *world, CodexId object, CodexPosition position) {
    return command_run(world, reorder, &(CallArguments){.object = object, .position = &position});
}
