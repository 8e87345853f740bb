/* Reading an effective value, and saying what it is made of. */
#include "runtime/world/calls/command.h"

typedef VEC(CodexTerm) Terms;

CodexValue prop_describe(CodexWorld *world, Prop *prop) {
    const ImageProperty *declared = prop->declared;
    CodexValue value = {
        .effective = prop_value(world, prop),
        .raw = prop->raw,
        .has_range = declared->has_range,
        .min = declared->min,
        .max = declared->max,
        .place = loaded_place(world->loaded, declared->place),
    };
    if (prop->stage != NO_INDEX) {
        value.stage = world_string(world, declared->stages.items[prop->stage].name);
        value.alert = alert_words[declared->stages.items[prop->stage].alert];
    }
    return value;
}

static void read_value(CodexWorld *world, const CallArguments *request) {
    *(CodexValue *)request->result = prop_describe(world, command_prop(world, request->object, request->name));
}

CodexStatus codex_read(CodexWorld *world, CodexId object, const char *property, CodexValue *value) {
    *value = (CodexValue){.effective = NAN, .raw = NAN};
    return command_ask(world, read_value, &(CallArguments){.object = object, .name = property, .result = value});
}

static CodexTerm term_of_link(CodexWorld *world, const LiveLink *link) {
    const Rule *rule = link->rule;
    const Prop *props = link->declarer->body->props;
    CodexTerm term = {
        .kind = rule->each_tick ? CODEX_TERM_RATE : CODEX_TERM_MODIFY,
        .amount = link_amount(world, link),
        .source = link->declarer->id,
        .place = loaded_place(world->loaded, rule->place),
    };
    if (rule->factor != NO_INDEX) {
        term.kind = CODEX_TERM_WEIGHT;
        term.property = world_name(world, TABLE_PROPERTY_NAME, props[rule->factor].declared->name);
    } else if (rule->gate.prop != NO_INDEX) {
        const ImageProperty *staged = props[rule->gate.prop].declared;
        term.property = world_name(world, TABLE_PROPERTY_NAME, staged->name);
        term.stage = world_string(world, staged->stages.items[rule->gate.stage].name);
    }
    return term;
}

static void add_active(CodexWorld *world, Terms *terms, const LinkChain *chain) {
    for (LiveLink *link = chain->first; link; link = link->next)
        if (link_is_active(world, link))
            VEC_PUSH(&world->scratch, terms, term_of_link(world, link));
}

static void explain(CodexWorld *world, const CallArguments *request) {
    Prop *prop = command_prop(world, request->object, request->name);
    CodexValue value = prop_describe(world, prop);
    Terms terms = {0};
    add_active(world, &terms, &prop->modifies);
    Prop *base = prop_base(world, prop);
    if (base) {
        CodexTerm term = {.kind = CODEX_TERM_BASE, .amount = prop_value(world, base), .source = base->object->id};
        term.property = world_name(world, TABLE_PROPERTY_NAME, base->declared->name);
        term.place = loaded_place(world->loaded, prop->declared->base_place);
        VEC_PUSH(&world->scratch, &terms, term);
    }
    add_active(world, &terms, &prop->adds);
    *(CodexExplanation *)request->result = (CodexExplanation){value, terms.items, terms.count};
}

CodexStatus codex_explain(CodexWorld *world, CodexId object, const char *property, CodexExplanation *explanation) {
    *explanation = (CodexExplanation){.value = {.effective = NAN, .raw = NAN}};
    return command_ask(world, explain, &(CallArguments){.object = object, .name = property, .result = explanation});
}
