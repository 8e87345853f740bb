/* Writing to a misspelt name makes a new variable. The host may read a variable that the script does not, so being
 * unread is no fault in itself: the name must also be one slip away from that of a variable in more use. */
#include "frontends/kaede/kaede.h"
#include "ir/names/suggest.h"
#include "support/text/ascii.h"

typedef struct Usage {
    uint32_t reads, writes;
    Span first_write;
} Usage;

/* A name without the number or the single letter that tells the members of a series apart: `route2`, `flag_b`. */
static Str series_of(Str name) {
    size_t length = name.length;
    while (length && is_ascii_digit(name.data[length - 1]))
        length--;
    if (length == name.length && length > 2 && (name.data[length - 2] == '_' || name.data[length - 1] <= 'Z'))
        length--;
    return str_slice(name, 0, length);
}

static bool in_one_series(Str a, Str b) {
    Str x = series_of(a), y = series_of(b);
    return str_equal(x, y) || (a.length == b.length && a.data[1] == '_' && b.data[1] == '_');
}

static void check_variable(Module *module, const Symbol *symbol, const Usage *usage) {
    const Usage *own = &usage[symbol->id];
    const Variable *variable = symbol->declaration;
    /* Outside KS, a variable that is only ever updated has been reported as unset. */
    if (!symbol->declared && !variable->loose && symbol->kind == SYM_VARIABLE)
        return;
    Str name = name_str(symbol->name);
    Suggestion suggestion;
    suggest_start(&suggestion, module, name);
    nearest_start(&suggestion.nearest, &nearest_slip_rule, name);
    FOR_EACH (Symbol *const, it, module->symbols.of_kind[symbol->kind]) {
        const Symbol *other = *it;
        bool fits = other->declared && (!other->scope || other->scope == symbol->scope) &&
                    (usage[other->id].reads || (own->writes == 1 && usage[other->id].writes > 1)) &&
                    !in_one_series(name, name_str(other->name));
        if (!suggest_offer(&suggestion, fits ? name_str(other->name) : name))
            break;
    }
    if (suggestion.nearest.count)
        suggest_finish(&suggestion,
                       diag(module->diags, W_UNREAD_VARIABLE, own->first_write,
                            "this makes a variable `%s`, which nothing reads", symbol->name->text),
                       own->first_write);
}

void kaede_check_unread(Module *module) {
    static const SymbolKind kinds[] = {SYM_VARIABLE, SYM_PERSISTENT};
    Usage *usage = NEW_ARRAY(module->arena, Usage, module->symbols.count);
    FOR_EACH (const Reference, reference, module->symbols.references) {
        Usage *it = &usage[reference->symbol->id];
        if (reference->use == USE_READ)
            it->reads++;
        else if (!it->writes++)
            it->first_write = reference->span;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        FOR_EACH (Symbol *const, it, module->symbols.of_kind[kinds[i]])
            if (usage[(*it)->id].writes && !usage[(*it)->id].reads)
                check_variable(module, *it, usage);
}
