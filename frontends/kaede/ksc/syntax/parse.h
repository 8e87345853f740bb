/* What the scanner, the token layer and the grammar of KSC share.
 *
 * lexer.l finds words and signs. tokens.c keeps track of brackets, tells blocks from objects, and turns line ends and
 * `;` into the one END that follows every statement. parser.y builds the tree with tree.c, and advice.c words the
 * errors. */
#ifndef FRONTENDS_KAEDE_KSC_SYNTAX_PARSE_H
#define FRONTENDS_KAEDE_KSC_SYNTAX_PARSE_H

#include "frontends/common/parsing.h"
#include "frontends/common/text.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ksc/syntax/syntax.h"

typedef struct KscToken {
    int kind;
    Span span;
} KscToken;

/* The structure that a later reading of a script with errors is to take from its layout. */
typedef struct Repair {
    uint32_t missing, surplus; /* how many `}` are still to be found missing, or too many */
    bool ends_dialogue;        /* a line that looks like code ends a dialogue */
} Repair;

typedef struct KscParser {
    Module *module;
    Arena *arena; /* of the tree */
    const Source *source;
    Stmts script;
    Pins *pins;
    Repair repair;
    uint32_t errors_before; /* the module's count, when this reading started */

    /* The scanner's. */
    Scanner scanner;
    Span scanned;
    Span dialogue;  /* the line that opened the present dialogue */
    Span line;      /* the present line of it, trimmed */
    bool has_prose; /* it has had a line that is not empty */

    /* The token layer's. */
    VEC(KscToken) open;  /* the brackets that are not closed yet */
    VEC(KscToken) ready; /* tokens for the grammar, from `taken` on */
    uint32_t taken;
    KscToken last;     /* the latest that was made ready */
    KscToken held_end; /* an END that is dropped if `else` or `{` comes next */
    KscToken given[2]; /* the latest two that the grammar took, the latest first */
    KscToken unclosed; /* a bracket that was given up on to make the latest token */
    uint32_t blocks, prefixes;
    Repair wanted; /* the braces that did not pair up */

    /* The grammar's. */
    Span skipped_block;   /* the `}` of the latest block with a broken heading */
    uint32_t stray_prose; /* the number of the latest line of text outside a dialogue */
    bool recovering, abandoned;
} KscParser;

/* lexer.l */
KscToken ksc_scan(KscParser *parser);
void ksc_start_scanner(KscParser *parser);

/* tokens.c */
KscToken ksc_next_token(KscParser *parser);
bool ksc_in_brackets(const KscParser *parser);
void ksc_open_brace(KscParser *parser, KscToken token);
void ksc_close_block(KscParser *parser, Span span);

/* Raises E_LIMIT and ends the file there. */
void ksc_too_deep(KscParser *parser, Span span);

/* role_syntax.c. Each takes the spans of tokens, and raises E_SYNTAX where their words are the wrong ones. */
Stmt *ksc_cast(KscParser *parser, Span keyword, Span role, Span tag, Span kind);
Expr *ksc_role_read(KscParser *parser, Span role, Span property);
Expr *ksc_role_test(KscParser *parser, Expr *read, Span keyword, Span stage);
Expr *ksc_role_call(KscParser *parser, Span span, Expr *read, Span name, Span agent);
Expr *ksc_role_value(KscParser *parser, Expr *call);
Stmt *ksc_role_write(KscParser *parser, Span span, Expr *read, Span sign, Expr *value);

/* advice.c */
void ksc_syntax_error(KscParser *parser, Phrases expected);

/* For the present line, which should have been code, or the end of its dialogue. */
void ksc_refuse_open_dialogue(KscParser *parser);

/* repair.c. Supplies or drops braces before a token, as the indentation shows. False if the token is dropped. */
bool ksc_repair_braces(KscParser *parser, KscToken token);

/* tree.c */
Expr *ksc_expr(KscParser *parser, ExprKind kind, Span span, Exprs operands);
Expr *ksc_word(KscParser *parser, ExprKind kind, Span span);
Expr *ksc_number(KscParser *parser, ExprKind kind, Span span, double value);
Expr *ksc_number_literal(KscParser *parser, Span span);
Expr *ksc_string_literal(KscParser *parser, Span span);
Expr *ksc_operator(KscParser *parser, Op op, Span span, Expr *left, Expr *right);
Expr *ksc_element(KscParser *parser, Span span, Expr *container, Expr *key);
Expr *ksc_property(KscParser *parser, Expr *container, Span name);
Expr *ksc_call(KscParser *parser, Span span, Span name, Exprs arguments);
Exprs ksc_add_expr(Exprs list, Expr *expr);
Type ksc_type_named(KscParser *parser, Span span);
Op ksc_update_op(const KscParser *parser, Span sign);

Stmt *ksc_stmt(KscParser *parser, StmtKind kind, Span span, Stmts body);
Stmt *ksc_assignment(KscParser *parser, Span span, Expr *target, uint8_t op, Expr *value);
Stmt *ksc_declaration(KscParser *parser, Span span, Span name, Annotation annotation, Expr *value, bool let);
Stmt *ksc_branch(KscParser *parser, Span span, Test test, Stmts body);
Stmt *ksc_loop(KscParser *parser, Span span, Stmt *start, Test test, Stmt *step, Stmts body);
Stmts ksc_add_stmt(Stmts list, Stmt *stmt);

/* The name on a line that starts with `*` or `#`. */
Span ksc_line_name(const KscParser *parser, Span line);

/* Raises an error unless a body starts on the line where what comes before it ends. */
void ksc_expect_same_line(KscParser *parser, Span before, Span body);

#endif
