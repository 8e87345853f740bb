#include "simulation/scenario/content.h"

static void declare(Content *content, NameKind kind, const char *name) {
    Vocabulary *vocabulary = &content->declared[kind];
    if (intern(content->arena, &vocabulary->set, str_from(name))->id == vocabulary->names.count)
        VEC_PUSH(content->arena, &vocabulary->names, str_from(name));
}

static void declare_all(Content *content, NameKind kind, CodexNames list) {
    const char *name;
    for (size_t i = 0; (name = codex_name(content->runtime, list, i)); i++)
        declare(content, kind, name);
}

static void declare_members(Content *content, NameKind kind, const char *type, CodexMembers list) {
    const char *name;
    for (size_t i = 0; (name = codex_type_member(content->runtime, type, list, i)); i++)
        declare(content, kind, name);
}

static void collect_vocabulary(Content *content) {
    const char *name;
    declare_all(content, DECLARED_TYPE, CODEX_TYPES);
    declare_all(content, DECLARED_PROPERTY, CODEX_PROPERTIES);
    declare_all(content, DECLARED_SLOT, CODEX_SLOTS);
    declare_all(content, DECLARED_STAGE, CODEX_STAGES);
    declare_all(content, DECLARED_INTERACTION, CODEX_INTERACTIONS);
    FOR_EACH (const Str, type, content->declared[DECLARED_TYPE].names) {
        declare_members(content, DECLARED_TAG, type->data, CODEX_TYPE_TAGS);
        declare_members(content, DECLARED_RECIPE, type->data, CODEX_TYPE_RECIPES);
    }
    for (name = NULL; (name = codex_next_type(content->runtime, "character", name));)
        declare(content, DECLARED_CHARACTER, name);
    for (size_t i = 0; (name = codex_scene_story(content->runtime, i)); i++)
        declare(content, DECLARED_STORY, name);
}

/* Which singletons the root accepts is the engine's to say, so this starts a world and looks. */
static void collect_singletons(Content *content) {
    CodexWorld *world = codex_world_create(content->runtime, NULL);
    if (!world)
        arena_exhausted(content->arena);
    codex_start(world);
    CodexId root = codex_root(world);
    for (size_t i = 0; root && i <= codex_content_count(world, root, NULL); i++) {
        const char *type = codex_type(world, i ? codex_content(world, root, NULL, i - 1) : root);
        VEC_PUSH(content->arena, &content->singletons, str_copy(content->arena, str_from(type)));
    }
    codex_world_free(world);
}

const char *content_open(Content *content, Arena *arena, const Host *host, Str image_bytes) {
    char problem[CODEX_PROBLEM_SIZE];
    *content = (Content){
        .arena = arena, .host = host, .runtime = codex_image_load(image_bytes.data, image_bytes.length, problem)};
    if (!content->runtime)
        return str_copy(arena, str_from(problem));
    if (!codex_image_is_world(content->runtime))
        return "it holds a story, not a world";

    collect_vocabulary(content);
    collect_singletons(content);
    return NULL;
}

const char *content_add_story(Content *content, const char *name, Str image_bytes) {
    char problem[CODEX_PROBLEM_SIZE];
    VEC_PUSH(content->arena, &content->stories, (ContentStory){.name = str_copy(content->arena, str_from(name))});
    const CodexImage *image = VEC_LAST(content->stories).image =
        codex_image_load(image_bytes.data, image_bytes.length, problem);
    if (!image)
        return str_copy(content->arena, str_from(problem));
    return codex_image_is_world(image) ? "it holds a world, not a story" : NULL;
}

void content_close(Content *content) {
    for (; content->stories.count; content->stories.count--)
        codex_image_free(VEC_LAST(content->stories).image);
    codex_image_free(content->runtime);
    content->runtime = NULL;
}

bool content_declares(const Content *content, NameKind kind, Str name) {
    return intern_find(&content->declared[kind].set, name) != NULL;
}

CodexTypeInfo content_type(const Content *content, const char *name) {
    CodexTypeInfo info;
    codex_type_info(content->runtime, name, &info);
    return info;
}

const char *content_base_name(const Content *content, const char *type) {
    const char *base = content_type(content, type).base;
    return base ? base : type ? type : "?";
}

const char *content_spell_type(Arena *arena, const Content *content, const char *type) {
    CodexTypeInfo info = content_type(content, type);
    return info.base ? str_format(arena, "%s[%s=%s]", info.base, info.axis, info.axis_value) : type ? type : "?";
}

/* NULL if that cannot be told. */
static const char *path_of(const Content *content, CodexPlace place) {
    const char *path = NULL;
    FOR_EACH (const Input, source, content->sources) {
        if (!place.file || strcmp(source->name, place.file) != 0)
            continue;
        if (path)
            return NULL;
        path = source->path;
    }
    return path;
}

Span content_span_of(const Content *content, Module *module, CodexPlace place) {
    const char *path = path_of(content, place);
    const Source *source = NULL;
    int error;
    FOR_EACH (Source *const, known, module->sources)
        if (path && strcmp((*known)->path, path) == 0)
            source = *known;
    if (path && !source)
        source = module_try_read(module, path, place.file, &error);
    if (!source || !source->readable || !place.line || place.line > source->line_count)
        return NO_SPAN;
    Span span = source_line(source, place.line);
    span.start = source_offset(source, (Position){place.line, place.column}, COLUMN_SCALARS);
    return span;
}

const char *content_spell_place(Arena *arena, const Content *content, CodexPlace place) {
    const char *path = path_of(content, place);
    return place.file ? str_format(arena, "%s:%u", path ? path : place.file, place.line) : "";
}
