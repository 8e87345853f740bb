/* The commands that arrange things, act and pass time. Their operands are in the world. */
#include "simulation/scenario/session.h"

static void bind(Session *session, const ScenarioLine *line, CodexId object) {
    if (!line->refused)
        names_bind(&session->names, line->name.text, object);
}

static void spawn(Session *session, const ScenarioLine *line, CodexId owner) {
    for (uint32_t i = 0; i < line->count; i++) {
        CodexId made;
        if (codex_spawn(session->world, line->type_name, owner, line->slot.text.data, &made) != CODEX_OK)
            return;
        if (i == 0)
            bind(session, line, made);
    }
}

static LineResult find(Session *session, const ScenarioLine *line, CodexId owner) {
    const char *slot = line->slot.text.data, *taken = NULL;
    size_t count = codex_content_count(session->world, owner, slot);
    for (size_t i = 0; i < count; i++) {
        CodexId object = codex_content(session->world, owner, slot, i);
        if (!session_is_kind(session, object, line))
            continue;
        taken = names_of(&session->names, object);
        if (!taken) {
            bind(session, line, object);
            return (LineResult){0};
        }
    }
    LineResult verdict =
        session_verdict(session, E_COMMAND_REFUSED, "there is no such object%s directly in `%s%s%s`",
                        taken ? " without a name" : "", line->owner.text.data, slot ? "/" : "", slot ? slot : "");
    if (taken)
        verdict.advice = str_format(&session->line_arena, "one is called `%s` already", taken);
    return verdict;
}

static void act(Session *session, const ScenarioLine *line, Operands operands) {
    CodexWorld *world = session->world;
    CodexId agent = session->agent, made;
    const char *slot = line->slot.text.data, *member = line->member.text.data;
    switch (line->verb) {
    case VERB_SPAWN: spawn(session, line, operands.owner); break;
    case VERB_SET: codex_set(world, operands.object, line->property.text.data, operands.value); break;
    case VERB_MOVE: codex_move(world, operands.object, operands.owner, slot); break;
    case VERB_DESTROY: codex_destroy(world, operands.object); break;
    case VERB_DO: (session->player ? codex_game_do : codex_do)(world, agent, operands.object, member); break;
    case VERB_DRAG: codex_drag(world, agent, operands.object, operands.other, line->count); break;
    case VERB_PUT: codex_put(world, agent, operands.object, operands.owner, slot); break;
    case VERB_SUPPLY: codex_supply(world, agent, operands.object); break;
    case VERB_WORK: codex_work(world, agent, operands.object); break;
    case VERB_WAIT: codex_advance(world, line->count); break;
    case VERB_TICK: codex_advance_ticks(world, line->count); break;
    case VERB_CRAFT:
        if (codex_craft(world, agent, line->type_name, member, &made) == CODEX_OK)
            bind(session, line, made);
        break;
    case VERB_SEED:
    case VERB_FIND:
    case VERB_AGENT:
    case ANY_GAME_VERB:
    case ANY_SCENE_VERB:
    case ANY_STRATEGY_VERB:
    case ANY_LOOK_VERB:
    case ANY_EXPECT_VERB:
    case VERB_COUNT: break;
    }
}

LineResult session_command(Session *session, const ScenarioLine *line, Operands operands) {
    bool needs_agent = scenario_forms[line->verb].group == GROUP_ACT;
    if (needs_agent && !session->agent)
        return session_verdict(session, E_SCENARIO_NAME, "there is no agent in the loaded world");
    if (needs_agent && !session_present_agent(session))
        return session_verdict(session, E_COMMAND_REFUSED, "the agent, `%s`, has left the world",
                               session_label(session, session->agent));
    if (line->verb == VERB_FIND)
        return find(session, line, operands.owner);
    if (line->verb == VERB_SEED) {
        session->seed = session->options.fixed_seed ? session->options.seed : line->count;
        codex_seed(session->world, session->seed);
        return (LineResult){0};
    }
    if (line->verb == VERB_AGENT) {
        session->agent = operands.object;
        session->names.has_agent = true;
        return (LineResult){0};
    }
    act(session, line, operands);
    session->took = codex_outcome(session->world)->minutes;
    return session_outcome(session, session->world);
}
