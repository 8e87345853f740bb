#include "simulation/routes/run.h"

#include "ir/declarations/routes.h"
#include "ir/declarations/story.h"
#include "ir/resume.h"
#include "runtime/story/story.h"
#include "runtime/vm/heap.h"
#include "simulation/common/comparison.h"
#include "simulation/common/reading.h"
#include "simulation/common/spelling.h"
#include "support/text/number.h"

/* A story that gives more events than this without waiting for a choice is taken to loop for ever. */
enum { EVENT_LIMIT = 2000000 };

typedef struct RouteRunner {
    Module *module;
    TestedStory *tested;
    const Module *source; /* the story's */
    CodexStory *story;
    const CodexEvent *event;          /* the choice or the end that it has run to; NULL until it has run */
    bool starts_at_top;               /* so it will come to its opening assignments again */
    VEC(const TestStep *) early_sets; /* those that such an assignment would undo */
    Buf battles;                      /* the results that are left */
    Buf said;                         /* the lines since the last choice */
} RouteRunner;

/* ---- Starting and setting ---- */

static void store(CodexStory *story, const Variable *variable, CodexDatum value) {
    Vm *vm = &story->vm;
    vm->cells[vm->program->first_global + variable->index] =
        value.type == CODEX_STRING    ? string_new(vm, str_from(value.text))
        : value.type == CODEX_BOOLEAN ? value_of_boolean(value.number != 0)
        : value.type == CODEX_NUMBER  ? value_of_number(value.number)
                                      : VALUE_NULL;
}

/* For a story that is not running, and so has nowhere to go if memory runs out. */
static void store_at_rest(RouteRunner *runner, const Variable *variable, CodexDatum value) {
    if (setjmp(runner->story->vm.escape))
        arena_exhausted(runner->module->arena);
    store(runner->story, variable, value);
}

static const Node *opening_value(const RouteRunner *runner, const Variable *variable) {
    return runner->tested->compilation.resume_points->opening_values[variable->index];
}

static CodexDatum datum_of_literal(Arena *arena, const Node *literal) {
    return literal->op == IR_STRING    ? (CodexDatum){.type = CODEX_STRING, .text = str_copy(arena, node_text(literal))}
           : literal->op == IR_NUMBER  ? (CodexDatum){.type = CODEX_NUMBER, .number = literal->number}
           : literal->op == IR_BOOLEAN ? (CodexDatum){.type = CODEX_BOOLEAN, .number = literal->index}
                                       : (CodexDatum){.type = CODEX_NULL};
}

static bool is_past(const RouteRunner *runner, CodexPlace place, const Node *literal) {
    const Source *source = span_source(&runner->source->sources, literal->span);
    Position position = source_position(source, literal->span.start, COLUMN_SCALARS);
    return !place.file || strcmp(place.file, source->name) != 0 ||
           key_of_pair(place.line, place.column) > key_of_pair(position.line, position.column);
}

/* A story that starts at its top runs the opening assignments itself, since other statements may stand among them. Each
 * `set` that came before the start is therefore done again, as soon as the story is past that variable's. */
static bool repeat_early_sets(void *context, const Instruction *statement) {
    RouteRunner *runner = context;
    CodexStory *story = runner->story;
    if (story->vm.frames.count)
        return true;
    CodexPlace place = story_place_of(story->vm.program, statement);
    uint32_t kept = 0;
    FOR_EACH (const TestStep *const, set, runner->early_sets) {
        if (is_past(runner, place, opening_value(runner, (*set)->variable)))
            store(story, (*set)->variable, (*set)->value);
        else
            runner->early_sets.items[kept++] = *set;
    }
    runner->early_sets.count = kept;
    story->observer = kept ? story->observer : NULL;
    return true;
}

static void start_story(RouteRunner *runner, const TestStep *step) {
    Module *module = runner->module;
    TestedStory *tested = step->story;
    codex_story_free(runner->story);
    *runner = (RouteRunner){.module = module,
                            .tested = tested,
                            .source = tested->compilation.module,
                            .battles.arena = module->arena,
                            .said = runner->said};
    runner->said.length = 0;
    runner->story = codex_story_create(tested->image, 0);
    if (!runner->story)
        arena_exhausted(module->arena);
    if (!tested->was_shown)
        tested->was_shown = NEW_ARRAY(runner->source->arena, bool, tested->compilation.lines->all.count);
    const Routes *routes = runner->source->routes;
    const char *label = step->label.text.data ? step->label.text.data : routes ? routes->entry->name : NULL;
    runner->starts_at_top = !label;
    if (!label)
        return;
    FOR_EACH (Variable *const, global, runner->source->globals)
        if (opening_value(runner, *global))
            store_at_rest(runner, *global, datum_of_literal(module->arena, opening_value(runner, *global)));
    codex_story_jump(runner->story, label);
}

static void set_variable(RouteRunner *runner, const TestStep *step) {
    if (runner->source->story->has_states) /* which ends the others of its group */
        codex_story_set_state(runner->story, step->subject.text.data, true);
    store_at_rest(runner, step->variable, step->value);
    if (!runner->event && runner->starts_at_top && opening_value(runner, step->variable)) {
        VEC_PUSH(runner->module->arena, &runner->early_sets, step);
        runner->story->observer = repeat_early_sets;
        runner->story->observer_context = runner;
    }
}

/* ---- Playing ---- */

static void note_shown(const RouteRunner *runner, const Instruction *instruction) {
    const ImageLineUse *use = story_line_use(runner->story->vm.program, instruction);
    if (use)
        runner->tested->was_shown[use->line] = true;
}

static void add_place(Diagnostic *diagnostic, CodexPlace place, const char *what) {
    if (place.file)
        diag_note(diagnostic, NO_SPAN, "%s %s:%u", what, place.file, place.line);
}

/* Runs until the story waits for a choice or ends. False after E_RUNTIME. */
static bool play(RouteRunner *runner, const TestStep *step) {
    CodexStory *story = runner->story;
    const CodexEvent *event = NULL;
    for (uint32_t count = 0; count < EVENT_LIMIT; count++) {
        event = reading_next(story, &runner->said);
        if (event && event->kind == CODEX_EVENT_PRESENT)
            note_shown(runner, story->current);
        else if (event && event->kind == CODEX_EVENT_BATTLE)
            codex_story_battle(story, reading_wins_battle(&runner->battles));
        else
            break;
    }
    runner->event = event;
    if (event && event->kind == CODEX_EVENT_CHOICE) {
        note_shown(runner, story->current);
        FOR_EACH (const Instruction *const, offer, story->offers)
            note_shown(runner, *offer);
    } else if (!event || event->kind != CODEX_EVENT_END) {
        const char *why = event && event->message ? event->message : "it goes on and on, with no choice and no end";
        add_place(diag(runner->module->diags, E_RUNTIME, step->span, "the story fails: %s", why),
                  codex_story_place(story), "at");
        return false;
    }
    /* The story may have come to no statement after its opening assignments. */
    FOR_EACH (const TestStep *const, set, runner->early_sets)
        store_at_rest(runner, (*set)->variable, (*set)->value);
    runner->early_sets.count = 0;
    return true;
}

static const char *describe_stop(const RouteRunner *runner) {
    const CodexEvent *event = runner->event;
    Buf text = {.arena = runner->module->arena};
    buf_puts(&text, event->kind == CODEX_EVENT_END ? "the ending " : "a choice of ");
    if (event->kind == CODEX_EVENT_END)
        spelling_add_name(&text, str_from(codex_story_ending(runner->story)));
    reading_add_options(&text, event);
    return buf_str(&text).data;
}

static uint32_t find_option(const CodexEvent *event, StepWord word) {
    OptionName name = {word.is_quoted ? OPTION_BY_LABEL : OPTION_BY_ID, word.text, 0};
    if (!word.is_quoted && number_read_digits(word.text, UINT64_MAX, &name.number))
        name.by = OPTION_BY_NUMBER;
    return reading_find_option(event, name);
}

static bool choose(RouteRunner *runner, const TestStep *step) {
    if (codex_story_choose(runner->story, find_option(runner->event, step->subject))) {
        runner->said.length = 0;
        return play(runner, step);
    }
    Diagnostic *diagnostic =
        diag(runner->module->diags, E_COMMAND_REFUSED, step->span, "%.*s is not offered: the story is at %s",
             STR_ARG(module_text(runner->module, step->subject.span)), describe_stop(runner));
    add_place(diagnostic, runner->event->place, "it stopped at");
    return false;
}

/* ---- Expectations. Each gives NULL if it holds, and otherwise what was found. ---- */

static const char *check_said(RouteRunner *runner, const TestStep *step) {
    const char *found = reading_find_line(&runner->said, step->subject.text.data);
    if ((found != NULL) != step->negated)
        return NULL;
    Buf text = {.arena = runner->module->arena};
    reading_add_found(&text, &runner->said, found);
    return buf_str(&text).data;
}

static CodexDatum value_of(const RouteRunner *runner, const Variable *variable) {
    const Vm *vm = &runner->story->vm;
    Value value = vm->cells[vm->program->first_global + variable->index];
    return value == VALUE_UNSET && variable->loose ? (CodexDatum){.type = CODEX_NUMBER} : story_datum(value);
}

static const char *check_variable(const RouteRunner *runner, const TestStep *step) {
    CodexDatum value = value_of(runner, step->variable);
    if (step->verb == STEP_STATE)
        return (value.number != 0) != step->negated ? NULL : step->negated ? "it active" : "it not active";
    if (comparison_of_data(value, step->comparison, step->value, TOLERANCE_NONE))
        return NULL;
    Buf text = {.arena = runner->module->arena};
    spelling_add_value(&text, value);
    return buf_str(&text).data;
}

static const char *check_stop(const RouteRunner *runner, const TestStep *step) {
    const CodexEvent *event = runner->event;
    bool holds = step->verb == STEP_OFFERED
                     ? find_option(event, step->subject) != NO_INDEX
                     : event->kind == CODEX_EVENT_END && str_is(step->subject.text, codex_story_ending(runner->story));
    return holds != step->negated ? NULL : describe_stop(runner);
}

/* False if the test cannot go on. */
static bool run_step(RouteRunner *runner, const TestStep *step) {
    const char *found = NULL;
    switch (step->verb) {
    case STEP_STORY: start_story(runner, step); break;
    case STEP_SET: set_variable(runner, step); break;
    case STEP_SEED: runner->story->vm.random_state = step->seed; break;
    case STEP_BATTLE:
        runner->battles.length = 0;
        buf_add(&runner->battles, step->results);
        break;
    case STEP_CHOOSE: return choose(runner, step);
    case STEP_SAID: found = check_said(runner, step); break;
    case STEP_COMPARE:
    case STEP_STATE: found = check_variable(runner, step); break;
    case STEP_OFFERED:
    case STEP_ENDING: found = check_stop(runner, step); break;
    }
    if (found)
        diag(runner->module->diags, E_EXPECTATION_FAILED, step->span, "this does not hold: found %s", found);
    return true;
}

uint64_t route_run(Module *module, const RouteScript *script) {
    RouteRunner runner = {.module = module, .said.arena = module->arena};
    uint64_t expectations = 0;
    start_story(&runner, script->items);
    for (const TestStep *step = script->items + 1; step < script->items + script->count; step++) {
        if (step->verb >= STEP_CHOOSE && !runner.event && !play(&runner, step))
            break;
        expectations += step->verb >= STEP_SAID;
        if (!run_step(&runner, step))
            break;
    }
    codex_story_free(runner.story);
    return expectations;
}
