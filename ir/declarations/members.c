#include "ir/declarations/members.h"

const MemberInfo member_kinds[MEMBER_KIND_COUNT] = {
#define MEMBER(id, keyword, home, meaning) {keyword, meaning, HOME_##home},
#include "ir/declarations/members.def"
};

const char *const arg_keys[ARG_KEY_COUNT] = {
#define X(id, spelling) #spelling,
    ARG_KEYS(X)
#undef X
};

static const char *const side_words[] = {"front", "back", "left", "right", NULL};
static const char *const door_anchor_words[] = {"center", "left", "right", NULL};
static const char *const roof_kind_words[] = {"gable", "shed", "hip", "flat", NULL};
static const char *const stair_kind_words[] = {"stairs", NULL};
static const char *const stair_half_words[] = {"top", "bottom", NULL};
static const char *const stair_facing_words[] = {"out", "in", NULL};
static const char *const stair_shape_words[] = {"straight", "outer_left", "outer_right", NULL};
static const char *const origin_words[] = {"origin", NULL};
static const char *const plate_anchor_words[] = {"front.outside", "back.outside", "left.outside",
                                                 "right.outside", "inside.front", "inside.back",
                                                 "inside.left",   "inside.right", NULL};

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

static const uint8_t row_of[MEMBER_ANY + 1][ARG_KEY_COUNT + 1] = {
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
    uint8_t row = row_of[member][key] ? row_of[member][key] : row_of[MEMBER_ANY][key];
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
