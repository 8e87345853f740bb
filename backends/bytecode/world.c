/* A world's declarations as image records. What types share in the IR they share in the image.
 *
 * Pools number things in order of first use, and C leaves open the order in which an initialiser is evaluated. So no
 * initialiser here pools twice into one table: the bytes must not depend on the compiler that built us. */
#include "backends/bytecode/pools.h"

static IndexList symbol_indices(Pools *pools, const SymbolList *symbols) {
    IndexList list = {0};
    FOR_EACH (Symbol *const, symbol, *symbols)
        VEC_PUSH(pools->arena, &list, symbol_index(*symbol));
    return list;
}

static IndexList symbol_names(Pools *pools, const SymbolList *symbols) {
    IndexList list = {0};
    FOR_EACH (Symbol *const, symbol, *symbols)
        VEC_PUSH(pools->arena, &list, pool_symbol_name(pools, *symbol));
    return list;
}

static ImageNameList names_of_kind(Pools *pools, SymbolKind kind) {
    ImageNameList list = {0};
    FOR_EACH (Symbol *const, symbol, pools->module->symbols.of_kind[kind])
        VEC_PUSH(pools->arena, &list, (ImageName){pool_symbol_name(pools, *symbol)});
    return list;
}

/* Appends to `indices` the index of a shared declaration, converting it and adding it to `table` the first time. */
#define ADD_SHARED(pools, indices, table, convert, declaration)                                                        \
    do {                                                                                                               \
        uint32_t shared = map_get_index(&(pools)->records, key_of_pointer(declaration));                               \
        if (shared == NO_INDEX) {                                                                                      \
            shared = (pools)->image.table.count;                                                                       \
            map_put_index((pools)->arena, &(pools)->records, key_of_pointer(declaration), shared);                     \
            VEC_PUSH((pools)->arena, &(pools)->image.table, convert((pools), (declaration)));                          \
        }                                                                                                              \
        VEC_PUSH((pools)->arena, (indices), shared);                                                                   \
    } while (0)

static ImageRequirementList convert_requirements(Pools *pools, const Requirements *requirements) {
    ImageRequirementList list = {0};
    FOR_EACH (const Requirement, it, *requirements) {
        uint32_t place = pool_place(pools, it->span);
        VEC_PUSH(pools->arena, &list, (ImageRequirement){place, it->test->index, pool_symbol_name(pools, it->reason)});
    }
    return list;
}

static ImagePassive convert_passive(Pools *pools, const Passive *passive) {
    ImagePassive result = {.gate = function_index(passive->gate), .transfers = function_index(passive->transfers)};
    FOR_EACH (const Link, it, passive->links)
        VEC_PUSH(pools->arena, &result.links,
                 (ImageLink){it->property->index, it->target, it->each_tick, it->amount, pool_place(pools, it->span)});
    return result;
}

static IndexList convert_passives(Pools *pools, const Passives *passives) {
    IndexList list = {0};
    FOR_EACH (Passive *const, passive, *passives)
        ADD_SHARED(pools, &list, passives, convert_passive, *passive);
    return list;
}

static ImageStage convert_stage(Pools *pools, const Stage *stage) {
    ImageStage result = {.has_min = stage->has_min, .min = stage->min, .alert = stage->alert};
    result.name = pool_symbol_name(pools, stage->symbol);
    result.art = pool_name(pools, stage->art);
    result.situation = pool_name(pools, stage->situation);
    result.passives = convert_passives(pools, &stage->passives);
    return result;
}

static ImageProperty convert_property(Pools *pools, const Property *property) {
    ImageProperty result = {
        .name = property->symbol->index,
        .place = pool_place(pools, property->span),
        .initial = property->initial,
        .value = property->named ? symbol_value(property->named) : property->value,
        .value_max = property->value_max,
        .has_range = property->has_range,
        .min = property->min,
        .max = property->max,
        .on_min = {function_index(property->on_min.gate), function_index(property->on_min.effects)},
        .on_max = {function_index(property->on_max.gate), function_index(property->on_max.effects)},
        .base_subject = property->base_subject,
        .base_property = symbol_index(property->base_property),
        .gauge_min = property->gauge_min,
        .gauge_max = property->gauge_max,
        .worsens_up = property->worsens_up,
    };
    result.base_place = pool_place(pools, property->base_span);
    FOR_EACH (const Stage, stage, property->stages)
        VEC_PUSH(pools->arena, &result.stages, convert_stage(pools, stage));
    result.passives = convert_passives(pools, &property->passives);
    result.tags = symbol_names(pools, &property->tags);
    return result;
}

static ImageSlot convert_slot(Pools *pools, const Slot *slot) {
    ImageSlot result = {
        .name = slot->symbol->index,
        .place = pool_place(pools, slot->span),
        .fixed = slot->fixed,
        .cell_count = slot->cell_count,
        .has_capacity = slot->has_capacity,
        .capacity = slot->capacity,
        .automatic = slot->automatic,
        .manual = slot->manual,
        .put_in = function_index(slot->put_in),
    };
    FOR_EACH (const Cell, cell, slot->cells)
        VEC_PUSH(pools->arena, &result.cells, (ImageCell){pool_match(pools, cell->accept), cell->max});
    return result;
}

static ImageInteraction convert_interaction(Pools *pools, const Interaction *interaction) {
    ImageInteraction result = {
        .name = pool_symbol_name(pools, interaction->symbol),
        .trigger = interaction->trigger,
        .drag = pool_match(pools, interaction->drag),
        .allow_multiple = interaction->allow_multiple,
        .duration = function_index(interaction->duration),
        .announce = function_index(interaction->announce),
        .effects = function_index(interaction->effects),
        .can_become = function_index(interaction->can_become),
    };
    result.place = pool_place(pools, interaction->span);
    result.requirements = convert_requirements(pools, &interaction->requirements);
    result.passives = convert_passives(pools, &interaction->passives);
    FOR_EACH (const Intake, it, interaction->intakes) {
        ImageTransfer transfer = {it->from_property->index, it->to_property->index, it->amount, it->to_amount, false};
        VEC_PUSH(pools->arena, &result.intakes, (ImageIntake){it->from, it->to, pool_transfer(pools, transfer)});
    }
    return result;
}

static ImageRecipe convert_recipe(Pools *pools, const Recipe *recipe) {
    ImageRecipe result = {
        .name = pool_symbol_name(pools, recipe->symbol),
        .in_progress = recipe->in_progress->index,
        .skill = symbol_index(recipe->skill),
        .skill_minutes = recipe->skill_minutes,
    };
    result.place = pool_place(pools, recipe->span);
    result.skill_stage = pool_symbol_name(pools, recipe->skill_stage);
    result.requirements = convert_requirements(pools, &recipe->requirements);
    FOR_EACH (const Step, step, recipe->steps) {
        ImageStep converted = {.duration = step->duration};
        FOR_EACH (const Ingredient, it, step->ingredients)
            VEC_PUSH(
                pools->arena, &converted.ingredients,
                (ImageIngredient){pool_match(pools, it->match), it->count, it->consume, pool_place(pools, it->span)});
        VEC_PUSH(pools->arena, &result.steps, converted);
    }
    return result;
}

static ImageType convert_type(Pools *pools, const ObjectType *type) {
    ImageType result = {
        .name = pool_symbol_name(pools, type->symbol),
        .base = type->base ? type->base->index : NO_INDEX,
        .singleton = type->singleton,
        .stackable = type->stackable,
        .bound_to_owner = type->bound_to_owner,
        .storage = type->storage,
        .tags = symbol_indices(pools, &type->tags),
        .visible_slots = symbol_indices(pools, &type->visible_slots),
        .resists = function_index(type->resists),
        .art_by_stage = symbol_index(type->art_by_stage),
        .stack_order = symbol_index(type->stack_order),
        .stack_ascending = type->stack_ascending,
    };
    result.place = pool_place(pools, type->span);
    result.axis = pool_symbol_name(pools, type->axis);
    result.axis_value = pool_name(pools, type->axis_value);
    result.layer = pool_name(pools, type->layer);
    result.art = pool_name(pools, type->art);
    FOR_EACH (const Name, part, type->covers)
        VEC_PUSH(pools->arena, &result.covers, pool_name(pools, *part));
    FOR_EACH (Property *const, property, type->properties)
        ADD_SHARED(pools, &result.properties, properties, convert_property, *property);
    FOR_EACH (Slot *const, slot, type->slots)
        ADD_SHARED(pools, &result.slots, slots, convert_slot, *slot);
    FOR_EACH (Interaction *const, interaction, type->interactions)
        ADD_SHARED(pools, &result.interactions, interactions, convert_interaction, *interaction);
    FOR_EACH (Recipe *const, recipe, type->recipes)
        VEC_PUSH(pools->arena, &result.recipes, convert_recipe(pools, *recipe));
    result.passives = convert_passives(pools, &type->passives);
    return result;
}

static ImageAxis convert_axis(Pools *pools, const TerrainAxis *axis) {
    ImageAxis result = {
        .name = pool_symbol_name(pools, axis->symbol), .min = axis->min, .max = axis->max, .stretch = axis->stretch};
    FOR_EACH (const TerrainLayer, it, axis->layers)
        VEC_PUSH(pools->arena, &result.layers,
                 (ImageLayer){it->noise, it->weight, it->octaves, it->frequency, it->seed_offset});
    return result;
}

static ImageLocationType convert_location_type(Pools *pools, const LocationType *location) {
    Arena *arena = pools->arena;
    ImageLocationType result = {
        .name = pool_symbol_name(pools, location->symbol),
        .type = symbol_index(location->type),
        .is_fallback = location->is_fallback,
        .priority = location->priority,
        .move_cost = location->move_cost,
    };
    result.place = pool_place(pools, location->span);
    FOR_EACH (const AxisPreference, it, location->preferences)
        VEC_PUSH(arena, &result.preferences, (ImagePreference){it->axis->index, it->ideal, it->tolerance, it->weight});
    FOR_EACH (const AxisLimit, it, location->limits)
        VEC_PUSH(arena, &result.limits, (ImageLimit){it->axis->index, it->min, it->max});
    FOR_EACH (const Name, scope, location->scopes)
        VEC_PUSH(arena, &result.scopes, pool_name(pools, *scope));
    FOR_EACH (const SiteVariant, variant, location->variants) {
        ImageSiteVariant converted = {.id = pool_name(pools, variant->id)};
        FOR_EACH (const StoredValue, it, variant->values)
            VEC_PUSH(arena, &converted.values, (ImageStoredValue){it->property->index, it->value});
        VEC_PUSH(arena, &result.variants, converted);
    }
    return result;
}

static ImageScope convert_scope(Pools *pools, const GenerationScope *scope) {
    ImageScope result = {
        .name = pool_symbol_name(pools, scope->symbol),
        .min_sites = scope->min_sites,
        .max_sites = scope->max_sites,
        .max_sites_per_type = scope->max_sites_per_type,
        .hull_coast = scope->hull_coast,
        .coast_band = scope->coast_band,
        .interior_bias = scope->interior_bias,
        .detour_factor = scope->detour_factor,
        .crowding_penalty = scope->crowding_penalty,
        .elevation_axis = symbol_index(scope->elevation_axis),
        .diameter = scope->diameter,
        .walk_speed = scope->walk_speed,
        .climb_speed = scope->climb_speed,
        .elevation_top = scope->elevation_top,
        .minutes_per_distance = scope->minutes_per_distance,
    };
    result.place = pool_place(pools, scope->span);
    FOR_EACH (const Guarantee, it, scope->guarantees)
        VEC_PUSH(pools->arena, &result.guarantees,
                 (ImageGuarantee){it->location_type->index, it->axis->index, it->highest, it->count});
    return result;
}

static void convert_display(Pools *pools, const World *world) {
    Image *image = &pools->image;
    image->property_tags = symbol_names(pools, &world->property_tags);
    image->recipe_categories = symbol_indices(pools, &world->recipe_categories);
    FOR_EACH (const CardFilter, filter, world->card_filters) {
        uint32_t id = pool_symbol_name(pools, filter->symbol);
        VEC_PUSH(pools->arena, &image->card_filters,
                 (ImageCardFilter){id, pool_string(pools, filter->icon), symbol_indices(pools, &filter->tags)});
    }
    FOR_EACH (const Locale, locale, world->locales) {
        ImageLocale converted = {.language = name_str(locale->language)};
        FOR_EACH (const LocaleText, text, locale->texts)
            VEC_PUSH(pools->arena, &converted.texts, (ImageText){name_str(text->key), text->text});
        VEC_PUSH(pools->arena, &image->locales, converted);
    }
}

void compile_world(Pools *pools, const World *world) {
    Image *image = &pools->image;
    image->property_names = names_of_kind(pools, SYM_PROPERTY);
    image->slot_names = names_of_kind(pools, SYM_SLOT);
    image->tags = names_of_kind(pools, SYM_TAG);
    image->symbols = names_of_kind(pools, SYM_SYMBOL);
    FOR_EACH (ObjectType *const, type, world->types)
        VEC_PUSH(pools->arena, &image->types, convert_type(pools, *type));
    image->crafting_requirements = convert_requirements(pools, &world->crafting_requirements);
    FOR_EACH (const TerrainAxis, axis, world->axes)
        VEC_PUSH(pools->arena, &image->axes, convert_axis(pools, axis));
    FOR_EACH (const LocationType, location, world->location_types)
        VEC_PUSH(pools->arena, &image->location_types, convert_location_type(pools, location));
    FOR_EACH (const GenerationScope, scope, world->scopes)
        VEC_PUSH(pools->arena, &image->scopes, convert_scope(pools, scope));
    convert_display(pools, world);
}
