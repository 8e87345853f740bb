/* Entities, predicates, and the tuples that ground states in them. An entity's symbol leads to its Clause. */
#include "frontends/lattice/checker.h"
#include "ir/names/suggest.h"
#include "support/buf.h"

/* The arguments of a predicate are its subject, object and place, in the order of their rows in fields.def. */
enum { ARGUMENT_COUNT = 3 };

typedef struct Predicate {
    bool has[ARGUMENT_COUNT];
    bool lacks[ARGUMENT_COUNT]; /* a missing subject is neither */
    Name kinds[ARGUMENT_COUNT]; /* NULL where no valid one is given */
} Predicate;

static Name read_kind(Module *module, LatticeWord kind) {
    if (!kind.name || str_index_in(name_str(kind.name), lattice_entity_kinds) != NO_INDEX)
        return kind.name;
    Diagnostic *diagnostic =
        diag(module->diags, E_PREDICATE_KIND, kind.span, "`%s` is not a kind of entity", kind.name->text);
    if (!suggest_from(module, diagnostic, kind.span, name_str(kind.name), lattice_entity_kinds).length)
        diag_note(diagnostic, NO_SPAN, "a predicate's field is `character`, `location` or `item`");
    return NULL;
}

static Predicate *read_predicate(Module *module, const Clause *clause) {
    ClauseFields fields = lattice_read_fields(module, clause, IN_PREDICATE);
    Predicate *predicate = NEW(module->arena, Predicate);
    for (int argument = 0; argument < ARGUMENT_COUNT; argument++) {
        predicate->has[argument] = fields.given[PREDICATE_SUBJECT + argument];
        predicate->lacks[argument] = !predicate->has[argument] && argument > 0;
        predicate->kinds[argument] = read_kind(module, term_word(fields.value[PREDICATE_SUBJECT + argument]));
    }
    return predicate;
}

static Symbol *resolve(Module *module, SymbolKind kind, const Term *value, DiagCode unknown) {
    return value ? symbol_resolve(module, kind, NULL, value->name, value->span, unknown) : NULL;
}

/* `schema` is the predicate's symbol, or NULL if that is unknown. */
static void check_argument(Module *module, const Clause *state, const ClauseFields *fields, const Symbol *schema,
                           int argument) {
    const Predicate *predicate = schema ? schema->declaration : &(Predicate){0};
    const Field *field = fields->given[TUPLE_SUBJECT + argument];
    const char *word = lattice_fields[TUPLE_SUBJECT + argument].name;
    Diagnostic *diagnostic = NULL;
    if (!field && predicate->has[argument]) {
        diagnostic = diag(module->diags, E_TUPLE_MISSING_FIELD, state->id.span,
                          "`%s` has no `%s`, which its predicate needs", state->id.name->text, word);
    } else if (field && predicate->lacks[argument]) {
        diagnostic =
            diag(module->diags, E_TUPLE_EXTRA_FIELD, field->key.span, "this state's predicate has no `%s`", word);
    } else if (field) {
        const Symbol *entity = resolve(module, SYM_ENTITY, fields->value[TUPLE_SUBJECT + argument], E_UNKNOWN_ENTITY);
        Name kind = entity ? ((const Clause *)entity->declaration)->sort.name : NULL,
             wanted = predicate->kinds[argument];
        if (kind && wanted && kind != wanted) {
            diagnostic = diag(module->diags, E_TUPLE_KIND, field->value->span,
                              "`%s` is of kind `%s`, but the %s must be of kind `%s`", entity->name->text, kind->text,
                              word, wanted->text);
            diagnostic->name = name_str(kind);
            if (str_index_in(name_str(kind), lattice_entity_kinds) == NO_INDEX)
                diag_note(diagnostic, entity->span, "a predicate's field is `character`, `location` or `item`");
            if (argument == 0 && kind == predicate->kinds[1] && fields->value[TUPLE_SUBJECT + 1]) {
                diag_note(diagnostic, NO_SPAN, "are the subject and the object the wrong way round?");
                diagnostic->misread = fields->value[TUPLE_SUBJECT + 1]->span;
            }
        }
    }
    if (diagnostic && schema)
        diag_note(diagnostic, schema->span, "the predicate `%s` is declared here", schema->name->text);
}

static void check_time(Module *module, const Term *time) {
    bool exact = time->kind == TERM_STRING || time->kind == TERM_ID;
    if (time->kind == TERM_LITERAL)
        exact = !strstr(str_copy(module->arena, module_text(module, time->span)), "..");
    if (!exact)
        diag_note(diag(module->diags, E_INVALID_TIME, time->span, "`time` takes one exact value"), NO_SPAN,
                  "such as `3`, `08:30`, `dawn` or `\"day two\"`; declare a state for each time");
}

/* The tuples met so far, by their spelling. */
typedef struct Tuples {
    Interner spellings;
    VEC(const Clause *) states;
    Buf spelling;
} Tuples;

static void check_unique(Module *module, Tuples *tuples, const Clause *state, const ClauseFields *fields) {
    tuples->spelling.length = 0;
    for (FieldId id = TUPLE_PREDICATE; id <= TUPLE_TIME; id++) {
        buf_add(&tuples->spelling, module_text(module, fields->value[id] ? fields->value[id]->span : NO_SPAN));
        buf_putc(&tuples->spelling, '\n');
    }
    uint32_t index = intern(module->arena, &tuples->spellings, buf_str(&tuples->spelling))->id;
    if (index >= tuples->states.count) {
        VEC_PUSH(module->arena, &tuples->states, state);
        return;
    }
    LatticeWord first = tuples->states.items[index]->id;
    if (first.name == state->id.name)
        return;
    Diagnostic *diagnostic = diag(module->diags, E_DUPLICATE_TUPLE, state->id.span,
                                  "`%s` stands for the same fact as `%s`", state->id.name->text, first.name->text);
    diag_note(diagnostic, first.span, "this has the same predicate, subject, object, place and time");
}

static void check_state(Module *module, Tuples *tuples, const Clause *clause, State *state) {
    state->title = term_text(lattice_read_fields(module, clause, IN_STATE).value[STATE_TITLE]);
    if (state->test)
        return;
    lattice_check_word(module, clause->sort, (const char *const[]){"event", NULL});
    uint32_t errors = module->diags->errors;
    ClauseFields fields = lattice_read_fields(module, clause, IN_TUPLE);
    const Symbol *schema = resolve(module, SYM_PREDICATE, fields.value[TUPLE_PREDICATE], E_UNKNOWN_PREDICATE);
    for (int argument = 0; argument < ARGUMENT_COUNT; argument++)
        check_argument(module, clause, &fields, schema, argument);
    if (fields.value[TUPLE_TIME])
        check_time(module, fields.value[TUPLE_TIME]);
    if (module->diags->errors == errors)
        check_unique(module, tuples, clause, &fields);
}

static void check_kind(Module *module, const Clause *entity) {
    lattice_check_word(module, entity->sort, lattice_entity_kinds);
    if (str_index_in(name_str(entity->sort.name), lattice_entity_kinds) != NO_INDEX ||
        str_index_in(name_str(entity->id.name), lattice_entity_kinds) == NO_INDEX)
        return;
    Span both = span_join(entity->sort.span, entity->id.span);
    diag(module->diags, W_UNKNOWN_VALUE, both, "the kind comes before the name, as in `entity %s %s`",
         entity->id.name->text, entity->sort.name->text)
        ->misread = both;
}

void lattice_check_tuples(LatticeChecker *checker) {
    Module *module = checker->module;
    FOR_EACH (const Declared, entity, checker->declared[CLAUSE_ENTITY]) {
        ClauseFields fields = lattice_read_fields(module, entity->clause, IN_ENTITY);
        check_kind(module, entity->clause);
        lattice_check_word(module, term_word(fields.value[ENTITY_ROLE]), lattice_character_roles);
    }
    FOR_EACH (const Declared, predicate, checker->declared[CLAUSE_PREDICATE])
        predicate->symbol->declaration = read_predicate(module, predicate->clause);
    Tuples tuples = {.spelling = {.arena = module->arena}};
    FOR_EACH (const Declared, state, checker->declared[CLAUSE_STATE])
        check_state(module, &tuples, state->clause, state->symbol->declaration);
}
