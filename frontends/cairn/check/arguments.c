/* Judging `key=value` against the table of members. */
#include "frontends/cairn/check/checker.h"

#include <float.h>

void cairn_report_repeated_keys(CairnChecker *checker, const MemberArgs *args, bool in_header) {
    uint32_t list = ++checker->lists;
    FOR_EACH (MemberArg, arg, *args) {
        KeyUse *last = &checker->key_uses[arg->name->id];
        if (last->list != list) {
            last->list = list;
            last->arg = arg;
            continue;
        }
        DiagCode code = in_header && arg->key == ARG_SIZE ? E_DUPLICATE_SIZE : E_DUPLICATE_ARG;
        diag_note(diag(checker->diags, code, arg_span(arg), "`%s=` is given twice; keep one", arg->name->text),
                  arg_span(last->arg), "first given here");
    }
}

static void report_ignored(CairnChecker *checker, MemberArg *arg, const char *why) {
    arg->state = ARG_SETTLED;
    diag(checker->diags, W_IGNORED_ARGUMENT, arg->value.span, "`%s=` is ignored: %s", arg->name->text, why);
}

static void report_mismatch(CairnChecker *checker, const MemberArg *arg, ArgType type) {
    const char *wanted = arg_rule_wants(checker->arena, &(ArgRule){.type = type});
    Diagnostic *diagnostic = diag(checker->diags, type == TAKES_SIZE ? E_TYPE_MISMATCH_SIZE : E_TYPE_MISMATCH_LABEL,
                                  arg->value.span, "`%s=` takes %s, not `%.*s`", arg->name->text, wanted,
                                  STR_ARG(module_text(checker->module, arg->value.span)));
    Str value = module_text(checker->module, arg->value.span);
    /* In `2X1`, it is the `X1` that is blamed. */
    if (type == TAKES_SIZE && value.data[value.length] != 'X')
        cairn_mark_row_misread(checker, diagnostic);
    if (arg->key == ARG_MAT_SLOT && arg->value.kind == LITERAL_TOKEN)
        diag_note(diagnostic, NO_SPAN,
                  "blocks are chosen in the theme: write `slot NAME -> @%s` there, and `mat_slot=NAME` here",
                  arg->value.token->text->text);
}

static Diagnostic *unknown_key(CairnChecker *checker, const MemberArg *arg, const char *owner) {
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNKNOWN_ARGUMENT, arg->value.span, "`%s` has no argument `%s`", owner, arg->name->text);
    cairn_mark_row_misread(checker, diagnostic);
    return diagnostic;
}

void cairn_report_unknown_key(CairnChecker *checker, const MemberArg *arg, const char *owner, const char *const *keys) {
    Diagnostic *diagnostic = unknown_key(checker, arg, owner);
    if (suggest_from(checker->module, diagnostic, arg_key_span(arg), name_str(arg->name), keys).length)
        return;
    Buf list = {.arena = checker->arena};
    for (const char *const *key = keys; *key; key++)
        buf_printf(&list, "%s`%s`", before_addition(key == keys, !key[1]), *key);
    diag_note(diagnostic, NO_SPAN, "its arguments are %s", buf_str(&list).data);
}

/* The old rules let it pass, so its author may have changed only some other line. */
static void report_header_class(CairnChecker *checker, const MemberArg *arg, const Body *body) {
    Diagnostic *error = unknown_key(checker, arg, body_keywords[body->kind]);
    diag_note(error, NO_SPAN, "the rules of 2026.10 ignored it, and those of 2026.11 refuse it; remove it");
    buildings_note_new_form(checker->buildings, error);
}

static void check_later_header_arg(CairnChecker *checker, const MemberArg *arg, Body *body) {
    const Literal *value = &arg->value;
    if (arg->key == ARG_PLAN) {
        body->round = value->kind == LITERAL_WORD && str_is(name_str(value->name), "round");
        if (!body->round && !(value->kind == LITERAL_WORD && str_is(name_str(value->name), "square")))
            body->header_fault = "`plan=` takes `square` or `round`";
    } else if (arg->key == ARG_CLASS) {
        report_header_class(checker, arg, body);
    } else if (arg->key != ARG_HEIGHT) {
        cairn_report_unknown_key(checker, arg, body_keywords[body->kind],
                                 (const char *[]){"size", "plan", "height", NULL});
    } else if (value->kind == LITERAL_INT && value->number <= UINT32_MAX) {
        body->least_height = (uint32_t)value->number;
    } else {
        body->header_fault = "`height=` takes a whole number";
    }
}

void cairn_check_header_args(CairnChecker *checker, Item *item, Body *body) {
    cairn_report_repeated_keys(checker, &item->args, true);
    body->header = item->name.span;
    FOR_EACH (MemberArg, arg, item->args) {
        if (arg->key == ARG_SIZE) {
            body->size_given = true;
            if (arg->value.kind == LITERAL_SIZE)
                body->size = arg->value.size;
            else
                report_mismatch(checker, arg, TAKES_SIZE);
        } else if (checker->rules == RULES_LATER) {
            check_later_header_arg(checker, arg, body);
        } else if (arg->key == ARG_CLASS) {
            report_ignored(checker, arg, "selectors match members, and never a whole item");
            if (!literal_label(&arg->value))
                report_mismatch(checker, arg, TAKES_LABEL);
        } else {
            cairn_report_unknown_key(checker, arg, body_keywords[body->kind], (const char *[]){"size", "class", NULL});
        }
    }
}

typedef struct KeyList {
    const char *keys[ARG_KEY_COUNT + 1];
} KeyList;

static KeyList keys_of(const CairnChecker *checker, MemberKind kind) {
    KeyList list = {0};
    size_t count = 0;
    FOR_ARG_RULES (rule, checker->rules, kind)
        list.keys[count++] = arg_keys[rule->key];
    return list;
}

void cairn_coin_key(CairnChecker *checker, MemberKind kind, const MemberArg *attribute) {
    Suggestion suggestion;
    KeyList list = keys_of(checker, kind);
    suggest_start(&suggestion, checker->module, name_str(attribute->name));
    suggest_words(&suggestion, list.keys);
    if (!suggestion.nearest.count)
        map_put_index(checker->arena, &checker->coined, key_of_pair(attribute->name->id, kind), 0);
}

bool cairn_key_is_known(CairnChecker *checker, MemberKind kind, const MemberArg *arg) {
    return arg_rule(checker->rules, kind, arg->key) ||
           map_get_index(&checker->coined, key_of_pair(arg->name->id, kind)) != NO_INDEX;
}

/* NULL for a key that is not the member's own; that is an error unless a theme selects on it, or it sets a parameter.
 */
static const ArgRule *find_rule(CairnChecker *checker, const Member *member, const MemberArg *arg) {
    const ArgRule *rule = member_rule(member, arg->key);
    if (!rule && !cairn_key_is_known(checker, member->kind, arg) && !cairn_is_param(checker, member, arg->name)) {
        KeyList list = keys_of(checker, member->kind);
        cairn_report_unknown_key(checker, arg, member_kinds[member->kind].keyword, list.keys);
    }
    return rule;
}

static bool choose_word(const ArgRule *rule, MemberArg *arg) {
    if (!rule->words || (arg->value.kind != LITERAL_WORD && arg->value.kind != LITERAL_PATH))
        return false;
    for (uint8_t i = 0; rule->words[i]; i++) {
        if (strcmp(rule->words[i], arg->value.name->text) == 0) {
            arg->choice = i;
            return true;
        }
    }
    return false;
}

static bool is_lines(const Literal *value) {
    if (value->kind != LITERAL_LIST)
        return value->kind == LITERAL_STRING;
    FOR_EACH (const Literal, line, *value->list)
        if (line->kind != LITERAL_STRING)
            return false;
    return true;
}

static bool fits(const ArgRule *rule, MemberArg *arg) {
    const Literal *value = &arg->value;
    switch (rule->type) {
    case TAKES_LABEL: return literal_label(value) != NULL;
    case TAKES_TEXT: return literal_label(value) && value->name->length;
    case TAKES_WORD: return choose_word(rule, arg);
    case TAKES_INT: return value->kind == LITERAL_INT && value->number <= UINT32_MAX;
    case TAKES_POSITIVE: return value->kind == LITERAL_INT && value->number && value->number <= UINT32_MAX;
    case TAKES_LONG: return value->kind == LITERAL_INT;
    case TAKES_BOOL: return value->kind == LITERAL_BOOL || choose_word(rule, arg);
    case TAKES_SIZE: return value->kind == LITERAL_SIZE;
    case TAKES_TOKEN: return value->kind == LITERAL_TOKEN;
    case TAKES_CELL: return value->kind == LITERAL_CELL || choose_word(rule, arg);
    case TAKES_BLOCK_ID: return value->kind == LITERAL_BLOCK_ID;
    case TAKES_ITEM:
        return value->kind == LITERAL_WORD || (value->kind == LITERAL_BLOCK_ID && !value->token->states.count);
    case TAKES_COMPOUND: return value->kind == LITERAL_COMPOUND;
    case TAKES_LINES: return is_lines(value);
    case TAKES_SCALE:
        return value->kind == LITERAL_INT
                   ? value->number > 0
                   : value->kind == LITERAL_DECIMAL && value->real >= FLT_MIN && value->real <= FLT_MAX;
    case TAKES_ANY:
    case TAKES_SIGNAL:
    case TAKES_RESERVED: break;
    }
    return true;
}

static ArgState unusable_state(const ArgRule *rule, const Literal *value) {
    switch (rule->unusable) {
    case FAULT_DEFER: return ARG_DEFERS;
    case FAULT_IGNORE: return ARG_IGNORED;
    case FAULT_DEFER_WORD: return value->kind == (rule->words ? LITERAL_WORD : LITERAL_INT) ? ARG_DEFERS : ARG_IGNORED;
    case FAULT_ERROR: break;
    }
    return ARG_SETTLED;
}

/* The errors of a site's own keys have codes of their own, and are raised with its rows. */
static void judge(CairnChecker *checker, const ArgRule *rule, MemberArg *arg) {
    if (rule->type == TAKES_RESERVED) {
        report_ignored(checker, arg,
                       checker->rules == RULES_LATER ? rule->meaning : "it is reserved for a later version");
    } else if (arg->value.kind == LITERAL_PARAM) {
        arg->state = ARG_SETTLED;
    } else if (!fits(rule, arg)) {
        arg->state = unusable_state(rule, &arg->value);
        if (rule->type == TAKES_LABEL || rule->type == TAKES_SIZE)
            report_mismatch(checker, arg, rule->type);
    }
}

static const char *why_bypassed(const Member *member, ArgKey key) {
    if (member->kind == MEMBER_FILL && key == ARG_KIND && !args_find(&member->args, ARG_FLUID))
        return "only water has a kind";
    if (member->kind == MEMBER_STAIRWAY && key == ARG_MAT_SLOT && member_choice(member, ARG_KIND) == STAIRWAY_LADDER)
        return "there is only one kind of ladder";
    if (member->kind == MEMBER_TRADE && key == ARG_ENCHANT_LEVEL && !member_usable(member, ARG_ENCHANT))
        return "there is no `enchant=` for it to be the level of";
    if (member->kind == MEMBER_TRADE && (key == ARG_COUNT || key == ARG_SELL_COUNT) && member_number(member, key) > 64)
        return "a trade has 64 items at most";
    if (member->kind == MEMBER_TRADE && key == ARG_ENCHANT_LEVEL && member_number(member, key) > 255)
        return "the highest level is 255";
    const MemberArg *at = member->kind == MEMBER_FURNITURE ? member_usable(member, ARG_AT) : NULL;
    if (at && at->value.kind == LITERAL_CELL)
        return key == ARG_OFFSET || key == ARG_Y ? "the cell says where it stands" : NULL;
    return at && key == ARG_FACING ? "furniture at a wall faces into the room" : NULL;
}

/* Arguments that another one makes pointless. */
static void check_bypassed(CairnChecker *checker, const Member *member) {
    bool not_shed =
        member->kind == MEMBER_ROOF && member_usable(member, ARG_KIND) && member_choice(member, ARG_KIND) != ROOF_SHED;
    bool at_origin = member->kind == MEMBER_PLACE && member_usable(member, ARG_AT);
    FOR_EACH (MemberArg, arg, member->args) {
        if (not_shed && arg->key == ARG_SLOPE_TO)
            report_ignored(checker, arg, "only `kind=shed` slopes one way");
        if (at_origin && arg->key == ARG_GAP)
            report_ignored(checker, arg, "a place at the origin has no neighbour to keep a gap from");
        const char *why =
            checker->rules == RULES_LATER && arg->state != ARG_SETTLED ? why_bypassed(member, arg->key) : NULL;
        if (why)
            report_ignored(checker, arg, why);
    }
}

void cairn_check_member_args(CairnChecker *checker, MemberArgs *selector, const Member *member) {
    bool known = member->kind != MEMBER_UNKNOWN;
    if (selector) {
        cairn_report_repeated_keys(checker, selector, false);
        FOR_EACH (MemberArg, attribute, *selector)
            if (!known || !find_rule(checker, member, attribute))
                attribute->state = ARG_SETTLED;
    }
    cairn_report_repeated_keys(checker, &member->args, false);
    FOR_EACH (MemberArg, arg, member->args) {
        const ArgRule *rule = known ? find_rule(checker, member, arg) : NULL;
        if (rule)
            judge(checker, rule, arg);
        else
            arg->state = ARG_SETTLED;

        /* Of two with one key the later counts. */
        KeyUse *last = &checker->key_uses[arg->name->id];
        if (last->arg != arg)
            last->arg->state = ARG_SETTLED;
        last->arg = arg;
    }
    check_bypassed(checker, member);
}
