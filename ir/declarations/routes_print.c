/* States, groups and pools as text, for `codexc ir`. */
#include "ir/declarations/routes.h"

#include "support/notations/json.h"

static void print_heading(const char *kind, const Symbol *symbol, Str title, Buf *out) {
    buf_printf(out, "%s %s ", kind, symbol->name->text);
    json_quote(out, title);
}

static void print_states(const char *role, const StateList *states, Buf *out) {
    for (uint32_t i = 0; i < states->count; i++) {
        if (i == 0)
            buf_printf(out, " (%s", role);
        buf_printf(out, " %s", states->items[i]->symbol->name->text);
    }
    buf_puts(out, states->count ? ")" : "");
}

static void print_guard(const Guard *guard, Buf *out) {
    print_states("all", &guard->all, out);
    print_states("any", &guard->any, out);
    print_states("none", &guard->none, out);
    buf_putc(out, '\n');
}

void routes_print(const Routes *routes, Buf *out) {
    buf_putc(out, '\n');
    FOR_EACH (State *const, it, routes->states) {
        print_heading("state", (*it)->symbol, (*it)->title, out);
        buf_printf(out, " %%%s%s\n", (*it)->variable->name->text, (*it)->initial ? " initial" : "");
    }
    FOR_EACH (StateGroup *const, it, routes->groups) {
        buf_printf(out, "group %s", (*it)->symbol->name->text);
        print_states("one", &(*it)->members, out);
        buf_putc(out, '\n');
    }
    FOR_EACH (StoryPool *const, pool, routes->pools) {
        print_heading("pool", (*pool)->symbol, (*pool)->title, out);
        buf_printf(out, " b%u exit", (*pool)->code->index);
        print_guard(&(*pool)->exit, out);
        FOR_EACH (StoryModule *const, it, (*pool)->modules) {
            print_heading("  module", (*it)->symbol, (*it)->title, out);
            buf_printf(out, " b%u %%%s", (*it)->entry->code->index, (*it)->completed->name->text);
            print_guard(&(*it)->guard, out);
        }
    }
}
