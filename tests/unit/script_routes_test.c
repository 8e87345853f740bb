/* The proof of KS and KSC against plain enumeration of small random scripts. The enumeration plays every route on the
 * public runtime, and merges states only when their snapshots and trails are the same. Every witness is replayed. */
#include "tests/unit/unit.h"

#include "lint/proof/report.h"
#include "platform/files.h"
#include "runtime/story/story.h"
#include "support/draw.h"
#include "tests/unit/compile_text.h"

enum { SCRIPTS = 700, SCENES = 5, SUBROUTINES = 2, MOST_STATES = 1500, MOST_LINES = 1024, STEP_BUDGET = 20000 };

/* ---- Random scripts ---- */

typedef struct Writer {
    Buf out;
    uint64_t random;
    bool is_ksc, keeps_progress;
    uint32_t scene; /* subroutines come after the scenes */
    uint32_t texts;
} Writer;

static uint32_t roll(Writer *writer, uint32_t bound) {
    return draw_below(&writer->random, bound);
}

static const char *counter(Writer *writer) {
    static const char *const names[] = {"a", "b", "c"};
    return names[roll(writer, COUNT_OF(names))];
}

static void write_test(Writer *writer, uint32_t depth) {
    static const char *const signs[] = {">=", ">=", ">", "<", "<=", "==", "!="};
    uint32_t kind = roll(writer, depth ? 9 : 6);
    if (kind < 4) {
        buf_puts(&writer->out, counter(writer));
        if (writer->is_ksc && !roll(writer, 5))
            buf_printf(&writer->out, " %c b", "+-*"[roll(writer, 3)]);
        buf_printf(&writer->out, " %s ", signs[roll(writer, COUNT_OF(signs))]);
        buf_printf(&writer->out, "%u", roll(writer, 4));
    } else if (kind < 6) {
        buf_puts(&writer->out, writer->keeps_progress && kind == 5 ? "p.runs >= 2" : roll(writer, 2) ? "f" : "!g");
    } else {
        buf_puts(&writer->out, kind == 6 ? "!(" : "(");
        write_test(writer, depth - 1);
        buf_puts(&writer->out, roll(writer, 2) ? " && " : " || ");
        write_test(writer, depth - 1);
        buf_putc(&writer->out, ')');
    }
}

static void write_text(Writer *writer) {
    buf_printf(&writer->out, writer->is_ksc ? "#\ntext %u%s\n#\n" : "text %u%s@p\n", writer->texts++,
               writer->is_ksc && !roll(writer, 6) ? " {c}" : "");
}

static void write_go(Writer *writer, const char *how, uint32_t scene) {
    buf_printf(&writer->out, writer->is_ksc ? "%s(\"s%u\")\n" : "@%s s%u\n", how, scene);
}

static void write_assignment(Writer *writer) {
    static const char *const of_ksc[] = {
        "a = b",     "c = a - b", "b = 2 / (a - 1)", "push(bag, a)",      "c = len(bag)",         "late = 1",
        "a += late", "gain(1)",   "f = a > 1",       "b = min(b + 1, 2)", "if (ask()) { b += 1 }"};
    uint32_t kind = roll(writer, writer->is_ksc ? 10 : 7);
    if (kind < 5) {
        buf_puts(&writer->out, counter(writer));
        buf_printf(&writer->out, " %s ", kind < 3 ? "+=" : kind == 3 ? "-=" : "=");
        buf_printf(&writer->out, "%u\n", 1 + roll(writer, 2));
    } else if (kind < 7) {
        buf_printf(&writer->out, "%c = %s\n", "fg"[roll(writer, 2)], kind == 5 ? "true" : "false");
    } else {
        buf_printf(&writer->out, "%s\n",
                   writer->keeps_progress && kind > 7 ? "p.runs = min(toNumber(p.runs) + 1, 3)"
                                                      : of_ksc[roll(writer, COUNT_OF(of_ksc))]);
    }
}

static void write_statements(Writer *writer, uint32_t count, uint32_t depth);

static void write_branch(Writer *writer, uint32_t depth) {
    buf_puts(&writer->out, "if (");
    write_test(writer, 1);
    buf_puts(&writer->out, ") {\n");
    write_statements(writer, 1 + roll(writer, 2), depth - 1);
    if (roll(writer, 2)) {
        buf_puts(&writer->out, "} else {\n");
        write_statements(writer, 1, depth - 1);
    }
    buf_puts(&writer->out, "}\n");
}

static void write_choice(Writer *writer, uint32_t depth) {
    buf_puts(&writer->out, "choice {\n");
    for (uint32_t count = 2 + !roll(writer, 4); count > 0; count--) {
        buf_printf(&writer->out, "\"option %u\" ", writer->texts++);
        if (writer->is_ksc && !roll(writer, 4)) {
            buf_puts(&writer->out, "if (");
            write_test(writer, 0);
            buf_puts(&writer->out, ") ");
        }
        buf_puts(&writer->out, "{\n");
        write_statements(writer, roll(writer, 3), depth - 1);
        buf_puts(&writer->out, "}\n");
    }
    buf_puts(&writer->out, "}\n");
}

static void write_statements(Writer *writer, uint32_t count, uint32_t depth) {
    while (count--) {
        uint32_t kind = roll(writer, 24), scene = writer->scene;
        if (kind < 5 && depth)
            write_choice(writer, depth);
        else if (kind < 10 && depth)
            write_branch(writer, depth);
        else if (kind < 16)
            write_assignment(writer);
        else if (kind < 18 && depth < 2 && scene + 1 < SCENES)
            write_go(writer, "jump",
                     roll(writer, 3) ? scene + 1 + roll(writer, SCENES - scene - 1) : roll(writer, scene + 1));
        else if (kind == 18 && depth < 2)
            write_go(writer, "jump", SCENES + SUBROUTINES);
        else if (kind == 19 && scene + 1 < SCENES + SUBROUTINES)
            write_go(writer, "call", scene < SCENES ? SCENES + roll(writer, SUBROUTINES) : scene + 1);
        else if (kind == 20 && scene + 1 < SCENES && !roll(writer, 3))
            buf_printf(&writer->out, writer->is_ksc ? "battle(\"x\", \"\", \"s%u\")\n" : "@battle x onLose=s%u\n",
                       scene + 1);
        else
            write_text(writer);
    }
}

static const char *write_script(Arena *arena, uint64_t seed, bool is_ksc) {
    Writer writer = {
        .out = {.arena = arena}, .random = seed, .is_ksc = is_ksc, .keeps_progress = is_ksc && seed % 3 == 0};
    buf_puts(&writer.out, "a = 0\nb = 0\nc = 0\nf = false\ng = false\n");
    if (is_ksc)
        buf_puts(&writer.out,
                 "bag = []\nif (a > 9) { late = 0 }\ndef gain(n) {\na += n\n}\n"
                 "def ask() {\nchoice {\n\"yes\" { return true }\n\"no\" if (b > 0) { }\n}\nreturn false\n}\n");
    for (; writer.scene < SCENES + SUBROUTINES; writer.scene++) {
        buf_printf(&writer.out, "*s%u\n", writer.scene);
        write_statements(&writer, 1 + roll(&writer, 3), 2);
        if (writer.scene + 1 == SCENES)
            write_go(&writer, "jump", SCENES + SUBROUTINES);
        else if (writer.scene >= SCENES)
            buf_puts(&writer.out, is_ksc ? "ret()\n" : "@return\n");
    }
    buf_printf(&writer.out, "*s%u\n", writer.scene);
    return buf_str(&writer.out).data;
}

/* ---- Enumeration ---- */

typedef struct Stop {
    int progress; /* what `p.runs` starts as, or -1 */
    uint32_t parent, way;
    bool can_stop;
} Stop;

typedef struct Link {
    uint32_t from, to;
} Link;

typedef struct Truth {
    Arena *arena;
    const CodexImage *image;
    Interner keys, endings, texts;
    VEC(Stop) stops;
    VEC(Link) links;
    bool starts[4], has_error, hangs;
} Truth;

static CodexStory *start(const CodexImage *image, int progress) {
    CodexStory *story = codex_story_create(image, 0);
    if (progress >= 0)
        codex_story_set(story, "p.runs", (CodexDatum){.type = CODEX_NUMBER, .number = progress});
    return story;
}

/* Runs to the next question or to the end; NULL if it hangs. A text is known by its first two words. */
static const CodexEvent *play_on(Truth *truth, CodexStory *story) {
    for (uint32_t events = 0; events < MOST_LINES; events++) {
        const CodexEvent *event = codex_story_next_within(story, STEP_BUDGET);
        if (!event || event->kind != CODEX_EVENT_PRESENT)
            return event;
        if (strcmp(event->op, "TEXT_APPEND") == 0) {
            const char *text = event->fields[0].value.text;
            intern(truth->arena, &truth->texts, (Str){text, 5 + strcspn(text + 5, " ")});
        }
    }
    return NULL;
}

static CodexStory *play_to(Truth *truth, Stop stop, const CodexEvent **event) {
    CodexStory *story = stop.parent == NO_INDEX ? start(truth->image, stop.progress)
                                                : play_to(truth, truth->stops.items[stop.parent], event);
    if (stop.parent != NO_INDEX && !codex_story_choose(story, stop.way))
        codex_story_battle(story, stop.way == 0);
    *event = play_on(truth, story);
    return story;
}

static uint32_t number_state(Truth *truth, CodexStory *story) {
    const void *bytes;
    size_t size;
    assert_true(codex_story_snapshot(story, &bytes, &size));
    Buf key = {.arena = truth->arena};
    buf_add(&key, (Str){bytes, size});
    buf_printf(&key, "%u %u %d", story->vm.trail.scene, story->vm.trail.ending, story->vm.trail.has_shown);
    FOR_EACH (const Frame, frame, story->vm.frames)
        if (frame->routine == story->vm.program->script)
            buf_printf(&key, " %u %d", frame->mark.scene, frame->mark.has_shown);
    return intern(truth->arena, &truth->keys, buf_str(&key))->id;
}

/* Depth first, so that a counter which never stops rising is soon noticed. */
static void visit(Truth *truth, Stop stop, uint32_t depth) {
    truth->hangs |= depth > 40 || truth->stops.count > MOST_STATES;
    if (truth->hangs)
        return;
    const CodexEvent *event;
    CodexStory *story = play_to(truth, stop, &event);
    CodexEventKind kind = event ? event->kind : CODEX_EVENT_PRESENT;
    uint32_t ways = kind == CODEX_EVENT_CHOICE ? (uint32_t)event->option_count : kind == CODEX_EVENT_BATTLE ? 2 : 0;
    uint32_t number = ways ? number_state(truth, story) : NO_INDEX;
    truth->hangs |= !event;
    truth->has_error |= kind == CODEX_EVENT_ERROR;
    if (kind == CODEX_EVENT_END)
        intern(truth->arena, &truth->endings, str_from(codex_story_ending(story)));
    for (uint32_t i = 0; kind == CODEX_EVENT_CHOICE && i < ways; i++)
        intern(truth->arena, &truth->texts, str_from(event->options[i].label));
    CodexDatum runs;
    bool leaves = (kind == CODEX_EVENT_END || kind == CODEX_EVENT_CHOICE) && codex_story_get(story, "p.runs", &runs);
    codex_story_free(story);
    if (stop.parent != NO_INDEX && ways)
        VEC_PUSH(truth->arena, &truth->links, (Link){stop.parent, number});
    else if (stop.parent != NO_INDEX)
        truth->stops.items[stop.parent].can_stop = true;
    if (number == truth->stops.count) {
        VEC_PUSH(truth->arena, &truth->stops, stop);
        for (uint32_t way = 0; way < ways; way++)
            visit(truth, (Stop){stop.progress, number, way, false}, depth + 1);
    }
    if (leaves && !truth->starts[(int)runs.number]) {
        truth->starts[(int)runs.number] = true;
        visit(truth, (Stop){(int)runs.number, NO_INDEX, 0, false}, 0);
    }
}

static bool has_trap(Truth *truth) {
    Stop *stops = truth->stops.items;
    for (bool grew = true; grew;) {
        grew = false;
        FOR_EACH (const Link, link, truth->links) {
            grew |= stops[link->to].can_stop && !stops[link->from].can_stop;
            stops[link->from].can_stop |= stops[link->to].can_stop;
        }
    }
    FOR_EACH (const Stop, stop, truth->stops)
        if (!stop->can_stop)
            return true;
    return false;
}

/* ---- The comparison ---- */

/* Leaves the story where the route stops, with no pick to spare. */
static CodexStory *replay(Truth *truth, const Witness *route, const CodexEvent **event) {
    CodexStory *story =
        start(truth->image, route->progress.length ? route->progress.data[route->progress.length - 2] - '0' : -1);
    uint32_t picks = 0, battles = 0;
    while ((*event = play_on(truth, story))) {
        if ((*event)->kind == CODEX_EVENT_BATTLE)
            codex_story_battle(story, battles == route->victories.count || route->victories.items[battles++]);
        else if ((*event)->kind == CODEX_EVENT_CHOICE && picks < route->picks.count)
            assert_true(codex_story_choose(story, route->picks.items[picks++]));
        else
            break;
    }
    assert_int_equal(picks, route->picks.count);
    return story;
}

static bool witnesses_replay(Truth *truth, const RouteReport *proof) {
    const CodexEvent *event;
    bool good = true;
    FOR_EACH (const RouteEnding, ending, proof->endings) {
        CodexStory *story = replay(truth, ending->witness, &event);
        good &= event->kind == CODEX_EVENT_END && strcmp(codex_story_ending(story), ending->name) == 0;
        codex_story_free(story);
    }
    FOR_EACH (const RouteFailure, failure, proof->failures) {
        if (!failure->error && !failure->witness.picks.count)
            continue; /* it may go round a loop of battles */
        CodexStory *story = replay(truth, &failure->witness, &event);
        good &= failure->error
                    ? event->kind == CODEX_EVENT_ERROR && strcmp(event->message, failure->error) == 0
                    : event->kind == CODEX_EVENT_CHOICE && !truth->stops.items[number_state(truth, story)].can_stop;
        codex_story_free(story);
    }
    return good;
}

static bool lines_agree(const Truth *truth, const RouteReport *proof, const StoryLines *lines) {
    uint32_t unseen = 0;
    FOR_EACH (const StoryLine, line, lines->all) {
        Str text = line->text;
        if (str_starts_with(text, "text "))
            text.length = 5 + strspn(text.data + 5, "0123456789");
        if (line->node && !intern_find(&truth->texts, text) &&
            (unseen == proof->never_shown.count || proof->never_shown.items[unseen++] != line))
            return false;
    }
    return unseen == proof->never_shown.count;
}

typedef struct Tally {
    uint32_t compared, failing, with_dead_lines;
} Tally;

static void compare(Tally *tally, Truth *truth, const char *path, const char *source) {
    Compilation compilation = compile_text(path, source);
    compilation.options.host = &system_host;
    compilation.options.prove_scripts = true;
    assert_true(driver_transform(&compilation));
    const RouteReport *proof = compilation.routes;
    bool fails = has_trap(truth) || truth->has_error;
    const char *wrong = proof->doubt                                    ? "it is not settled"
                        : fails != (proof->failures.count > 0)          ? "the verdict"
                        : proof->endings.count != truth->endings.count  ? "the endings"
                        : !lines_agree(truth, proof, compilation.lines) ? "the lines"
                        : !witnesses_replay(truth, proof)               ? "a witness"
                                                                        : NULL;
    if (wrong) {
        fputs(source, stderr);
        fail_msg("wrong: %s", wrong);
    }
    tally->compared++;
    tally->failing += fails;
    tally->with_dead_lines += proof->never_shown.count > 0;
    module_free(compilation.module);
}

static void check_scripts(const char *path, bool is_ksc) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < SCRIPTS; seed++) {
        Arena arena = {0};
        const char *source = write_script(&arena, seed * 7919, is_ksc);
        CodexImage *image = image_of_text(path, source);
        Truth truth = {.arena = &arena, .image = image};
        visit(&truth, (Stop){-1, NO_INDEX, 0, false}, 0);
        if (!truth.hangs)
            compare(&tally, &truth, path, source);
        codex_image_free(image);
        arena_free(&arena);
    }
    assert_in_range(tally.compared, SCRIPTS / 2, SCRIPTS);
    assert_in_range(tally.failing, 1, tally.compared / 2);
    assert_in_range(tally.with_dead_lines, tally.compared / 4, tally.compared);
}

TEST(ks_agrees_with_enumeration) {
    check_scripts("tale.ks", false);
}

TEST(ksc_agrees_with_enumeration) {
    check_scripts("tale.ksc", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ks_agrees_with_enumeration),
                                       cmocka_unit_test(ksc_agrees_with_enumeration)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
