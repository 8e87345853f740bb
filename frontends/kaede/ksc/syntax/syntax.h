/* The syntax tree of KSC. */
#ifndef FRONTENDS_KAEDE_KSC_SYNTAX_SYNTAX_H
#define FRONTENDS_KAEDE_KSC_SYNTAX_SYNTAX_H

#include "frontends/kaede/pins.h"
#include "ir/module.h"

/* How many operators one expression may apply in a row. Later passes recurse that deep. */
enum { KSC_CHAIN_LIMIT = 2000 };

typedef enum ExprKind {
    EXPR_NULL,
    EXPR_BOOLEAN,    /* `number` */
    EXPR_NUMBER,     /* `number` */
    EXPR_STRING,     /* `text` */
    EXPR_NAME,       /* `text` */
    EXPR_PERSISTENT, /* `text`, without the `p.` */
    EXPR_OPERATOR,   /* `op` and its operands; an AND or an OR has any number of them */
    EXPR_ARRAY,
    EXPR_OBJECT,   /* keys and values in turn */
    EXPR_ELEMENT,  /* container, key */
    EXPR_CALL,     /* `text` names the function; the arguments */
    EXPR_TEMPLATE, /* the pieces of a line of dialogue */
    EXPR_ROLE,     /* `op` is a RoleAction; the role's name, the member's, and the argument if it has one */
} ExprKind;

typedef struct Expr Expr;

typedef struct Exprs {
    Expr *first, *last;
    uint32_t count, height;
} Exprs;

struct Expr {
    uint8_t kind; /* an ExprKind */
    uint8_t op;   /* an Op */
    Span span;
    union {
        double number;
        Str text;
    };
    Exprs operands;
    Expr *next;
};

typedef enum StmtKind {
    STMT_BROKEN, /* what was skipped after a syntax error */
    STMT_LABEL,
    STMT_DIALOGUE,
    STMT_ASSIGN,
    STMT_CALL,
    STMT_RETURN,
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_IF,
    STMT_CHOICE,
    STMT_BRANCH, /* an option of a choice, or one branch of an `if`; `else` has no test */
    STMT_LOOP,
    STMT_FUNCTION,
    STMT_CAST,
} StmtKind;

typedef struct Stmt Stmt;

typedef struct Stmts {
    Stmt *first, *last;
    uint32_t count;
} Stmts;

typedef struct Test {
    Expr *expr;  /* or NULL */
    Span inside; /* all that is between the brackets */
} Test;

typedef struct Annotation {
    Type types; /* TYPE_NONE where there is none */
    Span span;
} Annotation;

struct Stmt {
    StmtKind kind;
    Span span;  /* of a label or a function, its name; of another statement with a body, its first word */
    Stmts body; /* of an `if` or a choice, its branches */
    Stmt *next;
    union {
        struct {
            Expr *role, *kind;
            bool is_tag;
        } cast;
        Block *label; /* set when the names are declared */
        Expr *value;  /* a call, or what is returned */
        struct {
            Str speaker;
            Exprs lines;
        } dialogue;
        struct {
            Expr *target, *value; /* a parameter is a `let` without a value */
            Annotation annotation;
            uint8_t op; /* an arithmetic Op, or 0 for `=` */
            bool let;
        } assign;
        struct {
            Test test;
            Str label;
        } branch;
        struct {
            Test test;
            Stmt *start, *step;
        } loop;
        struct {
            Stmts parameters;
            bool gives_value;
            struct KscFunction *declared; /* set when the names are declared */
        } function;
    };
};

/* `it` is each Expr or Stmt of a list in turn. */
#define FOR_LINKED(T, it, list) for (T *it = (list).first; it; it = it->next)

/* Raises the syntax errors, and gives what could be read. The nodes are on `arena`, and their texts are the module's.
 */
Stmts ksc_parse(Module *module, Arena *arena, const Source *source, Pins *pins);

#endif
