/* Cairn's members in the table `cairn`, and their arguments in `cairn-arguments`, grouped by member. */
#include "ir/declarations/members.h"
#include "tests/docs/tables/entries.h"

#define VALUE "(?:\"[^\"]*\"|\\{.*\\}|\\[.*?\\]|\\(.*?\\)|\\S+)"

static void add_argument(Entries *entries, const char *group, const char *keyword, const ArgRule *rule) {
    Arena *arena = entries->arena;
    const char *key = arg_keys[rule->key];
    entries_add(entries, (Entry){"cairn-arguments",
                                 group,
                                 str_format(arena, "%s.%s", group, key),
                                 "Argument",
                                 str_format(arena, "`%s` is %s.", key, rule->meaning),
                                 str_format(arena, "^ *%s\\b.*? (%s=" VALUE ")", keyword, key),
                                 {{"Takes", arg_rule_wants(arena, rule)}, {"Required", rule->required ? "yes" : ""}}});
}

void list_cairn(Entries *entries) {
    Arena *arena = entries->arena;
    FOR_ARG_RULES (rule, RULES_LATER, MEMBER_FLOOR)
        if (rule->member == MEMBER_ANY)
            add_argument(entries, "any", "\\w+", rule);
    for (MemberKind member = 0; member < MEMBER_KIND_COUNT; member++) {
        const char *keyword = member_kinds[member].keyword;
        entries_add(entries, (Entry){.table = "cairn",
                                     .group = keyword,
                                     .name = keyword,
                                     .kind = "Member",
                                     .sentence = str_format(arena, "`%s` %s.", keyword, member_kinds[member].meaning),
                                     .use = str_format(arena, "^ *(%s\\b.*)", keyword)});
        FOR_ARG_RULES (rule, RULES_LATER, member)
            if (rule->member == member && rule->type != TAKES_RESERVED)
                add_argument(entries, keyword, keyword, rule);
    }
}
