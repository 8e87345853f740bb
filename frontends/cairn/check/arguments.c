/* Judging `key=value` against the table of members. */
#include "frontends/cairn/check/checker.h"

void cairn_identify_keys(CairnChecker *checker, MemberArgs *args, bool in_header) {
    uint32_t list = ++checker->lists;
    FOR_EACH (MemberArg, arg, *args) {
        NameFacts *facts = &checker->names[arg->name->id];
        if (!facts->key)
            facts->key = 1 + arg_key_named(name_str(arg->name));
        arg->key = facts->key - 1;
        if (facts->list != list) {
            facts->list = list;
            facts->arg = arg;
            continue;
        }
        DiagCode code = in_header && arg->key == ARG_SIZE ? E_DUPLICATE_SIZE : E_DUPLICATE_ARG;
        diag_note(diag(checker->diags, code, arg_span(arg), "`%s=` is given twice; keep one", arg->name->text),
                  arg_span(facts->arg), "first given here");
    }
}

static Span key_span(const MemberArg *arg) {
    return (Span){arg->value.span.file, arg->start, arg->start + arg->name->length};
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
    if (arg->key == ARG_MAT_SLOT && arg->value.kind == LITERAL_TOKEN)
        diag_note(diagnostic, NO_SPAN,
                  "blocks are chosen in the theme: write `slot NAME -> @%s` there, and `mat_slot=NAME` here",
                  arg->value.token->text->text);
}

/* `keys` ends in NULL. */
static void report_unknown(CairnChecker *checker, const MemberArg *arg, const char *owner, const char *const *keys) {
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNKNOWN_ARGUMENT, arg->value.span, "`%s` has no argument `%s`", owner, arg->name->text);
    if (suggest_from(checker->module, diagnostic, key_span(arg), name_str(arg->name), keys).length)
        return;
    Buf list = {.arena = checker->arena};
    for (const char *const *key = keys; *key; key++)
        buf_printf(&list, "%s`%s`", before_addition(key == keys, !key[1]), *key);
    diag_note(diagnostic, NO_SPAN, "its arguments are %s", buf_str(&list).data);
}

void cairn_check_header_args(CairnChecker *checker, Item *item, Body *body) {
    cairn_identify_keys(checker, &item->args, true);
    FOR_EACH (MemberArg, arg, item->args) {
        if (arg->key == ARG_SIZE) {
            body->size_given = true;
            if (arg->value.kind == LITERAL_SIZE)
                body->size = arg->value.size;
            else
                report_mismatch(checker, arg, TAKES_SIZE);
        } else if (arg->key == ARG_CLASS) {
            report_ignored(checker, arg, "selectors match members, and never a whole item");
            if (!literal_label(&arg->value))
                report_mismatch(checker, arg, TAKES_LABEL);
        } else {
            report_unknown(checker, arg, body_keywords[body->kind], (const char *[]){"size", "class", NULL});
        }
    }
}

typedef struct KeyList {
    const char *keys[ARG_KEY_COUNT + 1];
} KeyList;

static KeyList keys_of(MemberKind kind) {
    KeyList list = {0};
    size_t count = 0;
    FOR_ARG_RULES (rule, kind)
        list.keys[count++] = arg_keys[rule->key];
    return list;
}

void cairn_coin_key(CairnChecker *checker, MemberKind kind, const MemberArg *attribute) {
    Suggestion suggestion;
    KeyList list = keys_of(kind);
    suggest_start(&suggestion, checker->module, name_str(attribute->name));
    suggest_words(&suggestion, list.keys);
    if (!suggestion.nearest.count)
        map_add(checker->arena, &checker->coined, key_of_pair(attribute->name->id, kind));
}

/* NULL for a key that is not the member's own; that is an error unless a theme selects on it. */
static const ArgRule *find_rule(CairnChecker *checker, MemberKind kind, const MemberArg *arg) {
    const ArgRule *rule = arg_rule(kind, arg->key);
    if (!rule && !map_get(&checker->coined, key_of_pair(arg->name->id, kind))) {
        KeyList list = keys_of(kind);
        report_unknown(checker, arg, member_kinds[kind].keyword, list.keys);
    }
    return rule;
}

static bool choose_word(const ArgRule *rule, MemberArg *arg) {
    if (arg->value.kind != LITERAL_WORD && arg->value.kind != LITERAL_PATH)
        return false;
    for (uint8_t i = 0; rule->words[i]; i++) {
        if (strcmp(rule->words[i], arg->value.name->text) == 0) {
            arg->choice = i;
            return true;
        }
    }
    return false;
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
    case TAKES_BOOL: return value->kind == LITERAL_BOOL;
    case TAKES_SIZE: return value->kind == LITERAL_SIZE;
    case TAKES_TOKEN: return value->kind == LITERAL_TOKEN;
    case TAKES_SIGNAL:
    case TAKES_RESERVED: break;
    }
    return true;
}

static ArgState unusable_state(const ArgRule *rule, const Literal *value) {
    switch (rule->unusable) {
    case FAULT_DEFER: return ARG_DEFERS;
    case FAULT_IGNORE: return ARG_IGNORED;
    case FAULT_DEFER_WORD: return value->kind == LITERAL_WORD ? ARG_DEFERS : ARG_IGNORED;
    case FAULT_ERROR: break;
    }
    return ARG_SETTLED;
}

/* The errors of a site's own keys have codes of their own, and are raised with its rows. */
static void judge(CairnChecker *checker, const ArgRule *rule, MemberArg *arg) {
    if (rule->type == TAKES_RESERVED) {
        report_ignored(checker, arg, "it is reserved for a later version");
    } else if (!fits(rule, arg)) {
        arg->state = unusable_state(rule, &arg->value);
        if (rule->type == TAKES_LABEL || rule->type == TAKES_SIZE)
            report_mismatch(checker, arg, rule->type);
    }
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
    }
}

void cairn_check_member_args(CairnChecker *checker, CairnLine *line, const Member *member) {
    bool known = member->kind != MEMBER_UNKNOWN;
    if (line->selector) {
        cairn_identify_keys(checker, line->selector, false);
        FOR_EACH (MemberArg, attribute, *line->selector)
            if (!known || !find_rule(checker, member->kind, attribute))
                attribute->state = ARG_SETTLED;
    }
    cairn_identify_keys(checker, &line->args, false);
    FOR_EACH (MemberArg, arg, line->args) {
        const ArgRule *rule = known ? find_rule(checker, member->kind, arg) : NULL;
        if (rule)
            judge(checker, rule, arg);
        else
            arg->state = ARG_SETTLED;

        /* Of two with one key the later counts. */
        NameFacts *facts = &checker->names[arg->name->id];
        if (facts->arg != arg)
            facts->arg->state = ARG_SETTLED;
        facts->arg = arg;
    }
    check_bypassed(checker, member);
}
