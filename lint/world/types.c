/* What can be told from each type's own declarations: changes that reach nothing, and hidden entries. */
#include "ir/operands.h"
#include "lint/world/lints.h"

/* A write to a property of `self` that the first type to have it lacks. Text from a trait need suit only one type. */
typedef struct StrayWrite {
    Span span;
    const Symbol *property;
} StrayWrite;

/* What is known of the write at a place in the text. */
enum { STRAYS, LANDS };

typedef struct TypeLinter {
    Module *module;
    const ObjectType *type;
    const ObjectType **owners; /* by the index of a property's symbol: the last type to have it */
    VEC(StrayWrite) strays;
    Map write_at, coordinates;
    uint64_t steps;
} TypeLinter;

static bool owns(const TypeLinter *linter, const Symbol *property) {
    return linter->owners[property->index] == linter->type;
}

static void note_write(TypeLinter *linter, Span span, const Symbol *property) {
    Arena *arena = linter->module->arena;
    uint64_t key = key_of_pair(span.file, span.start);
    if (owns(linter, property)) {
        map_put_index(arena, &linter->write_at, key, LANDS);
    } else if (map_get_index(&linter->write_at, key) == NO_INDEX) {
        map_put_index(arena, &linter->write_at, key, STRAYS);
        VEC_PUSH(arena, &linter->strays, (StrayWrite){span, property});
    }
}

static void check_become(TypeLinter *linter, const Node *axis) {
    Module *module = linter->module;
    const Node *value = operand_of(axis);
    uint32_t value_id = value ? module_intern(module, node_text(value))->id : NO_INDEX;
    if (!map_get(&linter->coordinates, key_of_pair(axis->symbol->id, value_id)))
        diag(module->diags, W_NO_EFFECT, axis->span, "this `become` leads nowhere: no generated type has `%s%s%.*s`",
             axis->symbol->name->text, value ? ": " : "", STR_ARG(value ? node_text(value) : STR("")));
}

static void note_target(TypeLinter *linter, const Node *entity, const Node *property) {
    if (lint_is_self(entity))
        note_write(linter, property->span, property->symbol);
}

static void check_statement(TypeLinter *linter, const Node *node) {
    node = node->op == IR_STORE ? operand_of(node) : node;
    if (node->op == IR_SET || node->op == IR_INCREASE || node->op == IR_TRANSFER)
        note_target(linter, entity_of(node), property_of(node));
    if (node->op == IR_TRANSFER)
        note_target(linter, transfer_receiver(node), transfer_received_property(node));
    for (uint32_t at = 1; node->op == IR_BECOME && at < node->count; at++)
        check_become(linter, node->operands[at]);
}

static void on_effects(void *context, const Function *effects) {
    TypeLinter *linter = context;
    FOR_BLOCKS (block, effects) {
        linter->steps += (*block)->statements.count + 1;
        FOR_STATEMENTS (statement, *block)
            check_statement(linter, *statement);
    }
}

static void on_passive(void *context, const Passive *passive, const Symbol *stage_of) {
    TypeLinter *linter = context;
    (void)stage_of;
    linter->steps += passive->links.count;
    FOR_EACH (const Link, link, passive->links)
        if (link->target == SUBJECT_SELF)
            note_write(linter, link->span, link->property);
}

static void check_stages(TypeLinter *linter, const Property *property) {
    if (property->stages.count < 2 || property->initial == INITIAL_SYMBOL ||
        property->first_type != linter->type->index)
        return;
    FOR_EACH (const Stage, stage, property->stages) {
        const Stage *earlier = property->stages.items;
        while (earlier < stage && (earlier->has_min != stage->has_min || earlier->min != stage->min) &&
               ++linter->steps < LINT_STEP_BUDGET)
            earlier++;
        if (earlier < stage && linter->steps < LINT_STEP_BUDGET)
            diag_note(diag(linter->module->diags, W_HIDDEN, stage->span, "the stage `%s` is never reached",
                           stage->symbol->name->text),
                      earlier->span, "`%s` starts at the same value, and comes first", earlier->symbol->name->text);
    }
}

static bool covers(TypeLinter *linter, Match wide, Match narrow) {
    if (wide.symbol == narrow.symbol)
        return wide.negated == narrow.negated;
    if (narrow.negated || narrow.symbol->kind != SYM_TYPE)
        return false;
    const ObjectType *type = narrow.symbol->declaration;
    bool tagged = false;
    linter->steps += type->tags.count;
    FOR_EACH (Symbol *const, tag, type->tags)
        tagged |= *tag == wide.symbol;
    return tagged != wide.negated;
}

static void check_drags(TypeLinter *linter) {
    const ObjectType *type = linter->type;
    for (uint32_t at = 0; at < type->interactions.count && linter->steps < LINT_STEP_BUDGET; at++) {
        const Interaction *later = type->interactions.items[at];
        for (uint32_t before = 0; later->trigger == TRIGGER_DRAG && before < at; before++, linter->steps++) {
            const Interaction *first = type->interactions.items[before];
            if (first->trigger != TRIGGER_DRAG || first->requirements.count || first->can_become ||
                first->intakes.count || !covers(linter, first->drag, later->drag))
                continue;
            diag_note(
                diag(linter->module->diags, W_HIDDEN, later->span, "`%s` can never run", later->symbol->name->text),
                first->span, "`%s` comes first, takes the same instruments and has no conditions",
                first->symbol->name->text);
            break;
        }
    }
}

static void check_type(TypeLinter *linter, const ObjectType *type) {
    linter->type = type;
    FOR_EACH (Property *const, property, type->properties) {
        linter->owners[(*property)->symbol->index] = type;
        check_stages(linter, *property);
    }
    uint64_t visited = lint_visit_type(type, &(TypeVisitor){linter, on_effects, on_passive});
    linter->steps += visited;
    check_drags(linter);
}

void lint_world_types(Module *module) {
    TypeLinter linter = {.module = module,
                         .owners =
                             NEW_ARRAY(module->arena, const ObjectType *, module->symbols.of_kind[SYM_PROPERTY].count)};
    FOR_EACH (ObjectType *const, type, module->world->types) {
        if ((*type)->base) {
            map_put(module->arena, &linter.coordinates, key_of_pair((*type)->axis->id, (*type)->axis_value->id), *type);
            map_put(module->arena, &linter.coordinates, key_of_pair((*type)->axis->id, NO_INDEX), *type);
        }
    }
    FOR_EACH (ObjectType *const, type, module->world->types) {
        check_type(&linter, *type);
        if (linter.steps > LINT_STEP_BUDGET)
            return;
    }
    FOR_EACH (const StrayWrite, write, linter.strays)
        if (map_get_index(&linter.write_at, key_of_pair(write->span.file, write->span.start)) == STRAYS)
            diag(module->diags, W_NO_EFFECT, write->span, "this changes nothing: `self` has no property `%s`",
                 write->property->name->text);
}
