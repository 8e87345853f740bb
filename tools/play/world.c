#include "tools/play/world.h"

#include "platform/files.h"
#include "simulation/scenario/describe.h"
#include "tools/prompt/complete.h"
#include "tools/prompt/editor.h"
#include "tools/prompt/narrate.h"

typedef struct Prompt {
    Arena *arena;
    Session session;
    Editor editor;
    Module *module;  /* holds the latest line */
    uint32_t number; /* of the lines before it */
    bool failed, done;
} Prompt;

static PathList complete(void *context, Arena *arena, Str before) {
    return prompt_complete(context, arena, before);
}

static void print_diagnostics(Prompt *prompt) {
    Module *module = prompt->module;
    Buf out = {.arena = module->arena};
    FOR_EACH (Diagnostic *const, diagnostic, module->diags->list)
        finding_text(&(Finding){.diagnostic = *diagnostic, .sources = &module->sources},
                     (TextStyle){.colour = console_has_colour(stderr)}, &out);
    console_write_styled(stderr, &out);
    module->diags->list.count = 0;
    prompt->failed |= module_has_errors(module);
}

static void run_line(Prompt *prompt, Span span) {
    Module *module = prompt->module;
    Session *session = &prompt->session;
    ScenarioWords words = scenario_split(module->arena, (ScenarioWord){module_text(module, span), span});
    ScenarioLine line;
    if (!words.count || !scenario_parse_line(module, &words, &line) ||
        !scenario_check_line(module, session->content, &session->names, &line))
        return;
    Situation before = narrate_before(session, module->arena);
    LineResult verdict = session_run(session, &line);
    if (verdict.code)
        session_report(session, module, line.span, verdict);
    if (line.verb == VERB_LOAD)
        console_write(stderr, &session->said);
    bool ran = !verdict.code && !line.refused;
    if (line_is_command(&line) && (ran || scenario_forms[line.verb].group != GROUP_GAME))
        narrate_after(session, &line, &before);
    else if (line_is_expectation(&line) && !verdict.code && prompt->editor.editing)
        buf_puts(&session->said, "ok\n");
    console_write(stdout, &session->said);
    prompt->done = line.verb == VERB_QUIT;
}

static void run_text(Prompt *prompt, Str text) {
    module_free(prompt->module);
    prompt->module = scenario_module_new(prompt->arena, "prompt", &system_host);
    Source *source = module_add_text(prompt->module, "<stdin>", text);
    source->lines_before = prompt->number++;
    if (source->readable)
        run_line(prompt, source_line(source, 1));
    print_diagnostics(prompt);
}

static void greet(Session *session) {
    Buf *out = &session->said;
    buf_puts(out, "`help` lists the commands, Tab completes them, and Ctrl-D leaves.\n");
    const Vocabulary *characters = &session->content->declared[DECLARED_CHARACTER];
    if (session->content->image->scopes.count && characters->names.count) {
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
    if (prompt->editor.editing)
        greet(session);
    Str text;
    while (!prompt->done &&
           editor_read(&prompt->editor, str_format(&session->line_arena, "%s> ", describe_clock(session)), &text))
        run_text(prompt, text);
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
