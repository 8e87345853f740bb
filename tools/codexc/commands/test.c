#include "platform/files.h"
#include "simulation/scenario/runner.h"
#include "simulation/scenario/session.h"
#include "tools/codexc/project.h"
#include "tools/codexc/world.h"

typedef struct Tester {
    Arguments *arguments;
    Content content;
    bool as_json;
    VEC(Module *) modules; /* kept for the JSON */
    uint32_t passed, failed;
    uint64_t expectations;
} Tester;

static void run_script(Tester *tester, Module *module, const Script *script) {
    Session session;
    SessionOptions options = {
        .seed = 1, .saves = cli_value(tester->arguments, "saves"), .on_exhausted = module->arena->on_exhausted};
    LineResult verdict = session_open(&session, &tester->content, options);
    Runner runner = {.session = &session, .script = script, .stopped = verdict.code != NO_CODE};
    if (verdict.code)
        session_report(&session, module, source_line(module->sources.items[0], 1), verdict);
    for (LineRun step; runner_step(&runner, &step);) {
        const ScenarioLine *line = step.line;
        tester->expectations += step.is_reached && line_is_expectation(line);
        console_write(tester->as_json || line->verb == VERB_LOAD ? stderr : stdout, &session.said);
        if (step.verdict.code)
            session_report(&session, module, line->span, step.verdict);
    }
    session_close(&session);
}

static void print_result(const Input *input, Module *module) {
    Report report = {.arena = module->arena};
    Buf line = {.arena = module->arena};
    report_add(&report, module->diags);
    report_sort(&report);
    report_text(&report, (TextStyle){console_has_colour(stderr), DIAGNOSTIC_CAP}, &line);
    console_write_styled(stderr, &line);
    buf_printf(&line, "%s %s\n", module_has_errors(module) ? "FAIL" : "ok", input->path);
    console_write(stdout, &line);
}

static void test_file(Tester *tester, const Input *input) {
    Module *module = scenario_module_new(tester->arguments->arena, input->name, &system_host);
    Script script = scenario_read(module, &tester->content, module_read(module, input->path, input->name));
    if (!module_has_errors(module))
        run_script(tester, module, &script);
    ++*(module_has_errors(module) ? &tester->failed : &tester->passed);
    if (!tester->as_json)
        print_result(input, module);
    if (tester->as_json && module_has_errors(module))
        VEC_PUSH(tester->arguments->arena, &tester->modules, module);
    else
        module_free(module);
}

static void print_total(const Tester *tester) {
    Report report = {.arena = tester->arguments->arena};
    Buf line = {.arena = tester->arguments->arena};
    FOR_EACH (Module *const, module, tester->modules)
        report_add(&report, (*module)->diags);
    if (tester->as_json)
        console_report(&report, true, 0);
    else
        buf_printf(&line, "%u passed, %u failed, %llu expectations\n", tester->passed, tester->failed,
                   (unsigned long long)tester->expectations);
    console_write(stdout, &line);
}

static int run(Arguments *arguments) {
    Tester tester = {.arguments = arguments, .as_json = cli_is(arguments, "format", "json")};
    Inputs scenarios = {0};
    int status = world_open(arguments, &tester.content, &scenarios);
    if (status != STATUS_OK)
        return status;
    FOR_EACH (const Input, input, scenarios)
        test_file(&tester, input);
    print_total(&tester);
    FOR_EACH (Module *, module, tester.modules)
        module_free(*module);
    content_close(&tester.content);
    return tester.failed ? STATUS_FAILED : STATUS_OK;
}

const Command command_test = {
    .name = "test",
    .operands = "PATH...",
    .summary = "Runs the .scenario files in the paths on the world in the paths, or on a built .cxb.",
    .example = "codexc test content/world",
    .options = (const Option[]){FORMAT_OPTION, SAVES_OPTION("in memory, for one scenario"), LANG_OPTION, {0}},
    .run = run,
};
