#include "frontends/lattice/fields.h"

#include "ir/names/suggest.h"

const FieldRule lattice_fields[LATTICE_FIELD_COUNT] = {
#define FIELD(place, id, name, shape, required, what, meaning)                                                         \
    {IN_##place, name, SHAPE_##shape, required, SYM_##what, meaning},
#include "frontends/lattice/fields.def"
#undef FIELD
};

const char *const lattice_entity_kinds[] = {"character", "location", "item", NULL};
const char *const lattice_formats[] = {"novel", "novella", NULL};
const char *const lattice_character_roles[] = {"protagonist", "antagonist", "supporting", NULL};
const char *const lattice_purposes[] = {"setup", "development", "climax", "resolution", NULL};

static const char *const place_nouns[] = {
    [IN_STORY] = "a story", [IN_ENTITY] = "an entity",    [IN_PREDICATE] = "a predicate", [IN_STATE] = "a state",
    [IN_TUPLE] = "a tuple", [IN_GROUP] = "a state group", [IN_POOL] = "a pool",           [IN_MODULE] = "a module",
    [IN_SCENE] = "a scene", [IN_BLOCK] = "a block",       [IN_COMPLETE] = "`complete`"};

static FieldId find_rule(FieldPlace place, Name name) {
    FieldId id = 0;
    while (id < LATTICE_FIELD_COUNT &&
           (lattice_fields[id].place != place || strcmp(lattice_fields[id].name, name->text) != 0))
        id++;
    return id;
}

static void note_fields(Module *module, Diagnostic *diagnostic, FieldPlace place, const char *unknown) {
    Buf list = {.arena = module->arena};
    for (FieldId id = 0; id < LATTICE_FIELD_COUNT; id++)
        if (lattice_fields[id].place == place)
            buf_printf(&list, "%s`%s`", list.length ? ", " : "", lattice_fields[id].name);
    diag_note(diagnostic, NO_SPAN, "its fields are %s", buf_str(&list).data);
    diag_note(diagnostic, NO_SPAN, "a field of your own starts with `x_`, as in `x_%s`", unknown);
}

/* Whether the story changes, or lacks a field that it needs, if this one is ignored. */
static bool matters(FieldId id) {
    return lattice_fields[id].required || lattice_fields[id].shape == SHAPE_STATES || id == STORY_ENTRY;
}

static bool lacks_required(const Clause *clause, FieldPlace place) {
    for (FieldId id = 0; id < LATTICE_FIELD_COUNT; id++) {
        bool lacks = lattice_fields[id].place == place && lattice_fields[id].required;
        for (const Field *field = clause->fields.first; lacks && field; field = field->next)
            lacks = strcmp(field->key.name->text, lattice_fields[id].name) != 0;
        if (lacks)
            return true;
    }
    return false;
}

static void report_unknown(Module *module, const Clause *clause, LatticeWord key, FieldPlace place) {
    const char *name = key.name->text;
    if (place == IN_COMPLETE && (strcmp(name, "remove") == 0 || strcmp(name, "toggle") == 0)) {
        diag_note(diag(module->diags, E_UNSUPPORTED_EFFECT, key.span, "`complete` cannot %s a state", name), NO_SPAN,
                  "a flag stays on for good; for something that changes back, `set` another member of a state group");
        return;
    }
    Diagnostic *diagnostic =
        place == IN_TUPLE ? diag(module->diags, E_TUPLE_EXTRA_FIELD, key.span, "no predicate has a field `%s`", name)
                          : diag(module->diags, W_UNKNOWN_FIELD, key.span, "%s has no field `%s`, so it is ignored",
                                 place_nouns[place], name);
    if (place == IN_BLOCK && (strcmp(name, "next") == 0 || strcmp(name, "goto") == 0)) {
        diag_note(diagnostic, NO_SPAN, "this is written %s", "`next -> BLOCK;`");
        diagnostic->misread = key.span;
        return;
    }
    if (place == IN_BLOCK && find_rule(IN_COMPLETE, key.name) != LATTICE_FIELD_COUNT) {
        diag_note(diagnostic, NO_SPAN, "this is written %s", "`complete (add: [STATE]);`");
        diagnostic->misread = key.span;
        return;
    }
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(key.name));
    for (FieldId id = 0; id < LATTICE_FIELD_COUNT; id++)
        if (lattice_fields[id].place == place)
            nearest_offer(&suggestion.nearest, str_from(lattice_fields[id].name));
    Str meant = suggest_finish(&suggestion, diagnostic, key.span);
    if (!meant.length)
        note_fields(module, diagnostic, place, name);
    bool is_needed = meant.length ? place == IN_TUPLE || matters(find_rule(place, module_intern(module, meant)))
                                  : place == IN_COMPLETE || (place == IN_POOL && strstr(name, "exit")) ||
                                        (place != IN_TUPLE && lacks_required(clause, place));
    if (is_needed)
        diagnostic->misread = place == IN_COMPLETE ? key.span : span_join(clause->id.span, key.span);
}

static bool has_shape(Module *module, const Field *field, FieldShape shape) {
    static const char *const wanted[] = {[SHAPE_TEXT] = "text, in `\" \"` or `{ }`",
                                         [SHAPE_ID] = "a name, without quotes",
                                         [SHAPE_STATES] = "a list of states, in `[ ]`"};
    const Term *value = field->value;
    if (shape == SHAPE_FREE ||
        (shape == SHAPE_TEXT ? term_is_text(value) : value->kind == (shape == SHAPE_ID ? TERM_ID : TERM_LIST)))
        return true;
    Diagnostic *diagnostic =
        diag(module->diags, E_BAD_VALUE, value->span, "`%s` takes %s", field->key.name->text, wanted[shape]);
    if (value->kind == TERM_ID) {
        const char *mended = str_format(module->arena, shape == SHAPE_TEXT ? "\"%s\"" : "[%s]", value->name->text);
        diag_fix(diagnostic, value->span, str_from(mended), "replace with `%s`", mended);
    }
    return false;
}

void lattice_missing_field(Module *module, const Clause *clause, FieldId field) {
    const FieldRule *rule = &lattice_fields[field];
    diag_note(
        diag(module->diags, E_MISSING_FIELD, clause->id.span, "`%s` has no `%s`", clause->id.name->text, rule->name),
        NO_SPAN, "%s needs `%s`: %s", place_nouns[rule->place], rule->name, rule->meaning);
}

ClauseFields lattice_read_fields(Module *module, const Clause *clause, FieldPlace place) {
    ClauseFields fields = {0};
    for (const Field *field = (place == IN_TUPLE ? clause->tuple : clause->fields).first; field; field = field->next) {
        LatticeWord key = field->key;
        FieldId id = find_rule(place, key.name);
        if (id == LATTICE_FIELD_COUNT) {
            if (!str_starts_with(name_str(key.name), "x_"))
                report_unknown(module, clause, key, place);
        } else if (fields.given[id] && id != BLOCK_TEXT) {
            diag_note(diag(module->diags, E_DUPLICATE_FIELD, key.span, "`%s` is given twice", key.name->text),
                      fields.given[id]->key.span, "first given here");
        } else {
            fields.given[id] = field;
            fields.value[id] = has_shape(module, field, lattice_fields[id].shape) ? field->value : NULL;
        }
    }
    for (FieldId id = 0; id < LATTICE_FIELD_COUNT; id++)
        if (lattice_fields[id].place == place && lattice_fields[id].required && !fields.given[id])
            lattice_missing_field(module, clause, id);
    return fields;
}

void lattice_check_word(Module *module, LatticeWord word, const char *const *known) {
    if (!word.name || str_index_in(name_str(word.name), known) != NO_INDEX)
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(word.name));
    suggest_words(&suggestion, known);
    if (!suggestion.nearest.count)
        return;
    Diagnostic *diagnostic = diag(module->diags, W_UNKNOWN_VALUE, word.span, "`%s` looks misspelt", word.name->text);
    suggest_finish(&suggestion, diagnostic, word.span);
    diagnostic->misread = known == lattice_entity_kinds ? word.span : NO_SPAN;
}
