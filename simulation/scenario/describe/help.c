/* `help`, from the table of forms. */
#include "simulation/scenario/describe/describe.h"

static const char *const HEADINGS[] = {
    [GROUP_ARRANGE] = "Arranging", [GROUP_ACT] = "Acting",   [GROUP_SCENE] = "Scenes",
    [GROUP_GAME] = "Games",        [GROUP_LOOK] = "Looking", [GROUP_STRATEGY] = "Strategies"};

static void add_form(Session *session, const ScenarioForm *form) {
    buf_puts(&session->said, "  ");
    describe_column(session, form->pattern, 42);
    buf_printf(&session->said, "%s\n", form->help);
}

static void add_overview(Session *session) {
    for (const ScenarioForm *form = scenario_forms; form->group != GROUP_EXPECT; form++) {
        if ((form == scenario_forms || form->group != form[-1].group) && HEADINGS[form->group])
            buf_printf(&session->said, "%s\n", HEADINGS[form->group]);
        add_form(session, form);
    }
    buf_puts(&session->said,
             "`help expect` lists the expectations. In a game, `here` is where you are, and what is near\n"
             "goes by its type: `coconut`, `coconut2`. Tab completes commands and names.\n");
}

static void add_placeholders(Session *session, const bool *used) {
    for (Placeholder i = 0; i < PLACEHOLDER_COUNT; i++) {
        if (!used[i])
            continue;
        buf_puts(&session->said, "    ");
        describe_column(session, scenario_placeholders[i].name, 13);
        buf_printf(&session->said, "%s: %s\n", scenario_placeholders[i].phrase, scenario_placeholders[i].detail);
    }
}

LineResult describe_help(Session *session, const char *topic) {
    if (!topic) {
        add_overview(session);
        return (LineResult){0};
    }
    bool used[PLACEHOLDER_COUNT + 1] = {0};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        Str pattern = str_from(scenario_forms[verb].pattern);
        if (!str_is(scenario_next_part(&pattern), topic))
            continue;
        add_form(session, &scenario_forms[verb]);
        while (pattern.length)
            used[scenario_placeholder(scenario_next_part(&pattern))] = true;
    }
    if (!session->said.length)
        return session_verdict(session, E_SCENARIO_NAME, "there is no command `%s`; `help` lists them", topic);
    add_placeholders(session, used);
    return (LineResult){0};
}
