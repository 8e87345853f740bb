/* Turning the lines of a body into members: keywords, where each may stand, and ids. */
#include "frontends/cairn/check/checker.h"

/* The list of lines that is being read. */
typedef struct Surroundings {
    const Body *body;
    Symbol *scope;      /* of their ids */
    bool nested;        /* under a member */
    bool judge_home;    /* false under a misplaced member, whose finding covers its children */
    bool judge_nesting; /* false wherever a line above has been refused */
} Surroundings;

MemberKind cairn_member_kind(CairnChecker *checker, const CairnLine *line, const MemberHome *home) {
    NameFacts *facts = &checker->names[line->keyword->id];
    if (!facts->member)
        facts->member = 1 + member_kind_named(name_str(line->keyword));
    if (facts->member - 1 != MEMBER_UNKNOWN)
        return facts->member - 1;

    Diagnostic *diagnostic =
        diag(checker->diags, E_UNKNOWN_KEYWORD, line->span, "unknown keyword `%s`", line->keyword->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(line->keyword));
    Buf list = {.arena = checker->arena};
    for (const MemberInfo *info = member_kinds; info < member_kinds + MEMBER_KIND_COUNT; info++) {
        if (home && info->home != *home)
            continue;
        suggest_words(&suggestion, (const char *[]){info->keyword, NULL});
        buf_printf(&list, "%s`%s`", list.length ? ", " : "", info->keyword);
    }
    Span keyword = {line->span.file, line->span.start, line->span.start + line->keyword->length};
    if (!suggest_finish(&suggestion, diagnostic, keyword).length)
        diag_note(diagnostic, NO_SPAN, "the keywords here are %s", buf_str(&list).data);
    return MEMBER_UNKNOWN;
}

static void report_positional(CairnChecker *checker, const CairnLine *line, MemberKind kind) {
    const Literals *values = line->positional;
    const Literal *first = values->items;
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNEXPECTED_POSITIONAL, span_join(first->span, VEC_LAST(*values).span),
             "`%s` takes only `key=value` arguments", line->keyword->text);
    if (values->count < 2 || first->kind != LITERAL_WORD || !arg_rule(kind, arg_key_named(name_str(first->name))))
        return;
    Span gap = {first->span.file, first->span.end, first[1].span.start};
    diag_note(diagnostic, NO_SPAN, "is an `=` missing after `%s`?", first->name->text);
    if (strspn(module_text(checker->module, gap).data, " ") >= gap.end - gap.start)
        diag_fix(diagnostic, gap, STR("="), "add the `=`");
}

static void check_known(CairnChecker *checker, const CairnLine *line, const Member *member) {
    const char *keyword = member->keyword->text;
    if (line->positional && member->kind != MEMBER_CONNECT)
        report_positional(checker, line, member->kind);
    if (line->binding && (member->kind != MEMBER_PLATE || line->selector))
        diag_note(
            diag(checker->diags, E_MISPLACED_BINDING, line->binding->span, "this `%s` cannot drive a signal", keyword),
            NO_SPAN, "only a `pressure_plate` without a selector ends in `->`; a door reads one with `opened_by=`");
    if (arg_rule(member->kind, ARG_MAT_SLOT)->required && !args_find(&member->args, ARG_MAT_SLOT))
        diag_note(diag(checker->diags, E_MISSING_MATERIAL, line->span, "`%s` has no material", keyword), NO_SPAN,
                  "add `mat_slot=NAME`, and `slot NAME -> @BLOCK` to the theme");
}

static void report_misplaced(CairnChecker *checker, const Member *member, const Body *body) {
    diag_note(diag(checker->diags, E_MISPLACED_MEMBER, member->line, "`%s` cannot stand in a %s", member->keyword->text,
                   body_keywords[body->kind]),
              NO_SPAN, "it belongs in %s", body->kind == BODY_SITE ? "a `struct` or a `def`" : "a `site`");
}

/* The ids of a site's `place` rows are judged with those rows. */
static Symbol *declare_id(CairnChecker *checker, Member *member, const Surroundings *around) {
    const MemberArg *id = args_find(&member->args, ARG_ID);
    if (!id || !literal_label(&id->value))
        return NULL;
    Module *module = checker->module;
    Symbol *earlier = symbol_find(module, SYM_MEMBER, around->scope, id->value.name);
    bool is_row = member->kind == MEMBER_PLACE && around->body->kind == BODY_SITE && !around->nested;
    if (!earlier) {
        Symbol *symbol = symbol_mention(module, SYM_MEMBER, around->scope, id->value.name,
                                        is_row ? NO_SPAN : label_span(&id->value), is_row ? USE_READ : USE_DECLARE);
        symbol->declaration = member;
        return symbol;
    }
    const Member *first = earlier->declaration;
    map_put(checker->arena, &checker->ambiguous, earlier->id, earlier);
    if (!is_row || first->kind != MEMBER_PLACE)
        diag_note(diag(checker->diags, E_DUPLICATE_ID, arg_span(id), "another member here has the id `%s`",
                       id->value.name->text),
                  arg_span(args_find(&first->args, ARG_ID)), "first used here");
    return NULL;
}

/* A member without an id is still the scope of its children's. No label has a quote, so this name is free. */
static Symbol *unnamed_scope(CairnChecker *checker, const Member *member, Symbol *outer) {
    uint32_t line = source_line_of(span_source(&checker->module->sources, member->line), member->line.start);
    Name name = module_intern(checker->module, str_from(str_format(checker->arena, "\"%u", line)));
    return symbol_mention(checker->module, SYM_MEMBER, outer, name, NO_SPAN, USE_READ);
}

static const char *nesting_fault(const Member *member, const Surroundings *around) {
    if (member->kind != MEMBER_LEVEL)
        return "only a `level` can have members under it";
    if (around->nested)
        return "a `level` cannot stand in another; give it its full height, beside the first";
    return member_usable(member, ARG_Y) ? NULL : "the `level` needs `y=` and a whole number";
}

static Members read_members(CairnChecker *checker, CairnLine *lines, const Surroundings *around);

static void read_children(CairnChecker *checker, const CairnLine *line, Member *member, const Surroundings *around) {
    bool judged = around->judge_nesting && member->kind != MEMBER_UNKNOWN && !member->misplaced;
    const char *fault = judged ? nesting_fault(member, around) : NULL;
    Surroundings inside = {.body = around->body,
                           .scope = member->symbol ? member->symbol : unnamed_scope(checker, member, around->scope),
                           .nested = true,
                           .judge_home = around->judge_home && !member->misplaced,
                           .judge_nesting = judged && !fault};
    member->children = read_members(checker, line->children, &inside);
    if (!fault || !member->children.count)
        return;
    Span span = span_join(member->children.items[0].line, cairn_last_line(line->children)->span);
    diag_note(diag(checker->diags, E_UNSUPPORTED_NESTING, span, "nothing that is indented under this `%s` is built",
                   member->keyword->text),
              member->line, "%s", fault);
}

static void read_member(CairnChecker *checker, CairnLine *line, Member *member, const Surroundings *around) {
    MemberHome home = around->body->kind == BODY_SITE ? HOME_SITE : HOME_BUILDING;
    *member = (Member){.line = line->span,
                       .kind = cairn_member_kind(checker, line, &home),
                       .keyword = line->keyword,
                       .args = line->args,
                       .selector = line->selector,
                       .binding = line->binding};
    cairn_check_member_args(checker, line, member);
    if (member->kind != MEMBER_UNKNOWN) {
        member->misplaced = member_kinds[member->kind].home != home;
        if (member->misplaced && around->judge_home)
            report_misplaced(checker, member, around->body);
        check_known(checker, line, member);
    }
    checker->reads_slots |= home == HOME_BUILDING && args_find(&member->args, ARG_MAT_SLOT);
    Name used = member->kind == MEMBER_PLACE ? member_label(member, ARG_USE) : NULL;
    if (used)
        map_put_index(checker->arena, &checker->used_defs, used->id, 0);
    member->symbol = declare_id(checker, member, around);
    if (line->children)
        read_children(checker, line, member, around);
}

static Members read_members(CairnChecker *checker, CairnLine *lines, const Surroundings *around) {
    uint32_t count = 0;
    FOR_LINES (line, lines)
        count += line->kind == LINE_MEMBER;
    Members members = {NEW_ARRAY(checker->arena, Member, count), 0};
    FOR_LINES (line, lines)
        if (line->kind == LINE_MEMBER)
            read_member(checker, line, &members.items[members.count++], around);
    return members;
}

void cairn_check_members(CairnChecker *checker, const Item *item, Body *body) {
    Surroundings around = {.body = body, .scope = body->symbol, .judge_home = true, .judge_nesting = true};
    body->members = read_members(checker, item->lines, &around);
}
