/* Names: declaring and resolving them, and the checks that have to wait for the whole world. */
#include "frontends/worldcodex/lower/lower.h"

#include "ir/suggest.h"

Symbol *wc_mention(Lowering *lowering, SymbolKind kind, const Yaml *name, Use use) {
    if (!name || (name->faulty && use != USE_DECLARE))
        return NULL;
    return symbol_mention(lowering->module, kind, NULL, name->text, name->span, use);
}

Symbol *wc_declare(Lowering *lowering, SymbolKind kind, const Yaml *name) {
    return name ? symbol_declare(lowering->module, kind, NULL, name->text, name->span, E_DUPLICATE_DEF) : NULL;
}

static void refuse_unknown(Lowering *lowering, SymbolKind kind, const Yaml *name, DiagCode code) {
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

Symbol *wc_resolve(Lowering *lowering, SymbolKind kind, const Yaml *name, DiagCode unknown, Use use) {
    if (!name || name->faulty)
        return NULL;
    Symbol *symbol = symbol_find(lowering->module, kind, NULL, name->text);
    if (symbol && (kind != SYM_TYPE || symbol->index < lowering->codex->types.count)) {
        symbol_refer(lowering->module, symbol, name->span, use);
        return symbol;
    }
    if (!wc_is_excused(lowering->reader, name->text))
        refuse_unknown(lowering, kind, name, unknown);
    return NULL;
}

Symbol *wc_stage(Lowering *lowering, Symbol *property, const Yaml *name, Use use) {
    return property && name ? symbol_mention(lowering->module, SYM_STAGE, property, name->text, name->span, use) : NULL;
}

Symbol *wc_singleton(Lowering *lowering, const Yaml *name) {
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

Match wc_match(Lowering *lowering, Yaml *node) {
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

uint32_t wc_count(const Fields *fields, Key key, uint32_t otherwise, uint32_t limit) {
    uint32_t count = (uint32_t)wc_number(fields, key, otherwise);
    if (count > limit)
        diag(fields->reader->module->diags, E_LIMIT, wc_field(fields, key)->span, "`%s` can be at most %u here",
             wc_keys[key].word, limit);
    return count;
}

static uint64_t key_of_node(const Yaml *node, Form form) {
    return key_of_pointer(node) << 8 | form;
}

void *wc_lowered(const Lowering *lowering, const Yaml *node, Form form) {
    return map_get(&lowering->lowered, key_of_node(node, form));
}

void *wc_remember(Lowering *lowering, const Yaml *node, Form form, void *record) {
    map_put(lowering->arena, &lowering->lowered, key_of_node(node, form), record);
    return record;
}

static void check_use(Lowering *lowering, const Reference *use) {
    Module *module = lowering->module;
    const Symbol *symbol = use->symbol;
    if (wc_is_excused(lowering->reader, symbol->name))
        return;
    if (symbol->kind == SYM_STAGE) {
        if (symbol->scope->declared && !wc_is_excused(lowering->reader, symbol->scope->name))
            symbol_unknown(module, SYM_STAGE, symbol->scope, symbol->name, use->span, E_UNKNOWN_STAGE);
        return;
    }
    Diagnostic *diagnostic = diag(module->diags, symbol->kind == SYM_SLOT ? E_UNKNOWN_SLOT : E_UNKNOWN_PROP, use->span,
                                  "no type declares a %s `%s`", symbol_kinds[symbol->kind].noun, symbol->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(symbol->name));
    suggest_symbols(&suggestion, symbol->kind, NULL);
    Str nearest = suggest_finish(&suggestion, diagnostic, use->span);
    if (nearest.length)
        diag_note(diagnostic, symbol_find(module, symbol->kind, NULL, module_intern(module, nearest))->span,
                  "declared here");
}

static void check_events(Lowering *lowering, const Property *property) {
    Name name = property->symbol->name;
    const Yaml *modify = map_get(&lowering->modified, property->symbol->id);
    const char *why = NULL;
    if (property->base_property)
        why = "it has a `base`";
    else if (str_is(name_str(name), "weight") || str_is(name_str(name), "load"))
        why = "the engine adds to it what the object holds";
    else if (modify)
        why = "it is the target of a `modify`";
    if (!why)
        return;
    const BoundaryEvent *event = property->on_max.effects ? &property->on_max : &property->on_min;
    Diagnostic *diagnostic =
        diag(lowering->module->diags, E_RANGE_EVENT, event->span, "`%s` cannot have `%s`, since %s", name->text,
             event == &property->on_max ? "on_max" : "on_min", why);
    if (modify || property->base_property)
        diag_note(diagnostic, property->base_property ? property->base_span : modify->span, "it is here");
    diag_note(diagnostic, NO_SPAN, "events watch the stored value, which would differ from the one shown");
}

void wc_check_world(Lowering *lowering) {
    Module *module = lowering->module;
    FOR_EACH (const Reference, use, module->symbols.references) {
        SymbolKind kind = use->symbol->kind;
        if (!use->symbol->declared && (kind == SYM_PROPERTY || kind == SYM_SLOT || kind == SYM_STAGE))
            check_use(lowering, use);
    }
    FOR_EACH (Yaml *, name, lowering->type_references) {
        const Symbol *property = symbol_find(module, SYM_PROPERTY, NULL, (*name)->text);
        if (property->declared && !map_get(&lowering->holds_a_type, property->id) &&
            !wc_is_excused(lowering->reader, property->name))
            diag_note(diag(module->diags, E_NOT_SINGLETON, (*name)->span, "the property `%s` does not hold a type",
                           property->name->text),
                      property->span, "give it `value: {object: SINGLETON}`");
    }
    FOR_EACH (Yaml *, name, lowering->unchecked_properties) {
        Symbol *property = symbol_find(module, SYM_PROPERTY, NULL, (*name)->text);
        if (property)
            symbol_refer(module, property, (*name)->span, USE_READ);
    }
    FOR_EACH (Property *, property, lowering->with_events)
        check_events(lowering, *property);
}
