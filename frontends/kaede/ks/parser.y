/* The blocks of KS. A line in the wrong place has a rule of its own, so that its block still pairs with its `}`. */
%require "3.8"
%define api.pure full
%define api.prefix {ks_yy}
%define api.token.prefix {KS_}
%define api.location.type {Span}
%define api.value.type union
%define parse.error custom
%locations
%expect 0
%param {KsParser *parser}

%code requires {
#include "frontends/kaede/ks/syntax.h"
}

%code {
#include "frontends/kaede/kaede.h"

#define NO_LINES ((KsLines){0})

/* Every block is given an end, so the file should not end in one. If it did, skipping that would never finish. */
#define SKIP_LINE \
    do { \
        if (yychar == KS_YYEOF) \
            YYABORT; \
        yyclearin; \
        yyerrok; \
    } while (0)

static KsLine *new_line(KsParser *parser, KsLineKind kind, Span span, KsLines body) {
    KsLine *line = NEW(parser->arena, KsLine);
    *line = (KsLine){.kind = kind, .span = span, .body = body.first};
    return line;
}

static KsLines add(KsLines lines, KsLine *line) {
    LIST_APPEND(lines, line);
    return lines;
}

static KsLines join(KsLines lines, KsLines more) {
    LIST_APPEND(lines, more.first);
    lines.last = more.last;
    return lines;
}

static void mistake(KsParser *parser, Span span, const char *message, const char *advice) {
    diag_note(diag(parser->module->diags, E_SYNTAX, span, "%s", message), NO_SPAN, "%s", advice);
}

static void outside_option(KsParser *parser, const KsLine *first) {
    for (const KsLine *line = first; line; line = line->next)
        mistake(parser, line->span, "a choice can hold only options",
                "move this above `choice {`, or into an option, which opens with `\"text\" {`");
}

static void stray_else(KsParser *parser, Span span) {
    mistake(parser, span, "this `else` follows no `if`", "it must close the block of an `if` or an `else if`");
}

static void yyerror(const Span *span, KsParser *parser, const char *message) {
    nested_too_deep(parser->module, E_LIMIT, *span, KAEDE_NESTING_LIMIT);
}

static KsLine *simple_line(KsParser *parser, KsToken token) {
    static const KsLineKind kinds[] = {LINE_TEXT, LINE_LABEL, LINE_SPEAKER, LINE_ASSIGNMENT, LINE_TAG};
    return new_line(parser, kinds[token.kind - KS_TEXT], token.span, NO_LINES);
}

/* Most lines are simple, so the grammar is given each run of them as one token. */
static int yylex(YYSTYPE *value, Span *span, KsParser *parser) {
    const KsToken *tokens = parser->tokens.items;
    if (parser->taken == parser->tokens.count)
        return KS_YYEOF;
    *span = tokens[parser->taken].span;
    KsLines run = NO_LINES;
    while (parser->taken < parser->tokens.count && ks_is_simple(tokens[parser->taken]))
        run = add(run, simple_line(parser, tokens[parser->taken++]));
    value->KS_SIMPLE_LINES = run;
    return run.first ? KS_SIMPLE_LINES : tokens[parser->taken++].kind;
}
}

%token <KsLines> SIMPLE_LINES
%token TEXT LABEL SPEAKER ASSIGNMENT TAG /* the simple lines, in the order of simple_line; in no rule */
%token CHOICE OPTION IF ELSE_IF ELSE CLOSE MISSING_CLOSE TOO_DEEP
%token STAND_IN /* in no rule */

%type <KsLines> script lines options branches chain
%type <KsLine *> block fork option
%type <bool> close

%%

file: script { parser->script = $1.first; };

script:
    %empty                        { $$ = NO_LINES; }
  | script SIMPLE_LINES           { $$ = join($1, $2); }
  | script block                  { $$ = add($1, $2); }
  | script CLOSE                  { surplus_brace(parser->module, E_SYNTAX, @2); }
  | script any_else lines close   { stray_else(parser, @2); }
  ;
any_else: ELSE | ELSE_IF;

lines:
    %empty              { $$ = NO_LINES; }
  | lines SIMPLE_LINES  { $$ = join($1, $2); }
  | lines block         { $$ = add($1, $2); }
  | lines error         { SKIP_LINE; }
  ;

block:
    fork
  | option {
        ks_refuse_stray_option(parser, $1->span);
        $$ = new_line(parser, LINE_CHOICE, $1->span, add(NO_LINES, $1));
    }
  ;

fork:
    TOO_DEEP { $$ = NULL; yyerror(&@1, parser, NULL); YYABORT; }
  | CHOICE options close {
        if (@2.start == @2.end && $3)
            mistake(parser, @1, "this choice has no options", "an option opens with `\"text\" {`");
        $$ = new_line(parser, LINE_CHOICE, @1, $2);
    }
  | chain close { $$ = new_line(parser, LINE_CHAIN, $1.first->span, $1); }
  ;

options:
    %empty                { $$ = NO_LINES; }
  | options option        { $$ = add($1, $2); }
  | options SIMPLE_LINES  { outside_option(parser, $2.first); }
  | options fork          { outside_option(parser, $2); }
  | options error         { SKIP_LINE; }
  ;
option: OPTION lines close { $$ = new_line(parser, LINE_OPTION, @1, $2); };

chain: branches | branches ELSE lines { $$ = add($1, new_line(parser, LINE_ELSE, @2, $3)); };
branches:
    IF lines                { $$ = add(NO_LINES, new_line(parser, LINE_BRANCH, @1, $2)); }
  | branches ELSE_IF lines  { $$ = add($1, new_line(parser, LINE_BRANCH, @2, $3)); }
  ;

close: CLOSE { $$ = true; } | MISSING_CLOSE { $$ = false; };

%%

/* An `else` is the only line that no rule may have a place for. */
static int yyreport_syntax_error(const yypcontext_t *context, KsParser *parser) {
    stray_else(parser, *yypcontext_location(context));
    return 0;
}

bool ks_parse(Module *module, Arena *arena, const Source *source, Pins *pins, KsLine **first) {
    KsParser parser = {.module = module, .arena = arena, .source = source, .pins = pins};
    ks_read_tokens(&parser);
    bool whole = yyparse(&parser) == 0;
    VEC_RELEASE(&parser.tokens);
    scanner_release(&parser.scanner, source);
    *first = parser.script;
    return whole;
}
