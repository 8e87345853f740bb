#include "frontends/cairn/check/wiring.h"

typedef struct Actuator {
    const Member *member;
    const Member *namesake; /* another with its id */
    Span bound_at;
} Actuator;

typedef struct Finder {
    Wiring *wiring;
    Arena *arena;
    CairnRules rules;
    Map actuators; /* by kind and id */
} Finder;

static void report_invalid(Wiring *wiring, Str text, Span span) {
    diag_note(diag(wiring->diags, E_LOGIC_INVALID_SIGNAL, span, "`%.*s` is not the name of a signal", STR_ARG(text)),
              NO_SPAN, "a signal is `sig.` and one more name, such as `sig.open`");
}

bool cairn_check_signal_name(Wiring *wiring, Name name, Span span) {
    bool valid = is_signal_name(name);
    if (!valid)
        report_invalid(wiring, name_str(name), span);
    return valid;
}

static bool check_signal_value(Wiring *wiring, const Literal *value) {
    if (value->kind == LITERAL_PATH)
        return cairn_check_signal_name(wiring, value->name, value->span);
    report_invalid(wiring, module_text(wiring->module, value->span), value->span);
    return false;
}

static void refuse_read(Finder *finder, const Literal *value) {
    if (value->kind == LITERAL_PATH)
        VEC_PUSH(finder->arena, &finder->wiring->faulty_reads, *value);
}

static void list_actuators(Finder *finder, const Members *members) {
    FOR_EACH (const Member, member, *members) {
        list_actuators(finder, &member->extras->children);
        Name id = actuator_key(member->kind) != ARG_UNKNOWN && !member->extras->selector ? member_label(member, ARG_ID)
                                                                                         : NULL;
        if (!id)
            continue;
        Actuator *actuator = map_get(&finder->actuators, key_of_pair(member->kind, id->id));
        if (actuator) {
            actuator->namesake = member;
            continue;
        }
        const MemberArg *own = args_find(&member->args, actuator_key(member->kind));
        actuator = NEW(finder->arena, Actuator);
        *actuator = (Actuator){.member = member, .bound_at = own ? own->value.span : NO_SPAN};
        map_put(finder->arena, &finder->actuators, key_of_pair(member->kind, id->id), actuator);
    }
}

static Actuator *patched_actuator(Finder *finder, const Member *patch) {
    Diagnostics *diags = finder->wiring->diags;
    const char *keyword = patch->keyword->text;
    const MemberArg *id = args_find(patch->extras->selector, ARG_ID);
    Name name = id ? literal_label(&id->value) : NULL;
    if (!name) {
        diag_note(
            diag(diags, E_LOGIC_UNRESOLVED_PATCH, id ? id->value.span : patch->line, "this patch names no %s", keyword),
            NO_SPAN, "write `%s[id=NAME] %s=sig.NAME`", keyword, arg_keys[actuator_key(patch->kind)]);
        return NULL;
    }
    Actuator *actuator = map_get(&finder->actuators, key_of_pair(patch->kind, name->id));
    if (actuator && actuator->member->symbol)
        symbol_refer(finder->wiring->module, actuator->member->symbol, label_span(&id->value), USE_READ);
    if (actuator && !actuator->namesake)
        return actuator;
    Diagnostic *diagnostic =
        diag(diags, E_LOGIC_UNRESOLVED_PATCH, id->value.span,
             actuator ? "several %ss here have the id `%s`" : "no %s here has the id `%s`", keyword, name->text);
    if (actuator) {
        diag_note(diagnostic, actuator->member->line, "this is one");
        diag_note(diagnostic, actuator->namesake->line, "this is another");
    }
    return NULL;
}

/* Gives the member that is now bound, or NULL. */
static const Member *apply_patch(Finder *finder, const Member *patch, Span value) {
    Actuator *actuator = patched_actuator(finder, patch);
    if (actuator && actuator->bound_at.file) {
        diag_note(diag(finder->wiring->diags, E_LOGIC_DUPLICATE_BINDING, value,
                       "this %s has a signal already; join the two with `or` on a `logic` line", patch->keyword->text),
                  actuator->bound_at, "first bound here");
        return NULL;
    }
    if (actuator)
        actuator->bound_at = value;
    return actuator ? actuator->member : NULL;
}

/* The kind of member that reads a signal by this key; MEMBER_UNKNOWN if there is none. */
static MemberKind reader_of(CairnRules rules, ArgKey key) {
    static const MemberKind actuators[] = {MEMBER_DOOR, MEMBER_LAMP, MEMBER_PISTON, MEMBER_DISPENSER};
    for (size_t i = 0; i < COUNT_OF(actuators); i++)
        if (actuator_key(actuators[i]) == key && member_kind_exists(rules, actuators[i]))
            return actuators[i];
    return MEMBER_UNKNOWN;
}

static void read_argument(Finder *finder, const Member *member, const MemberArg *arg, bool in_selector) {
    Wiring *wiring = finder->wiring;
    const Literal *value = &arg->value;
    MemberKind reader = reader_of(member->rules, arg->key);
    if (reader == MEMBER_UNKNOWN) {
        if (value->kind != LITERAL_PATH || !str_starts_with(name_str(value->name), "sig."))
            return;
        diag_note(
            diag(wiring->diags, E_LOGIC_UNKNOWN_BINDING_KEY, value->span, "`%s=` takes no signal", arg->name->text),
            NO_SPAN,
            member->rules == RULES_OLD ? "only a door's `opened_by=` does"
                                       : "only `opened_by=`, `lit_by=`, `powered_by=` and `fired_by=` do");
    } else if (in_selector || member->kind != reader) {
        diag_note(diag(wiring->diags, E_LOGIC_MISPLACED_BINDING, value->span, "`%s=` %s nothing here", arg->name->text,
                       reader == MEMBER_DOOR ? "opens" : "drives"),
                  NO_SPAN, "write it on a %s's own line, or after the brackets of `%s[id=NAME]`",
                  member_kinds[reader].keyword, member_kinds[reader].keyword);
    } else if (check_signal_value(wiring, value)) {
        const Member *bound = member->extras->selector ? apply_patch(finder, member, value->span) : member;
        if (bound) {
            VEC_PUSH(finder->arena, &wiring->actuators, (SignalBinding){*value, bound});
            return;
        }
    }
    refuse_read(finder, value);
}

static void read_member(Finder *finder, const Member *member) {
    if (member->extras->selector)
        FOR_EACH (const MemberArg, attribute, *member->extras->selector)
            read_argument(finder, member, attribute, true);
    FOR_EACH (const MemberArg, arg, member->args)
        read_argument(finder, member, arg, false);
    const Literal *tail = member->extras->binding;
    if (tail && member_kind_is_sensor(member->kind) && !member->extras->selector &&
        check_signal_value(finder->wiring, tail))
        VEC_PUSH(finder->arena, &finder->wiring->sensors, (SignalBinding){*tail, member});
}

static bool check_inputs_differ(Finder *finder, const CairnLine *table) {
    Map seen = {0};
    FOR_EACH (const CairnWord, input, table->assertion->inputs) {
        if (!map_add(finder->arena, &seen, input->name->id)) {
            diag(finder->wiring->diags, E_TRUTH_TABLE_DUPLICATE_INPUT, table->span,
                 "this table lists `%s` twice; keep one column for it", input->name->text);
            return false;
        }
    }
    return true;
}

static void read_lines(Finder *finder, CairnLine *lines, const Member *member) {
    FOR_LINES (line, lines) {
        if (line->kind == LINE_LOGIC) {
            VEC_PUSH(finder->arena, &finder->wiring->logic, line);
        } else if (line->kind == LINE_TRUTH || line->kind == LINE_ALWAYS || line->kind == LINE_LATENCY) {
            if (finder->rules == RULES_OLD || check_inputs_differ(finder, line))
                VEC_PUSH(finder->arena, &finder->wiring->assertions, line);
        } else if (line->kind == LINE_MEMBER) {
            if (member->kind != MEMBER_UNKNOWN)
                read_member(finder, member);
            read_lines(finder, line->extras->children, member->extras->children.items);
            member++;
        }
    }
}

void cairn_find_wiring(Wiring *wiring, const Item *item, const Body *body, CairnRules rules) {
    Finder finder = {.wiring = wiring, .arena = wiring->module->arena, .rules = rules};
    list_actuators(&finder, &body->members);
    read_lines(&finder, item->lines, body->members.items);
}
