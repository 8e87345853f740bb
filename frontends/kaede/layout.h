/* The shapes that both notations lower to. They are those of Op[], which is a transcription of the blocks:
 *
 *     if (c) { T } else { E }          choice { "a" { A } "b" { B } }
 *
 *           branch c, then                   choose a, b
 *           E                             a: A
 *           goto end                         goto end
 *     then: T                             b: B
 *     end:                              end:
 *
 * A front end lowers in source order all the same: each `then` is set aside until the rest of its chain is placed. */
#ifndef FRONTENDS_KAEDE_LAYOUT_H
#define FRONTENDS_KAEDE_LAYOUT_H

#include "ir/build.h"
#include "ir/declarations/story.h"
#include "support/tables/story/commands.h"

/* A story whose script is open in `builder`. */
Story *layout_story(Module *module, const char *id, Span start, Builder *builder);

/* Appends the node with which a statement of the source starts. */
Node *layout_statement(Builder *builder, Node *node);

/* Declares a label and gives its block, for layout_label to place. Of two alike, the earlier loses its `label`. */
Block *layout_declare_label(Module *module, Symbol *scope, Str name, Span span);
void layout_label(Builder *builder, Story *story, Block *block);

/* A global as one of the notations sees it: the variable itself, or a copy if the other notation made it. */
Variable *layout_view(Module *module, Variable *global, bool loose);

/* A field of a PRESENT, and the constant in one. */
Node *layout_field(Module *module, Span span, Str name, Node *value);
Node *layout_constant(Module *module, Span span, CommandValue value);

typedef struct Aside {
    Block **blocks;
    uint32_t count;
    Block *open;
} Aside;

/* `if`, any number of `else if`, and `else`. Call chain_open and chain_close around each branch that has a condition,
 * call chain_else and lower that branch if there is one, and finish. */
typedef struct Chain {
    Builder *builder;
    Span span;
    const Arm *outer;
    Block *otherwise;
    Arm *rest; /* that of `otherwise` */
    uint32_t first_block;
    VEC(Aside) branches;
} Chain;

Chain chain_start(Builder *builder, Span span);
void chain_open(Chain *chain, Span keyword, Node *condition);
void chain_close(Chain *chain);
void chain_else(Chain *chain, Span keyword);
void chain_finish(Chain *chain);

/* A choice of `count` options. Call menu_option before lowering each one's block, and finish. */
typedef struct Menu {
    Builder *builder;
    const Arm *outer;
    Node *choose;
    Block *end;
    uint32_t options;
} Menu;

Menu menu_start(Builder *builder, Span span, uint32_t count);
void menu_option(Menu *menu, Span span, Str label, Node *condition);
void menu_finish(Menu *menu);

#endif
