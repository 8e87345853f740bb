/* Cairn's syntax tree, and the parser that makes it. Values and arguments are the IR's own records: the parser
 * identifies their keys, the check stage marks them where they stand, and the members that it makes share them. Lists
 * are linked by `next`. */
#ifndef FRONTENDS_CAIRN_SYNTAX_SYNTAX_H
#define FRONTENDS_CAIRN_SYNTAX_SYNTAX_H

#include "ir/declarations/circuit.h"

enum { CAIRN_NESTING_LIMIT = 64, CAIRN_EXPRESSION_LIMIT = 128, CAIRN_SYNTAX_ERROR_LIMIT = 1000 };

/* A name where it stands, perhaps with dots: a LITERAL_WORD or a LITERAL_PATH. */
typedef Literal CairnWord;
typedef Literals CairnWords;

typedef struct LogicExpr {
    CairnWord signal; /* where there are no operands */
    GateKind gate;
    uint32_t depth, number;
    const struct LogicExpr *operands[MOST_GATE_INPUTS]; /* by port */
} LogicExpr;

static inline uint32_t logic_operand_count(const LogicExpr *expression) {
    return expression->operands[0] ? gate_kinds[expression->gate].input_count : 0;
}

typedef enum CairnLineKind {
    LINE_CAIRN,
    LINE_REQUIRES,
    LINE_TARGETS,
    LINE_SLOT,
    LINE_SELECTOR,
    LINE_MEMBER,
    LINE_LOGIC,
    LINE_TRUTH,
    LINE_ALWAYS,
    LINE_LATENCY,
    LINE_IMPORT,
} CairnLineKind;

typedef struct SlotLine {
    CairnWord name;
    Literal value;
    MemberArgs args; /* of a form */
} SlotLine;

typedef struct AssertionLine {
    CairnWords inputs; /* `always` and `latency` have one */
    CairnWord output;
    TruthRows rows;
    uint32_t within;
} AssertionLine;

/* What few member lines have. Each is NULL where the line has none. */
typedef struct LineExtras {
    MemberArgs *selector;
    Literals *positional;
    Literal *binding;
    struct CairnLine *children;
    const EditTrail *edits;
} LineExtras;

extern const LineExtras no_line_extras;

/* A header, or a line of an item. Nearly all lines are plain members, so whatever is larger than one is kept apart. */
typedef struct CairnLine {
    Span span;      /* without its children or comment */
    uint8_t kind;   /* a CairnLineKind */
    uint8_t member; /* the MemberKind that `keyword` names under the later rules; perhaps MEMBER_UNKNOWN */
    uint8_t guard;  /* the Edition of the `@edition` line that it stands under, or NO_EDITION */
    bool inherited; /* it comes from an import, or from a theme that is extended */
    struct CairnLine *next;
    union {
        Str raw;          /* CAIRN, REQUIRES; IMPORT's path */
        Literals targets; /* TARGETS */
        const SlotLine *slot;
        struct { /* MEMBER; and SELECTOR, whose `args` are its bindings */
            Name keyword;
            MemberArgs args;
            const LineExtras *extras; /* never NULL: most lines share no_line_extras */
        };
        struct {
            CairnWord signal;
            const LogicExpr *value;
        } logic;
        const AssertionLine *assertion;
    };
} CairnLine;

/* Gives a member line a copy of its extras that it shares with no other, to be changed. */
NEVER_NULL LineExtras *cairn_own_extras(Arena *arena, CairnLine *line);

typedef struct CairnLines {
    CairnLine *first, *last;
    uint32_t count;
} CairnLines;

typedef enum ItemKind { ITEM_STRUCT = BODY_STRUCT, ITEM_DEF = BODY_DEF, ITEM_SITE = BODY_SITE, ITEM_THEME } ItemKind;

typedef struct Item {
    ItemKind kind;
    Span span; /* to the end of its body */
    CairnWord name;
    MemberArgs args;
    CairnLine *lines;
    uint32_t line_count; /* as it was parsed; the check stage may take lines out */
    bool imported;
} Item;

/* `window@front[1]` in an address, or `window[class=big]`. */
typedef struct EditStep {
    CairnWord keyword;
    Name wall; /* or NULL */
    int64_t index;
    MemberArgs *selector; /* NULL in an address */
} EditStep;

typedef struct CairnEdit {
    Span span, target;
    VEC(EditStep) steps;
    MemberArgs args;
} CairnEdit;

/* Values where a header, a rule or an `assert` should have ended; or a whole `logic` line that has no `=`. */
typedef struct BareValues {
    Span span;
    bool is_logic;
} BareValues;

typedef struct CairnFile {
    CairnLines headers;
    VEC(Item) items;
    VEC(CairnEdit) edits;
    VEC(BareValues) bare_values;
    CairnRules rules;
    Span new_form; /* as in Buildings */
    bool has_assertions;
    bool damaged; /* it has syntax errors, and lacks the lines that had them */
} CairnFile;

/* The names of the forms in the order of FormKind, ending in NULL. */
extern const char *const cairn_form_words[];

#define FOR_LINES(it, first) for (CairnLine *it = (first); it; it = it->next)

/* `line` may be NULL, or a list. */
void cairn_append(CairnLines *lines, CairnLine *line);

/* The last line of a list or, at any depth, of its children. */
const CairnLine *cairn_last_line(const CairnLine *first);

/* Parses a readable source. Without `recover`, one E_PARSE at most is raised: the first bad character, literal or
 * indent, or else the first fault of grammar. */
NEVER_NULL CairnFile *cairn_parse(Module *module, const Source *source, bool recover, CairnRules rules);

/* The same by the rules that the file asks for: the later ones if its header does, or if it has a form that only they
 * know. */
NEVER_NULL CairnFile *cairn_parse_as_written(Module *module, const Source *source, bool recover);

/* A member's address among its parent's lines, such as `window@front[1]`. */
typedef struct LineAddress {
    CairnLine *line;
    Name wall; /* or NULL */
    uint32_t index;
} LineAddress;

/* The addresses of the member lines of a list, by keyword, wall and index. */
typedef VEC(LineAddress) LineAddresses;
LineAddresses cairn_addresses(Arena *arena, CairnLine *lines);
const char *cairn_address_text(Arena *arena, const LineAddress *address);

/* The whole addresses of the members of a file's structs and defs, such as `level[0].window@front[1]`; and that of the
 * member on a line, or NULL. */
Map cairn_all_addresses(Arena *arena, const CairnFile *file);

static inline const char *cairn_address_at(const Map *addresses, Span line) {
    return map_get(addresses, key_of_pair(line.file, line.start));
}

/* The tree as `cairn parse` prints it. */
void cairn_syntax_json(const CairnFile *file, Json *json);

#endif
