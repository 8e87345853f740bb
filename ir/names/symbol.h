/* Declared names and their uses: the one resolver. The index, go-to-definition, references, rename and completion are
 * written over what is recorded here, so a front end records every declaration and every use, with the span of the
 * name alone. */
#ifndef IR_NAMES_SYMBOL_H
#define IR_NAMES_SYMBOL_H

#include "ir/diag/diag.h"
#include "support/intern.h"
#include "support/tables/types.h"

typedef struct Module Module;

typedef enum SymbolKind {
#define KIND(id, name, noun) SYM_##id,
#include "ir/names/symbol_kinds.def"
#undef KIND
    SYMBOL_KIND_COUNT
} SymbolKind;

typedef struct SymbolKindInfo {
    const char *name, *noun;
} SymbolKindInfo;

extern const SymbolKindInfo symbol_kinds[SYMBOL_KIND_COUNT];

typedef struct Symbol {
    Name name;
    SymbolKind kind : 8;
    Type type;
    bool declared;            /* false while an open name, such as a tag, has only been used */
    bool is_exported;         /* another module uses it */
    uint32_t id;              /* among all the module's symbols */
    uint32_t index;           /* among those of its kind */
    Span span;                /* its first declaration, or until there is one its first use */
    struct Symbol *scope;     /* NULL at the top level */
    struct Symbol *sibling;   /* the next of this kind in this scope */
    struct Symbol *collision; /* the next in its bucket of the symbol table */
    void *declaration;        /* the record that the kind implies: an ObjectType, a Variable, a Block... */
} Symbol;

typedef VEC(Symbol *) SymbolList;

typedef enum Use {
    USE_DECLARE,
    USE_READ,
    USE_WRITE, /* assigns it, or brings one into being */
} Use;

typedef struct Reference {
    Symbol *symbol;
    Span span;
    Use use;
} Reference;

typedef struct SymbolTable {
    SymbolList of_kind[SYMBOL_KIND_COUNT]; /* each in order of first mention */
    VEC(Reference) references;             /* text that is read twice may be listed twice */
    SymbolList buckets;                    /* a hash table with chaining, by kind, scope and name */
    Map siblings;                          /* from a kind and a scope to the ends of their list */
    uint32_t count;
} SymbolTable;

/* Declares a name that may be declared only once. A second declaration raises `duplicate` and returns NULL, unless the
 * language lets the last one win: then it returns the symbol, moved to the new span. */
Symbol *symbol_declare(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, DiagCode duplicate);

/* Records a declaration or use of a name that may be declared many times or never, creating its symbol if need be. */
NEVER_NULL Symbol *symbol_mention(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, Use use);

/* Records a use of a declared name. If there is none, raises `unknown`, with suggestions, and returns NULL. */
Symbol *symbol_resolve(Module *module, SymbolKind kind, Symbol *scope, Name name, Span span, DiagCode unknown);

/* The parts of symbol_resolve, for a message of one's own. symbol_find records nothing, and also finds names that are
 * only used. */
Symbol *symbol_find(const Module *module, SymbolKind kind, const Symbol *scope, Name name);
void symbol_refer(Module *module, Symbol *symbol, Span span, Use use);
NEVER_NULL Diagnostic *symbol_unknown(Module *module, SymbolKind kind, const Symbol *scope, Name name, Span span,
                                      DiagCode unknown);

/* symbol_find for text that need not be interned, as another module's names are not. It changes nothing. */
Symbol *symbol_find_text(const Module *module, SymbolKind kind, const Symbol *scope, Str name);

/* Puts the references in order of place, and drops the repeats. */
void symbol_sort_references(Module *module);

/* The first symbol of a kind in a scope; `sibling` leads to the rest. */
Symbol *symbol_first(const Module *module, SymbolKind kind, const Symbol *scope);

#endif
