/* Where things fit, by what slots accept. Sizes and counts are left out, so what fits nowhere here never does. */
#include "lint/world/lints.h"

Room room_new(Module *module) {
    return (Room){.accepted = NEW_ARRAY(module->arena, bool, module->symbols.count)};
}

void room_add(Room *room, const ObjectType *owner) {
    FOR_EACH (Slot *const, slot, owner->slots) {
        room->open |= (*slot)->automatic && !(*slot)->cells.count;
        for (uint32_t i = 0; (*slot)->automatic && i < (*slot)->cells.count; i++) {
            Match accept = (*slot)->cells.items[i].accept;
            if (accept.symbol && !accept.negated)
                room->accepted[accept.symbol->id] = true;
            else
                room->open = true;
        }
    }
}

bool room_takes(const Room *room, const ObjectType *type) {
    bool takes =
        room->open || room->accepted[type->symbol->id] || (type->base && room->accepted[type->base->symbol->id]);
    FOR_EACH (Symbol *const, tag, type->tags)
        takes |= room->accepted[(*tag)->id];
    return takes;
}

/* Whether a slot of the type takes something that is marked, by the id of its type or of a tag. */
static bool holds_marked(const ObjectType *type, const bool *marked, uint64_t *steps) {
    FOR_EACH (Slot *const, slot, type->slots) {
        *steps += (*slot)->cells.count;
        if (!(*slot)->cells.count)
            return true;
        FOR_EACH (const Cell, cell, (*slot)->cells)
            if (!cell->accept.symbol || cell->accept.negated || marked[cell->accept.symbol->id])
                return true;
    }
    return false;
}

static void mark(bool *marked, const ObjectType *type) {
    marked[type->symbol->id] = true;
    FOR_EACH (Symbol *const, tag, type->tags)
        marked[(*tag)->id] = true;
}

/* A fixed point: the types that can hold a character, or hold one of those. False if that is too much work. */
static bool gather_surroundings(Module *module, const Symbol *character, Room *room) {
    bool *marked = NEW_ARRAY(module->arena, bool, module->symbols.count);
    bool *above = NEW_ARRAY(module->arena, bool, module->world->types.count), any = false;
    FOR_EACH (ObjectType *const, type, module->world->types)
        FOR_EACH (Symbol *const, tag, (*type)->tags)
            if (*tag == character)
                mark(marked, *type);
    uint64_t steps = 0;
    for (bool grew = true; grew && steps < LINT_STEP_BUDGET; steps += module->world->types.count) {
        grew = false;
        FOR_EACH (ObjectType *const, type, module->world->types) {
            if (!above[(*type)->index] && holds_marked(*type, marked, &steps)) {
                above[(*type)->index] = grew = any = true;
                mark(marked, *type);
                room_add(room, *type);
            }
        }
    }
    return any && steps < LINT_STEP_BUDGET;
}

static void report_no_room(Module *module, const Room *room, const ObjectType *product, const Recipe *recipe) {
    Diagnostic *diagnostic = diag(module->diags, W_NO_ROOM, recipe->span,
                                  "this recipe can never be started: no slot around a character takes a half-made `%s`",
                                  product->symbol->name->text);
    FOR_EACH (Symbol *const, tag, product->tags) {
        if (room->accepted[(*tag)->id]) {
            diag_note(diagnostic, NO_SPAN, "list `%s` under `in_progress_tags`, so that it keeps that tag",
                      (*tag)->name->text);
            return;
        }
    }
    diag_note(diagnostic, NO_SPAN, "it has only the tag `wip`, and those of its product that `in_progress_tags` lists");
}

void lint_world_room(Module *module) {
    const Symbol *character = lint_declared(module, SYM_TAG, STR("character"));
    Room room = room_new(module);
    if (!character || !lint_declared(module, SYM_TYPE, STR("world")) || !gather_surroundings(module, character, &room))
        return;
    FOR_EACH (ObjectType *const, type, module->world->types)
        FOR_EACH (Recipe *const, recipe, (*type)->recipes)
            if (!(*type)->base && !room_takes(&room, (*recipe)->in_progress))
                report_no_room(module, &room, *type, *recipe);
}
