/* The scenes' part of a world's snapshot, in the encodings of support/wire.h. A list starts with its length.
 *
 *     the seed, and the state of the stream `scenes`
 *     a list of stories: name, random state, and packed variables as a text
 *     a list of the scenes in the queue: story, label or "", and a list of roles, each a name and an id
 *     a LatestScene; unless that is LATEST_NONE, a scene as in the queue, and a text: for LATEST_PLAYING the story's
 *     own snapshot, and for LATEST_OVER its ending */
#include "runtime/scenes/scenes.h"
#include "runtime/world/calls/command.h"

typedef enum LatestScene { LATEST_NONE = 0, LATEST_STARTING = 1, LATEST_PLAYING = 2, LATEST_OVER = 3 } LatestScene;

static void write_scene(const QueuedScene *scene, Buf *out) {
    wire_add_text(out, str_from(scene->story));
    wire_add_text(out, str_from(scene->label ? scene->label : ""));
    wire_add_number(out, scene->cast.count);
    FOR_EACH (const CastMember, member, scene->cast) {
        wire_add_text(out, str_from(member->role));
        wire_add_number(out, member->object);
    }
}

static void write_latest(CodexWorld *world, Buf *out) {
    CodexStory *story = world->scenes.shown.story;
    LatestScene state = !story                       ? LATEST_NONE
                        : story->phase == PHASE_OVER ? LATEST_OVER
                        : story->current             ? LATEST_PLAYING
                                                     : LATEST_STARTING;
    wire_add_number(out, state);
    if (!story)
        return;
    write_scene(&world->scenes.latest, out);
    Str text = str_from(state == LATEST_OVER ? codex_story_ending(story) : "");
    const void *bytes = text.data;
    if (state == LATEST_PLAYING && !codex_story_snapshot(story, &bytes, &text.length))
        command_refuse(world, NO_INDEX, "the scene of `%s` cannot be saved before its next event",
                       world->scenes.shown.name);
    wire_add_text(out, (Str){bytes, text.length});
}

void scenes_write(CodexWorld *world, Buf *out) {
    const SceneQueue *scenes = &world->scenes;
    wire_add_number(out, scenes->seed);
    wire_add_number(out, scenes->choices.state);
    wire_add_number(out, scenes->stories.count);
    FOR_EACH (const SceneStory, story, scenes->stories) {
        CodexStory *live =
            scenes->shown.story && strcmp(scenes->shown.name, story->name) == 0 ? scenes->shown.story : NULL;
        wire_add_text(out, str_from(story->name));
        wire_add_number(out, live ? live->vm.random_state : story->random_state);
        wire_add_text(out, live ? scenes_pack_variables(world, live) : story->variables);
    }
    wire_add_number(out, scenes->waiting.count - scenes->next);
    for (uint32_t i = scenes->next; i < scenes->waiting.count; i++)
        write_scene(&scenes->waiting.items[i], out);
    write_latest(world, out);
}

static QueuedScene read_scene(CodexWorld *world, WireReader *reader) {
    QueuedScene scene = {.story = world_keep_text(world, wire_utf8(reader))->text};
    Str label = wire_utf8(reader);
    scene.label = label.length ? world_keep_text(world, label)->text : NULL;
    for (uint32_t count = wire_count(reader); count > 0; count--) {
        const char *role = world_keep_text(world, wire_utf8(reader))->text;
        SLAB_PUSH(&world->slabs, &scene.cast, (CastMember){role, wire_at_most(reader, world->entries.count - 1)});
    }
    return scene;
}

static void note_loss(CodexWorld *world, CodexLossKind kind, const char *story, const char *name) {
    VEC_PUSH(&world->vm.arena, &world->losses,
             (CodexLoss){kind, story, name ? world_keep_text(world, str_from(name))->text : NULL, 1});
}

/* The world owns the playthrough meanwhile, so that running out of memory leaks nothing. */
static void check_variables(CodexWorld *world, SceneStory *story, WireReader *reader) {
    CodexStory **trial = &world->scenes.shown.story;
    *trial = scenes_recall(world, story);
    reader->failed |= !*trial;
    for (size_t i = 0; *trial && codex_story_loss(*trial, i); i++)
        note_loss(world, CODEX_LOST_VARIABLE, story->name, codex_story_loss(*trial, i)->name);
    codex_story_free(*trial);
    *trial = NULL;
}

static void read_story(CodexWorld *world, WireReader *reader) {
    const char *name = world_keep_text(world, wire_utf8(reader))->text;
    uint64_t random_state = wire_number(reader);
    Str variables = wire_text(reader);
    SceneStory *story = scenes_find_story(world, name);
    if (!story) {
        if (variables.length)
            note_loss(world, CODEX_LOST_STORY, name, NULL);
        return;
    }
    story->random_state = random_state;
    scenes_keep_variables(world, story, variables);
    if (variables.length)
        check_variables(world, story, reader);
}

static void resume_latest(CodexWorld *world, SceneStory *story, Str snapshot) {
    char problem[CODEX_PROBLEM_SIZE];
    CodexStory *playthrough =
        codex_story_restore(scenes_playable(world, story), snapshot.data, snapshot.length, problem);
    if (!playthrough)
        command_refuse(world, NO_INDEX, "the scene of `%s` cannot be resumed: %s", story->name, problem);
    scenes_show(world, playthrough);
    for (size_t i = 0; codex_story_loss(playthrough, i); i++)
        if (codex_story_loss(playthrough, i)->kind == CODEX_LOST_STATE)
            note_loss(world, CODEX_LOST_STATE, story->name, codex_story_loss(playthrough, i)->name);
}

static void read_latest(CodexWorld *world, WireReader *reader) {
    LatestScene state = (LatestScene)wire_at_most(reader, LATEST_OVER);
    if (state == LATEST_NONE)
        return;
    const QueuedScene *scene = &world->scenes.latest;
    world->scenes.latest = read_scene(world, reader);
    Str text = state == LATEST_PLAYING ? wire_text(reader) : wire_utf8(reader);
    SceneStory *story = scenes_find_story(world, scene->story);
    if (reader->failed || (!story && state == LATEST_OVER))
        return;
    if (!story)
        command_refuse(world, NO_INDEX, "it is in a scene of `%s`, and the game has no such story", scene->story);
    if (state == LATEST_PLAYING) {
        resume_latest(world, story, text);
        return;
    }
    CodexStory *playthrough = scenes_recall(world, story);
    if (!playthrough)
        arena_exhausted(&world->scratch);
    scenes_show(world, playthrough);
    if (state == LATEST_OVER)
        scenes_end_story(playthrough, world_keep_text(world, text)->text);
    else if (scene->label && !codex_story_jump(playthrough, scene->label))
        command_refuse(world, NO_INDEX, "it is at `%s` in `%s`, and that label is gone", scene->label, scene->story);
}

void scenes_read(CodexWorld *world, WireReader *reader) {
    scenes_seed(world, wire_at_most(reader, UINT32_MAX));
    world->scenes.choices.state = wire_number(reader);
    for (uint32_t count = wire_count(reader); count > 0 && !reader->failed; count--)
        read_story(world, reader);
    for (uint32_t count = wire_count(reader); count > 0; count--) {
        QueuedScene scene = read_scene(world, reader);
        SLAB_PUSH(&world->slabs, &world->scenes.waiting, scene);
    }
    read_latest(world, reader);
}
