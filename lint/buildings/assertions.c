#include "lint/buildings/assertions.h"

#include "lint/buildings/rig.h"
#include "lint/buildings/truth_tables.h"

#include <inttypes.h>

typedef struct Checker {
    Arena *arena;
    Diagnostics *diags;
    Edition edition; /* matters only without blocks */
    int64_t work_left;
    Rig rig;
    bool *rows_reached; /* of the table in hand, on blocks */
} Checker;

typedef struct Verdict {
    enum { VERDICT_HOLDS, VERDICT_FAILS, VERDICT_UNDECIDED } outcome;
    uint32_t setting;
    const TruthRow *row;
    uint32_t tick; /* on which the antecedent went unanswered */
} Verdict;

static bool row_matches(const Rig *rig, const TruthRow *row) {
    const NamedNets *inputs = &rig->assertion->inputs;
    for (uint32_t i = 0; i < inputs->count; i++)
        if (row->pattern[i] != '-' && (row->pattern[i] == '1') != (rig->nets[inputs->items[i].net] != 0))
            return false;
    return true;
}

static Verdict run_table(Checker *checker, uint32_t setting) {
    Rig *rig = &checker->rig;
    const TruthRows *rows = &rig->assertion->rows;
    rig_settle(rig, setting);
    FOR_EACH (const TruthRow, row, *rows) {
        checker->work_left -= 1 + rig->assertion->inputs.count / 16;
        if (row->broken && circuit_holds(row->broken, rig->nets))
            return (Verdict){.outcome = VERDICT_FAILS, .setting = setting, .row = row};
        if (rig->laid && row_matches(rig, row))
            checker->rows_reached[row - rows->items] = true;
    }
    return (Verdict){0};
}

static Verdict run_always(Checker *checker, Edition edition, uint32_t setting) {
    Rig *rig = &checker->rig;
    const Assertion *assertion = rig->assertion;
    uint32_t unanswered = NO_INDEX;
    rig_start(rig, setting, edition);
    do {
        if (checker->work_left < 0)
            return (Verdict){.outcome = VERDICT_UNDECIDED};
        if (rig->result)
            unanswered = NO_INDEX;
        else if (rig->nets[assertion->inputs.items[0].net] != 0)
            unanswered = MIN(unanswered, rig->tick);
    } while ((unanswered == NO_INDEX || rig->tick - unanswered < assertion->within) && rig_advance(rig));
    return unanswered == NO_INDEX ? (Verdict){0}
                                  : (Verdict){.outcome = VERDICT_FAILS, .setting = setting, .tick = unanswered};
}

static Verdict run_all_settings(Checker *checker, Edition edition) {
    const Rig *rig = &checker->rig;
    Verdict verdict = {0};
    for (uint32_t setting = 0; verdict.outcome == VERDICT_HOLDS && !(setting >> rig->cone.sensors.count); setting++) {
        if (checker->work_left < 0)
            return (Verdict){.outcome = VERDICT_UNDECIDED};
        verdict =
            rig->assertion->kind == ASSERT_TRUTH ? run_table(checker, setting) : run_always(checker, edition, setting);
    }
    return verdict;
}

static Verdict decide(Checker *checker) {
    const Rig *rig = &checker->rig;
    if (rig->cone.sensors.count > ASSERTION_SENSOR_LIMIT)
        return (Verdict){.outcome = VERDICT_UNDECIDED};
    if (rig->laid || checker->edition != NO_EDITION || rig->assertion->kind == ASSERT_TRUTH)
        return run_all_settings(checker, checker->edition);
    Verdict java = run_all_settings(checker, EDITION_JAVA);
    if (java.outcome != VERDICT_FAILS)
        return java;
    Verdict bedrock = run_all_settings(checker, EDITION_BEDROCK);
    return bedrock.outcome == VERDICT_FAILS ? java : bedrock;
}

static void explain_deadline(Checker *checker, Diagnostic *diagnostic, Verdict verdict) {
    Rig *rig = &checker->rig;
    const Assertion *assertion = rig->assertion;
    const char *input = assertion->inputs.items[0].name->text, *output = assertion->output.name->text;
    Edition edition = checker->edition;
    if (!rig->laid) {
        diag_note(diagnostic, NO_SPAN, "on %s, `%s` is on at tick %u, and `%s` is not on within %u more%s",
                  edition_titles[edition == NO_EDITION ? EDITION_JAVA : edition], input, verdict.tick, output,
                  assertion->within, edition == NO_EDITION ? "; it fails on Bedrock too" : "");
        return;
    }
    while (!rig->result && checker->work_left >= 0 && rig_advance(rig))
        continue;
    if (rig->result)
        diag_note(diagnostic, NO_SPAN, "`%s` is on at tick %u, and `%s` follows only %u ticks later", input,
                  verdict.tick, output, rig->tick - verdict.tick);
    else
        diag_note(diagnostic, NO_SPAN, "`%s` is on at tick %u, and `%s` does not follow", input, verdict.tick, output);
}

static void report_failure(Checker *checker, Verdict verdict) {
    const Cone *cone = &checker->rig.cone;
    const Assertion *assertion = checker->rig.assertion;
    Buf setting = {.arena = checker->arena};
    for (uint32_t i = 0; i < cone->sensors.count; i++)
        buf_printf(&setting, "%s`%s` is %s", before_addition(i == 0, i + 1 == cone->sensors.count),
                   cone->circuit->sensors.items[cone->sensors.items[i]].name->text,
                   cone_sensor_is_on(cone, verdict.setting, i) ? "on" : "off");
    Diagnostic *diagnostic = diag(checker->diags, E_SIM_ASSERTION_FAILED, assertion->line,
                                  "this assertion fails when %s", buf_str(&setting).data);
    if (verdict.row)
        diag_note(diagnostic, verdict.row->span, "this row says %c, but `%s` is then %d", verdict.row->output,
                  assertion->output.name->text, verdict.row->output == '0');
    else
        explain_deadline(checker, diagnostic, verdict);
}

static void report_undecided(const Checker *checker, const Assertion *assertion) {
    Diagnostic *diagnostic =
        diag(checker->diags, W_SIM_ASSERTION_UNCHECKED, assertion->line, "this assertion is too large to be checked");
    if (checker->work_left < 0)
        diag_note(diagnostic, NO_SPAN, "a file's assertions may evaluate %d gates and rows in all",
                  ASSERTION_WORK_LIMIT);
    else
        diag_note(diagnostic, NO_SPAN, "it depends on %u sensors, and the limit is %d", checker->rig.cone.sensors.count,
                  ASSERTION_SENSOR_LIMIT);
}

static Diagnostic *report_unchecked(const Checker *checker, const Assertion *assertion, const char *reason) {
    return diag(checker->diags, W_SIM_ASSERTION_UNCHECKED, assertion->line, "this assertion is not checked: %s",
                reason);
}

static void report_unreached_row(const Checker *checker, const Assertion *table) {
    for (uint32_t i = 0; i < table->rows.count; i++) {
        if (checker->rows_reached[i] || table->rows.items[i].output == '-')
            continue;
        diag_note(diag(checker->diags, W_SIM_ASSERTION_UNCHECKED, table->line,
                       "a row of this table is never reached, and so not checked"),
                  table->rows.items[i].span,
                  "no setting of the sensors leaves the inputs like this; give it the output `-`");
        return;
    }
}

static void check_latency(const Checker *checker, const Assertion *assertion) {
    const NamedNet *from = &assertion->inputs.items[0], *to = &assertion->output;
    int64_t ticks = laid_latency(checker->rig.laid, &checker->rig.cone, from->net, to->net);
    if (ticks < 0)
        diag(checker->diags, E_SIM_ASSERTION_FAILED, assertion->line,
             "this assertion fails: `%s` does not depend on `%s`", to->name->text, from->name->text);
    else if (ticks > assertion->within)
        diag_note(diag(checker->diags, E_SIM_ASSERTION_FAILED, assertion->line,
                       "this assertion fails: the slowest path from `%s` to `%s` takes %" PRId64 " ticks",
                       from->name->text, to->name->text, ticks),
                  NO_SPAN, "that counts the gates, the repeaters on the wires, and two ticks to reach an actuator");
}

/* Whether the blocks have all the sensors that the assertion must switch, and show all the nets that it must read. */
static bool is_observable(const Rig *rig) {
    bool shown = laid_shows(rig->laid, rig->assertion->output.net);
    FOR_EACH (const NamedNet, input, rig->assertion->inputs)
        shown &= laid_shows(rig->laid, input->net);
    FOR_EACH (const uint32_t, sensor, rig->cone.sensors)
        shown &= laid_shows(rig->laid, *sensor);
    return shown;
}

static void check_assertion(Checker *checker, const Assertion *assertion) {
    Rig *rig = &checker->rig;
    if (checker->work_left < 0) {
        report_undecided(checker, assertion);
        return;
    }
    rig_mount(rig, assertion);
    if (assertion->kind == ASSERT_LATENCY) {
        check_latency(checker, assertion);
        return;
    }
    if (rig->laid && !is_observable(rig)) {
        diag_note(report_unchecked(checker, assertion, "one of its signals is on no wire"), NO_SPAN,
                  "a sensor that is not built has none, nor has one that touches the only actuator that it drives");
        return;
    }
    checker->rows_reached = rig->laid ? NEW_ARRAY(checker->arena, bool, assertion->rows.count) : NULL;
    Verdict verdict = decide(checker);
    if (verdict.outcome == VERDICT_FAILS)
        report_failure(checker, verdict);
    else if (verdict.outcome == VERDICT_UNDECIDED)
        report_undecided(checker, assertion);
    else if (checker->rows_reached)
        report_unreached_row(checker, assertion);
}

static void check_circuit(Checker *checker, const Circuit *circuit, const LaidCircuit *laid) {
    checker->rig = rig_new(checker->arena, circuit, laid, &checker->work_left);
    /* The copy of a def that a `place` makes has the def's own assertions, whose tables were judged there. */
    const Circuit *judged = laid ? laid->body->circuit : circuit;
    for (uint32_t i = 0; i < MIN(circuit->assertions.count, judged->assertions.count); i++)
        if (circuit->assertions.items[i].runnable && judged->assertions.items[i].runnable)
            check_assertion(checker, &circuit->assertions.items[i]);
}

static void check_body(Checker *checker, Module *module, const Body *body, bool is_built) {
    FOR_EACH (Assertion, assertion, body->circuit->assertions)
        if (assertion->kind == ASSERT_TRUTH && !lint_truth_table(module, assertion))
            assertion->runnable = false;
    if (module->buildings->rules == RULES_OLD) {
        check_circuit(checker, body->circuit, NULL);
        return;
    }
    FOR_EACH (const Assertion, assertion, body->circuit->assertions)
        if (assertion->runnable && (!is_built || !circuit_needs_room(body->circuit)))
            diag_note(report_unchecked(checker, assertion, "no circuit is laid here"), NO_SPAN,
                      "assertions run on the blocks of a struct or a placed def that has a gate or an actuator");
}

void lint_assertions(Module *module) {
    const Buildings *buildings = module->buildings;
    if (!buildings)
        return;
    Checker checker = {module->arena, module->diags, buildings->edition, .work_left = ASSERTION_WORK_LIMIT};
    Map placed = {0};
    FOR_EACH (Placement *const, it, buildings->placements)
        if ((*it)->def && (*it)->def->circuit)
            map_put(module->arena, &placed, key_of_pointer(body_as_written((*it)->def)), *it);
    for (BodyKind kind = 0; kind < BODY_KIND_COUNT; kind++)
        FOR_EACH (Body *const, body, buildings->bodies[kind])
            if ((*body)->circuit)
                check_body(&checker, module, *body, kind == BODY_STRUCT || map_get(&placed, key_of_pointer(*body)));
}

void lint_laid_assertions(const Scopes *scopes, Diagnostics *diags) {
    Arena scratch = arena_child(diags->arena);
    Checker checker = {&scratch, diags, NO_EDITION, .work_left = ASSERTION_WORK_LIMIT};
    Map seen = {0};
    FOR_EACH (const Scope, scope, *scopes) {
        const LaidCircuit *laid = scope->structure ? scope->structure->circuit : NULL;
        if (laid && map_add(&scratch, &seen, key_of_pointer(laid)))
            check_circuit(&checker, laid->circuit, laid);
    }
    arena_free(&scratch);
}
