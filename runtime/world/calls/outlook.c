/* Where a value is heading, what it does to others, and the picture that it chooses. */
#include "runtime/world/calls/command.h"

static void forecast(CodexWorld *world, const CallArguments *request) {
    Prop *prop = command_prop(world, request->object, request->name);
    const ImageProperty *declared = prop->declared;
    CodexForecast *result = request->result;
    result->rate = prop_rate(world, prop);
    if (!declared->has_range || result->rate == 0)
        return;
    result->bound = result->rate > 0 ? declared->max : declared->min;
    result->ticks = fmax(0, ceil((result->bound - prop->raw) / result->rate));
}

CodexStatus codex_forecast(CodexWorld *world, CodexId object, const char *property, CodexForecast *result) {
    *result = (CodexForecast){.bound = NAN, .ticks = INFINITY};
    return command_ask(world, forecast, &(CallArguments){.object = object, .name = property, .result = result});
}

typedef struct InfluenceSearch {
    CodexWorld *world;
    Prop *source;
    VEC(CodexInfluence) found;
} InfluenceSearch;

/* Whether the conditions of a link ask about the property, of whichever object is the source. */
static bool conditions_read(const InfluenceSearch *search, const LiveLink *link) {
    CodexWorld *world = search->world;
    uint32_t test = link->rule->gate.test, name = search->source->declared->name;
    Bindings scope = {.self = link->self, .member = link->declarer, .relation = link->relation};
    if (test == NO_INDEX)
        return false;
    const Routine *routine = &world->vm.program->routines[test];
    for (const Instruction *at = routine->entry; at < routine_end(routine); at++) {
        bool reads = at->opcode == OP_READ || at->opcode == OP_IN_STAGE || at->opcode == OP_FROM_STAGE;
        if (reads && at->c == name && at->b < SUBJECT_COUNT &&
            world_subject(world, &scope, (Subject)at->b, name) == search->source->object)
            return true;
    }
    return false;
}

static void search_chain(InfluenceSearch *search, const LinkChain *chain) {
    CodexWorld *world = search->world;
    const Prop *source = search->source;
    uint32_t position = (uint32_t)(source - source->object->body->props);
    for (LiveLink *link = chain->first; link; link = link->next) {
        const Rule *rule = link->rule;
        bool is_own = link->declarer == source->object, by_stage = is_own && rule->gate.prop == position;
        bool is_factor = is_own && (rule->factor == position || rule->second_factor == position);
        if (!by_stage && !is_factor && !conditions_read(search, link))
            continue;
        CodexInfluence influence = {
            .kind = is_factor         ? CODEX_TERM_WEIGHT
                    : rule->each_tick ? CODEX_TERM_RATE
                                      : CODEX_TERM_MODIFY,
            .object = link->target->object->id,
            .property = world_name(world, TABLE_PROPERTY_NAME, rule->property),
            .amount = link_amount(world, link),
            .stage = by_stage ? world_string(world, source->declared->stages.items[rule->gate.stage].name) : NULL,
            .active = link_is_active(world, link),
            .place = loaded_place(world->loaded, rule->place),
        };
        VEC_PUSH(&world->scratch, &search->found, influence);
    }
}

static void search_object(InfluenceSearch *search, Object *object) {
    CodexWorld *world = search->world;
    for (Prop *prop = object->body->props; prop < object->body->props + object->body->prop_count; prop++) {
        search_chain(search, &prop->modifies);
        search_chain(search, &prop->adds);
        if (prop_base(world, prop) != search->source)
            continue;
        CodexInfluence influence = {CODEX_TERM_BASE,
                                    object->id,
                                    world_name(world, TABLE_PROPERTY_NAME, prop->declared->name),
                                    prop_value(world, search->source),
                                    NULL,
                                    true,
                                    loaded_place(world->loaded, prop->declared->base_place)};
        VEC_PUSH(&world->scratch, &search->found, influence);
    }
    FOR_HOLDERS (holder, object)
        FOR_EACH (Object *const, content, holder->contents)
            search_object(search, *content);
}

static void list_influences(CodexWorld *world, const CallArguments *request) {
    InfluenceSearch search = {.world = world, .source = command_prop(world, request->object, request->name)};
    search_object(&search, object_top(search.source->object));
    *(CodexInfluences *)request->result = (CodexInfluences){search.found.items, search.found.count};
}

CodexStatus codex_list_influences(CodexWorld *world, CodexId object, const char *property,
                                  CodexInfluences *influences) {
    *influences = (CodexInfluences){0};
    return command_ask(world, list_influences,
                       &(CallArguments){.object = object, .name = property, .result = influences});
}

static void choose_art(CodexWorld *world, const CallArguments *request) {
    const Object *object = command_object(world, request->object);
    const ImageType *type = object->kind->type;
    Prop *prop = object_prop(object, type->art_by_stage);
    uint32_t stage = prop ? prop_stage(world, prop) : NO_INDEX;
    CodexTypeInfo info;
    codex_type_info(world->loaded, object->kind->name, &info);
    const char *of_stage = stage == NO_INDEX ? NULL : world_string(world, prop->declared->stages.items[stage].art);
    *(const char **)request->result = of_stage ? str_format(&world->scratch, "%s_%s", info.art, of_stage) : info.art;
}

CodexStatus codex_art(CodexWorld *world, CodexId object, const char **art) {
    *art = NULL;
    return command_ask(world, choose_art, &(CallArguments){.object = object, .result = art});
}

double codex_type_value(const CodexWorld *world, const char *type) {
    uint32_t index = world_find(world, TABLE_TYPE, type);
    return index == NO_INDEX ? NAN : FIRST_TYPE_VALUE + index;
}

bool codex_value_is_type(const CodexWorld *world, double value) {
    return world_type_of_value(world, value) != NO_INDEX;
}
