#include "simulation/scenario/check.h"

#include "ir/names/suggest.h"
#include "support/text/ascii.h"
#include "support/text/utf8.h"

static const Language scenario_language = {.name = "scenario", .suggestions = &nearest_default_rule};

static const char *const UNDECLARED[DECLARED_COUNT] = {
    [DECLARED_TYPE] = "there is no type",
    [DECLARED_CHARACTER] = "there is no character",
    [DECLARED_TAG] = "no type has the tag",
    [DECLARED_PROPERTY] = "no type declares a property",
    [DECLARED_SLOT] = "no type declares a slot",
    [DECLARED_STAGE] = "no type declares a stage",
    [DECLARED_INTERACTION] = "no type declares an interaction",
    [DECLARED_RECIPE] = "no type declares a recipe",
    [DECLARED_STORY] = "no scene plays a story",
};

enum { MOST_LISTED = 12 };

typedef struct Checker {
    Module *module;
    const Content *content;
    const Names *names;
} Checker;

Module *scenario_module_new(Arena *outer, const char *name, const Host *host) {
    Module *module = module_new(&scenario_language, name, host);
    if (!module)
        arena_exhausted(outer);
    module->arena->on_exhausted = outer->on_exhausted;
    return module;
}

static void list_vocabulary(Diagnostic *error, const Vocabulary *vocabulary) {
    Buf list = {.arena = error->arena};
    FOR_EACH (const Str, name, vocabulary->names)
        buf_printf(&list, "%s`%s`", list.length ? ", " : "", name->data);
    diag_note(error, NO_SPAN, "the world has %s", list.length ? buf_str(&list).data : "none");
}

static bool check_declared(const Checker *checker, NameKind kind, ScenarioWord word) {
    if (!word.text.length || content_declares(checker->content, kind, word.text))
        return true;
    const Vocabulary *vocabulary = &checker->content->declared[kind];
    Diagnostic *error =
        diag(checker->module->diags, E_SCENARIO_NAME, word.span, "%s `%.*s`", UNDECLARED[kind], STR_ARG(word.text));
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, word.text);
    FOR_EACH (const Str, name, vocabulary->names)
        if (!suggest_offer(&suggestion, *name))
            break;
    if (!suggest_finish(&suggestion, error, word.span).length && vocabulary->names.count <= MOST_LISTED)
        list_vocabulary(error, vocabulary);
    return false;
}

static void check_object(const Checker *checker, ScenarioWord word) {
    const Names *names = checker->names;
    if (!word.text.length || names->unknown || names_find(names, word.text) ||
        (names->in_game && names_is_handle(checker->content, word.text)))
        return;
    Diagnostic *error =
        diag(checker->module->diags, E_SCENARIO_NAME, word.span, "nothing is called `%s` yet", word.text.data);
    if (content_declares(checker->content, DECLARED_TYPE, word.text)) {
        diag_note(error, NO_SPAN, "it is a type: `spawn %s in PLACE` makes one, and `find %s in PLACE` names one",
                  word.text.data, word.text.data);
        return;
    }
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, word.text);
    for (const Names *level = names; level; level = level->outer)
        FOR_EACH (const Binding, binding, level->bindings)
            if (!suggest_offer(&suggestion, name_str(binding->name)))
                break;
    FOR_EACH (const Str, type, checker->content->declared[DECLARED_TYPE].names)
        if (!names->in_game || !suggest_offer(&suggestion, *type))
            break;
    if (!suggest_finish(&suggestion, error, word.span).length)
        diag_note(error, NO_SPAN, "`spawn`, `find` and `craft` give names, with `as NAME`");
}

static void report_no_variant(const Checker *checker, ScenarioWord word, const char *base) {
    Module *module = checker->module;
    Diagnostic *error = diag(module->diags, E_SCENARIO_NAME, word.span, "there is no type `%s`", word.text.data);
    Suggestion suggestion;
    const char *example = NULL;
    suggest_start(&suggestion, module, word.text);
    FOR_EACH (const Str, name, checker->content->declared[DECLARED_TYPE].names) {
        if (str_is(*name, base) || strcmp(content_base_name(checker->content, name->data), base) != 0)
            continue;
        example = content_spell_type(module->arena, checker->content, name->data);
        if (!suggest_offer(&suggestion, str_from(example)))
            break;
    }
    if (suggest_finish(&suggestion, error, word.span).length)
        return;
    if (example)
        diag_note(error, NO_SPAN, "one of its generated types is `%s`", example);
    else
        diag_note(error, NO_SPAN, "`%s` has no variants and no recipes", base);
}

static void check_type(const Checker *checker, ScenarioLine *line) {
    Arena *arena = checker->module->arena;
    Str rest = line->type.text;
    ScenarioWord base = word_slice(line->type, 0, str_cut(&rest, '[').length);
    if (!check_declared(checker, line->verb == VERB_NEW ? DECLARED_CHARACTER : DECLARED_TYPE, base))
        return;
    const char *name = line->type_name = str_copy(arena, base.text);
    if (!rest.length)
        return;
    const char *axis = str_copy(arena, str_cut(&rest, '=')), *value = str_copy(arena, str_cut(&rest, ']'));
    line->type_name = codex_variant(checker->content->runtime, name, axis, value);
    if (!line->type_name)
        report_no_variant(checker, line->type, name);
}

static void check_member(const Checker *checker, const ScenarioLine *line) {
    if (line->verb == VERB_DO)
        check_declared(checker, DECLARED_INTERACTION, line->member);
    else if (line->verb == VERB_EXPECT_SCENE && !str_is(line->value.text, "none"))
        check_declared(checker, DECLARED_STORY, line->value);
    else if (line->verb == VERB_CRAFT)
        check_declared(checker, DECLARED_RECIPE, line->member);
    else if (line->verb == VERB_EXPECT_STAGE && !str_is(line->member.text, "none"))
        check_declared(checker, DECLARED_STAGE, line->member);
}

/* `expect scene gone` speaks of an object only if one is called `scene`, and likewise for the other two words. */
static void reread_as_story_line(const Names *names, ScenarioLine *line) {
    static const char *const words[] = {"scene", "state", "ending", NULL};
    static const Verb verbs[] = {VERB_EXPECT_SCENE, VERB_EXPECT_STATE, VERB_EXPECT_ENDING};
    uint32_t word =
        line->verb == VERB_EXPECT_GONE && !line->reason.text.length ? str_index_in(line->object.text, words) : NO_INDEX;
    if (word >= COUNT_OF(verbs) || names_find(names, line->object.text))
        return;
    line->verb = verbs[word];
    line->member = line->value = (ScenarioWord){STR("gone"), line->span};
    line->object = (ScenarioWord){0};
}

/* Reports the line's unknown names, and sets its `type_name`. */
static void check_line(Module *module, const Content *content, const Names *names, ScenarioLine *line) {
    Checker checker = {module, content, names};
    if (content_has_scenes(content))
        reread_as_story_line(names, line);
    if (scenario_forms[line->verb].group == GROUP_ACT && !names->has_agent && !names->unknown)
        diag_note(diag(module->diags, E_SCENARIO_NAME, line->span, "there is no agent to do this"), NO_SPAN,
                  "choose one first with `agent OBJ`, or start a game with `new CHARACTER`");
    check_object(&checker, line->object);
    check_object(&checker, line->other);
    check_object(&checker, line->owner);
    if (line->value_form == VALUE_IS_OBJECT)
        check_object(&checker, line->value);
    FOR_EACH (const Signal, signal, line->signals)
        check_object(&checker, signal->object);
    if (line->type.text.length)
        check_type(&checker, line);
    check_declared(&checker, DECLARED_TAG, line->tag);
    check_declared(&checker, DECLARED_PROPERTY, line->property);
    check_declared(&checker, DECLARED_SLOT, line->slot);
    check_member(&checker, line);
}

static Names fresh_names(Arena *arena, const Content *content) {
    Names names = {.arena = arena};
    names_bind(&names, STR("world"), 0);
    FOR_EACH (const char *const, name, content->singletons)
        names_bind(&names, str_from(*name), 0);
    return names;
}

/* What the line will have bound once it has run. */
static void declare(Names *names, const Content *content, const ScenarioLine *line) {
    if (line->refused)
        return;
    if (line->verb == VERB_NEW) {
        *names = fresh_names(names->arena, content);
        names->in_game = true;
    }
    names->has_agent |= line->verb == VERB_AGENT || line->verb == VERB_NEW;
    names->unknown |= line->verb == VERB_LOAD;
    if (line->name.text.length)
        names_bind(names, line->name.text, 0);
}

static bool may_mean(Str word, const char *keyword) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, word);
    nearest_offer(&nearest, str_from(keyword));
    return nearest.count || str_is(word, keyword);
}

/* What a line that could not be read probably meant to bind, so that one mistake makes one message. */
static void declare_leniently(Names *names, ScenarioWord line) {
    line.text = utf8_narrowed(names->arena, line.text);
    ScenarioWords words = scenario_split(names->arena, line);
    Str verb = words.count ? words.items[0].text : STR("");
    bool starts_game = may_mean(verb, "new");
    bool binds = starts_game || may_mean(verb, "spawn") || may_mean(verb, "find") || may_mean(verb, "craft");
    for (uint32_t i = 1; binds && i < words.count; i++) {
        Str word = words.items[i].text, before = words.items[i - 1].text;
        if (i == 1 || (i == 2 && is_ascii_digit(before.data[0])) || str_is(before, "as"))
            names_bind(names, str_cut(&word, '['), 0);
    }
    names->in_game |= starts_game;
    names->has_agent |= starts_game || may_mean(verb, "agent");
    names->unknown |= may_mean(verb, "load");
}

/* False if the source is unreadable, or after reporting that it is past the limits. */
static bool check_size(Module *module, const Source *source) {
    uint32_t lines = source->line_count - str_ends_with(source->text, "\n");
    bool fits = lines <= SCENARIO_LINE_LIMIT && source->text.length <= SCENARIO_SIZE_LIMIT;
    if (source->readable && !fits)
        diag(module->diags, E_LIMIT, (Span){source->id, 0, 0}, "a scenario may have at most %d lines and %d MiB",
             SCENARIO_LINE_LIMIT, SCENARIO_SIZE_LIMIT >> 20);
    return source->readable && fits;
}

int scenario_nesting_of(const ScenarioWords *words) {
    Str first = words->count ? words->items[0].text : STR("");
    return str_is(first, "end") ? -1 : str_is(first, "repeat") || str_is(first, "until") || str_is(first, "if");
}

typedef struct OpenBlock {
    uint32_t opener, latest; /* the second is its `else`, once there is one */
} OpenBlock;

typedef VEC(OpenBlock) OpenBlocks;

/* Pairs the script's last line with the other lines of its block. */
static void pair_line(Module *module, Script *script, OpenBlocks *open) {
    uint32_t index = script->count - 1;
    ScenarioLine *line = &script->items[index];
    OpenBlock *block = open->count ? &VEC_LAST(*open) : NULL;
    if (verb_opens_block(line->lead)) {
        if (open->count == SCENARIO_BLOCK_LIMIT)
            diag(module->diags, E_LIMIT, line->span, "blocks may be nested at most %d deep", SCENARIO_BLOCK_LIMIT);
        VEC_PUSH(module->arena, open, (OpenBlock){index, index});
    } else if (line->lead == VERB_END && !block) {
        diag(module->diags, E_SCENARIO_SYNTAX, line->span, "this `end` closes no block");
    } else if (line->lead == VERB_END) {
        script->items[block->latest].partner = index;
        line->partner = block->opener;
        open->count--;
    } else if (line->lead == VERB_ELSE && (!block || script->items[block->latest].lead != VERB_IF)) {
        diag_note(diag(module->diags, E_SCENARIO_SYNTAX, line->span, "this `else` belongs to no `if`"), NO_SPAN,
                  "an `if` has one `else` at most, and one `end` closes both");
    } else if (line->lead == VERB_ELSE) {
        block->latest = script->items[block->opener].partner = index;
    }
}

/* A line that could not be read still opens or closes its block, so that one mistake makes one message. */
static ScenarioLine stand_in_for(const ScenarioWords *words) {
    Verb verb = scenario_nesting_of(words) > 0 ? VERB_IF : VERB_END;
    return (ScenarioLine){.span = span_join(words->items[0].span, VEC_LAST(*words).span), .verb = verb, .lead = verb};
}

Script scenario_read_with(Module *module, const Content *content, const Source *source, Names *names) {
    Script script = {0};
    OpenBlocks open = {0};
    for (uint32_t number = 1; number <= source->line_count; number++) {
        Span span = source_line(source, number);
        ScenarioWord text = {module_text(module, span), span};
        ScenarioWords words = scenario_split(module->arena, text);
        ScenarioLine line;
        if (!words.count)
            continue;
        if (scenario_parse_line(module, &words, content_has_scenes(content), &line)) {
            check_line(module, content, names, &line);
            declare(names, content, &line);
        } else {
            declare_leniently(names, text);
            int nesting = scenario_nesting_of(&words);
            if (!nesting || (nesting < 0 && !open.count))
                continue;
            line = stand_in_for(&words);
        }
        VEC_PUSH(module->arena, &script, line);
        pair_line(module, &script, &open);
    }
    FOR_EACH (const OpenBlock, block, open)
        diag_note(
            diag(module->diags, E_SCENARIO_SYNTAX, script.items[block->opener].span, "this block is never closed"),
            NO_SPAN, "it ends with a line `end`");
    return script;
}

Script scenario_read(Module *module, const Content *content, const Source *source) {
    if (!check_size(module, source))
        return (Script){0};
    if (!content->singletons.count)
        diag_note(diag(module->diags, E_SCENARIO_NAME, source_line(source, 1), "there is no singleton `world` to run"),
                  NO_SPAN, "declare a type `world` with `singleton: true`, and name its folder on the command line");
    if (!content->declared[DECLARED_TYPE].names.count)
        return (Script){0};
    Names names = fresh_names(module->arena, content);
    Script script = scenario_read_with(module, content, source, &names);
    FOR_EACH (const ScenarioLine, line, script)
        if (line->verb == VERB_UNDO)
            diag_note(diag(module->diags, E_SCENARIO_SYNTAX, line->span, "`undo` works only at the prompt"), NO_SPAN,
                      "a scenario goes back with `save` and `load`");
    return script;
}
