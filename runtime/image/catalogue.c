/* The public calls that describe a world's types, their looks and their recipes. They need only the image. */
#include "runtime/format/schema.h"
#include "runtime/image/loaded.h"
#include "support/tables/world.h"

#include <math.h>

static const char *string_or_null(const CodexImage *image, uint32_t string) {
    return image_string_or_null(&image->image, string);
}

static const char *name_or_null(const CodexImage *image, Table table, size_t index) {
    return index < table_size(&image->image, table) ? table_name(&image->image, table, (uint32_t)index).data : NULL;
}

static const char *name_in(const CodexImage *image, Table table, const IndexList *list, size_t index) {
    return index < list->count ? name_or_null(image, table, list->items[index]) : NULL;
}

static uint32_t find(const CodexImage *image, Table table, const char *name) {
    return name ? loaded_find(image, table, str_from(name)) : NO_INDEX;
}

const ImageType *loaded_type(const CodexImage *loaded, const char *name) {
    uint32_t type = find(loaded, TABLE_TYPE, name);
    return type == NO_INDEX ? NULL : &loaded->image.types.items[type];
}

const ImageRecipe *loaded_recipe(const CodexImage *loaded, const char *product, const char *name) {
    const ImageType *type = loaded_type(loaded, product);
    uint32_t string = find(loaded, TABLE_STRING, name);
    for (uint32_t i = 0; type && i < type->recipes.count; i++)
        if (type->recipes.items[i].name == string)
            return &type->recipes.items[i];
    return NULL;
}

CodexMatch loaded_match(const CodexImage *loaded, uint32_t match) {
    if (match == NO_INDEX)
        return (CodexMatch){0};
    const ImageMatch *it = &loaded->image.matches.items[match];
    return (CodexMatch){name_or_null(loaded, TABLE_TAG, it->tag), name_or_null(loaded, TABLE_TYPE, it->type),
                        it->negated};
}

const char *codex_name(const CodexImage *image, CodexNames list, size_t index) {
    const Image *tables = &image->image;
    switch (list) {
    case CODEX_TYPES: return name_or_null(image, TABLE_TYPE, index);
    case CODEX_TAGS: return name_or_null(image, TABLE_TAG, index);
    case CODEX_PROPERTIES: return name_or_null(image, TABLE_PROPERTY_NAME, index);
    case CODEX_SLOTS: return name_or_null(image, TABLE_SLOT_NAME, index);
    case CODEX_STAGES: return name_in(image, TABLE_STRING, &image->stages, index);
    case CODEX_INTERACTIONS: return name_in(image, TABLE_STRING, &image->interactions, index);
    case CODEX_PROPERTY_TAGS: return name_in(image, TABLE_STRING, &tables->property_tags, index);
    case CODEX_RECIPE_CATEGORIES: return name_in(image, TABLE_TAG, &tables->recipe_categories, index);
    case CODEX_CARD_FILTERS:
        return index < tables->card_filters.count ? string_or_null(image, tables->card_filters.items[index].id) : NULL;
    case CODEX_GENERATION_SCOPES:
        return index < tables->scopes.count ? string_or_null(image, tables->scopes.items[index].name) : NULL;
    case CODEX_LANGUAGES: return index < tables->locales.count ? tables->locales.items[index].language.data : NULL;
    }
    return NULL;
}

static bool has_tag(const ImageType *type, uint32_t tag) {
    FOR_EACH (const uint32_t, it, type->tags)
        if (*it == tag)
            return true;
    return false;
}

bool codex_type_matches(const CodexImage *image, const char *type, CodexMatch match) {
    const ImageType *found = loaded_type(image, type);
    if (!found)
        return false;
    return (match.tag ? has_tag(found, find(image, TABLE_TAG, match.tag))
                      : !match.type || strcmp(match.type, type) == 0) != match.negated;
}

const char *codex_next_type(const CodexImage *image, const char *tag, const char *after) {
    const ImageTypeList *types = &image->image.types;
    uint32_t wanted = find(image, TABLE_TAG, tag), last = find(image, TABLE_TYPE, after);
    for (size_t i = after ? (size_t)last + 1 : 0; i < types->count; i++)
        if (!tag || has_tag(&types->items[i], wanted))
            return string_or_null(image, types->items[i].name);
    return NULL;
}

bool codex_type_info(const CodexImage *image, const char *type, CodexTypeInfo *info) {
    const ImageType *it = loaded_type(image, type);
    *info = (CodexTypeInfo){0};
    if (!it)
        return false;
    const ImageType *written = it->base == NO_INDEX ? it : &image->image.types.items[it->base];
    *info = (CodexTypeInfo){
        .name = string_or_null(image, it->name),
        .base = name_or_null(image, TABLE_TYPE, it->base),
        .axis = string_or_null(image, it->axis),
        .axis_value = string_or_null(image, it->axis_value),
        .art = string_or_null(image, it->art != NO_INDEX        ? it->art
                                     : written->art != NO_INDEX ? written->art
                                                                : written->name),
        .art_by_stage = name_or_null(image, TABLE_PROPERTY_NAME, it->art_by_stage),
        .layer = string_or_null(image, it->layer),
        .singleton = it->singleton,
        .stackable = it->stackable,
        .bound_to_owner = it->bound_to_owner,
        .storage = it->storage,
        .place = loaded_place(image, it->place),
    };
    return true;
}

const char *codex_type_member(const CodexImage *image, const char *type, CodexMembers list, size_t index) {
    const Image *tables = &image->image;
    const ImageType *it = loaded_type(image, type);
    if (!it)
        return NULL;
    switch (list) {
    case CODEX_TYPE_TAGS: return name_in(image, TABLE_TAG, &it->tags, index);
    case CODEX_TYPE_VISIBLE_SLOTS: return name_in(image, TABLE_SLOT_NAME, &it->visible_slots, index);
    case CODEX_TYPE_COVERS: return name_in(image, TABLE_STRING, &it->covers, index);
    case CODEX_TYPE_PROPERTIES:
        return index < it->properties.count ? name_or_null(image, TABLE_PROPERTY_NAME,
                                                           tables->properties.items[it->properties.items[index]].name)
                                            : NULL;
    case CODEX_TYPE_SLOTS:
        return index < it->slots.count
                   ? name_or_null(image, TABLE_SLOT_NAME, tables->slots.items[it->slots.items[index]].name)
                   : NULL;
    case CODEX_TYPE_RECIPES:
        return index < it->recipes.count ? string_or_null(image, it->recipes.items[index].name) : NULL;
    }
    return NULL;
}

static const ImageProperty *property_of(const CodexImage *image, const char *type, const char *property) {
    const ImageType *it = loaded_type(image, type);
    uint32_t name = find(image, TABLE_PROPERTY_NAME, property);
    for (uint32_t i = 0; it && i < it->properties.count; i++)
        if (image->image.properties.items[it->properties.items[i]].name == name)
            return &image->image.properties.items[it->properties.items[i]];
    return NULL;
}

bool codex_property_info(const CodexImage *image, const char *type, const char *property, CodexPropertyInfo *info) {
    const ImageProperty *it = property_of(image, type, property);
    *info = (CodexPropertyInfo){0};
    if (it)
        *info = (CodexPropertyInfo){
            .is_symbolic = it->initial == INITIAL_SYMBOL || it->initial == INITIAL_TYPE,
            .has_range = it->has_range,
            .min = it->min,
            .max = it->max,
            .gauge_min = it->gauge_min == GAUGE_NONE ? NULL : gauge_words[it->gauge_min],
            .gauge_max = it->gauge_max == GAUGE_NONE ? NULL : gauge_words[it->gauge_max],
            .worsens_up = it->worsens_up,
            .stage_count = it->stages.count,
            .place = loaded_place(image, it->place),
        };
    return it != NULL;
}

const char *codex_property_tag(const CodexImage *image, const char *type, const char *property, size_t index) {
    const ImageProperty *it = property_of(image, type, property);
    return it ? name_in(image, TABLE_STRING, &it->tags, index) : NULL;
}

bool codex_stage_info(const CodexImage *image, const char *type, const char *property, size_t index,
                      CodexStageInfo *info) {
    const ImageProperty *it = property_of(image, type, property);
    *info = (CodexStageInfo){0};
    if (!it || index >= it->stages.count)
        return false;
    const ImageStage *stage = &it->stages.items[index];
    *info = (CodexStageInfo){string_or_null(image, stage->name),      alert_words[stage->alert],
                             string_or_null(image, stage->art),       string_or_null(image, stage->situation),
                             stage->has_min ? stage->min : -INFINITY, INFINITY};
    FOR_EACH (const ImageStage, other, it->stages)
        if (other->has_min && other->min > info->from)
            info->below = fmin(info->below, other->min);
    return true;
}

static const ImageCardFilter *filter_named(const CodexImage *image, const char *id) {
    uint32_t string = find(image, TABLE_STRING, id);
    FOR_EACH (const ImageCardFilter, filter, image->image.card_filters)
        if (filter->id == string)
            return filter;
    return NULL;
}

const char *codex_card_filter_icon(const CodexImage *image, const char *filter) {
    const ImageCardFilter *it = filter_named(image, filter);
    return it ? string_or_null(image, it->icon) : NULL;
}

const char *codex_card_filter_tag(const CodexImage *image, const char *filter, size_t index) {
    const ImageCardFilter *it = filter_named(image, filter);
    return it ? name_in(image, TABLE_TAG, &it->tags, index) : NULL;
}

static const ImageStep *step_of(const CodexImage *image, const char *product, const char *recipe, size_t step) {
    const ImageRecipe *it = loaded_recipe(image, product, recipe);
    return it && step < it->steps.count ? &it->steps.items[step] : NULL;
}

bool codex_step_info(const CodexImage *image, const char *product, const char *recipe, size_t step,
                     CodexStepInfo *info) {
    const ImageStep *it = step_of(image, product, recipe, step);
    *info = it ? (CodexStepInfo){it->duration, it->ingredients.count} : (CodexStepInfo){0};
    return it != NULL;
}

bool codex_need(const CodexImage *image, const char *product, const char *recipe, size_t step, size_t index,
                CodexNeed *need) {
    const ImageStep *it = step_of(image, product, recipe, step);
    const ImageIngredient *wanted = it && index < it->ingredients.count ? &it->ingredients.items[index] : NULL;
    *need = wanted ? (CodexNeed){loaded_match(image, wanted->match), wanted->count, wanted->consume} : (CodexNeed){0};
    return wanted != NULL;
}
