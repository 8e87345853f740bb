/* A world's side of the link: its `scene` effects. */
#include "ir/declarations/story.h"
#include "ir/names/story_names.h"
#include "ir/names/suggest.h"
#include "passes/scenes/scenes.h"

void scenes_note_elsewhere(Diagnostic *diagnostic, const Module *other, Span span, const char *what) {
    const Source *source = span_source(&other->sources, span);
    if (source)
        diag_note(diagnostic, NO_SPAN, "%s at %s:%u", what, source->path, source_line_of(source, span.start));
}

static void report_unknown_story(Module *module, const Game *game, const SceneStart *scene) {
    Str name = name_str(scene->story);
    Diagnostic *error = diag(module->diags, E_UNKNOWN_STORY, scene->story_span, "there is no story `%s`", name.data);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name);
    FOR_EACH (const GameStory, story, game->stories) {
        if (story_name_note_folder(error, name, story->name))
            return;
        if (!suggest_offer(&suggestion, str_from(story->name)))
            break;
    }
    if (!suggest_finish(&suggestion, error, scene->story_span).length)
        diag_note(error, NO_SPAN,
                  "a story is named by its path below the folder that was given, without its ending: `talk/lamp`");
}

static void check_label(Module *module, const SceneStart *scene, const GameStory *played) {
    const Story *story = played->module->story;
    if (!story || story->has_states) {
        diag_note(diag(module->diags, E_UNKNOWN_LABEL, scene->label_span, "`%s` cannot be started at a label",
                       scene->story->text),
                  NO_SPAN, "its routes are proved from its `entry`, so leave `at` out");
        return;
    }
    if (intern_find(&played->labels, name_str(scene->label)))
        return;
    Diagnostic *error = diag(module->diags, E_UNKNOWN_LABEL, scene->label_span, "`%s` has no label `%s`",
                             scene->story->text, scene->label->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(scene->label));
    FOR_EACH (Block *const, block, story->labels)
        if (!suggest_offer(&suggestion, name_str((*block)->label->name)))
            break;
    suggest_finish(&suggestion, error, scene->label_span);
}

static const RoleDeclaration *declared_role(const Module *played, Name name) {
    const Symbol *role = symbol_find_text(played, SYM_ROLE, NULL, name_str(name));
    return role ? role->declaration : NULL;
}

/* False if the entry is probably a misspelling of a role, which is then not missed as well. */
static bool check_entry(Module *module, const SceneStart *scene, const CastEntry *entry, const Module *played) {
    if (declared_role(played, entry->role))
        return true;
    Diagnostic *error = diag(module->diags, E_UNKNOWN_KEY, entry->key, "`%s` declares no role `%s`", scene->story->text,
                             entry->role->text);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name_str(entry->role));
    for (uint32_t i = 0; played->cast && i < played->cast->roles.count; i++)
        suggest_offer(&suggestion, name_str(played->cast->roles.items[i]->symbol->name));
    return !suggest_finish(&suggestion, error, entry->key).length;
}

static void check_cast(Module *module, const SceneStart *scene, const Module *played) {
    bool is_sound = !scene->is_flawed;
    Map given = {0};
    FOR_EACH (const CastEntry, entry, scene->cast) {
        is_sound &= check_entry(module, scene, entry, played);
        map_add(module->arena, &given, key_of_pointer(declared_role(played, entry->role)));
    }
    for (uint32_t i = 0; is_sound && played->cast && i < played->cast->roles.count; i++) {
        const RoleDeclaration *role = played->cast->roles.items[i];
        if (!map_get(&given, key_of_pointer(role)))
            scenes_note_elsewhere(diag(module->diags, E_MISSING_KEY, scene->span, "`cast` lacks the role `%s` of `%s`",
                                       role->symbol->name->text, scene->story->text),
                                  played, role->symbol->span, "it is declared");
    }
}

/* The story, if it could be read well enough to tell what it lacks. */
static const Module *played_module(const Game *game, const SceneStart *scene) {
    const GameStory *story = game_story(game, name_str(scene->story));
    return story && story->module && (story->module->story || story->module->cast) ? story->module : NULL;
}

static void check_scene(Module *module, const Game *game, const SceneStart *scene) {
    const GameStory *story = game_story(game, name_str(scene->story));
    const Module *played = played_module(game, scene);
    if (!story)
        report_unknown_story(module, game, scene);
    else if (story->count > 1)
        diag_note(diag(module->diags, E_UNKNOWN_STORY, scene->story_span, "%u stories are named `%s`", story->count,
                       story->name),
                  NO_SPAN, "a story's name leaves out its ending, so rename all but one of them");
    if (played && scene->label)
        check_label(module, scene, story);
    if (played)
        check_cast(module, scene, played);
}

typedef VEC(const SceneStart *) SceneStarts;

typedef struct SelfChecker {
    Module *module;
    const Game *game;
    Map scenes_in; /* the SceneStarts of each function */
    Map reported;  /* entries of casts */
} SelfChecker;

static void check_self(SelfChecker *checker, const ObjectType *type, const SceneStart *scene) {
    Module *module = checker->module;
    const Module *played = played_module(checker->game, scene);
    FOR_EACH (const CastEntry, entry, scene->cast) {
        const RoleDeclaration *role = played && entry->is_self ? declared_role(played, entry->role) : NULL;
        const Symbol *kind = role ? symbol_find_text(module, role->kind->kind, NULL, name_str(role->kind->name)) : NULL;
        if (!kind || !kind->declared || role_fits(kind, type) ||
            !map_add(module->arena, &checker->reported, key_of_pointer(entry)))
            continue;
        Diagnostic *error = diag(
            module->diags, E_BAD_SUBJECT, entry->word, "`self` can be a `%s` here, but the role `%s` needs the %s `%s`",
            type->symbol->name->text, entry->role->text, symbol_kinds[kind->kind].noun, kind->name->text);
        scenes_note_elsewhere(error, played, role->symbol->span, "the role is declared");
    }
}

static void check_selves_in(SelfChecker *checker, const ObjectType *type, const Function *effects) {
    const SceneStarts *scenes = effects ? map_get(&checker->scenes_in, effects->index) : NULL;
    for (uint32_t i = 0; scenes && i < scenes->count; i++)
        check_self(checker, type, scenes->items[i]);
}

/* Types share the effects that come from a trait, so `self` is each of them in turn. */
static void check_selves(Module *module, const Game *game) {
    SelfChecker checker = {.module = module, .game = game};
    FOR_EACH (SceneStart *const, scene, module->world->scenes) {
        SceneStarts *scenes = map_get(&checker.scenes_in, (*scene)->effects->index);
        if (!scenes)
            map_put(module->arena, &checker.scenes_in, (*scene)->effects->index,
                    scenes = NEW(module->arena, SceneStarts));
        VEC_PUSH(module->arena, scenes, *scene);
    }
    FOR_EACH (ObjectType *const, type, module->world->types) {
        FOR_EACH (Property *const, property, (*type)->properties) {
            check_selves_in(&checker, *type, (*property)->on_min->effects);
            check_selves_in(&checker, *type, (*property)->on_max->effects);
        }
        FOR_EACH (Interaction *const, interaction, (*type)->interactions)
            check_selves_in(&checker, *type, (*interaction)->effects);
    }
}

/* The symbols that a story writes and the signals that it sends exist, though the world may never give them itself. */
static void adopt_given_names(Module *module, const Module *played) {
    FOR_EACH (const Reference, use, played->symbols.references) {
        SymbolKind kind = use->symbol->kind;
        if (use->use != USE_WRITE || (kind != SYM_SYMBOL && kind != SYM_SIGNAL))
            continue;
        Name name = module_intern(module, name_str(use->symbol->name));
        Symbol *own = symbol_find(module, kind, NULL, name);
        if (own)
            own->declared = true;
        else
            map_add(module->arena, &module->world->given_by_stories, key_of_pair(kind, name->id));
    }
}

void scenes_link_world(Module *module, const Game *game) {
    if (!module->world->scenes.count)
        return;
    FOR_EACH (SceneStart *const, scene, module->world->scenes)
        check_scene(module, game, *scene);
    check_selves(module, game);
    FOR_EACH (const GameStory, story, game->stories)
        if (story->module)
            adopt_given_names(module, story->module);
}

void scenes_mark_entries(Module *module, const Game *game) {
    const GameStory *own = game_story(game, str_from(module->name));
    if (!own || !own->entries.count)
        return;
    Map entries = {0};
    FOR_EACH (const Name, label, own->entries)
        map_add(module->arena, &entries, module_intern(module, name_str(*label))->id);
    FOR_EACH (Block *const, block, module->story->labels)
        (*block)->label->is_exported = map_get(&entries, (*block)->label->name->id) != NULL;
}
