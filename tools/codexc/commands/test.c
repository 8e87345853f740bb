#include "platform/files.h"
#include "simulation/routes/run.h"
#include "simulation/scenario/runner.h"
#include "support/files/path.h"
#include "tools/codexc/project.h"
#include "tools/codexc/world.h"

typedef struct Tester {
    Arguments *arguments;
    Project project;
    Content content; /* opened only if some scenario is not a route test */
    TestedStories stories;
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

static void print_result(const Tester *tester, const Input *input, Module *module, bool passed) {
    Report report = {.arena = module->arena};
    Buf line = {.arena = module->arena};
    project_add_findings(&tester->project, &report, module->diags);
    report_sort(&report);
    report_text(&report, console_style(DIAGNOSTIC_CAP), &line);
    console_write_styled(stderr, &line);
    buf_printf(&line, "%s %s\n", passed ? "ok" : "FAIL", input->path);
    console_write(stdout, &line);
}

/* Each of these is false if the scenario could not be run. */

static bool test_world(Tester *tester, Module *module, const Source *source) {
    if (!tester->content.runtime)
        return false;
    Script script = scenario_read(module, &tester->content, source);
    if (module_has_errors(module))
        return false;
    run_script(tester, module, &script);
    return true;
}

static bool test_route(Tester *tester, Module *module, const Source *source) {
    RouteScript script = route_parse(module, source);
    if (!route_check(module, &tester->stories, &script))
        return false;
    tester->expectations += route_run(module, &script);
    return true;
}

static void test_file(Tester *tester, const Input *input) {
    Module *module = scenario_module_new(tester->arguments->arena, input->name, &system_host);
    const Source *source = module_read(module, input->path, input->name);
    bool has_run =
        route_is_test(source->text) ? test_route(tester, module, source) : test_world(tester, module, source);
    bool passed = has_run && !module_has_errors(module);
    ++*(passed ? &tester->passed : &tester->failed);
    if (!tester->as_json)
        print_result(tester, input, module, passed);
    if (tester->as_json && module_has_errors(module))
        VEC_PUSH(tester->arguments->arena, &tester->modules, module);
    else
        module_free(module);
}

static void print_total(const Tester *tester) {
    Report report = {.arena = tester->arguments->arena};
    Buf line = {.arena = tester->arguments->arena};
    FOR_EACH (Module *const, module, tester->modules)
        project_add_findings(&tester->project, &report, (*module)->diags);
    FOR_EACH (const TestedStory, story, tester->stories.all)
        if (story->compilation.module)
            project_add_findings(&tester->project, &report, story->compilation.module->diags);
    if (tester->as_json || report.findings.count)
        console_report(&report, tester->as_json, tester->as_json ? 0 : DIAGNOSTIC_CAP);
    if (!tester->as_json)
        buf_printf(&line, "%u passed, %u failed, %llu expectations\n", tester->passed, tester->failed,
                   (unsigned long long)tester->expectations);
    console_write(stdout, &line);
}

static bool is_route_test(const Input *scenario) {
    Arena scratch = {0};
    Str text;
    bool is_route = system_read(&scratch, scenario->path, SOURCE_SIZE_LIMIT, &text) == 0 && route_is_test(text);
    arena_free(&scratch);
    return is_route;
}

/* Lists the scenarios and the stories, and opens the world unless all the scenarios are route tests. */
static int open_paths(Tester *tester, Inputs *scenarios) {
    Arguments *arguments = tester->arguments;
    PathList sources = {0};
    FOR_EACH (const char *, path, arguments->operands)
        if (!project_is_image(*path))
            VEC_PUSH(arguments->arena, &sources, *path);
    Project *project = &tester->project;
    int status = project_plan(project, arguments, &sources);
    if (status != STATUS_OK)
        return status;
    tester->stories = tested_stories(arguments->arena, project->units, &project->options);
    bool needs_world = false;
    FOR_EACH (const Input, input, project->inputs) {
        if (path_has_ending(str_from(input->path), SCENARIO_ENDING)) {
            VEC_PUSH(arguments->arena, scenarios, *input);
            needs_world = needs_world || !is_route_test(input);
        }
    }
    return needs_world || !scenarios->count ? world_open(arguments, &tester->content, &(Inputs){0}) : STATUS_OK;
}

static int run(Arguments *arguments) {
    Tester tester = {.arguments = arguments, .as_json = cli_is(arguments, "format", "json")};
    Inputs scenarios = {0};
    int status = open_paths(&tester, &scenarios);
    if (status != STATUS_OK)
        return status;
    FOR_EACH (const Input, input, scenarios)
        test_file(&tester, input);
    if (cli_value(arguments, "coverage"))
        tested_stories_report_coverage(&tester.stories);
    print_total(&tester);
    tested_stories_free(&tester.stories);
    FOR_EACH (Module *, module, tester.modules)
        module_free(*module);
    content_close(&tester.content);
    return tester.failed ? STATUS_FAILED : STATUS_OK;
}

const Command command_test = {
    .name = "test",
    .operands = "PATH...",
    .summary = "Runs the .scenario files in the paths on the stories or the world there, or on a world's .cxb.",
    .example = "codexc test content/world",
    .options =
        (const Option[]){FORMAT_OPTION,
                         SAVES_OPTION("in memory, for one scenario"),
                         LANG_OPTION,
                         ALLOW_OPTION,
                         {"coverage", 0, NULL, "warn of each line of a tested story that no route test shows", false},
                         {0}},
    .run = run,
};
