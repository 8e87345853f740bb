/* From names to objects and back.
 *
 * A player cannot be asked to `find` each thing before touching it. So in a game, what is near and has no name goes by
 * its type, oldest first: `coconut`, `coconut2`. These handles are not bindings: they change as things come and go. */
#include "simulation/scenario/describe/locale.h"
#include "simulation/scenario/session.h"
#include "support/text/number.h"

CodexId session_present_agent(const Session *session) {
    return codex_in_world(session->world, session->agent) ? session->agent : 0;
}

CodexId session_here(const Session *session) {
    CodexId parent = codex_parent(session->world, session_present_agent(session));
    return parent ? parent : codex_root(session->world);
}

bool session_hides(const Session *session, const char *slot) {
    return session->player && slot && strcmp(slot, "undiscovered_fixtures") == 0;
}

Objects session_nearby(Session *session) {
    Objects found = {0}, pending = {0};
    VEC_PUSH(&session->line_arena, &pending, session_here(session));
    while (pending.count) {
        CodexId object = pending.items[--pending.count];
        VEC_PUSH(&session->line_arena, &found, object);
        for (size_t i = codex_content_count(session->world, object, NULL); i > 0; i--) {
            CodexId child = codex_content(session->world, object, NULL, i - 1);
            if (!session_hides(session, codex_parent_slot(session->world, child)))
                VEC_PUSH(&session->line_arena, &pending, child);
        }
    }
    return found;
}

static int compare_ids(const void *left, const void *right) {
    CodexId a = *(const CodexId *)left, b = *(const CodexId *)right;
    return COMPARE(a, b);
}

/* A path is as old as the island, so fixtures count from when they were found: a new one renames none of the others. */
static Objects nearby_by_age(Session *session) {
    Objects nearby = session_nearby(session), ordered = {0};
    CodexId here = session_here(session);
    for (size_t i = 0; i < codex_content_count(session->world, here, "fixtures"); i++)
        VEC_PUSH(&session->line_arena, &ordered, codex_content(session->world, here, "fixtures", i));
    VEC_SORT(nearby, compare_ids);
    FOR_EACH (const CodexId, object, nearby)
        VEC_PUSH(&session->line_arena, &ordered, *object);
    return ordered;
}

/* `numbers` holds the latest number given for each type. */
static void give_handle(Session *session, Map *numbers, CodexId object) {
    Arena *arena = &session->line_arena;
    const char *type = content_base_name(session->content, codex_type(session->world, object));
    uint64_t key = key_of_pointer(content_type(session->content, type).name);
    uint32_t number = map_get_index(numbers, key);
    Str name;
    do {
        number = number == NO_INDEX ? 1 : number + 1;
        name = str_from(number == 1 ? type : str_format(arena, "%s%u", type, number));
    } while (names_find(&session->names, name) || names_find(&session->handles, name));
    map_put_index(arena, numbers, key, number);
    names_bind(&session->handles, name, object);
}

const Names *session_handles(Session *session) {
    if (session->has_handles)
        return &session->handles;
    session->handles = (Names){.arena = &session->line_arena};
    session->has_handles = true;
    if (!session->player || !session_present_agent(session))
        return &session->handles;
    Objects nearby = nearby_by_age(session);
    Map numbers = {0};
    FOR_EACH (const CodexId, object, nearby)
        if (!names_of(&session->names, *object) && !names_of(&session->handles, *object))
            give_handle(session, &numbers, *object);
    if (!names_find(&session->names, STR("here")))
        names_bind(&session->handles, STR("here"), session_here(session));
    return &session->handles;
}

CodexId session_object(Session *session, Str name) {
    const Binding *binding = names_find(&session->names, name);
    if (!binding)
        binding = names_find(session_handles(session), name);
    return binding ? binding->object : 0;
}

const char *session_name(Session *session, CodexId object) {
    const char *name = names_of(&session->names, object);
    return name ? name : names_of(session_handles(session), object);
}

const char *session_label(Session *session, CodexId object) {
    const char *name = session_name(session, object);
    return name ? name : content_spell_type(&session->line_arena, session->content, codex_type(session->world, object));
}

/* After an edit to the terrain, a saved world's sites may no longer be those of the map. */
static const CodexSite *site_of(const Session *session, CodexId object) {
    if (!session->map || object <= session->player || object - session->player > session->map->site_count)
        return NULL;
    const CodexSite *site = &session->map->sites[object - session->player - 1];
    const char *type = codex_type(session->world, object);
    return type && strcmp(site->object_type, type) == 0 ? site : NULL;
}

const char *session_title(Session *session, CodexId object) {
    Arena *arena = &session->line_arena;
    const char *label = session_label(session, object), *type = codex_type(session->world, object);
    const char *spelt = content_spell_type(arena, session->content, type);
    const CodexSite *site = site_of(session, object);
    const char *text = site ? locale_site(arena, session->content, site) : locale_type(arena, session->content, type);
    if (!text && site)
        text = site->variant;
    if (!str_starts_with(str_from(label), spelt))
        text = text ? str_format(arena, "%s, %s", spelt, text) : spelt;
    return locale_beside(arena, label, text);
}

CodexId session_destination(const Session *session, CodexId path) {
    double id = codex_raw(session->world, path, "destination_id");
    if (!session->player || !(id >= 1 && id <= UINT32_MAX))
        return 0;
    return codex_in_world(session->world, (CodexId)id) ? (CodexId)id : 0;
}

const char *session_spell_value(Session *session, double value) {
    char digits[NUMBER_TEXT_SIZE];
    const char *name = codex_value_name(session->world, value);
    return name ? name : str_copy(&session->line_arena, number_format(digits, value));
}

bool session_is_kind(const Session *session, CodexId object, const ScenarioLine *line) {
    if (line->tag.text.length)
        return codex_has_tag(session->world, object, line->tag.text.data);
    return !line->type_name || strcmp(codex_type(session->world, object), line->type_name) == 0;
}

size_t session_count(const Session *session, CodexId owner, const ScenarioLine *line) {
    const char *slot = line->slot.text.data;
    size_t total = codex_content_count(session->world, owner, slot), found = 0;
    for (size_t i = 0; i < total; i++)
        found += session_is_kind(session, codex_content(session->world, owner, slot, i), line);
    return found;
}
