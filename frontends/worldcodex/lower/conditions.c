/* Values and conditions, as expressions. */
#include "frontends/worldcodex/lower/lower.h"
#include "ir/operands.h"

Node *wc_literal(WorldLowering *lowering, const Yaml *node, Use use) {
    const Scalar *scalar = wc_scalar(lowering->reader, node->text);
    if (scalar->is_number || scalar->is_bool)
        return ir_number(lowering->module, node->span, scalar->number);
    return ir_with_symbol(ir_node(lowering->module, IR_NAMED, node->span, NULL, 0),
                          wc_mention(lowering, SYM_SYMBOL, node, use));
}

Node *wc_symbol_node(WorldLowering *lowering, SymbolKind kind, const Yaml *name, Use use) {
    return name ? ir_ref(lowering->module, name->span, wc_mention(lowering, kind, name, use)) : NULL;
}

Node *wc_match_node(WorldLowering *lowering, Yaml *node) {
    if (!node)
        return NULL;
    Match match = wc_match(lowering, node);
    return ir_with_index(ir_with_symbol(ir_node(lowering->module, IR_MATCH, node->span, NULL, 0), match.symbol),
                         match.negated);
}

Node *wc_read(const CodeContext *context, Yaml *reference) {
    WorldLowering *lowering = context->lowering;
    Fields fields = wc_fields(lowering->reader, reference, FORM_REF);
    Node *owner = wc_entity(context, &fields, K_REF_subject, AS_OWNER);
    return IR(lowering->module, IR_READ, reference->span, owner,
              wc_symbol_node(lowering, SYM_PROPERTY, wc_field(&fields, K_REF_prop), USE_READ));
}

Node *wc_amount(const CodeContext *context, Yaml *node) {
    WorldLowering *lowering = context->lowering;
    if (yaml_is(node, YAML_MAP))
        return IR(lowering->module, IR_OR_ZERO, node->span, wc_read(context, node));
    return ir_number(lowering->module, node ? node->span : NO_SPAN, wc_number_in(lowering->reader, node, 1));
}

static Node *combine(Module *module, Op op, Span span, const NodeList *parts) {
    return parts->count == 1 ? parts->items[0] : ir_node(module, op, span, parts->items, parts->count);
}

static Node *operand(const CodeContext *context, const Node *read, Yaml *value) {
    if (value->kind == YAML_MAP)
        return wc_read(context, value);
    bool is_max = str_is(name_str(value->text), "max");
    if (is_max || str_is(name_str(value->text), "min"))
        return ir_with_index(ir_node(context->lowering->module, IR_BOUND, value->span, read->operands, 2), is_max);
    return wc_literal(context->lowering, value, USE_READ);
}

/* With nothing to differ from, `not_in` still needs the property to exist, and only then does it equal itself. */
static Node *membership(WorldLowering *lowering, Node *read, Yaml *list, bool wanted) {
    Module *module = lowering->module;
    NodeList tests = {0};
    FOR_ITEMS (item, list)
        VEC_PUSH(module->arena, &tests,
                 IR(module, wanted ? IR_EQUAL : IR_DIFFERS, item->span, read, wc_literal(lowering, item, USE_READ)));
    if (!wanted && !tests.count)
        return IR(module, IR_EQUAL, list->span, read, read);
    return combine(module, wanted ? IR_OR : IR_AND, list->span, &tests);
}

static Node *property_test(const CodeContext *context, Node *read, Key key, Yaml *value) {
    static const Op comparisons[] = {IR_LESS, IR_AT_MOST, IR_GREATER, IR_AT_LEAST, IR_EQUAL, IR_DIFFERS};
    Module *module = context->lowering->module;
    if (key <= K_CONDITION_neq)
        return IR(module, comparisons[key - K_CONDITION_lt], read->span, read, operand(context, read, value));
    if (key <= K_CONDITION_not_in)
        return membership(context->lowering, read, value, key == K_CONDITION_in);
    Node *property = property_of(read);
    Node *stage =
        ir_ref(module, value->span, wc_stage(context->lowering, property ? property->symbol : NULL, value, USE_READ));
    return ir_with_index(IR(module, IR_IN_STAGE, read->span, entity_of(read), property, stage),
                         key == K_CONDITION_in_stage_or_above);
}

static bool tests_a_property(Key key) {
    return key >= K_CONDITION_lt && key <= K_CONDITION_in_stage_or_above;
}

/* `about` is the key that says what the leaf looks at: `prop`, `slot`, or NO_KEY for the subject itself. */
static bool belongs(Fields *fields, Key about, Key key, const Yaml *value) {
    if (about == K_CONDITION_prop ? tests_a_property(key)
                                  : key == K_CONDITION_matches || (!about && key == K_CONDITION_in_slot))
        return true;
    Diagnostics *diags = fields->reader->module->diags;
    if (about)
        diag_note(diag(diags, E_UNKNOWN_KEY, yaml_place(value), "a condition with `%s` has no key `%s`",
                       wc_keys[about].word, wc_keys[key].word),
                  NO_SPAN, "give it a condition of its own");
    else if (!fields->lenient)
        diag(diags, E_UNKNOWN_KEY, yaml_place(value), "`%s` tests a property, but this condition has no `prop`",
             wc_keys[key].word);
    fields->lenient = true;
    return false;
}

static Node *leaf(const CodeContext *context, Fields *fields) {
    WorldLowering *lowering = context->lowering;
    Module *module = lowering->module;
    Span span = fields->node->span;
    Key about = wc_at_most_one(fields, KEYS(K_CONDITION_prop, K_CONDITION_slot));
    if (about == K_CONDITION_prop && wc_given(fields, K_CONDITION_slot))
        return ir_boolean(module, span, false);
    Node *subject = wc_entity(context, fields, K_CONDITION_subject,
                              about == K_CONDITION_prop || fields->lenient ? AS_OWNER : AS_OBJECT);
    Node *named =
        about ? wc_symbol_node(lowering, wc_forms[wc_keys[about].form].kind, wc_field(fields, about), USE_READ) : NULL;
    Node *read = about == K_CONDITION_prop ? IR(module, IR_READ, span, subject, named) : NULL, *all = NULL;
    FOR_VALUES (value, fields->node) {
        Key key = wc_key(lowering->reader, FORM_CONDITION, yaml_name(value));
        if (key < K_CONDITION_matches || key > K_CONDITION_in_stage_or_above || !belongs(fields, about, key, value))
            continue;
        Node *test;
        if (value->faulty)
            test = ir_boolean(module, span, false);
        else if (read)
            test = property_test(context, read, key, value);
        else if (key == K_CONDITION_in_slot)
            test = IR(module, IR_IN_SLOT, span, subject, wc_symbol_node(lowering, SYM_SLOT, value, USE_READ));
        else if (about)
            test = IR(module, IR_CONTAINS, span, subject, named, wc_match_node(lowering, value));
        else
            test = IR(module, IR_MATCHES, span, subject, wc_match_node(lowering, value));
        all = all ? IR(module, IR_AND, span, all, test) : test;
    }
    if (!all && !fields->lenient)
        diag_note(diag(module->diags, E_MISSING_KEY, span, "this condition tests nothing"), NO_SPAN, "add %s",
                  read    ? "a comparison, such as `gte` or `in_stage`"
                  : about ? "`matches`"
                          : "`prop` and a comparison, `in_slot` or `matches`");
    return all ? all : ir_boolean(module, span, false);
}

static Node *condition(const CodeContext *context, Yaml *node, Form form);

static Node *each_of(const CodeContext *context, Yaml *list, Op op) {
    Module *module = context->lowering->module;
    if (list->count == 1)
        return condition(context, list->items, FORM_CONDITION);
    Node *result = ir_node(module, op, list->span, NULL, list->count);
    for (uint32_t at = 0; at < list->count; at++)
        result->operands[at] = condition(context, &list->items[at], FORM_CONDITION);
    return result;
}

static Node *condition(const CodeContext *context, Yaml *node, Form form) {
    Reader *reader = context->lowering->reader;
    Fields fields = wc_fields(reader, node, form);
    if (!fields.node)
        return ir_boolean(reader->module, node->span, false);
    Key joiner = wc_at_most_one(&fields, KEYS(K_CONDITION_all, K_CONDITION_any, K_CONDITION_not));
    Yaml *inner = joiner ? wc_given(&fields, joiner) : NULL;
    if (!inner)
        return leaf(context, &fields);
    FOR_VALUES (value, node) {
        Key key = wc_key(reader, FORM_CONDITION, yaml_name(value));
        if (key >= K_CONDITION_subject && wc_keys[key].flag != RETIRED) {
            wc_conflict(reader, value, inner);
            break;
        }
    }
    if (inner->faulty)
        return ir_boolean(reader->module, node->span, false);
    if (joiner == K_CONDITION_not)
        return IR(reader->module, IR_NOT, node->span, condition(context, inner, FORM_CONDITION));
    return each_of(context, inner, joiner == K_CONDITION_all ? IR_AND : IR_OR);
}

Function *wc_conditions(const CodeContext *context, Yaml *list, const char *name) {
    return list && !list->faulty ? ir_function_of(context->lowering->module, name, each_of(context, list, IR_AND))
                                 : NULL;
}

Requirements wc_requirements(const CodeContext *context, Yaml *list) {
    WorldLowering *lowering = context->lowering;
    Requirements requirements = {0};
    VEC_RESERVE(lowering->arena, &requirements, yaml_item_count(list));
    FOR_ITEMS (node, list) {
        Function *test = ir_function_of(lowering->module, "requirement", condition(context, node, FORM_REQUIREMENT));
        const Yaml *reason = wc_field(&(Fields){.reader = lowering->reader, .node = node}, K_REQUIREMENT_reason);
        VEC_PUSH(lowering->arena, &requirements,
                 (Requirement){node->span, test, wc_mention(lowering, SYM_REASON, reason, USE_DECLARE)});
    }
    return requirements;
}
