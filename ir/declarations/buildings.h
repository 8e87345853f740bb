/* Declarations of a file of buildings: bodies of members with typed arguments, themes, sites and minimum versions.
 *
 * They exist for a file with errors too, because lowering runs on those and has findings of its own; so an argument
 * that cannot be used stays, marked. Only a file that does not parse may have none.
 *
 * What depends on the edition is an array indexed by Edition, whose last entry (NO_EDITION) serves when none is given.
 * The check stage's own findings are for `Buildings.edition` alone. */
#ifndef IR_DECLARATIONS_BUILDINGS_H
#define IR_DECLARATIONS_BUILDINGS_H

#include "ir/declarations/members.h"
#include "ir/module.h"
#include "ir/voxels/block.h"
#include "ir/voxels/geometry.h"
#include "ir/voxels/tag.h"
#include "support/tables/minecraft/editions.h"

/* The versions of the language that the old and the later rules implement. */
#define CAIRN_VERSION "2026.10.0"
#define CAIRN_LATER_VERSION "2026.11.0"

static inline const char *cairn_version_of(CairnRules rules) {
    return rules == RULES_LATER ? CAIRN_LATER_VERSION : CAIRN_VERSION;
}

enum { EDITION_PICKS = EDITION_COUNT + 1 };

/* Values */

typedef struct TokenState {
    Name property, value;
} TokenState;

/* `@oak_log[axis=x]`, or with a dot `@wood.dark`. */
typedef struct MaterialToken {
    Span span;
    Name name; /* without the `@` and the states */
    Name text; /* without the `@` and spaces, the states as written: `oak_log[axis=x]` */
    bool abstract;
    bool raw;               /* written as `minecraft:stone`: the target's own id, which is never respelt */
    VEC(TokenState) states; /* sorted by property */
} MaterialToken;

typedef enum LiteralKind {
    LITERAL_WORD,
    LITERAL_STRING,
    LITERAL_PATH, /* names with dots between them */
    LITERAL_BOOL,
    LITERAL_INT,
    LITERAL_SIZE,
    LITERAL_TOKEN,
    LITERAL_LIST,
    LITERAL_DECIMAL,
    LITERAL_CELL,
    LITERAL_BLOCK_ID, /* `minecraft:stone`, as a raw token */
    LITERAL_COMPOUND,
    LITERAL_PARAM, /* `$name`; the check stage puts the value in its place */
} LiteralKind;

typedef struct Extent {
    uint32_t w, h;
} Extent;

/* Data for the game, in its own notation (SNBT). */
typedef struct Compound {
    Str text;
    NbtTags tags;
} Compound;

typedef struct Literal {
    Span span;
    LiteralKind kind;
    union {
        Name name;      /* WORD, STRING; PATH, as `a.b`; PARAM */
        int64_t number; /* INT, BOOL */
        double real;
        Extent size;
        const Point *cell; /* each part is at most 2^32 */
        const Compound *compound;
        const MaterialToken *token;
        const struct Literals *list;
    };
} Literal;

typedef struct Literals {
    Literal *items;
    uint32_t count, capacity;
} Literals;

/* The text of a name or a string; NULL for anything else. */
static inline Name literal_label(const Literal *literal) {
    return literal->kind == LITERAL_WORD || literal->kind == LITERAL_STRING ? literal->name : NULL;
}

/* The name of an item, entity or the like, without any `minecraft:`. */
static inline Name literal_item(const Literal *literal) {
    return literal->kind == LITERAL_BLOCK_ID ? literal->token->name : literal->name;
}

/* Adds it as it would be written. */
void literal_spell(Buf *out, const Literal *literal);

/* Whether it is `sig.NAME`. */
bool is_signal_name(Name name);

/* Members */

typedef enum ArgState {
    ARG_USABLE,
    ARG_DEFERS,  /* lowering gives the member W_DEFERRED_MEMBER */
    ARG_IGNORED, /* lowering gives the value W_IGNORED_ARGUMENT, and uses the default */
    ARG_SETTLED, /* not to be read, and the check stage has said all there is to say */
} ArgState;

typedef struct MemberArg {
    Name name;
    uint32_t start;   /* of the key, in the value's file */
    uint8_t key;      /* an ArgKey */
    uint8_t state;    /* an ArgState */
    bool substituted; /* the value is a parameter's, and its span is that of the `$name` */
    uint8_t choice;   /* of a usable word: its place among the rule's words */
    Literal value;
} MemberArg;

/* In source order. Of two with one key, the later counts and the earlier is ARG_SETTLED. */
typedef struct MemberArgs {
    MemberArg *items;
    uint32_t count;
} MemberArgs;

/* The `edit` lines that selected a member, the latest first. */
typedef struct EditTrail {
    Span line;
    const struct EditTrail *earlier;
} EditTrail;

typedef struct Members {
    struct Member *items;
    uint32_t count;
} Members;

/* What few members have. It is kept apart because members, with their arguments, are most of a large file's memory. */
typedef struct MemberExtras {
    const MemberArgs *selector; /* NULL without brackets. An actuator that has one is a patch, and builds nothing */
    const Literal *binding;     /* what follows `->`, or NULL */
    const EditTrail *edits;
    const struct Body *piece; /* the def that a piece of furniture uses; NULL for a ready one */
    Members children;         /* under anything but a usable top `level` they have been refused, and build nothing */
} MemberExtras;

extern const MemberExtras no_member_extras;

typedef struct Member {
    Span line;      /* without its children or comment */
    uint8_t kind;   /* a MemberKind; perhaps MEMBER_UNKNOWN */
    uint8_t rules;  /* the file's CairnRules */
    uint8_t guard;  /* the Edition that alone builds it, or NO_EDITION */
    bool misplaced; /* in the wrong kind of body. Like an unknown one, lowering defers it */
    Name keyword;
    Symbol *symbol; /* of its `id=`; NULL if it has none, or an earlier member has it */
    MemberArgs args;
    const MemberExtras *extras; /* never NULL: most members share no_member_extras */
} Member;

/* The last argument with that key, whatever its state; NULL if there is none. */
const MemberArg *args_find(const MemberArgs *args, ArgKey key);

/* The same for a member, but NULL unless it is usable. */
const MemberArg *member_usable(const Member *member, ArgKey key);

/* A usable argument's value, or else the default: NULL for a label. A boolean is a number. */
Name member_label(const Member *member, ArgKey key);
int64_t member_number(const Member *member, ArgKey key);
unsigned member_choice(const Member *member, ArgKey key);

/* The rule of the first argument that keeps a known member from being built, by being absent or ARG_DEFERS; or NULL.
 * A missing `mat_slot=` is not among them: that is the check stage's error. */
const ArgRule *member_fault(const Member *member);

static inline Span arg_span(const MemberArg *arg) {
    return (Span){arg->value.span.file, arg->start, arg->value.span.end};
}

static inline uint32_t member_line_number(const Module *module, const Member *member) {
    return source_line_of(span_source(&module->sources, member->line), member->line.start);
}

static inline bool member_is_patch(const Member *member) {
    return member->extras->selector && actuator_key(member->kind) != ARG_UNKNOWN;
}

static inline const ArgRule *member_rule(const Member *member, ArgKey key) {
    return arg_rule(member->rules, member->kind, key);
}

/* Whether arguments have all that a selector asks for. `level` is the id of the level above them, or NULL. */
bool selector_matches(const MemberArgs *selector, const MemberArgs *args, Name level);

/* Furniture that needs no def. It faces south, and is one block deep. */
typedef struct ReadyPiece {
    const char *name;
    uint32_t width;
    struct ReadyBox {
        const char *slot, *block, *states; /* the block is used unless the theme binds the slot */
        uint8_t x, low, high;
    } boxes[4];
} ReadyPiece;

/* Ending in a zeroed one. */
extern const ReadyPiece ready_pieces[];
const ReadyPiece *ready_piece_named(Str name);

/* Versions */

typedef struct MinVersion {
    Span line;
    Edition edition; /* the one that it names, or NO_EDITION */
    Str label;
    const Symbol *declared_by; /* a def or a theme; NULL for `@requires` */
} MinVersion;

typedef VEC(const MinVersion *) MinVersions;

typedef enum MinVersionVerdict { MIN_VERSION_MET, MIN_VERSION_TOO_HIGH, MIN_VERSION_UNORDERABLE } MinVersionVerdict;

MinVersionVerdict min_version_judge(const MinVersion *minimum, const GameTarget *target);

/* `version>=1.21` or `java version>=1.21`. */
const char *min_version_text(Arena *arena, const MinVersion *minimum);

/* Themes */

typedef enum FormKind { FORM_TEXT_DISPLAY, FORM_SIGN, FORM_MIX } FormKind;

typedef struct WeightedToken {
    const MaterialToken *token;
    uint32_t weight;
} WeightedToken;

/* What a slot may be bound to besides a block. */
typedef struct SlotForm {
    FormKind kind;
    Member settings; /* of a display or a sign: a member of that kind with the form's keys. Its line is the form */
    VEC(WeightedToken) tokens;
    uint32_t seed;
} SlotForm;

/* `walls[class=outer] -> trim=@oak_log`, or a `frame=` for doors or windows. */
typedef struct ThemeRow {
    MemberKind kind;
    const MemberArgs *selector;
    const MaterialToken *token; /* NULL for a row that binds nothing that is built */
} ThemeRow;

typedef struct ThemeSlot {
    Name name;
    const MaterialToken *token; /* NULL if the slot is bound to something else */
    const SlotForm *form;
} ThemeSlot;

typedef struct Theme {
    Name name;      /* with its `_java` or `_bedrock` */
    Symbol *symbol; /* the scope of its slots */
    VEC(const ThemeSlot *) slots;
    VEC(ThemeRow) rows;
    MinVersions min_versions;
} Theme;

/* The slot of that name, if it is bound to a token or a form. Either of the last two may be NULL. */
const ThemeSlot *theme_slot(const Module *module, const Theme *theme, Name name);

/* Bodies */

typedef enum BodyKind { BODY_STRUCT, BODY_DEF, BODY_SITE, BODY_KIND_COUNT } BodyKind;

extern const char *const body_keywords[BODY_KIND_COUNT];

typedef struct Body {
    BodyKind kind;
    Span span; /* from its keyword to the end of its last line */
    Name name;
    Symbol *symbol;  /* the scope of its members' ids, its places and its signals */
    Extent size;     /* zero without a usable `size=` */
    bool size_given; /* it has a `size=`, usable or not */
    bool round;
    uint32_t least_height;
    const char *header_fault; /* why its header keeps it from being built; or NULL */
    Span header;

    /* A `place` that sets parameters builds a copy of its def, with their values put in. */
    Span copied_for;             /* the first row that asked for it */
    const struct Body *original; /* NULL unless this is such a copy */

    const struct Body *unedited; /* as it would be without the `edit` lines; NULL if none selects in it */
    Members members;
    MinVersions min_versions;
    const struct Circuit *circuit; /* circuit.h; NULL if it has no logic, or none was asked for */
} Body;

typedef VEC(Body *) Bodies;

/* The body as it is written, without the values that a `place` gives. */
static inline const Body *body_as_written(const Body *body) {
    return body->original ? body->original : body;
}

/* Sites */

typedef enum Anchoring { AT_ORIGIN, EAST_OF, NORTH_OF, WEST_OF, SOUTH_OF } Anchoring;

/* One for each `place` row, refused or not. */
typedef struct Placement {
    uint32_t index; /* among the file's placements */
    const Body *site;
    const Member *row; /* has `gap=` */
    Name id;           /* NULL where it has none */
    bool faulty;       /* the check stage found it faulty, and the rest may be unset */
    const Body *def;
    const Theme *themes[EDITION_PICKS]; /* NULL where there is no variant to pick */
    Anchoring anchoring;
    const struct Placement *neighbour; /* an earlier one, perhaps refused; NULL at the origin */
    const struct Placement *enclosure; /* the earlier one that `inside=` names, or NULL */
} Placement;

typedef struct Port {
    Span span;
    Name place, name;
    const Placement *placement; /* NULL if there is none */
    const Member *member;       /* a direct member of its def, of any kind; NULL if there is none */
} Port;

/* One for each `connect` row that has the form `A.p to B.q`. */
typedef struct Connection {
    const Body *site;
    const Member *row;
    Port from, to;
    const MaterialToken *path; /* or NULL */
    bool faulty;               /* an end or the path is missing, which the check stage has reported */
} Connection;

typedef struct Buildings {
    CairnRules rules;
    Span new_form;   /* what brought the later rules to a file whose `@cairn` names older ones; or NO_SPAN */
    Edition edition; /* the one that the check stage was given, or NO_EDITION */

    /* Each in source order. A second theme, struct or def of one name is left out; sites of one name are all here. */
    VEC(Theme *) themes;
    Bodies bodies[BODY_KIND_COUNT];
    VEC(Placement *) placements;
    VEC(Connection) connections;

    const Theme *struct_themes[EDITION_PICKS]; /* what structs are built with; NULL where they have no theme */

    /* What a build is held to: `@requires`, then the minimum versions of the placed defs, then those of the bound
     * themes. Those that name the other edition are left out. */
    MinVersions min_versions[EDITION_PICKS];
    VEC(Str) intended_targets;
    bool selects_members; /* a row of a theme matches a member */
    Map edited_lines;     /* an EditTrail, by the file and the start of the line */
} Buildings;

/* Gives each finding from `first` on, if it is on the line of an edited member, a note at each of its edits. */
void buildings_note_edits(const Buildings *buildings, Diagnostics *diags, uint32_t first);

/* For an error that the old rules would not raise. If the file's header asks for those, says why it is read otherwise.
 */
void buildings_note_new_form(const Buildings *buildings, Diagnostic *error);

/* The file that a walkway is written to, without an ending: `T_walkway_A_p__B_q`. */
const char *connection_file_name(Arena *arena, const Connection *connection);

/* Adds the declarations, for `codexc ir`. */
void buildings_print(const Buildings *buildings, Buf *out);

#endif
