#include "tests/fuzz/stored.h"

#include "backends/bytecode/bytecode.h"
#include "backends/index/database.h"
#include "compiler/image.h"
#include "platform/files.h"
#include "runtime/image/dump.h"
#include "runtime/image/load.h"
#include "simulation/scenario/saves.h"
#include "support/seal.h"
#include "support/wire.h"
#include "tools/play/story/saves.h"

enum { MOST_EVENTS = 200, MOST_OBJECTS = 12, MOST_TICKS = 20, MOST_SLOTS = 4 };

/* ---- The worlds and stories that saves were made with ---- */

/* Each is an image, or a source that is compiled. */
static const char *const world_paths[] = {"examples/world", "tests/stored/1/world.cxb",
                                          "tests/stored/2/built/world.cxb", "tests/stored/player-1/world.yaml"};
static const char *const story_paths[] = {"tests/stored/2/built/stall.cxb", "tests/stored/1/story.cxb",
                                          "tests/stored/1-calls/order.ksc", "tests/stored/1-calls/twins.ks",
                                          "tests/stored/2/story.cxb",       "tests/stored/3/story.ksc",
                                          "tests/stored/player-1/story.ks"};

/* Indices into those: the example game, and the world that has a scene with the story of that scene. */
enum { EXAMPLE_WORLD = 0, SCENE_WORLD = 2, SCENE_STORY = 0 };

typedef struct Fixtures {
    Arena arena;
    Content worlds[COUNT_OF(world_paths)];
    CodexImage *stories[COUNT_OF(story_paths)];
} Fixtures;

static Str image_at(Arena *arena, const char *path) {
    Str bytes;
    Inputs inputs = {0};
    if (str_ends_with(str_from(path), ".cxb") && system_read(arena, path, IMAGE_SIZE_LIMIT, &bytes) == 0)
        return bytes;
    if (driver_find(arena, &system_host, &(PathList){&path, 1, 1}, &inputs))
        abort();
    CompileOptions options = compile_options(&system_host, &all_passes);
    Compilation compilation = driver_compile(driver_plan(arena, &inputs, &options).items, &options);
    driver_transform(&compilation);
    Buf image = {.arena = arena};
    compilation_write_image(&compilation, (BytecodeOptions){0}, &image);
    module_free(compilation.module);
    return buf_str(&image);
}

/* They are loaded at the first call, and last as long as the process. */
static const Fixtures *fixtures(void) {
    static Fixtures loaded;
    if (loaded.stories[0])
        return &loaded;
    for (size_t i = 0; i < COUNT_OF(world_paths); i++)
        if (content_open(&loaded.worlds[i], &loaded.arena, &system_host, image_at(&loaded.arena, world_paths[i])))
            abort();
    for (size_t i = 0; i < COUNT_OF(story_paths); i++) {
        Str bytes = image_at(&loaded.arena, story_paths[i]);
        if (!(loaded.stories[i] = codex_image_load(bytes.data, bytes.length, NULL)))
            abort();
    }
    return &loaded;
}

const Content *fuzz_example_world(void) {
    return &fixtures()->worlds[EXAMPLE_WORLD];
}

/* ---- Running what was loaded ---- */

static void play_story(CodexStory *story) {
    for (int i = 0; story && i < MOST_EVENTS; i++) {
        const CodexEvent *event = codex_story_next(story);
        const void *bytes;
        size_t size;
        if (event->kind == CODEX_EVENT_END || event->kind == CODEX_EVENT_ERROR)
            break;
        if (event->kind == CODEX_EVENT_CHOICE) {
            size_t last = event->option_count - 1;
            codex_story_snapshot(story, &bytes, &size);
            codex_story_choose(story, MIN((size_t)i % 3, last));
        }
        codex_story_battle(story, i % 2);
    }
    if (story)
        codex_story_json(story, CODEX_GLOBALS);
}

/* False if there is no story. */
static bool play_and_free(CodexStory *story) {
    play_story(story);
    codex_story_free(story);
    return story != NULL;
}

static void play_scene(CodexWorld *world) {
    const CodexScene *scene;
    if (codex_next_scene(world, &scene) == CODEX_OK && scene)
        play_story(scene->story);
}

static void play_world(CodexWorld *world) {
    CodexId root = codex_root(world);
    play_scene(world);
    for (CodexId object = 1; object <= MOST_OBJECTS; object++) {
        CodexActions actions;
        CodexExplanation explanation;
        const char *property = codex_property_name(world, object, 0);
        if (property)
            codex_explain(world, object, property, &explanation);
        if (codex_list_actions(world, root, object, &actions) == CODEX_OK && actions.count)
            codex_do(world, root, object, actions.items[0].name);
        play_scene(world);
        codex_drag(world, root, object, object + 1, 2);
        codex_put(world, root, object, object - 1, NULL);
    }
    const void *bytes;
    size_t size;
    codex_advance_ticks(world, MOST_TICKS);
    codex_snapshot(world, &bytes, &size);
}

/* Whatever story its scenes name, they play `story`. */
static CodexWorld *new_world(const CodexImage *image, const CodexImage *story) {
    CodexWorld *world = codex_world_create(image, &(CodexOptions){.tick_limit = MOST_TICKS});
    const char *name;
    for (size_t i = 0; world && (name = codex_scene_story(image, i)); i++)
        codex_add_story(world, name, story);
    return world;
}

/* Starts a world that has one object of each of its first types, and plays it. */
static void populate_and_play(const CodexImage *image, const CodexImage *story) {
    CodexWorld *world = new_world(image, story);
    if (world && codex_start(world) == CODEX_OK) {
        const char *type;
        for (uint32_t i = 0; i < MOST_OBJECTS && (type = codex_name(image, CODEX_TYPES, i)); i++)
            codex_spawn(world, type, 1 + i / 4, NULL, NULL);
        play_world(world);
    }
    codex_world_free(world);
}

bool fuzz_run_image(Str bytes) {
    Arena arena = {0};
    Image tables;
    CodexImage *image = image_load(&arena, bytes, &tables) ? NULL : codex_image_load(bytes.data, bytes.length, NULL);
    if (image) {
        image_dump(&tables, IMAGE_VERSION, &(Buf){.arena = &arena});
        populate_and_play(image, fixtures()->stories[SCENE_STORY]);
        play_and_free(codex_story_create(image, 0));
        if (codex_image_has_roles(image))
            populate_and_play(fixtures()->worlds[SCENE_WORLD].runtime, image);
    }
    bool loaded = image != NULL;
    codex_image_free(image);
    arena_free(&arena);
    return loaded;
}

/* ---- Images and snapshots ---- */

/* A copy with a good checksum, so that the fuzzer gets past it. Images and snapshots keep theirs in the same place. */
static Str mend(Arena *arena, Str bytes, bool has_size) {
    char *file = arena_copy(arena, bytes.data, bytes.length);
    if (bytes.length >= IMAGE_SECTIONS_AT) {
        if (has_size)
            wire_set_fixed(file + IMAGE_SIZE_AT, bytes.length, 4);
        seal_finish(file, bytes.length);
    }
    return (Str){file, bytes.length};
}

bool fuzz_image(Str bytes) {
    Arena arena = {0};
    bool loaded = fuzz_run_image(mend(&arena, bytes, true));
    arena_free(&arena);
    return loaded;
}

static bool restore_worlds(Str snapshot) {
    bool restored = false;
    for (size_t i = 0; i < COUNT_OF(world_paths); i++) {
        CodexWorld *world = new_world(fixtures()->worlds[i].runtime, fixtures()->stories[SCENE_STORY]);
        if (codex_restore(world, snapshot.data, snapshot.length) == CODEX_OK) {
            restored = true;
            play_world(world);
        }
        codex_world_free(world);
    }
    return restored;
}

bool fuzz_snapshot(Str bytes) {
    Arena arena = {0};
    bytes = mend(&arena, bytes, false);
    bool restored = restore_worlds(bytes);
    for (size_t i = 0; i < COUNT_OF(story_paths); i++)
        restored |= play_and_free(codex_story_restore(fixtures()->stories[i], bytes.data, bytes.length, NULL));
    arena_free(&arena);
    return restored;
}

/* ---- Files that hold saves ---- */

bool fuzz_read_as_file(Str bytes, bool (*read)(Arena *arena, const char *path)) {
    Arena arena = {0};
    const char *folder = getenv("TMPDIR");
    const char *path = str_format(&arena, "%s/codexc-fuzz-%ld", folder ? folder : "/tmp", system_process_id());
    system_remove_file(path); /* which a run that crashed may have left */
    FILE *file;
    if (system_create(path, path, &file) || fwrite(bytes.data, 1, bytes.length, file) != bytes.length || fclose(file))
        abort();
    bool accepted = read(&arena, path);
    system_remove_file(path);
    arena_free(&arena);
    return accepted;
}

static bool read_save(Arena *arena, const char *path) {
    bool accepted = false;
    for (size_t i = 0; i < COUNT_OF(story_paths) && !accepted; i++) {
        CodexStory *story = NULL;
        accepted = story_save_read(arena, path, fixtures()->stories[i], &story) == STATUS_OK;
        play_story(accepted ? story : NULL);
        codex_story_free(story);
    }
    return accepted;
}

bool fuzz_save(Str bytes) {
    return fuzz_read_as_file(bytes, read_save);
}

static bool read_persistent(Arena *arena, const char *path) {
    CodexStory *story = codex_story_create(fixtures()->stories[COUNT_OF(story_paths) - 1], 0);
    bool accepted = story_persistent_read(arena, path, story) == STATUS_OK;
    /* The second reading compares the file with the values that the first one set. */
    if (accepted && story_persistent_read(arena, path, story) != STATUS_OK)
        abort();
    codex_story_json(story, CODEX_PERSISTENT);
    return play_and_free(story) && accepted;
}

bool fuzz_persistent(Str bytes) {
    return fuzz_read_as_file(bytes, read_persistent);
}

static bool read_save_database(Arena *arena, const char *path) {
    SaveFile file = {.host = &system_host, .path = path};
    PathList slots = saves_list(arena, &file, MOST_SLOTS);
    bool restored = false;
    FOR_EACH (const char *const, slot, slots) {
        Save save;
        restored |= !saves_read(arena, &file, str_from(*slot), &save) && restore_worlds(save.snapshot);
    }
    saves_close(&file);
    return restored;
}

bool fuzz_save_database(Str bytes) {
    return fuzz_read_as_file(bytes, read_save_database);
}

/* ---- The index ---- */

/* A build reads what it can even of an index that is damaged, and must then be able to write a whole one. */
bool fuzz_index(Str bytes) {
    Arena arena = {0};
    Database database;
    char *buffer = database_buffer(bytes.length);
    database_open(&arena, &database, memcpy(buffer, bytes.data, bytes.length), bytes.length, "fuzz");
    bool has_units = database.units.count > 0;
    if (!database_is_whole(database_finish(&database)))
        abort();
    database_close(&database);
    arena_free(&arena);
    return has_units;
}
