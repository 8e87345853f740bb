/* The layer between the scanner and the grammar, which sees to it that every block has an end.
 *
 * Indentation means nothing in KS, so it is consulted only in a file whose braces do not pair up, and only to find
 * where that many are missing or too many. One slip then gives one error, where it was made. */
#include "frontends/common/text.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ks/parser.h"
#include "frontends/kaede/narrow.h"
#include "ir/names/suggest.h"

typedef struct OpenBlock {
    KsToken opener;
    bool has_lines, indented; /* the latter if its first line stands further in than its opener */
} OpenBlock;

typedef struct Balancer {
    KsParser *parser;
    OpenBlock open[KAEDE_NESTING_LIMIT];
    uint32_t depth;
    const KsToken *next; /* the line after the one that is being taken; NULL at the end */
    bool drops_brace;    /* that one is a `{` whose heading has been reported */
    int64_t missing;     /* how many more blocks the file opens than it closes */
} Balancer;

static bool opens(int kind) {
    return kind == KS_CHOICE || kind == KS_OPTION || kind == KS_IF;
}

bool ks_is_simple(KsToken token) {
    return token.kind >= KS_TEXT && token.kind <= KS_TAG;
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

/* Whether a line's kind or indentation shows that the block should have been closed above it. */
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
    if (balancer->open[balancer->depth].opener.kind == KS_STAND_IN) {
        balancer->missing--;
        return;
    }
    Diagnostic *diagnostic = never_closed(module, E_SYNTAX, opener, "block", "a line that is only `}`");
    if (next.file)
        note_missing_brace(module, diagnostic, opener, next);
    pass_on(balancer, (KsToken){KS_MISSING_CLOSE, opener});
    balancer->missing--;
}

static const char *const keywords[] = {"if", "else", "choice", NULL};

static int innermost(const Balancer *balancer) {
    return balancer->depth ? balancer->open[balancer->depth - 1].opener.kind : 0;
}

static bool ends_in_brace(Str text) {
    return str_ends_with(text, "{") || str_ends_with(text, "｛");
}

static Str without_last(Str text) {
    return utf8_trim(str_slice(text, 0, utf8_offset(text, utf8_count(text) - 1)));
}

static bool is_quote(Str text, size_t index) {
    uint32_t scalar = utf8_next(text, &(size_t){utf8_offset(text, index)});
    char narrow = ascii_form(scalar);
    return narrow == '"' || narrow == '\'' || (scalar >= 0x300C && scalar <= 0x300F);
}

/* Whether the next line is a lone `{`, or is indented under this one. */
static bool heads_block(Balancer *balancer, KsToken token) {
    const KsToken *next = balancer->next;
    return next && (str_is(text_of(balancer->parser->source, next->span), "{") ||
                    indentation(balancer, *next) > indentation(balancer, token));
}

/* In a choice, a line of text that ends in `{`, or that heads a block, can only be a miswritten option. */
static bool refuse_as_option(Balancer *balancer, KsToken token) {
    KsParser *parser = balancer->parser;
    Str text = text_of(parser->source, token.span);
    bool has_brace = ends_in_brace(text);
    if (!has_brace && !(balancer->missing < 0 && (text.data[0] == '"' || heads_block(balancer, token))))
        return false;
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, token.span,
                                  "an option is written `\"text\" {`, with half-width quotes and brace");
    Str label = has_brace ? without_last(text) : text;
    label = str_ends_with(label, ":") ? without_last(label) : label;
    label = label.length && is_quote(label, 0) ? text_from(label, utf8_offset(label, 1)) : label;
    label = label.length && is_quote(label, utf8_count(label) - 1) ? without_last(label) : label;
    if (label.length && !text_has(label, "\"")) {
        const char *mended = str_format(parser->module->arena, "\"%.*s\" {", STR_ARG(label));
        diag_fix(diagnostic, token.span, str_from(mended), "replace with `%s`", mended);
    } else if (text_has(label, "if")) {
        diag_note(diagnostic, NO_SPAN, "a condition stands in brackets, as in `if (x > 0) {`");
    }
    balancer->drops_brace = !has_brace;
    balancer->missing++;
    return true;
}

static const char *advice_for_opener(Str text) {
    Str word = leading_word(text);
    if (str_is(word, "else"))
        return "`else` shares its line with the `}` before it: `} else {`";
    if (str_is(word, "if") && !(text_has(text, "(") && text_has(text, ")")))
        return "a condition stands in brackets, as in `if (x > 0) {`";
    return "a block opens with `if (x) {`, `choice {` or `\"text\" {`";
}

static void report_opener(const KsParser *parser, KsToken token) {
    Str text = text_of(parser->source, token.span);
    if (str_is(text, "choice") || (str_is(leading_word(text), "if") && str_ends_with(text, ")"))) {
        missing_opener(parser->module, E_SYNTAX, token.span);
        return;
    }
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, token.span, "this line does not open a block");
    bool is_wide = kaede_offer_narrow(diagnostic, parser->source, text, "");
    diag_note(diagnostic, NO_SPAN, "%s", is_wide ? half_width_advice : advice_for_opener(text));
    if (!is_wide)
        suggest_from(parser->module, diagnostic, token.span, leading_word(text), keywords);
}

/* In a file with too many `}`, a line that ends in `{`, or has a keyword and heads a block, was meant to open one. */
static bool refuse_as_opener(Balancer *balancer, KsToken token) {
    if (balancer->missing >= 0 || balancer->depth == KAEDE_NESTING_LIMIT)
        return false;
    Str text = text_of(balancer->parser->source, token.span);
    bool has_keyword = str_index_in(leading_word(text_from(text, token.kind == KS_TAG)), keywords) != NO_INDEX;
    if (!ends_in_brace(text) && !(has_keyword && (heads_block(balancer, token) || str_ends_with(text, ")"))))
        return false;
    report_opener(balancer->parser, token);
    balancer->drops_brace = !ends_in_brace(text);
    balancer->missing++;
    return true;
}

/* In a file with too few `}`, a line that starts or ends with one was meant to close a block. */
static bool refuse_as_closer(Balancer *balancer, KsToken token) {
    if (balancer->missing <= 0 || !balancer->depth || opens(token.kind) || token.kind == KS_CLOSE)
        return false;
    Module *module = balancer->parser->module;
    Str text = text_of(balancer->parser->source, token.span), narrow = utf8_narrowed(module->arena, text);
    if (text_has(narrow, "{") || !(narrow.data[0] == '}' || str_ends_with(narrow, "}")))
        return false;
    if (str_is(narrow, "}"))
        stray_character(module, E_SYNTAX, token.span);
    else
        diag(module->diags, E_SYNTAX, token.span,
             "the `}` that ends a block needs a line of its own, with nothing else");
    balancer->missing--;
    return true;
}

/* The kind of line that was meant, with an error if it is not what was written; 0 for a line to drop. KS_STAND_IN opens
 * a block that the grammar is not told of. */
static int kind_meant(Balancer *balancer, KsToken token) {
    const KsParser *parser = balancer->parser;
    bool drops_brace = balancer->drops_brace;
    balancer->drops_brace = false;
    if (drops_brace && str_is(text_of(parser->source, token.span), "{"))
        return 0;
    if (token.kind == KS_TEXT && innermost(balancer) == KS_CHOICE && refuse_as_option(balancer, token))
        return KS_OPTION;
    if ((token.kind == KS_TEXT || token.kind == KS_TAG) && refuse_as_opener(balancer, token))
        return str_starts_with(text_of(parser->source, token.span), "choice") ||
                       (balancer->next && balancer->next->kind == KS_OPTION)
                   ? KS_CHOICE
                   : KS_STAND_IN;
    if (token.kind == KS_CLOSE && balancer->missing < 0 && balancer->depth &&
        indentation(balancer, token) > indentation(balancer, balancer->open[balancer->depth - 1].opener)) {
        surplus_brace(parser->module, E_SYNTAX, token.span);
        balancer->missing++;
        return 0;
    }
    return refuse_as_closer(balancer, token) ? KS_CLOSE : token.kind;
}

/* An option outside a choice, in a file with a `}` to spare, has lost its `choice {`. */
static void supply_choice(Balancer *balancer, KsToken option) {
    if (balancer->missing >= 0 || innermost(balancer) == KS_CHOICE || balancer->depth == KAEDE_NESTING_LIMIT)
        return;
    ks_refuse_stray_option(balancer->parser, option.span);
    uint32_t line = option.span.start - (uint32_t)indentation(balancer, option);
    KsToken choice = {KS_CHOICE, {option.span.file, line, line}};
    pass_on(balancer, choice);
    balancer->open[balancer->depth++] = (OpenBlock){.opener = choice};
    balancer->missing++;
}

/* Whether the line ends or continues a block that the grammar was not told of, and so must not be told of either. */
static bool belongs_to_stand_in(const Balancer *balancer, KsToken token) {
    return innermost(balancer) == KS_STAND_IN && (token.kind == KS_CLOSE || continues(token.kind));
}

/* Passes a line on, with any that it shows to be missing before it. False if it is nested too deep to go on. */
static bool take(Balancer *balancer, KsToken token) {
    bool is_amiss = balancer->missing || balancer->drops_brace || innermost(balancer) == KS_CHOICE;
    if (!is_amiss && ks_is_simple(token)) {
        pass_on(balancer, token);
        return true;
    }
    token.kind = kind_meant(balancer, token);
    if (token.kind == KS_STAND_IN)
        balancer->open[balancer->depth++] = (OpenBlock){.opener = token};
    if (!token.kind || token.kind == KS_STAND_IN)
        return true;
    while (!belongs_to_stand_in(balancer, token) && balancer->missing > 0 && balancer->depth &&
           is_outside(balancer, &balancer->open[balancer->depth - 1], token))
        close_missing(balancer, token.span);
    if (belongs_to_stand_in(balancer, token)) {
        balancer->depth -= token.kind == KS_CLOSE;
        return true;
    }
    if (token.kind == KS_OPTION)
        supply_choice(balancer, token);
    if (opens(token.kind) && balancer->depth == KAEDE_NESTING_LIMIT) {
        pass_on(balancer, (KsToken){KS_TOO_DEEP, token.span});
        return false;
    }
    pass_on(balancer, token);
    /* The grammar reports these, and each accounts for one `}`. */
    balancer->missing += !balancer->depth && (token.kind == KS_CLOSE || continues(token.kind));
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

void ks_refuse_stray_option(KsParser *parser, Span option) {
    if (!parser->has_stray_option)
        diag_note(diag(parser->module->diags, E_SYNTAX, option, "this option is outside a choice"), NO_SPAN,
                  "put it between `choice {` and `}`");
    parser->has_stray_option = true;
}

void ks_read_tokens(KsParser *parser) {
    Balancer balancer = {.parser = parser};
    ks_start_scanner(parser);
    KsTokens scanned = {0};
    for (KsToken token; (token.kind = ks_scan(parser, &token.span)) != KS_YYEOF;) {
        VEC_PUSH(parser->module->arena, &scanned, token);
        balancer.missing += (opens(token.kind) && !closes_itself(parser, token)) - (token.kind == KS_CLOSE);
    }
    FOR_EACH (const KsToken, token, scanned) {
        balancer.next = token < &VEC_LAST(scanned) ? token + 1 : NULL;
        if (!take(&balancer, *token))
            return;
    }
    while (balancer.depth)
        close_missing(&balancer, NO_SPAN);
    VEC_RELEASE(&scanned);
}
