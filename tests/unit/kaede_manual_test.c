/* The tables in docs/kaede.md are the compiler's own. Run with UPDATE=1 in the environment to rewrite them. */
#include "frontends/kaede/ks/tags.h"
#include "platform/files.h"
#include "platform/staging.h"
#include "support/tables/commands.h"
#include "support/tables/utilities.h"
#include "tests/unit/unit.h"

static const char manual[] = "docs/kaede.md";

static void add_commands(Buf *out) {
    buf_puts(out, "| Command | Does | Op |\n| --- | --- | --- |\n");
    for (const ScriptCommand *command = script_commands; command < script_commands + script_command_count; command++) {
        buf_puts(out, "| `");
        script_command_add_signature(out, command);
        buf_printf(out, "` | %s | `%s` |\n", command->op->meaning, command->op->name);
    }
}

static void add_utilities(Buf *out) {
    buf_puts(out, "| Utility | Arguments | Gives or does |\n| --- | --- | --- |\n");
    for (const Utility *utility = utilities; utility < utilities + UTILITY_COUNT; utility++)
        buf_printf(out, "| `%s` | %u | %s |\n", utility->name, utility->parameter_count, utility->meaning);
}

static void check_table(const char *name, void (*add)(Buf *)) {
    Arena arena = {0};
    Str text;
    assert_int_equal(system_read(&arena, manual, 1 << 20, &text), 0);
    const char *opening = str_format(&arena, "<!-- %s: generated -->\n", name), *start = strstr(text.data, opening);
    const char *end = start ? strstr(start, "<!-- end -->") : NULL;
    Buf wanted = {.arena = &arena};
    if (end) {
        buf_add(&wanted, (Str){text.data, (size_t)(start - text.data) + strlen(opening)});
        add(&wanted);
        buf_puts(&wanted, end);
    }
    bool current = str_equal(text, buf_str(&wanted));
    if (end && !current && getenv("UPDATE")) {
        Staging staging = {.arena = &arena};
        staging_add(&staging, manual, buf_str(&wanted));
        current = staging_commit(&staging);
    }
    arena_free(&arena);
    assert_true(current);
}

TEST(the_table_of_tags_is_current) {
    check_table("tags", ks_tags_add_table);
}

TEST(the_table_of_commands_is_current) {
    check_table("commands", add_commands);
}

TEST(the_table_of_utilities_is_current) {
    check_table("utilities", add_utilities);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_tags_is_current),
        cmocka_unit_test(the_table_of_commands_is_current),
        cmocka_unit_test(the_table_of_utilities_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
