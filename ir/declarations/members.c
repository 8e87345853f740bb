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
#define ARGUMENT(member, key, ...) ROW_##member##_##key,
#define LATER(member, key, ...) LATER_ROW_##member##_##key,
#include "ir/declarations/members.def"
    ROW_END,
};

#define RULE(member, key, type, words, need, unusable, meaning)                                                        \
    {MEMBER_##member, ARG_##key, TAKES_##type, words, NEED_##need, FAULT_##unusable, meaning},

static const ArgRule rows[ROW_END] = {
    {0},
#define ARGUMENT RULE
#define LATER RULE
#include "ir/declarations/members.def"
};

static const uint16_t row_of[RULES_COUNT][MEMBER_ANY + 1][ARG_KEY_COUNT + 1] = {
#define ARGUMENT(member, key, ...) [RULES_OLD][MEMBER_##member][ARG_##key] = ROW_##member##_##key,
#define LATER(member, key, ...) [RULES_LATER][MEMBER_##member][ARG_##key] = LATER_ROW_##member##_##key,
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

ArgKey actuator_key(MemberKind member) {
    return member == MEMBER_DOOR        ? ARG_OPENED_BY
           : member == MEMBER_LAMP      ? ARG_LIT_BY
           : member == MEMBER_PISTON    ? ARG_POWERED_BY
           : member == MEMBER_DISPENSER ? ARG_FIRED_BY
                                        : ARG_UNKNOWN;
}

static uint16_t own_row(CairnRules rules, MemberKind member, ArgKey key) {
    return row_of[rules][member][key] ? row_of[rules][member][key] : row_of[RULES_OLD][member][key];
}

const ArgRule *arg_rule(CairnRules rules, MemberKind member, ArgKey key) {
    uint16_t row = own_row(rules, member, key);
    if (!row)
        row = own_row(rules, MEMBER_ANY, key);
    return row ? &rows[row] : NULL;
}

/* The shared rows come first in the table, and each member's own stand together. */
static const ArgRule *first_own_row(MemberKind member) {
    const ArgRule *low = rows + 1, *high = rows + ROW_END;
    while (low < high) {
        const ArgRule *middle = low + (high - low) / 2;
        if (middle->member == MEMBER_ANY || middle->member < member)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ArgRule *arg_rule_after(CairnRules rules, MemberKind member, const ArgRule *previous) {
    for (const ArgRule *rule = (previous ? previous : rows) + 1; rule < rows + ROW_END; rule++) {
        if (rule->member != MEMBER_ANY && rule[-1].member == MEMBER_ANY)
            rule = first_own_row(member);
        if (rule == rows + ROW_END || (rule->member != member && rule->member != MEMBER_ANY))
            break;
        if (arg_rule(rules, member, rule->key) == rule)
            return rule;
    }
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
        [TAKES_CELL] = "a cell such as `2,1,3`",
        [TAKES_BLOCK_ID] = "a block's id such as `minecraft:stone`",
        [TAKES_ITEM] = "one of the game's names, without quotes",
        [TAKES_COMPOUND] = "a compound such as `{NoAI:1b}`",
        [TAKES_LINES] = "a quoted string, or a list of them",
        [TAKES_SCALE] = "a number above 0, such as `1.5`",
        [TAKES_ANY] = "a value",
    };
    if (!rule->words)
        return phrases[rule->type];
    Buf list = {.arena = arena};
    if (rule->type == TAKES_CELL || rule->type == TAKES_BOOL)
        buf_printf(&list, "%s, or ", phrases[rule->type]);
    for (const char *const *word = rule->words; *word; word++)
        buf_printf(&list, "%s`%s`", before_alternative(word == rule->words, !word[1]), *word);
    return buf_str(&list).data;
}
