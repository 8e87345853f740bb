/* Declaring and resolving names, and remembering what each node was lowered to. */
#include "frontends/worldcodex/lower/lower.h"

Symbol *wc_mention(WorldLowering *lowering, SymbolKind kind, const Yaml *name, Use use) {
    if (!name || (name->faulty && use != USE_DECLARE))
        return NULL;
    return symbol_mention(lowering->module, kind, NULL, name->text, name->span, use);
}

Symbol *wc_declare(WorldLowering *lowering, SymbolKind kind, const Yaml *name) {
    return name ? symbol_declare(lowering->module, kind, NULL, name->text, name->span, E_DUPLICATE_DEF) : NULL;
}

static void refuse_unknown(WorldLowering *lowering, SymbolKind kind, const Yaml *name, DiagCode code) {
    Module *module = lowering->module;
    Diagnostic *diagnostic = symbol_unknown(module, kind, NULL, name->text, name->span, code);
    const Symbol *trait = kind == SYM_TYPE ? symbol_find(module, SYM_TRAIT, NULL, name->text) : NULL;
    if (trait)
        diag_note(diagnostic, trait->span, "`%s` is a trait, and only a type can be named here", name->text->text);
    else if (kind == SYM_TYPE && strstr(name->text->text, "__"))
        diag_note(diagnostic, NO_SPAN, "a generated type cannot be named; `become` reaches one");
    else if (kind == SYM_PROPERTY_TAG)
        diag_note(diagnostic, NO_SPAN, "property tags are declared under the root key `property_tags`");
}

Symbol *wc_resolve(WorldLowering *lowering, SymbolKind kind, const Yaml *name, DiagCode unknown, Use use) {
    if (!name || name->faulty)
        return NULL;
    Symbol *symbol = symbol_find(lowering->module, kind, NULL, name->text);
    if (symbol && (kind != SYM_TYPE || symbol->index < lowering->codex->types.count)) {
        symbol_refer(lowering->module, symbol, name->span, use);
        return symbol;
    }
    if (!wc_is_suppressed(lowering->reader, name->text))
        refuse_unknown(lowering, kind, name, unknown);
    return NULL;
}

Symbol *wc_stage(WorldLowering *lowering, Symbol *property, const Yaml *name, Use use) {
    return property && name ? symbol_mention(lowering->module, SYM_STAGE, property, name->text, name->span, use) : NULL;
}

Symbol *wc_singleton(WorldLowering *lowering, const Yaml *name) {
    Symbol *type = wc_resolve(lowering, SYM_TYPE, name, E_UNKNOWN_OBJECT, USE_READ);
    if (!type)
        return NULL;
    const Fields *fields = &lowering->codex->types.items[type->index].fields;
    const Yaml *flag = wc_given(fields, K_TYPE_singleton);
    if (flag ? wc_number_in(lowering->reader, flag, 1) == 0 : !fields->lenient)
        diag_note(diag(lowering->module->diags, E_NOT_SINGLETON, name->span,
                       "`%s` is not a singleton, so it does not name one object", name->text->text),
                  type->span, "give it `singleton: true`");
    return type;
}

Match wc_match(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_MATCH);
    Key key = wc_exactly_one(&fields, KEYS(K_MATCH_tag, K_MATCH_object, K_MATCH_not));
    Yaml *value = key ? wc_field(&fields, key) : NULL;
    if (key == K_MATCH_not) {
        Match inner = wc_match(lowering, value);
        return (Match){inner.symbol, !inner.negated};
    }
    return (Match){key == K_MATCH_tag ? wc_mention(lowering, SYM_TAG, value, USE_READ)
                                      : wc_resolve(lowering, SYM_TYPE, value, E_UNKNOWN_OBJECT, USE_READ),
                   false};
}

static uint64_t key_of_node(const Yaml *node, Form form) {
    return key_of_pointer(node) << 8 | form;
}

void *wc_lowered(const WorldLowering *lowering, const Yaml *node, Form form) {
    return node->pooled ? NULL : map_get(&lowering->lowered, key_of_node(node, form));
}

void *wc_remember(WorldLowering *lowering, const Yaml *node, Form form, void *record) {
    if (!node->pooled)
        map_put(lowering->arena, &lowering->lowered, key_of_node(node, form), record);
    return record;
}
