/* What a property's range rules out: comparisons that no value satisfies, wraps that overshoot, and symbols. */
#include "ir/operands.h"
#include "lint/world/lints.h"

/* A comparison of a property of `self` with a number. Text from a trait need suit only one type that has it. */
typedef struct OwnComparison {
    const Node *test;
    const Property *property; /* of the first type where it cannot hold */
    bool can_hold;
} OwnComparison;

typedef struct RangeLinter {
    Module *module;
    const Property **properties; /* by the index of their symbols: those of the type in hand */
    VEC(OwnComparison) comparisons;
    Map comparison_at;
    uint64_t steps;
} RangeLinter;

static bool can_hold(Op op, const Property *property, double number) {
    return !property->has_range || (op == IR_LESS       ? property->min < number
                                    : op == IR_AT_MOST  ? property->min <= number
                                    : op == IR_GREATER  ? property->max > number
                                    : op == IR_AT_LEAST ? property->max >= number
                                                        : property->min <= number && number <= property->max);
}

static void note_comparison(RangeLinter *linter, const Node *test) {
    const Node *read = left_of(test), *number = right_of(test);
    if (!read || !number || read->op != IR_READ || !lint_is_self(entity_of(read)) || number->op != IR_NUMBER)
        return;
    const Property *property = linter->properties[property_of(read)->symbol->index];
    if (!property)
        return;
    uint64_t key = key_of_pair(number->span.file, number->span.start);
    uint32_t index = map_get_index(&linter->comparison_at, key);
    if (index >= linter->comparisons.count) {
        index = linter->comparisons.count;
        map_put_index(linter->module->arena, &linter->comparison_at, key, index);
        VEC_PUSH(linter->module->arena, &linter->comparisons, (OwnComparison){test, property, false});
    }
    linter->comparisons.items[index].can_hold |= can_hold(test->op, property, number->number);
}

static void visit_node(RangeLinter *linter, const Node *node) {
    linter->steps++;
    Op op = node->op;
    if (op == IR_LESS || op == IR_AT_MOST || op == IR_GREATER || op == IR_AT_LEAST || op == IR_EQUAL)
        note_comparison(linter, node);
    for (uint32_t i = 0; i < node->count; i++)
        if (node->operands[i])
            visit_node(linter, node->operands[i]);
}

static void visit_condition(RangeLinter *linter, const Function *condition) {
    for (uint32_t i = 0; condition && i < condition->blocks.count; i++)
        if (condition->blocks.items[i]->exit)
            visit_node(linter, condition->blocks.items[i]->exit);
}

static void on_passive(void *linter, const Passive *passive, const Symbol *stage_of) {
    (void)stage_of;
    visit_condition(linter, passive->gate);
}

/* `event` is the property's `on_max` if `at_max`, and otherwise its `on_min`. */
static void check_wrap(Module *module, const Property *property, const BoundaryEvent *event, bool at_max) {
    if (!event->effects || (at_max ? property->on_min->effects : property->on_max->effects))
        return;
    FOR_EACH (Node *const, it, event->effects->blocks.items[0]->statements) {
        const Node *add = *it, *amount = add->op == IR_INCREASE ? add->operands[2] : NULL;
        if (!amount || amount->op != IR_NUMBER || !lint_is_self(entity_of(add)) ||
            property_of(add)->symbol != property->symbol)
            continue;
        double step = at_max ? -amount->number : amount->number;
        if (!(step > (property->max - property->min) * (1 + 1e-9)))
            continue;
        Diagnostic *diagnostic = diag(module->diags, W_SUSPECT_VALUE, amount->span,
                                      "this takes `%s` past the other end of its range, where the rest is lost",
                                      property->symbol->name->text);
        diag_note(diagnostic, property->span, "the range that fits is `{min: %g, max: %g}`",
                  at_max ? property->min : property->max - step, at_max ? property->min + step : property->max);
    }
}

static void check_property(RangeLinter *linter, const ObjectType *type, const Property *property) {
    Module *module = linter->module;
    visit_condition(linter, property->on_min->gate);
    visit_condition(linter, property->on_max->gate);
    if (!property->has_range || property->first_type != type->index)
        return;
    check_wrap(module, property, property->on_max, true);
    check_wrap(module, property, property->on_min, false);
    if (property->initial == INITIAL_NUMBER && !property->base_property &&
        (property->value < property->min || property->value > property->max))
        diag(module->diags, W_SUSPECT_VALUE, property->span, "`%s` starts at %g, outside its range of %g to %g",
             property->symbol->name->text, property->value, property->min, property->max);
    if (property->initial == INITIAL_SYMBOL)
        diag_note(diag(module->diags, W_SUSPECT_VALUE, property->span,
                       "`%s` has a range, but starts as the symbol `%s`", property->symbol->name->text,
                       property->named->name->text),
                  NO_SPAN, "give it a number as its `value`, or remove the `range`");
}

static void check_type(RangeLinter *linter, const ObjectType *type) {
    FOR_EACH (Property *const, property, type->properties)
        linter->properties[(*property)->symbol->index] = *property;
    FOR_EACH (Property *const, property, type->properties)
        check_property(linter, type, *property);
    FOR_EACH (Interaction *const, interaction, type->interactions)
        FOR_EACH (const Requirement, requirement, (*interaction)->requirements)
            visit_condition(linter, requirement->test);
    visit_condition(linter, type->resists);
    uint64_t visited = lint_visit_type(type, &(TypeVisitor){linter, NULL, on_passive});
    linter->steps += visited;
    FOR_EACH (Property *const, property, type->properties)
        linter->properties[(*property)->symbol->index] = NULL;
}

void lint_world_ranges(Module *module) {
    RangeLinter linter = {.module = module,
                          .properties =
                              NEW_ARRAY(module->arena, const Property *, module->symbols.of_kind[SYM_PROPERTY].count)};
    FOR_EACH (ObjectType *const, type, module->world->types) {
        check_type(&linter, *type);
        if (linter.steps > LINT_STEP_BUDGET)
            return;
    }
    FOR_EACH (const OwnComparison, it, linter.comparisons)
        if (!it->can_hold)
            diag_note(diag(module->diags, W_NEVER_HOLDS, it->test->span, "this comparison never holds"),
                      it->property->span, "`%s` stays between %g and %g", it->property->symbol->name->text,
                      it->property->min, it->property->max);
}
