#include "ir/names/suggest.h"

#include "ir/module.h"
#include "support/text/unicode.h"
#include "support/text/utf8.h"

enum { COMPARISON_BUDGET = 4 << 20, SHORTEST_PART = 3, LONGEST_WORD_BYTES = 4 * NEAREST_LONGEST_WORD };

static bool may_compare(Suggestion *suggestion) {
    return suggestion->module->diags->names_compared++ < COMPARISON_BUDGET;
}

/* An accent, or the voicing mark of a kana, as a character of its own. */
static bool has_separate_mark(Str text) {
    for (size_t at = 0; at < text.length && text.length <= LONGEST_WORD_BYTES;) {
        uint32_t scalar = utf8_next(text, &at);
        if ((scalar >= 0x300 && scalar <= 0x36F) || scalar == 0x3099 || scalar == 0x309A)
            return true;
    }
    return false;
}

void suggest_start(Suggestion *suggestion, Module *module, Str word) {
    *suggestion = (Suggestion){.module = module,
                               .word = word,
                               .twin = STR(""),
                               .narrow = word,
                               .is_ascii = utf8_count(word) == word.length,
                               .has_mark = has_separate_mark(word)};
    if (!suggestion->is_ascii && word.length <= LONGEST_WORD_BYTES)
        suggestion->narrow = utf8_narrowed(module->arena, word);
    nearest_start(&suggestion->nearest, module->language->suggestions, word);
}

/* `hide` for `ch_hide`, or `stop_bgm` for `bgm_stop`. */
static bool is_relative(Str word, Str candidate) {
    if (word.length < SHORTEST_PART || candidate.length < word.length)
        return false;
    Str second = candidate, first = str_cut(&second, '_');
    if (!second.length || memchr(second.data, '_', second.length))
        return false;
    Str own_second = word, own_first = str_cut(&own_second, '_');
    return str_equal(word, first) || str_equal(word, second) ||
           (str_equal(own_first, second) && str_equal(own_second, first));
}

static bool is_twin(const Suggestion *suggestion, Str candidate) {
    Str word = suggestion->word;
    if (candidate.length < word.length && str_equal(candidate, suggestion->narrow))
        return true;
    if (candidate.length == word.length || suggestion->has_mark == has_separate_mark(candidate))
        return false;
    Arena scratch = arena_child(suggestion->module->arena);
    bool is_same = str_equal(unicode_compose(&scratch, word), unicode_compose(&scratch, candidate));
    arena_free(&scratch);
    return is_same;
}

static void offer(Suggestion *suggestion, Str candidate) {
    nearest_offer(&suggestion->nearest, candidate);
    /* A relative is the last resort. */
    if (!suggestion->nearest.count && !suggestion->relative.length && is_relative(suggestion->word, candidate))
        suggestion->relative = candidate;
    if (!suggestion->is_ascii && is_twin(suggestion, candidate))
        suggestion->twin = candidate;
}

bool suggest_offer(Suggestion *suggestion, Str candidate) {
    if (!may_compare(suggestion))
        return false;
    offer(suggestion, candidate);
    return true;
}

void suggest_words(Suggestion *suggestion, const char *const *words) {
    for (; *words; words++)
        offer(suggestion, str_from(*words));
}

void suggest_symbols(Suggestion *suggestion, SymbolKind kind, const Symbol *scope) {
    const Nearest *nearest = &suggestion->nearest;
    suggestion->among_symbols = true;
    for (Symbol *it = symbol_first(suggestion->module, kind, scope); it && may_compare(suggestion); it = it->sibling) {
        if (it->declared)
            offer(suggestion, name_str(it->name));
        if (nearest->count && nearest->found[0].data == it->name->text)
            suggestion->symbol = it;
    }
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
    Nearest *nearest = &suggestion->nearest;
    if (suggestion->twin.length) {
        diag_note(diagnostic, NO_SPAN,
                  str_equal(suggestion->twin, suggestion->narrow)
                      ? "this name is typed in full-width characters"
                      : "two names look alike here, but one has a mark as a separate character");
        nearest->found[0] = suggestion->twin;
        nearest->count = 1;
    }
    if (!nearest->count && suggestion->relative.length)
        nearest->found[nearest->count++] = suggestion->relative;
    if (suggestion->among_symbols)
        diagnostic->name = suggestion->word;
    if (!nearest->count)
        return STR("");
    if (suggestion->symbol && nearest->found[0].data == suggestion->symbol->name->text)
        diagnostic->meant = suggestion->symbol;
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
