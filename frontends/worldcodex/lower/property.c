/* A property: its first value, range, events and stages, and which way is worse. */
#include "frontends/worldcodex/lower/lower.h"

#include <math.h>

static void lower_initial(WorldLowering *lowering, Property *property, Yaml *value) {
    if (yaml_is(value, YAML_SCALAR)) {
        const Scalar *scalar = wc_scalar(lowering->reader, value->text);
        property->value = scalar->number;
        if (!scalar->is_number && !scalar->is_bool) {
            property->initial = INITIAL_SYMBOL;
            property->named = wc_mention(lowering, SYM_SYMBOL, value, USE_DECLARE);
        }
        return;
    }
    Fields fields = wc_fields(lowering->reader, value, FORM_INITIAL);
    if (wc_given(&fields, K_INITIAL_object) || fields.lenient)
        map_put(lowering->arena, &lowering->holds_a_type, property->symbol->id, property);
    if (wc_given(&fields, K_INITIAL_object)) {
        wc_at_most_one(&fields,
                       KEYS(K_INITIAL_object, wc_given(&fields, K_INITIAL_min) ? K_INITIAL_min : K_INITIAL_max));
        property->initial = INITIAL_TYPE;
        property->named = wc_singleton(lowering, wc_field(&fields, K_INITIAL_object));
    } else if (value) {
        property->initial = INITIAL_ROLL;
        wc_require(&fields, K_INITIAL_min);
        wc_require(&fields, K_INITIAL_max);
        wc_interval(&fields, K_INITIAL_min, &property->value, &property->value_max);
    }
}

/* An event's keys are the same nodes in every type that takes it from a trait, even one that overrides the value. */
static const BoundaryEvent *lower_event(WorldLowering *lowering, const Fields *property, Key key) {
    Yaml *node = wc_field(property, key);
    if (!node)
        return &no_boundary_event;
    const Yaml *identity = node->count ? node->items : node;
    const BoundaryEvent *known = wc_lowered(lowering, identity, FORM_EVENT);
    BoundaryEvent *event = NEW(lowering->arena, BoundaryEvent);
    if (known) {
        *event = (BoundaryEvent){yaml_place(node), known->gate, known->effects};
        return event;
    }
    wc_remember(lowering, identity, FORM_EVENT, event);
    CodeContext context = {lowering, IN_EVENT, NULL};
    Fields fields = wc_fields(lowering->reader, node, FORM_EVENT);
    event->span = yaml_place(node);
    event->gate = wc_conditions(&context, wc_field(&fields, K_EVENT_conditions), "gate");
    event->effects = wc_effects(&context, &fields, wc_keys[key].word, &(Outline){0});
    return event;
}

static void lower_stage(WorldLowering *lowering, Property *property, Yaml *node) {
    Fields fields = wc_fields(lowering->reader, node, FORM_STAGE);
    const Yaml *name = wc_field(&fields, K_STAGE_name), *min = wc_field(&fields, K_STAGE_min);
    int alert = wc_choice(&fields, K_STAGE_alert);
    Stage stage = {
        .span = name ? name->span : node->span,
        .symbol = wc_stage(lowering, property->symbol, name, USE_DECLARE),
        .has_min = yaml_is(min, YAML_SCALAR),
        .min = wc_number_in(lowering->reader, min, 0),
        .alert = alert < 0 ? ALERT_SAFE : (Alert)alert,
        .art = wc_name(&fields, K_STAGE_art),
        .situation = wc_name(&fields, K_STAGE_situation),
    };
    if (stage.has_min && property->initial == INITIAL_SYMBOL)
        diag_note(diag(lowering->module->diags, E_CONFLICTING_KEYS, yaml_place(min),
                       "`%s` holds a symbol, so its stages have no `min`", property->symbol->name->text),
                  NO_SPAN, "a symbol is in the stage of its own name");
    stage.passives = wc_passives(&(CodeContext){lowering, IN_OBJECT, NULL}, wc_field(&fields, K_STAGE_passives));
    VEC_PUSH(lowering->arena, &property->stages, stage);
}

static void check_stage_names(WorldLowering *lowering, const Property *property) {
    uint32_t visited = wc_new_set(lowering->reader);
    FOR_EACH (const Stage, stage, property->stages) {
        Scalar *seen = stage->symbol ? wc_scalar(lowering->reader, stage->symbol->name) : NULL;
        if (seen && seen->visited == visited) {
            diag_note(diag(lowering->module->diags, E_DUPLICATE_DEF, stage->span, "the stage `%s` is declared twice",
                           stage->symbol->name->text),
                      property->stages.items[seen->mark].span, "first declared here");
        } else if (seen) {
            seen->visited = visited;
            seen->mark = (uint32_t)(stage - property->stages.items);
        }
    }
}

static void lower_base(WorldLowering *lowering, Property *property, const Fields *fields) {
    if (!fields->node)
        return;
    unsigned subject = wc_subject_of(&(CodeContext){lowering, IN_OBJECT, NULL}, fields, K_BASE_subject, AS_OWNER);
    const Yaml *name = wc_given(fields, K_BASE_prop);
    Symbol *base = name ? wc_mention(lowering, SYM_PROPERTY, name, USE_READ) : property->symbol;
    if (subject < SUBJECT_COUNT && !fields->lenient) {
        property->base_span = yaml_place(fields->node);
        property->base_subject = subject;
        property->base_property = base;
    }
}

static int compare_stages(const void *left, const void *right) {
    const Stage *a = *(const Stage *const *)left, *b = *(const Stage *const *)right;
    double low = a->has_min ? a->min : -INFINITY, high = b->has_min ? b->min : -INFINITY;
    return low != high ? COMPARE(low, high) : COMPARE(a, b);
}

/* Bits, so that what several keys say can be joined. 0 says nothing. */
enum { WORSE_UP = 1, WORSE_DOWN = 2, WORSE_BOTH = 3 };

static unsigned direction_of_alerts(WorldLowering *lowering, const Property *property) {
    VEC(const Stage *) sorted = {0};
    bool level = true;
    FOR_EACH (const Stage, stage, property->stages)
        level &= stage->alert == property->stages.items[0].alert;
    if (level || property->initial == INITIAL_SYMBOL)
        return 0;
    VEC_RESERVE(lowering->arena, &sorted, property->stages.count);
    FOR_EACH (const Stage, stage, property->stages)
        VEC_PUSH(lowering->arena, &sorted, stage);
    VEC_SORT(sorted, compare_stages);
    unsigned directions = 0;
    for (uint32_t i = 1; i < sorted.count; i++)
        if (sorted.items[i]->alert != sorted.items[i - 1]->alert)
            directions |= sorted.items[i]->alert > sorted.items[i - 1]->alert ? WORSE_UP : WORSE_DOWN;
    return directions;
}

static void settle_direction(WorldLowering *lowering, Property *property, const Fields *fields, bool stages_sound) {
    static const Key keys[] = {K_PROPERTY_worsens, K_PROPERTY_gauge, K_PROPERTY_stages};
    Diagnostics *diags = lowering->module->diags;
    const char *name = property->symbol->name->text;
    bool gauge_says = property->gauge_min && property->gauge_max && property->gauge_min != property->gauge_max;
    unsigned says[] = {(unsigned)(wc_choice(fields, K_PROPERTY_worsens) + 1),
                       !gauge_says                        ? 0
                       : property->gauge_max == GAUGE_BAD ? WORSE_UP
                                                          : WORSE_DOWN,
                       stages_sound ? direction_of_alerts(lowering, property) : 0};
    if (says[2] == WORSE_BOTH && property->has_range)
        diag_note(diag(diags, E_DIRECTION, property->span, "the alerts of `%s` both rise and fall", name), NO_SPAN,
                  "a property with a `range` is drawn as a bar, which can have only one bad end");
    says[2] = says[2] == WORSE_BOTH ? 0 : says[2];
    unsigned all = says[0] | says[1] | says[2];
    property->worsens_up = all == WORSE_UP;
    if (all != WORSE_BOTH)
        return;
    Diagnostic *diagnostic =
        diag(diags, E_DIRECTION, property->span, "`%s` disagrees with itself on which way is worse", name);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (says[i])
            diag_note(diagnostic, yaml_place(wc_given(fields, keys[i])), "by `%s`, %s is worse", wc_keys[keys[i]].word,
                      says[i] == WORSE_UP ? "up" : "down");
}

static void lower_display(WorldLowering *lowering, Property *property, const Fields *fields) {
    Fields gauge = wc_record(fields, K_PROPERTY_gauge);
    property->gauge_min = (GaugeEnd)(wc_choice(&gauge, K_GAUGE_min) + 1);
    property->gauge_max = (GaugeEnd)(wc_choice(&gauge, K_GAUGE_max) + 1);
    Yaml *tags = wc_field(fields, K_PROPERTY_tags);
    uint32_t visited = wc_new_set(lowering->reader);
    VEC_RESERVE(lowering->arena, &property->tags, yaml_item_count(tags));
    FOR_ITEMS (name, tags) {
        Symbol *tag = wc_resolve(lowering, SYM_PROPERTY_TAG, name, E_UNKNOWN_PROPERTY_TAG, USE_READ);
        if (tag && wc_add_to_set(lowering->reader, tag->name, visited))
            VEC_PUSH(lowering->arena, &property->tags, tag);
    }
}

Property *wc_property(WorldLowering *lowering, Yaml *entry) {
    Property *property = wc_lowered(lowering, entry, FORM_PROPERTY);
    if (property)
        return property;
    property = wc_remember(lowering, entry, FORM_PROPERTY, NEW(lowering->arena, Property));
    property->first_type = lowering->type->index;
    property->span = yaml_place(entry);
    property->symbol = wc_mention(lowering, SYM_PROPERTY, yaml_key(entry), USE_DECLARE);
    Fields fields = wc_fields_of(lowering->reader, entry, FORM_PROPERTY, lowering->merged.lenient);
    lower_initial(lowering, property, wc_field(&fields, K_PROPERTY_value));

    Fields range = wc_record(&fields, K_PROPERTY_range), base = wc_record(&fields, K_PROPERTY_base);
    property->has_range = range.node;
    wc_interval(&range, K_RANGE_min, &property->min, &property->max);
    lower_base(lowering, property, &base);
    property->on_max = lower_event(lowering, &fields, K_PROPERTY_on_max);
    property->on_min = lower_event(lowering, &fields, K_PROPERTY_on_min);
    if (property->on_max->effects || property->on_min->effects)
        VEC_PUSH(lowering->arena, &lowering->with_events, property);
    wc_needs(&fields,
             property->on_max->effects   ? K_PROPERTY_on_max
             : property->on_min->effects ? K_PROPERTY_on_min
                                         : K_PROPERTY_gauge,
             K_PROPERTY_range);

    uint32_t errors = lowering->module->diags->errors;
    Yaml *stages = wc_field(&fields, K_PROPERTY_stages);
    VEC_RESERVE(lowering->arena, &property->stages, yaml_item_count(stages));
    FOR_ITEMS (stage, stages)
        lower_stage(lowering, property, stage);
    bool stages_sound = errors == lowering->module->diags->errors;
    check_stage_names(lowering, property);
    property->passives = wc_passives(&(CodeContext){lowering, IN_OBJECT, NULL}, wc_field(&fields, K_PROPERTY_passives));
    lower_display(lowering, property, &fields);
    settle_direction(lowering, property, &fields, stages_sound);
    return property;
}
