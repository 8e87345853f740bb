/* Turning the lines of a body into members: keywords, where each may stand, and ids. */
#include "frontends/cairn/check/checker.h"
#include "frontends/common/habits.h"
#include "frontends/common/parsing.h"
#include "frontends/common/text.h"
#include "support/text/ascii.h"

static const Habit later_habits[] = {
    {"stairs", "stairway", NULL}, {"staircase", "stairway", NULL}, {"pillar", "column", NULL}, {0}};

/* The list of lines that is being read. */
typedef struct Surroundings {
    const Body *body;
    Symbol *scope; /* of their ids */
    bool nested;   /* under a member */
    const Member *parent;
    const Member **circuit; /* the body's first */
    bool judge_home;        /* false under a misplaced member, whose finding covers its children */
    bool judge_nesting;     /* false wherever a line above has been refused */
} Surroundings;

static void report_unknown_keyword(CairnChecker *checker, Span span, Name keyword, const MemberHome *home) {
    Diagnostic *diagnostic = diag(checker->diags, E_UNKNOWN_KEYWORD, span, "unknown keyword `%s`", keyword->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(keyword));
    Buf list = {.arena = checker->arena};
    for (const MemberInfo *info = member_kinds; info < member_kinds + MEMBER_KIND_COUNT; info++) {
        if ((home && info->home != *home) || !member_kind_exists(checker->rules, info - member_kinds))
            continue;
        suggest_words(&suggestion, (const char *[]){info->keyword, NULL});
        buf_printf(&list, "%s`%s`", list.length ? ", " : "", info->keyword);
    }
    Span word = {span.file, span.start, span.start + keyword->length};
    if (checker->rules == RULES_LATER && advise_on_habit(checker->module, diagnostic, word, later_habits))
        return;
    if (!suggest_finish(&suggestion, diagnostic, word).length)
        diag_note(diagnostic, NO_SPAN, "the keywords here are %s", buf_str(&list).data);
}

MemberKind cairn_admit_keyword(CairnChecker *checker, Span span, Name keyword, MemberKind kind,
                               const MemberHome *home) {
    if (member_kind_exists(checker->rules, kind))
        return kind;
    report_unknown_keyword(checker, span, keyword, home);
    return MEMBER_UNKNOWN;
}

static const char *advice_for_positional(CairnChecker *checker, const Literal *value, bool is_key) {
    Str text = module_text(checker->module, value->span);
    if (is_key)
        return str_format(checker->arena, "`%.*s` needs a value, after an `=`", STR_ARG(text));
    if (is_ascii_digit(text.data[-1]) && text.data[0] == 'X')
        return "a size is written with the letter `x`, as in `7x5`";
    if (is_ascii_digit(text.data[-1]))
        return "a number has no unit";
    if (is_ascii_digit(text.data[-2]) && (is_ascii_digit(text.data[0]) || str_is(text, "x")))
        return "a value has no spaces in it: a cell is written `2,1,3`, and a size `7x5`";
    return str_format(checker->arena, "put a key and `=` before `%.*s`", STR_ARG(text));
}

static void report_positional(CairnChecker *checker, const CairnLine *line, MemberKind kind) {
    const Literals *values = line->extras->positional;
    const Literal *first = values->items;
    Diagnostic *diagnostic =
        diag(checker->diags, E_UNEXPECTED_POSITIONAL, span_join(first->span, VEC_LAST(*values).span),
             "`%s` takes only `key=value` arguments", line->keyword->text);
    cairn_mark_row_misread(checker, diagnostic);
    /* It may be the rest of the value before it, or the id that the row was meant to have. */
    diagnostic->misread.end = diagnostic->span.end;
    if (first->kind == LITERAL_WORD && member_kind_exists(checker->rules, member_kind_named(name_str(first->name))) &&
        !arg_rule(checker->rules, kind, arg_key_named(name_str(first->name)))) {
        diag_note(diagnostic, NO_SPAN, "each member needs a line of its own");
        diagnostic->misread.end = line->span.end;
        return;
    }
    bool is_key = first->kind == LITERAL_WORD && arg_rule(checker->rules, kind, arg_key_named(name_str(first->name)));
    if (values->count < 2 || !is_key) {
        diag_note(diagnostic, NO_SPAN, "%s", advice_for_positional(checker, first, is_key));
        return;
    }
    Span gap = {first->span.file, first->span.end, first[1].span.start};
    diag_note(diagnostic, NO_SPAN, "is an `=` missing after `%s`?", first->name->text);
    if (strspn(module_text(checker->module, gap).data, " ") >= gap.end - gap.start)
        diag_fix(diagnostic, gap, STR("="), "add the `=`");
}

static void check_known(CairnChecker *checker, const CairnLine *line, const Member *member) {
    const char *keyword = member->keyword->text;
    if (line->extras->positional && member->kind != MEMBER_CONNECT)
        report_positional(checker, line, member->kind);
    if (line->extras->binding && (!member_kind_is_sensor(member->kind) || line->extras->selector))
        diag_note(diag(checker->diags, E_MISPLACED_BINDING, line->extras->binding->span,
                       "this `%s` cannot drive a signal", keyword),
                  NO_SPAN,
                  "only a `pressure_plate`%s without a selector ends in `->`; a door reads one with `opened_by=`",
                  checker->rules == RULES_LATER ? ", `lever`, `button`, `daylight` or `observer`" : "");
    const ArgRule *slot = member_rule(member, ARG_MAT_SLOT);
    bool needs_slot = member->kind == MEMBER_FILL ? !args_find(&member->args, ARG_FLUID)
                                                  : slot->required && slot->unusable == FAULT_ERROR;
    if (needs_slot && !args_find(&member->args, ARG_MAT_SLOT))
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
    if (first->guard != NO_EDITION && member->guard == !first->guard)
        return NULL;
    map_put(checker->arena, &checker->ambiguous, earlier->id, earlier);
    if (!is_row || first->kind != MEMBER_PLACE)
        diag_note(diag(checker->diags, E_DUPLICATE_ID, arg_span(id), "another member here has the id `%s`",
                       id->value.name->text),
                  arg_span(args_find(&first->args, ARG_ID)), "first used here");
    return NULL;
}

/* A member without an id is still the scope of its children's. No label has a quote, so this name is free. */
static Symbol *unnamed_scope(CairnChecker *checker, const Member *member, Symbol *outer) {
    uint32_t line = member_line_number(checker->module, member);
    Name name = module_intern(checker->module, str_from(str_format(checker->arena, "\"%u", line)));
    return symbol_mention(checker->module, SYM_MEMBER, outer, name, NO_SPAN, USE_READ);
}

static const char *nesting_fault(const Member *member, const Surroundings *around) {
    if (member->kind == MEMBER_RAW_REPEAT)
        return NULL;
    if (member->kind != MEMBER_LEVEL)
        return "only a `level` can have members under it";
    if (around->nested)
        return "a `level` cannot stand in another; give it its full height, beside the first";
    return member_usable(member, ARG_Y) ? NULL : "the `level` needs `y=` and a whole number";
}

/* Gives a member a copy of its extras that it shares with no other, to be changed. */
static MemberExtras *own_extras(CairnChecker *checker, Member *member) {
    MemberExtras *own = arena_copy(checker->arena, member->extras, sizeof *own);
    member->extras = own;
    return own;
}

static Members read_members(CairnChecker *checker, CairnLine *lines, uint32_t most, const Surroundings *around);

static void read_children(CairnChecker *checker, const CairnLine *line, Member *member, const Surroundings *around) {
    bool judged = around->judge_nesting && member->kind != MEMBER_UNKNOWN && !member->misplaced;
    const char *fault = judged ? nesting_fault(member, around) : NULL;
    Surroundings inside = {.body = around->body,
                           .scope = member->symbol ? member->symbol : unnamed_scope(checker, member, around->scope),
                           .nested = true,
                           .parent = member,
                           .circuit = around->circuit,
                           .judge_home = around->judge_home && !member->misplaced,
                           .judge_nesting = judged && !fault};
    uint32_t count = 0;
    FOR_LINES (child, line->extras->children)
        count++;
    Members children = read_members(checker, line->extras->children, count, &inside);
    own_extras(checker, member)->children = children;
    if (!fault || !children.count)
        return;
    Span span = span_join(children.items[0].line, cairn_last_line(line->extras->children)->span);
    Diagnostic *diagnostic = diag(checker->diags, E_UNSUPPORTED_NESTING, span,
                                  "nothing that is indented under this `%s` is built", member->keyword->text);
    diag_note(diagnostic, member->line, "%s", fault);
    diagnostic->is_symptom = member->kind == MEMBER_LEVEL && line->extras->positional;
    if (member->kind == MEMBER_LEVEL && !line->extras->positional)
        diagnostic->misread = (Span){member->line.file, member->line.start, member->line.start + 1};
}

/* Where the later rules let a member stand, beyond its kind of body. */
static void check_standing(CairnChecker *checker, Member *member, const Surroundings *around) {
    const Member *parent = around->parent;
    const char *keyword = member->keyword->text;
    if (parent && parent->kind == MEMBER_RAW_REPEAT && !member_kind_is_raw(member->kind)) {
        member->misplaced = true;
        diag_note(diag(checker->diags, E_UNSUPPORTED_NESTING, member->line, "this `%s` cannot be repeated", keyword),
                  parent->line, "this takes only `raw_block` and `raw_fill`");
    } else if ((member->kind == MEMBER_PARAM && (parent || around->body->kind != BODY_DEF)) ||
               (member->kind == MEMBER_CIRCUIT && parent)) {
        member->misplaced = true;
        diag_note(diag(checker->diags, E_MISPLACED_MEMBER, member->line, "`%s` cannot stand here", keyword), NO_SPAN,
                  "it belongs directly in a %s", member->kind == MEMBER_PARAM ? "`def`" : "`struct` or a `def`");
    } else if (member->kind == MEMBER_CIRCUIT && *around->circuit) {
        diag_note(diag(checker->diags, E_DUPLICATE_CIRCUIT, member->line, "a body has one `circuit` at most"),
                  (*around->circuit)->line, "the first is here");
    } else if (member->kind == MEMBER_CIRCUIT) {
        *around->circuit = member;
    }
}

static void read_member(CairnChecker *checker, CairnLine *line, Member *member, const Surroundings *around) {
    MemberHome home = around->body->kind == BODY_SITE ? HOME_SITE : HOME_BUILDING;
    *member = (Member){.line = line->span,
                       .kind = cairn_admit_keyword(checker, line->span, line->keyword, line->member, &home),
                       .rules = checker->rules,
                       .guard = line->guard,
                       .keyword = line->keyword,
                       .args = line->args,
                       .extras = &no_member_extras};
    if (line->extras != &no_line_extras)
        *own_extras(checker, member) = (MemberExtras){
            .selector = line->extras->selector, .binding = line->extras->binding, .edits = line->extras->edits};
    if (member->kind == MEMBER_PLACE && home == HOME_BUILDING && checker->rules == RULES_LATER)
        member->kind = MEMBER_FURNITURE;
    cairn_check_member_args(checker, line->extras->selector, member);
    if (member->kind != MEMBER_UNKNOWN) {
        member->misplaced = member_kinds[member->kind].home != home;
        if (member->misplaced && around->judge_home)
            report_misplaced(checker, member, around->body);
        if (!member->misplaced && checker->rules == RULES_LATER)
            check_standing(checker, member, around);
        check_known(checker, line, member);
    }
    checker->reads_slots = checker->reads_slots || (home == HOME_BUILDING && args_find(&member->args, ARG_MAT_SLOT));
    Name used = member->kind == MEMBER_PLACE || member->kind == MEMBER_FURNITURE ? member_label(member, ARG_USE) : NULL;
    if (used)
        map_put_index(checker->arena, &checker->used_defs, used->id, 0);
    member->symbol = declare_id(checker, member, around);
    if (line->extras->children)
        read_children(checker, line, member, around);
}

static Members read_members(CairnChecker *checker, CairnLine *lines, uint32_t most, const Surroundings *around) {
    Members members = {NEW_ARRAY(checker->arena, Member, most), 0};
    FOR_LINES (line, lines)
        if (line->kind == LINE_MEMBER)
            read_member(checker, line, &members.items[members.count++], around);
    return members;
}

void cairn_check_members(CairnChecker *checker, const Item *item, Body *body) {
    const Member *circuit = NULL;
    Surroundings around = {
        .body = body, .circuit = &circuit, .scope = body->symbol, .judge_home = true, .judge_nesting = true};
    body->members = read_members(checker, item->lines, item->line_count, &around);
}

static void resolve_piece(CairnChecker *checker, Member *member, const Literal *use) {
    Symbol *def = symbol_find(checker->module, SYM_DEF, NULL, use->name);
    if (def) {
        symbol_refer(checker->module, def, label_span(use), USE_READ);
        own_extras(checker, member)->piece = def->declaration;
    }
    if (def || ready_piece_named(name_str(use->name)))
        return;
    Diagnostic *error = diag(checker->diags, E_UNRESOLVED_PLACE_REF, member->line,
                             "there is no def or ready piece of furniture called `%s`", use->name->text);
    Suggestion suggestion;
    suggest_start(&suggestion, checker->module, name_str(use->name));
    suggest_symbols(&suggestion, SYM_DEF, NULL);
    Buf list = {.arena = checker->arena};
    for (const ReadyPiece *piece = ready_pieces; piece->name; piece++) {
        suggest_offer(&suggestion, str_from(piece->name));
        buf_printf(&list, "%s`%s`", before_addition(piece == ready_pieces, !piece[1].name), piece->name);
    }
    if (!suggest_finish(&suggestion, error, use->span).length)
        diag_note(error, NO_SPAN, "the ready pieces are %s", buf_str(&list).data);
}

void cairn_resolve_furniture(CairnChecker *checker, const Members *members) {
    FOR_EACH (Member, member, *members) {
        const MemberArg *use = member->kind == MEMBER_FURNITURE ? member_usable(member, ARG_USE) : NULL;
        if (use)
            resolve_piece(checker, member, &use->value);
        cairn_resolve_furniture(checker, &member->extras->children);
    }
}

void cairn_mark_row_misread(CairnChecker *checker, Diagnostic *diagnostic) {
    const Source *source = span_source(&checker->module->sources, diagnostic->span);
    diagnostic->misread = source_line_at(source, diagnostic->span.start);
    diagnostic->misread.end =
        diagnostic->misread.start + (uint32_t)indentation_at(source, diagnostic->span.start).length + 1;
}
