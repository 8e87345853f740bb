#include "lint/buildings/assertions.h"

#include "ir/eval.h"
#include "lint/buildings/truth_tables.h"

/* The nets are kept for the present tick and for as many before it as a cell can look back. */
enum { FRAMES = MOST_CELL_TICKS + 1 };

typedef VEC(uint32_t) Nets;

typedef struct Simulator {
    Module *module;
    int64_t work_left;
    const Circuit *circuit;
    double *frames[FRAMES];
    uint32_t *reached_by; /* for each net, the number of the last assertion that depended on it */

    /* The assertion in hand and what it depends on, each in order of net. */
    const Assertion *assertion;
    Nets sensors, gates;
} Simulator;

/* A setting has a bit for each of `sensors`, the first the highest. */
typedef struct Verdict {
    enum { VERDICT_HOLDS, VERDICT_FAILS, VERDICT_UNDECIDED } outcome;
    uint32_t setting;
    const TruthRow *row;
    uint32_t tick; /* on which the antecedent went unanswered */
} Verdict;

static int compare_nets(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return COMPARE(left, right);
}

static void reach(Simulator *simulator, uint32_t net) {
    uint32_t number = 1 + (uint32_t)(simulator->assertion - simulator->circuit->assertions.items);
    if (simulator->reached_by[net] == number)
        return;
    simulator->reached_by[net] = number;
    Nets *list = circuit_gate(simulator->circuit, net) ? &simulator->gates : &simulator->sensors;
    VEC_PUSH(simulator->module->arena, list, net);
}

static void find_dependencies(Simulator *simulator) {
    simulator->sensors.count = simulator->gates.count = 0;
    FOR_EACH (const NamedNet, input, simulator->assertion->inputs)
        reach(simulator, input->net);
    reach(simulator, simulator->assertion->output.net);
    for (uint32_t next = 0; next < simulator->gates.count; next++) {
        const Gate *gate = circuit_gate(simulator->circuit, simulator->gates.items[next]);
        for (uint32_t i = 0; i < gate_input_count(gate); i++)
            reach(simulator, gate->inputs[i]);
    }
    VEC_SORT(simulator->sensors, compare_nets);
    VEC_SORT(simulator->gates, compare_nets);
    simulator->work_left -= 16 * (int64_t)simulator->gates.count;
}

static bool is_on(const Simulator *simulator, uint32_t setting, uint32_t sensor) {
    return setting >> (simulator->sensors.count - 1 - sensor) & 1;
}

static void set_sensors(Simulator *simulator, double *frame, uint32_t setting) {
    for (uint32_t i = 0; i < simulator->sensors.count; i++)
        frame[simulator->sensors.items[i]] = is_on(simulator, setting, i);
    simulator->work_left -= 1 + simulator->gates.count;
}

static bool holds(const Node *node, double *frame) {
    double value;
    return ir_evaluate(node, &(Environment){.locals = frame}, &value) && value != 0;
}

static void settle(Simulator *simulator, double *frame, uint32_t setting) {
    set_sensors(simulator, frame, setting);
    FOR_EACH (const uint32_t, net, simulator->gates)
        frame[*net] = holds(circuit_gate(simulator->circuit, *net)->value, frame);
}

static Verdict run_table(Simulator *simulator, uint32_t setting) {
    settle(simulator, simulator->frames[0], setting);
    FOR_EACH (const TruthRow, row, simulator->assertion->rows) {
        simulator->work_left -= 1 + simulator->assertion->inputs.count / 16;
        if (row->broken && holds(row->broken, simulator->frames[0]))
            return (Verdict){.outcome = VERDICT_FAILS, .setting = setting, .row = row};
    }
    return (Verdict){0};
}

/* Works out one tick. True if a gate changed. */
static bool advance(Simulator *simulator, Edition edition, uint32_t setting, uint32_t tick) {
    double *now = simulator->frames[tick % FRAMES];
    const double *before = simulator->frames[(tick + FRAMES - 1) % FRAMES];
    bool changed = false;
    set_sensors(simulator, now, setting);
    FOR_EACH (const uint32_t, net, simulator->gates) {
        const Gate *gate = circuit_gate(simulator->circuit, *net);
        now[*net] =
            holds(gate->value, simulator->frames[(tick + FRAMES - redstone_cells[edition][gate->kind].ticks) % FRAMES]);
        changed |= now[*net] != before[*net];
    }
    return changed;
}

static Verdict run_always(Simulator *simulator, Edition edition, uint32_t setting) {
    const Assertion *assertion = simulator->assertion;
    for (size_t i = 0; i < FRAMES; i++)
        settle(simulator, simulator->frames[i], 0);
    uint32_t unanswered = NO_INDEX, last_change = 0;
    for (uint32_t tick = 0; tick <= last_change + MOST_CELL_TICKS; tick++) {
        if (simulator->work_left < 0)
            return (Verdict){.outcome = VERDICT_UNDECIDED};
        if (advance(simulator, edition, setting, tick))
            last_change = tick;
        const double *now = simulator->frames[tick % FRAMES];
        if (now[assertion->output.net] != 0)
            unanswered = NO_INDEX;
        else if (now[assertion->inputs.items[0].net] != 0)
            unanswered = MIN(unanswered, tick);
        if (unanswered != NO_INDEX && tick - unanswered >= assertion->within)
            break;
    }
    return unanswered == NO_INDEX ? (Verdict){0}
                                  : (Verdict){.outcome = VERDICT_FAILS, .setting = setting, .tick = unanswered};
}

static Verdict run_all_settings(Simulator *simulator, Edition edition) {
    Verdict verdict = {0};
    for (uint32_t setting = 0; verdict.outcome == VERDICT_HOLDS && !(setting >> simulator->sensors.count); setting++) {
        if (simulator->work_left < 0)
            return (Verdict){.outcome = VERDICT_UNDECIDED};
        verdict =
            simulator->assertion->is_table ? run_table(simulator, setting) : run_always(simulator, edition, setting);
    }
    return verdict;
}

static Verdict decide(Simulator *simulator) {
    if (simulator->work_left < 0)
        return (Verdict){.outcome = VERDICT_UNDECIDED};
    find_dependencies(simulator);
    if (simulator->sensors.count > ASSERTION_SENSOR_LIMIT)
        return (Verdict){.outcome = VERDICT_UNDECIDED};
    Edition edition = simulator->module->buildings->edition;
    if (edition != NO_EDITION || simulator->assertion->is_table)
        return run_all_settings(simulator, edition);
    Verdict java = run_all_settings(simulator, EDITION_JAVA);
    if (java.outcome != VERDICT_FAILS)
        return java;
    Verdict bedrock = run_all_settings(simulator, EDITION_BEDROCK);
    return bedrock.outcome == VERDICT_FAILS ? java : bedrock;
}

static void report_failure(const Simulator *simulator, Verdict verdict) {
    const Assertion *assertion = simulator->assertion;
    Module *module = simulator->module;
    Buf setting = {.arena = module->arena};
    for (uint32_t i = 0; i < simulator->sensors.count; i++)
        buf_printf(&setting, "%s`%s` is %s", before_addition(i == 0, i + 1 == simulator->sensors.count),
                   simulator->circuit->sensors.items[simulator->sensors.items[i]].name->text,
                   is_on(simulator, verdict.setting, i) ? "on" : "off");
    Diagnostic *diagnostic = diag(module->diags, E_SIM_ASSERTION_FAILED, assertion->line,
                                  "this assertion fails when %s", buf_str(&setting).data);
    const char *output = assertion->output.name->text;
    if (verdict.row) {
        diag_note(diagnostic, verdict.row->span, "this row says %c, but `%s` is then %d", verdict.row->output, output,
                  verdict.row->output == '0');
        return;
    }
    Edition edition = module->buildings->edition;
    diag_note(diagnostic, NO_SPAN, "on %s, `%s` is on at tick %u, and `%s` is not on within %u more%s",
              edition_titles[edition == NO_EDITION ? EDITION_JAVA : edition], assertion->inputs.items[0].name->text,
              verdict.tick, output, assertion->within, edition == NO_EDITION ? "; it fails on Bedrock too" : "");
}

static void report_undecided(const Simulator *simulator) {
    Diagnostic *diagnostic = diag(simulator->module->diags, W_SIM_ASSERTION_UNCHECKED, simulator->assertion->line,
                                  "this assertion is too large to be checked");
    if (simulator->work_left < 0)
        diag_note(diagnostic, NO_SPAN, "a file's assertions may evaluate %d gates and rows in all",
                  ASSERTION_WORK_LIMIT);
    else
        diag_note(diagnostic, NO_SPAN, "it depends on %u sensors, and the limit is %d", simulator->sensors.count,
                  ASSERTION_SENSOR_LIMIT);
}

static void check_circuit(Simulator *simulator, const Circuit *circuit) {
    Module *module = simulator->module;
    size_t nets = (size_t)circuit->sensors.count + circuit->gates.count;
    simulator->circuit = circuit;
    simulator->reached_by = NEW_ARRAY(module->arena, uint32_t, nets);
    for (size_t i = 0; i < FRAMES; i++)
        simulator->frames[i] = NEW_ARRAY(module->arena, double, nets);
    FOR_EACH (const Assertion, assertion, circuit->assertions) {
        if ((assertion->is_table && !lint_truth_table(module, assertion)) || !assertion->runnable)
            continue;
        simulator->assertion = assertion;
        Verdict verdict = decide(simulator);
        if (verdict.outcome == VERDICT_FAILS)
            report_failure(simulator, verdict);
        else if (verdict.outcome == VERDICT_UNDECIDED)
            report_undecided(simulator);
    }
}

void lint_assertions(Module *module) {
    if (!module->buildings)
        return;
    Simulator simulator = {.module = module, .work_left = ASSERTION_WORK_LIMIT};
    for (BodyKind kind = 0; kind < BODY_KIND_COUNT; kind++)
        FOR_EACH (Body *const, body, module->buildings->bodies[kind])
            if ((*body)->circuit)
                check_circuit(&simulator, (*body)->circuit);
}
