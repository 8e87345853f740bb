/* A theme's selector rows. Each must select something, and say it once; the later rules build what it binds. */
#include "frontends/cairn/check/checker.h"

/* Past this, matching stops and no row is called unmatched. Only rows made to defeat the index get near it. */
enum { MOST_MISSES = 1 << 24 };

typedef VEC(Name) Attributes;

typedef struct SelectorRow {
    const Theme *theme;
    const CairnLine *line;
    Attributes attributes;
    bool matched;
    struct SelectorRow *next; /* waiting for the same attribute */
} SelectorRow;

static int compare_names(const void *a, const void *b) {
    uint32_t left = (*(const Name *)a)->id, right = (*(const Name *)b)->id;
    return COMPARE(left, right);
}

/* Each argument as one name, which is the same for all that mean the same, in order of id. One more stands for the
 * keyword alone, so that a row without attributes needs no special case. */
static Attributes attributes_of(CairnChecker *checker, Name keyword, const MemberArgs *args) {
    Attributes attributes = {0};
    VEC_PUSH(checker->arena, &attributes, keyword);
    Buf text = {.arena = checker->arena};
    FOR_EACH (const MemberArg, arg, *args) {
        Literal value = arg->value;
        if (literal_label(&value) &&
            (arg_rule(RULES_OLD, MEMBER_ANY, arg->key) || (arg->key == ARG_LEVEL && checker->rules == RULES_LATER)))
            value.kind = LITERAL_STRING;
        text.length = 0;
        buf_printf(&text, "%s %s=", keyword->text, arg->name->text);
        literal_spell(&text, &value);
        VEC_PUSH(checker->arena, &attributes, module_intern(checker->module, buf_str(&text)));
    }
    VEC_SORT(attributes, compare_names);
    return attributes;
}

static void check_rebinding(CairnChecker *checker, const SelectorRow *row, Map *bindings_seen) {
    Buf ids = {.arena = checker->arena};
    FOR_EACH (const Name, attribute, row->attributes)
        buf_printf(&ids, "%u ", (*attribute)->id);
    Name selection = module_intern(checker->module, buf_str(&ids));
    const CairnLine *line = row->line, *first = NULL;
    Json *data = diag_data_start(checker->diags, "duplicate_selector");
    json_open(json_key(data, "rebound"), '[');
    Buf keys = {.arena = checker->arena};
    Map listed = {0};
    FOR_EACH (const MemberArg, binding, line->args) {
        uint64_t key = key_of_pair(selection->id, binding->name->id);
        const CairnLine *earlier = map_get(bindings_seen, key);
        if (!earlier) {
            map_put(checker->arena, bindings_seen, key, line);
        } else if (earlier != line && map_add(checker->arena, &listed, key)) {
            first = first ? first : earlier;
            json_str(data, name_str(binding->name));
            buf_printf(&keys, "%s`%s`", keys.length ? ", " : "", binding->name->text);
        }
    }
    if (!first)
        return;
    Diagnostic *diagnostic = diag(checker->diags, E_DUPLICATE_SELECTOR, line->span,
                                  "an earlier row selects the same members, and binds %s too", buf_str(&keys).data);
    diag_note(diagnostic, first->span, "first bound here");
    json_close(data, ']');
    diag_data_finish(data, diagnostic);
}

/* A row waits for the attribute that was met last, which is likely to be its rarest. */
static void await_match(CairnChecker *checker, SelectorRow *row, MemberKind kind) {
    uint32_t theme = row->theme->symbol->id;
    uint64_t key = key_of_pair(theme, VEC_LAST(row->attributes)->id);
    SelectorRow **first = map_get(&checker->waiting_rows, key);
    if (!first) {
        first = NEW(checker->arena, SelectorRow *);
        map_put(checker->arena, &checker->waiting_rows, key, first);
    }
    row->next = *first;
    *first = row;
    map_put(checker->arena, &checker->selected_kinds, key_of_pair(theme, kind), row);
    VEC_PUSH(checker->arena, &checker->rows, row);
}

/* The token that the row gives its members as trim or frame, or NULL. */
static const MaterialToken *read_bindings(CairnChecker *checker, const CairnLine *line, MemberKind kind) {
    ArgKey wanted = kind == MEMBER_WALLS                           ? ARG_TRIM
                    : kind == MEMBER_DOOR || kind == MEMBER_WINDOW ? ARG_FRAME
                                                                   : ARG_UNKNOWN;
    const MaterialToken *token = NULL;
    FOR_EACH (const MemberArg, binding, line->args) {
        if (checker->rules == RULES_OLD)
            diag(checker->diags, W_IGNORED_ARGUMENT, binding->value.span,
                 "`%s=` is ignored: a selector's bindings are reserved, and build nothing", binding->name->text);
        else if (wanted == ARG_UNKNOWN)
            diag(checker->diags, E_UNKNOWN_ARGUMENT, binding->value.span,
                 "a theme gives `walls` a `trim=`, a `door` or `window` a `frame=`, and nothing to a `%s`",
                 line->keyword->text);
        else if (binding->key != wanted)
            cairn_report_unknown_key(checker, binding, line->keyword->text, (const char *[]){arg_keys[wanted], NULL});
        else if (binding->value.kind != LITERAL_TOKEN)
            diag(checker->diags, E_UNKNOWN_SLOT_TARGET, binding->value.span,
                 "`%s=` takes a material such as `@oak_log`", binding->name->text);
        else
            token = binding->value.token;
    }
    return token;
}

void cairn_check_selector(CairnChecker *checker, Theme *theme, CairnLine *line, Map *bindings_seen) {
    MemberKind kind = cairn_admit_keyword(checker, line->span, line->keyword, line->member, NULL);
    cairn_report_repeated_keys(checker, line->extras->selector, false);
    cairn_report_repeated_keys(checker, &line->args, false);
    SelectorRow *row = NEW(checker->arena, SelectorRow);
    *row = (SelectorRow){
        .theme = theme, .line = line, .attributes = attributes_of(checker, line->keyword, line->extras->selector)};
    check_rebinding(checker, row, bindings_seen);
    if (kind == MEMBER_UNKNOWN)
        return;
    FOR_EACH (const MemberArg, attribute, *line->extras->selector)
        cairn_coin_key(checker, kind, attribute);
    VEC_PUSH(checker->arena, &theme->rows,
             (ThemeRow){kind, line->extras->selector, read_bindings(checker, line, kind)});
    await_match(checker, row, kind);
}

static bool includes(const Attributes *own, const Attributes *wanted) {
    FOR_EACH (const Name, attribute, *wanted)
        if (!bsearch(attribute, own->items, own->count, sizeof *own->items, compare_names))
            return false;
    return true;
}

/* What a row's `id=` and `mat_slot=` name is known once it has matched a member. */
static void refer_to_names(CairnChecker *checker, const SelectorRow *row, const Member *member) {
    const MemberArg *id = args_find(row->line->extras->selector, ARG_ID),
                    *slot = args_find(row->line->extras->selector, ARG_MAT_SLOT);
    if (id && member->symbol)
        symbol_refer(checker->module, member->symbol, label_span(&id->value), USE_READ);
    if (slot && literal_label(&slot->value))
        cairn_refer_to_slot(checker, row->theme, &slot->value);
}

void cairn_match_selectors(CairnChecker *checker, const Theme *theme, const Member *member, Name level) {
    if (!map_get(&checker->selected_kinds, key_of_pair(theme->symbol->id, member->kind)))
        return;
    Attributes own = attributes_of(checker, member->keyword, &member->args);
    if (level) {
        const char *text = str_format(checker->arena, "%s level=\"%s\"", member->keyword->text, level->text);
        VEC_PUSH(checker->arena, &own, module_intern(checker->module, str_from(text)));
        VEC_SORT(own, compare_names);
    }
    FOR_EACH (const Name, attribute, own) {
        SelectorRow **link = map_get(&checker->waiting_rows, key_of_pair(theme->symbol->id, (*attribute)->id));
        while (link && *link && checker->misses < MOST_MISSES) {
            SelectorRow *row = *link;
            row->matched = includes(&own, &row->attributes);
            if (row->matched) {
                checker->buildings->selects_members = true;
                refer_to_names(checker, row, member);
                *link = row->next;
            } else {
                checker->misses++;
                link = &row->next;
            }
        }
    }
}

void cairn_report_unmatched(CairnChecker *checker) {
    if (checker->misses == MOST_MISSES)
        return;
    FOR_EACH (SelectorRow *const, it, checker->rows) {
        const SelectorRow *row = *it;
        if (!row->matched && !row->line->inherited && map_get(&checker->bound_themes, row->theme->symbol->id))
            diag(checker->diags, E_THEME_SELECTOR_UNMATCHED, row->line->span,
                 "no `%s` that is built with the theme `%s` has these arguments", row->line->keyword->text,
                 row->theme->name->text);
    }
}
