/* What the three layers of the parser share:
 *
 *   lexer.l    characters to tokens, in the mode that the next layer sets
 *   layout.c   margins to INDENT and DEDENT; names to keywords, since a word is one only in certain places
 *   parser.y   tokens to a tree, with the helpers of tree.c; faults.c and advice.c word the errors */
#ifndef FRONTENDS_CAIRN_SYNTAX_PARSING_H
#define FRONTENDS_CAIRN_SYNTAX_PARSING_H

#include "frontends/cairn/syntax/syntax.h"
#include "frontends/common/parsing.h"
#include "support/text/ascii.h"

typedef enum ScanMode { SCAN_RAW, SCAN_PATTERN, SCAN_OUTPUT, SCAN_VALUE, SCAN_ARGS, SCAN_LINES } ScanMode;

/* Of the two, a fault of the text outranks one of grammar. */
typedef enum FaultClass { FAULT_OF_GRAMMAR, FAULT_OF_TEXT, FAULT_CLASS_COUNT } FaultClass;

typedef struct IndentLevel {
    uint32_t width;
    bool opened; /* an INDENT was sent; a refused indent sends none */
} IndentLevel;

typedef struct Layout {
    VEC(IndentLevel) levels;
    uint32_t depth;      /* how many levels are opened */
    int32_t pending;     /* tokens to send before the line's first: an INDENT, or if negative that many DEDENTs */
    int item;            /* the first token of the item that the line is in; 0 before the first item */
    int first, previous; /* tokens of this line; 0 at its start */
    int before_previous;
    int assertion; /* on an `assert` line, which sort */
    Span previous_span;
    bool takes_children; /* lines may be indented under the last one */
    bool in_expression;  /* after the `=` of a `logic` line */
    bool in_states;
    bool after_arrow;
    uint32_t bare_until; /* tokens that start before this offset belong to a bare value */
    bool in_settings;    /* after the `set` of an edit */
    bool in_table;       /* between the braces of a truth table, where lines may break */

    /* Open lists or parentheses on this line, and the `not`s that wait inside each. */
    uint32_t brackets, nesting;
    uint8_t nots[CAIRN_NESTING_LIMIT + 1];
} Layout;

/* What a name means as a key and as a keyword: an ArgKey and a MemberKind, each plus one; 0 until it is looked up. */
typedef struct NameMeaning {
    uint8_t key, member;
} NameMeaning;

enum { WORD_CACHE_BITS = 8 };

/* See plain_lines.c. */
typedef struct CachedWord {
    uint64_t bytes;
    Literal word;
} CachedWord;

typedef struct CairnParser {
    Module *module;
    const Source *source;
    CairnFile *file;
    bool recover;
    Scanner scanner;
    Layout layout;
    CachedWord words[1 << WORD_CACHE_BITS];
    VEC(NameMeaning) meanings; /* by id, so that text is compared once for each name and not for each use */

    uint32_t faults[FAULT_CLASS_COUNT];
    uint32_t compound_values;                /* see compound.c */
    uint32_t quiet_until[FAULT_CLASS_COUNT]; /* a line gets one fault of a class */

    /* The parts of the line that is being read. */
    VEC(MemberArg) args;
    LineExtras extras;
    Buf dotted;
    Map states_seen;
    uint32_t table_width;
    CairnEdit edit;

    /* For choosing the rules. */
    bool has_later_syntax;   /* the old grammar would have refused something */
    Span first_new_form;     /* of those that the grammar alone can tell */
    uint32_t fault_line_end; /* of the first line with a fault */
} CairnParser;

static inline bool starts_name(char byte) {
    return is_word_byte(byte) && !is_ascii_digit(byte);
}

union CAIRN_YYSTYPE;

/* lexer.l. The token's name or number goes to `value`. */
void cairn_scanner_open(CairnParser *parser);
void cairn_scanner_mode(CairnParser *parser, ScanMode mode);
int cairn_scan(union CAIRN_YYSTYPE *value, Span *span, void *scanner);

/* values.c: the values that only the later rules know, which but for decimals stand after `=`. The first says whether
 * one starts at the text; the second reads the one at `span->start`, sets `span->end`, and gives its token. */
bool cairn_later_value_starts(const char *text);
int cairn_scan_later_value(CairnParser *parser, Span *span, Literal *value);

/* plain_lines.c. Each gives the length of what it reads at an offset. The first adds to the arguments of the line; the
 * second starts after the margin of a line in a body, and reads whole lines of that margin. */
uint32_t cairn_scan_plain_args(CairnParser *parser, uint32_t offset);
uint32_t cairn_scan_plain_lines(CairnParser *parser, uint32_t offset, CairnLines *lines);

/* compound.c. Reads SNBT from the `{` at `span->start`, and sets `span->end`. NULL after a fault. */
const Compound *cairn_scan_compound(CairnParser *parser, Span *span);

/* bare_values.c. The first says whether a token is part of such a value; the second whether a `logic` line has no `=`,
 * and then its further tokens are. */
bool cairn_skip_bare_value(CairnParser *parser, int token, Span span);
bool cairn_skip_bare_logic(CairnParser *parser, Span keyword);

/* rules.c */
void cairn_note_new_form(CairnParser *parser, Span span);

/* faults.c. Runs a parser that has its module, source and `recover`. */
void cairn_run_parser(CairnParser *parser, CairnRules rules);

static inline bool cairn_is_later(const CairnParser *parser) {
    return parser->file->rules == RULES_LATER;
}

/* layout.c */
int cairn_next_token(union CAIRN_YYSTYPE *value, Span *span, CairnParser *parser);

/* faults.c. Whether a fault there is to be raised; if so the caller raises it, and passes it to cairn_fault_raised. */
bool cairn_fault_wanted(CairnParser *parser, FaultClass class, Span span);
void cairn_fault_raised(CairnParser *parser, Diagnostic *diagnostic);

/* Both steps. `advice` becomes a note, and may be NULL. */
void cairn_fault(CairnParser *parser, FaultClass class, Span span, const char *advice, const char *format, ...)
    PRINTF_LIKE(5, 6);

void cairn_unexpected(CairnParser *parser, Span span, const char *found, Phrases expected);
void cairn_stray(CairnParser *parser, Span span);
void cairn_unclosed_string(CairnParser *parser, Span span);

/* advice.c */
extern const char cairn_cell_advice[];

/* The first raises the error for a character that can start no token; the second adds to one of grammar. */
NEVER_NULL Diagnostic *cairn_report_stray(const CairnParser *parser, Span span);
void cairn_advise(const CairnParser *parser, Diagnostic *diagnostic);

/* Whether the line of a refused token is a member that has ended up in a theme, as the rest of its body then has too.
 */
bool cairn_is_member_in_theme(const CairnParser *parser, Span span);

/* Whether so much is wrong that reading on is of no use. */
static inline bool cairn_faults_enough(const CairnParser *parser) {
    const uint32_t *faults = parser->faults;
    return parser->recover ? faults[FAULT_OF_TEXT] + faults[FAULT_OF_GRAMMAR] >= CAIRN_SYNTAX_ERROR_LIMIT
                           : faults[FAULT_OF_TEXT] > 0;
}

/* tree.c: the parser's actions. */
MemberKind cairn_member_named(CairnParser *parser, Name keyword);
void cairn_forget_line(CairnParser *parser);
CairnLine *cairn_line(CairnParser *parser, CairnLineKind kind, Span span);
CairnLine *cairn_adopt(CairnParser *parser, CairnLines lines, CairnLines children);          /* the last line does */
CairnLine *cairn_guard(CairnParser *parser, Span span, CairnWord edition, CairnLines lines); /* gives those lines */
MemberArgs *cairn_join_selectors(CairnParser *parser, MemberArgs *first, const MemberArgs *second);
void cairn_add_edit(CairnParser *parser, Span span, Span target);
CairnLine *cairn_slot(CairnParser *parser, Span span, CairnWord name, Literal value);
void cairn_add_arg(CairnParser *parser, const CairnWord *key, const Literal *value);
void cairn_add_binding(CairnParser *parser, Span arrow, Literal value);
MemberArgs cairn_take_args(CairnParser *parser);
Literals *cairn_add_literal(CairnParser *parser, Literals *list, Literal value); /* NULL is the empty list */
CairnLine *cairn_member(CairnParser *parser, CairnLineKind kind, Span span, Name keyword, MemberArgs *selector);
void cairn_add_item(CairnParser *parser, Item item, CairnLines body);
void cairn_add_state(CairnParser *parser, MaterialToken *token, CairnWord property, Span value);
Literal cairn_token(CairnParser *parser, MaterialToken *token, Name name, Span span); /* `token` has the states */
Literal cairn_block_id(CairnParser *parser, MaterialToken *token, Name name, Span span);
void cairn_check_pattern(CairnParser *parser, Span pattern);
TruthRow cairn_truth_row(CairnParser *parser, Span pattern, Span output);
CairnLine *cairn_assertion(CairnParser *parser, CairnLineKind kind, Span span, AssertionLine assertion);
CairnLine *cairn_deadline(CairnParser *parser, CairnLineKind kind, Span span, CairnWord from, CairnWord to,
                          Literal ticks);

/* expressions.c: the actions for logic. */
typedef struct CallOperand {
    Span span;
    Name port;              /* NULL unless it is named */
    const LogicExpr *value; /* NULL for a number */
    int64_t number;
} CallOperand;

typedef VEC(CallOperand) CallOperands;

const LogicExpr *cairn_gate(CairnParser *parser, GateKind gate, Span span, const LogicExpr *left,
                            const LogicExpr *right);
const LogicExpr *cairn_call(CairnParser *parser, CairnWord name, Span span, CallOperands operands);

#endif
