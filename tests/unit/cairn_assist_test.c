#include "tests/unit/unit.h"

#include "compiler/driver.h"
#include "frontends/common/assist.h"
#include "tests/unit/compile_text.h"

#include <ctype.h>

#define THEME "theme coast:\n  slot wall -> @bricks\n"
#define HUT THEME "def hut size=5x5\n  door id=way side=front at=center\n"
#define SITE HUT "site cove\n  place id=west use=hut theme=coast at=origin\n"

/* What is offered, each between spaces, or with `hover` said, at the `|` of a source. */
static const char *assist_at(Arena *arena, const char *marked, bool hover) {
    uint32_t at = (uint32_t)strcspn(marked, "|");
    char *text = str_format(arena, "%.*s%s", (int)at, marked, marked + at + 1);
    Module *module = compile_text("a.crn", text).module;
    Assist assist = {
        .arena = arena, .module = module, .source = module->sources.items[0], .offset = at, .word = {1, at, at}};
    while (assist.word.start && (isalnum(text[assist.word.start - 1]) || text[assist.word.start - 1] == '_'))
        assist.word.start--;
    while (isalnum(text[assist.word.end]) || text[assist.word.end] == '_')
        assist.word.end++;
    Buf out = {.arena = arena};
    buf_putc(&out, ' ');
    if (hover)
        cairn_assistant.hover(&assist, NULL, &out);
    else
        cairn_assistant.complete(&assist);
    FOR_EACH (const Completion, completion, assist.completions)
        buf_printf(&out, "%.*s ", STR_ARG(completion->label));
    module_free(module);
    return buf_str(&out).data;
}

TEST(offers_exactly) {
    static const char *const cases[][2] = {
        {"st|", " theme def struct site edit "},
        {"@|", " cairn import requires intended_targets "},
        {"struct hut |", " size plan height "},
        {SITE "  |", " logic assert place connect "},
        {HUT "  walls |", " id class mat_slot height "},
        {HUT "  walls mat_slot=|", " wall "},
        {HUT "  roof kind=g| overhang=1", " gable shed hip flat cone "},
        {HUT "  window sym = |", " true false "},
        {HUT "  walls # mat_slot=|", " "},
        {HUT "  walls id=\"a |", " "},
        {HUT "  pressure_plate -> sig.step\n  logic sig.open = not sig.|", " sig.step "},
        {HUT "  level y=1\n    pressure_plate -> sig.step\n  door opened_by=|", " sig.step "},
        {SITE "  place id=east use=|", " hut "},
        {SITE "  place id=east east_of=|\n  place id=later", " west "},
        {SITE "  connect west.|", " way "},
        {THEME "  slot post -> @oak_log[|", " axis "},
        {THEME "  slot step -> @oak_stairs[facing=east, half=|]", " top bottom "},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(assist_at(&arena, cases[i][0], false), cases[i][1]);
    arena_free(&arena);
}

TEST(offers_blocks_and_abstract_materials) {
    Arena arena = {0};
    const char *offered = assist_at(&arena, THEME "  slot deck -> @floor.w|", false);
    assert_non_null(strstr(offered, " floor.wood.conifer "));
    assert_non_null(strstr(offered, " pale_oak_planks "));
    arena_free(&arena);
}

TEST(explains) {
    static const char *const cases[][2] = {
        {HUT "  wa|lls", "`height` is the number of rows that they rise"},
        {HUT "  roof ki|nd=", "`gable`, `shed`, `hip`, `flat` or `cone`"},
        {THEME "  slot a -> @pale_oak_l|og", "in Java 1.21.4, 26.3\n"},
        {THEME "  slot a -> @wood.d|ark", "minecraft:dark_oak_planks"},
        {THEME "  slot a -> @oak_log[ax|is=", "left out, it is `y`"},
        {"d|ef hut", "wherever a site places it"},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (!strstr(assist_at(&arena, cases[i][0], true), cases[i][1]))
            fail_msg("no `%s` for %s", cases[i][1], cases[i][0]);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(offers_exactly),
                                       cmocka_unit_test(offers_blocks_and_abstract_materials),
                                       cmocka_unit_test(explains)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
