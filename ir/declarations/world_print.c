#include "ir/declarations/world_print.h"

#include "ir/declarations/world.h"
#include "support/notations/json.h"
#include "support/text/number.h"

#include <math.h>

/* Each of these adds ` label value`, or nothing for a value that is absent. */

static void word(Buf *out, const char *text, bool present) {
    if (present)
        buf_printf(out, " %s", text);
}

static void name(Buf *out, const char *label, Name value) {
    word(out, label, value && *label);
    word(out, value ? value->text : "", value);
}

static void symbol(Buf *out, const char *label, const Symbol *value) {
    name(out, label, value ? value->name : NULL);
}

static void symbols(Buf *out, const char *label, const SymbolList *list) {
    FOR_EACH (Symbol *const, it, *list)
        symbol(out, it == list->items ? label : "", *it);
}

static void number(Buf *out, const char *label, double value, bool present) {
    char text[NUMBER_TEXT_SIZE];
    word(out, label, present && *label);
    word(out, number_format(text, value).data, present);
}

static void code(Buf *out, const char *label, const Function *function) {
    if (function)
        buf_printf(out, " %s f%u", label, function->index);
}

static void match(Buf *out, Match value) {
    word(out, "not", value.negated);
    symbol(out, value.symbol && value.symbol->kind == SYM_TAG ? "tag" : "object", value.symbol);
}

static void line(Buf *out, int depth, const char *what, const Symbol *named) {
    buf_printf(out, "\n%*s%s", depth * 2, "", what);
    symbol(out, "", named);
}

static void print_passives(Buf *out, int depth, const Passives *passives) {
    FOR_EACH (Passive *const, it, *passives) {
        line(out, depth, "passive", NULL);
        code(out, "while", (*it)->gate);
        code(out, "transfers", (*it)->transfers);
        FOR_EACH (const Link, link, (*it)->links) {
            word(out, link->each_tick ? "add" : "modify", true);
            symbol(out, subject_words[link->target], link->property);
            number(out, "", link->amount, true);
        }
    }
}

static void print_requirements(Buf *out, int depth, const Requirements *requirements) {
    FOR_EACH (const Requirement, it, *requirements) {
        line(out, depth, "requires", NULL);
        code(out, "that", it->test);
        symbol(out, "reason", it->reason);
    }
}

static void print_property(Buf *out, const Property *property) {
    line(out, 1, "property", property->symbol);
    symbol(out, "=", property->named);
    number(out, "=", property->value, !property->named);
    number(out, "to", property->value_max, property->initial == INITIAL_ROLL);
    number(out, "range", property->min, property->has_range);
    number(out, "to", property->max, property->has_range);
    word(out, "base", property->base_property);
    symbol(out, subject_words[property->base_subject], property->base_property);
    code(out, "on_min", property->on_min->effects);
    code(out, "if", property->on_min->gate);
    code(out, "on_max", property->on_max->effects);
    code(out, "if", property->on_max->gate);
    if (property->gauge_min)
        buf_printf(out, " gauge %s to %s", gauge_words[property->gauge_min], gauge_words[property->gauge_max]);
    word(out, "worsens up", property->worsens_up);
    symbols(out, "tags", &property->tags);
    FOR_EACH (const Stage, stage, property->stages) {
        line(out, 2, "stage", stage->symbol);
        number(out, "from", stage->min, stage->has_min);
        word(out, alert_words[stage->alert], stage->alert);
        name(out, "art", stage->art);
        name(out, "situation", stage->situation);
        print_passives(out, 3, &stage->passives);
    }
    print_passives(out, 2, &property->passives);
}

static void print_slot(Buf *out, const Slot *slot) {
    line(out, 1, "slot", slot->symbol);
    number(out, "cells", slot->cell_count, slot->fixed);
    number(out, "capacity", slot->capacity, slot->has_capacity);
    word(out, "auto", slot->automatic);
    word(out, "manual", slot->manual);
    code(out, "put_in", slot->put_in);
    FOR_EACH (const Cell, cell, slot->cells) {
        line(out, 2, "cell", NULL);
        match(out, cell->accept);
        number(out, "max", cell->max, cell->max);
    }
}

static void print_interaction(Buf *out, const Interaction *interaction) {
    line(out, 1, "interaction", interaction->symbol);
    word(out, trigger_words[interaction->trigger], true);
    match(out, interaction->drag);
    word(out, "allow_multiple", interaction->allow_multiple);
    code(out, "can_become", interaction->can_become);
    code(out, "announce", interaction->announce);
    code(out, "duration", interaction->duration);
    code(out, "effects", interaction->effects);
    FOR_EACH (const Intake, intake, interaction->intakes) {
        line(out, 2, "intake", NULL);
        number(out, "from", intake->amount, true);
        symbol(out, subject_words[intake->from], intake->from_property);
        number(out, "to", intake->to_amount, true);
        symbol(out, subject_words[intake->to], intake->to_property);
    }
    print_requirements(out, 2, &interaction->requirements);
    print_passives(out, 2, &interaction->passives);
}

static void print_recipe(Buf *out, const Recipe *recipe) {
    line(out, 1, "recipe", recipe->symbol);
    symbol(out, "skill", recipe->skill);
    symbol(out, "from", recipe->skill_stage);
    number(out, "minutes", recipe->skill_minutes, recipe->skill);
    print_requirements(out, 2, &recipe->requirements);
    FOR_EACH (const Step, step, recipe->steps) {
        line(out, 2, "step", NULL);
        number(out, "minutes", step->duration, true);
        FOR_EACH (const Ingredient, it, step->ingredients) {
            number(out, it->consume ? "consumes" : "uses", it->count, true);
            match(out, it->match);
        }
    }
}

static void print_type(Buf *out, const ObjectType *type) {
    buf_printf(out, "type %s", type->symbol->name->text);
    if (type->base)
        buf_printf(out, " = %s[%s=%s]", type->base->symbol->name->text, type->axis->name->text, type->axis_value->text);
    word(out, "singleton", type->singleton);
    word(out, "unstackable", !type->stackable);
    word(out, "bound_to_owner", type->bound_to_owner);
    word(out, "storage", type->storage);
    symbols(out, "tags", &type->tags);
    symbols(out, "visible", &type->visible_slots);
    name(out, "art", type->art == type->symbol->name ? NULL : type->art);
    symbol(out, "art_by_stage", type->art_by_stage);
    symbol(out, type->stack_ascending ? "ascending" : "descending", type->stack_order);
    name(out, "layer", type->layer);
    FOR_EACH (const Name, part, type->covers)
        name(out, "covers", *part);
    code(out, "resists", type->resists);
    FOR_EACH (Property *const, property, type->properties)
        print_property(out, *property);
    FOR_EACH (Slot *const, slot, type->slots)
        print_slot(out, *slot);
    print_passives(out, 1, &type->passives);
    FOR_EACH (Interaction *const, interaction, type->interactions)
        print_interaction(out, *interaction);
    FOR_EACH (Recipe *const, recipe, type->recipes)
        print_recipe(out, *recipe);
    buf_putc(out, '\n');
}

static void print_axis(Buf *out, const TerrainAxis *axis) {
    line(out, 0, "axis", axis->symbol);
    number(out, "range", axis->min, true);
    number(out, "to", axis->max, true);
    word(out, "stretched", axis->stretch);
    FOR_EACH (const TerrainLayer, layer, axis->layers) {
        line(out, 1, layer->noise ? "noise" : "distance", NULL);
        number(out, "weight", layer->weight, true);
        number(out, "octaves", layer->octaves, layer->noise);
        number(out, "frequency", layer->frequency, layer->noise);
        number(out, "seed_offset", layer->seed_offset, layer->noise);
    }
}

static void print_location_type(Buf *out, const LocationType *location) {
    line(out, 0, "location_type", location->symbol);
    symbol(out, "object", location->type);
    number(out, "fallback priority", location->priority, location->is_fallback);
    number(out, "move_cost", location->move_cost, true);
    FOR_EACH (const Name, scope, location->scopes)
        name(out, scope == location->scopes.items ? "scopes" : "", *scope);
    FOR_EACH (const AxisPreference, it, location->preferences) {
        line(out, 1, "prefers", it->axis);
        number(out, "ideal", it->ideal, true);
        number(out, "tolerance", it->tolerance, true);
        number(out, "weight", it->weight, true);
    }
    FOR_EACH (const AxisLimit, it, location->limits) {
        line(out, 1, "limit", it->axis);
        number(out, "min", it->min, isfinite(it->min));
        number(out, "max", it->max, isfinite(it->max));
    }
    FOR_EACH (const SiteVariant, variant, location->variants) {
        line(out, 1, "variant", NULL);
        name(out, "", variant->id);
        FOR_EACH (const StoredValue, it, variant->values)
            number(out, it->property->name->text, it->value, true);
    }
}

static void print_scope(Buf *out, const GenerationScope *scope) {
    line(out, 0, "scope", scope->symbol);
    number(out, "sites", scope->min_sites, true);
    number(out, "to", scope->max_sites, true);
    number(out, "per_type", scope->max_sites_per_type, scope->max_sites_per_type);
    number(out, "crowding_penalty", scope->crowding_penalty, true);
    number(out, "interior_bias", scope->interior_bias, true);
    number(out, "coast_band", scope->coast_band, true);
    word(out, "hull_coast", scope->hull_coast);
    line(out, 1, "paths", NULL);
    number(out, "detour", scope->detour_factor, true);
    number(out, "minutes_per_distance", scope->minutes_per_distance, !scope->elevation_axis);
    if (scope->elevation_axis) {
        number(out, "diameter", scope->diameter, true);
        number(out, "walk", scope->walk_speed, true);
        number(out, "climb", scope->climb_speed, true);
        symbol(out, "elevation", scope->elevation_axis);
        number(out, "top", scope->elevation_top, true);
    }
    FOR_EACH (const Guarantee, it, scope->guarantees) {
        line(out, 1, "guarantee", it->location_type);
        number(out, "count", it->count, true);
        symbol(out, it->highest ? "highest" : "lowest", it->axis);
    }
}

static void print_display(Buf *out, const World *world) {
    if (world->property_tags.count)
        line(out, 0, "property_tags", NULL);
    symbols(out, "", &world->property_tags);
    if (world->recipe_categories.count)
        line(out, 0, "recipe_categories", NULL);
    symbols(out, "", &world->recipe_categories);
    FOR_EACH (const CardFilter, filter, world->card_filters) {
        line(out, 0, "card_filter", filter->symbol);
        buf_puts(out, " icon ");
        json_quote(out, filter->icon);
        symbols(out, "tags", &filter->tags);
    }
    FOR_EACH (const Locale, locale, world->locales)
        buf_printf(out, "\nlocale %s texts %u", locale->language->text, locale->texts.count);
}

void world_print(const World *world, Buf *out) {
    FOR_EACH (ObjectType *const, type, world->types) {
        buf_putc(out, '\n');
        print_type(out, *type);
    }
    size_t length = out->length;
    if (world->crafting_requirements.count)
        line(out, 0, "crafting", NULL);
    print_requirements(out, 1, &world->crafting_requirements);
    FOR_EACH (const TerrainAxis, axis, world->axes)
        print_axis(out, axis);
    FOR_EACH (const LocationType, location, world->location_types)
        print_location_type(out, location);
    FOR_EACH (const GenerationScope, scope, world->scopes)
        print_scope(out, scope);
    print_display(out, world);
    if (out->length > length)
        buf_putc(out, '\n');
}
