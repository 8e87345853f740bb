/* Checking KSC and lowering it, in two walks: declare.c finds every name, then statement.c, expression.c and call.c
 * check and lower in source order, which is the order in which types become known.
 * A mistake that does not stop a script from loading lowers to code that fails when it is reached. */
#ifndef FRONTENDS_KAEDE_KSC_LOWER_H
#define FRONTENDS_KAEDE_KSC_LOWER_H

#include "frontends/common/text.h"
#include "frontends/kaede/ksc/builtins.h"
#include "frontends/kaede/ksc/syntax/syntax.h"
#include "frontends/kaede/layout.h"
#include "support/tables/story/utilities.h"

/* What is known of a variable. */
typedef struct Facts {
    Variable *variable;
    Annotation annotation;
    Type known; /* from its first assignment of a known type */
    Span known_from;
    bool parameter, assigned, updated, warned;
    VEC(Str) texts;       /* the string literals that it is given */
    bool is_computed;     /* it is given anything else too */
    bool is_set_by_pages; /* KS stores in it, which may give it any type */
} Facts;

typedef struct KscFunction {
    const Stmt *syntax;
    Function *function;
    Symbol *scope; /* of its locals */
    VEC(Facts *) parameters;
} KscFunction;

typedef struct Loop {
    Block *next, *end;
} Loop;

typedef struct KscLowering {
    Module *module;
    const Source *source;
    Story *story;
    Builder *builder;
    const KscFunction *function; /* NULL at the top level */
    const Loop *loop;
    Map facts; /* by Symbol: the Facts of a variable, the KscFunction of a function */

    bool damaged;   /* there was a syntax error */
    Map suppressed; /* the Names in the text that was skipped, which may have declared them */
    MadeBuiltins builtins;

    /* Of a script that the pages of a work call; otherwise NULL. */
    Symbol *page;             /* the scope of its labels and functions */
    const char *label_prefix; /* what the story's names for its labels start with */
    Block *leave;             /* the label at which it goes back to the page; made when it is first needed */
    Variable *is_leaving;
} KscLowering;

/* A lowered expression. `known` is one type, or TYPE_NONE where that is left to the run. */
typedef struct Typed {
    Node *node;
    Type known;
} Typed;

/* declare.c. False if the script is nested too deep to go on with. */
bool ksc_declare(KscLowering *lowering, Stmts script);

/* The variable that a NAME or a PERSISTENT means where it stands, created as a global if need be. */
Facts *ksc_variable(KscLowering *lowering, const Expr *name);

/* The name alone, without `p.` or arguments. */
static inline Span ksc_name_span(const KscLowering *lowering, const Expr *expr) {
    return span_of(lowering->source, expr->text);
}

/* Whether a name that seems unknown may have been declared in text that could not be read. */
bool ksc_is_suppressed(const KscLowering *lowering, Str name);

/* expression.c */
Typed ksc_lower_value(KscLowering *lowering, const Expr *expr);
Node *ksc_lower_assignment(KscLowering *lowering, const Stmt *stmt);

/* call.c */
Typed ksc_lower_call(KscLowering *lowering, const Expr *call);
void ksc_lower_call_statement(KscLowering *lowering, const Expr *call);

/* script.c. Drops the errors that a draft can be played with, in the sources from `first_file` on. */
void ksc_keep_load_errors(Diagnostics *diags, uint32_t first_file);

/* called.c: what differs in a script that a page calls. A label that is computed, and a whole GOSUB. */
Node *ksc_qualify_label(KscLowering *lowering, Node *name);
void ksc_emit_gosub(KscLowering *lowering, Node *gosub);

/* statement.c */
void ksc_lower_statements(KscLowering *lowering, Stmts statements);

/* slips.c. Each warns of what its name says. `string` is a literal that a command takes as a name. */
void ksc_check_backslashes(KscLowering *lowering, Span string);
void ksc_check_label(KscLowering *lowering, const Stmt *option);
void ksc_check_time(KscLowering *lowering, const Node *milliseconds);
void ksc_check_comparison(KscLowering *lowering, const Expr *comparison);
void ksc_check_dialogue(KscLowering *lowering, const Stmt *dialogue);
void ksc_check_prose(KscLowering *lowering, const Stmt *dialogue, Span line);
void ksc_check_keys(KscLowering *lowering, const Expr *object);

#endif
