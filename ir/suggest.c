#include "ir/suggest.h"

#include "ir/module.h"

enum { COMPARISON_BUDGET = 4 << 20 };

static bool may_compare(Suggestion *suggestion) {
    return suggestion->module->diags->names_compared++ < COMPARISON_BUDGET;
}

void suggest_start(Suggestion *suggestion, Module *module, Str word) {
    suggestion->module = module;
    suggestion->word = word;
    nearest_start(&suggestion->nearest, module->language->suggestions, word);
}

bool suggest_offer(Suggestion *suggestion, Str candidate) {
    if (!may_compare(suggestion))
        return false;
    nearest_offer(&suggestion->nearest, candidate);
    return true;
}

void suggest_words(Suggestion *suggestion, const char *const *words) {
    for (; *words; words++)
        nearest_offer(&suggestion->nearest, str_from(*words));
}

void suggest_symbols(Suggestion *suggestion, SymbolKind kind, const Symbol *scope) {
    for (Symbol *it = symbol_first(suggestion->module, kind, scope); it && may_compare(suggestion); it = it->sibling)
        if (it->declared)
            nearest_offer(&suggestion->nearest, name_str(it->name));
}

/* The span may also cover quotes or a sign. NO_SPAN unless the word stands in it exactly once. */
static Span find_word(const Suggestion *suggestion, Span span) {
    Str text = span_text(&suggestion->module->sources, span), word = suggestion->word;
    Span found = NO_SPAN;
    for (uint32_t at = 0; at + word.length <= text.length; at++) {
        if (!str_equal(str_slice(text, at, at + word.length), word))
            continue;
        if (found.file)
            return NO_SPAN;
        found = (Span){span.file, span.start + at, span.start + at + (uint32_t)word.length};
    }
    return found;
}

Str suggest_finish(Suggestion *suggestion, Diagnostic *diagnostic, Span span) {
    const Nearest *nearest = &suggestion->nearest;
    if (!nearest->count)
        return STR("");
    Span place = find_word(suggestion, span);
    for (uint32_t i = 0; i < nearest->count; i++) {
        diag_note(diagnostic, NO_SPAN, "did you mean `%.*s`?", STR_ARG(nearest->found[i]));
        if (place.file && place.file == diagnostic->span.file)
            diag_fix(diagnostic, place, nearest->found[i], "replace with `%.*s`", STR_ARG(nearest->found[i]));
    }
    return nearest->found[0];
}

Str suggest_from(Module *module, Diagnostic *diagnostic, Span span, Str word, const char *const *words) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, word);
    suggest_words(&suggestion, words);
    return suggest_finish(&suggestion, diagnostic, span);
}
