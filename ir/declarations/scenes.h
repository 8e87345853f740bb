/* What joins a world to its stories: the scenes that the world starts, and the roles through which a story uses it.
 *
 * The two sides are separate modules, and their code speaks of each other only by name. The front ends record here
 * what they could not check alone, and passes/scenes checks it against a Game. */
#ifndef IR_DECLARATIONS_SCENES_H
#define IR_DECLARATIONS_SCENES_H

#include "ir/declarations/world.h"
#include "ir/module.h"
#include "support/tables/story/roles.h"

/* ---- A world's side ---- */

typedef struct CastEntry {
    Name role;
    Span key, word;
    bool is_self;
} CastEntry;

/* One `scene` effect. Its IR_SCENE has an operand for each entry of the cast. */
typedef struct SceneStart {
    Span span;
    Name story, label; /* the label may be NULL */
    Span story_span, label_span;
    VEC(CastEntry) cast;
    bool is_flawed;          /* a mistake has been reported in it, so what it seems to lack proves nothing */
    const Function *effects; /* the function that it stands in */
} SceneStart;

/* ---- A story's side ---- */

/* The declaration of a SYM_ROLE. */
typedef struct RoleDeclaration {
    Symbol *symbol;
    Symbol *kind; /* a SYM_TAG or a SYM_TYPE, which this module only mentions */
    Span kind_span;
} RoleDeclaration;

/* An IR_ROLE, or a comparison of what one reads. */
typedef struct RoleUse {
    Span span;
    const Node *node;
    bool is_comparison, is_ordering;
    const Node *value; /* what is written, or compared with */
    Type known;        /* that value's type, or TYPE_NONE where it is left to the run */
} RoleUse;

typedef struct Cast {
    VEC(RoleDeclaration *) roles;
    VEC(RoleUse) uses;
    Span first_mention;
    Map views; /* see cast_view */
} Cast;

/* The operands of an IR_ROLE. The first two are STRINGs, whose spans are those of the names alone. */
static inline const Node *role_of(const Node *node) {
    return node->operands[0];
}

static inline const Node *role_member(const Node *node) {
    return node->operands[1];
}

static inline const Node *role_argument(const Node *node) {
    return node->operands[2];
}

/* Where the text of a STRING stands, without any quotes. */
static inline Span name_span_of(const Node *string) {
    Span span = string->span;
    uint32_t quotes = span.end - span.start == node_text(string).length + 2;
    return (Span){span.file, span.start + quotes, span.end - quotes};
}

/* These give the module its Cast. Names are passed as STRING nodes. */
void cast_declare(Module *module, const Node *role, const Node *kind, bool is_tag);

/* An IR_ROLE. `known` is the argument's type, where that is known before the run. */
Node *cast_use(Module *module, Span span, RoleAction action, Node *role, Node *member, Node *argument, Type known);

/* Notes a comparison for checking, if `side` reads a role. */
void cast_compare(Module *module, const Node *comparison, const Node *side, const Node *other, Type known);

/* Compares a property with a literal, which is false where the property is missing. */
Node *cast_test(Module *module, Span span, Node *role, Node *property, Op comparison, Node *literal);

/* The comparison that a sign such as `<=` stands for, or IR_NULL. */
Op cast_comparison(Str sign);

/* ---- Both sides together ---- */

typedef struct GameStory {
    const char *name;
    uint32_t count;       /* how many stories have this name */
    bool is_played;       /* some scene names it */
    const Module *module; /* as its front end left it; NULL unless it is played and has the name to itself */
    VEC(Name) entries;    /* the labels that scenes start at, in the world's names */
    Interner labels;      /* all that its module has */
} GameStory;

/* What the modules of one tree may know of each other. It never changes once it is made, so threads can share it. */
typedef struct Game {
    const Module *world; /* as its front end left it; NULL if there is none, or if it starts no scene */
    Interner names;
    VEC(GameStory) stories; /* by the id of the name */
    Interner given;         /* the symbols that the played stories write */
} Game;

/* NULL if no story has that name. */
const GameStory *game_story(const Game *game, Str name);

/* Whether the type has the tag, or is the type or a variant of it. The two may be of different modules. */
bool role_fits(const Symbol *kind, const ObjectType *type);

/* What the types that fit a role have between them. Its keys are the ids of the world's symbols. */
typedef struct RoleView {
    uint32_t type_count;
    Map property_types; /* TYPE_NUMBER, TYPE_STRING or both */
    Map stages, interactions;
    SymbolList members; /* each of those symbols, once */
} RoleView;

/* NULL if the story declares no such role and the world has no such singleton. It lives in the story's module. */
const RoleView *cast_view(Module *story, const Module *world, Str role);

/* What reading a property gives where it is not missing, if all the types that fit agree; otherwise TYPE_NONE. */
Type cast_read_type(Module *story, const Module *world, const Node *read);

#endif
