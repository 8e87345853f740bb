#include "ir/declarations/members.h"

const MemberInfo member_kinds[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, phase, painter, meaning) {keyword, meaning, HOME_##home},
#include "ir/declarations/members.def"
};

const char *const arg_keys[ARG_KEY_COUNT] = {
#define KEY(id, spelling) #spelling,
#include "ir/declarations/members.def"
};

#define WORDS(name, ...) static const char *const name[] = {__VA_ARGS__, NULL};
#include "ir/declarations/members.def"

enum { NEED_OPTIONAL, NEED_REQUIRED };

/* Row numbers count from 1, so that 0 in the index below stands for none. */
enum {
    NO_ROW,
#define ARGUMENT(member, key, type, words, need, unusable, meaning) ROW_##member##_##key,
#include "ir/declarations/members.def"
    ROW_END,
};

static const ArgRule rules[ROW_END] = {
    {0},
#define ARGUMENT(member, key, type, words, need, unusable, meaning)                                                    \
    {MEMBER_##member, ARG_##key, TAKES_##type, words, NEED_##need, FAULT_##unusable, meaning},
#include "ir/declarations/members.def"
};

static const uint16_t row_of[MEMBER_ANY + 1][ARG_KEY_COUNT + 1] = {
#define ARGUMENT(member, key, type, words, need, unusable, meaning) [MEMBER_##member][ARG_##key] = ROW_##member##_##key,
#include "ir/declarations/members.def"
};

MemberKind member_kind_named(Str keyword) {
    MemberKind kind = 0;
    while (kind < MEMBER_KIND_COUNT && !str_is(keyword, member_kinds[kind].keyword))
        kind++;
    return kind;
}

ArgKey arg_key_named(Str key) {
    ArgKey found = 0;
    while (found < ARG_KEY_COUNT && !str_is(key, arg_keys[found]))
        found++;
    return found;
}

const ArgRule *arg_rule(MemberKind member, ArgKey key) {
    uint16_t row = row_of[member][key] ? row_of[member][key] : row_of[MEMBER_ANY][key];
    return row ? &rules[row] : NULL;
}

const ArgRule *arg_rule_after(MemberKind member, const ArgRule *previous) {
    for (const ArgRule *rule = (previous ? previous : rules) + 1; rule < rules + ROW_END; rule++)
        if (rule->member == member || (rule->member == MEMBER_ANY && !row_of[member][rule->key]))
            return rule;
    return NULL;
}

const char *arg_rule_wants(Arena *arena, const ArgRule *rule) {
    static const char *const phrases[] = {
        [TAKES_LABEL] = "a name or a quoted string",
        [TAKES_TEXT] = "a name, or a quoted string that is not empty",
        [TAKES_INT] = "a whole number from 0 to 4294967295",
        [TAKES_POSITIVE] = "a whole number from 1 to 4294967295",
        [TAKES_LONG] = "a whole number",
        [TAKES_BOOL] = "`true` or `false`",
        [TAKES_SIZE] = "a size such as `3x2`",
        [TAKES_TOKEN] = "a material such as `@gravel`",
        [TAKES_SIGNAL] = "a signal such as `sig.open`",
        [TAKES_RESERVED] = "any value",
    };
    if (rule->type != TAKES_WORD)
        return phrases[rule->type];
    Buf list = {.arena = arena};
    for (const char *const *word = rule->words; *word; word++)
        buf_printf(&list, "%s`%s`", before_alternative(word == rule->words, !word[1]), *word);
    return buf_str(&list).data;
}
