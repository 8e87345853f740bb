/* Strings, dialogue and objects that are legal, but do not mean what their writer probably thinks. */
#include "frontends/common/parsing.h"
#include "frontends/kaede/ksc/dialogue.h"
#include "frontends/kaede/ksc/lower.h"
#include "frontends/kaede/narrow.h"
#include "ir/names/suggest.h"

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

/* One millisecond is the usual way to ask for the shortest wait. */
void ksc_check_time(KscLowering *lowering, const Node *milliseconds) {
    enum { SHORTEST_MEANT = 10 };
    if (!(milliseconds->number > 0 && milliseconds->number < SHORTEST_MEANT) || milliseconds->number == 1)
        return;
    Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, milliseconds->span,
                                  "this time is in milliseconds, so it is too short to notice");
    const char *meant = str_format(lowering->module->arena, "%.0f", milliseconds->number * 1000);
    diag_note(diagnostic, NO_SPAN, "did you mean `%s`?", meant);
    diag_fix(diagnostic, milliseconds->span, str_from(meant), "replace with `%s`", meant);
}

static bool is_ordering(const Expr *expr) {
    return expr->kind == EXPR_OPERATOR &&
           (expr->op == IR_LESS || expr->op == IR_GREATER || expr->op == IR_AT_MOST || expr->op == IR_AT_LEAST);
}

/* `route == "wlak"`. A host may give a variable any text, so this one must also be near one that the script gives it.
 */
static void check_compared_text(KscLowering *lowering, const Expr *variable, const Expr *text) {
    const Facts *facts = ksc_variable(lowering, variable);
    if (facts->is_computed || facts->is_set_by_pages || lowering->damaged)
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, text->text);
    nearest_start(&suggestion.nearest, &nearest_slip_rule, text->text);
    FOR_EACH (const Str, given, facts->texts)
        if (str_equal(*given, text->text) || !suggest_offer(&suggestion, *given))
            return;
    if (suggestion.nearest.count)
        suggest_finish(&suggestion,
                       diag(lowering->module->diags, W_SUSPECT_VALUE, text->span,
                            "nothing gives `%.*s` the text `%.*s`", STR_ARG(variable->text), STR_ARG(text->text)),
                       text->span);
}

void ksc_check_comparison(KscLowering *lowering, const Expr *comparison) {
    const Expr *left = comparison->operands.first, *right = comparison->operands.last;
    if (is_ordering(comparison) && is_ordering(left))
        diag_note(diag(lowering->module->diags, W_SUSPECT_VALUE, comparison->span,
                       "this compares the result of a comparison, which is `true` or `false`"),
                  NO_SPAN, "join two comparisons with `&&`, as in `0 < x && x < 3`");
    else if (!is_ordering(comparison) && left->kind == EXPR_NAME && right->kind == EXPR_STRING)
        check_compared_text(lowering, left, right);
}

/* Only a line that opens another dialogue, or a command, is sure to be code. The mistake is at the first line that
 * looks like it. */
static void check_closed(KscLowering *lowering, const Stmt *dialogue) {
    Span first = NO_SPAN;
    FOR_LINKED (const Expr, line, dialogue->dialogue.lines) {
        Str text = text_of(lowering->source, line->span);
        if (!ksc_looks_like_code(text) && !ksc_is_miswritten_close(text))
            continue;
        first = first.file ? first : line->span;
        if (text.data[0] == '#' || (script_command_find(leading_word(text)) && str_ends_with(text, ")"))) {
            ksc_report_open_dialogue(lowering->module, W_UNCLOSED_DIALOGUE, dialogue->span, first)->misread =
                span_join(first, dialogue->dialogue.lines.last->span);
            return;
        }
    }
}

void ksc_check_dialogue(KscLowering *lowering, const Stmt *dialogue) {
    Str speaker = dialogue->dialogue.speaker;
    if (dialogue->dialogue.lines.count)
        check_closed(lowering, dialogue);
    else if (text_has_any(speaker, (const char *const[]){" ", "　", "：", ":", "「", "。", NULL}) && !lowering->damaged)
        diag_note(diag(lowering->module->diags, W_LOOKS_LIKE_TEXT, dialogue->span,
                       "this line names a speaker, so it is not shown as text"),
                  NO_SPAN, "the text starts on the line after `#speaker`");
}

static bool holds_text(KscLowering *lowering, Str word) {
    Name name = intern_find(&lowering->module->names, word);
    const Symbol *symbol = name ? symbol_find(lowering->module, SYM_VARIABLE, NULL, name) : NULL;
    return symbol && symbol->type == TYPE_STRING;
}

/* `@p` as KS has it, or `${name}` as JavaScript has. */
static void check_foreign_signs(KscLowering *lowering, const Stmt *dialogue, Str text) {
    Diagnostics *diags = lowering->module->diags;
    size_t dollar = text_find(text, "${");
    bool has_tag = text.length > 1 && text.data[text.length - 2] == '@' && strchr("lpr", text.data[text.length - 1]);
    /* In English, `${price}` is as likely to be a sum of money. */
    bool is_template = dollar < text.length && (utf8_count(text) < text.length ||
                                                holds_text(lowering, leading_word(text_from(text, dollar + 2))));
    if ((!has_tag && !is_template) || diag_is_allowed(diags, W_LOOKS_LIKE_CODE, dialogue->span))
        return;
    Str piece = has_tag ? text_from(text, text.length - 2) : str_slice(text, dollar, dollar + 1);
    Span span = span_of(lowering->source, piece);
    Diagnostic *diagnostic = diag(diags, W_LOOKS_LIKE_CODE, span, "`%.*s` is shown as text", STR_ARG(piece));
    diag_note(diagnostic, NO_SPAN,
              has_tag ? "tags belong to `.ks` files"
                      : "a value is put into text with one pair of braces, as in `{name}`");
    diag_fix(diagnostic, span, STR(""), "remove it");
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

static bool is_known_name(const KscLowering *lowering, Name name) {
    const Module *module = lowering->module;
    return symbol_find(module, SYM_VARIABLE, NULL, name) || symbol_find(module, SYM_FUNCTION, lowering->page, name) ||
           (lowering->function && symbol_find(module, SYM_VARIABLE, lowering->function->scope, name));
}

/* `｛oil｝` */
static void check_wide_braces(KscLowering *lowering, const Stmt *dialogue, Str text) {
    Str from = text_from(text, text_find(text, "｛"));
    Str word = from.length ? leading_word(text_from(from, strlen("｛"))) : from;
    Name name = word.length ? intern_find(&lowering->module->names, word) : NULL;
    if (!name || !is_known_name(lowering, name) || !text_has(from, "｝") ||
        diag_is_allowed(lowering->module->diags, W_LOOKS_LIKE_CODE, dialogue->span))
        return;
    Str whole = str_slice(from, 0, text_find(from, "｝") + strlen("｝"));
    Diagnostic *diagnostic = diag(lowering->module->diags, W_LOOKS_LIKE_CODE, span_of(lowering->source, whole),
                                  "`%.*s` is shown as text", STR_ARG(whole));
    diag_note(diagnostic, NO_SPAN, "%s", half_width_advice);
    kaede_offer_narrow(diagnostic, lowering->source, whole, "");
}

void ksc_check_prose(KscLowering *lowering, const Stmt *dialogue, Span line) {
    Diagnostics *diags = lowering->module->diags;
    Str text = text_of(lowering->source, line), tail = text;
    const char *pasted = str_starts_with(text, "// ") ? "dialogue cannot hold comments, so this is shown as text"
                                                      : pasted_line_advice(text);
    check_wide_braces(lowering, dialogue, text);
    check_foreign_signs(lowering, dialogue, text);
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
