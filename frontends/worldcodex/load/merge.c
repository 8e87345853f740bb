/* Traits. Merging only collects pointers into the trees, so what a type takes unchanged from a trait is the very same
 * node in every type, and is lowered once. */
#include "frontends/worldcodex/load/codex.h"

/* A type's entry laid over a trait's. */
typedef struct Override {
    const Yaml *inherited;
    Yaml key, value;
} Override;

static Yaml joined_lists(Reader *reader, const Yaml *first, const Yaml *second) {
    Yaml list = *second;
    list.count = first->count + second->count;
    list.items = NEW_ARRAY(reader->arena, Yaml, list.count);
    for (uint32_t at = 0; at < list.count; at++)
        list.items[at] = at < first->count ? first->items[at] : second->items[at - first->count];
    return list;
}

static Yaml *lay_over(Codex *codex, const Yaml *inherited, Yaml *own, Form form) {
    Reader *reader = &codex->reader;
    Override *result = own->pooled ? NULL : map_get(&codex->overrides, key_of_pointer(own));
    if (result && result->inherited == inherited)
        return &result->value;
    if (own->faulty || inherited->faulty)
        return own->faulty ? own : (Yaml *)inherited;
    result = NEW(reader->arena, Override);
    *result = (Override){inherited, *yaml_key(own), *own};
    if (!own->pooled)
        map_put(reader->arena, &codex->overrides, key_of_pointer(own), result);
    Yaml *merged = &result->value;
    merged->old |= inherited->old;
    merged->count = inherited->count;
    merged->items = NEW_ARRAY(reader->arena, Yaml, inherited->count + own->count);
    reader->work += inherited->count;
    for (uint32_t at = 0; at < inherited->count; at++)
        merged->items[at] = inherited->items[at];
    FOR_VALUES (value, own) {
        Key key = wc_key(reader, form, yaml_name(value));
        Yaml *place = key ? yaml_find(merged, yaml_name(value)) : NULL;
        bool unites = wc_keys[key].flag == UNION && yaml_is(place, YAML_LIST) && value->kind == YAML_LIST;
        if (!place) {
            merged->count += 2;
            place = &merged->items[merged->count - 1];
        }
        *place = unites ? joined_lists(reader, place, value) : *value;
        *yaml_key(place) = *yaml_key(value);
    }
    if (form != FORM_INTERACTION)
        symbol_mention(reader->module, form == FORM_SLOT ? SYM_SLOT : SYM_PROPERTY, NULL, yaml_name(inherited),
                       yaml_place(inherited), USE_DECLARE);
    return merged;
}

/* The merging of one key. `use` is the trait whose turn it is, or NULL for the type itself. */
typedef struct Merging {
    Codex *codex;
    Key key;
    YamlList *part;
    uint32_t visited;
    bool settled; /* the type has a value of its own, or a conflict has been reported */
} Merging;

static void conflict(const Merging *merging, const TraitUse *use, const Yaml *earlier, const Yaml *later) {
    Diagnostic *diagnostic = diag(merging->codex->reader.module->diags, E_TRAIT_CONFLICT, use->span,
                                  "the trait `%s` gives `%s`, which an earlier trait gives too",
                                  use->trait->symbol->name->text, yaml_name(later)->text);
    diag_note(diagnostic, yaml_place(earlier), "one is here");
    diag_note(diagnostic, yaml_place(later), "the other is here");
    if (wc_keys[merging->key].flag == SINGLE)
        diag_note(diagnostic, NO_SPAN, "the type can settle it with a `%s` of its own", yaml_name(later)->text);
}

/* Adds a node under its name. If the part has that name already, gives the place of the node that bears it. */
static Yaml **add_named(Merging *merging, Name name, Yaml *node) {
    Reader *reader = &merging->codex->reader;
    Scalar *scalar = wc_scalar(reader, name);
    if (scalar->visited == merging->visited)
        return &merging->part->items[scalar->mark];
    scalar->visited = merging->visited;
    scalar->mark = merging->part->count;
    VEC_PUSH(reader->arena, merging->part, node);
    return NULL;
}

static void add_entries(Merging *merging, const Yaml *section, const TraitUse *use) {
    FOR_VALUES (entry, section) {
        Yaml **earlier = add_named(merging, yaml_name(entry), entry);
        if (earlier && use)
            conflict(merging, use, *earlier, entry);
        else if (earlier)
            *earlier = lay_over(merging->codex, *earlier, entry, wc_forms[wc_keys[merging->key].form].value);
    }
}

static void add_value(Merging *merging, Yaml *value, const TraitUse *use) {
    Reader *reader = &merging->codex->reader;
    YamlList *part = merging->part;
    KeyFlag rule = wc_keys[merging->key].flag;
    if (!part->count)
        VEC_PUSH(reader->arena, part, value);
    else if (rule == SINGLE && use && !merging->settled)
        conflict(merging, use, part->items[0], value);
    else if (rule == SINGLE || (wc_number_in(reader, value, 0) != 0) == (rule == ANY_TRUE))
        part->items[0] = value;
}

static void contribute(Merging *merging, const Fields *fields, const TraitUse *use) {
    Reader *reader = &merging->codex->reader;
    KeyFlag rule = wc_keys[merging->key].flag;
    Key last = merging->key == K_TRAIT_interactions && fields->lenient ? K_TRAIT_combinations : merging->key;
    for (Key key = merging->key; key <= last; key++) {
        Yaml *value = rule == SINGLE ? wc_given(fields, key) : wc_field(fields, key);
        if (!value)
            continue;
        reader->work += value->count / 2;
        if (rule == BY_ENTRY) {
            add_entries(merging, value, use);
        } else if (rule == JOINED) {
            FOR_ITEMS (item, value)
                VEC_PUSH(reader->arena, merging->part, item);
        } else if (rule == UNION) {
            FOR_ITEMS (item, value)
                add_named(merging, item->text, item);
        } else {
            add_value(merging, value, use);
        }
    }
}

static void remove_slots(Codex *codex, const Declaration *type, Merged *merged) {
    Reader *reader = &codex->reader;
    YamlList *slots = wc_part(merged, K_TRAIT_slots);
    uint32_t present = wc_new_set(reader), kept = 0;
    FOR_EACH (Yaml *, slot, *slots)
        wc_add_to_set(reader, yaml_name(*slot), present);
    FOR_EACH (Yaml *, name, *wc_part(merged, K_TRAIT_remove_slots)) {
        Scalar *scalar = wc_scalar(reader, (*name)->text);
        if (scalar->visited != present && !merged->lenient) {
            Diagnostic *diagnostic = diag(reader->module->diags, E_UNKNOWN_SLOT, (*name)->span,
                                          "there is no slot `%s` to remove", (*name)->text->text);
            diag_note(diagnostic, type->symbol->span, "in the type `%s`", type->symbol->name->text);
        }
        scalar->visited = 0;
    }
    FOR_EACH (Yaml *, slot, *slots)
        if (wc_in_set(reader, yaml_name(*slot), present))
            slots->items[kept++] = *slot;
    slots->count = kept;
}

void wc_merge(Codex *codex, const Declaration *type, const TraitUses *extra, Merged *merged) {
    const TraitUses *lists[] = {&type->traits, extra ? extra : &(TraitUses){0}};
    merged->lenient = type->fields.lenient;
    for (Key key = K_TRAIT_tags; key <= K_TRAIT_interactions; key++) {
        Merging merging = {codex, key, wc_part(merged, key), wc_new_set(&codex->reader), wc_given(&type->fields, key)};
        merging.part->count = 0;
        for (size_t i = 0; i < COUNT_OF(lists); i++) {
            FOR_EACH (const TraitUse, use, *lists[i]) {
                contribute(&merging, &use->trait->fields, use);
                merged->lenient |= use->trait->fields.lenient;
            }
        }
        contribute(&merging, &type->fields, NULL);
    }
    codex->reader.work += lists[0]->count + lists[1]->count;
    if (wc_part(merged, K_TRAIT_remove_slots)->count)
        remove_slots(codex, type, merged);
}
