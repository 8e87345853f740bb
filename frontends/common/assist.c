#include "frontends/common/assist.h"

void assist_offer(Assist *assist, CompletionKind kind, Str label, const char *detail) {
    Name name = intern(assist->arena, &assist->offered, label);
    if (name->id == assist->completions.count)
        VEC_PUSH(assist->arena, &assist->completions, (Completion){kind, name_str(name), detail});
}

void assist_offer_words(Assist *assist, CompletionKind kind, const char *const *words) {
    for (; *words; words++)
        assist_offer(assist, kind, str_from(*words), NULL);
}

static void offer_symbols_of(Assist *assist, const Module *module, SymbolKind kind, Str scope) {
    FOR_EACH (Symbol *const, it, module->symbols.of_kind[kind]) {
        const Symbol *symbol = *it;
        bool in_scope = !scope.length || (symbol->scope && str_equal(name_str(symbol->scope->name), scope));
        if (symbol->declared && in_scope)
            assist_offer(assist, kind == SYM_FUNCTION ? COMPLETE_FUNCTION : COMPLETE_NAME, name_str(symbol->name),
                         symbol_kinds[kind].noun);
    }
}

void assist_offer_symbols(Assist *assist, SymbolKind kind, Str scope) {
    offer_symbols_of(assist, assist->module, kind, scope);
    if (assist->earlier && assist->earlier != assist->module)
        offer_symbols_of(assist, assist->earlier, kind, scope);
}

Str assist_line_before(const Assist *assist) {
    Span line = source_line_at(assist->source, assist->word.start);
    return str_slice(assist->source->text, line.start, assist->word.start);
}
