/* Which subjects each place has. */
#include "frontends/worldcodex/lower/lower.h"

#include "frontends/worldcodex/syntax/retired.h"
#include "frontends/worldcodex/syntax/typing.h"
#include "ir/names/suggest.h"

enum {
    TREE = 1 << SUBJECT_SELF | 1 << SUBJECT_PARENT | 1 << SUBJECT_ANCESTOR,
    AGENT = 1 << SUBJECT_AGENT,
    INSTRUMENT = 1 << SUBJECT_INSTRUMENT,
    PATIENT = 1 << SUBJECT_PATIENT,
};

static const struct {
    unsigned subjects;
    const char *noun;
} settings[] = {
    [IN_OBJECT] = {TREE | AGENT | INSTRUMENT | PATIENT, "an object's passive or base"},
    [IN_MENU] = {TREE | AGENT, "a `menu` or `tick` interaction"},
    [IN_DRAG] = {TREE | AGENT | INSTRUMENT, "a `drag` interaction"},
    [IN_PUT_IN] = {TREE | AGENT | INSTRUMENT, "`put_in`"},
    [IN_EVENT] = {TREE, "`on_max` or `on_min`"},
    [IN_RESISTS] = {TREE, "`resists`"},
    [IN_RECIPE] = {AGENT, "a condition on crafting"},
};

static unsigned subjects_for(const CodeContext *context, Purpose purpose) {
    unsigned subjects = settings[context->setting].subjects | (context->picked ? 1u << SUBJECT_PICKED : 0);
    if (purpose >= AS_MODIFIED && context->setting == IN_OBJECT)
        subjects |= 1u << SUBJECT_CHILD;
    if (purpose == AS_MODIFIED)
        subjects &= ~(unsigned)(INSTRUMENT | PATIENT);
    return purpose == AS_OBJECT ? subjects & ~(1u << SUBJECT_ANCESTOR) : subjects;
}

static const char *why_not(const CodeContext *context, unsigned subject, Purpose purpose) {
    if (subject == SUBJECT_PICKED)
        return "it exists only in the effects and `among.weight` of a candidate that has `among`";
    if (subject == SUBJECT_CHILD)
        return "only `modify` and `add` in an object's passives reach its children";
    if (settings[context->setting].subjects & 1u << subject)
        return purpose == AS_OBJECT ? "it is found by a property, and none is named"
                                    : "of the roles, only `agent` can be modified";
    if (subject == SUBJECT_PATIENT && context->setting <= IN_PUT_IN)
        return "the patient is called `self` in its own interactions";
    return str_format(context->lowering->arena, "%s has none", settings[context->setting].noun);
}

static void note_choices(const CodeContext *context, Diagnostic *diagnostic, Purpose purpose) {
    const char *const *words = wc_forms[FORM_SUBJECT].words;
    Buf list = {.arena = context->lowering->arena};
    for (unsigned subject = 0; words[subject]; subject++)
        if (subjects_for(context, purpose) & 1u << subject)
            buf_printf(&list, "%s`%s`", list.length ? ", " : "", words[subject]);
    diag_note(diagnostic, NO_SPAN, "here the subject can be %s", buf_str(&list).data);
}

static void refuse_word(const CodeContext *context, const Yaml *word, Purpose purpose) {
    Module *module = context->lowering->module;
    Str text = name_str(word->text);
    if (str_is(text, "actor") || str_is(text, "dragged")) {
        wc_refuse_retired_word(context->lowering->reader, word->span, text,
                               str_is(text, "actor") ? "agent" : "instrument");
        return;
    }
    Diagnostic *diagnostic = diag(module->diags, E_BAD_SUBJECT, word->span, "`%s` is not a subject", text.data);
    if (str_is(text, "world")) {
        diag_note(diagnostic, NO_SPAN, "use `ancestor`: the nearest object above this one that has the property");
        diag_fix(diagnostic, word->span, STR("ancestor"), "replace with `ancestor`");
    } else if (!wc_note_typing(context->lowering->reader, diagnostic, word) &&
               !suggest_from(module, diagnostic, word->span, text, wc_forms[FORM_SUBJECT].words).length) {
        note_choices(context, diagnostic, purpose);
    }
}

unsigned wc_subject(const CodeContext *context, const Yaml *word, Span span, Purpose purpose) {
    if (word && word->faulty)
        return SUBJECT_FAULTY;
    unsigned subject = word ? str_index_in(name_str(word->text), wc_forms[FORM_SUBJECT].words) : SUBJECT_SELF;
    if (word && subject == NO_INDEX) {
        refuse_word(context, word, purpose);
        return SUBJECT_FAULTY;
    }
    if (subjects_for(context, purpose) & 1u << subject)
        return subject;
    Diagnostics *diags = context->lowering->module->diags;
    const char *why = why_not(context, subject, purpose);
    note_choices(context,
                 word ? diag(diags, E_BAD_SUBJECT, word->span, "`%s` cannot be used here: %s", word->text->text, why)
                      : diag(diags, E_BAD_SUBJECT, span, "without a `subject` this means `self`, but %s", why),
                 purpose);
    return SUBJECT_FAULTY;
}

Node *wc_subject_node(const CodeContext *context, unsigned subject, Span span) {
    Module *module = context->lowering->module;
    if (subject == SUBJECT_PICKED)
        return ir_load(module, span, context->picked);
    Subject known = subject == SUBJECT_FAULTY ? SUBJECT_SELF : (Subject)subject;
    Node **shared = &context->lowering->subjects[known];
    if (!*shared)
        *shared = ir_with_index(ir_node(module, IR_SUBJECT, NO_SPAN, NULL, 0), known);
    return *shared;
}

unsigned wc_subject_of(const CodeContext *context, const Fields *fields, Key key, Purpose purpose) {
    const Yaml *word = wc_given(fields, key);
    return !word && fields->lenient ? SUBJECT_FAULTY : wc_subject(context, word, fields->node->span, purpose);
}

Node *wc_entity(const CodeContext *context, const Fields *fields, Key key, Purpose purpose) {
    return wc_subject_node(context, wc_subject_of(context, fields, key, purpose),
                           fields->node ? fields->node->span : NO_SPAN);
}
