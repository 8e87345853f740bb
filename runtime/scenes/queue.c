/* Queueing scenes, and starting them in turn. */
#include "runtime/scenes/roles.h"
#include "runtime/scenes/scenes.h"
#include "runtime/world/calls/command.h"

const char *codex_scene_story(const CodexImage *image, size_t index) {
    return index < image->played.count ? image_string(&image->image, image->played.items[index]).data : NULL;
}

bool codex_image_has_roles(const CodexImage *image) {
    return image->image.has_roles;
}

SceneStory *scenes_find_story(const CodexWorld *world, const char *name) {
    Name kept = intern_find(&world->texts, str_from(name));
    uint32_t index = kept ? map_get_index(&world->scenes.story_of_name, key_of_pointer(kept->text)) : NO_INDEX;
    return index == NO_INDEX ? NULL : &world->scenes.stories.items[index];
}

static void add_story(CodexWorld *world, const CallArguments *request) {
    SceneQueue *scenes = &world->scenes;
    const CodexImage *image = *(const CodexImage *const *)request->result;
    if (codex_image_is_world(image))
        command_refuse(world, NO_INDEX, "the image for `%s` holds a world, not a story", request->name);
    if (scenes_find_story(world, request->name))
        command_refuse(world, NO_INDEX, "the world has a story `%s` already", request->name);
    const char *name = world_keep_text(world, str_from(request->name))->text;
    VEC_PUSH(&world->vm.arena, &scenes->stories,
             (SceneStory){.name = name, .image = image, .random_state = scenes->seed});
    map_put_index(&world->vm.arena, &scenes->story_of_name, key_of_pointer(name), scenes->stories.count - 1);
}

CodexStatus codex_add_story(CodexWorld *world, const char *name, const CodexImage *story) {
    return command_ask(world, add_story, &(CallArguments){.name = name, .result = &story});
}

CastMember *scenes_queue(CodexWorld *world, const ImageScene *scene) {
    world_spend(world, WORK_OF_OBJECT);
    QueuedScene queued = {.story = world_string(world, scene->story), .label = world_string(world, scene->label)};
    FOR_EACH (const uint32_t, role, scene->roles)
        SLAB_PUSH(&world->slabs, &queued.cast, (CastMember){world_string(world, *role), 0});
    SLAB_PUSH(&world->slabs, &world->scenes.waiting, queued);
    world->interrupted = true;
    return queued.cast.items;
}

static const CastMember *member_of(const QueuedScene *scene, const char *role) {
    FOR_EACH (const CastMember, member, scene->cast)
        if (strcmp(member->role, role) == 0)
            return member;
    return NULL;
}

Object *scenes_object(CodexWorld *world, const char *role) {
    QueuedScene *latest = &world->scenes.latest;
    const CastMember *member = member_of(latest, role);
    if (member)
        return object_of_id(world, member->object);
    uint32_t type = world_find(world, TABLE_TYPE, role);
    Object *object =
        type != NO_INDEX && world_is_singleton(world, type) ? object_first_of_type(world, world->root, type) : NULL;
    if (object) {
        SLAB_PUSH(&world->slabs, &latest->cast, (CastMember){world_name(world, TABLE_TYPE, type), object->id});
        object->in_cast = true;
    }
    return object;
}

static void hold_cast(CodexWorld *world, bool held) {
    FOR_EACH (const CastMember, member, world->scenes.latest.cast) {
        Object *object = object_of_id(world, member->object);
        if (object)
            object->in_cast = held;
    }
}

void scenes_show(CodexWorld *world, CodexStory *story) {
    SceneQueue *scenes = &world->scenes;
    codex_story_free(scenes->shown.story);
    scenes->shown = (CodexScene){.name = scenes->latest.story, .label = scenes->latest.label, .story = story};
    roles_attach(story, world);
    hold_cast(world, true);
}

static bool fits_role(const CodexWorld *world, const Kind *kind, const Image *story, const ImageRole *role) {
    const char *name = image_string(story, role->kind).data;
    if (role->is_tag)
        return kind_type_has_tag(kind->type, world_find(world, TABLE_TAG, name));
    uint32_t type = world_find(world, TABLE_TYPE, name);
    return type != NO_INDEX && (kind->index == type || (kind->type->base == type && !kind->recipe));
}

/* Why the scene cannot start now; NULL if it can. */
static const char *obstacle_to(CodexWorld *world, const QueuedScene *scene, const SceneStory *story) {
    Arena *arena = &world->scratch;
    if (!story)
        return "the game has no such story";
    if (scene->label && program_find_label(&story->image->program, str_from(scene->label)) == NO_INDEX)
        return str_format(arena, "the story has no label `%s`", scene->label);
    const Image *image = &story->image->image;
    FOR_EACH (const ImageRole, role, image->roles) {
        const char *name = image_string(image, role->name).data;
        const CastMember *member = member_of(scene, name);
        if (!member || !member->object)
            return str_format(arena, "its `%s` is missing", name);
        Object *object = object_of_id(world, member->object);
        if (!object_in_world(world, object))
            return str_format(arena, "its `%s` has left the world", name);
        if (!fits_role(world, object->kind, image, role))
            return str_format(arena, "a `%s` does not fit the role `%s`", object->kind->name, name);
    }
    return NULL;
}

/* A story that shows its states and not its variables is proved from its start, and so keeps nothing. */
static void put_away_latest(CodexWorld *world) {
    const CodexScene *shown = &world->scenes.shown;
    SceneStory *story = shown->story ? scenes_find_story(world, shown->name) : NULL;
    if (!story)
        return;
    story->random_state = shown->story->vm.random_state;
    scenes_keep_variables(world, story,
                          story->image->image.has_states ? STR("") : scenes_pack_variables(world, shown->story));
}

static QueuedScene dequeue(SceneQueue *scenes) {
    QueuedScene scene = scenes->waiting.items[scenes->next++];
    if (scenes->next == scenes->waiting.count)
        scenes->next = scenes->waiting.count = 0;
    return scene;
}

static const CodexScene *start_next(CodexWorld *world) {
    SceneQueue *scenes = &world->scenes;
    QueuedScene scene = dequeue(scenes);
    SceneStory *story = scenes_find_story(world, scene.story);
    const char *obstacle = obstacle_to(world, &scene, story);
    if (obstacle) {
        SLAB_RELEASE(&world->slabs, &scene.cast);
        scenes->dropped = (CodexScene){
            .name = scene.story, .label = scene.label, .dropped = world_keep_text(world, str_from(obstacle))->text};
        return &scenes->dropped;
    }
    put_away_latest(world);
    CodexStory *playthrough = scenes_recall(world, story);
    if (!playthrough)
        arena_exhausted(&world->scratch);
    SLAB_RELEASE(&world->slabs, &scenes->latest.cast);
    scenes->latest = scene;
    scenes_show(world, playthrough);
    if (scene.label)
        codex_story_jump(playthrough, scene.label);
    return &scenes->shown;
}

bool codex_scene_is_playing(const CodexWorld *world) {
    const CodexStory *story = world->scenes.shown.story;
    return story && story->phase != PHASE_OVER;
}

static void next_scene(CodexWorld *world, const CallArguments *request) {
    const CodexScene **scene = request->result;
    if (codex_scene_is_playing(world)) {
        *scene = &world->scenes.shown;
        return;
    }
    hold_cast(world, false);
    if (world->scenes.waiting.count)
        *scene = start_next(world);
}

CodexStatus codex_next_scene(CodexWorld *world, const CodexScene **scene) {
    *scene = NULL;
    return command_ask(world, next_scene, &(CallArguments){.result = scene});
}

const CodexScene *codex_latest_scene(const CodexWorld *world) {
    return world->scenes.shown.story ? &world->scenes.shown : NULL;
}

bool codex_scenes_pending(const CodexWorld *world) {
    return world->scenes.waiting.count || codex_scene_is_playing(world);
}

CodexId codex_scene_role(const CodexWorld *world, const char *role) {
    const CastMember *member = member_of(&world->scenes.latest, role);
    return member ? member->object : 0;
}

void scenes_end_story(CodexStory *story, const char *ending) {
    story->phase = PHASE_OVER;
    story->vm.paused_at = NULL;
    story->event = (CodexEvent){.kind = CODEX_EVENT_END, .op = "END", .ending = ending};
}

void codex_cancel_scenes(CodexWorld *world) {
    SceneQueue *scenes = &world->scenes;
    if (world->busy)
        return;
    if (codex_scene_is_playing(world))
        scenes_end_story(scenes->shown.story, NULL);
    hold_cast(world, false);
    while (scenes->waiting.count) {
        QueuedScene scene = dequeue(scenes);
        SLAB_RELEASE(&world->slabs, &scene.cast);
    }
}

size_t codex_scene_random(CodexWorld *world, size_t count) {
    return (size_t)random_int(&world->scenes.choices, 0, (double)count);
}

void scenes_seed(CodexWorld *world, uint32_t seed) {
    SceneQueue *scenes = &world->scenes;
    scenes->seed = seed;
    scenes->choices = random_start(seed, "scenes");
    FOR_EACH (SceneStory, story, scenes->stories)
        story->random_state = seed;
    if (scenes->shown.story)
        scenes->shown.story->vm.random_state = seed;
}

void scenes_free(CodexWorld *world) {
    codex_story_free(world->scenes.shown.story);
}
