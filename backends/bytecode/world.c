#include "backends/bytecode/world.h"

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
    FOR_EACH (Symbol *const, symbol, pools->module->symbols.of_kind[kind]) {
        ImageName out;
        FILL(ImageName, out.name = pool_symbol_name(pools, *symbol));
        VEC_PUSH(pools->arena, &list, out);
    }
    return list;
}

static IndexList pool_names(Pools *pools, const Name *names, uint32_t count) {
    IndexList list = {0};
    for (uint32_t i = 0; i < count; i++)
        VEC_PUSH(pools->arena, &list, pool_name(pools, names[i]));
    return list;
}

#define ITEMS(list) (list).items, (list).count

/* Defines a function that converts each of a list of declarations, which it takes as `ITEMS(list)`. */
#define DEFINE_LIST_CONVERTER(name, record, declaration, convert)                                                      \
    static record##List name(Pools *pools, const declaration *items, uint32_t count) {                                 \
        record##List list = {0};                                                                                       \
        for (uint32_t i = 0; i < count; i++)                                                                           \
            VEC_PUSH(pools->arena, &list, convert(pools, &items[i]));                                                  \
        return list;                                                                                                   \
    }

/* What types share in the IR they share in the image. This defines `share_TABLE`, which gives the indices of such
 * declarations in their table, converting each the first time that it is met. */
#define DEFINE_SHARER(table, declaration, convert)                                                                     \
    static IndexList share_##table(Pools *pools, declaration *const *items, uint32_t count) {                          \
        IndexList list = {0};                                                                                          \
        for (uint32_t i = 0; i < count; i++) {                                                                         \
            if (map_get_index(&pools->records, key_of_pointer(items[i])) == NO_INDEX) {                                \
                map_put_index(pools->lookups, &pools->records, key_of_pointer(items[i]), pools->tables.table.count);   \
                VEC_PUSH(pools->arena, &pools->tables.table, convert(pools, items[i]));                                \
            }                                                                                                          \
            VEC_PUSH(pools->arena, &list, map_get_index(&pools->records, key_of_pointer(items[i])));                   \
        }                                                                                                              \
        return list;                                                                                                   \
    }

static ImageRequirement convert_requirement(Pools *pools, const Requirement *it) {
    ImageRequirement out;
    FILL(ImageRequirement, out.place = pool_place(pools, it->span), out.test = it->test->index,
         out.reason = pool_symbol_name(pools, it->reason));
    return out;
}

DEFINE_LIST_CONVERTER(convert_requirements, ImageRequirement, Requirement, convert_requirement)

static ImageLink convert_link(Pools *pools, const Link *it) {
    ImageLink out;
    FILL(ImageLink, out.property = it->property->index, out.target = it->target, out.each_tick = it->each_tick,
         out.amount = it->amount, out.place = pool_place(pools, it->span));
    return out;
}

DEFINE_LIST_CONVERTER(convert_links, ImageLink, Link, convert_link)

static ImagePassive convert_passive(Pools *pools, const Passive *it) {
    ImagePassive out;
    FILL(ImagePassive, out.gate = function_index(it->gate), out.links = convert_links(pools, ITEMS(it->links)),
         out.transfers = function_index(it->transfers));
    return out;
}

DEFINE_SHARER(passives, Passive, convert_passive)

static ImageStage convert_stage(Pools *pools, const Stage *it) {
    ImageStage out;
    FILL(ImageStage, out.name = pool_symbol_name(pools, it->symbol), out.has_min = it->has_min, out.min = it->min,
         out.alert = it->alert, out.art = pool_name(pools, it->art), out.situation = pool_name(pools, it->situation),
         out.passives = share_passives(pools, ITEMS(it->passives)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_stages, ImageStage, Stage, convert_stage)

static ImageEvent convert_event(const Function *gate, const Function *effects) {
    ImageEvent out;
    FILL(ImageEvent, out.gate = function_index(gate), out.effects = function_index(effects));
    return out;
}

static ImageProperty convert_property(Pools *pools, const Property *it) {
    ImageProperty out;
    FILL(ImageProperty, out.name = it->symbol->index, out.place = pool_place(pools, it->span),
         out.initial = it->initial, out.value = it->named ? symbol_value(it->named) : it->value,
         out.value_max = it->value_max, out.has_range = it->has_range, out.min = it->min, out.max = it->max,
         out.on_min = convert_event(it->on_min->gate, it->on_min->effects),
         out.on_max = convert_event(it->on_max->gate, it->on_max->effects), out.base_subject = it->base_subject,
         out.base_property = symbol_index(it->base_property), out.base_place = pool_place(pools, it->base_span),
         out.stages = convert_stages(pools, ITEMS(it->stages)),
         out.passives = share_passives(pools, ITEMS(it->passives)), out.tags = symbol_names(pools, &it->tags),
         out.gauge_min = it->gauge_min, out.gauge_max = it->gauge_max, out.worsens_up = it->worsens_up);
    return out;
}

DEFINE_SHARER(properties, Property, convert_property)

static ImageCell convert_cell(Pools *pools, const Cell *it) {
    ImageCell out;
    FILL(ImageCell, out.accept = pool_match(pools, it->accept), out.max = it->max);
    return out;
}

DEFINE_LIST_CONVERTER(convert_cells, ImageCell, Cell, convert_cell)

static ImageSlot convert_slot(Pools *pools, const Slot *it) {
    ImageSlot out;
    FILL(ImageSlot, out.name = it->symbol->index, out.place = pool_place(pools, it->span), out.fixed = it->fixed,
         out.cell_count = it->cell_count, out.cells = convert_cells(pools, ITEMS(it->cells)),
         out.has_capacity = it->has_capacity, out.capacity = it->capacity, out.automatic = it->automatic,
         out.manual = it->manual, out.put_in = function_index(it->put_in));
    return out;
}

DEFINE_SHARER(slots, Slot, convert_slot)

static ImageIntake convert_intake(Pools *pools, const Intake *it) {
    ImageIntake out;
    FILL(ImageIntake, out.from = it->from, out.to = it->to,
         out.transfer = pool_transfer(pools, it->from_property, it->to_property, it->amount, it->to_amount, false));
    return out;
}

DEFINE_LIST_CONVERTER(convert_intakes, ImageIntake, Intake, convert_intake)

static ImageInteraction convert_interaction(Pools *pools, const Interaction *it) {
    ImageInteraction out;
    FILL(ImageInteraction, out.name = pool_symbol_name(pools, it->symbol), out.place = pool_place(pools, it->span),
         out.trigger = it->trigger, out.drag = pool_match(pools, it->drag), out.allow_multiple = it->allow_multiple,
         out.requirements = convert_requirements(pools, ITEMS(it->requirements)),
         out.duration = function_index(it->duration), out.announce = function_index(it->announce),
         out.effects = function_index(it->effects), out.passives = share_passives(pools, ITEMS(it->passives)),
         out.can_become = function_index(it->can_become), out.intakes = convert_intakes(pools, ITEMS(it->intakes)));
    return out;
}

DEFINE_SHARER(interactions, Interaction, convert_interaction)

static ImageIngredient convert_ingredient(Pools *pools, const Ingredient *it) {
    ImageIngredient out;
    FILL(ImageIngredient, out.match = pool_match(pools, it->match), out.count = it->count, out.consume = it->consume,
         out.place = pool_place(pools, it->span));
    return out;
}

DEFINE_LIST_CONVERTER(convert_ingredients, ImageIngredient, Ingredient, convert_ingredient)

static ImageStep convert_step(Pools *pools, const Step *it) {
    ImageStep out;
    FILL(ImageStep, out.duration = it->duration, out.ingredients = convert_ingredients(pools, ITEMS(it->ingredients)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_steps, ImageStep, Step, convert_step)

static ImageRecipe convert_recipe(Pools *pools, const Recipe *it) {
    ImageRecipe out;
    FILL(ImageRecipe, out.name = pool_symbol_name(pools, it->symbol), out.place = pool_place(pools, it->span),
         out.in_progress = it->in_progress->index,
         out.requirements = convert_requirements(pools, ITEMS(it->requirements)),
         out.steps = convert_steps(pools, ITEMS(it->steps)), out.skill = symbol_index(it->skill),
         out.skill_stage = pool_symbol_name(pools, it->skill_stage), out.skill_minutes = it->skill_minutes);
    return out;
}

static ImageRecipeList convert_recipes(Pools *pools, const ObjectType *type) {
    ImageRecipeList list = {0};
    FOR_EACH (Recipe *const, recipe, type->recipes)
        VEC_PUSH(pools->arena, &list, convert_recipe(pools, *recipe));
    return list;
}

static ImageType convert_type(Pools *pools, const ObjectType *it) {
    ImageType out;
    FILL(ImageType, out.name = pool_symbol_name(pools, it->symbol), out.place = pool_place(pools, it->span),
         out.base = it->base ? it->base->index : NO_INDEX, out.axis = pool_symbol_name(pools, it->axis),
         out.axis_value = pool_name(pools, it->axis_value), out.singleton = it->singleton,
         out.stackable = it->stackable, out.bound_to_owner = it->bound_to_owner, out.storage = it->storage,
         out.tags = symbol_indices(pools, &it->tags), out.visible_slots = symbol_indices(pools, &it->visible_slots),
         out.properties = share_properties(pools, ITEMS(it->properties)),
         out.slots = share_slots(pools, ITEMS(it->slots)),
         out.interactions = share_interactions(pools, ITEMS(it->interactions)),
         out.recipes = convert_recipes(pools, it), out.passives = share_passives(pools, ITEMS(it->passives)),
         out.resists = function_index(it->resists), out.covers = pool_names(pools, ITEMS(it->covers)),
         out.layer = pool_name(pools, it->layer), out.art = pool_name(pools, it->art),
         out.art_by_stage = symbol_index(it->art_by_stage), out.stack_order = symbol_index(it->stack_order),
         out.stack_ascending = it->stack_ascending);
    return out;
}

static ImageTypeList convert_types(Pools *pools, const World *world) {
    ImageTypeList list = {0};
    FOR_EACH (ObjectType *const, type, world->types)
        VEC_PUSH(pools->arena, &list, convert_type(pools, *type));
    return list;
}

static ImageLayer convert_layer(Pools *pools, const TerrainLayer *it) {
    (void)pools;
    ImageLayer out;
    FILL(ImageLayer, out.noise = it->noise, out.weight = it->weight, out.octaves = it->octaves,
         out.frequency = it->frequency, out.seed_offset = it->seed_offset);
    return out;
}

DEFINE_LIST_CONVERTER(convert_layers, ImageLayer, TerrainLayer, convert_layer)

static ImageAxis convert_axis(Pools *pools, const TerrainAxis *it) {
    ImageAxis out;
    FILL(ImageAxis, out.name = pool_symbol_name(pools, it->symbol), out.min = it->min, out.max = it->max,
         out.stretch = it->stretch, out.layers = convert_layers(pools, ITEMS(it->layers)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_axes, ImageAxis, TerrainAxis, convert_axis)

static ImagePreference convert_preference(Pools *pools, const AxisPreference *it) {
    (void)pools;
    ImagePreference out;
    FILL(ImagePreference, out.axis = it->axis->index, out.ideal = it->ideal, out.tolerance = it->tolerance,
         out.weight = it->weight);
    return out;
}

DEFINE_LIST_CONVERTER(convert_preferences, ImagePreference, AxisPreference, convert_preference)

static ImageLimit convert_limit(Pools *pools, const AxisLimit *it) {
    (void)pools;
    ImageLimit out;
    FILL(ImageLimit, out.axis = it->axis->index, out.min = it->min, out.max = it->max);
    return out;
}

DEFINE_LIST_CONVERTER(convert_limits, ImageLimit, AxisLimit, convert_limit)

static ImageStoredValue convert_stored_value(Pools *pools, const StoredValue *it) {
    (void)pools;
    ImageStoredValue out;
    FILL(ImageStoredValue, out.property = it->property->index, out.value = it->value);
    return out;
}

DEFINE_LIST_CONVERTER(convert_stored_values, ImageStoredValue, StoredValue, convert_stored_value)

static ImageSiteVariant convert_variant(Pools *pools, const SiteVariant *it) {
    ImageSiteVariant out;
    FILL(ImageSiteVariant, out.id = pool_name(pools, it->id),
         out.values = convert_stored_values(pools, ITEMS(it->values)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_variants, ImageSiteVariant, SiteVariant, convert_variant)

static ImageLocationType convert_location_type(Pools *pools, const LocationType *it) {
    ImageLocationType out;
    FILL(ImageLocationType, out.name = pool_symbol_name(pools, it->symbol), out.place = pool_place(pools, it->span),
         out.type = symbol_index(it->type), out.preferences = convert_preferences(pools, ITEMS(it->preferences)),
         out.limits = convert_limits(pools, ITEMS(it->limits)), out.is_fallback = it->is_fallback,
         out.priority = it->priority, out.move_cost = it->move_cost, out.scopes = pool_names(pools, ITEMS(it->scopes)),
         out.variants = convert_variants(pools, ITEMS(it->variants)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_location_types, ImageLocationType, LocationType, convert_location_type)

static ImageGuarantee convert_guarantee(Pools *pools, const Guarantee *it) {
    (void)pools;
    ImageGuarantee out;
    FILL(ImageGuarantee, out.location_type = it->location_type->index, out.axis = it->axis->index,
         out.highest = it->highest, out.count = it->count);
    return out;
}

DEFINE_LIST_CONVERTER(convert_guarantees, ImageGuarantee, Guarantee, convert_guarantee)

static ImageScope convert_scope(Pools *pools, const GenerationScope *it) {
    ImageScope out;
    FILL(ImageScope, out.name = pool_symbol_name(pools, it->symbol), out.place = pool_place(pools, it->span),
         out.min_sites = it->min_sites, out.max_sites = it->max_sites, out.max_sites_per_type = it->max_sites_per_type,
         out.hull_coast = it->hull_coast, out.coast_band = it->coast_band, out.interior_bias = it->interior_bias,
         out.detour_factor = it->detour_factor, out.crowding_penalty = it->crowding_penalty,
         out.guarantees = convert_guarantees(pools, ITEMS(it->guarantees)),
         out.elevation_axis = symbol_index(it->elevation_axis), out.diameter = it->diameter,
         out.walk_speed = it->walk_speed, out.climb_speed = it->climb_speed, out.elevation_top = it->elevation_top,
         out.minutes_per_distance = it->minutes_per_distance);
    return out;
}

DEFINE_LIST_CONVERTER(convert_scopes, ImageScope, GenerationScope, convert_scope)

static ImageCardFilter convert_card_filter(Pools *pools, const CardFilter *it) {
    ImageCardFilter out;
    FILL(ImageCardFilter, out.id = pool_symbol_name(pools, it->symbol), out.icon = pool_string(pools, it->icon),
         out.tags = symbol_indices(pools, &it->tags));
    return out;
}

DEFINE_LIST_CONVERTER(convert_card_filters, ImageCardFilter, CardFilter, convert_card_filter)

static ImageText convert_text(Pools *pools, const LocaleText *it) {
    (void)pools;
    ImageText out;
    FILL(ImageText, out.key = name_str(it->key), out.text = it->text);
    return out;
}

DEFINE_LIST_CONVERTER(convert_texts, ImageText, LocaleText, convert_text)

static ImageLocale convert_locale(Pools *pools, const Locale *it) {
    ImageLocale out;
    FILL(ImageLocale, out.language = name_str(it->language), out.texts = convert_texts(pools, ITEMS(it->texts)));
    return out;
}

DEFINE_LIST_CONVERTER(convert_locales, ImageLocale, Locale, convert_locale)

WorldSections convert_world(Pools *pools, const World *world) {
    WorldSections out;
    out.property_names = names_of_kind(pools, SYM_PROPERTY);
    out.slot_names = names_of_kind(pools, SYM_SLOT);
    out.tags = names_of_kind(pools, SYM_TAG);
    out.symbols = names_of_kind(pools, SYM_SYMBOL);
    out.types = convert_types(pools, world);
    out.crafting_requirements = convert_requirements(pools, ITEMS(world->crafting_requirements));
    out.axes = convert_axes(pools, ITEMS(world->axes));
    out.location_types = convert_location_types(pools, ITEMS(world->location_types));
    out.scopes = convert_scopes(pools, ITEMS(world->scopes));
    out.property_tags = symbol_names(pools, &world->property_tags);
    out.recipe_categories = symbol_indices(pools, &world->recipe_categories);
    out.card_filters = convert_card_filters(pools, ITEMS(world->card_filters));
    out.locales = convert_locales(pools, ITEMS(world->locales));
    return out;
}
