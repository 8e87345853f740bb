/* Locale text that is missing, or that has outlived what it described. */
#include "lint/world/lints.h"

#include "ir/names/suggest.h"

/* Where each kind of name has its text. A game need not show the optional kinds at all, so their text is missed only in
 * a language that has some of it. */
static const struct {
    const char *section;
    bool optional;
} homes[SYMBOL_KIND_COUNT] = {
    [SYM_TYPE] = {"object_texts", false},
    [SYM_REASON] = {"reason_texts", false},
    [SYM_SIGNAL] = {"signal_texts", false},
    [SYM_DESTROY_REASON] = {"destroy_reason_texts", false},
    [SYM_LOCATION_TYPE] = {"location_texts", true},
    [SYM_SITE_VARIANT] = {"variants", true},
    [SYM_PROPERTY] = {"props", true},
    [SYM_INTERACTION] = {"interactions", true},
    [SYM_SLOT] = {"slot_texts", true},
    [SYM_PROPERTY_TAG] = {"property_tag_texts", true},
    [SYM_TAG] = {"tag_texts", true},
};

/* The checking of one language. */
typedef struct Texts {
    Module *module;
    const Locale *locale;
    bool has_kind[SYMBOL_KIND_COUNT];
    Map settled;           /* pairs of an owner and a symbol that have text, or have been reported */
    Map owners;            /* the types that have texts for members of their own */
    Map members;           /* pairs of one of those and a member that it really has */
    MissingTexts *missing; /* if set, they are listed here and not reported */
} Texts;

static uint64_t pair(const Symbol *owner, const Symbol *symbol) {
    return key_of_pair(owner ? owner->id : NO_INDEX, symbol->id);
}

static bool has_text(const Texts *texts, const Symbol *owner, const Symbol *symbol) {
    return map_get(&texts->settled, pair(owner, symbol));
}

static const char *key_of(Arena *arena, const Symbol *symbol) {
    SymbolKind kind = symbol->kind;
    const char *above = kind == SYM_PROPERTY || kind == SYM_INTERACTION ? "object_texts.default."
                        : kind == SYM_SITE_VARIANT ? str_format(arena, "location_texts.%s.", symbol->scope->name->text)
                                                   : "";
    bool is_string = kind == SYM_REASON || kind == SYM_SIGNAL || kind == SYM_DESTROY_REASON || kind == SYM_TAG;
    return str_format(arena, "%s%s.%s%s", above, homes[kind].section, symbol->name->text,
                      is_string ? "" : ".display_name");
}

/* Reports a name once, however many types show it. */
static void want(Texts *texts, const Symbol *symbol, Span span) {
    if ((homes[symbol->kind].optional && !texts->has_kind[symbol->kind] && !texts->missing) ||
        has_text(texts, symbol->scope, symbol))
        return;
    map_put(texts->module->arena, &texts->settled, pair(symbol->scope, symbol), symbol);
    if (texts->missing) {
        VEC_PUSH(texts->module->arena, texts->missing, (MissingText){key_of(texts->module->arena, symbol), span});
        return;
    }
    diag(texts->module->diags, W_MISSING_TEXT, span, "`%s` has no text under `%s` in the language `%s`",
         symbol->name->text, homes[symbol->kind].section, texts->locale->language->text)
        ->name = name_str(symbol->name);
}

static void want_all(Texts *texts, const SymbolList *symbols) {
    FOR_EACH (Symbol *const, symbol, *symbols)
        want(texts, *symbol, (*symbol)->span);
}

/* A generated type takes its members' texts from its base, and a variant from its value too. */
static void check_member(Texts *texts, const ObjectType *type, const Symbol *member, Span span, bool is_shown) {
    const ObjectType *owners[] = {type->base ? type->base : type, type->value_type};
    for (size_t i = 0; i < COUNT_OF(owners) && owners[i]; i++) {
        if (map_get(&texts->owners, owners[i]->symbol->id)) {
            map_put(texts->module->arena, &texts->members, pair(owners[i]->symbol, member), member);
            is_shown &= !has_text(texts, owners[i]->symbol, member);
        }
    }
    if (is_shown)
        want(texts, member, span);
}

/* The root and the places are not cards: a place is called by its location type's text. */
static void check_types(Texts *texts, const World *world) {
    Map unnamed = {0};
    const Symbol *root = lint_declared(texts->module, SYM_TYPE, STR("world"));
    FOR_EACH (const LocationType, location, world->location_types) {
        map_put(texts->module->arena, &unnamed, location->type->id, location);
        if (!has_text(texts, NULL, location->type))
            want(texts, location->symbol, location->span);
    }
    FOR_EACH (ObjectType *const, it, world->types) {
        const ObjectType *type = *it;
        if (!type->base && type->symbol != root && !map_get(&unnamed, type->symbol->id))
            want(texts, type->symbol, type->span);
        FOR_EACH (Property *const, property, type->properties)
            check_member(texts, type, (*property)->symbol, (*property)->span, (*property)->tags.count);
        FOR_EACH (Interaction *const, interaction, type->interactions)
            check_member(texts, type, (*interaction)->symbol, (*interaction)->span,
                         (*interaction)->trigger != TRIGGER_TICK);
        if (!type->base || type->value_type)
            want_all(texts, &type->visible_slots);
    }
}

static bool is_member(const LocaleEntry *entry) {
    return entry->owner && (entry->kind == SYM_PROPERTY || entry->kind == SYM_INTERACTION);
}

static void check_stale(const Texts *texts, const LocaleEntry *entry) {
    Module *module = texts->module;
    if (map_get(&module->world->given_by_stories, key_of_pair(entry->kind, entry->name->id)))
        return;
    if (entry->symbol && (!is_member(entry) || map_get(&texts->members, pair(entry->owner, entry->symbol))))
        return;
    const Symbol *scope = entry->kind == SYM_SITE_VARIANT || entry->kind == SYM_RECIPE ? entry->owner : NULL;
    const Symbol *lacking = entry->symbol ? entry->owner : scope;
    Diagnostic *diagnostic =
        diag(module->diags, W_STALE_TEXT, entry->span, "this text is for the %s `%s`, which %s does not have",
             symbol_kinds[entry->kind].noun, entry->name->text,
             lacking ? str_format(module->arena, "`%s`", lacking->name->text) : "the world");
    if (entry->symbol)
        return;
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(entry->name));
    suggest_symbols(&suggestion, entry->kind, scope);
    suggest_finish(&suggestion, diagnostic, entry->span);
}

static void check_locale(Module *module, const Locale *locale, MissingTexts *missing) {
    static const SymbolKind always_shown[] = {SYM_REASON, SYM_SIGNAL, SYM_DESTROY_REASON, SYM_SITE_VARIANT,
                                              SYM_PROPERTY_TAG};
    Texts texts = {.module = module, .locale = locale, .missing = missing};
    FOR_EACH (const LocaleEntry, entry, locale->entries) {
        texts.has_kind[entry->kind] = true;
        if (entry->symbol && entry->names_it)
            map_put(module->arena, &texts.settled, pair(entry->owner, entry->symbol), entry);
        if (is_member(entry))
            map_put(module->arena, &texts.owners, entry->owner->id, entry);
    }
    check_types(&texts, module->world);
    for (size_t i = 0; i < COUNT_OF(always_shown); i++)
        want_all(&texts, &module->symbols.of_kind[always_shown[i]]);
    want_all(&texts, &module->world->recipe_categories);
    for (uint32_t i = 0; !missing && i < locale->entries.count; i++)
        check_stale(&texts, &locale->entries.items[i]);
}

MissingTexts world_missing_texts(Module *module, const Locale *locale) {
    MissingTexts missing = {0};
    check_locale(module, locale, &missing);
    return missing;
}

void lint_world_texts(Module *module) {
    /* A locale file that is checked alone would be stale from end to end. */
    if (module->world->types.count)
        FOR_EACH (const Locale, locale, module->world->locales)
            check_locale(module, locale, NULL);
}
