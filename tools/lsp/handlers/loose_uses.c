/* The uses of a name that the symbol table does not have: in scenarios, in a patch's path and `where`, under
 * `stage_texts`, and in a string that a script jumps to. They are found as words, and a word is taken for a use only if
 * it can mean nothing else. Otherwise the rename is refused. */
#include "tools/lsp/request.h"

#include "frontends/common/text.h"
#include "frontends/scenario/syntax.h"
#include "frontends/worldcodex/syntax/grammar.h"
#include "frontends/worldcodex/worldcodex.h"
#include "support/files/path.h"

typedef struct WordSearch {
    Request *request;
    const Module *module;
    const Symbol *symbol;
    Str from, to;
    LooseUseVisitor *visit;
    void *context;
} WordSearch;

/* Where the name next stands as a whole word, from `at` on; or the text's length. A work's label follows `page__`. */
static size_t find_word(Str text, size_t at, Str name) {
    for (; at + name.length <= text.length; at++) {
        bool starts = !at || !is_word_byte(text.data[at - 1]) || str_ends_with(str_slice(text, 0, at), "__");
        if (starts && memcmp(text.data + at, name.data, name.length) == 0 && !is_word_byte(text.data[at + name.length]))
            return at;
    }
    return text.length;
}

static bool has_word(Str text, Str name) {
    return find_word(text, 0, name) < text.length;
}

/* Whether nothing else in the module is spelt so. */
static bool is_unique(const WordSearch *search) {
    for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++)
        FOR_EACH (Symbol *const, other, search->module->symbols.of_kind[kind])
            if (*other != search->symbol && (*other)->name == search->symbol->name)
                return false;
    return true;
}

static bool is_world_key(Str word) {
    for (Key key = NO_KEY + 1; key < KEY_TOTAL; key++)
        if (str_is(word, wc_keys[key].word))
            return true;
    return false;
}

static bool is_scenario_word(Str word) {
    for (size_t verb = 0; verb < VERB_COUNT; verb++)
        if (has_word(str_from(scenario_forms[verb].pattern), word))
            return true;
    return str_index_in(word, (const char *const[]){"none", "here", "true", "false", "story", NULL}) != NO_INDEX;
}

static Str line_before(const Source *source, size_t at) {
    return str_slice(source->text, source_line_at(source, (uint32_t)at).start, at);
}

static bool may_be_use(const WordSearch *search, const Source *source, size_t at) {
    const char *start = source->text.data + at, *end = start + search->from.length;
    if (search->symbol->kind == SYM_LABEL)
        return at && (*end == '"' || *end == '\'') && start[-1] == *end;
    Str before = line_before(source, at);
    if (search->module->language != &worldcodex_language || text_has(before, "#"))
        return false;
    bool in_path = (at > 1 && start[-1] == '.' && is_word_byte(start[-2])) || (*end == '.' && is_word_byte(end[1]));
    return ((in_path || text_has(before, "where:")) && text_has(source->text, "patch_object_defs")) ||
           (search->symbol->kind == SYM_STAGE && *end == ':' && text_has(source->text, "stage_texts"));
}

static const char *take_use(const WordSearch *search, const Sources *sources, const Source *source, size_t at,
                            bool is_sure) {
    if (!is_sure)
        return str_format(search->request->arena,
                          "`%.*s` also stands in `%s`, line %u, where it cannot be renamed safely",
                          STR_ARG(search->from), source->name, source_line_of(source, (uint32_t)at));
    search->visit(search->context, sources, (Span){source->id, (uint32_t)at, (uint32_t)(at + search->from.length)});
    return NULL;
}

static const char *search_module(const WordSearch *search) {
    const Module *module = search->module;
    Map resolved = {0};
    FOR_EACH (const Reference, it, module->symbols.references)
        if (it->symbol->name == search->symbol->name)
            map_put(search->request->arena, &resolved, key_of_pair(it->span.file, it->span.start), it);
    bool is_sure = module->world && is_unique(search) && !is_world_key(search->from) && !is_world_key(search->to);
    const char *obstacle = NULL;
    FOR_EACH (Source *const, it, module->sources) {
        const Source *source = *it;
        for (size_t at = 0; !obstacle && (at = find_word(source->text, at, search->from)) < source->text.length; at++)
            if (!map_get(&resolved, key_of_pair(source->id, (uint32_t)at)) && may_be_use(search, source, at))
                obstacle = take_use(search, &module->sources, source, at, is_sure);
    }
    return obstacle;
}

/* The name of the story that a scenario tests; empty for one that tests the world. */
static Str story_tested(Str scenario) {
    while (scenario.length) {
        Str line = utf8_trim(str_cut(&scenario, '\n'));
        if (str_is(utf8_cut_word(&line), "story"))
            return line;
    }
    return STR("");
}

static bool is_comment_or_text(Str before) {
    bool quoted = false;
    for (size_t at = 0; at < before.length; at++) {
        if (before.data[at] == '#' && !quoted)
            return true;
        quoted ^= before.data[at] == '"' && !(at && before.data[at - 1] == '\\');
    }
    return quoted;
}

/* A world's scenario also names what is in its scenes, so there a story's name may be one of the world's, and a word
 * after `choose` or `expect` a story's. The scenario's own names, after `as`, go with the word. */
static const char *search_scenario(const WordSearch *search, const Sources *sources, const Source *source) {
    const Module *module = search->module;
    Str story = story_tested(source->text);
    if (story.length && (module->world || !has_word(story, path_name(module->name))))
        return NULL;
    bool is_sure = (module->world || story.length) && is_unique(search) && !is_scenario_word(search->from) &&
                   !is_scenario_word(search->to) && !has_word(source->text, search->to) &&
                   !has_word(story, search->from);
    const char *obstacle = NULL;
    for (size_t at = 0; !obstacle && (at = find_word(source->text, at, search->from)) < source->text.length; at++) {
        Str before = utf8_trim(line_before(source, at));
        bool is_of_scene = str_starts_with(before, "choose") || str_starts_with(before, "expect scene") ||
                           str_starts_with(before, "expect state") || str_starts_with(before, "expect ending");
        if (!is_comment_or_text(before))
            obstacle = take_use(search, sources, source, at, is_sure && !(module->world && is_of_scene));
    }
    return obstacle;
}

const char *visit_loose_uses(Request *request, const Cursor *cursor, Str to, LooseUseVisitor *visit, void *context) {
    const Symbol *symbol = cursor->reference->symbol;
    WordSearch search = {request, cursor->module, symbol, name_str(symbol->name), to, visit, context};
    const char *obstacle = search_module(&search);
    if (cursor->module->buildings)
        return obstacle;
    Inputs inputs = workspace_sources(request->workspace, cursor->open_unit->scope);
    Sources *scenarios = NEW(request->arena, Sources);
    FOR_EACH (const Input, input, inputs) {
        Str saved;
        if (obstacle || driver_front_end_for(input->path) ||
            (!workspace_read_document(request->workspace, input->path, &saved) &&
             system_read(request->arena, input->path, SOURCE_SIZE_LIMIT, &saved)))
            continue;
        saved.data = str_copy(request->arena, saved);
        obstacle =
            search_scenario(&search, scenarios, source_new(request->arena, scenarios, input->path, input->name, saved));
    }
    return obstacle;
}
