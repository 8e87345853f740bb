/* What the parts of the check stage share. */
#ifndef FRONTENDS_CAIRN_CHECK_CHECKER_H
#define FRONTENDS_CAIRN_CHECK_CHECKER_H

#include "frontends/cairn/check/check.h"
#include "ir/names/suggest.h"

/* Where a name last stood as a key, which finds a repeat in a list of any length at once. */
typedef struct KeyUse {
    uint32_t list; /* the number of the list of arguments */
    MemberArg *arg;
} KeyUse;

/* The variants of one logical theme. The one without a suffix is at NO_EDITION. */
typedef struct ThemeFamily {
    Name name;
    Symbol *symbol; /* shared with the variant that has no suffix, if there is one */
    const Theme *variants[EDITION_PICKS];
    const Item *first;
    bool reported_missing;
} ThemeFamily;

typedef struct CairnChecker {
    Module *module;
    Arena *arena;
    Diagnostics *diags;
    const CairnCheckOptions *options;
    const CairnFile *file; /* with its imports, inheritance and edits worked in */
    CairnRules rules;
    Buildings *buildings;

    KeyUse *key_uses; /* by the id of a name */
    uint32_t lists;   /* how many have been searched for repeats */
    Map coined;       /* the pairs of a key and a MemberKind that a theme selects on */
    Map repeats;      /* an item's symbol to the stand-in of its latest repeat */
    Map used_defs;    /* the ids of the names that a `use=` gives */
    Map ambiguous;    /* symbols of ids that several members share */
    bool reads_slots; /* a struct or def has a `mat_slot=` */

    VEC(ThemeFamily *) families;
    Map family_named;
    Map bound;                        /* pairs of a def and a theme that have been checked together */
    Map bound_bodies, bound_themes;   /* the defs and the themes that have been bound at all */
    Map bound_pieces;                 /* pairs of a piece of furniture and a theme */
    uint64_t words_rebound;           /* of defs, in all their pairs but the first */
    uint64_t misses;                  /* times that a selector row was tried on a member in vain */
    VEC(struct SelectorRow *) rows;   /* of all themes */
    Map waiting_rows, selected_kinds; /* the rows that have not matched yet; the kinds that each theme selects */

    Map templates;         /* a DefTemplate by the id of a def's name */
    Map instances;         /* a Body by the text of a def's name and the values given for it */
    Map param_values;      /* the Literal, where it is written, by the address of an argument that was given it */
    Map unedited;          /* the lines of an item before the edits, by its position */
    Map extended;          /* the names of the themes that another extends */
    uint64_t lines_copied; /* for inheritance and parameters */
    bool incomplete;       /* an import failed, or a limit was passed */

    MinVersions file_min_versions;
    const CairnLine *targets; /* the `@intended_targets` line, or NULL */
} CairnChecker;

/* A label's text, without its quotes. */
static inline Span label_span(const Literal *label) {
    uint32_t quote = label->kind == LITERAL_STRING;
    return (Span){label->span.file, label->span.start + quote, label->span.end - quote};
}

static inline Span arg_key_span(const MemberArg *arg) {
    return (Span){arg->value.span.file, arg->start, arg->start + arg->name->length};
}

/* Declares an item. A repeated one gets a stand-in, to be the scope of what it holds, and `*repeated` is set. */
Symbol *cairn_declare_item(CairnChecker *checker, const Item *item, SymbolKind kind, bool *repeated);

/* Reports what the parser has set aside in a file. */
void cairn_report_bare_values(CairnChecker *checker, const CairnFile *file);

/* Checks a body whose lines were derived from another's, under a stand-in for its name. */
Body *cairn_check_copy(CairnChecker *checker, Item *item);

/* A copy of a list of lines that the check stage can mark by itself. NULL, after an error at `cause`, past the limit.
 */
CairnLine *cairn_copy_lines(CairnChecker *checker, CairnLine *lines, Span cause);

/* imports.c. Both rewrite `file`, the checker's own copy of the tree. */
void cairn_gather_imports(CairnChecker *checker, CairnFile *file);
void cairn_inherit_themes(CairnChecker *checker, CairnFile *file);

/* edits.c. The second needs the keys that themes coin. */
void cairn_check_guards(CairnChecker *checker, CairnLine **lines);
void cairn_apply_edits(CairnChecker *checker, CairnFile *file);

/* params.c */
void cairn_declare_params(CairnChecker *checker, Item *item); /* and puts the defaults in */
bool cairn_is_param(CairnChecker *checker, const Member *row, Name key);
const Body *cairn_instance_for(CairnChecker *checker, const Body *def, const Member *row);

/* forms.c. NULL if the slot's value is no form, or after an error in it. */
bool cairn_is_form(const CairnChecker *checker, const CairnLine *slot);
const SlotForm *cairn_read_form(CairnChecker *checker, const CairnLine *slot);

/* arguments.c */
void cairn_report_unknown_key(CairnChecker *checker, const MemberArg *arg, const char *owner, const char *const *keys);
bool cairn_key_is_known(CairnChecker *checker, MemberKind kind, const MemberArg *arg);
void cairn_report_repeated_keys(CairnChecker *checker, const MemberArgs *args, bool in_header);
void cairn_check_header_args(CairnChecker *checker, Item *item, Body *body);
void cairn_check_member_args(CairnChecker *checker, MemberArgs *selector, const Member *member);
void cairn_coin_key(CairnChecker *checker, MemberKind kind, const MemberArg *attribute);

/* members.c. The first gives the kind that the keyword at the start of `span` names, or after an error
 * MEMBER_UNKNOWN. `home` limits the suggestions; NULL allows all. */
MemberKind cairn_admit_keyword(CairnChecker *checker, Span span, Name keyword, MemberKind kind, const MemberHome *home);
void cairn_check_members(CairnChecker *checker, const Item *item, Body *body);
void cairn_resolve_furniture(CairnChecker *checker, const Members *members);

/* themes.c */
void cairn_declare_themes(CairnChecker *checker);
void cairn_refer_to_slot(CairnChecker *checker, const Theme *theme, const Literal *label); /* in every variant */
void cairn_bind_lone_theme(CairnChecker *checker);
bool cairn_bind_placement(CairnChecker *checker, Placement *placement, const Literal *theme);

/* selectors.c */
void cairn_check_selector(CairnChecker *checker, Theme *theme, CairnLine *line, Map *bindings_seen);
void cairn_match_selectors(CairnChecker *checker, const Theme *theme, const Member *member, Name level);
void cairn_report_unmatched(CairnChecker *checker);

/* sites.c */
void cairn_check_site(CairnChecker *checker, const Item *item, const Body *site);

/* file_names.c */
bool cairn_is_device_name(const CairnChecker *checker, Name name); /* and the rules refuse those */
void cairn_check_file_names(CairnChecker *checker);

/* headers.c */
void cairn_check_headers(CairnChecker *checker);
MinVersions cairn_read_min_versions(CairnChecker *checker, CairnLine *lines, const Symbol *declared_by);
void cairn_gather_min_versions(CairnChecker *checker);
void cairn_weigh_targets(CairnChecker *checker);

/* logic.c */
void cairn_lower_logic(CairnChecker *checker, const Item *item, Body *body);

/* For a mistake in one argument. What is said of its row as a whole, such as that it lacks one, follows from it. */
void cairn_mark_row_misread(CairnChecker *checker, Diagnostic *diagnostic);

#endif
