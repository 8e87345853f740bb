#include "tools/play/world.h"

#include "platform/files.h"
#include "simulation/scenario/describe/describe.h"
#include "simulation/scenario/runner.h"
#include "tools/prompt/complete.h"
#include "tools/prompt/editor.h"
#include "tools/prompt/history.h"
#include "tools/prompt/narrate.h"
#include "tools/prompt/vigil.h"

typedef struct Prompt {
    Arena *arena;
    Session session;
    Editor editor;
    History history;
    Buf typed;       /* the latest line, or the lines of a block so far */
    uint32_t depth;  /* of the blocks that are open in it */
    uint32_t number; /* of the lines before it */
    Module *module;  /* holds it, once it is whole */
    bool failed, done;
} Prompt;

static PathList complete(void *context, Arena *arena, Str before) {
    return prompt_complete(context, arena, before);
}

static void print_diagnostics(Prompt *prompt) {
    Module *module = prompt->module;
    Buf out = {.arena = module->arena};
    FOR_EACH (Diagnostic *const, diagnostic, module->diags->list)
        finding_text(&(Finding){.diagnostic = *diagnostic, .sources = &module->sources}, console_style(0), &out);
    console_write_styled(stderr, &out);
    module->diags->list.count = 0;
    prompt->failed |= module_has_errors(module);
}

/* Parses and checks a line or a block, in a module of its own. It is empty if it has mistakes. */
static Script read_text(Prompt *prompt, Str text) {
    const Names *bound = &prompt->session.names;
    module_free(prompt->module);
    Module *module = prompt->module = scenario_module_new(prompt->arena, "prompt", &system_host);
    Source *source = module_add_text(module, "<stdin>", text);
    source->lines_before = prompt->number;
    Names names = {.arena = module->arena, .outer = bound, .has_agent = bound->has_agent, .in_game = bound->in_game};
    Script script =
        source->readable ? scenario_read_with(module, prompt->session.content, source, &names) : (Script){0};
    FOR_EACH (const ScenarioLine, line, script)
        if (line->verb == VERB_UNDO && script.count > 1)
            diag(module->diags, E_SCENARIO_SYNTAX, line->span, "`undo` cannot stand in a block");
    return module_has_errors(module) ? (Script){0} : script;
}

/* A strategy says for itself when to stop waiting, so only a `wait` on its own is watched over. */
static LineRun run_next(Runner *runner) {
    bool is_watched = !runner->depth && vigil_is_wanted(runner_peek(runner));
    LineRun step;
    if (is_watched)
        vigil_keep(runner->session, true);
    runner_step(runner, &step);
    if (is_watched)
        vigil_keep(runner->session, false);
    return step;
}

static void tell_step(Prompt *prompt, const LineRun *step, const Situation *before) {
    Session *session = &prompt->session;
    const ScenarioLine *line = step->line;
    if (step->verdict.code)
        session_report(session, prompt->module, line->span, step->verdict);
    if (line->verb == VERB_LOAD)
        console_write(stderr, &session->said);
    bool ran = !step->verdict.code && !line->refused;
    if (line_is_command(line) && (ran || scenario_forms[line->verb].group != GROUP_GAME))
        narrate_after(session, line, before);
    else if (line_is_expectation(line) && step->is_decided && !step->verdict.code && prompt->editor.is_interactive)
        buf_puts(&session->said, "ok\n");
    console_write(stdout, &session->said);
    prompt->done |= line->verb == VERB_QUIT;
}

static void run_script(Prompt *prompt, const Script *script, Str text) {
    Session *session = &prompt->session;
    Runner runner = {.session = session, .script = script};
    bool has_acted = false, repeatable = true;
    while (runner_peek(&runner)) {
        Arena scratch = arena_child(prompt->arena);
        Situation before = narrate_before(session, &scratch);
        LineRun step = run_next(&runner);
        tell_step(prompt, &step, &before);
        arena_free(&scratch);
        bool changes_nothing = step.verdict.code && step.verdict.code != E_RUNTIME && session->took == 0 &&
                               !session->changes.count && !session->signals.count && !session->started.count &&
                               step.line->verb != VERB_SPAWN && step.line->verb != VERB_CRAFT;
        has_acted |= line_is_command(step.line) && step.line->verb != VERB_SAVE && !changes_nothing;
        repeatable &= scenario_forms[step.line->verb].group != GROUP_GAME;
    }
    if (has_acted)
        history_add(&prompt->history, session, text, repeatable);
}

static void replay(void *context, Str text) {
    Prompt *prompt = context;
    Script script = read_text(prompt, text);
    for (Runner runner = {.session = &prompt->session, .script = &script}; runner_peek(&runner);)
        run_next(&runner);
}

static void undo(Prompt *prompt) {
    Session *session = &prompt->session;
    Str text = history_undo(&prompt->history, session, replay, prompt);
    session->said.length = 0;
    if (text.length)
        narrate_undo(session, str_cut(&text, '\n'));
    else
        buf_puts(&session->said, "there is nothing to undo\n");
    console_write(stdout, &session->said);
}

static void run_typed(Prompt *prompt) {
    Str text = buf_str(&prompt->typed);
    Script script = read_text(prompt, text);
    if (script.count && script.items[0].verb == VERB_UNDO)
        undo(prompt);
    else
        run_script(prompt, &script, text);
    print_diagnostics(prompt);
    for (size_t i = 0; i < text.length; i++)
        prompt->number += text.data[i] == '\n';
    prompt->typed.length = prompt->depth = 0;
}

/* A block runs once its `end` has been typed. */
static void take_line(Prompt *prompt, Str line) {
    ScenarioWords words = scenario_split(prompt->module->arena, (ScenarioWord){.text = line});
    int nesting = scenario_nesting_of(&words);
    prompt->depth = nesting < 0 && !prompt->depth ? 0 : prompt->depth + nesting;
    buf_add(&prompt->typed, line);
    buf_putc(&prompt->typed, '\n');
    if (!prompt->depth || prompt->typed.length > SCENARIO_SIZE_LIMIT)
        run_typed(prompt);
}

static void greet(Session *session, bool completes) {
    Buf *out = &session->said;
    buf_puts(out, completes ? "`help` lists the commands, Tab completes them, and Ctrl-D leaves.\n"
                            : "`help` lists the commands, and `quit` leaves.\n");
    const Vocabulary *characters = &session->content->declared[DECLARED_CHARACTER];
    if (codex_name(session->content->runtime, CODEX_GENERATION_SCOPES, 0) && characters->names.count) {
        buf_puts(out, "To play a game:");
        FOR_EACH (const Str, name, characters->names)
            buf_printf(out, "%s `new %s`", name == characters->names.items ? "" : ",", name->data);
        buf_putc(out, '\n');
    }
    console_write(stdout, out);
}

static void converse(Prompt *prompt) {
    Session *session = &prompt->session;
    editor_open(&prompt->editor, prompt->arena, complete, session);
    if (prompt->editor.is_interactive)
        greet(session, prompt->editor.editing != NULL);
    Str text;
    history_add(&prompt->history, session, STR(""), false);
    while (!prompt->done &&
           editor_read(&prompt->editor,
                       prompt->depth ? "... " : str_format(&session->line_arena, "%s> ", describe_clock(session)),
                       &text))
        take_line(prompt, text);
    if (prompt->depth)
        run_typed(prompt);
    prompt->failed |= prompt->editor.failed;
    editor_close(&prompt->editor);
}

int play_world(Arguments *arguments) {
    Content content;
    double seed = 1;
    if (!cli_number(arguments, "seed", 0, UINT32_MAX, true, &seed))
        return STATUS_USAGE;
    int status = world_open(arguments, &content, NULL);
    if (status != STATUS_OK)
        return status;
    const char *saves = cli_value(arguments, "saves");
    SessionOptions options = {.seed = (uint32_t)seed,
                              .keep_changes = true,
                              .saves = saves ? saves : DEFAULT_SAVES,
                              .on_exhausted = arguments->arena->on_exhausted};
    Prompt prompt = {.arena = arguments->arena,
                     .history.arena = arguments->arena,
                     .typed.arena = arguments->arena,
                     .module = scenario_module_new(arguments->arena, "prompt", &system_host)};
    LineResult verdict = session_open(&prompt.session, &content, options);
    if (verdict.code) {
        verdict.code = content.singletons.count ? verdict.code : E_SCENARIO_NAME;
        session_report(&prompt.session, prompt.module, NO_SPAN, verdict);
        print_diagnostics(&prompt);
    } else {
        converse(&prompt);
    }
    session_close(&prompt.session);
    module_free(prompt.module);
    content_close(&content);
    return prompt.failed ? STATUS_FAILED : STATUS_OK;
}
