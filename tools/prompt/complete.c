#include "tools/prompt/complete.h"

typedef struct Completion {
    Session *session;
    Arena *arena;
    const char *typed;
    const ScenarioLine *line; /* what the earlier words said */
    PathList words;
} Completion;

static void offer(Completion *completion, const char *start, const char *end) {
    const char *word = str_format(completion->arena, "%s%s", start, end);
    if (str_starts_with(str_from(word), completion->typed))
        VEC_PUSH(completion->arena, &completion->words, word);
}

static void offer_declared(Completion *completion, const char *prefix, NameKind kind) {
    FOR_EACH (const Str, name, completion->session->content->declared[kind].names)
        offer(completion, prefix, name->data);
}

static void offer_objects(Completion *completion, const char *prefix, const char *suffix) {
    Session *session = completion->session;
    const Names *lists[] = {&session->names, session_handles(session)};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (const Binding, binding, lists[i]->bindings)
            if (codex_in_world(session->world, binding->object))
                offer(completion, prefix, str_format(completion->arena, "%s%s", binding->name->text, suffix));
}

/* `medic.` goes on with a property, and `medic/` with a slot. False if the separator has not been typed. */
static bool offer_members(Completion *completion, char separator,
                          const char *(*member)(const CodexWorld *, CodexId, size_t)) {
    const char *found = strchr(completion->typed, separator), *name;
    if (!found)
        return false;
    Str owner = {completion->typed, (size_t)(found - completion->typed)};
    CodexId object = session_object(completion->session, owner);
    const char *prefix = str_format(completion->arena, "%.*s%c", STR_ARG(owner), separator);
    for (size_t i = 0; (name = member(completion->session->world, object, i)); i++)
        offer(completion, prefix, name);
    return true;
}

static void offer_types(Completion *completion) {
    const Content *content = completion->session->content;
    bool variants = strchr(completion->typed, '[') != NULL;
    FOR_EACH (const Str, type, content->declared[DECLARED_TYPE].names)
        if ((!content_type(content, type->data).base || variants) &&
            (completion->line->verb != VERB_CRAFT ||
             codex_type_member(content->runtime, type->data, CODEX_TYPE_RECIPES, 0)))
            offer(completion, content_spell_type(completion->arena, content, type->data), "");
}

static void offer_kinds(Completion *completion) {
    offer(completion, "any", "");
    if (strchr(completion->typed, ':'))
        offer_declared(completion, "tag:", DECLARED_TAG);
    else
        offer(completion, "tag:", "");
    offer_types(completion);
}

static void offer_interactions(Completion *completion) {
    Session *session = completion->session;
    CodexActions actions;
    codex_list_actions(session->world, 0, session_object(session, completion->line->object.text), &actions);
    for (size_t i = 0; i < actions.count; i++)
        if (actions.items[i].kind == CODEX_DO)
            offer(completion, actions.items[i].name, "");
}

static void offer_recipes(Completion *completion) {
    const Content *content = completion->session->content;
    const char *type = str_copy(completion->arena, completion->line->type.text), *recipe;
    for (size_t i = 0; (recipe = codex_type_member(content->runtime, type, CODEX_TYPE_RECIPES, i)); i++)
        offer(completion, recipe, "");
}

static void offer_saves(Completion *completion) {
    PathList slots = saves_list(completion->arena, &completion->session->saves, UINT32_MAX);
    FOR_EACH (const char *, slot, slots)
        offer(completion, *slot, "");
}

static void offer_placeholder(Completion *completion, Placeholder placeholder) {
    switch (placeholder) {
    case WORD_OBJ:
    case WORD_OTHER: offer_objects(completion, "", ""); break;
    case WORD_PLACE:
        if (!offer_members(completion, '/', codex_slot_name))
            offer_objects(completion, "", "");
        break;
    case WORD_PROPERTY:
        if (!offer_members(completion, '.', codex_property_name))
            offer_objects(completion, "", ".");
        break;
    case WORD_KIND: offer_kinds(completion); break;
    case WORD_VALUE:
        if (completion->typed[0] == '@')
            offer_objects(completion, "@", "");
        break;
    case WORD_TYPE: offer_types(completion); break;
    case WORD_CHARACTER: offer_declared(completion, "", DECLARED_CHARACTER); break;
    case WORD_STAGE: offer_declared(completion, "", DECLARED_STAGE); break;
    case WORD_INTERACTION: offer_interactions(completion); break;
    case WORD_RECIPE: offer_recipes(completion); break;
    case WORD_STORY: offer_declared(completion, "", DECLARED_STORY); break;
    case WORD_SLOT: offer_saves(completion); break;
    case WORD_OP:
        for (const char *const *word = scenario_comparisons; *word; word++)
            offer(completion, *word, "");
        break;
    case WORD_TOPIC:
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            Str pattern = str_from(scenario_forms[verb].pattern);
            offer(completion, str_copy(completion->arena, scenario_next_part(&pattern)), "");
        }
        break;
    case WORD_N:
    case WORD_ROUNDS:
    case WORD_OPTION:
    case WORD_VARIABLE:
    case WORD_DATUM:
    case WORD_RESULTS:
    case WORD_TEXT:
    case WORD_ID:
    case WORD_ENDING:
    case WORD_COPIES:
    case WORD_NAME:
    case WORD_TOLERANCE:
    case WORD_REASON:
    case WORD_SIGNAL:
    case PLACEHOLDER_COUNT: break;
    }
}

static int compare_words(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static PathList sorted_once_each(PathList words) {
    uint32_t kept = 0;
    VEC_SORT(words, compare_words);
    FOR_EACH (const char *, word, words)
        if (!kept || strcmp(*word, words.items[kept - 1]) != 0)
            words.items[kept++] = *word;
    words.count = kept;
    return words;
}

PathList prompt_complete(Session *session, Arena *arena, Str before) {
    size_t start = before.length;
    while (start > 0 && before.data[start - 1] != ' ')
        start--;
    ScenarioWords earlier = scenario_split(arena, (ScenarioWord){.text = str_slice(before, 0, start)});
    Expected expected = scenario_expected_after(arena, &earlier, content_has_scenes(session->content));
    Completion completion = {
        session, arena, str_copy(arena, str_slice(before, start, before.length)), &expected.before, {0}};
    if (expected.at < earlier.count)
        return completion.words;
    FOR_EACH (const Str, part, expected.parts) {
        Placeholder placeholder = scenario_placeholder(*part);
        if (placeholder < PLACEHOLDER_COUNT)
            offer_placeholder(&completion, placeholder);
        else if (part->length)
            offer(&completion, str_copy(arena, *part), "");
    }
    return sorted_once_each(completion.words);
}
