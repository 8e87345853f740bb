/* Strings, dialogue and objects that are legal, but do not mean what their writer probably thinks. */
#include "frontends/common/parsing.h"
#include "frontends/kaede/ksc/lower.h"
#include "frontends/kaede/narrow.h"

void ksc_check_backslashes(KscLowering *lowering, Span string) {
    Str text = text_of(lowering->source, string);
    Fix *fix = NULL;
    for (size_t at = 0; at + 1 < text.length; at++) {
        if (text.data[at] != '\\' || strchr("\\\"'", text.data[++at]))
            continue;
        Span slash = span_of(lowering->source, str_slice(text, at - 1, at));
        if (fix) {
            fix_also(fix, slash, STR("/"));
            continue;
        }
        Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, slash,
                                      "this backslash starts an escape, so it is not part of the name");
        diag_note(diagnostic, NO_SPAN, "write `/` between the parts of a path");
        fix = diag_fix(diagnostic, slash, STR("/"), "replace with `%c`", '/');
    }
}

/* The first `{` that a variable's name follows, with that name; empty if there is none. */
static Str find_braced_variable(const KscLowering *lowering, Str text) {
    const Module *module = lowering->module;
    for (size_t at = text_find(text, "{"); at < text.length; at += 1 + text_find(text_from(text, at + 1), "{")) {
        size_t start = at + 1;
        bool persistent = str_starts_with(text_from(text, start), "p.");
        start += persistent ? 2 : 0;
        Str word = leading_word(text_from(text, start));
        Name name = word.length ? intern_find(&module->names, word) : NULL;
        if (name && (symbol_find(module, persistent ? SYM_PERSISTENT : SYM_VARIABLE, NULL, name) ||
                     (lowering->function && symbol_find(module, SYM_VARIABLE, lowering->function->scope, name))))
            return str_slice(text, at, start + word.length);
    }
    return STR("");
}

void ksc_check_label(KscLowering *lowering, const Stmt *option) {
    Str found = find_braced_variable(lowering, option->branch.label);
    if (found.length)
        diag_note(
            diag(lowering->module->diags, W_LOOKS_LIKE_CODE, option->span, "`%.*s}` is shown as text", STR_ARG(found)),
            NO_SPAN, "variables are put into dialogue, but not into the label of an option");
}

/* `｛oil｝` */
static void check_wide_braces(KscLowering *lowering, const Stmt *dialogue, Str text) {
    Str from = text_from(text, text_find(text, "｛"));
    Str word = from.length ? leading_word(text_from(from, strlen("｛"))) : from;
    Name name = word.length ? intern_find(&lowering->module->names, word) : NULL;
    if (!name || !symbol_find(lowering->module, SYM_VARIABLE, NULL, name) ||
        !str_starts_with(text_from(from, strlen("｛") + word.length), "｝") ||
        diag_is_allowed(lowering->module->diags, W_LOOKS_LIKE_CODE, dialogue->span))
        return;
    Str whole = str_slice(from, 0, word.length + strlen("｛｝"));
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, span_of(lowering->source, whole),
                                  "`%.*s` is shown as text", STR_ARG(whole));
    diag_note(diagnostic, NO_SPAN, "code is written in half-width characters");
    kaede_offer_narrow(diagnostic, lowering->source, whole, "");
}

void ksc_check_prose(KscLowering *lowering, const Stmt *dialogue, Span line) {
    Diagnostics *diags = lowering->module->diags;
    Str text = text_of(lowering->source, line), tail = text;
    const char *pasted = pasted_line_advice(text);
    check_wide_braces(lowering, dialogue, text);
    for (size_t close; (close = text_find(tail, "}")) < tail.length;)
        tail = text_from(tail, close + 1);
    Str found = find_braced_variable(lowering, tail);
    /* Dialogue has no comments, so the one that allows a warning stands above its opening line. */
    if ((!pasted && !found.length) || diag_is_allowed(diags, W_LOOKS_LIKE_CODE, dialogue->span))
        return;
    if (pasted) {
        diag(diags, W_LOOKS_LIKE_CODE, line, "%s", pasted);
        return;
    }
    Span span = span_of(lowering->source, found);
    Diagnostic *diagnostic =
        diag(diags, W_LOOKS_LIKE_CODE, span, "`%.*s` is shown as text, because its `}` is missing", STR_ARG(found));
    diag_fix(diagnostic, (Span){span.file, span.end, span.end}, STR("}"), "add `}`");
}

void ksc_check_keys(KscLowering *lowering, const Expr *object) {
    Module *module = lowering->module;
    Map seen = {0};
    for (const Expr *key = object->operands.first; key; key = key->next->next) {
        Name name = module_intern(module, key->text);
        const Expr *earlier = map_get(&seen, name->id);
        if (earlier)
            diag_note(diag(module->diags, W_DUPLICATE_KEY, key->span, "the key `%s` is given twice", name->text),
                      earlier->span, "this earlier one is not used");
        map_put(module->arena, &seen, name->id, key);
    }
}
