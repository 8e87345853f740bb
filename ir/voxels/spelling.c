#include "ir/voxels/spelling.h"

#include "support/map.h"
#include "support/tables/minecraft/blocks.h"

/* ---- Reading a BedrockForm ---- */

enum { MOST_PROPERTIES = 8 };

/* A value for each property of a form. */
typedef struct Setting {
    BedrockForm form;
    uint32_t count;
    struct Choice {
        BlockProperty property;
        uint32_t radix, usual, chosen; /* how many values it has, and which of them are the default and the chosen */
        const BlockState *written;     /* or NULL */
        bool read;                     /* some result depends on it */
    } choices[MOST_PROPERTIES];
} Setting;

/* Lists have commas between their items. */
static uint32_t index_in(Str list, Str item) {
    for (uint32_t index = 0; list.length; index++)
        if (str_equal(str_cut(&list, ','), item))
            return index;
    return NO_INDEX;
}

static Str item_at(Str list, uint32_t index) {
    for (; index > 0; index--)
        str_cut(&list, ',');
    return str_cut(&list, ',');
}

static Setting usual_setting(BedrockForm form) {
    Setting setting = {.form = form};
    for (BlockProperty property;
         setting.count < MOST_PROPERTIES && blocks_next_property(&form.properties, &property);) {
        struct Choice *choice = &setting.choices[setting.count++];
        choice->property = property;
        choice->chosen = choice->usual = index_in(property.values, property.usual);
        for (Str rest = property.values; rest.length; str_cut(&rest, ','))
            choice->radix++;
    }
    return setting;
}

static struct Choice *choice_named(Setting *setting, Str name) {
    for (uint32_t i = 0; i < setting->count; i++)
        if (str_equal(setting->choices[i].property.name, name))
            return &setting->choices[i];
    return NULL;
}

/* Returns the first state that the form has no room for, or NULL. */
static const BlockState *choose(Setting *setting, BlockStates states) {
    const BlockState *stray = NULL;
    FOR_EACH (const BlockState, state, states) {
        struct Choice *choice = choice_named(setting, state->name);
        uint32_t index = choice ? index_in(choice->property.values, state->value) : NO_INDEX;
        if (index != NO_INDEX) {
            choice->chosen = index;
            choice->written = state;
        } else if (!stray) {
            stray = state;
        }
    }
    return stray;
}

/* Steps through every setting of the properties that are not written, as an odometer does. False when it is back at
 * the defaults, where it started. */
static bool next_setting(Setting *setting) {
    for (struct Choice *choice = setting->choices; choice < setting->choices + setting->count; choice++) {
        if (choice->written)
            continue;
        choice->chosen = (choice->chosen + 1) % choice->radix;
        if (choice->chosen != choice->usual)
            return true;
    }
    return false;
}

/* Sets `*follows` if the result depends on a property that is written. */
static Str look_up(Setting *setting, Str table, bool *follows) {
    uint32_t index = 0;
    for (Str names = str_cut(&table, '/'); names.length;) {
        struct Choice *choice = choice_named(setting, str_cut(&names, ','));
        index = index * choice->radix + choice->chosen;
        choice->read = true;
        *follows |= choice->written != NULL;
    }
    return item_at(table, index);
}

static Str id_of(Setting *setting) {
    return setting->form.ids.length ? look_up(setting, setting->form.ids, &(bool){false}) : setting->form.name;
}

/* Takes the first state off a form's list. Its value is empty if the block does not have it in this setting. */
static BedrockState next_state(Setting *setting, Str *states, bool *follows) {
    Str table = str_cut(states, ' ');
    Str name = str_cut(&table, '/');
    char type = *str_cut(&table, '/').data;
    return (BedrockState){name,
                          type == 'b'   ? BEDROCK_BYTE
                          : type == 'i' ? BEDROCK_INT
                                        : BEDROCK_STRING,
                          look_up(setting, table, follows)};
}

static bool can_give(BedrockForm form, Str id) {
    Str ids = form.ids;
    str_cut(&ids, '/');
    return form.ids.length ? index_in(ids, id) != NO_INDEX : str_equal(form.name, id);
}

/* Adds the states that are chosen but are neither written nor the default. */
static void add_unusual(Arena *arena, const Setting *setting, BlockStates *states) {
    for (const struct Choice *choice = setting->choices; choice < setting->choices + setting->count; choice++)
        if (!choice->written && choice->chosen != choice->usual)
            VEC_PUSH(arena, states,
                     (BlockState){choice->property.name, item_at(choice->property.values, choice->chosen)});
}

/* ---- From Bedrock's ids ---- */

/* Where several Java blocks are one on Bedrock, these are what the bare id is taken for, unless Java has it too. Lower
 * comes first. */
static uint32_t precedence(Str name, Str id) {
    static const char *const names[] = {
        "red_bed", "white_banner", "white_wall_banner", "skeleton_skull", "stone_bricks", "water_cauldron", NULL};
    return str_equal(name, id) ? 0 : str_index_in(name, names) != NO_INDEX ? 1 : 2;
}

/* A setting that has all of `states` and gives `id`. False if there is none. */
static bool setting_for_id(const GameTarget *target, Str id, BlockStates states, Setting *best) {
    bool found = false;
    uint32_t cursor = 0;
    for (BedrockForm form; blocks_next_form(target, &cursor, &form);) {
        if (!can_give(form, id) || (found && precedence(form.name, id) >= precedence(best->form.name, id)))
            continue;
        Setting setting = usual_setting(form);
        bool possible = !choose(&setting, states);
        while (possible && !str_equal(id_of(&setting), id))
            possible = next_setting(&setting);
        if (possible)
            *best = setting;
        found |= possible;
    }
    return found;
}

Str spelling_of_own_id(Arena *arena, const GameTarget *target, Str id, BlockStates *states) {
    Setting setting;
    if (target->edition != EDITION_BEDROCK)
        return id;
    if (setting_for_id(target, id, *states, &setting) || setting_for_id(target, id, (BlockStates){0}, &setting)) {
        choose(&setting, *states);
        add_unusual(arena, &setting, states);
        return setting.form.name;
    }
    return id;
}

/* Lower is nearer: first by the entry's states that come out otherwise, then by the states that must be written. */
static uint32_t distance_to(Setting *setting, const BedrockBlock *entry) {
    uint32_t distance = precedence(setting->form.name, entry->id);
    for (uint32_t i = 0; i < setting->count; i++)
        distance += setting->choices[i].chosen != setting->choices[i].usual ? 3 : 0;
    for (Str states = setting->form.states; states.length;) {
        BedrockState ours = next_state(setting, &states, &(bool){false});
        FOR_EACH (const BedrockState, theirs, entry->states)
            if (str_equal(theirs->name, ours.name) && !str_equal(theirs->value, ours.value))
                distance += 4 * MOST_PROPERTIES;
    }
    return distance;
}

/* Leaves the search only the properties that can change the result. */
static void fix_unread(Setting *setting) {
    static const BlockState fixed;
    id_of(setting);
    for (Str states = setting->form.states; states.length;)
        next_state(setting, &states, &(bool){false});
    for (uint32_t i = 0; i < setting->count; i++)
        setting->choices[i].written = setting->choices[i].read ? NULL : &fixed;
}

const GameBlock *spelling_from_bedrock(BlockSet *set, const BedrockBlock *entry) {
    Setting best;
    uint32_t least = UINT32_MAX;
    uint32_t cursor = 0;
    for (BedrockForm form; blocks_next_form(set->target, &cursor, &form);) {
        if (!can_give(form, entry->id))
            continue;
        Setting setting = usual_setting(form);
        fix_unread(&setting);
        do {
            uint32_t distance = str_equal(id_of(&setting), entry->id) ? distance_to(&setting, entry) : UINT32_MAX;
            if (distance < least) {
                least = distance;
                best = setting;
            }
        } while (next_setting(&setting));
    }
    if (least == UINT32_MAX)
        return NULL;
    BlockStates states = {0};
    add_unusual(set->arena, &best, &states);
    if (entry->holds_water && choice_named(&best, STR("waterlogged")))
        VEC_PUSH(set->arena, &states, (BlockState){STR("waterlogged"), STR("true")});
    else if (choice_named(&best, STR("waterlogged")) &&
             str_is(choice_named(&best, STR("waterlogged"))->property.usual, "true"))
        VEC_PUSH(set->arena, &states, (BlockState){STR("waterlogged"), STR("false")});
    return block_get(set, best.form.name, states.items, states.count);
}

/* ---- To Bedrock ---- */

/* Whether the file has the state elsewhere: the water layer, or a block entity. */
static bool is_kept_elsewhere(Str name, Str state) {
    return str_is(state, "waterlogged") || str_is(state, "note") || str_is(state, "rotation") ||
           (str_is(state, "type") && str_ends_with(name, "chest"));
}

/* Whether it follows from the block's neighbours, so that Bedrock works it out for itself. */
static bool is_join(Str state) {
    static const char *const joins[] = {"north", "east",     "south", "west",   "up",
                                        "down",  "distance", "snowy", "locked", NULL};
    return str_index_in(state, joins) != NO_INDEX;
}

/* Without `all_states`, only a stair may lose a state; any other loss is refused. */
static void judge_losses(const Setting *setting, bool all_states, BedrockBlock *out) {
    for (const struct Choice *choice = setting->choices; choice < setting->choices + setting->count; choice++) {
        Str state = choice->property.name;
        if (choice->read || choice->chosen == choice->usual || is_kept_elsewhere(setting->form.name, state))
            continue;
        if (!all_states && !str_is(state, "shape"))
            out->unmapped = out->unmapped ? out->unmapped : choice->written;
        else if (!is_join(state))
            out->dropped = out->dropped ? out->dropped : choice->written;
        else
            out->dropped_join = out->dropped_join ? out->dropped_join : choice->written;
    }
}

static bool holds_water(Setting *setting, bool all_states) {
    static const char *const aquatic[] = {"kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column", NULL};
    const struct Choice *logged = choice_named(setting, STR("waterlogged"));
    if (!logged)
        return all_states && str_index_in(setting->form.name, aquatic) != NO_INDEX;
    return (all_states || logged->written) && str_is(item_at(logged->property.values, logged->chosen), "true");
}

BedrockBlock spelling_for_bedrock(Arena *arena, const GameTarget *target, Str name, BlockStates states,
                                  bool all_states) {
    BedrockBlock out = {.id = name, .complete = all_states};
    BedrockForm form;
    Setting setting;
    if (blocks_form(target, name, &form)) {
        setting = usual_setting(form);
        out.unmapped = choose(&setting, states);
    } else if ((!states.count && !all_states) || !setting_for_id(target, name, states, &setting)) {
        out.unmapped = states.count ? states.items : NULL;
        return out;
    }
    out.id = id_of(&setting);
    for (Str rest = setting.form.states; rest.length;) {
        bool wanted = all_states || setting.form.shares_id;
        BedrockState state = next_state(&setting, &rest, &wanted);
        if (wanted && state.value.length)
            VEC_PUSH(arena, &out.states, state);
    }
    out.holds_water = holds_water(&setting, all_states);
    judge_losses(&setting, all_states, &out);
    return out;
}

/* ---- Names ---- */

Str spelling_name(const GameTarget *target, Str name) {
    if (!str_is(name, "chain") && !str_is(name, "iron_chain"))
        return name;
    return blocks_properties(target, STR("iron_chain"), &(Str){0}) ? STR("iron_chain") : STR("chain");
}

bool spelling_is_known(const GameTarget *target, Str name) {
    return blocks_has(target, name) || blocks_form(target, name, &(BedrockForm){0});
}

const char *spelling_present_name(Str name) {
    static const struct {
        const char *former, *present;
    } renames[] = {
        {"grass", "short_grass"}, {"grass_path", "dirt_path"}, {"sign", "oak_sign"}, {"wall_sign", "oak_wall_sign"}};
    for (size_t i = 0; i < COUNT_OF(renames); i++)
        if (str_is(name, renames[i].former))
            return renames[i].present;
    return NULL;
}

Aliases spelling_aliases(Arena *arena, const GameTarget *target, Str name) {
    Aliases aliases = {0};
    Map listed = {0};
    for (size_t i = 0; i < TARGETS_PER_EDITION; i++) {
        uint32_t cursor = 0;
        for (BedrockForm form; blocks_next_form(&game_targets[EDITION_BEDROCK][i], &cursor, &form);)
            if (can_give(form, name) && spelling_is_known(target, form.name) &&
                map_add(arena, &listed, str_hash(form.name)))
                VEC_PUSH(arena, &aliases, form.name.data);
    }
    /* Backwards, a plain block such as `stone_bricks` comes before its `mossy_` and `cracked_` forms. */
    for (uint32_t i = 0; i < aliases.count / 2; i++) {
        const char *last = aliases.items[aliases.count - 1 - i];
        aliases.items[aliases.count - 1 - i] = aliases.items[i];
        aliases.items[i] = last;
    }
    Str respelt = spelling_name(target, name);
    const char *present = str_equal(respelt, name) ? spelling_present_name(name) : respelt.data;
    if (!aliases.count && present)
        VEC_PUSH(arena, &aliases, present);
    return aliases;
}
