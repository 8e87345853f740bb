#include "simulation/scenario/names.h"

#include "support/text/ascii.h"

enum { LONGEST_NUMBER = 10 };

static void unlink_binding(Names *names, uint32_t index) {
    const Binding *binding = &names->bindings.items[index];
    uint32_t at = map_get_index(&names->latest, binding->object);
    if (at == index) {
        map_put_index(names->arena, &names->latest, binding->object, binding->shadowed);
        return;
    }
    while (names->bindings.items[at].shadowed != index)
        at = names->bindings.items[at].shadowed;
    names->bindings.items[at].shadowed = binding->shadowed;
}

void names_bind(Names *names, Str text, CodexId object) {
    Name name = intern(names->arena, &names->set, text);
    if (name->id == names->bindings.count)
        VEC_PUSH(names->arena, &names->bindings, (Binding){0});
    else if (names->bindings.items[name->id].object)
        unlink_binding(names, name->id);
    names->bindings.items[name->id] = (Binding){name, object, map_get_index(&names->latest, object)};
    if (object)
        map_put_index(names->arena, &names->latest, object, name->id);
}

const Binding *names_find(const Names *names, Str text) {
    Name name = intern_find(&names->set, text);
    return name ? &names->bindings.items[name->id] : names->outer ? names_find(names->outer, text) : NULL;
}

const char *names_of(const Names *names, CodexId object) {
    uint32_t index = map_get_index(&names->latest, object);
    return index == NO_INDEX ? NULL : names->bindings.items[index].name->text;
}

bool names_is_handle(const Content *content, Str name) {
    if (str_is(name, "here"))
        return true;
    for (int digits = 0; digits <= LONGEST_NUMBER && name.length; digits++, name.length--) {
        if (content_declares(content, DECLARED_TYPE, name))
            return true;
        if (!is_ascii_digit(name.data[name.length - 1]))
            break;
    }
    return false;
}
