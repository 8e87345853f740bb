#include "tools/prompt/vigil.h"

#include "support/tables/world.h"

bool vigil_is_wanted(const ScenarioLine *line) {
    return line->lead == VERB_WAIT && line->count > MINUTES_IN_HOUR;
}

static uint32_t rank_of(const char *alert) {
    return alert ? str_index_in(str_from(alert), alert_words) : 0;
}

/* A world's callbacks are given its session. */
static void on_value_change(void *context, const CodexValueChange *change) {
    Session *session = context;
    if (rank_of(change->after.alert) > rank_of(change->before.alert))
        codex_interrupt(session->world);
}

void vigil_keep(Session *session, bool watching) {
    const char *property;
    for (size_t i = 0; (property = codex_property_name(session->world, session->agent, i)); i++)
        codex_observe(session->world, session->agent, property, watching ? on_value_change : NULL);
}
