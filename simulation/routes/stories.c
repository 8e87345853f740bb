#include "simulation/routes/stories.h"

#include "compiler/image.h"
#include "ir/declarations/routes.h"
#include "ir/declarations/story.h"
#include "ir/names/story_names.h"
#include "ir/names/suggest.h"

TestedStories tested_stories(Arena *arena, Units units, const CompileOptions *options) {
    TestedStories stories = {.arena = arena, .options = *options};
    FOR_EACH (const Unit, unit, units)
        if (unit->front_end->makes == MAKES_STORY)
            VEC_PUSH(arena, &stories.all, (TestedStory){.unit = unit});
    return stories;
}

void tested_stories_free(TestedStories *stories) {
    FOR_EACH (TestedStory, story, stories->all) {
        codex_image_free(story->image);
        module_free(story->compilation.module);
    }
}

/* It is compiled as `play` does, but with its statements marked, so that a test can act between two of them. A draft's
 * warnings are not the business of a test. */
static void compile(const TestedStories *stories, TestedStory *story) {
    CompileOptions options = stories->options;
    options.skip_lints = true;
    story->compilation = driver_compile(story->unit, &options);
    Module *module = story->compilation.module;
    if (!driver_transform(&story->compilation) || !module->story) {
        module_free(module);
        story->compilation = driver_compile(story->unit, &stories->options);
        return;
    }
    Arena scratch = arena_child(stories->arena);
    Buf bytes = {.arena = &scratch};
    compilation_write_image(&story->compilation, (BytecodeOptions){.for_debugger = true}, &bytes);
    story->image = codex_image_load(bytes.data, bytes.length, NULL);
    arena_free(&scratch);
    if (!story->image)
        arena_exhausted(stories->arena);
    module->diags->list.count = 0;
}

/* Looking for a word among names, which are kept to suggest from if it is none of them. */
typedef struct NameSearch {
    Module *module;
    StepWord word;
    VEC(Str) passed;
    Arena scratch;
} NameSearch;

static void start_search(NameSearch *search, Module *module, StepWord word) {
    *search = (NameSearch){.module = module, .word = word, .scratch = arena_child(module->arena)};
}

/* A search ends when this gives true, or with report_unknown. */
static bool is_wanted(NameSearch *search, Str name) {
    if (str_equal(name, search->word.text)) {
        arena_free(&search->scratch);
        return true;
    }
    VEC_PUSH(&search->scratch, &search->passed, name);
    return false;
}

static Diagnostic *report_unknown(NameSearch *search, const char *owner, const char *noun) {
    Suggestion suggestion;
    suggest_start(&suggestion, search->module, search->word.text);
    for (uint32_t i = 0; i < search->passed.count && suggest_offer(&suggestion, search->passed.items[i]);)
        i++;
    Diagnostic *error = diag(search->module->diags, E_SCENARIO_NAME, search->word.span, "%s no %s `%.*s`", owner, noun,
                             STR_ARG(search->word.text));
    suggest_finish(&suggestion, error, search->word.span);
    arena_free(&search->scratch);
    return error;
}

static void report_unknown_story(NameSearch *search, const TestedStories *stories) {
    Diagnostic *error = report_unknown(search, "the paths have", "story");
    FOR_EACH (const TestedStory, story, stories->all)
        if (story_name_note_folder(error, search->word.text, story->unit->name))
            return;
}

static TestedStory *find_story(Module *module, TestedStories *stories, StepWord name) {
    NameSearch search;
    start_search(&search, module, name);
    TestedStory *found = NULL;
    FOR_EACH (TestedStory, story, stories->all) {
        if (found ? !str_is(name.text, story->unit->name) : !is_wanted(&search, str_from(story->unit->name)))
            continue;
        if (found) {
            diag(module->diags, E_SCENARIO_NAME, name.span, "two stories are called `%s`: `%s` and `%s`",
                 name.text.data, found->unit->inputs.items->path, story->unit->inputs.items->path);
            return NULL;
        }
        found = story;
    }
    if (!found)
        report_unknown_story(&search, stories);
    else if (!found->compilation.module)
        compile(stories, found);
    return found;
}

static void check_label(Module *module, const Module *story, StepWord name, bool is_start) {
    NameSearch search;
    start_search(&search, module, name);
    for (uint32_t i = 0; story->routes && i < story->routes->passages.count; i++) {
        const Passage *passage = story->routes->passages.items[i];
        if ((!is_start || !passage->owner) && is_wanted(&search, str_from(passage->name)))
            return;
    }
    for (uint32_t i = 0; !story->routes && i < story->story->labels.count; i++)
        if (is_wanted(&search, name_str(story->story->labels.items[i]->label->name)))
            return;
    report_unknown(&search, story->routes ? "the main story has" : "the story has", story->routes ? "block" : "label");
}

static const Variable *find_state(Module *module, const Module *story, StepWord name) {
    NameSearch search;
    start_search(&search, module, name);
    FOR_EACH (const StoryState, state, story->story->states)
        if (is_wanted(&search, name_str(state->id)))
            return state->variable;
    report_unknown(&search, "the story has", "state");
    return NULL;
}

static const Variable *find_variable(Module *module, const Module *story, StepWord name) {
    NameSearch search;
    start_search(&search, module, name);
    FOR_EACH (Variable *const, it, story->globals) {
        const Variable *variable = *it;
        Str own = name_str(variable->name);
        if (variable->storage == STORAGE_PERSISTENT)
            own = str_from(str_format(module->arena, "p.%s", own.data));
        if (variable->symbol && !story->story->has_states && is_wanted(&search, own))
            return variable;
    }
    report_unknown(&search, "the story has", "variable");
    return NULL;
}

static void check_step(Module *module, const Module *story, TestStep *step) {
    switch (step->verb) {
    case STEP_STORY:
        if (story->cast)
            diag(module->diags, E_NO_WORLD, step->subject.span,
                 "this story has roles, so it can only be tested as a scene of its world");
        if (step->label.text.data)
            check_label(module, story, step->label, true);
        break;
    case STEP_SET:
        step->variable = (story->story->has_states ? find_state : find_variable)(module, story, step->subject);
        if (story->story->has_states && (step->value.type != CODEX_BOOLEAN || step->value.number == 0))
            diag(module->diags, E_SCENARIO_SYNTAX, step->span, "a state can only be set to `true`");
        break;
    case STEP_COMPARE: step->variable = find_variable(module, story, step->subject); break;
    case STEP_STATE: step->variable = find_state(module, story, step->subject); break;
    case STEP_ENDING:
        if (step->subject.text.length)
            check_label(module, story, step->subject, false);
        break;
    case STEP_SEED:
    case STEP_BATTLE:
    case STEP_CHOOSE:
    case STEP_SAID:
    case STEP_OFFERED: break;
    }
}

bool route_check(Module *module, TestedStories *stories, RouteScript *script) {
    TestedStory *story = NULL;
    bool can_play = script->count > 0;
    FOR_EACH (TestStep, step, *script) {
        if (step->verb == STEP_STORY)
            story = find_story(module, stories, step->subject);
        step->story = story;
        if (story && story->image)
            check_step(module, story->compilation.module, step);
        else
            can_play = false;
    }
    return can_play && !module_has_errors(module);
}

void tested_stories_report_coverage(TestedStories *stories) {
    FOR_EACH (const TestedStory, story, stories->all) {
        for (uint32_t i = 0; story->was_shown && i < story->compilation.lines->all.count; i++) {
            const StoryLine *line = &story->compilation.lines->all.items[i];
            if (line->node && !story->was_shown[i])
                diag(story->compilation.module->diags, W_NOT_TESTED, line->span, "no test shows this %s",
                     line->kind == STORY_LINE_OPTION ? "option" : "line");
        }
    }
}
