/* The layer between the scanner and the grammar. See parse.h. */
#include "frontends/kaede/ksc/syntax/parser.h"

static int innermost(const KscParser *parser) {
    return parser->open.count ? VEC_LAST(parser->open).kind : 0;
}

bool ksc_in_brackets(const KscParser *parser) {
    return parser->open.count > parser->blocks;
}

void ksc_too_deep(KscParser *parser, Span span) {
    if (!parser->abandoned)
        nested_too_deep(parser->module, E_LIMIT, span, KAEDE_NESTING_LIMIT);
    parser->abandoned = true;
}

static void offer(KscParser *parser, KscToken token) {
    parser->last = token;
    VEC_PUSH(parser->module->arena, &parser->ready, token);
}

static void hold_end(KscParser *parser, Span span) {
    if (!parser->held_end.kind)
        parser->held_end = (KscToken){KSC_END, span};
}

static void release_end(KscParser *parser) {
    if (parser->held_end.kind)
        offer(parser, parser->held_end);
    parser->held_end.kind = 0;
}

static void open_bracket(KscParser *parser, KscToken token) {
    parser->blocks += token.kind == '{';
    VEC_PUSH(parser->module->arena, &parser->open, token);
    uint32_t brackets = parser->open.count - parser->blocks;
    if (parser->blocks > KAEDE_NESTING_LIMIT || brackets > KAEDE_NESTING_LIMIT)
        ksc_too_deep(parser, token.span);
}

/* For a token that cannot stand inside an expression. The grammar will object to it, and blame the bracket. */
static void give_up_brackets(KscParser *parser) {
    if (ksc_in_brackets(parser) && !parser->recovering)
        parser->unclosed = VEC_LAST(parser->open);
    parser->open.count = parser->blocks;
}

static bool value_follows(int kind) {
    switch (kind) {
    case KSC_RETURN:
    case KSC_UPDATE:
    case KSC_EQUAL:
    case KSC_UNEQUAL:
    case KSC_AT_MOST:
    case KSC_AT_LEAST:
    case KSC_AND:
    case KSC_OR: return true;
    default: return kind > 0 && kind < 0x80 && strchr("=([,:+-*/%<>!", kind);
    }
}

static bool in_hole(const KscParser *parser) {
    return ksc_in_brackets(parser) && parser->open.items[parser->blocks].kind == KSC_HOLE_OPEN;
}

void ksc_open_brace(KscParser *parser, KscToken token) {
    if (in_hole(parser)) {
        offer(parser, (KscToken){KSC_STRAY, token.span});
        return;
    }
    if (value_follows(parser->last.kind) && !parser->held_end.kind)
        token.kind = KSC_OBJECT_OPEN;
    else
        give_up_brackets(parser);
    int last = parser->last.kind;
    if (last == '}' || last == KSC_LABEL || last == KSC_DIALOGUE_CLOSE)
        release_end(parser);
    parser->held_end.kind = 0;
    open_bracket(parser, token);
    offer(parser, token);
}

void ksc_close_block(KscParser *parser, Span span) {
    hold_end(parser, span);
    release_end(parser);
    parser->open.count = --parser->blocks;
    offer(parser, (KscToken){'}', span});
    hold_end(parser, span);
}

static void close_brace(KscParser *parser, Span span) {
    for (uint32_t i = parser->open.count; i-- > parser->blocks;) {
        if (parser->open.items[i].kind == KSC_OBJECT_OPEN) {
            parser->open.count = i;
            offer(parser, (KscToken){KSC_OBJECT_CLOSE, span});
            return;
        }
    }
    give_up_brackets(parser);
    if (parser->blocks) {
        ksc_close_block(parser, span);
        return;
    }
    parser->wanted.surplus++;
    surplus_brace(parser->module, E_SYNTAX, span);
}

static void end_file(KscParser *parser, Span span) {
    span.start = span.end;
    give_up_brackets(parser);
    parser->wanted.missing = parser->blocks;
    while (parser->blocks) {
        never_closed(parser->module, E_SYNTAX, VEC_LAST(parser->open).span, "`{`",
                     "`}`, unless a block inside it is the one that lacks its own");
        ksc_close_block(parser, span);
    }
    hold_end(parser, span);
    release_end(parser);
    offer(parser, (KscToken){KSC_YYEOF, span});
}

/* After an error, a line end closes round brackets, which seldom span lines; arrays and objects often do. */
static void end_line(KscParser *parser, Span span) {
    if (parser->recovering && innermost(parser) == '(')
        give_up_brackets(parser);
    if (!ksc_in_brackets(parser))
        hold_end(parser, (Span){span.file, span.start, span.start});
}

/* A keyword is an ordinary word after `.` and as an object's key. */
static bool is_plain_word(const KscParser *parser, int kind) {
    int last = parser->last.kind;
    bool is_key = innermost(parser) == KSC_OBJECT_OPEN && (last == KSC_OBJECT_OPEN || last == ',');
    return kind >= KSC_IF && kind <= KSC_NULL && ((last == '.' && !parser->held_end.kind) || is_key);
}

static void follow_brackets(KscParser *parser, KscToken token) {
    int kind = token.kind;
    if (kind == '(' || kind == '[' || kind == KSC_HOLE_OPEN)
        open_bracket(parser, token);
    else if ((kind == ')' && innermost(parser) == '(') || (kind == ']' && innermost(parser) == '['))
        parser->open.count--;
    else if (kind == KSC_HOLE_CLOSE)
        parser->open.count = parser->blocks;
    else if (kind == KSC_DIALOGUE_OPEN)
        give_up_brackets(parser);
    parser->prefixes = kind == '!' || kind == '-' ? parser->prefixes + 1 : 0;
    if (parser->prefixes > KAEDE_NESTING_LIMIT)
        ksc_too_deep(parser, token.span);
}

static void pass_on(KscParser *parser, KscToken token) {
    if (is_plain_word(parser, token.kind))
        token.kind = KSC_NAME;
    if (token.kind == KSC_IF && parser->last.kind == KSC_ELSE && !parser->held_end.kind) {
        parser->ready.count--;
        token = (KscToken){KSC_ELSE_IF, span_join(parser->last.span, token.span)};
    }
    if (token.kind == KSC_ELSE)
        parser->held_end.kind = 0;
    release_end(parser);
    follow_brackets(parser, token);
    offer(parser, token);
}

static void scan_one(KscParser *parser) {
    KscToken token = ksc_scan(parser);
    if ((parser->repair.missing || parser->repair.surplus) && !ksc_repair_braces(parser, token))
        return;
    if (token.kind == KSC_DIALOGUE_CUT)
        pass_on(parser, (KscToken){KSC_DIALOGUE_CLOSE, parser->dialogue});
    if (token.kind == KSC_YYEOF)
        end_file(parser, token.span);
    else if (token.kind == '\n' || token.kind == KSC_DIALOGUE_CUT)
        end_line(parser, token.span);
    else if (token.kind == ';' && !ksc_in_brackets(parser))
        hold_end(parser, token.span);
    else if (token.kind == '{')
        ksc_open_brace(parser, token);
    else if (token.kind == '}')
        close_brace(parser, token.span);
    else
        pass_on(parser, token);
}

KscToken ksc_next_token(KscParser *parser) {
    if (parser->taken == parser->ready.count) {
        parser->taken = parser->ready.count = 0;
        parser->unclosed.kind = 0;
        while (!parser->abandoned && (!parser->ready.count || parser->last.kind == KSC_ELSE))
            scan_one(parser);
    }
    if (parser->abandoned)
        return (KscToken){KSC_YYEOF, parser->scanned};
    parser->given[1] = parser->given[0];
    return parser->given[0] = parser->ready.items[parser->taken++];
}
