/* Locale files. Each string goes under the dotted path to it, and each name of the world is noted for the lints.
 * Nothing in their shape is an error: what the grammar has no place for is ignored, with a warning. */
#include "frontends/worldcodex/lower/lower.h"

#include "frontends/worldcodex/syntax/complaints.h"
#include "frontends/worldcodex/syntax/typing.h"
#include "support/text/utf8.h"

/* How many keys lead to an entry, such as a type's. */
enum { ENTRY_DEPTH = 2 };

typedef struct Localiser {
    WorldLowering *lowering;
    const LocaleFile *file;
    Locale *locale;
    Buf path;
    Map seen;   /* from a language and a path to its node */
    Map stages; /* from a name to the first stage that has it */
} Localiser;

/* Files of one language may share an entry, though not a string. A pack may share neither. */
static bool is_new(Localiser *localiser, Name path, const Yaml *node) {
    uint64_t key = key_of_pair(localiser->file->language->id, path->id);
    const Yaml *earlier = map_get(&localiser->seen, key);
    if (earlier && (node->kind == YAML_SCALAR || localiser->file->in_pack)) {
        diag_note(diag(localiser->lowering->module->diags, E_DUPLICATE_DEF, yaml_place(node),
                       "`%s` has text for `%s` already", localiser->file->language->text, path->text),
                  yaml_place(earlier), "first given here");
        return false;
    }
    map_put(localiser->lowering->arena, &localiser->seen, key, node);
    return true;
}

static void flatten(Localiser *localiser, const Yaml *node, unsigned depth) {
    WorldLowering *lowering = localiser->lowering;
    size_t length = localiser->path.length;
    lowering->reader->work += length / BYTES_PER_STEP;
    if (!wc_may_go_on(lowering->codex, yaml_place(node)))
        return;
    buf_printf(&localiser->path, "%s%s", length ? "." : "", yaml_name(node)->text);
    bool is_text = node->kind == YAML_SCALAR;
    if (node->kind == YAML_NULL)
        VEC_PUSH(lowering->arena, &localiser->locale->blank_keys,
                 module_intern(lowering->module, buf_str(&localiser->path)));
    Name path = is_text || depth == ENTRY_DEPTH ? module_intern(lowering->module, buf_str(&localiser->path)) : NULL;
    if (!path || is_new(localiser, path, node)) {
        if (is_text)
            VEC_PUSH(lowering->arena, &localiser->locale->texts, (LocaleText){path, name_str(node->text)});
        FOR_VALUES (child, depth < DEEPEST_TEXT ? node : NULL)
            flatten(localiser, child, depth + 1);
    }
    localiser->path.length = length;
}

static bool has_form(Reader *reader, const Yaml *node, Form form) {
    if (node->kind == YAML_NULL || node->kind == (form == FORM_TEXT ? YAML_SCALAR : YAML_MAP))
        return true;
    Diagnostic *diagnostic = diag(reader->module->diags, W_UNREAD_TEXT, node->span, "this is ignored: %s belongs here",
                                  form == FORM_TEXT ? "one string" : "a mapping");
    diagnostic->misread = yaml_place(node);
    if (wc_note_typing(reader, diagnostic, node))
        return false;
    if (form == FORM_TEXT)
        diag_note(diagnostic, NO_SPAN, "text that starts with `{` or `[` goes between quotes");
    else if (wc_record_has(form, K_TEXTS_display_name))
        diag_note(diagnostic, NO_SPAN, "a name is written `{display_name: NAME}`");
    return false;
}

/* In brackets, what follows a `,` in unquoted text is read as a key without a value. */
static bool note_comma_in_text(Reader *reader, Diagnostic *diagnostic, const Yaml *value) {
    Span key = yaml_place(value);
    Str before = utf8_trim(module_text(reader->module, (Span){key.file, key.start - MIN(key.start, 2), key.start}));
    if (value->kind != YAML_NULL || !str_ends_with(before, ","))
        return false;
    diag_note(diagnostic, NO_SPAN, "the `,` before it ends the text; put text that has a `,` between quotes");
    return true;
}

static bool is_scoped(SymbolKind kind) {
    return kind == SYM_SITE_VARIANT || kind == SYM_RECIPE;
}

static Symbol *symbol_named(const Localiser *localiser, SymbolKind kind, const Symbol *owner, Name name) {
    if (kind == SYM_STAGE)
        return map_get(&localiser->stages, name->id);
    return symbol_find(localiser->lowering->module, kind, is_scoped(kind) ? owner : NULL, name);
}

static void read_texts(Localiser *localiser, const Yaml *node, Form form, const Symbol *owner);

static void read_entry(Localiser *localiser, const Yaml *value, const FormInfo *section, const Symbol *owner) {
    Reader *reader = localiser->lowering->reader;
    const Yaml *key = yaml_key(value);
    const FormInfo *names = &wc_forms[section->key];
    if (!names->names_symbol || str_is(name_str(key->text), "default") || (is_scoped(names->kind) && !owner)) {
        read_texts(localiser, value, section->value, owner);
        return;
    }
    if (!wc_scalar(reader, key->text)->is_name) {
        Diagnostic *diagnostic = diag(reader->module->diags, W_UNREAD_TEXT, key->span,
                                      "this is ignored: `%s` is not %s", key->text->text, names->noun);
        if (!note_comma_in_text(reader, diagnostic, value))
            wc_note_typing(reader, diagnostic, key);
        diagnostic->misread = key->span;
        return;
    }
    Symbol *symbol = symbol_named(localiser, names->kind, owner, key->text);
    /* Stages of several properties may share this text, so renaming one of them must not take it along. */
    if (symbol && names->kind != SYM_STAGE)
        symbol_refer(reader->module, symbol, key->span, USE_READ);
    /* A scalar in place of a record is meant as the name too, and has its own warning. */
    bool names_it =
        value->kind == YAML_SCALAR || yaml_is(yaml_find(value, reader->words[K_TEXTS_display_name]), YAML_SCALAR);
    VEC_PUSH(reader->arena, &localiser->locale->entries,
             (LocaleEntry){key->span, names->kind, key->text, symbol, owner, names_it});
    uint32_t count = localiser->locale->entries.count;
    read_texts(localiser, value, section->value, symbol);
    /* What stands under a name that is gone is stale with it, and is no entry of its own. */
    if (!symbol)
        localiser->locale->entries.count = count;
}

/* The names in and around it then seem to have no text. */
static void ignore_key(Reader *reader, const Yaml *record, const Yaml *value, Form form) {
    Diagnostic *diagnostic = diag(reader->module->diags, W_UNREAD_TEXT, yaml_place(value),
                                  "this is ignored: `%s` is no key of %s", yaml_name(value)->text, wc_forms[form].noun);
    diagnostic->misread = value->kind == YAML_MAP ? span_join(yaml_place(value), value->span) : yaml_place(record);
    if (!note_comma_in_text(reader, diagnostic, value))
        wc_note_keys(reader, diagnostic, yaml_key(value), form);
}

static void read_texts(Localiser *localiser, const Yaml *node, Form form, const Symbol *owner) {
    Reader *reader = localiser->lowering->reader;
    const FormInfo *info = &wc_forms[form];
    if (!has_form(reader, node, form))
        return;
    FOR_VALUES (value, node) {
        Key key = wc_key(reader, form, yaml_name(value));
        if (key)
            read_texts(localiser, value, wc_keys[key].form, owner);
        else if (!info->record)
            read_entry(localiser, value, info, owner);
        else
            ignore_key(reader, node, value, form);
    }
}

void wc_lower_locales(WorldLowering *lowering) {
    World *world = lowering->world;
    Localiser localiser = {.lowering = lowering, .path = {.arena = lowering->arena}};
    Map places = {0};
    if (!lowering->codex->locales.count)
        return;
    FOR_EACH (Symbol *const, stage, lowering->module->symbols.of_kind[SYM_STAGE])
        if (!map_get(&localiser.stages, (*stage)->name->id))
            map_put(lowering->arena, &localiser.stages, (*stage)->name->id, *stage);
    FOR_EACH (const LocaleFile, file, lowering->codex->locales) {
        if (map_get_index(&places, file->language->id) == NO_INDEX) {
            map_put_index(lowering->arena, &places, file->language->id, world->locales.count);
            VEC_PUSH(lowering->arena, &world->locales, (Locale){.language = file->language});
        }
        localiser.file = file;
        localiser.locale = &world->locales.items[map_get_index(&places, file->language->id)];
        FOR_VALUES (section, file->root)
            if (wc_key(lowering->reader, FORM_LOCALE, yaml_name(section)))
                flatten(&localiser, section, 1);
        read_texts(&localiser, file->root, FORM_LOCALE, NULL);
    }
}
