#include "simulation/scenario/content.h"

#include "runtime/image/loaded.h"

static bool declare(Content *content, NameKind kind, uint32_t string) {
    Vocabulary *vocabulary = &content->declared[kind];
    Str name = image_string(content->image, string);
    if (intern(content->arena, &vocabulary->set, name)->id < vocabulary->names.count)
        return false;
    VEC_PUSH(content->arena, &vocabulary->names, name);
    return true;
}

static void declare_type(Content *content, const ImageType *type) {
    if (declare(content, DECLARED_TYPE, type->name))
        VEC_PUSH(content->arena, &content->types, type);
    FOR_EACH (const uint32_t, tag, type->tags)
        if (str_is(image_string(content->image, content->image->tags.items[*tag].name), "character"))
            declare(content, DECLARED_CHARACTER, type->name);
    FOR_EACH (const uint32_t, tag, type->tags)
        declare(content, DECLARED_TAG, content->image->tags.items[*tag].name);
    FOR_EACH (const ImageRecipe, recipe, type->recipes)
        declare(content, DECLARED_RECIPE, recipe->name);
}

static void collect_vocabulary(Content *content) {
    const Image *image = content->image;
    FOR_EACH (const ImageType, type, image->types)
        declare_type(content, type);
    FOR_EACH (const ImageName, name, image->property_names)
        declare(content, DECLARED_PROPERTY, name->name);
    FOR_EACH (const ImageName, name, image->slot_names)
        declare(content, DECLARED_SLOT, name->name);
    FOR_EACH (const ImageProperty, property, image->properties)
        FOR_EACH (const ImageStage, stage, property->stages)
            declare(content, DECLARED_STAGE, stage->name);
    FOR_EACH (const ImageScene, scene, image->scenes)
        declare(content, DECLARED_STORY, scene->story);
    FOR_EACH (const ImageInteraction, interaction, image->interactions)
        declare(content, DECLARED_INTERACTION, interaction->name);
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
    content->image = &content->runtime->image;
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

const ImageType *content_type(const Content *content, const char *name) {
    Name found = name ? intern_find(&content->declared[DECLARED_TYPE].set, str_from(name)) : NULL;
    return found ? content->types.items[found->id] : NULL;
}

const char *content_base_name(const Content *content, const char *type) {
    const ImageType *found = content_type(content, type);
    if (!found || found->base == NO_INDEX)
        return type ? type : "?";
    return content_string(content, content->image->types.items[found->base].name);
}

const char *content_spell_type(Arena *arena, const Content *content, const char *type) {
    const ImageType *found = content_type(content, type);
    const char *base = content_base_name(content, type);
    if (!found || found->base == NO_INDEX)
        return base;
    return str_format(arena, "%s[%s=%s]", base, content_string(content, found->axis),
                      content_string(content, found->axis_value));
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
    if (!source || !source->readable || !place.line || place.line > source->line_starts.count)
        return NO_SPAN;
    Span span = source_line(source, place.line);
    span.start = source_offset(source, (Position){place.line, place.column}, COLUMN_SCALARS);
    return span;
}

const char *content_spell_place(Arena *arena, const Content *content, CodexPlace place) {
    const char *path = path_of(content, place);
    return place.file ? str_format(arena, "%s:%u", path ? path : place.file, place.line) : "";
}
