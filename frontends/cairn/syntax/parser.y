/* Cairn's grammar. layout.c has already told keywords from names, and has refused indents under lines that take none,
 * so one `block` serves all items. A line with an error is dropped, and the parser goes on at the next. */
%require "3.8"
%define api.pure full
%define api.prefix {cairn_yy}
%define api.token.prefix {CRN_}
%define api.location.type {Span}
%define parse.error custom
/* This makes the lists of expected tokens exact, as LAC would, but at no cost in a file without errors. */
%define lr.type canonical-lr
%define lr.default-reduction consistent
%locations
%expect 0
%param {CairnParser *parser}

%code requires {
#include "frontends/cairn/syntax/parsing.h"
}

%code {
#undef yylex
#define yylex cairn_next_token

#define ARENA (parser->module->arena)
#define COPY(value) arena_copy(ARENA, &(value), sizeof(value))

/* Enough for the nesting limit, so the stack never moves to the heap. */
#define YYINITDEPTH 512

static void yyerror(const Span *span, CairnParser *parser, const char *message) {
    cairn_fault(parser, FAULT_OF_GRAMMAR, *span, NULL, "this is nested too deeply to be read");
}
}

%union {
    uint32_t width;
    Str text;
    CairnWords words;
    Literal literal;
    Literals *literals;
    MemberArgs *args;
    MaterialToken *token;
    const LogicExpr *expression;
    CallOperand operand;
    CallOperands operands;
    TruthRows rows;
    CairnLine *line;
    CairnLines lines;
    Item *item;
}

%token END 0 "the end of the file"
%token NEWLINE "the end of the line" INDENT "an indented line" DEDENT "the end of the block"
%token <width> MARGIN
%token <literal> NAME "a name" ROW_KEYWORD "a member's keyword"
%token <literal> BOOL "a boolean" INT "a number" SIZE "a size" DECIMAL STRING "a quoted string"
%token <literal> LATER_VALUE BLOCK_ID EXTENDS FORM
%token IMPORT "`import`" GUARD EDIT "`edit`" SET "`set`"
%token <text> RAW "a version"
%token PATTERN "a row's digits" ARROW "`->`" OTHER_SIGN BARE_LOGIC PLAIN_ARGS
%token <lines> PLAIN_LINES
%token SELECTOR_OPEN "a selector in `[ ]`" STATES_OPEN "block states in `[ ]`"
%token CAIRN "`cairn`" REQUIRES "`requires`" TARGETS "`intended_targets`" FLOOR "a version floor"
%token THEME "`theme`" DEF "`def`" STRUCT "`struct`" SITE "`site`" SLOT "`slot`"
%token LOGIC "`logic`" AND "`and`" OR "`or`" NOT "`not`" NAND NOR XOR
%token <literal> CALL
%token ASSERT "`assert`" TRUTH "`truth`" ALWAYS "`always`" EVENTUALLY "`eventually`" WITHIN "`within`"
%token LATENCY AT_MOST "`<=`"

%type <line> header line simple_line member assertion
%type <lines> block lines
%type <item> item_head
%type <args> selector selectors
%type <literal> value arg_value wall
%type <literals> values strings
%type <token> states
%type <literal> signal path
%type <words> signals table_inputs
%type <expression> or xor and unary
%type <operand> operand
%type <operands> operands
%type <rows> rows

%%

file:
    %empty
  | file header NEWLINE                 { cairn_append(&parser->file->headers, $2); }
  | file item_head colon NEWLINE block  { cairn_add_item(parser, *$2, $5); }
  | file EDIT target SET args NEWLINE   { cairn_add_edit(parser, span_join(@2, @5), @3); }
  | file bad_line block
  ;

bad_line: error NEWLINE                 { yyerrok; cairn_forget_line(parser); } ;

header:
    '@' CAIRN RAW                       { ($$ = cairn_line(parser, LINE_CAIRN, @$))->raw = $3; }
  | '@' REQUIRES RAW                    { ($$ = cairn_line(parser, LINE_REQUIRES, @$))->raw = $3; }
  | '@' IMPORT STRING                   { ($$ = cairn_line(parser, LINE_IMPORT, @$))->raw = name_str($3.name); }
  | '@' TARGETS '[' strings ']'
        { ($$ = cairn_line(parser, LINE_TARGETS, @$))->targets = $4 ? *$4 : (Literals){0}; }
  ;

target:
    NAME selectors                      { VEC_PUSH(ARENA, &parser->edit.steps, (EditStep){.keyword = $1, .selector = $2}); }
  | address
  ;

address: step | address '.' step ;

step:
    NAME SELECTOR_OPEN INT ']'          { VEC_PUSH(ARENA, &parser->edit.steps, (EditStep){$1, NULL, $3.number, NULL}); }
  | NAME wall SELECTOR_OPEN INT ']'     { VEC_PUSH(ARENA, &parser->edit.steps, (EditStep){$1, $2.name, $4.number, NULL}); }
  ;

wall: '@' signal                        { $$ = $2; } ;

strings:
    %empty                              { $$ = NULL; }
  | strings STRING comma                { $$ = cairn_add_literal(parser, $1, $2); }
  ;

item_head:
    THEME NAME                          { $$ = COPY(((Item){.kind = ITEM_THEME, .span = @$, .name = $2})); }
  | THEME NAME EXTENDS '=' NAME {
        cairn_add_arg(parser, &$3, &$5);
        $$ = COPY(((Item){ITEM_THEME, @$, $2, .args = cairn_take_args(parser)}));
    }
  | SITE NAME                           { $$ = COPY(((Item){.kind = ITEM_SITE, .span = @$, .name = $2})); }
  | DEF NAME args                       { $$ = COPY(((Item){ITEM_DEF, @$, $2, .args = cairn_take_args(parser)})); }
  | STRUCT NAME args                    { $$ = COPY(((Item){ITEM_STRUCT, @$, $2, .args = cairn_take_args(parser)})); }
  ;

block:
    %empty                              { $$ = (CairnLines){0}; }
  | INDENT lines DEDENT                 { $$ = $2; }
  ;

lines:
    %empty                              { $$ = (CairnLines){0}; }
  | lines line                          { $$ = $1; cairn_append(&$$, $2); }
  ;

line:
    simple_line NEWLINE
  | member NEWLINE block                { $$ = cairn_adopt(parser, (CairnLines){$1, $1, 1}, $3); }
  | PLAIN_LINES block                   { $$ = cairn_adopt(parser, $1, $2); }
  | GUARD NAME NAME NEWLINE block       { $$ = cairn_guard(parser, span_join(@1, @3), $3, $5); }
  | bad_line block                      { $$ = NULL; }
  ;

simple_line:
    FLOOR RAW                           { ($$ = cairn_line(parser, LINE_REQUIRES, @$))->raw = $2; }
  | SLOT NAME ARROW value               { $$ = cairn_slot(parser, @$, $2, $4); }
  | SLOT NAME ARROW FORM args           { $$ = cairn_slot(parser, @$, $2, $4); }
  | ROW_KEYWORD selectors ARROW args    { $$ = cairn_member(parser, LINE_SELECTOR, @$, $1.name, $2); }
  | LOGIC signal '=' or
        { $$ = cairn_line(parser, LINE_LOGIC, @$); $$->logic.signal = $2; $$->logic.value = $4; }
  | BARE_LOGIC                          { $$ = NULL; }
  | assertion                           { $$ = $1; parser->file->has_assertions = true; }
  ;

member:
    NAME parts                          { $$ = cairn_member(parser, LINE_MEMBER, @$, $1.name, NULL); }
  | NAME PLAIN_ARGS parts               { $$ = cairn_member(parser, LINE_MEMBER, @$, $1.name, NULL); }
  | NAME selector parts                 { $$ = cairn_member(parser, LINE_MEMBER, @$, $1.name, $2); }
  ;

parts:
    %empty
  | parts NAME '=' arg_value            { cairn_add_arg(parser, &$2, &$4); }
  | parts value
        { parser->extras.positional = cairn_add_literal(parser, parser->extras.positional, $2); }
  | parts ARROW value                   { cairn_add_binding(parser, @2, $3); }
  ;

selector: SELECTOR_OPEN attributes ']'  { MemberArgs args = cairn_take_args(parser); $$ = COPY(args); } ;
selectors: selector | selectors selector { $$ = cairn_join_selectors(parser, $1, $2); } ;
attributes: %empty | attributes arg | attributes ',' ;
args: %empty | args arg ;
arg: NAME '=' arg_value                 { cairn_add_arg(parser, &$1, &$3); } ;

arg_value:
    value
  | LATER_VALUE
  | BLOCK_ID                            { $$ = cairn_block_id(parser, NEW(ARENA, MaterialToken), $1.name, @$); }
  | BLOCK_ID STATES_OPEN states ']'     { $$ = cairn_block_id(parser, $3, $1.name, @$); }
  ;

value:
    NAME
  | path
  | BOOL
  | INT
  | SIZE
  | DECIMAL
  | STRING
  | '@' signal                          { $$ = cairn_token(parser, NEW(ARENA, MaterialToken), $2.name, @$); }
  | '@' NAME STATES_OPEN states ']'     { $$ = cairn_token(parser, $4, $2.name, @$); }
  | '[' values ']'
        { $$ = (Literal){.span = @$, .kind = LITERAL_LIST, .list = $2 ? $2 : NEW(ARENA, Literals)}; }
  ;

values:
    %empty                              { $$ = NULL; }
  | values value comma                  { $$ = cairn_add_literal(parser, $1, $2); }
  ;

states:
    NAME '=' state_value                { cairn_add_state(parser, $$ = NEW(ARENA, MaterialToken), $1, @3); }
  | states ',' NAME '=' state_value     { cairn_add_state(parser, $$ = $1, $3, @5); }
  ;

state_value: NAME | INT | BOOL ;

signal: NAME | path ;
path: dotted
        { $$ = (CairnWord){@$, LITERAL_PATH, {module_intern(parser->module, buf_str(&parser->dotted))}}; } ;

dotted:
    NAME '.' NAME
        { parser->dotted.length = 0; buf_printf(&parser->dotted, "%s.%s", $1.name->text, $3.name->text); }
  | dotted '.' NAME                     { buf_printf(&parser->dotted, ".%s", $3.name->text); }
  ;

or:
    xor
  | or OR xor                           { $$ = cairn_gate(parser, GATE_OR, @2, $1, $3); }
  | or NOR xor                          { $$ = cairn_gate(parser, GATE_NOR, @2, $1, $3); }
  ;

xor: and | xor XOR and                  { $$ = cairn_gate(parser, GATE_XOR, @2, $1, $3); } ;

and:
    unary
  | and AND unary                       { $$ = cairn_gate(parser, GATE_AND, @2, $1, $3); }
  | and NAND unary                      { $$ = cairn_gate(parser, GATE_NAND, @2, $1, $3); }
  ;

unary:
    NOT unary                           { $$ = cairn_gate(parser, GATE_NOT, @1, $2, NULL); }
  | '(' or ')'                          { $$ = $2; }
  | signal                              { $$ = COPY(((LogicExpr){.signal = $1, .depth = 1})); }
  | CALL '(' operands ')'               { $$ = cairn_call(parser, $1, @$, $3); }
  ;

operands:
    operand                             { $$ = (CallOperands){0}; VEC_PUSH(ARENA, &$$, $1); }
  | operands ',' operand                { $$ = $1; VEC_PUSH(ARENA, &$$, $3); }
  ;

operand:
    or                                  { $$ = (CallOperand){.span = @$, .value = $1}; }
  | NAME '=' or                         { $$ = (CallOperand){.span = @$, .port = $1.name, .value = $3}; }
  | INT                                 { $$ = (CallOperand){.span = @$, .number = $1.number}; }
  ;

assertion:
    ASSERT TRUTH '(' table_inputs ARROW signal ')' '{' rows '}'
        { $$ = cairn_assertion(parser, LINE_TRUTH, @$, (AssertionLine){.inputs = $4, .output = $6, .rows = $9}); }
  | ASSERT ALWAYS '(' signal ARROW EVENTUALLY signal WITHIN INT ')'
        { $$ = cairn_deadline(parser, LINE_ALWAYS, @$, $4, $7, $9); }
  | ASSERT LATENCY '(' signal ARROW signal ')' AT_MOST INT
        { $$ = cairn_deadline(parser, LINE_LATENCY, @$, $4, $6, $9); }
  ;

table_inputs: signals                   { $$ = $1; parser->table_width = $1.count; } ;

signals:
    signal                              { $$ = (CairnWords){0}; VEC_PUSH(ARENA, &$$, $1); }
  | signals ',' signal                  { $$ = $1; VEC_PUSH(ARENA, &$$, $3); }
  ;

rows:
    %empty                              { $$ = (TruthRows){0}; }
  | rows pattern ARROW PATTERN semicolon { $$ = $1; VEC_PUSH(ARENA, &$$, cairn_truth_row(parser, @2, @4)); }
  ;

pattern: PATTERN                        { cairn_check_pattern(parser, @1); } ;

colon: %empty | ':' ;
comma: %empty | ',' ;
semicolon: %empty | ';' ;

%%

#include "frontends/common/expected.h"

static const char *phrase_of(yysymbol_kind_t token, const char *name, char sign, const Fitting *fitting) {
    if (fitting->has[YYSYMBOL_SLOT])
        return "a keyword";
    /* These are the later rules' own, and stand only where the text has asked for them. */
    if (token == YYSYMBOL_LATER_VALUE || token == YYSYMBOL_BLOCK_ID || token == YYSYMBOL_EXTENDS ||
        token == YYSYMBOL_FORM || token == YYSYMBOL_IMPORT || token == YYSYMBOL_GUARD || token == YYSYMBOL_EDIT ||
        (token >= YYSYMBOL_NAND && token <= YYSYMBOL_CALL) || token == YYSYMBOL_LATENCY ||
        (token == YYSYMBOL_SELECTOR_OPEN && fitting->has[YYSYMBOL_ARROW] && !fitting->has[YYSYMBOL_NEWLINE]))
        return NULL;
    /* What could always go on a name, or end a file, would only lengthen the list. */
    if (token == YYSYMBOL_YYEOF || token == YYSYMBOL_PLAIN_ARGS || token == YYSYMBOL_PLAIN_LINES ||
        token == YYSYMBOL_INDENT || token == YYSYMBOL_STATES_OPEN || sign == '.')
        return NULL;
    bool starts_value =
        token == YYSYMBOL_NAME || (token >= YYSYMBOL_BOOL && token <= YYSYMBOL_STRING) || sign == '@' || sign == '[';
    if (starts_value && fitting->has[YYSYMBOL_SIZE])
        return fitting->has[YYSYMBOL_NEWLINE] ? "an argument" : "a value";
    return name;
}

static int yyreport_syntax_error(const yypcontext_t *context, CairnParser *parser) {
    yysymbol_kind_t found = yypcontext_token(context);
    cairn_unexpected(parser, *yypcontext_location(context), found == YYSYMBOL_NEWLINE ? yysymbol_name(found) : NULL,
                     expected_phrases(ARENA, context, phrase_of));
    return 0;
}
