/* The grammar of KSC. tokens.c puts an END after every statement, also before the `}` of a block. */
%require "3.8"
%define api.pure full
%define api.prefix {ksc_yy}
%define api.token.prefix {KSC_}
%define api.location.type {Span}
%define api.value.type union
%define parse.error custom
%define parse.lac full
%define lr.default-reduction consistent
%locations
%expect 0
%param {KscParser *parser}

%code requires {
#include "frontends/kaede/ksc/syntax/parse.h"
}

%code {
#define NO_EXPRS ((Exprs){0})
#define NO_STMTS ((Stmts){0})
#define ONLY(stmt) ksc_add_stmt(NO_STMTS, (stmt))
#define BETWEEN(open, close) ((Span){(open).file, (open).end, (close).start})
#define RECOVERED do { yyerrok; parser->recovering = false; } while (0)

static int yylex(YYSTYPE *value, Span *span, KscParser *parser) {
    KscToken token = ksc_next_token(parser);
    *span = token.span;
    return diag_is_full(parser->module->diags) ? KSC_YYEOF : token.kind;
}

/* Bison calls this only when its stack is full. */
static void yyerror(const Span *span, KscParser *parser, const char *message) {
    ksc_too_deep(parser, *span);
}
}

%token END "the end of the line" LABEL "a label" NAME "a name" NUMBER "a number" STRING "a string"
%token DIALOGUE_OPEN "dialogue" DIALOGUE_CLOSE LINE LINE_OPEN LINE_CLOSE TEXT HOLE_OPEN HOLE_CLOSE
%token IF "`if`" ELSE "`else`" ELSE_IF WHILE "`while`" FOR "`for`" CHOICE "`choice`" DEF "`def`" SUB "`sub`"
%token RETURN "`return`" BREAK "`break`" CONTINUE "`continue`" LET "`let`" TRUE FALSE NULL
%token OBJECT_OPEN OBJECT_CLOSE UPDATE EQUAL UNEQUAL AT_MOST AT_LEAST AND OR
%token ROLE "a role"
%token STRAY OPEN_STRING DIALOGUE_CUT /* in no rule */

%precedence NO_ELSE
%precedence ELSE ELSE_IF
%left OR
%left AND
%left EQUAL UNEQUAL
%left '<' '>' AT_MOST AT_LEAST
%left '+' '-'
%left '*' '/' '%'
%precedence PREFIX
%precedence '.' '['

%type <Stmts> statements block body else_body branches options parameters parameter_list
%type <Stmt *> statement if option function parameter simple assignment maybe_assignment
%type <Expr *> expr maybe_expr target call key line piece
%type <Expr *> role_read role_call
%type <Exprs> lines pieces arguments exprs fields
%type <Test> test
%type <Annotation> annotation maybe_annotation
%type <Type> type
%type <bool> def_or_sub

%%

script: statements { parser->script = $1; };

statements:
    %empty                    { $$ = NO_STMTS; }
  | statements statement END  { $$ = ksc_add_stmt($1, $2); }
  | statements END
  | statements skipped END    { $$ = ksc_add_stmt($1, ksc_stmt(parser, STMT_BROKEN, (Span){@3.file, @1.end, @3.start},
                                                               NO_STMTS)); RECOVERED; }
  ;

/* The block after a broken heading is still read for its own mistakes. */
skipped:
    error
  | error '{' { RECOVERED; } statements '}'  { parser->skipped_block = @5; }
  | error DIALOGUE_OPEN { RECOVERED; } lines DIALOGUE_CLOSE
  ;

statement:
    LABEL  { $$ = ksc_stmt(parser, STMT_LABEL, ksc_line_name(parser, @1), NO_STMTS); }
  | DIALOGUE_OPEN lines DIALOGUE_CLOSE {
        $$ = ksc_stmt(parser, STMT_DIALOGUE, @1, NO_STMTS);
        $$->dialogue.speaker = text_of(parser->source, ksc_line_name(parser, @1));
        $$->dialogue.lines = $2;
    }
  | WHILE test body {
        ksc_expect_same_line(parser, @2, @3);
        $$ = ksc_loop(parser, @1, NULL, $2, NULL, $3);
    }
  | FOR '(' maybe_assignment ';' maybe_expr ';' maybe_assignment ')' body {
        ksc_expect_same_line(parser, @8, @9);
        $$ = ksc_loop(parser, @1, $3, (Test){$5, BETWEEN(@4, @6)}, $7, $9);
    }
  | CHOICE '{' options '}' { $$ = ksc_stmt(parser, STMT_CHOICE, @1, $3); }
  | if | function | simple
  | NAME ROLE ':' NAME       { $$ = ksc_cast(parser, @1, @2, NO_SPAN, @4); }
  | NAME ROLE ':' NAME NAME  { $$ = ksc_cast(parser, @1, @2, @4, @5); }
  ;

lines: %empty { $$ = NO_EXPRS; } | lines line { $$ = ksc_add_expr($1, $2); };
line:
    LINE                         { $$ = ksc_word(parser, EXPR_STRING, @1); }
  | LINE_OPEN pieces LINE_CLOSE  { $$ = ksc_expr(parser, EXPR_TEMPLATE, @1, $2); }
  ;
pieces: %empty { $$ = NO_EXPRS; } | pieces piece { $$ = ksc_add_expr($1, $2); };
piece:
    TEXT                        { $$ = ksc_word(parser, EXPR_STRING, @1); }
  | HOLE_OPEN expr HOLE_CLOSE   { $$ = ksc_expr(parser, EXPR_TEMPLATE, @$, ksc_add_expr(NO_EXPRS, $2)); }
  | HOLE_OPEN error HOLE_CLOSE  { $$ = ksc_word(parser, EXPR_STRING, @$); RECOVERED; }
  ;

block: '{' statements '}' { $$ = $2; };
else_body: block | simple { $$ = ONLY($1); };
body: else_body | if { $$ = ONLY($1); };
test: '(' expr ')' { $$ = (Test){$2, BETWEEN(@1, @3)}; };

/* A chain is a list, so that a long one is not a deep one. */
if:
    branches %prec NO_ELSE  { $$ = ksc_stmt(parser, STMT_IF, $1.first->span, $1); }
  | branches ELSE else_body {
        ksc_expect_same_line(parser, @2, @3);
        $$ = ksc_stmt(parser, STMT_IF, $1.first->span, ksc_add_stmt($1, ksc_branch(parser, @2, (Test){0}, $3)));
    }
  ;
branches:
    IF test body                { ksc_expect_same_line(parser, @2, @3); $$ = ONLY(ksc_branch(parser, @1, $2, $3)); }
  | branches ELSE_IF test body  {
        ksc_expect_same_line(parser, @3, @4);
        $$ = ksc_add_stmt($1, ksc_branch(parser, @2, $3, $4));
    }
  ;

options:
    %empty               { $$ = NO_STMTS; }
  | options option END   { $$ = ksc_add_stmt($1, $2); }
  | options END
  | options skipped END  { $$ = ksc_add_stmt($1, ksc_stmt(parser, STMT_BROKEN, (Span){@3.file, @1.end, @3.start},
                                                          NO_STMTS)); RECOVERED; }
  ;
option:
    STRING block          { $$ = ksc_branch(parser, @1, (Test){0}, $2);
                            $$->branch.label = ksc_string_literal(parser, @1)->text; }
  | STRING IF test block  { $$ = ksc_branch(parser, @1, $3, $4);
                            $$->branch.label = ksc_string_literal(parser, @1)->text; }
  ;

function: def_or_sub NAME '(' parameters ')' block {
    $$ = ksc_stmt(parser, STMT_FUNCTION, @2, $6);
    $$->function.gives_value = $1;
    $$->function.parameters = $4;
};
def_or_sub: DEF { $$ = true; } | SUB { $$ = false; };
parameters: %empty { $$ = NO_STMTS; } | parameter_list;
parameter_list: parameter { $$ = ONLY($1); } | parameter_list ',' parameter { $$ = ksc_add_stmt($1, $3); };
parameter: NAME maybe_annotation { $$ = ksc_declaration(parser, @$, @1, $2, NULL, true); };

simple:
    assignment
  | call               { $$ = ksc_stmt(parser, STMT_CALL, @$, NO_STMTS); $$->value = $1; }
  | role_call          { $$ = ksc_stmt(parser, STMT_CALL, @$, NO_STMTS); $$->value = $1; }
  | role_read '=' expr     { $$ = ksc_role_write(parser, @$, $1, @2, $3); }
  | role_read UPDATE expr  { $$ = ksc_role_write(parser, @$, $1, @2, $3); }
  | RETURN maybe_expr  { $$ = ksc_stmt(parser, STMT_RETURN, @1, NO_STMTS); $$->value = $2; }
  | BREAK              { $$ = ksc_stmt(parser, STMT_BREAK, @1, NO_STMTS); }
  | CONTINUE           { $$ = ksc_stmt(parser, STMT_CONTINUE, @1, NO_STMTS); }
  ;

maybe_assignment: %empty { $$ = NULL; } | assignment;
assignment:
    target '=' expr                     { $$ = ksc_assignment(parser, @$, $1, 0, $3); }
  | target UPDATE expr                  { $$ = ksc_assignment(parser, @$, $1, ksc_update_op(parser, @2), $3); }
  | NAME annotation '=' expr            { $$ = ksc_declaration(parser, @$, @1, $2, $4, false); }
  | LET NAME maybe_annotation '=' expr  { $$ = ksc_declaration(parser, @$, @2, $3, $5, true); }
  ;
target:
    NAME                 { $$ = ksc_word(parser, EXPR_NAME, @1); }
  | target '.' NAME      { $$ = ksc_property(parser, $1, @3); }
  | target '[' expr ']'  { $$ = ksc_element(parser, @$, $1, $3); }
  ;

maybe_annotation: %empty { $$ = (Annotation){0}; } | annotation;
annotation:
    ':' type             { $$ = (Annotation){$2, @2}; }
  | annotation '|' type  { $$ = (Annotation){$1.types | $3, span_join($1.span, @3)}; }
  ;
type: NAME { $$ = ksc_type_named(parser, @1); } | NULL { $$ = TYPE_NULL; };

maybe_expr: %empty { $$ = NULL; } | expr;
expr:
    NUMBER                 { $$ = ksc_number_literal(parser, @1); }
  | STRING                 { $$ = ksc_string_literal(parser, @1); }
  | TRUE                   { $$ = ksc_number(parser, EXPR_BOOLEAN, @1, 1); }
  | FALSE                  { $$ = ksc_number(parser, EXPR_BOOLEAN, @1, 0); }
  | NULL                   { $$ = ksc_word(parser, EXPR_NULL, @1); }
  | NAME                   { $$ = ksc_word(parser, EXPR_NAME, @1); }
  | call
  | role_read
  | role_read NAME NAME    { $$ = ksc_role_test(parser, $1, @2, @3); }
  | role_call              { $$ = ksc_role_value(parser, $1); }
  | '(' expr ')'           { $$ = $2; }
  | '[' arguments ']'      { $$ = ksc_expr(parser, EXPR_ARRAY, @$, $2); }
  | '[' exprs ',' ']'      { $$ = ksc_expr(parser, EXPR_ARRAY, @$, $2); }
  | OBJECT_OPEN OBJECT_CLOSE             { $$ = ksc_expr(parser, EXPR_OBJECT, @$, NO_EXPRS); }
  | OBJECT_OPEN fields OBJECT_CLOSE      { $$ = ksc_expr(parser, EXPR_OBJECT, @$, $2); }
  | OBJECT_OPEN fields ',' OBJECT_CLOSE  { $$ = ksc_expr(parser, EXPR_OBJECT, @$, $2); }
  | expr '.' NAME          { $$ = ksc_property(parser, $1, @3); }
  | expr '[' expr ']'      { $$ = ksc_element(parser, @$, $1, $3); }
  | '!' expr %prec PREFIX  { $$ = ksc_operator(parser, IR_NOT, @$, $2, NULL); }
  | '-' expr %prec PREFIX  { $$ = ksc_operator(parser, IR_NEGATE, @$, $2, NULL); }
  | expr '*' expr          { $$ = ksc_operator(parser, IR_MULTIPLY, @$, $1, $3); }
  | expr '/' expr          { $$ = ksc_operator(parser, IR_DIVIDE, @$, $1, $3); }
  | expr '%' expr          { $$ = ksc_operator(parser, IR_REMAINDER, @$, $1, $3); }
  | expr '+' expr          { $$ = ksc_operator(parser, IR_ADD, @$, $1, $3); }
  | expr '-' expr          { $$ = ksc_operator(parser, IR_SUBTRACT, @$, $1, $3); }
  | expr '<' expr          { $$ = ksc_operator(parser, IR_LESS, @$, $1, $3); }
  | expr '>' expr          { $$ = ksc_operator(parser, IR_GREATER, @$, $1, $3); }
  | expr AT_MOST expr      { $$ = ksc_operator(parser, IR_AT_MOST, @$, $1, $3); }
  | expr AT_LEAST expr     { $$ = ksc_operator(parser, IR_AT_LEAST, @$, $1, $3); }
  | expr EQUAL expr        { $$ = ksc_operator(parser, IR_EQUAL, @$, $1, $3); }
  | expr UNEQUAL expr      { $$ = ksc_operator(parser, IR_UNEQUAL, @$, $1, $3); }
  | expr AND expr          { $$ = ksc_operator(parser, IR_AND, @$, $1, $3); }
  | expr OR expr           { $$ = ksc_operator(parser, IR_OR, @$, $1, $3); }
  ;

role_read: ROLE '.' NAME { $$ = ksc_role_read(parser, @1, @3); };

role_call:
    role_read '(' STRING ')'           { $$ = ksc_role_call(parser, @$, $1, @3, NO_SPAN); }
  | role_read '(' STRING ',' ROLE ')'  { $$ = ksc_role_call(parser, @$, $1, @3, @5); }
  ;

call: NAME '(' arguments ')' { $$ = ksc_call(parser, @$, @1, $3); };
arguments: %empty { $$ = NO_EXPRS; } | exprs;
exprs: expr { $$ = ksc_add_expr(NO_EXPRS, $1); } | exprs ',' expr { $$ = ksc_add_expr($1, $3); };
fields:
    key ':' expr             { $$ = ksc_add_expr(ksc_add_expr(NO_EXPRS, $1), $3); }
  | fields ',' key ':' expr  { $$ = ksc_add_expr(ksc_add_expr($1, $3), $5); }
  ;
key: NAME { $$ = ksc_word(parser, EXPR_STRING, @1); } | STRING { $$ = ksc_string_literal(parser, @1); };

%%

#include "frontends/common/expected.h"

static const char *phrase_of(yysymbol_kind_t token, const char *name, char sign, const Fitting *fitting) {
    const char *quoted = sign ? name : NULL;
    if (fitting->has[YYSYMBOL_BREAK])
        return sign == '{' ? quoted : "a statement";
    if (fitting->has[YYSYMBOL_NUMBER] && token != YYSYMBOL_END)
        return sign && strchr(");]", sign) ? quoted : "a value";
    if (fitting->has[YYSYMBOL_UPDATE])
        return sign == '=' || sign == '(' ? quoted : NULL;
    if (fitting->has[YYSYMBOL_STRING] && fitting->has[YYSYMBOL_END])
        return token == YYSYMBOL_STRING ? "an option's text in quotes" : quoted;
    if (sign)
        return fitting->has[YYSYMBOL_AND] && strchr("+-*/%<>.[(", sign) ? "an operator" : quoted;
    if (token == YYSYMBOL_HOLE_CLOSE || token == YYSYMBOL_OBJECT_CLOSE)
        return "`}`";
    bool has_alias = name[0] < 'A' || name[0] > 'Z';
    return has_alias ? name : NULL;
}

static int yyreport_syntax_error(const yypcontext_t *context, KscParser *parser) {
    ksc_syntax_error(parser, expected_phrases(parser->module->arena, context, phrase_of));
    return 0;
}

/* What a reading starts from, and comes back to if it is given up. */
typedef struct Reading {
    Module *module;
    Arena *arena;
    const Source *source;
    Pins *pins;
    uint32_t listed, errors, pinned;
} Reading;

static KscParser read_script(const Reading *start, Repair repair) {
    if (start->module->diags->errors > start->errors)
        diag_withdraw(start->module->diags, start->listed, start->errors);
    start->pins->count = start->pinned;
    KscParser parser = {.module = start->module, .arena = start->arena, .source = start->source, .pins = start->pins};
    parser.repair = repair;
    parser.scanned = (Span){start->source->id, 0, 0};
    parser.errors_before = start->errors;
    ksc_start_scanner(&parser);
    if (yyparse(&parser) != 0)
        parser.abandoned = true;
    scanner_release(&parser.scanner, start->source);
    return parser;
}

/* Reads the script, and once more if its braces do not pair up. */
static KscParser read_balanced(const Reading *start, bool ends_dialogue) {
    KscParser parser = read_script(start, (Repair){.ends_dialogue = ends_dialogue});
    parser.wanted.ends_dialogue = ends_dialogue;
    return parser.wanted.missing || parser.wanted.surplus ? read_script(start, parser.wanted) : parser;
}

/* A script with errors is also read on the guess that a dialogue was left open. The guess stands unless it makes for
 * more errors. */
Stmts ksc_parse(Module *module, Arena *arena, const Source *source, Pins *pins) {
    Diagnostics *diags = module->diags;
    Reading start = {module, arena, source, pins, diags->list.count, diags->errors, pins->count};
    KscParser parser = read_balanced(&start, false);
    uint32_t errors = diags->errors;
    if (errors > start.errors && !parser.abandoned && !diag_is_full(diags)) {
        parser = read_balanced(&start, true);
        if (diags->errors > errors)
            parser = read_balanced(&start, false);
    }
    return parser.abandoned ? NO_STMTS : parser.script;
}
