#include "runtime/world/interaction.h"

#include "runtime/world/agenda.h"
#include "runtime/world/time/tick.h"

static void change_relation(CodexWorld *world, Object *member, Relation *relation) {
    member->relation = relation;
    memo_changed(world, &member->roles);
    if (member->kind->has_role_rules || member->role_links)
        link_roles(world, member);
}

Bindings relation_make(CodexWorld *world, Object *agent, Object *instrument, Object *patient) {
    Relation *relation = &world->relations[world->relation_count++];
    *relation = (Relation){.members = {agent, instrument, patient}};
    for (size_t role = 0; role < COUNT_OF(relation->members); role++) {
        Object *member = relation->members[role];
        if (member) {
            relation->earlier[role] = member->relation;
            change_relation(world, member, relation);
        }
    }
    return (Bindings){.self = patient, .relation = relation};
}

void relation_drop(CodexWorld *world) {
    const Relation *relation = &world->relations[--world->relation_count];
    /* Backwards, since one object may have several roles. */
    for (size_t role = COUNT_OF(relation->members); role-- > 0;)
        if (relation->members[role])
            change_relation(world, relation->members[role], relation->earlier[role]);
}

Refusal interaction_unmet(CodexWorld *world, const ImageRequirementList *requirements, const Bindings *scope) {
    FOR_EACH (const ImageRequirement, requirement, *requirements)
        if (!world_test(world, requirement->test, scope))
            return (Refusal){"a condition is not met", world_string(world, requirement->reason), requirement->place,
                             CODEX_CAUSE_CONDITION};
    return NO_REFUSAL;
}

double interaction_minutes(CodexWorld *world, uint32_t duration, const Bindings *scope) {
    double minutes = world_amount(world, duration, scope);
    return minutes >= 1 ? trunc(minutes) : 0;
}

static void pass_time(CodexWorld *world, const ImageInteraction *interaction, const Relation *relation,
                      double minutes) {
    Running *running = &world->running;
    for (size_t target = 0; target < SUBJECT_COUNT; target++)
        running->rules[target].count = 0;
    kind_add_rules(world, running->rules, &interaction->passives, NO_GATE);
    running->relation = interaction->passives.count ? relation : NULL;
    link_running(world);
    tick_advance(world, minutes, interaction->place);
    running->relation = NULL;
    link_running(world);
}

Refusal interaction_perform(CodexWorld *world, const ImageInteraction *interaction, const Bindings *scope) {
    const Relation *relation = scope->relation;
    world_perform(world, interaction->announce, *scope);
    /* A turn in the middle of a tick was found to take no time just now. */
    double minutes = world->ticking ? 0 : interaction_minutes(world, interaction->duration, scope);
    if (minutes > 0) {
        pass_time(world, interaction, relation, minutes);
        for (size_t role = 0; role < COUNT_OF(relation->members); role++)
            if (relation->members[role] && !object_in_world(world, relation->members[role]))
                return interaction_lost(world, relation->members[role], interaction->place);
    }
    bool is_action = interaction->trigger != TRIGGER_TICK;
    if (is_action)
        news_start_gains(world);
    world_perform(world, interaction->effects, *scope);
    if (is_action)
        news_finish_gains(world);
    return NO_REFUSAL;
}

Refusal interaction_lost(CodexWorld *world, const Object *object, uint32_t place) {
    return (Refusal){str_format(&world->scratch, "the `%s` left the world meanwhile", object->kind->name), NULL, place,
                     CODEX_CAUSE_LEFT};
}

Refusal interaction_run(CodexWorld *world, const ImageInteraction *interaction, Object *agent, Object *patient) {
    Bindings scope = relation_make(world, agent, NULL, patient);
    Refusal refusal = interaction_unmet(world, &interaction->requirements, &scope);
    if (!refusal.message)
        refusal = interaction_perform(world, interaction, &scope);
    relation_drop(world);
    return refusal;
}

static void do_menu(CodexWorld *world, const CallArguments *request) {
    world->gains.count = 0;
    Object *agent = command_present(world, request->agent), *object = command_present(world, request->object);
    const ImageInteraction *interaction =
        kind_interaction(world, object->kind, world_find(world, TABLE_STRING, request->name), TRIGGER_MENU);
    if (!interaction)
        command_refuse(world, object->kind->type->place, "`%s` has no menu interaction `%s`", object->kind->name,
                       request->name);
    Refusal refusal = interaction_run(world, interaction, agent, object);
    tick_run_waiting(world);
    command_honour(world, refusal);
}

CodexStatus codex_do(CodexWorld *world, CodexId agent, CodexId object, const char *interaction) {
    return command_run(world, do_menu, &(CallArguments){.agent = agent, .object = object, .name = interaction});
}

void interaction_list(CodexWorld *world, Actions *actions, CodexAction action, Refusal refusal, uint32_t place) {
    action.possible = !refusal.message;
    action.reason = refusal.reason;
    action.message = refusal.message;
    action.cause = refusal.cause;
    action.place = loaded_place(world->loaded, refusal.place == NO_INDEX ? place : refusal.place);
    VEC_PUSH(&world->scratch, actions, action);
}

CodexStatus interaction_listing(CodexWorld *world, CommandBody *body, CallArguments request, CodexActions *actions) {
    Actions found = {0};
    request.result = &found;
    CodexStatus status = command_ask(world, body, &request);
    *actions = (CodexActions){found.items, status == CODEX_OK ? found.count : 0};
    return status;
}

static void list_actions(CodexWorld *world, const CallArguments *request) {
    Object *agent = command_optional(world, request->agent), *object = command_present(world, request->object);
    Bindings scope = relation_make(world, agent, NULL, object);
    FOR_EACH (const uint32_t, index, object->kind->type->interactions) {
        const ImageInteraction *it = &world->image->interactions.items[*index];
        if (it->trigger != TRIGGER_MENU)
            continue;
        Refusal refusal = interaction_unmet(world, &it->requirements, &scope);
        CodexAction action = {.kind = CODEX_DO, .name = world_string(world, it->name), .object = object->id};
        action.minutes = interaction_minutes(world, it->duration, &scope);
        interaction_list(world, request->result, action, refusal, it->place);
    }
    relation_drop(world);
    craft_list_step(world, request->result, agent, object);
}

CodexStatus codex_list_actions(CodexWorld *world, CodexId agent, CodexId object, CodexActions *actions) {
    return interaction_listing(world, list_actions, (CallArguments){.agent = agent, .object = object}, actions);
}
