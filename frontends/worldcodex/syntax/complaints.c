#include "frontends/worldcodex/syntax/complaints.h"

#include "frontends/common/habits.h"
#include "frontends/common/text.h"
#include "frontends/worldcodex/syntax/layout.h"
#include "frontends/worldcodex/syntax/typing.h"
#include "ir/names/suggest.h"
#include "support/text/utf8.h"

enum { LONGEST_QUOTE = 60, MOST_HOMES = 3 };

static const char *quoted(Reader *reader, Name text) {
    Str whole = name_str(text), start = str_slice(whole, 0, utf8_offset(whole, LONGEST_QUOTE));
    return str_format(reader->arena, "`%.*s%s`", STR_ARG(start), start.length < whole.length ? "..." : "");
}

static const char *describe(Reader *reader, const Yaml *node) {
    switch (node->kind) {
    case YAML_LIST: return "a list";
    case YAML_MAP: return "a mapping";
    case YAML_SCALAR: return quoted(reader, node->text);
    default: return "nothing";
    }
}

static Diagnostic *expected(Reader *reader, DiagCode code, const Yaml *node, const char *wanted) {
    Span span = node->span.start == node->span.end ? yaml_place(node) : node->span;
    Diagnostics *diags = reader->module->diags;
    if (node->keyed)
        return diag(diags, code, span, "%s takes %s, but has %s", quoted(reader, yaml_name(node)), wanted,
                    describe(reader, node));
    return diag(diags, code, span, "expected %s, but found %s", wanted, describe(reader, node));
}

static void refuse_name(Reader *reader, const Yaml *node) {
    Diagnostic *diagnostic =
        diag(reader->module->diags, E_BAD_NAME, node->span, "%s is not a name", quoted(reader, node->text));
    diagnostic->misread = node->span;
    if (wc_note_typing(reader, diagnostic, node))
        return;
    diag_note(diagnostic, NO_SPAN, "a name starts with a to z, and goes on with those, digits and `_`");
    if (!node->keyed && text_has(name_str(node->text), " "))
        diag_note(diagnostic, NO_SPAN, "if these are two names, a `,` is missing between them");
}

void wc_refuse_scalar(Reader *reader, Yaml *node, Form form) {
    const FormInfo *wanted = wc_scalar_form(form);
    node->faulty = true;
    if (wanted->reading == READ_NAME && node->kind == YAML_SCALAR) {
        refuse_name(reader, node);
        return;
    }
    Diagnostic *diagnostic =
        expected(reader, E_BAD_VALUE, node, form == FORM_TRIGGER ? "`menu`, `tick` or `{drag: MATCH}`" : wanted->noun);
    if (node->kind == YAML_NULL || wc_note_typing(reader, diagnostic, node))
        return;
    double number = wc_scalar(reader, node->text)->number;
    if (number < INT32_MIN || number > INT32_MAX)
        diag_note(diagnostic, NO_SPAN, "numbers lie from %d to %d", INT32_MIN, INT32_MAX);
    else if (is_ascii_digit(node->text->text[0]) && !wc_scalar(reader, node->text)->is_number)
        diag_note(diagnostic, NO_SPAN, "a number has no unit");
    else if (wanted->reading == READ_LITERAL && !wc_scalar(reader, node->text)->is_number)
        diag_note(diagnostic, NO_SPAN, "a name starts with a to z, and goes on with those, digits and `_`");
    const char *const *words =
        wanted->reading == READ_BOOL ? (const char *const[]){"true", "false", NULL} : wanted->words;
    if (words)
        suggest_from(reader->module, diagnostic, node->span, name_str(node->text), words);
}

static const char *wanted_phrase(Reader *reader, Many many, Form form) {
    const FormInfo *info = &wc_forms[form];
    if (many != ONE)
        return "a list";
    if (!info->record)
        return info->noun;
    return info->scalar ? str_format(reader->arena, "%s, or a mapping", wc_scalar_form(form)->noun) : "a mapping";
}

static const char *list_keys(Reader *reader, Form record) {
    Buf all = {.arena = reader->arena};
    for (Key it = NO_KEY + 1; it < KEY_TOTAL; it++)
        if (wc_record_has(record, it) && wc_keys[it].flag != RETIRED)
            buf_printf(&all, "%s`%s`", all.length ? ", " : "", wc_keys[it].word);
    return buf_str(&all).data;
}

/* `{min: ..., max: ...}`: a record's required keys. */
static const char *sketch_of(Reader *reader, Form record) {
    Buf keys = {.arena = reader->arena};
    for (Key it = NO_KEY + 1; it < KEY_TOTAL; it++)
        if (wc_keys[it].record == record && wc_keys[it].flag == REQUIRED)
            buf_printf(&keys, "%s%s: ...", keys.length ? ", " : "", wc_keys[it].word);
    return str_format(reader->arena, "`{%s}`", buf_str(&keys).data);
}

/* `add: {fullness: 24}`. That the key is no subject follows from the same mistake. */
static void note_missing_subject(Diagnostic *diagnostic, const Yaml *amount) {
    diag_note(diagnostic, NO_SPAN, "the subject comes first, as in `{self: {%s: %s}}`", yaml_name(amount)->text,
              amount->text->text);
    diagnostic->misread = yaml_place(amount);
}

void wc_refuse_kind(Reader *reader, Yaml *node, Many many, Form form) {
    const FormInfo *info = &wc_forms[form];
    node->faulty = true;
    if (info->declares || info->merged || wc_forms[info->value].declares || wc_forms[info->value].merged ||
        form == FORM_AXES || form == FORM_LOCATIONS || form == FORM_PROPERTY_TAGS)
        wc_suppress(reader, node);
    Diagnostic *diagnostic = expected(reader, E_WRONG_KIND, node, wanted_phrase(reader, many, form));
    if (wc_note_typing(reader, diagnostic, node) ||
        (node->kind == YAML_NULL && wc_note_layout(reader->module, diagnostic, node)))
        return;
    if (node->kind == YAML_NULL && !info->reading)
        diag_note(diagnostic, NO_SPAN, "an empty one is written `%s`", many == ONE ? "{}" : "[]");
    else if (many != ONE && node->kind == YAML_SCALAR && text_has(name_str(node->text), ","))
        diag_note(diagnostic, NO_SPAN, "a list goes between `[` and `]`");
    else if (many != ONE)
        diag_note(diagnostic, NO_SPAN, "even a single element goes between `[` and `]`, or after `- `");
    else if (form == FORM_PROPERTY && node->kind == YAML_SCALAR)
        diag_note(diagnostic, NO_SPAN, "a property is written `{value: %s}`", node->text->text);
    else if (form == FORM_BECOME)
        diag_note(diagnostic, NO_SPAN,
                  "`become` moves between variants; another written type takes `destroy` and `spawn`");
    else if (form == FORM_NUMBER && yaml_find(node, reader->words[K_REF_prop]))
        diag_note(diagnostic, NO_SPAN, "this takes only a number; `transfer` moves a stored amount");
    else if (form == FORM_MATCH)
        diag_note(diagnostic, NO_SPAN, "a match is `{tag: NAME}`, `{object: NAME}` or `{not: MATCH}`");
    else if ((form == FORM_AMOUNTS || form == FORM_VALUES) && node->keyed && node->kind == YAML_SCALAR)
        note_missing_subject(diagnostic, node);
    else if (info->record && reader->required[form] && (node->kind == YAML_SCALAR || node->flow))
        diag_note(diagnostic, NO_SPAN, "this is written %s", sketch_of(reader, form));
    else if (info->record && node->kind == YAML_SCALAR)
        diag_note(diagnostic, NO_SPAN, "its keys are %s", list_keys(reader, form));
    else if (node->kind == YAML_LIST && !info->reading)
        diag_note(diagnostic, NO_SPAN, "a mapping has no `- ` before its keys, and its brackets are `{` and `}`");
}

/* Says where a key that is out of place is at home, unless that is nowhere or all over. */
static void note_homes(Reader *reader, Diagnostic *diagnostic, Name word) {
    Buf homes = {.arena = reader->arena};
    uint32_t count = 0;
    for (Key key = word->id < KEY_TOTAL ? reader->first_spelt[word->id] : NO_KEY; key; key = reader->next_spelt[key]) {
        Form record = wc_keys[key].record;
        const char *noun = record == FORM_TRAIT   ? "a type or trait"
                           : record == FORM_TIMED ? "a passive"
                                                  : wc_forms[record].noun;
        if (wc_keys[key].flag != RETIRED)
            buf_printf(&homes, "%s%s", count++ ? ", and of " : "", noun);
    }
    if (count && count <= MOST_HOMES)
        diag_note(diagnostic, NO_SPAN, "`%s` is a key of %s", word->text, buf_str(&homes).data);
}

/* The words that people guess, where the record has the key that they stand for. */
static bool note_synonym(Reader *reader, Diagnostic *diagnostic, const Yaml *key, Form record) {
    static const Habit synonyms[] = {{"ge", "gte", NULL},
                                     {"le", "lte", NULL},
                                     {"ne", "neq", NULL},
                                     {"equals", "eq", NULL},
                                     {"is", "eq", NULL},
                                     {"and", "all", NULL},
                                     {"or", "any", NULL},
                                     {"if", "conditions", NULL},
                                     {"when", "conditions", NULL},
                                     {"property", "prop", NULL},
                                     {"properties", "props", NULL},
                                     {"time", "duration", NULL},
                                     {"amount", "count", NULL},
                                     {"type", "object", NULL},
                                     {"default", "value", NULL},
                                     {"initial", "value", NULL},
                                     {"remove", "destroy", NULL},
                                     {"name", "display_name", NULL},
                                     {"objects", "object_defs", NULL},
                                     {0}};
    for (const Habit *it = synonyms; it->typed; it++)
        if (str_is(name_str(key->text), it->typed) &&
            wc_key(reader, record, module_intern(reader->module, str_from(it->meant))))
            return advise_on_habit(reader->module, diagnostic, key->span, it);
    return false;
}

void wc_note_keys(Reader *reader, Diagnostic *diagnostic, const Yaml *key, Form record) {
    if (wc_note_typing(reader, diagnostic, key) || note_synonym(reader, diagnostic, key, record))
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, reader->module, name_str(key->text));
    for (Key it = NO_KEY + 1; it < KEY_TOTAL; it++)
        if (wc_record_has(record, it) && wc_keys[it].flag != RETIRED)
            suggest_offer(&suggestion, name_str(reader->words[it]));
    bool suggested = suggest_finish(&suggestion, diagnostic, key->span).length;
    if (suggested || wc_note_layout(reader->module, diagnostic, yaml_value(key)))
        return;
    if (record == FORM_ROOT && yaml_value(key)->kind == YAML_MAP && key->span.start &&
        module_text(reader->module, key->span).data[-1] == ' ') {
        diag_note(diagnostic, NO_SPAN, "a root key such as `object_defs:` is missing above this");
        diagnostic->misread = wc_rest_of_mapping(reader->module, key->span);
        return;
    }
    if (record == FORM_CONDITION || record == FORM_REQUIREMENT)
        diag_note(diagnostic, NO_SPAN,
                  "a condition is written `{prop: NAME, eq: VALUE}`, with `eq`, `neq`, `lt`, `lte`, `gt` or `gte`");
    note_homes(reader, diagnostic, key->text);
    diag_note(diagnostic, NO_SPAN, "its keys are %s", list_keys(reader, record));
}

void wc_refuse_key(Reader *reader, Yaml *value, Form record) {
    Yaml *key = yaml_key(value);
    if (key->faulty)
        return;
    key->faulty = true;
    if (wc_forms[record].declares) {
        wc_suppress(reader, key);
        wc_suppress(reader, value);
    }
    Diagnostic *diagnostic = diag(reader->module->diags, E_UNKNOWN_KEY, key->span, "%s has no key %s",
                                  wc_forms[record].noun, quoted(reader, key->text));
    if (record == FORM_CANDIDATE && str_is(name_str(key->text), "conditions"))
        diag_note(diagnostic, NO_SPAN, "give it a `weight` that refers to a property, which a `modify` raises");
    else
        wc_note_keys(reader, diagnostic, key, record);
}
