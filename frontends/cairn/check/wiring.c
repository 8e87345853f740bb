#include "frontends/cairn/check/wiring.h"

typedef struct Door {
    const Member *member;
    const Member *namesake; /* another with its id */
    Span bound_at;
} Door;

typedef struct Finder {
    Wiring *wiring;
    Arena *arena;
    Map doors; /* by id */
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

static void list_doors(Finder *finder, const Members *members) {
    FOR_EACH (const Member, member, *members) {
        list_doors(finder, &member->children);
        Name id = member->kind == MEMBER_DOOR && !member->selector ? member_label(member, ARG_ID) : NULL;
        if (!id)
            continue;
        Door *door = map_get(&finder->doors, id->id);
        if (door) {
            door->namesake = member;
            continue;
        }
        const MemberArg *own = args_find(&member->args, ARG_OPENED_BY);
        door = NEW(finder->arena, Door);
        *door = (Door){.member = member, .bound_at = own ? own->value.span : NO_SPAN};
        map_put(finder->arena, &finder->doors, id->id, door);
    }
}

static Door *patched_door(Finder *finder, const Member *patch) {
    Diagnostics *diags = finder->wiring->diags;
    const MemberArg *id = args_find(patch->selector, ARG_ID);
    Name name = id ? literal_label(&id->value) : NULL;
    if (!name) {
        diag_note(diag(diags, E_LOGIC_UNRESOLVED_PATCH, id ? id->value.span : patch->line, "this patch names no door"),
                  NO_SPAN, "write `door[id=NAME] opened_by=sig.NAME`");
        return NULL;
    }
    Door *door = map_get(&finder->doors, name->id);
    if (door && door->member->symbol)
        symbol_refer(finder->wiring->module, door->member->symbol, label_span(&id->value), USE_READ);
    if (door && !door->namesake)
        return door;
    Diagnostic *diagnostic = diag(diags, E_LOGIC_UNRESOLVED_PATCH, id->value.span, "%s the id `%s`",
                                  door ? "several doors here have" : "no door here has", name->text);
    if (door) {
        diag_note(diagnostic, door->member->line, "this is one");
        diag_note(diagnostic, door->namesake->line, "this is another");
    }
    return NULL;
}

static bool apply_patch(Finder *finder, const Member *patch, Span value) {
    Door *door = patched_door(finder, patch);
    if (door && door->bound_at.file) {
        diag_note(diag(finder->wiring->diags, E_LOGIC_DUPLICATE_BINDING, value,
                       "this door has a signal already; join the two with `or` on a `logic` line"),
                  door->bound_at, "first bound here");
        return false;
    }
    if (door)
        door->bound_at = value;
    return door != NULL;
}

static void read_argument(Finder *finder, const Member *member, const MemberArg *arg, bool in_selector) {
    Wiring *wiring = finder->wiring;
    const Literal *value = &arg->value;
    if (arg->key != ARG_OPENED_BY) {
        if (value->kind != LITERAL_PATH || !str_starts_with(name_str(value->name), "sig."))
            return;
        diag_note(
            diag(wiring->diags, E_LOGIC_UNKNOWN_BINDING_KEY, value->span, "`%s=` takes no signal", arg->name->text),
            NO_SPAN, "only a door's `opened_by=` does");
    } else if (in_selector || member->kind != MEMBER_DOOR) {
        diag_note(diag(wiring->diags, E_LOGIC_MISPLACED_BINDING, value->span, "`opened_by=` opens nothing here"),
                  NO_SPAN, "write it on a door's own line, or after the brackets of `door[id=NAME]`");
    } else if (check_signal_value(wiring, value) && (!member->selector || apply_patch(finder, member, value->span))) {
        VEC_PUSH(finder->arena, &wiring->actuators, *value);
        return;
    }
    refuse_read(finder, value);
}

static void read_member(Finder *finder, const Member *member) {
    if (member->selector)
        FOR_EACH (const MemberArg, attribute, *member->selector)
            read_argument(finder, member, attribute, true);
    FOR_EACH (const MemberArg, arg, member->args)
        read_argument(finder, member, arg, false);
    const Literal *tail = member->binding;
    if (tail && member->kind == MEMBER_PLATE && !member->selector && check_signal_value(finder->wiring, tail))
        VEC_PUSH(finder->arena, &finder->wiring->sensors, *tail);
}

static void read_lines(Finder *finder, CairnLine *lines, const Member *member) {
    FOR_LINES (line, lines) {
        if (line->kind == LINE_LOGIC) {
            VEC_PUSH(finder->arena, &finder->wiring->logic, line);
        } else if (line->kind == LINE_TRUTH || line->kind == LINE_ALWAYS) {
            VEC_PUSH(finder->arena, &finder->wiring->assertions, line);
        } else if (line->kind == LINE_MEMBER) {
            if (member->kind != MEMBER_UNKNOWN)
                read_member(finder, member);
            read_lines(finder, line->children, member->children.items);
            member++;
        }
    }
}

void cairn_find_wiring(Wiring *wiring, const Item *item, const Body *body) {
    Finder finder = {.wiring = wiring, .arena = wiring->module->arena};
    list_doors(&finder, &body->members);
    read_lines(&finder, item->lines, body->members.items);
}
