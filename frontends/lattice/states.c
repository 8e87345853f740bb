/* Lists of states: a group's members, the initial states, guards and effects. */
#include "frontends/lattice/checker.h"

static const char *name_of(const State *state) {
    return state->symbol->name->text;
}

static State *resolve_item(Module *module, const Field *item, Use use) {
    const Term *value = item->value;
    if (item->key.name || value->kind != TERM_ID) {
        Span span = item->key.name ? span_join(item->key.span, value->span) : value->span;
        /* The others that are written so become notes of the first. */
        diag(module->diags, E_BAD_VALUE, span, "expected the name of a state, without quotes or anything more")->name =
            module_text(module, span);
        return NULL;
    }
    Symbol *symbol = symbol_find(module, SYM_STATE, NULL, value->name);
    if (symbol) {
        symbol_refer(module, symbol, value->span, use);
        return symbol->declaration;
    }
    Diagnostic *diagnostic = symbol_unknown(module, SYM_STATE, NULL, value->name, value->span, E_UNKNOWN_STATE);
    const Symbol *group = symbol_find(module, SYM_GROUP, NULL, value->name);
    if (group)
        diag_note(diagnostic, group->span, "this is a state group: name one of its members");
    return NULL;
}

/* The states that a field lists, each once. Until the next call, `states_seen` marks them with `checker->lists`. */
static Mentions read_list(LatticeChecker *checker, const ClauseFields *fields, FieldId id, DiagCode repeated, Use use) {
    Module *module = checker->module;
    const Term *list = fields->value[id];
    Mentions mentions = {.is_incomplete = fields->given[id] && !list};
    checker->lists++;
    for (const Field *item = list ? list->items.first : NULL; item; item = item->next) {
        Mention mention = {resolve_item(module, item, use), item->value->span};
        if (mention.state && mention.state->test && repeated != E_GUARD_DUPLICATE) {
            diag_note(diag(module->diags, E_BAD_VALUE, mention.span, "only a guard can name the world state `%s`",
                           name_of(mention.state)),
                      mention.state->symbol->span, "the world decides whether it is active, as the story starts");
            mention.state = NULL;
        }
        mentions.is_incomplete |= !mention.state;
        if (!mention.state)
            continue;
        Sighting *seen = &checker->states_seen[mention.state->index];
        if (seen->list == checker->lists) {
            diag_note(diag(module->diags, repeated, mention.span, "`%s` names `%s` twice", lattice_fields[id].name,
                           name_of(mention.state)),
                      seen->mention.span, "first named here");
            continue;
        }
        *seen = (Sighting){checker->lists, mention};
        VEC_PUSH(module->arena, &mentions, mention);
    }
    return mentions;
}

static StateList states_of(Arena *arena, Mentions mentions) {
    StateList states = {NEW_ARRAY(arena, State *, mentions.count), mentions.count, mentions.count};
    for (uint32_t i = 0; i < mentions.count; i++)
        states.items[i] = mentions.items[i].state;
    return states;
}

/* Reports a member if the list that was read last has named another of its group. */
static void check_alone_in_group(LatticeChecker *checker, Mention member, DiagCode conflict) {
    const StateGroup *group = member.state->group;
    Sighting *seen = &checker->groups_seen[group->index];
    if (seen->list != checker->lists) {
        *seen = (Sighting){checker->lists, member};
        return;
    }
    Diagnostic *diagnostic = diag(checker->module->diags, conflict, member.span, "`%s` and `%s` cannot both be active",
                                  name_of(seen->mention.state), name_of(member.state));
    diag_note(diagnostic, group->symbol->span, "both are in the group `%s`, which has one active member at a time",
              group->symbol->name->text);
}

/* False if the group's members are in doubt. */
static bool read_members(LatticeChecker *checker, const Clause *clause, StateGroup *group) {
    Module *module = checker->module;
    ClauseFields fields = lattice_read_fields(module, clause, IN_GROUP);
    Mentions members = read_list(checker, &fields, GROUP_MEMBERS, W_REPEATED_STATE, USE_READ);
    bool is_incomplete = members.is_incomplete || !fields.given[GROUP_MEMBERS];
    checker->groups_are_incomplete |= is_incomplete;
    if (!members.count && !is_incomplete)
        diag_note(
            diag(module->diags, E_EMPTY_GROUP, clause->id.span, "the group `%s` has no members", clause->id.name->text),
            NO_SPAN, "exactly one member of a group is active at any time, so it needs one at least");
    FOR_EACH (const Mention, member, members) {
        const StateGroup *first = member->state->group;
        if (first) {
            diag_note(diag(module->diags, E_GROUP_OVERLAP, member->span, "`%s` is already in the group `%s`",
                           name_of(member->state), first->symbol->name->text),
                      first->symbol->span, "a state is in one group at most");
            continue;
        }
        member->state->group = group;
        VEC_PUSH(module->arena, &group->members, member->state);
    }
    return members.count && !is_incomplete;
}

static void report_no_initial_member(LatticeChecker *checker, const StateGroup *group) {
    const Field *field = checker->story.given[STORY_INITIAL];
    Diagnostic *diagnostic =
        diag(checker->module->diags, E_INITIAL_STATE_MISSING, field ? field->key.span : checker->routes->story->span,
             "the story starts with no member of the group `%s`", group->symbol->name->text);
    if (group->members.count)
        diag_note(diagnostic, group->symbol->span, "name one of its members in `initial_state`, such as `%s`",
                  name_of(group->members.items[0]));
}

void lattice_check_groups(LatticeChecker *checker) {
    Routes *routes = checker->routes;
    bool *certain = NEW_ARRAY(checker->module->arena, bool, routes->groups.count);
    for (uint32_t i = 0; i < routes->groups.count; i++)
        certain[i] = read_members(checker, checker->declared[CLAUSE_GROUP].items[i].clause, routes->groups.items[i]);
    Mentions initial = read_list(checker, &checker->story, STORY_INITIAL, W_REPEATED_STATE, USE_WRITE);
    FOR_EACH (const Mention, mention, initial) {
        mention->state->initial = true;
        if (mention->state->group)
            check_alone_in_group(checker, *mention, E_INITIAL_STATE_CONFLICT);
    }
    for (uint32_t i = 0; i < routes->groups.count; i++)
        if (certain[i] && !initial.is_incomplete && checker->groups_seen[i].list != checker->lists)
            report_no_initial_member(checker, routes->groups.items[i]);
}

/* `all` is the first of the guard's three rows in fields.def. */
Guard lattice_read_guard(LatticeChecker *checker, const ClauseFields *fields, FieldId all) {
    Module *module = checker->module;
    Mentions any = read_list(checker, fields, all + 1, E_GUARD_DUPLICATE, USE_READ);
    Mentions forbidden = read_list(checker, fields, all + 2, E_GUARD_DUPLICATE, USE_READ);
    Mentions required = read_list(checker, fields, all, E_GUARD_DUPLICATE, USE_READ);
    FOR_EACH (const Mention, mention, forbidden) {
        const Sighting *seen = &checker->states_seen[mention->state->index];
        if (seen->list == checker->lists)
            diag_note(diag(module->diags, E_GUARD_CONTRADICTION, mention->span,
                           "`%s` is both required and forbidden, so this can never match", name_of(mention->state)),
                      seen->mention.span, "required here");
    }
    return (Guard){states_of(module->arena, required), states_of(module->arena, any),
                   states_of(module->arena, forbidden)};
}

StateList lattice_read_effects(LatticeChecker *checker, const Clause *complete) {
    Module *module = checker->module;
    ClauseFields fields = lattice_read_fields(module, complete, IN_COMPLETE);
    Mentions effects = read_list(checker, &fields, COMPLETE_ADD, W_REPEATED_STATE, USE_WRITE);
    FOR_EACH (const Mention, mention, effects) {
        const StateGroup *group = mention->state->group;
        if (group)
            diag_note(diag(module->diags, E_ADD_GROUPED, mention->span, "`add` takes flags, but `%s` is in a group",
                           name_of(mention->state)),
                      group->symbol->span, "a member of `%s` is made active with `set`", group->symbol->name->text);
    }
    Mentions members = read_list(checker, &fields, COMPLETE_SET, W_REPEATED_STATE, USE_WRITE);
    FOR_EACH (const Mention, mention, members) {
        if (mention->state->group)
            check_alone_in_group(checker, *mention, E_SET_CONFLICT);
        else if (!checker->groups_are_incomplete)
            diag_note(diag(module->diags, E_SET_UNGROUPED, mention->span,
                           "`set` takes members of groups, but `%s` is in none", name_of(mention->state)),
                      NO_SPAN, "a state in no group is a flag, and is switched on with `add`");
        VEC_PUSH(module->arena, &effects, *mention);
    }
    return states_of(module->arena, effects);
}
