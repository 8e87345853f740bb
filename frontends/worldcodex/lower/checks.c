/* The checks that have to wait for the whole world. */
#include "frontends/worldcodex/lower/lower.h"

#include "ir/names/suggest.h"

static void check_use(WorldLowering *lowering, const Reference *use) {
    Module *module = lowering->module;
    const Symbol *symbol = use->symbol;
    if (wc_is_suppressed(lowering->reader, symbol->name))
        return;
    if (symbol->kind == SYM_STAGE) {
        if (symbol->scope->declared && !wc_is_suppressed(lowering->reader, symbol->scope->name))
            symbol_unknown(module, SYM_STAGE, symbol->scope, symbol->name, use->span, E_UNKNOWN_STAGE);
        return;
    }
    Diagnostic *diagnostic = diag(module->diags, symbol->kind == SYM_SLOT ? E_UNKNOWN_SLOT : E_UNKNOWN_PROP, use->span,
                                  "no type declares a %s `%s`", symbol_kinds[symbol->kind].noun, symbol->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(symbol->name));
    suggest_symbols(&suggestion, symbol->kind, NULL);
    suggest_finish(&suggestion, diagnostic, use->span);
}

static void check_events(WorldLowering *lowering, const Property *property) {
    Name name = property->symbol->name;
    const Span *modify = map_get(&lowering->modified, property->symbol->id);
    const char *why = NULL;
    if (property->base_property)
        why = "it has a `base`";
    else if (str_is(name_str(name), "weight") || str_is(name_str(name), "load"))
        why = "the engine adds to it what the object holds";
    else if (modify)
        why = "it is the target of a `modify`";
    if (!why)
        return;
    const BoundaryEvent *event = property->on_max->effects ? property->on_max : property->on_min;
    Diagnostic *diagnostic =
        diag(lowering->module->diags, E_RANGE_EVENT, event->span, "`%s` cannot have `%s`, since %s", name->text,
             event == property->on_max ? "on_max" : "on_min", why);
    if (modify || property->base_property)
        diag_note(diagnostic, property->base_property ? property->base_span : *modify, "it is here");
    diag_note(diagnostic, NO_SPAN, "events watch the stored value, which would differ from the one shown");
}

void wc_check_world(WorldLowering *lowering) {
    Module *module = lowering->module;
    FOR_EACH (const Reference, use, module->symbols.references) {
        SymbolKind kind = use->symbol->kind;
        if (!use->symbol->declared && (kind == SYM_PROPERTY || kind == SYM_SLOT || kind == SYM_STAGE))
            check_use(lowering, use);
    }
    FOR_EACH (const Yaml, name, lowering->type_references) {
        const Symbol *property = symbol_find(module, SYM_PROPERTY, NULL, name->text);
        if (property->declared && !map_get(&lowering->holds_a_type, property->id) &&
            !wc_is_suppressed(lowering->reader, property->name))
            diag_note(diag(module->diags, E_NOT_SINGLETON, name->span, "the property `%s` does not hold a type",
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
