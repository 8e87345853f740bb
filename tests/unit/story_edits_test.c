/* A property of saves, on stories that are edited at random between saving and loading: no load is at a wrong place,
 * and at least 19 in 20 resume where the saved scene still exists.
 *
 * A story is a row of scenes, each some lines, a question and a choice. Most choices are twins, with the same options
 * and outcomes. The test knows which scene each source line belongs to, and so where a story really is. */
#include "tests/unit/unit.h"

#include "runtime/world/random.h"
#include "support/buf.h"
#include "tests/unit/compile_text.h"

enum { TRIALS = 2000, MOST_SCENES = 12, MOST_LINES = 6, MOST_OPTIONS = 6, MOST_SOURCE_LINES = 512 };

typedef struct StoryScene {
    uint32_t id;                                      /* 0 stands for the ending */
    uint32_t question, lines[MOST_LINES], line_count; /* each wording is a number that no other has */
    uint32_t options[MOST_OPTIONS], option_count;     /* below 6 a common word; or else a wording of its own */
    bool has_label, is_called;
} StoryScene;

typedef struct Draft {
    StoryScene scenes[MOST_SCENES];
    uint32_t count, last_number;
} Draft;

typedef struct Script {
    Buf text;
    uint32_t line_count, scene_of_line[MOST_SOURCE_LINES];
} Script;

typedef void ScriptWriter(Script *script, const Draft *draft);

static uint32_t below(Random *random, uint32_t count) {
    return random_next(random) % count;
}

/* ---- Drafting and editing ---- */

static StoryScene new_scene(Draft *draft, Random *random) {
    uint32_t first_word = below(random, 3) ? 0 : 2 + 2 * below(random, 2);
    StoryScene scene = {.id = ++draft->last_number, .options = {first_word, first_word + 1}, .option_count = 2};
    scene.question = ++draft->last_number;
    for (scene.line_count = 0; scene.line_count < 2 && below(random, 3); scene.line_count++)
        scene.lines[scene.line_count] = ++draft->last_number;
    scene.has_label = below(random, 2);
    scene.is_called = !below(random, 4);
    return scene;
}

static void insert_scene(Draft *draft, uint32_t at, StoryScene scene) {
    memmove(draft->scenes + at + 1, draft->scenes + at, (draft->count++ - at) * sizeof scene);
    draft->scenes[at] = scene;
}

static StoryScene take_scene(Draft *draft, uint32_t at) {
    StoryScene scene = draft->scenes[at];
    memmove(draft->scenes + at, draft->scenes + at + 1, (--draft->count - at) * sizeof scene);
    return scene;
}

static void edit_scenes(Draft *draft, Random *random) {
    uint32_t how = below(random, 4);
    bool takes = how != 0 && draft->count > 1, moves = takes && how == 1;
    StoryScene taken = takes ? take_scene(draft, below(random, draft->count)) : (StoryScene){0};
    if (how != 2) {
        StoryScene added = moves ? taken : new_scene(draft, random);
        insert_scene(draft, below(random, draft->count + 1), added);
    }
}

static void edit_words(Draft *draft, Random *random) {
    StoryScene *scene = &draft->scenes[below(random, draft->count)];
    uint32_t wording = ++draft->last_number, first_option = scene->options[0];
    switch (below(random, 7)) {
    case 0: scene->question = wording; break;
    case 1: scene->lines[below(random, MAX(scene->line_count, 1))] = wording; break;
    case 2: scene->lines[scene->line_count++] = wording; break;
    case 3: scene->line_count -= scene->line_count > 0; break;
    case 4: scene->options[below(random, scene->option_count)] = wording; break;
    case 5: scene->options[scene->option_count++] = wording; break;
    default: scene->options[0] = scene->options[1], scene->options[1] = first_option;
    }
}

static const StoryScene *find_scene(const Draft *draft, uint32_t id) {
    for (uint32_t i = 0; i < draft->count; i++)
        if (draft->scenes[i].id == id)
            return &draft->scenes[i];
    return NULL;
}

/* ---- Writing it down ---- */

static void end_line(Script *script, uint32_t scene) {
    buf_printf(&script->text, "\n");
    script->scene_of_line[++script->line_count] = scene;
}

#define ADD_LINE(script, scene, ...) (buf_printf(&(script)->text, __VA_ARGS__), end_line(script, scene))

static const char *option_word(Script *script, uint32_t option) {
    static const char *const common[] = {"yes", "no", "left", "right", "stay", "go"};
    return option < COUNT_OF(common) ? common[option] : str_format(script->text.arena, "answer%u", option);
}

static void write_ks(Script *script, const Draft *draft) {
    for (const StoryScene *it = draft->scenes; it < draft->scenes + draft->count; it++) {
        if (it->has_label)
            ADD_LINE(script, it->id, "*scene%u", it->id);
        for (uint32_t i = 0; i < it->line_count; i++)
            ADD_LINE(script, it->id, "Line %u.@p", it->lines[i]);
        ADD_LINE(script, it->id, "Question %u?@l", it->question);
        ADD_LINE(script, it->id, "choice {");
        for (uint32_t i = 0; i < it->option_count; i++) {
            ADD_LINE(script, it->id, "\"%s\" {", option_word(script, it->options[i]));
            ADD_LINE(script, it->id, "}");
        }
        ADD_LINE(script, it->id, "}");
    }
    ADD_LINE(script, 0, "The end.@p");
}

static void add_ksc_block(Script *script, uint32_t scene, const char *kind, uint32_t wording) {
    ADD_LINE(script, scene, "#");
    ADD_LINE(script, scene, "%s %u", kind, wording);
    ADD_LINE(script, scene, "#");
}

static void add_ksc_scene(Script *script, const StoryScene *scene) {
    for (uint32_t i = 0; i < scene->line_count; i++)
        add_ksc_block(script, scene->id, "Line", scene->lines[i]);
    add_ksc_block(script, scene->id, "Question", scene->question);
    ADD_LINE(script, scene->id, "choice {");
    for (uint32_t i = 0; i < scene->option_count; i++)
        ADD_LINE(script, scene->id, "\"%s\" { }", option_word(script, scene->options[i]));
    ADD_LINE(script, scene->id, "}");
}

static void write_ksc(Script *script, const Draft *draft) {
    for (const StoryScene *it = draft->scenes; it < draft->scenes + draft->count; it++) {
        if (it->has_label)
            ADD_LINE(script, it->id, "*scene%u", it->id);
        if (it->is_called)
            ADD_LINE(script, it->id, "sub part%u() {", it->id);
        add_ksc_scene(script, it);
        if (it->is_called) {
            ADD_LINE(script, it->id, "}");
            ADD_LINE(script, it->id, "part%u()", it->id);
        }
    }
    add_ksc_block(script, 0, "Ending", 0);
}

static void write_lattice(Script *script, const Draft *draft) {
    ADD_LINE(script, 0, "story test (title: \"T\", language: \"en\", entry: b%u);", draft->scenes[0].id);
    ADD_LINE(script, 0, "scene all {");
    for (const StoryScene *it = draft->scenes; it < draft->scenes + draft->count; it++) {
        ADD_LINE(script, it->id, "block b%u {", it->id);
        for (uint32_t i = 0; i < it->line_count; i++)
            ADD_LINE(script, it->id, "text: { Line %u. };", it->lines[i]);
        ADD_LINE(script, it->id, "text: { Question %u? };", it->question);
        ADD_LINE(script, it->id, "choice {");
        for (uint32_t i = 0; i < it->option_count; i++) {
            const char *word = option_word(script, it->options[i]);
            ADD_LINE(script, it->id, "option o_%s: { %s } -> b%u;", word, word,
                     it + 1 < draft->scenes + draft->count ? it[1].id : 0);
        }
        ADD_LINE(script, it->id, "} }");
    }
    ADD_LINE(script, 0, "block b0 { end; } }");
}

/* ---- Saving and loading ---- */

typedef struct Tally {
    uint32_t surviving, resumed;
} Tally;

typedef struct Stop {
    uint32_t scene;
    bool is_choice;
} Stop;

static Stop stop_at(const Script *script, const CodexEvent *event) {
    return (Stop){script->scene_of_line[event->place.line], event->kind == CODEX_EVENT_CHOICE};
}

static bool keeps_prose(const StoryScene *before, const StoryScene *now) {
    return before->question == now->question && before->line_count <= now->line_count &&
           memcmp(before->lines, now->lines, before->line_count * sizeof *now->lines) == 0;
}

/* What is new may stand for what is gone, as its rewording; and after prose that is gone comes the next line. */
static bool is_right_place(const Draft *first, const Draft *second, Stop saved, Stop loaded) {
    if (loaded.scene == saved.scene)
        return loaded.is_choice || !saved.is_choice;
    const StoryScene *own = find_scene(second, saved.scene);
    bool is_new = loaded.scene && !find_scene(first, loaded.scene);
    if (!saved.scene || saved.is_choice)
        return saved.scene && !own && is_new;
    if (!own)
        return is_new || !loaded.is_choice;
    const StoryScene *before = find_scene(first, saved.scene);
    uint32_t follower = before + 1 < first->scenes + first->count ? before[1].id : 0;
    return !keeps_prose(before, own) && (is_new || (loaded.scene == follower && !loaded.is_choice));
}

/* Plays to the event with this number, or else to the last before the end. */
static CodexStory *play_to(const CodexImage *image, uint32_t number, const CodexEvent **event) {
    CodexStory *story = codex_story_create(image, 1);
    for (uint32_t i = 0; (*event = codex_story_next(story))->kind != CODEX_EVENT_END; i++) {
        if (i == number)
            return story;
        codex_story_choose(story, 0);
    }
    codex_story_free(story);
    return NULL;
}

static void run_trial(const char *path, ScriptWriter *write, uint32_t seed, Tally *tally) {
    Arena arena = {0};
    Random random = random_start(seed, path);
    Draft first = {.last_number = 10};
    for (uint32_t count = 2 + below(&random, 6); count; count--)
        insert_scene(&first, first.count, new_scene(&first, &random));
    Draft second = first;
    for (uint32_t count = 1 + below(&random, 3); count; count--)
        (below(&random, 2) ? edit_scenes : edit_words)(&second, &random);
    Script before = {.text.arena = &arena}, after = {.text.arena = &arena};
    write(&before, &first);
    write(&after, &second);
    CodexImage *old_image = image_of_text(path, buf_str(&before.text).data);
    CodexImage *new_image = image_of_text(path, buf_str(&after.text).data);

    const CodexEvent *event;
    CodexStory *story;
    for (uint32_t number = below(&random, 4); (story = play_to(old_image, number, &event)); number += 4) {
        const void *bytes;
        size_t size;
        assert_true(codex_story_snapshot(story, &bytes, &size));
        CodexStory *restored = codex_story_restore(new_image, bytes, size, NULL);
        Stop saved = stop_at(&before, event);
        const CodexEvent *next = restored ? codex_story_next(restored) : NULL;
        if (next && !is_right_place(&first, &second, saved, stop_at(&after, next)))
            fail_msg("seed %u: saved on line %u of\n%s\nand loaded on line %u of\n%s", seed, event->place.line,
                     buf_str(&before.text).data, next->place.line, buf_str(&after.text).data);
        bool survives = !saved.scene || find_scene(&second, saved.scene);
        tally->surviving += survives;
        tally->resumed += survives && restored;
        codex_story_free(restored);
        codex_story_free(story);
    }
    codex_image_free(old_image);
    codex_image_free(new_image);
    arena_free(&arena);
}

static void run_trials(const char *path, ScriptWriter *write) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= TRIALS; seed++)
        run_trial(path, write, seed, &tally);
    print_message("%s: %u of %u resumed\n", path, tally.resumed, tally.surviving);
    assert_true(tally.surviving > TRIALS && 20 * tally.resumed >= 19 * tally.surviving);
}

TEST(ks_saves_outlive_edits) {
    run_trials("test.ks", write_ks);
}

TEST(ksc_saves_outlive_edits) {
    run_trials("test.ksc", write_ksc);
}

TEST(lattice_saves_outlive_edits) {
    run_trials("test.lattice", write_lattice);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ks_saves_outlive_edits),
        cmocka_unit_test(ksc_saves_outlive_edits),
        cmocka_unit_test(lattice_saves_outlive_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
