/* Lattice's grammar. The layer in tokens.h has already dropped unknown declarations and the optional `;` after a
 * closing brace. After an error it skips the rest of the statement and sends RESUME. */
%require "3.8"
%define api.pure full
%define api.prefix {lattice_yy}
%define api.location.type {Span}
%define parse.error custom
%define parse.lac full
%locations
%expect 0
%param {LatticeReader *reader}

%code requires {
#include "frontends/lattice/syntax/syntax.h"

typedef struct LatticeReader LatticeReader;

/* What stands between the braces of a scene or a block. */
typedef struct LatticeBody {
    FieldList fields;
    ClauseList children;
} LatticeBody;
}

%code provides {
#define LATTICE_STYPE LATTICE_YYSTYPE
#define LATTICE_EOF LATTICE_YYEOF
#define LATTICE_error LATTICE_YYerror
}

%union {
    LatticeWord word;
    Str text;
    Term *term;
    Field *field;
    FieldList fields;
    Clause *clause;
    ClauseList clauses;
    LatticeBody body;
}

%code {
#include "frontends/lattice/syntax/tokens.h"

#undef yylex
#define yylex lattice_lex
#define CLAUSE(...) ((Clause *)arena_copy(reader->module->arena, &(Clause){__VA_ARGS__}, sizeof(Clause)))
#define TERM(...) ((Term *)arena_copy(reader->module->arena, &(Term){__VA_ARGS__}, sizeof(Term)))
#define FIELD(...) ((Field *)arena_copy(reader->module->arena, &(Field){__VA_ARGS__}, sizeof(Field)))

static ClauseList with_clause(ClauseList list, Clause *clause) {
    if (clause)
        LIST_APPEND(list, clause);
    return list;
}

static FieldList joined(FieldList list, FieldList more) {
    if (!more.first)
        return list;
    LIST_APPEND(list, more.first);
    return (FieldList){list.first, more.last};
}

static FieldList with_field(FieldList list, Field *field) {
    return joined(list, (FieldList){field, field});
}

static void yyerror(const Span *span, LatticeReader *reader, const char *message) {
    diag(reader->module->diags, E_LIMIT, *span, "there is not enough memory to read this");
}
}

/* The keywords that start a statement run from IMPORT to END, those of declarations up to BLOCK. */
%token TOKEN_IMPORT "`import`" TOKEN_STORY "`story`" TOKEN_ENTITY "`entity`" TOKEN_PREDICATE "`predicate`"
%token TOKEN_STATE "`state`" TOKEN_POOL "`pool`" TOKEN_MODULE "`module`" TOKEN_SCENE "`scene`" TOKEN_BLOCK "`block`"
%token TOKEN_NEXT "`next`" TOKEN_CHOICE "`choice`" TOKEN_OPTION "`option`" TOKEN_ENTER "`enter`"
%token TOKEN_COMPLETE "`complete`" TOKEN_END "`end`" TOKEN_GROUP "`group`" TOKEN_ARROW "`->`" TOKEN_RESUME
%token <word> TOKEN_ID "a name"
%token <text> TOKEN_STRING "a string" TOKEN_PROSE "prose"
%token TOKEN_LITERAL "a number"
%token TOKEN_CAST TOKEN_THEN TOKEN_SIGNAL "`signal`"
%token <word> TOKEN_ROLE "a role" TOKEN_SIGN "a sign such as `=` or `>`"

%type <clause> declaration scene block flow option
%type <clauses> scenes options
%type <clause> role_use
%type <clauses> then role_uses
%type <body> scene_body block_body
%type <fields> fields tuple list some_fields items some_items
%type <field> field item
%type <term> value

%%

file: %empty
    | file declaration { reader->clauses = with_clause(reader->clauses, $2); }
    | file skipped

skipped: error TOKEN_RESUME { yyerrok; }

declaration:
      "`import`" "a string" ';'
        { $$ = CLAUSE(CLAUSE_IMPORT, @1, .value = TERM(TERM_STRING, @2, .text = $2)); }
    | "`story`" "a name" fields ';' { $$ = CLAUSE(CLAUSE_STORY, @1, .id = $2, .fields = $3); }
    | "`entity`" "a name" "a name" fields ';' { $$ = CLAUSE(CLAUSE_ENTITY, @1, .id = $3, .sort = $2, .fields = $4); }
    | "`predicate`" "a name" fields ';' { $$ = CLAUSE(CLAUSE_PREDICATE, @1, .id = $2, .fields = $3); }
    | "`state`" "a name" fields ':' "a name" '{' tuple '}'
        { $$ = CLAUSE(CLAUSE_STATE, @1, .id = $2, .fields = $3, .sort = $5, .tuple = $7); }
    | "`state`" "a name" fields ':' "a name" '{' role_use '}'
        { $$ = CLAUSE(CLAUSE_STATE, @1, .id = $2, .fields = $3, .sort = $5, .children = {$7, $7}); }
    | TOKEN_CAST "a role" ':' "a name" ';' { $$ = CLAUSE(CLAUSE_CAST, @1, .id = $2, .target = $4); }
    | TOKEN_CAST "a role" ':' "a name" "a name" ';' { $$ = CLAUSE(CLAUSE_CAST, @1, .id = $2, .sort = $4, .target = $5); }
    | "`state`" "`group`" "a name" fields ';' { $$ = CLAUSE(CLAUSE_GROUP, @1, .id = $3, .fields = $4); }
    | "`pool`" "a name" fields ';' { $$ = CLAUSE(CLAUSE_POOL, @1, .id = $2, .fields = $3); }
    | "`module`" "a name" fields '{' scenes '}'
        { $$ = CLAUSE(CLAUSE_MODULE, @1, .id = $2, .fields = $3, .children = $5); }
    | scene

tuple: list
    | skipped { $$ = (FieldList){0}; }

scenes: %empty { $$ = (ClauseList){0}; }
    | scenes scene { $$ = with_clause($1, $2); }
    | scenes skipped

scene: "`scene`" "a name" fields '{' scene_body '}'
        { $$ = CLAUSE(CLAUSE_SCENE, @1, .id = $2, .fields = joined($3, $5.fields), .children = $5.children); }

scene_body: %empty { $$ = (LatticeBody){0}; }
    | scene_body block { $$ = (LatticeBody){$1.fields, with_clause($1.children, $2)}; }
    | scene_body field ';' { $$ = (LatticeBody){with_field($1.fields, $2), $1.children}; }
    | scene_body skipped

block: "`block`" "a name" fields '{' block_body '}'
        { $$ = CLAUSE(CLAUSE_BLOCK, @1, .id = $2, .fields = joined($3, $5.fields), .children = $5.children); }

block_body: %empty { $$ = (LatticeBody){0}; }
    | block_body flow { $$ = (LatticeBody){$1.fields, with_clause($1.children, $2)}; }
    | block_body field ';' { $$ = (LatticeBody){with_field($1.fields, $2), $1.children}; }
    | block_body skipped

flow: "`next`" "`->`" "a name" ';' { $$ = CLAUSE(CLAUSE_NEXT, @1, .target = $3); }
    | "`choice`" '{' options '}' { $$ = CLAUSE(CLAUSE_CHOICE, @1, .children = $3); }
    | "`enter`" "a name" "`->`" "a name" ';' { $$ = CLAUSE(CLAUSE_ENTER, @1, .id = $2, .target = $4); }
    | "`complete`" fields ';' { $$ = CLAUSE(CLAUSE_COMPLETE, @1, .fields = $2); }
    | "`complete`" fields then { $$ = CLAUSE(CLAUSE_COMPLETE, @1, .fields = $2, .children = $3); }
    | "`end`" then { $$ = CLAUSE(CLAUSE_END, @1, .children = $2); }
    | "`end`" ';' { $$ = CLAUSE(CLAUSE_END, @1, .next = NULL); }

then: TOKEN_THEN '{' role_uses '}' { $$ = $3; }

role_uses: %empty { $$ = (ClauseList){0}; }
    | role_uses role_use ';' { $$ = with_clause($1, $2); }
    | role_uses "`signal`" "a role" "a name" ';'
        { $$ = with_clause($1, CLAUSE(CLAUSE_ROLE_USE, span_join(@2, @4), .id = $3, .sort = $4)); }
    | role_uses skipped

role_use: "a role" '.' "a name" TOKEN_SIGN value
        { $$ = CLAUSE(CLAUSE_ROLE_USE, @$, .id = $1, .sort = $3, .target = $4, .value = $5); }
    | "a role" '.' "a name" "a name" value
        { $$ = CLAUSE(CLAUSE_ROLE_USE, @$, .id = $1, .sort = $3, .target = $4, .value = $5); }

options: %empty { $$ = (ClauseList){0}; }
    | options option { $$ = with_clause($1, $2); }
    | options skipped

option: "`option`" "a name" ':' value "`->`" "a name" ';'
        { $$ = CLAUSE(CLAUSE_OPTION, @1, .id = $2, .value = $4, .target = $6); }

fields: %empty { $$ = (FieldList){0}; }
    | '(' list ')' { $$ = $2; }

list: %empty { $$ = (FieldList){0}; }
    | some_fields
    | some_fields ','

some_fields: field { $$ = (FieldList){$1, $1}; }
    | some_fields ',' field { $$ = with_field($1, $3); }

field: "a name" ':' value { $$ = FIELD(.key = $1, .value = $3); }

value: "a string" { $$ = TERM(TERM_STRING, @$, .text = $1); }
    | "prose" { $$ = TERM(TERM_PROSE, @$, .text = $1); }
    | "a number" { $$ = TERM(TERM_LITERAL, @$, .name = NULL); }
    | "a name" { $$ = TERM(TERM_ID, @$, .name = $1.name); }
    | "a name" '(' items ')' { $$ = TERM(TERM_CALL, @$, .name = $1.name, .items = $3); }
    | '[' items ']' { $$ = TERM(TERM_LIST, @$, .items = $2); }

items: %empty { $$ = (FieldList){0}; }
    | some_items
    | some_items ','

some_items: item { $$ = (FieldList){$1, $1}; }
    | some_items ',' item { $$ = with_field($1, $3); }

item: field
    | value { $$ = FIELD(.value = $1); }

%%

#include "frontends/common/expected.h"

/* Where many tokens fit, they are named as the one thing that they start. */
static const char *phrase_of(yysymbol_kind_t token, const char *name, char sign, const Fitting *fitting) {
    /* A writer who has not begun with roles is not looking for these. */
    if (token == YYSYMBOL_TOKEN_THEN || (token == YYSYMBOL_TOKEN_ROLE && fitting->has[YYSYMBOL_TOKEN_ID]))
        return NULL;
    if (fitting->has[YYSYMBOL_TOKEN_PROSE])
        return "a value";
    if (fitting->has[YYSYMBOL_TOKEN_NEXT])
        return "a field such as `text`, a flow such as `next`, or `}`";
    return fitting->has[YYSYMBOL_TOKEN_STORY] ? "a declaration, such as `scene` or `module`" : name;
}

static int yyreport_syntax_error(const yypcontext_t *context, LatticeReader *reader) {
    lattice_syntax_error(reader, expected_phrases(reader->module->arena, context, phrase_of));
    return 0;
}
