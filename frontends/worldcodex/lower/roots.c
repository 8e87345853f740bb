/* The root keys that hold neither types nor terrain. */
#include "frontends/worldcodex/lower/lower.h"

static void lower_property_tags(WorldLowering *lowering, const Yaml *tags) {
    FOR_VALUES (entry, tags) {
        Symbol *tag = wc_mention(lowering, SYM_PROPERTY_TAG, yaml_key(entry), USE_DECLARE);
        if (tag->index == lowering->world->property_tags.count)
            VEC_PUSH(lowering->arena, &lowering->world->property_tags, tag);
    }
}

static void lower_required_props(WorldLowering *lowering, const Yaml *section) {
    FOR_VALUES (names, section) {
        const Symbol *tag = wc_mention(lowering, SYM_TAG, yaml_key(names), USE_READ);
        if (!tag || names->faulty)
            continue;
        YamlList *required = map_get(&lowering->required_props, tag->id);
        if (!required)
            map_put(lowering->arena, &lowering->required_props, tag->id, required = NEW(lowering->arena, YamlList));
        FOR_ITEMS (name, names) {
            VEC_PUSH(lowering->arena, required, name);
            VEC_PUSH(lowering->arena, &lowering->unchecked_properties, name);
        }
    }
}

static void lower_card_filter(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_CARD_FILTER);
    Name icon = wc_name(&fields, K_CARD_FILTER_icon);
    CardFilter filter = {.symbol = wc_declare(lowering, SYM_CARD_FILTER, wc_field(&fields, K_CARD_FILTER_id)),
                         .icon = icon ? name_str(icon) : STR("")};
    Yaml *tags = wc_field(&fields, K_CARD_FILTER_tags);
    FOR_ITEMS (tag, tags)
        VEC_PUSH(lowering->arena, &filter.tags, wc_mention(lowering, SYM_TAG, tag, USE_READ));
    VEC_PUSH(lowering->arena, &lowering->world->card_filters, filter);
}

static void lower_lists(WorldLowering *lowering, const Fields *root, Map *categories) {
    Yaml *kept = wc_field(root, K_ROOT_in_progress_tags), *shelves = wc_field(root, K_ROOT_recipe_categories);
    Yaml *filters = wc_field(root, K_ROOT_card_filters);
    FOR_ITEMS (name, kept)
        map_put(lowering->arena, &lowering->in_progress_tags, wc_mention(lowering, SYM_TAG, name, USE_READ)->id, name);
    FOR_ITEMS (name, shelves) {
        Symbol *tag = wc_mention(lowering, SYM_TAG, name, USE_READ);
        if (map_add(lowering->arena, categories, tag->id))
            VEC_PUSH(lowering->arena, &lowering->world->recipe_categories, tag);
    }
    FOR_ITEMS (filter, filters)
        lower_card_filter(lowering, filter);
}

void wc_lower_roots(WorldLowering *lowering) {
    const Yaml *first = NULL;
    Map categories = {0};
    FOR_EACH (const YamlDocument, document, lowering->codex->documents) {
        const Fields *root = &document->root;
        lower_property_tags(lowering, wc_field(root, K_ROOT_property_tags));
        lower_required_props(lowering, wc_field(root, K_ROOT_required_props));
        lower_lists(lowering, root, &categories);
        Yaml *conditions = wc_field(root, K_ROOT_crafting_conditions);
        if (conditions && first)
            diag_note(diag(lowering->module->diags, E_DUPLICATE_DEF, yaml_place(conditions),
                           "a world has only one `crafting_conditions`"),
                      yaml_place(first), "first declared here");
        if (conditions)
            lowering->world->crafting_requirements =
                wc_requirements(&(CodeContext){lowering, IN_RECIPE, NULL}, conditions);
        first = first ? first : conditions;
    }
}
