/* What the lints of a world share. */
#include "lint/world/lints.h"

static void visit_effects(const TypeVisitor *visitor, const Function *effects) {
    if (effects && visitor->on_effects)
        visitor->on_effects(visitor->context, effects);
}

static uint64_t visit_passives(const TypeVisitor *visitor, const Passives *passives, const Symbol *stage_of) {
    FOR_EACH (Passive *const, passive, *passives) {
        visit_effects(visitor, (*passive)->transfers);
        if (visitor->on_passive)
            visitor->on_passive(visitor->context, *passive, stage_of);
    }
    return 1 + passives->count;
}

uint64_t lint_visit_type(const ObjectType *type, const TypeVisitor *visitor) {
    uint64_t steps = 0;
    FOR_EACH (Property *const, it, type->properties) {
        const Property *property = *it;
        arena_prefetch_after(property);
        visit_effects(visitor, property->on_min->effects);
        visit_effects(visitor, property->on_max->effects);
        FOR_EACH (const Stage, stage, property->stages)
            steps += visit_passives(visitor, &stage->passives, property->symbol);
        steps += visit_passives(visitor, &property->passives, NULL);
    }
    steps += visit_passives(visitor, &type->passives, NULL);
    FOR_EACH (Interaction *const, interaction, type->interactions) {
        visit_effects(visitor, (*interaction)->effects);
        steps += visit_passives(visitor, &(*interaction)->passives, NULL);
    }
    return steps;
}

bool lint_is_self(const Node *entity) {
    return entity->op == IR_SUBJECT && entity->index == SUBJECT_SELF;
}

const Symbol *lint_declared(const Module *module, SymbolKind kind, Str name) {
    const Symbol *symbol = symbol_find_text(module, kind, NULL, name);
    return symbol && symbol->declared ? symbol : NULL;
}
