#include "simulation/scenario/runner.h"

static const ScenarioLine *line_at(const Runner *runner, uint32_t index) {
    return &runner->script->items[index];
}

const ScenarioLine *runner_peek(const Runner *runner) {
    return runner->stopped || runner->next == runner->script->count ? NULL : line_at(runner, runner->next);
}

/* Until its line has run, a name that a block binds is like one whose object has left the world. */
static void bind_to_nothing(const Runner *runner, uint32_t opener) {
    Names *names = &runner->session->names;
    uint32_t end = opener;
    while (line_at(runner, end)->lead != VERB_END)
        end = line_at(runner, end)->partner;
    for (const ScenarioLine *line = line_at(runner, opener); line < line_at(runner, end); line++)
        if (line->name.text.length && !line->refused && !names_find(names, line->name.text))
            names_bind(names, line->name.text, 0);
}

static void leave_block(Runner *runner, uint32_t end) {
    runner->depth--;
    runner->next = end + 1;
}

/* Anything worse than being false is left as the run's verdict. */
static bool holds(Runner *runner, LineRun *run, LineResult *why_not) {
    *why_not = session_run(runner->session, run->line);
    if (why_not->code != E_EXPECTATION_FAILED)
        run->verdict = *why_not;
    return !why_not->code;
}

static void run_if(Runner *runner, LineRun *run) {
    uint32_t partner = run->line->partner;
    LineResult why_not;
    if (holds(runner, run, &why_not))
        return;
    if (line_at(runner, partner)->lead == VERB_ELSE)
        runner->next = partner + 1;
    else
        leave_block(runner, partner);
}

static void run_until(Runner *runner, LineRun *run, uint32_t rounds) {
    LineResult why_not;
    bool is_met = holds(runner, run, &why_not);
    run->is_decided = is_met || run->verdict.code || rounds == run->line->rounds;
    if (run->is_decided)
        leave_block(runner, run->line->partner);
    if (run->is_decided && !is_met && !run->verdict.code)
        run->verdict = session_verdict(runner->session, E_EXPECTATION_FAILED, "after %u round%s: %s", rounds,
                                       plural(rounds), why_not.message);
}

static void run_opener(Runner *runner, LineRun *run) {
    if (run->is_reached && !runner->depth)
        bind_to_nothing(runner, run->index);
    if (run->is_reached)
        runner->rounds[runner->depth++] = 0;
    uint32_t rounds = runner->rounds[runner->depth - 1]++;
    if (run->line->lead == VERB_IF)
        run_if(runner, run);
    else if (run->line->lead == VERB_UNTIL)
        run_until(runner, run, rounds);
    else if (rounds == run->line->count)
        leave_block(runner, run->line->partner);
}

static void run_closer(Runner *runner, const LineRun *run) {
    uint32_t partner = run->line->partner;
    if (run->line->lead == VERB_ELSE) {
        leave_block(runner, partner);
    } else if (line_at(runner, partner)->lead == VERB_IF) {
        leave_block(runner, run->index);
    } else {
        runner->next = partner;
        runner->is_looping = true;
    }
}

static void run_plain(Runner *runner, LineRun *run) {
    const ScenarioLine *line = run->line;
    run->verdict = session_run(runner->session, line);
    if (line->lead != VERB_TRY || run->verdict.code != E_COMMAND_REFUSED)
        return;
    run->verdict = (LineResult){0};
    if (line->name.text.length)
        names_bind(&runner->session->names, line->name.text, 0);
}

bool runner_step(Runner *runner, LineRun *run) {
    const ScenarioLine *line = runner_peek(runner);
    if (!line)
        return false;
    *run = (LineRun){.line = line, .index = runner->next++, .is_reached = !runner->is_looping, .is_decided = true};
    runner->is_looping = false;
    runner->session->said.length = 0;
    if (runner->lines_run++ == RUNNER_LINE_LIMIT)
        run->verdict =
            session_verdict(runner->session, E_RUNTIME, "the scenario has run more than %d lines", RUNNER_LINE_LIMIT);
    else if (verb_opens_block(line->lead))
        run_opener(runner, run);
    else if (line->lead == VERB_ELSE || line->lead == VERB_END)
        run_closer(runner, run);
    else
        run_plain(runner, run);
    runner->stopped = line->verb == VERB_QUIT || (run->verdict.code && run->verdict.code != E_EXPECTATION_FAILED);
    return true;
}
