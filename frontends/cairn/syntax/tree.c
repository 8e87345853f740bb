/* The parser's actions, which build the syntax tree. */
#include "frontends/cairn/syntax/parsing.h"

const char *const cairn_form_words[] = {"text_display", "sign", "mix", NULL};

const LineExtras no_line_extras = {0};

LineExtras *cairn_own_extras(Arena *arena, CairnLine *line) {
    LineExtras *own = arena_copy(arena, line->extras, sizeof *own);
    line->extras = own;
    return own;
}

static NameMeaning *meaning_of(CairnParser *parser, Name name) {
    while (parser->meanings.count <= name->id)
        VEC_PUSH(parser->module->arena, &parser->meanings, (NameMeaning){0});
    return &parser->meanings.items[name->id];
}

static ArgKey key_named(CairnParser *parser, Name name) {
    NameMeaning *meaning = meaning_of(parser, name);
    if (!meaning->key)
        meaning->key = 1 + arg_key_named(name_str(name));
    return meaning->key - 1;
}

MemberKind cairn_member_named(CairnParser *parser, Name keyword) {
    NameMeaning *meaning = meaning_of(parser, keyword);
    if (!meaning->member)
        meaning->member = 1 + member_kind_named(name_str(keyword));
    return meaning->member - 1;
}

void cairn_forget_line(CairnParser *parser) {
    parser->edit = (CairnEdit){0};
    parser->args.count = 0;
    parser->extras = (LineExtras){0};
}

CairnLine *cairn_line(CairnParser *parser, CairnLineKind kind, Span span) {
    CairnLine *line = NEW(parser->module->arena, CairnLine);
    line->kind = kind;
    line->span = span;
    line->guard = NO_EDITION;
    return line;
}

void cairn_append(CairnLines *lines, CairnLine *line) {
    *(lines->last ? &lines->last->next : &lines->first) = line;
    for (; line; line = line->next, lines->count++)
        lines->last = line;
}

CairnLine *cairn_adopt(CairnParser *parser, CairnLines lines, CairnLines children) {
    if (children.first)
        cairn_own_extras(parser->module->arena, lines.last)->children = children.first;
    return lines.first;
}

CairnLine *cairn_guard(CairnParser *parser, Span span, CairnWord edition, CairnLines lines) {
    Edition guard = edition_named(edition.name->text);
    if (guard == NO_EDITION)
        cairn_fault(parser, FAULT_OF_GRAMMAR, edition.span, NULL, "the editions are `java` and `bedrock`");
    else if (!lines.first && !parser->file->damaged)
        cairn_fault(parser, FAULT_OF_GRAMMAR, span, "indent the lines for that edition under it",
                    "this `@edition` is empty");
    FOR_LINES (line, lines.first) {
        if (line->guard != NO_EDITION)
            cairn_fault(parser, FAULT_OF_GRAMMAR, line->span, NULL,
                        "one `@edition` cannot stand directly under another");
        line->guard = guard;
    }
    return lines.first;
}

CairnLine *cairn_slot(CairnParser *parser, Span span, CairnWord name, Literal value) {
    CairnLine *line = cairn_line(parser, LINE_SLOT, span);
    SlotLine slot = {name, value, cairn_take_args(parser)};
    line->slot = arena_copy(parser->module->arena, &slot, sizeof slot);
    return line;
}

MemberArgs *cairn_join_selectors(CairnParser *parser, MemberArgs *first, const MemberArgs *second) {
    uint32_t count = first->count + second->count;
    if (count > CAIRN_NESTING_LIMIT) {
        cairn_fault(parser, FAULT_OF_GRAMMAR, parser->layout.previous_span, NULL,
                    "selectors in a row have %d keys at most", CAIRN_NESTING_LIMIT);
        return first;
    }
    cairn_note_new_form(parser, parser->layout.previous_span);
    first->items = arena_grow(parser->module->arena, first->items, first->count * sizeof *first->items,
                              (count + 1) * sizeof *first->items);
    FOR_EACH (const MemberArg, attribute, *second)
        first->items[first->count++] = *attribute;
    return first;
}

void cairn_add_edit(CairnParser *parser, Span span, Span target) {
    VEC_PUSH(
        parser->module->arena, &parser->file->edits,
        (CairnEdit){span, target, {parser->edit.steps.items, parser->edit.steps.count, 0}, cairn_take_args(parser)});
    cairn_forget_line(parser);
}

const CairnLine *cairn_last_line(const CairnLine *first) {
    const CairnLine *line = first;
    while (line->next || (line->kind == LINE_MEMBER && line->extras->children))
        line = line->next ? line->next : line->extras->children;
    return line;
}

void cairn_add_arg(CairnParser *parser, const CairnWord *key, const Literal *value) {
    VEC_PUSH(
        parser->module->arena, &parser->args,
        (MemberArg){.name = key->name, .start = key->span.start, .key = key_named(parser, key->name), .value = *value});
}

void cairn_add_binding(CairnParser *parser, Span arrow, Literal value) {
    if (parser->extras.binding)
        cairn_fault(parser, FAULT_OF_GRAMMAR, arrow, "pass the signal on with a `logic` line",
                    "a member has one `->` at most");
    parser->extras.binding = arena_copy(parser->module->arena, &value, sizeof value);
}

MemberArgs cairn_take_args(CairnParser *parser) {
    MemberArgs args = {NULL, parser->args.count};
    if (args.count)
        args.items = arena_copy(parser->module->arena, parser->args.items, args.count * sizeof *args.items);
    parser->args.count = 0;
    return args;
}

Literals *cairn_add_literal(CairnParser *parser, Literals *list, Literal value) {
    if (!list)
        list = NEW(parser->module->arena, Literals);
    VEC_PUSH(parser->module->arena, list, value);
    return list;
}

CairnLine *cairn_member(CairnParser *parser, CairnLineKind kind, Span span, Name keyword, MemberArgs *selector) {
    CairnLine *line = cairn_line(parser, kind, span);
    line->keyword = keyword;
    line->member = cairn_member_named(parser, keyword);
    line->args = cairn_take_args(parser);
    line->extras = &no_line_extras;
    parser->extras.selector = selector;
    if (selector || parser->extras.positional || parser->extras.binding)
        line->extras = arena_copy(parser->module->arena, &parser->extras, sizeof parser->extras);
    cairn_forget_line(parser);
    return line;
}

void cairn_add_item(CairnParser *parser, Item item, CairnLines body) {
    item.lines = body.first;
    item.line_count = body.count;
    if (body.last)
        item.span.end = cairn_last_line(body.last)->span.end;
    VEC_PUSH(parser->module->arena, &parser->file->items, item);
}

void cairn_add_state(CairnParser *parser, MaterialToken *token, CairnWord property, Span value) {
    Module *module = parser->module;
    if (!token->states.count)
        token->span = property.span;
    if (!map_add(module->arena, &parser->states_seen, key_of_pair(token->span.start, property.name->id)))
        cairn_fault(parser, FAULT_OF_GRAMMAR, property.span, NULL, "the state `%s` is given twice",
                    property.name->text);
    VEC_PUSH(module->arena, &token->states,
             (TokenState){property.name, module_intern(module, module_text(module, value))});
}

static int compare_states(const void *a, const void *b) {
    return str_compare(name_str(((const TokenState *)a)->property), name_str(((const TokenState *)b)->property));
}

Literal cairn_token(CairnParser *parser, MaterialToken *token, Name name, Span span) {
    token->span = span;
    token->name = token->text = name;
    token->abstract = strchr(name->text, '.') != NULL;
    if (token->states.count) {
        Buf text = {.arena = parser->module->arena};
        buf_add(&text, name_str(name));
        FOR_EACH (const TokenState, state, token->states)
            buf_printf(&text, "%c%s=%s", state == token->states.items ? '[' : ',', state->property->text,
                       state->value->text);
        buf_putc(&text, ']');
        token->text = module_intern(parser->module, buf_str(&text));
        VEC_SORT(token->states, compare_states);
    }
    return (Literal){.span = span, .kind = LITERAL_TOKEN, .token = token};
}

Literal cairn_block_id(CairnParser *parser, MaterialToken *token, Name name, Span span) {
    Literal literal = cairn_token(parser, token, name, span);
    token->raw = true;
    literal.kind = LITERAL_BLOCK_ID;
    return literal;
}

static bool is_ternary(Str text) {
    for (size_t i = 0; i < text.length; i++)
        if (!strchr("01-", text.data[i]))
            return false;
    return true;
}

void cairn_check_pattern(CairnParser *parser, Span pattern) {
    Str text = module_text(parser->module, pattern);
    if (!is_ternary(text))
        cairn_fault(parser, FAULT_OF_GRAMMAR, pattern, NULL, "a row's pattern is made of `0`, `1` and `-`");
    else if (text.length != parser->table_width)
        cairn_fault(parser, FAULT_OF_GRAMMAR, pattern, "write one `0`, `1` or `-` for each input, without spaces",
                    "this pattern is %zu wide, but the table has %u input%s", text.length, parser->table_width,
                    plural(parser->table_width));
}

TruthRow cairn_truth_row(CairnParser *parser, Span pattern, Span output) {
    Str text = module_text(parser->module, output);
    if (text.length != 1 || !is_ternary(text))
        cairn_fault(parser, FAULT_OF_GRAMMAR, output, NULL, "a row's output is `0`, `1` or `-`");
    return (TruthRow){span_join(pattern, output), module_text(parser->module, pattern).data, *text.data, NULL};
}

CairnLine *cairn_assertion(CairnParser *parser, CairnLineKind kind, Span span, AssertionLine assertion) {
    CairnLine *line = cairn_line(parser, kind, span);
    line->assertion = arena_copy(parser->module->arena, &assertion, sizeof assertion);
    return line;
}

CairnLine *cairn_deadline(CairnParser *parser, CairnLineKind kind, Span span, CairnWord from, CairnWord to,
                          Literal ticks) {
    if (ticks.number > UINT32_MAX)
        cairn_fault(parser, FAULT_OF_GRAMMAR, ticks.span, NULL, "`%s` is at most 4294967295 ticks",
                    kind == LINE_ALWAYS ? "within" : "latency");
    AssertionLine assertion = {.output = to, .within = (uint32_t)ticks.number};
    VEC_PUSH(parser->module->arena, &assertion.inputs, from);
    return cairn_assertion(parser, kind, span, assertion);
}
