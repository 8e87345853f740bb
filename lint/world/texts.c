/* Locale text that is missing, or that has outlived what it described. */
#include "lint/world/lints.h"

#include "ir/suggest.h"

typedef struct Section {
    const char *word;
    SymbolKind kind;
    bool wanted; /* players would see the bare name of one without text */
} Section;

static const Section sections[] = {
    {"object_texts", SYM_TYPE, true},    {"reason_texts", SYM_REASON, true},
    {"signal_texts", SYM_SIGNAL, true},  {"destroy_reason_texts", SYM_DESTROY_REASON, true},
    {"slot_texts", SYM_SLOT, false},     {"property_tag_texts", SYM_PROPERTY_TAG, false},
    {"symbol_texts", SYM_SYMBOL, false}, {"location_texts", SYM_LOCATION_TYPE, false},
    {"tag_texts", SYM_TAG, false},       {"stage_texts", SYM_STAGE, false},
    {"props", SYM_PROPERTY, false},      {"interactions", SYM_INTERACTION, false},
};

typedef struct Texts {
    Module *module;
    Map stages;    /* their names */
    Map described; /* pairs of a language and a symbol */
    Map reported;  /* the paths of stale entries */
} Texts;

/* Takes a section and a name off the front of a text's key. False if the world has nothing of that name. */
static bool check_entry(Texts *texts, const Locale *locale, const LocaleText *text, Str *rest) {
    Module *module = texts->module;
    Str word = str_cut(rest, '.'), name = str_cut(rest, '.');
    const Section *section = sections;
    while (section < sections + COUNT_OF(sections) && !str_is(word, section->word))
        section++;
    if (section == sections + COUNT_OF(sections) || !name.length || str_is(name, "default"))
        return true;
    Name interned = module_intern(module, name);
    const Symbol *symbol = symbol_find(module, section->kind, NULL, interned);
    if (symbol && (!rest->length || str_is(*rest, "display_name")))
        map_put(module->arena, &texts->described, key_of_pair(locale->language->id, symbol->id), text);
    if (symbol || (section->kind == SYM_STAGE && map_get(&texts->stages, interned->id)))
        return true;
    Name path = module_intern(module, (Str){text->key->text, (size_t)(name.data - text->key->text) + name.length});
    if (map_add(module->arena, &texts->reported, key_of_pair(locale->language->id, path->id))) {
        Suggestion suggestion;
        suggest_start(&suggestion, module, name);
        suggest_symbols(&suggestion, section->kind, NULL);
        suggest_finish(&suggestion,
                       diag(module->diags, W_STALE_TEXT, text->span,
                            "this text is for the %s `%s`, which the world does not have",
                            symbol_kinds[section->kind].noun, interned->text),
                       NO_SPAN);
    }
    return false;
}

/* The root and the places are not cards: a place is called by its location type's text. */
static bool is_shown(const Module *module, const Symbol *symbol, const Map *places) {
    const ObjectType *type = symbol->kind == SYM_TYPE ? symbol->declaration : NULL;
    return !type ||
           (!type->base && !map_get(places, symbol->id) && symbol != lint_declared(module, SYM_TYPE, STR("world")));
}

static void check_missing(const Texts *texts, const Locale *locale, const Map *places) {
    Module *module = texts->module;
    for (const Section *section = sections; section->wanted; section++)
        FOR_EACH (Symbol *const, symbol, module->symbols.of_kind[section->kind])
            if (!map_get(&texts->described, key_of_pair(locale->language->id, (*symbol)->id)) &&
                is_shown(module, *symbol, places))
                diag(module->diags, W_MISSING_TEXT, (*symbol)->span, "`%s` has no text under `%s` in the language `%s`",
                     (*symbol)->name->text, section->word, locale->language->text);
}

void lint_world_texts(Module *module) {
    const World *world = module->world;
    if (!world->locales.count || !world->types.count)
        return;
    Texts texts = {.module = module};
    Map places = {0};
    FOR_EACH (Symbol *const, stage, module->symbols.of_kind[SYM_STAGE])
        map_put(module->arena, &texts.stages, (*stage)->name->id, *stage);
    FOR_EACH (const LocationType, location, world->location_types)
        map_put(module->arena, &places, location->type->id, location);
    FOR_EACH (const Locale, locale, world->locales) {
        FOR_EACH (const LocaleText, text, locale->texts) {
            Str rest = name_str(text->key);
            if (check_entry(&texts, locale, text, &rest))
                check_entry(&texts, locale, text, &rest);
        }
        check_missing(&texts, locale, &places);
    }
}
