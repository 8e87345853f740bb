#include "lint/world/lints.h"

static void visit_effects(const TypeVisitor *visitor, const Function *effects) {
    if (effects)
        visitor->on_effects(visitor->context, effects);
}

static void visit_passives(const TypeVisitor *visitor, const Passives *passives, const Symbol *stage_of) {
    FOR_EACH (Passive *const, passive, *passives) {
        visit_effects(visitor, (*passive)->transfers);
        if (visitor->on_passive)
            visitor->on_passive(visitor->context, *passive, stage_of);
    }
}

void lint_visit_type(const ObjectType *type, const TypeVisitor *visitor) {
    FOR_EACH (Property *const, it, type->properties) {
        const Property *property = *it;
        visit_effects(visitor, property->on_min.effects);
        visit_effects(visitor, property->on_max.effects);
        FOR_EACH (const Stage, stage, property->stages)
            visit_passives(visitor, &stage->passives, property->symbol);
        visit_passives(visitor, &property->passives, NULL);
    }
    visit_passives(visitor, &type->passives, NULL);
    FOR_EACH (Interaction *const, interaction, type->interactions) {
        visit_effects(visitor, (*interaction)->effects);
        visit_passives(visitor, &(*interaction)->passives, NULL);
    }
}

const Symbol *lint_declared(const Module *module, SymbolKind kind, Str name) {
    Name interned = intern_find(&module->names, name);
    const Symbol *symbol = interned ? symbol_find(module, kind, NULL, interned) : NULL;
    return symbol && symbol->declared ? symbol : NULL;
}

const bool *lint_axis_values(Module *module) {
    bool *is_value = NEW_ARRAY(module->arena, bool, module->symbols.count);
    const Symbol *recipe = lint_declared(module, SYM_VARIATION_AXIS, STR("recipe"));
    FOR_EACH (ObjectType *const, type, module->world->types) {
        bool is_variant = (*type)->base && (*type)->axis != recipe;
        const Symbol *value = is_variant ? symbol_find(module, SYM_TYPE, NULL, (*type)->axis_value) : NULL;
        if (value)
            is_value[value->id] = true;
    }
    return is_value;
}
