/* Slips in the names that need no declaration. */
#include "lint/world/lints.h"

#include "ir/names/suggest.h"

static void report_never_given(Module *module, const Reference *use) {
    const Symbol *symbol = use->symbol;
    const char *lack = symbol->kind == SYM_TAG      ? "no type has"
                       : symbol->kind == SYM_SYMBOL ? "no property is ever given"
                                                    : "nothing declares";
    Diagnostic *diagnostic = diag(module->diags, W_NEVER_GIVEN, use->span, "%s the %s `%s`", lack,
                                  symbol_kinds[symbol->kind].noun, symbol->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(symbol->name));
    suggest_symbols(&suggestion, symbol->kind, NULL);
    suggest_finish(&suggestion, diagnostic, use->span);
    const Symbol *type = symbol->kind == SYM_TAG ? symbol_find(module, SYM_TYPE, NULL, symbol->name) : NULL;
    if (type)
        diag_note(diagnostic, type->span, "that is a type, which is matched with `object`");
}

/* A game may look for a tag that no source does, so one that nothing looks for is no fault in itself. It must also be
 * given only once, and be one slip away from a tag in more use. */
static void check_unread_tag(Module *module, const Symbol *tag, const uint32_t *mentions) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(tag->name));
    nearest_start(&suggestion.nearest, &nearest_slip_rule, name_str(tag->name));
    FOR_EACH (Symbol *const, other, module->symbols.of_kind[SYM_TAG])
        if (!suggest_offer(&suggestion,
                           name_str((mentions[(*other)->id] > 1 && (*other)->declared ? *other : tag)->name)))
            break;
    if (suggestion.nearest.count)
        suggest_finish(&suggestion,
                       diag(module->diags, W_SUSPECT_VALUE, tag->span, "nothing else has or looks for the tag `%s`",
                            tag->name->text),
                       tag->span);
}

void lint_world_names(Module *module) {
    bool *used = NEW_ARRAY(module->arena, bool, module->symbols.count);
    uint32_t *mentions = NEW_ARRAY(module->arena, uint32_t, module->symbols.count);
    FOR_EACH (const Reference, use, module->symbols.references) {
        const Symbol *symbol = use->symbol;
        mentions[symbol->id] += !mentions[symbol->id] || !span_equal(use->span, symbol->span);
        if (use->use == USE_DECLARE || used[symbol->id])
            continue;
        used[symbol->id] = true;
        if (!symbol->declared &&
            (symbol->kind == SYM_TAG || symbol->kind == SYM_SYMBOL || symbol->kind == SYM_GENERATION_SCOPE))
            report_never_given(module, use);
    }
    FOR_EACH (Symbol *const, tag, module->symbols.of_kind[SYM_TAG])
        if (mentions[(*tag)->id] == 1 && !used[(*tag)->id])
            check_unread_tag(module, *tag, mentions);
    FOR_EACH (Symbol *const, trait, module->symbols.of_kind[SYM_TRAIT])
        if (!used[(*trait)->id])
            diag_note(diag(module->diags, W_UNUSED_TRAIT, (*trait)->span, "no type takes the trait `%s`",
                           (*trait)->name->text),
                      NO_SPAN, "until one does, what is inside it is not checked");
}
