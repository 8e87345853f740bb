/* What a world declares, after traits, patches and generation.
 *
 * A record that comes unchanged from a trait is shared by all the types that have it, and so is its code. Optional
 * symbols and functions are NULL when absent. A condition is a function that returns a boolean, an amount one that
 * returns a number, and effects one that returns nothing; none has parameters. */
#ifndef IR_DECLARATIONS_WORLD_H
#define IR_DECLARATIONS_WORLD_H

#include "ir/code.h"
#include "support/tables/world.h"

/* A tag or a type. Without a symbol it matches everything. */
typedef struct Match {
    Symbol *symbol;
    bool negated;
} Match;

typedef struct Requirement {
    Span span;
    Function *test;
    Symbol *reason;
} Requirement;

typedef VEC(Requirement) Requirements;

/* One target and property of a `modify` or an `add`. */
typedef struct Link {
    Span span;
    bool each_tick; /* `add`, not `modify` */
    Subject target;
    Symbol *property;
    double amount;
} Link;

typedef struct Passive {
    Span span;
    Function *gate;
    VEC(Link) links;
    Function *transfers;
} Passive;

typedef VEC(Passive *) Passives;

typedef struct Stage {
    Span span;
    Alert alert : 8;
    bool has_min;
    Symbol *symbol;
    double min;
    Name art, situation;
    Passives passives;
} Stage;

/* `on_min` or `on_max`. Without effects, or when the gate does not hold, the value is clamped. */
typedef struct BoundaryEvent {
    Span span;
    Function *gate, *effects;
} BoundaryEvent;

extern const BoundaryEvent no_boundary_event;

typedef struct Property {
    Span span;
    uint32_t first_type; /* the index of the first type that has it, by which what types share can be visited once */
    Symbol *symbol;
    double value, value_max; /* a number, or the ends of a roll */
    Symbol *named;           /* the symbol or type that it starts as */
    double min, max;
    const BoundaryEvent *on_min, *on_max; /* most are `no_boundary_event` */
    VEC(Stage) stages;
    Passives passives;
    SymbolList tags;
    Symbol *base_property;
    Span base_span;
    Subject base_subject : 8;
    Initial initial : 8;
    GaugeEnd gauge_min : 4, gauge_max : 4;
    bool has_range : 1, worsens_up : 1;
} Property;

typedef struct Cell {
    Match accept;
    uint32_t max; /* 0 for no limit */
} Cell;

typedef struct Slot {
    Span span;
    Symbol *symbol;
    bool fixed;
    uint32_t cell_count; /* of a fixed slot */
    VEC(Cell) cells;     /* one rule for each cell, or a single one for them all */
    bool has_capacity;
    double capacity;
    bool automatic, manual;
    Function *put_in;
} Slot;

/* A transfer that decides how many instruments an interaction has room for. */
typedef struct Intake {
    Subject from, to;
    Symbol *from_property, *to_property;
    double amount, to_amount;
} Intake;

typedef struct Interaction {
    Span span;
    Symbol *symbol;
    Trigger trigger;
    Match drag;
    bool allow_multiple;
    Requirements requirements;
    Function *duration, *announce, *effects;
    Passives passives;
    Function *can_become; /* of a drag: every `become` outside a `pick` has a type to go to */
    VEC(Intake) intakes;  /* of a drag: its transfers outside any `pick` that are not to the instrument */
} Interaction;

typedef struct Ingredient {
    Span span;
    Match match;
    uint32_t count;
    bool consume;
} Ingredient;

typedef struct Step {
    double duration;
    VEC(Ingredient) ingredients;
} Step;

typedef struct Recipe {
    Span span;
    Symbol *symbol;
    struct ObjectType *in_progress;
    Requirements requirements;
    VEC(Step) steps;
    Symbol *skill, *skill_stage;
    double skill_minutes;
} Recipe;

/* The declaration of a SYM_TYPE. */
typedef struct ObjectType {
    Span span;
    uint32_t index; /* in World.types */
    Symbol *symbol;
    /* The coordinate of a generated type. A written one has no base. */
    struct ObjectType *base;
    Symbol *axis;
    Name axis_value;
    const struct ObjectType *value_type; /* of a variant: the type of that name, whose traits it has */
    bool singleton, stackable, bound_to_owner, storage, stack_ascending;
    SymbolList tags, visible_slots;
    VEC(Property *) properties;
    VEC(Slot *) slots;
    VEC(Interaction *) interactions;
    VEC(Recipe *) recipes;
    Passives passives;
    Function *resists;
    VEC(Name) covers;
    Name layer, art;
    Symbol *art_by_stage, *stack_order;
} ObjectType;

typedef struct TerrainLayer {
    bool noise; /* layered noise, not the distance from the edge */
    double weight, octaves, frequency, seed_offset;
} TerrainLayer;

typedef struct TerrainAxis {
    Symbol *symbol;
    double min, max;
    bool stretch;
    VEC(TerrainLayer) layers;
} TerrainAxis;

typedef struct AxisPreference {
    Symbol *axis;
    double ideal, tolerance, weight;
} AxisPreference;

typedef struct AxisLimit {
    Symbol *axis;
    double min, max; /* infinite where left out */
} AxisLimit;

typedef struct StoredValue {
    Symbol *property;
    double value;
} StoredValue;

typedef struct SiteVariant {
    Name id;
    VEC(StoredValue) values;
} SiteVariant;

typedef struct LocationType {
    Span span;
    Symbol *symbol, *type;
    VEC(AxisPreference) preferences;
    VEC(AxisLimit) limits;
    bool is_fallback;
    double priority, move_cost;
    VEC(Name) scopes;
    VEC(SiteVariant) variants;
} LocationType;

typedef struct Guarantee {
    Symbol *location_type, *axis;
    bool highest;
    uint32_t count;
} Guarantee;

typedef struct GenerationScope {
    Span span;
    Symbol *symbol;
    uint32_t min_sites, max_sites, max_sites_per_type;
    bool hull_coast;
    double coast_band, interior_bias, detour_factor, crowding_penalty;
    VEC(Guarantee) guarantees;
    Symbol *elevation_axis; /* without one, paths are timed by minutes_per_distance */
    double diameter, walk_speed, climb_speed, elevation_top, minutes_per_distance;
} GenerationScope;

typedef struct CardFilter {
    Symbol *symbol;
    Str icon;
    SymbolList tags;
} CardFilter;

/* One string of a locale file. Its key is the path to it, joined with dots: `object_texts.jar.display_name`. */
typedef struct LocaleText {
    Name key;
    Str text;
} LocaleText;

/* A name of the world under which a locale file has text. */
typedef struct LocaleEntry {
    Span span;
    SymbolKind kind;
    Name name;
    const Symbol *symbol; /* NULL if the world has none. Of the stages that share a name, the first */
    const Symbol *owner;  /* the type or location type that it stands under; NULL at the top, and under `default` */
    bool names_it;        /* it says what the thing is called, and does not only describe it */
} LocaleEntry;

typedef struct Locale {
    Name language;
    VEC(LocaleText) texts;
    VEC(LocaleEntry) entries;
    VEC(Name) blank_keys; /* those that are written with nothing after them */
} Locale;

/* All lists are in declaration order. The terrain's are in the order of their symbols, whose `index` is theirs. */
typedef struct World {
    VEC(ObjectType *) types;
    Requirements crafting_requirements;
    SymbolList property_tags, recipe_categories;
    VEC(CardFilter) card_filters;
    VEC(TerrainAxis) axes;
    VEC(LocationType) location_types;
    VEC(GenerationScope) scopes;
    VEC(Locale) locales;
    VEC(struct SceneStart *) scenes; /* scenes.h */
    bool is_incomplete;              /* a file could not be read, and may declare anything */
    Map given_by_stories; /* the kind and the name's id of each symbol and signal that only its stories mention */
} World;

#endif
