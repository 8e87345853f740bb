/* What is said to a writer whose tag, label, assignment or condition could not be read. */
#include "frontends/kaede/habits.h"
#include "frontends/kaede/ks/lower.h"
#include "ir/names/suggest.h"
#include "support/files/path.h"

#define BLOCKS "blocks open with `if (x > 0) {` or `choice {`, and close with `}`"
#define ASSIGNMENTS "an assignment needs no tag: write only `name = value`"

const char ks_comment_advice[] = "a comment needs a line of its own";

/* The tags of KAG, TyranoScript and Ren'Py, and the words that people guess. */
static const Habit tag_habits[] = {{"if", NULL, BLOCKS},
                                   {"else", NULL, BLOCKS},
                                   {"elsif", NULL, BLOCKS},
                                   {"endif", NULL, BLOCKS},
                                   {"choice", NULL, BLOCKS},
                                   {"choice_start", NULL, BLOCKS},
                                   {"choice_end", NULL, BLOCKS},
                                   {"select", NULL, BLOCKS},
                                   {"set", NULL, ASSIGNMENTS},
                                   {"eval", NULL, ASSIGNMENTS},
                                   {"let", NULL, ASSIGNMENTS},
                                   {"var", NULL, ASSIGNMENTS},
                                   {"label", NULL, "a label is written `*name`"},
                                   {"goto", "jump", NULL},
                                   {"gosub", "call", NULL},
                                   {"end", "return", NULL},
                                   {"sleep", "wait", NULL},
                                   {"pause", "wait", NULL},
                                   {"sound", "se", NULL},
                                   {"playse", "se", NULL},
                                   {"sfx", "se", NULL},
                                   {"music", "bgm", NULL},
                                   {"playbgm", "bgm", NULL},
                                   {"stopbgm", "bgm_stop", NULL},
                                   {"background", "bg", NULL},
                                   {"chara", "ch", NULL},
                                   {"chara_show", "ch", NULL},
                                   {"chara_hide", "ch_hide", NULL},
                                   {"chara_mod", "ch_expr", NULL},
                                   {"quake", "shake", NULL},
                                   {"cm", "p", NULL},
                                   {0}};

/* `@seknock`: the longest tag that the word starts with, or else what other signs start. */
static void advise_on_missing_space(KsLowering *lowering, Diagnostic *diagnostic, Str name) {
    for (size_t length = MIN(name.length, NEAREST_LONGEST_WORD); length-- > 2;) {
        if (!ks_tag_find(str_slice(name, 0, length)))
            continue;
        Span gap = ks_span(lowering, str_slice(name, length, length));
        diag_note(diagnostic, NO_SPAN, "is a space missing after `%.*s`?", (int)length, name.data);
        diag_fix(diagnostic, gap, STR(" "), "add a space");
        return;
    }
    bool is_variable = symbol_find(lowering->module, SYM_VARIABLE, NULL, module_intern(lowering->module, name));
    diag_note(diagnostic, NO_SPAN, "%s",
              is_variable ? ASSIGNMENTS : "a label is written `*name`, and a speaker `#name`");
}

void ks_advise_on_tag(KsLowering *lowering, Diagnostic *diagnostic, Str name) {
    if (advise_on_habit(lowering->module, diagnostic, diagnostic->span, tag_habits))
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name);
    for (uint32_t i = 0; i < ks_tag_count; i++)
        suggest_offer(&suggestion, str_from(ks_tags[i].name));
    suggest_words(&suggestion, ks_role_tags);
    if (!suggest_finish(&suggestion, diagnostic, diagnostic->span).length)
        advise_on_missing_space(lowering, diagnostic, name);
}

void ks_check_split_tag(KsLowering *lowering, Str name, Span line) {
    static const char *const seconds[] = {"stop", "hide", "clear", "move", "expr", NULL};
    Str word = lowering->words.count ? lowering->words.items[0] : STR("");
    if (str_index_in(word, seconds) == NO_INDEX)
        return;
    Str joined = str_from(str_format(lowering->module->arena, "%.*s_%.*s", STR_ARG(name), STR_ARG(word)));
    if (!ks_tag_find(joined))
        return;
    Span span = span_join(ks_span(lowering, name), ks_span(lowering, word));
    Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, span,
                                  "`%.*s` is read as a name that `@%.*s` is given", STR_ARG(word), STR_ARG(name));
    diag_note(diagnostic, NO_SPAN, "did you mean `@%s`?", joined.data);
    diag_fix(diagnostic, span, joined, "replace with `%s`", joined.data);
    diagnostic->misread = line;
}

/* Looking everywhere for every unknown label would take quadratic time, so only the first few are looked for. */
enum { MOST_SEARCHES = 100 };

static bool note_label_elsewhere(Module *module, Diagnostic *diagnostic, Name label) {
    FOR_EACH (Symbol *const, page, module->symbols.of_kind[SYM_PAGE]) {
        if (module->diags->errors > MOST_SEARCHES)
            break;
        const Symbol *found = symbol_find(module, SYM_LABEL, *page, label);
        if (found) {
            diag_note(diagnostic, found->span, "another page has it: write `%s %s`", (*page)->name->text, label->text);
            return true;
        }
    }
    return false;
}

/* The line that is the label's name after another sign or none, or that is a label with more after that name. */
static Span find_miswritten_label(const KsLowering *lowering, Str name) {
    for (Str rest = lowering->page->source->text; rest.length && lowering->module->diags->errors <= MOST_SEARCHES;) {
        Str line = utf8_trim(str_cut(&rest, '\n')), after = text_from(line, utf8_offset(line, 1));
        if (str_equal(line, name) || str_equal(utf8_trim(after), name) ||
            (str_starts_with(line, "*") && after.length > name.length && after.data[name.length] == '|' &&
             str_equal(str_slice(after, 0, name.length), name)))
            return ks_span(lowering, line);
    }
    return NO_SPAN;
}

void ks_advise_on_label(KsLowering *lowering, Diagnostic *diagnostic, Name label) {
    Module *module = lowering->module;
    Name page = module_intern(module, str_from(str_format(module->arena, "%s.ks", label->text)));
    if (symbol_find(module, SYM_PAGE, NULL, page)) {
        diag_note(diagnostic, NO_SPAN, "a page is named with its ending, as `%s`", page->text);
        diag_fix(diagnostic, diagnostic->span, name_str(page), "replace with `%s`", page->text);
    } else if (path_has_ending(name_str(label), ".ksc")) {
        diag_note(diagnostic, NO_SPAN, "a script is started with `@call`, from a page of a work");
        diagnostic->misread = diagnostic->span;
    } else if (!note_label_elsewhere(module, diagnostic, label) && !diagnostic->fixes.count) {
        diag_note(diagnostic, find_miswritten_label(lowering, name_str(label)),
                  "a label is a line with only a half-width `*` and its name, as in `*%s`", label->text);
    }
}

void ks_advise_on_value(KsLowering *lowering, Diagnostic *diagnostic, Str variable, Str written) {
    static const Habit habits[] = {{"==", "=", NULL},        {"=+", "+=", NULL},       {"=-", "-=", NULL},
                                   {"True", "true", NULL},   {"False", "false", NULL}, {"TRUE", "true", NULL},
                                   {"FALSE", "false", NULL}, {"ー", "-", NULL},        {0}};
    Module *module = lowering->module;
    Str word = leading_word(written), narrow = utf8_narrowed(module->arena, written);
    Name known = word.length ? intern_find(&module->names, word) : NULL;
    if (ks_is_literal(narrow) && ks_offer_narrow(lowering, diagnostic, written))
        return;
    if (str_equal(word, variable))
        diag_note(diagnostic, NO_SPAN, "a variable is changed with `+=` or `-=`, as in `trust += 1`");
    else if (text_has(written, ";") || text_has(written, "//"))
        diag_note(diagnostic, NO_SPAN, "%s", ks_comment_advice);
    else if (known && symbol_find(module, SYM_VARIABLE, NULL, known))
        diag_note(diagnostic, NO_SPAN, "KS cannot take a value from another variable; KSC can");
    else if (!advise_on_habit(module, diagnostic, ks_span(lowering, str_slice(written, 0, 0)), habits))
        diag_note(diagnostic, NO_SPAN, "text goes between two half-width `\"`");
}

/* `keys = 1` */
static bool offer_comparison(KsLowering *lowering, Diagnostic *diagnostic, Str term) {
    Str rest = utf8_trim(text_from(term, leading_word(term).length));
    if (!str_starts_with(rest, "=") || str_starts_with(rest, "=="))
        return false;
    diag_note(diagnostic, NO_SPAN, "to compare, write `%s`", "==");
    diag_fix(diagnostic, ks_span(lowering, str_slice(rest, 0, 1)), STR("=="), "replace with `%s`", "==");
    return true;
}

void ks_advise_on_condition(KsLowering *lowering, Diagnostic *diagnostic, Str condition, Span misfit) {
    Str term = ks_text(lowering, misfit);
    if (ks_offer_narrow(lowering, diagnostic, condition) ||
        advise_on_habit(lowering->module, diagnostic, misfit, kaede_operator_habits) ||
        offer_comparison(lowering, diagnostic, term))
        return;
    diag_note(diagnostic, NO_SPAN, "a player reads only `name`, or `name` compared with a number");
    if (text_has_any(term, (const char *const[]){"\"", "'", "true", "false", NULL}))
        diag_note(diagnostic, NO_SPAN,
                  "test a boolean as `seen` or `!seen`, and number the routes instead of naming them");
    else if (!leading_word(term).length)
        diag_note(diagnostic, NO_SPAN, "a variable's name has only ASCII letters, digits and `_`");
}
