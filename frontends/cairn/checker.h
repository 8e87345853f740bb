/* What the parts of the check stage share. */
#ifndef FRONTENDS_CAIRN_CHECKER_H
#define FRONTENDS_CAIRN_CHECKER_H

#include "frontends/cairn/check.h"
#include "ir/suggest.h"

/* What is known of a name, by its id, so that text is compared once for each name and not for each use. */
typedef struct NameFacts {
    uint8_t key, member; /* an ArgKey and a MemberKind, each plus one; 0 until they are looked up */
    uint16_t coined;     /* a bit for each MemberKind that a theme selects with this key */
    uint32_t list;       /* the last list of arguments that had it as a key, */
    MemberArg *arg;      /* and where */
} NameFacts;

/* The variants of one logical theme. The one without a suffix is at NO_EDITION. */
typedef struct ThemeFamily {
    Name name;
    Symbol *symbol; /* shared with the variant that has no suffix, if there is one */
    const Theme *variants[EDITION_PICKS];
    const Item *first;
    bool reported_missing;
} ThemeFamily;

typedef struct Checker {
    Module *module;
    Arena *arena;
    Diagnostics *diags;
    const CairnCheckOptions *options;
    const CairnFile *file;
    Buildings *buildings;

    NameFacts *names;
    uint32_t lists;
    Map repeats;      /* an item's symbol to the stand-in of its latest repeat */
    Map used_defs;    /* the ids of the names that a `use=` gives */
    Map ambiguous;    /* symbols of ids that several members share */
    bool reads_slots; /* a struct or def has a `mat_slot=` */

    VEC(ThemeFamily *) families;
    Map family_named;
    Map bound;                        /* pairs of a body and a theme that have been checked together */
    Map bound_bodies, bound_themes;   /* those that are in any such pair */
    uint64_t words_rebound;           /* of defs, in all their pairs but the first */
    uint64_t misses;                  /* times that a selector row was tried on a member in vain */
    VEC(struct SelectorRow *) rows;   /* of all themes */
    Map waiting_rows, selected_kinds; /* the rows that have not matched yet; the kinds that each theme selects */

    VersionFloors file_floors;
    const Line *targets; /* the `@intended_targets` line, or NULL */
} Checker;

/* A label's text, without its quotes. */
static inline Span label_span(const Literal *label) {
    uint32_t quote = label->kind == LITERAL_STRING;
    return (Span){label->span.file, label->span.start + quote, label->span.end - quote};
}

/* Declares an item. A repeated one gets a stand-in, to be the scope of what it holds, and `*repeated` is set. */
Symbol *cairn_declare_item(Checker *checker, const Item *item, SymbolKind kind, bool *repeated);

/* arguments.c */
void cairn_identify_keys(Checker *checker, MemberArgs *args, bool in_header); /* and reports those given twice */
void cairn_check_header_args(Checker *checker, Item *item, Body *body);
void cairn_check_member_args(Checker *checker, Line *line, const Member *member);
void cairn_coin_key(Checker *checker, MemberKind kind, const MemberArg *attribute);

/* members.c. `home` limits the suggestions for an unknown keyword; NULL allows all. */
MemberKind cairn_member_kind(Checker *checker, const Line *line, const MemberHome *home);
void cairn_check_members(Checker *checker, const Item *item, Body *body);

/* themes.c */
void cairn_declare_themes(Checker *checker);
void cairn_refer_to_slot(Checker *checker, const Theme *theme, const Literal *label); /* in every variant */
void cairn_bind_lone_theme(Checker *checker);
bool cairn_bind_placement(Checker *checker, Placement *placement, const Literal *theme);

/* selectors.c */
void cairn_check_selector(Checker *checker, const Theme *theme, Line *line, Map *bindings_seen);
void cairn_match_selectors(Checker *checker, const Theme *theme, const Member *member);
void cairn_report_unmatched(Checker *checker);

/* sites.c */
void cairn_check_site(Checker *checker, const Item *item, const Body *site);

/* file_names.c */
void cairn_check_file_names(Checker *checker);

/* headers.c */
void cairn_check_headers(Checker *checker);
VersionFloors cairn_read_floors(Checker *checker, Line *lines, const Symbol *declared_by);
void cairn_gather_floors(Checker *checker);
void cairn_weigh_targets(Checker *checker);

/* logic.c */
void cairn_lower_logic(Checker *checker, const Item *item, Body *body);

#endif
