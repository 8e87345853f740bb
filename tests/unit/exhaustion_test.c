/* Running out of memory, at each allocation in turn. This program is linked with copies of the arena and the VM's heap
 * that call the allocator below, which counts the blocks that are out and refuses one request. */
#include "tests/unit/unit.h"

#include "compiler/codexc.h"
#include "platform/files.h"
#include "runtime/codexrt.h"
#include "support/files/path.h"

#include <stdlib.h>

static struct {
    size_t requests, refused; /* the number of the last request, and of the one to refuse, both from 1 */
    size_t blocks;
} allocator;

void *fallible_malloc(size_t size);
void *fallible_calloc(size_t count, size_t size);
void *fallible_realloc(void *block, size_t size);
void fallible_free(void *block);

void *fallible_calloc(size_t count, size_t size) {
    if (++allocator.requests == allocator.refused)
        return NULL;
    allocator.blocks++;
    return calloc(count, size);
}

void *fallible_malloc(size_t size) {
    return fallible_calloc(1, size);
}

void *fallible_realloc(void *block, size_t size) {
    return ++allocator.requests == allocator.refused ? NULL : realloc(block, size);
}

void fallible_free(void *block) {
    allocator.blocks -= block != NULL;
    free(block);
}

/* A job gives a hash of its result, or this if it was told that memory ran out. */
enum { NO_MEMORY = 0 };
typedef uint64_t Job(const void *input);

/* Whichever request is refused, the job must be told, or else get its usual result. It must free everything too. */
static void refuse_each_request(Job *job, const void *input) {
    size_t blocks = allocator.blocks;
    allocator.requests = 0;
    uint64_t usual = job(input);
    assert_int_not_equal(usual, NO_MEMORY);
    for (size_t refused = allocator.requests; refused; refused--) {
        allocator.requests = 0;
        allocator.refused = refused;
        uint64_t result = job(input);
        allocator.refused = 0;
        if (result != NO_MEMORY && result != usual)
            fail_msg("without request %zu, the result is wrong", refused);
        if (allocator.blocks != blocks)
            fail_msg("without request %zu, %zu blocks are lost", refused, allocator.blocks - blocks);
    }
}

static uint64_t add_to_hash(uint64_t hash, Str bytes) {
    return hash * 31 + str_hash(bytes);
}

/* A story's errors are in Japanese. */
static bool blames_memory(const char *message) {
    return message && (strstr(message, "memory") || strstr(message, "メモリ"));
}

/* ---- The compiler ---- */

typedef VEC(CodexcFile) Files;

typedef struct Tree {
    Files files;
    CodexcOptions options;
} Tree;

/* Those in a folder whose paths start with `prefix`. */
static Files read_files(Arena *arena, const char *folder, const char *prefix) {
    Files files = {0};
    PathList names = {0};
    const char *failed;
    assert_int_equal(fs_list(arena, folder, LIST_DEEP, &names, &failed), 0);
    FOR_EACH (const char *, name, names) {
        Str bytes;
        assert_int_equal(system_read(arena, path_join(arena, folder, *name), SIZE_MAX / 4, &bytes), 0);
        if (str_starts_with(str_from(*name), prefix))
            VEC_PUSH(arena, &files, (CodexcFile){*name, bytes.data, bytes.length});
    }
    assert_int_not_equal(files.count, 0);
    return files;
}

static void assert_located(const Tree *tree, const CodexcDiagnostic *diagnostic) {
    FOR_EACH (const CodexcFile, file, tree->files)
        if (strcmp(file->path, diagnostic->path) == 0)
            return;
    fail_msg("%s is at `%s`, which is no source", diagnostic->code, diagnostic->path);
}

static uint64_t compile(const void *input) {
    const Tree *tree = input;
    CodexcResult *result = codexc_compile(tree->files.items, tree->files.count, &tree->options);
    uint64_t hash = NO_MEMORY;
    for (size_t i = 0; result && codexc_diagnostic(result, i); i++)
        assert_located(tree, codexc_diagnostic(result, i));
    if (result && !blames_memory(codexc_diagnostics_text(result))) {
        hash = str_hash(str_from(codexc_diagnostics_json(result)));
        const CodexcArtefact *it;
        for (size_t i = 0; (it = codexc_artefact(result, i)); i++)
            hash = add_to_hash(hash, (Str){it->bytes, it->size});
    }
    codexc_result_free(result);
    return hash;
}

static void compile_without_each_request(const char *folder, const char *prefix, const char *edition) {
    Arena arena = {0};
    refuse_each_request(compile, &(Tree){read_files(&arena, folder, prefix), {.edition = edition}});
    arena_free(&arena);
}

TEST(compiling_worlds_with_and_without_scenes) {
    compile_without_each_request("examples/world", "", NULL);
    compile_without_each_request("examples/game", "", NULL);
}

TEST(compiling_stories_in_every_language) {
    compile_without_each_request("examples/stories", "", NULL);
}

TEST(compiling_buildings_for_each_edition) {
    compile_without_each_request("examples/buildings", "gatehouse", "java");
    compile_without_each_request("examples/buildings", "hamlet", "bedrock");
}

/* ---- The runtime ---- */

enum { MOST_EVENTS = 100, ROUNDS_OF_EXPLORING = 6 };

/* Frees the story, and gives one that is restored from its snapshot. NULL if memory runs out. */
static CodexStory *save_and_restore(CodexStory *story, const CodexImage *image) {
    const void *bytes;
    size_t size;
    char problem[CODEX_PROBLEM_SIZE] = "memory";
    CodexStory *restored =
        codex_story_snapshot(story, &bytes, &size) ? codex_story_restore(image, bytes, size, problem) : NULL;
    assert_true(restored || blames_memory(problem));
    codex_story_free(story);
    return restored;
}

/* It takes each first option, and saves and restores before it does. */
static uint64_t play_story(const CodexImage *image) {
    CodexStory *story = codex_story_create(image, 1);
    uint64_t hash = 1;
    for (int i = 0; story && hash != NO_MEMORY && i < MOST_EVENTS; i++) {
        const CodexEvent *event = codex_story_next(story);
        hash = blames_memory(event->message) ? NO_MEMORY : add_to_hash(hash, str_from(event->op));
        if (event->kind == CODEX_EVENT_CHOICE && (story = save_and_restore(story, image))) {
            codex_story_next(story);
            codex_story_choose(story, 0);
        }
    }
    const char *variables = story && hash != NO_MEMORY ? codex_story_json(story, CODEX_GLOBALS) : NULL;
    hash = variables ? add_to_hash(hash, str_from(variables)) : NO_MEMORY;
    codex_story_free(story);
    return hash;
}

/* The call may fail only for want of memory. */
static bool succeeds(const CodexWorld *world, CodexStatus status) {
    if (status != CODEX_OK && !blames_memory(codex_outcome(world)->message))
        fail_msg("%s", codex_outcome(world)->message);
    return status == CODEX_OK;
}

/* It starts a game, explores, and restores the snapshot of that in a second world. */
static uint64_t play_world(const CodexImage *image) {
    CodexWorld *world = codex_world_create(image, NULL), *second = codex_world_create(image, NULL);
    CodexId player = 0;
    const void *bytes = NULL;
    size_t size = 0;
    bool is_well = world && second && succeeds(world, codex_new_game(world, 1, "keeper", &player));
    for (int i = 0; is_well && i < ROUNDS_OF_EXPLORING; i++)
        is_well = succeeds(world, codex_game_do(world, player, codex_parent(world, player), "explore"));
    is_well = is_well && succeeds(world, codex_snapshot(world, &bytes, &size)) &&
              succeeds(second, codex_restore(second, bytes, size)) &&
              succeeds(second, codex_snapshot(second, &bytes, &size));
    uint64_t hash = is_well ? str_hash((Str){bytes, size}) : NO_MEMORY;
    codex_world_free(world);
    codex_world_free(second);
    return hash;
}

static uint64_t load_and_play(const void *input) {
    const CodexcArtefact *artefact = input;
    char problem[CODEX_PROBLEM_SIZE];
    CodexImage *image = codex_image_load(artefact->bytes, artefact->size, problem);
    assert_true(image || blames_memory(problem));
    uint64_t hash = !image ? NO_MEMORY : codex_image_is_world(image) ? play_world(image) : play_story(image);
    codex_image_free(image);
    return hash;
}

static void play_without_each_request(const char *folder) {
    Arena arena = {0};
    Files files = read_files(&arena, folder, "");
    CodexcResult *result = codexc_compile(files.items, files.count, NULL);
    assert_true(codexc_succeeded(result));
    const CodexcArtefact *it;
    for (size_t i = 0; (it = codexc_artefact(result, i)); i++)
        if (str_ends_with(str_from(it->path), ".cxb"))
            refuse_each_request(load_and_play, it);
    codexc_result_free(result);
    arena_free(&arena);
}

TEST(playing_stories_in_every_language) {
    play_without_each_request("examples/stories");
}

TEST(playing_a_world) {
    play_without_each_request("examples/world");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compiling_worlds_with_and_without_scenes),
        cmocka_unit_test(compiling_stories_in_every_language),
        cmocka_unit_test(compiling_buildings_for_each_edition),
        cmocka_unit_test(playing_stories_in_every_language),
        cmocka_unit_test(playing_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
