/* A world's types, properties and recipes, and what brings each type into being. */
#include "backends/index/rows.h"

#include "ir/declarations/world.h"
#include "ir/operands.h"

#include <math.h>

typedef struct Spawner {
    const Module *module;
    Buf *rows;
    Name source;
    const char *via;
} Spawner;

static void note_spawn(void *context, const Node *node) {
    const Spawner *spawner = context;
    if (node->op == IR_SPAWN)
        index_row(spawner->rows, INDEX_SPAWNS, "nnsL", spawn_type(node)->symbol->name, spawner->source, spawner->via,
                  spawner->module, node->span);
}

static void index_spawns(Module *module, Buf *rows, Name source, const Function *effects, Name member,
                         const char *suffix) {
    if (effects)
        function_walk(effects, note_spawn,
                      &(Spawner){module, rows, source, str_format(module->arena, "%s%s", member->text, suffix)});
}

static void index_property(Module *module, Buf *rows, Name type, const Property *property) {
    Name name = property->symbol->name;
    double min = property->has_range ? property->min : NAN, max = property->has_range ? property->max : NAN;
    double value_max = property->initial == INITIAL_ROLL ? property->value_max : NAN;
    if (property->named)
        index_row(rows, INDEX_PROPERTIES, "nnnddd", type, name, property->named->name, value_max, min, max);
    else
        index_row(rows, INDEX_PROPERTIES, "nndddd", type, name, property->value, value_max, min, max);
    index_spawns(module, rows, type, property->on_min->effects, name, ".on_min");
    index_spawns(module, rows, type, property->on_max->effects, name, ".on_max");
}

static void index_recipe(const Module *module, Buf *rows, Name type, const Recipe *recipe) {
    double minutes = 0;
    unsigned number = 0;
    FOR_EACH (const Step, step, recipe->steps) {
        minutes += step->duration;
        number++;
        FOR_EACH (const Ingredient, it, step->ingredients)
            index_row(rows, INDEX_INGREDIENTS, "nnusnuu", type, recipe->symbol->name, number,
                      symbol_kinds[it->match.symbol->kind].name, it->match.symbol->name, it->count,
                      (unsigned)it->consume);
    }
    index_row(rows, INDEX_RECIPES, "nnudL", type, recipe->symbol->name, number, minutes, module, recipe->span);
}

static void index_type(Module *module, Buf *rows, const ObjectType *type) {
    Name name = type->symbol->name;
    index_row(rows, INDEX_TYPES, "nnnnuL", name, type->base ? type->base->symbol->name : NULL,
              type->axis ? type->axis->name : NULL, type->axis_value, (unsigned)type->singleton, module, type->span);
    FOR_EACH (Symbol *const, tag, type->tags)
        index_row(rows, INDEX_TYPE_TAGS, "nn", name, (*tag)->name);
    FOR_EACH (Property *const, property, type->properties)
        index_property(module, rows, name, *property);
    FOR_EACH (Interaction *const, interaction, type->interactions)
        index_spawns(module, rows, name, (*interaction)->effects, (*interaction)->symbol->name, "");
    FOR_EACH (Recipe *const, recipe, type->recipes)
        index_recipe(module, rows, name, *recipe);
}

void index_world(Module *module, Buf *rows) {
    FOR_EACH (ObjectType *const, type, module->world->types)
        index_type(module, rows, *type);
    FOR_EACH (const LocationType, it, module->world->location_types)
        index_row(rows, INDEX_SPAWNS, "nnsL", it->type->name, it->symbol->name, "terrain", module, it->span);
}
