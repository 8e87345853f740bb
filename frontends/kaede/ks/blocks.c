/* The layer between the scanner and the grammar, which sees to it that every block has an end.
 *
 * Indentation means nothing in KS, so it is consulted only in a file that has too few `}`, and only to find where that
 * many are missing. One slip then gives one error, where it was made. */
#include "frontends/common/text.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ks/parser.h"
#include "frontends/kaede/narrow.h"

typedef struct OpenBlock {
    KsToken opener;
    bool has_lines, indented; /* the latter if its first line stands further in than its opener */
} OpenBlock;

typedef struct Balancer {
    KsParser *parser;
    OpenBlock open[KAEDE_NESTING_LIMIT];
    uint32_t depth;
    int64_t missing; /* how many more blocks the file opens than it closes */
} Balancer;

static bool opens(int kind) {
    return kind == KS_CHOICE || kind == KS_OPTION || kind == KS_IF;
}

static bool continues(int kind) {
    return kind == KS_ELSE || kind == KS_ELSE_IF;
}

/* `"Row" { miles += 1 }`, as KSC would have it. What follows the `{` is reported when the line is lowered. */
static bool closes_itself(const KsParser *parser, KsToken token) {
    Str text = text_of(parser->source, token.span);
    return opens(token.kind) && str_ends_with(text, "}") && !text_has(text, ";") && !text_has(text, "//");
}

static size_t indentation(const Balancer *balancer, KsToken token) {
    return indentation_at(balancer->parser->source, token.span.start).length;
}

static void pass_on(Balancer *balancer, KsToken token) {
    VEC_PUSH(balancer->parser->module->arena, &balancer->parser->tokens, token);
}

static bool is_outside(const Balancer *balancer, OpenBlock *block, KsToken token) {
    int kind = token.kind, around = block->opener.kind;
    bool ends = kind == KS_CLOSE || continues(kind);
    size_t own = indentation(balancer, token), outer = indentation(balancer, block->opener);
    if (around == KS_OPTION && kind == KS_OPTION)
        return true;
    if (kind == KS_LABEL && around != KS_CHOICE)
        return false;
    if (!block->has_lines)
        block->indented = own > outer;
    block->has_lines = true;
    if (block->indented)
        return ends ? own < outer : own <= outer;
    return around == KS_CHOICE && kind != KS_OPTION && kind != KS_CLOSE;
}

/* `next` is NO_SPAN at the end of the file. */
static void close_missing(Balancer *balancer, Span next) {
    Module *module = balancer->parser->module;
    Span opener = balancer->open[--balancer->depth].opener.span;
    if (balancer->open[balancer->depth].opener.kind == KS_TEXT)
        return;
    Diagnostic *diagnostic = never_closed(module, E_SYNTAX, opener, "block", "a line that is only `}`");
    if (next.file)
        note_missing_brace(module, diagnostic, opener, next);
    pass_on(balancer, (KsToken){KS_MISSING_CLOSE, opener});
    balancer->missing--;
}

/* In a choice, a line of text that ends in `{`, or is all in quotes, can only be a miswritten option. */
static bool refuse_as_option(Balancer *balancer, KsToken token) {
    KsParser *parser = balancer->parser;
    Str text = text_of(parser->source, token.span);
    bool has_brace = str_ends_with(text, "{") || str_ends_with(text, "｛");
    if (!has_brace && !(balancer->missing < 0 && text.data[0] == '"'))
        return false;
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, token.span,
                                  "an option is written `\"text\" {`, with half-width quotes and brace");
    Str label = utf8_trim(str_slice(text, 0, utf8_offset(text, utf8_count(text) - has_brace)));
    size_t count = utf8_count(label), start = utf8_offset(label, 1);
    if (count > 2 && text_has(STR("\"'「『“＂"), str_copy(parser->module->arena, str_slice(label, 0, start))))
        label = str_slice(label, start, utf8_offset(label, count - 1));
    if (label.length && !text_has(label, "\"")) {
        const char *mended = str_format(parser->module->arena, "\"%.*s\" {", STR_ARG(label));
        diag_fix(diagnostic, token.span, str_from(mended), "replace with `%s`", mended);
    }
    balancer->missing++;
    return true;
}

/* In a file with too many `}`, a line of text that ends in `{` was meant to open a block. It is reported, and the lines
 * that go on with its block or close it are dropped with it. */
static bool refuse_as_opener(Balancer *balancer, KsToken token) {
    const KsParser *parser = balancer->parser;
    Str text = text_of(parser->source, token.span);
    if (balancer->missing >= 0 || !(str_ends_with(text, "{") || str_ends_with(text, "｛")))
        return false;
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, token.span, "this line does not open a block");
    diag_note(diagnostic, NO_SPAN,
              kaede_offer_narrow(diagnostic, parser->source, text, "") ? "code is written in half-width characters"
              : str_is(leading_word(text), "else") ? "`else` shares its line with the `}` before it: `} else {`"
                                                   : "a block opens with `if (x) {`, `choice {` or `\"text\" {`");
    balancer->missing++;
    return true;
}

static bool take(Balancer *balancer, KsToken token) {
    if (token.kind == KS_TEXT && balancer->depth && balancer->open[balancer->depth - 1].opener.kind == KS_CHOICE &&
        refuse_as_option(balancer, token))
        token.kind = KS_OPTION;
    if (token.kind == KS_TEXT && balancer->depth < KAEDE_NESTING_LIMIT && refuse_as_opener(balancer, token)) {
        if (!str_starts_with(text_of(balancer->parser->source, token.span), "choice")) {
            balancer->open[balancer->depth++] = (OpenBlock){.opener = token};
            return true;
        }
        token.kind = KS_CHOICE;
    }
    if (balancer->depth && balancer->open[balancer->depth - 1].opener.kind == KS_TEXT &&
        (token.kind == KS_CLOSE || continues(token.kind))) {
        balancer->depth -= token.kind == KS_CLOSE;
        return true;
    }
    while (balancer->missing > 0 && balancer->depth &&
           is_outside(balancer, &balancer->open[balancer->depth - 1], token))
        close_missing(balancer, token.span);
    if (opens(token.kind) && balancer->depth == KAEDE_NESTING_LIMIT) {
        pass_on(balancer, (KsToken){KS_TOO_DEEP, token.span});
        return false;
    }
    pass_on(balancer, token);
    if (closes_itself(balancer->parser, token))
        pass_on(balancer, (KsToken){KS_MISSING_CLOSE, token.span});
    else if (opens(token.kind) || (continues(token.kind) && !balancer->depth))
        balancer->open[balancer->depth++] = (OpenBlock){.opener = token};
    else if (continues(token.kind))
        balancer->open[balancer->depth - 1].opener.span = token.span;
    else if (token.kind == KS_CLOSE && balancer->depth)
        balancer->depth--;
    return true;
}

void ks_read_tokens(KsParser *parser) {
    Balancer balancer = {.parser = parser};
    ks_start_scanner(parser);
    KsTokens scanned = {0};
    for (KsToken token; (token.kind = ks_scan(parser, &token.span)) != KS_YYEOF;) {
        VEC_PUSH(parser->module->arena, &scanned, token);
        balancer.missing += (opens(token.kind) && !closes_itself(parser, token)) - (token.kind == KS_CLOSE);
    }
    FOR_EACH (const KsToken, token, scanned)
        if (!take(&balancer, *token))
            return;
    while (balancer.depth)
        close_missing(&balancer, NO_SPAN);
}
