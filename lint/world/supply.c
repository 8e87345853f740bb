/* What can ever exist: a fixed point, found with a worklist, from the singletons, the characters and the terrain.
 * Conditions are taken to hold, and a variant to be within reach of its base, so what is reported is out of reach for
 * certain. */
#include "ir/operands.h"
#include "lint/world/lints.h"

/* A recipe's ingredient, or a variant's base, that has not turned up yet. */
typedef struct Wait {
    const ObjectType *type;
    struct Wait *next;
} Wait;

typedef struct Supply {
    Module *module;
    bool *obtained;                   /* by the id of a type or a tag */
    Wait **waits;                     /* likewise */
    uint32_t *missing;                /* by a generated type's index: how many things it still waits for */
    bool *walked;                     /* by a function's index */
    VEC(const ObjectType *) worklist; /* obtained, but not yet gone through */
} Supply;

static void obtain(Supply *supply, const Symbol *symbol) {
    if (symbol && !supply->obtained[symbol->id]) {
        supply->obtained[symbol->id] = true;
        VEC_PUSH(supply->module->arena, &supply->worklist, symbol->declaration);
    }
}

static void wait_for(Supply *supply, const ObjectType *type, const Symbol *needed) {
    Wait *wait = NEW(supply->module->arena, Wait);
    *wait = (Wait){type, supply->waits[needed->id]};
    supply->waits[needed->id] = wait;
    supply->missing[type->index]++;
}

static void release(Supply *supply, const Symbol *symbol) {
    supply->obtained[symbol->id] = true;
    for (const Wait *wait = supply->waits[symbol->id]; wait; wait = wait->next)
        if (!--supply->missing[wait->type->index])
            obtain(supply, wait->type->symbol);
    supply->waits[symbol->id] = NULL;
}

static void on_effects(void *context, const Function *effects) {
    Supply *supply = context;
    if (supply->walked[effects->index])
        return;
    supply->walked[effects->index] = true;
    FOR_BLOCKS (block, effects)
        FOR_STATEMENTS (statement, *block)
            if ((*statement)->op == IR_SPAWN)
                obtain(supply, spawn_type(*statement)->symbol);
}

static void start(Supply *supply, const World *world) {
    const Symbol *character = lint_declared(supply->module, SYM_TAG, STR("character"));
    const ObjectType *root = lint_declared(supply->module, SYM_TYPE, STR("world"))->declaration;
    Room in_root = room_new(supply->module);
    room_add(&in_root, root);
    FOR_EACH (ObjectType *const, it, world->types) {
        const ObjectType *type = *it;
        bool at_start = type->singleton && (type == root || room_takes(&in_root, type));
        FOR_EACH (Symbol *const, tag, type->tags)
            at_start |= *tag == character;
        if (at_start)
            obtain(supply, type->symbol);
        FOR_EACH (Recipe *const, recipe, type->recipes) {
            FOR_EACH (const Step, step, (*recipe)->steps)
                FOR_EACH (const Ingredient, ingredient, step->ingredients)
                    wait_for(supply, (*recipe)->in_progress, ingredient->match.symbol);
            if (!supply->missing[(*recipe)->in_progress->index])
                obtain(supply, (*recipe)->in_progress->symbol);
        }
        if (type->base && !supply->missing[type->index])
            wait_for(supply, type, type->base->symbol);
    }
    FOR_EACH (const LocationType, location, world->location_types)
        obtain(supply, location->type);
    if (world->scopes.count)
        obtain(supply, lint_declared(supply->module, SYM_TYPE, STR("path")));
}

static void report(const Supply *supply, const ObjectType *type) {
    Diagnostics *diags = supply->module->diags;
    const char *name = type->symbol->name->text;
    if (!type->recipes.count && !supply->obtained[type->symbol->id])
        diag_note(diag(diags, W_UNOBTAINABLE, type->span, "nothing brings `%s` into the world", name), NO_SPAN,
                  type->singleton ? "no `auto` slot of `world` accepts this singleton, so it is dropped at the start"
                                  : "it has no recipe, and nothing that can exist spawns it");
    FOR_EACH (Recipe *const, recipe, type->recipes)
        FOR_EACH (const Step, step, (*recipe)->steps)
            FOR_EACH (const Ingredient, it, step->ingredients)
                if (!supply->obtained[it->match.symbol->id] && it->match.symbol->declared)
                    diag(diags, W_UNSUPPLIABLE, it->span, "`%s` cannot be made this way: no `%s` can ever be had", name,
                         it->match.symbol->name->text);
}

void lint_world_supply(Module *module) {
    const World *world = module->world;
    /* Without its root, this is only a part of some world. */
    if (!lint_declared(module, SYM_TYPE, STR("world")))
        return;
    Supply supply = {.module = module,
                     .obtained = NEW_ARRAY(module->arena, bool, module->symbols.count),
                     .waits = NEW_ARRAY(module->arena, Wait *, module->symbols.count),
                     .missing = NEW_ARRAY(module->arena, uint32_t, world->types.count),
                     .walked = NEW_ARRAY(module->arena, bool, module->functions.count)};
    start(&supply, world);
    for (uint64_t steps = 0; supply.worklist.count;) {
        const ObjectType *type = supply.worklist.items[--supply.worklist.count];
        release(&supply, type->symbol);
        FOR_EACH (Symbol *const, tag, type->tags)
            release(&supply, *tag);
        if (type->base)
            obtain(&supply, type->base->symbol);
        steps += lint_visit_type(type, &(TypeVisitor){&supply, on_effects, NULL});
        if (steps > LINT_STEP_BUDGET)
            return;
    }
    /* A type that gives variants their traits is not meant to exist itself. */
    bool *is_value = NEW_ARRAY(module->arena, bool, world->types.count);
    FOR_EACH (ObjectType *const, type, world->types)
        if ((*type)->value_type)
            is_value[(*type)->value_type->index] = true;
    FOR_EACH (ObjectType *const, type, world->types)
        if (!(*type)->base && !is_value[(*type)->index])
            report(&supply, *type);
}
