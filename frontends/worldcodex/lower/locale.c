/* Locale files, flattened: each string goes under the dotted path to it. */
#include "frontends/worldcodex/lower/lower.h"

/* A key of a locale file whose own keys are names of the world. */
typedef struct Section {
    const char *word;
    SymbolKind kind; /* SYMBOL_KIND_COUNT if they are not symbols at the top level */
} Section;

static const Section sections[] = {
    {"object_texts", SYM_TYPE},
    {"slot_texts", SYM_SLOT},
    {"property_tag_texts", SYM_PROPERTY_TAG},
    {"symbol_texts", SYM_SYMBOL},
    {"location_texts", SYM_LOCATION_TYPE},
    {"tag_texts", SYM_TAG},
    {"stage_texts", SYMBOL_KIND_COUNT},
    {"reason_texts", SYM_REASON},
    {"destroy_reason_texts", SYM_DESTROY_REASON},
    {"signal_texts", SYM_SIGNAL},
    {"ui_texts", SYMBOL_KIND_COUNT},
    {0},
};

static const Section members[] = {
    {"props", SYM_PROPERTY}, {"interactions", SYM_INTERACTION}, {"variation_names", SYM_VARIATION_AXIS}, {0}};

enum { DEEPEST_TEXT = 5 };

typedef struct Flattener {
    Lowering *lowering;
    const LocaleFile *file;
    Locale *locale;
    Buf path;
    Map seen; /* from a language and a path to its node */
} Flattener;

static const Section *find_section(const Section *list, Name word) {
    while (list->word && !str_is(name_str(word), list->word))
        list++;
    return list->word ? list : NULL;
}

/* Files of one language may share an entry, though not a string. A pack may share neither. */
static bool is_new(Flattener *flattener, Name path, const Yaml *node) {
    uint64_t key = key_of_pair(flattener->file->language->id, path->id);
    const Yaml *earlier = map_get(&flattener->seen, key);
    if (earlier && (node->kind == YAML_SCALAR || flattener->file->in_pack)) {
        diag_note(diag(flattener->lowering->module->diags, E_DUPLICATE_DEF, yaml_place(node),
                       "`%s` has text for `%s` already", flattener->file->language->text, path->text),
                  yaml_place(earlier), "first given here");
        return false;
    }
    map_put(flattener->lowering->arena, &flattener->seen, key, node);
    return true;
}

/* `holder` is the section that the node's key is a name of, if any. */
static void flatten(Flattener *flattener, const Yaml *node, const Section *holder, unsigned depth) {
    Module *module = flattener->lowering->module;
    size_t length = flattener->path.length;
    buf_printf(&flattener->path, "%s%s", length ? "." : "", yaml_name(node)->text);
    Symbol *symbol =
        holder && holder->kind != SYMBOL_KIND_COUNT ? symbol_find(module, holder->kind, NULL, yaml_name(node)) : NULL;
    if (symbol)
        symbol_refer(module, symbol, yaml_place(node), USE_READ);
    Name path = node->kind == YAML_SCALAR || depth == 2 ? module_intern(module, buf_str(&flattener->path)) : NULL;
    if (!path || is_new(flattener, path, node)) {
        if (node->kind == YAML_SCALAR)
            VEC_PUSH(module->arena, &flattener->locale->texts,
                     (LocaleText){yaml_place(node), path, name_str(node->text)});
        const Section *section = depth == 1 ? holder : depth == 3 ? find_section(members, yaml_name(node)) : NULL;
        FOR_VALUES (child, depth < DEEPEST_TEXT ? node : NULL)
            flatten(flattener, child, section, depth + 1);
    }
    flattener->path.length = length;
}

void wc_lower_locales(Lowering *lowering) {
    World *world = lowering->world;
    Flattener flattener = {.lowering = lowering, .path = {.arena = lowering->arena}};
    Map places = {0};
    FOR_EACH (const LocaleFile, file, lowering->codex->locales) {
        if (map_get_index(&places, file->language->id) == NO_INDEX) {
            map_put_index(lowering->arena, &places, file->language->id, world->locales.count);
            VEC_PUSH(lowering->arena, &world->locales, (Locale){.language = file->language});
        }
        flattener.file = file;
        flattener.locale = &world->locales.items[map_get_index(&places, file->language->id)];
        FOR_VALUES (node, file->root) {
            const Section *section = find_section(sections, yaml_name(node));
            if (section)
                flatten(&flattener, node, section, 1);
        }
    }
}
