/* Terrain axes, location types and generation scopes. */
#include "frontends/worldcodex/lower/lower.h"

#include "ir/names/suggest.h"

#include <math.h>

/* In the order of the words of FORM_LAYER_TYPE. */
enum { DISTANCE_FIELD, LAYERED_NOISE };

static Symbol *axis_named(WorldLowering *lowering, const Yaml *name) {
    return wc_resolve(lowering, SYM_AXIS, name, E_UNKNOWN_AXIS, USE_READ);
}

static TerrainLayer lower_layer(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_LAYER);
    int type = wc_choice(&fields, K_LAYER_type);
    bool noise = type == LAYERED_NOISE;
    for (Key key = K_LAYER_reference; type >= 0 && key <= K_LAYER_seed_offset; key++) {
        const Yaml *value = wc_given(&fields, key);
        if (value && noise == (key == K_LAYER_reference)) {
            diag(lowering->module->diags, E_UNKNOWN_KEY, yaml_place(value), "a `%s` layer has no key `%s`",
                 wc_name(&fields, K_LAYER_type)->text, wc_keys[key].word);
            fields.lenient = true;
        }
    }
    for (Key key = K_LAYER_reference; type >= 0 && key <= K_LAYER_seed_offset; key++)
        if (noise != (key == K_LAYER_reference))
            wc_require(&fields, key);
    return (TerrainLayer){noise, wc_number(&fields, K_LAYER_weight, 0),
                          wc_count(&fields, K_LAYER_octaves, 0, OCTAVE_LIMIT), wc_number(&fields, K_LAYER_frequency, 0),
                          wc_number(&fields, K_LAYER_seed_offset, 0)};
}

static void lower_axis(WorldLowering *lowering, Yaml *entry) {
    Fields fields = wc_fields(lowering->reader, entry, FORM_AXIS);
    TerrainAxis axis = {.symbol = wc_declare(lowering, SYM_AXIS, yaml_key(entry)),
                        .stretch = wc_flag(&fields, K_AXIS_stretch_sites_to_range)};
    Fields range = wc_record(&fields, K_AXIS_range), generator = wc_record(&fields, K_AXIS_generator);
    wc_interval(&range, K_INT_RANGE_min, &axis.min, &axis.max);
    Yaml *layers = wc_field(&generator, K_GENERATOR_blend);
    FOR_ITEMS (layer, layers)
        VEC_PUSH(lowering->arena, &axis.layers, lower_layer(lowering, layer));
    VEC_PUSH(lowering->arena, &lowering->world->axes, axis);
}

/* `visited` is the set of the type's properties. */
static Symbol *property_of(WorldLowering *lowering, const Symbol *type, uint32_t visited, const Yaml *name) {
    if (!type || name->faulty)
        return NULL;
    const ObjectType *declaration = type->declaration;
    if (wc_in_set(lowering->reader, name->text, visited))
        return wc_mention(lowering, SYM_PROPERTY, name, USE_WRITE);
    if (map_get(&lowering->faulty_types, type->index) || lowering->reader->broken)
        return NULL;
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name_str(name->text));
    FOR_EACH (Property *const, property, declaration->properties)
        if (!suggest_offer(&suggestion, name_str((*property)->symbol->name)))
            break;
    suggest_finish(&suggestion,
                   diag(lowering->module->diags, E_UNKNOWN_PROP, name->span, "the type `%s` has no property `%s`",
                        type->name->text, name->text->text),
                   name->span);
    return NULL;
}

static void lower_variants(WorldLowering *lowering, LocationType *location, Yaml *list) {
    if (!list || !wc_may_go_on(lowering->codex, list->span))
        return;
    uint32_t visited = location->type ? wc_property_set(lowering, location->type->declaration) : 0;
    FOR_ITEMS (node, list) {
        Fields fields = wc_fields(lowering->reader, node, FORM_SITE_VARIANT);
        const Yaml *id = wc_field(&fields, K_SITE_VARIANT_id), *values = wc_field(&fields, K_SITE_VARIANT_props);
        if (id && location->symbol)
            symbol_declare(lowering->module, SYM_SITE_VARIANT, location->symbol, id->text, id->span, E_DUPLICATE_DEF);
        SiteVariant variant = {.id = id ? id->text : NULL};
        FOR_VALUES (value, values)
            VEC_PUSH(lowering->arena, &variant.values,
                     (StoredValue){property_of(lowering, location->type, visited, yaml_key(value)),
                                   wc_number_in(lowering->reader, value, 0)});
        VEC_PUSH(lowering->arena, &location->variants, variant);
    }
}

static void lower_suitability(WorldLowering *lowering, LocationType *location, const Fields *fields) {
    const Yaml *preferences = wc_given(fields, K_LOCATION_axis_preferences),
               *limits = wc_field(fields, K_LOCATION_hard_limits);
    FOR_VALUES (entry, preferences) {
        Fields keys = wc_fields(lowering->reader, entry, FORM_PREFERENCE);
        VEC_PUSH(lowering->arena, &location->preferences,
                 (AxisPreference){axis_named(lowering, yaml_key(entry)), wc_number(&keys, K_PREFERENCE_ideal, 0),
                                  wc_number(&keys, K_PREFERENCE_tolerance, 1),
                                  wc_number(&keys, K_PREFERENCE_weight, 100)});
    }
    FOR_VALUES (entry, limits) {
        Fields keys = wc_fields(lowering->reader, entry, FORM_LIMIT);
        AxisLimit limit = {axis_named(lowering, yaml_key(entry)), -INFINITY, INFINITY};
        if (!entry->count)
            wc_exactly_one(&keys, KEYS(K_LIMIT_min, K_LIMIT_max));
        wc_interval(&keys, K_LIMIT_min, &limit.min, &limit.max);
        VEC_PUSH(lowering->arena, &location->limits, limit);
    }
    const Yaml *fallback = wc_given(fields, K_LOCATION_is_fallback);
    bool unclear = fields->lenient || (preferences && preferences->faulty) || (fallback && fallback->faulty);
    if (!location->preferences.count && !location->is_fallback && !unclear)
        diag(lowering->module->diags, E_MISSING_KEY, location->span,
             "a location type needs `axis_preferences`, or `is_fallback: true`");
}

static void lower_location(WorldLowering *lowering, Yaml *entry) {
    Fields fields = wc_fields(lowering->reader, entry, FORM_LOCATION);
    LocationType location = {
        .span = yaml_place(entry),
        .symbol = wc_declare(lowering, SYM_LOCATION_TYPE, yaml_key(entry)),
        .is_fallback = wc_flag(&fields, K_LOCATION_is_fallback),
        .priority = wc_number(&fields, K_LOCATION_priority, 0),
        .move_cost = wc_number(&fields, K_LOCATION_move_cost, 1),
    };
    location.type =
        wc_resolve(lowering, SYM_TYPE, wc_field(&fields, K_LOCATION_object_def), E_UNKNOWN_OBJECT, USE_WRITE);
    lower_suitability(lowering, &location, &fields);
    lower_variants(lowering, &location, wc_field(&fields, K_LOCATION_variants));
    Yaml *scopes = wc_field(&fields, K_LOCATION_applicable_scopes);
    FOR_ITEMS (scope, scopes) {
        VEC_PUSH(lowering->arena, &location.scopes, scope->text);
        VEC_PUSH(lowering->arena, &lowering->unchecked_scopes, scope);
    }
    VEC_PUSH(lowering->arena, &lowering->world->location_types, location);
}

static void lower_timing(WorldLowering *lowering, GenerationScope *scope, const Fields *fields) {
    Key first = NO_KEY;
    for (Key key = K_SCOPE_diameter_meters; !first && key <= K_SCOPE_elevation_top_meters; key++)
        first = wc_given(fields, key) ? key : NO_KEY;
    if (first && wc_given(fields, K_SCOPE_base_minutes_per_distance))
        wc_at_most_one(fields, KEYS(first, K_SCOPE_base_minutes_per_distance));
    else
        for (Key key = K_SCOPE_diameter_meters; first && key <= K_SCOPE_elevation_top_meters; key++)
            wc_needs(fields, first, key);
    scope->elevation_axis = axis_named(lowering, wc_field(fields, K_SCOPE_elevation_axis));
    scope->diameter = wc_number(fields, K_SCOPE_diameter_meters, 0);
    scope->walk_speed = wc_number(fields, K_SCOPE_walk_meters_per_hour, 0);
    scope->climb_speed = wc_number(fields, K_SCOPE_climb_meters_per_hour, 0);
    scope->elevation_top = wc_number(fields, K_SCOPE_elevation_top_meters, 0);
    scope->minutes_per_distance = wc_number(fields, K_SCOPE_base_minutes_per_distance, 1);
}

static Guarantee lower_guarantee(WorldLowering *lowering, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_GUARANTEE);
    Symbol *type = wc_resolve(lowering, SYM_LOCATION_TYPE, wc_field(&fields, K_GUARANTEE_location_type),
                              E_UNKNOWN_LOCATION_TYPE, USE_READ);
    return (Guarantee){type, axis_named(lowering, wc_field(&fields, K_GUARANTEE_axis)),
                       wc_choice(&fields, K_GUARANTEE_pick) == 0, (uint32_t)wc_number(&fields, K_GUARANTEE_count, 1)};
}

static void lower_scope(WorldLowering *lowering, Yaml *entry) {
    Fields fields = wc_fields(lowering->reader, entry, FORM_SCOPE), sites = wc_record(&fields, K_SCOPE_site_count);
    double fewest = 1, most = 1;
    wc_interval(&sites, K_SITE_COUNT_min, &fewest, &most);
    GenerationScope scope = {
        .span = yaml_place(entry),
        .symbol = wc_declare(lowering, SYM_GENERATION_SCOPE, yaml_key(entry)),
        .min_sites = (uint32_t)fewest,
        .max_sites = wc_count(&sites, K_SITE_COUNT_max, 1, SITE_LIMIT),
        .max_sites_per_type = (uint32_t)wc_number(&fields, K_SCOPE_max_sites_per_type, 0),
        .hull_coast = wc_flag(&fields, K_SCOPE_hull_coast),
        .coast_band = wc_number(&fields, K_SCOPE_coast_band, 0),
        .interior_bias = wc_number(&fields, K_SCOPE_interior_bias, 0),
        .detour_factor = wc_number(&fields, K_SCOPE_extra_edge_detour_factor, 1.5),
        .crowding_penalty = wc_number(&fields, K_SCOPE_crowding_penalty, 0),
    };
    lower_timing(lowering, &scope, &fields);
    Yaml *guarantees = wc_field(&fields, K_SCOPE_guarantees);
    FOR_ITEMS (node, guarantees)
        VEC_PUSH(lowering->arena, &scope.guarantees, lower_guarantee(lowering, node));
    VEC_PUSH(lowering->arena, &lowering->world->scopes, scope);
}

static void lower_section(WorldLowering *lowering, Key key, void (*lower)(WorldLowering *, Yaml *)) {
    FOR_EACH (const YamlDocument, document, lowering->codex->documents) {
        const Yaml *section = wc_field(&document->root, key);
        FOR_VALUES (entry, section)
            lower(lowering, entry);
    }
}

void wc_lower_terrain(WorldLowering *lowering) {
    lower_section(lowering, K_ROOT_axes, lower_axis);
    lower_section(lowering, K_ROOT_location_types, lower_location);
    lower_section(lowering, K_ROOT_generation_scopes, lower_scope);
    /* After the declarations, so that the index of a declared scope's symbol is that of its record. */
    FOR_EACH (Yaml *, name, lowering->unchecked_scopes)
        wc_mention(lowering, SYM_GENERATION_SCOPE, *name, USE_READ);
}
