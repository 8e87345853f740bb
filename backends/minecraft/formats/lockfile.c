#include "backends/minecraft/formats/lockfile.h"

#include "backends/minecraft/formats/dump.h"
#include "ir/declarations/buildings.h"
#include "support/notations/json.h"
#include "support/tables/minecraft/blocks.h"
#include "support/text/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <sha2.h>
#include <yaml.h>

static void add_to_hash(void *hash, Str bytes) {
    SHA256Update(hash, (const uint8_t *)bytes.data, bytes.length);
}

static void write_hash(Buf *out, const char *key, SHA2_CTX *hash) {
    char digits[SHA256_DIGEST_STRING_LENGTH];
    buf_printf(out, "%s: \"sha256:%s\"\n", key, SHA256End(hash, digits));
}

static void write_hash_of(Buf *out, const char *key, Str bytes) {
    SHA2_CTX hash;
    SHA256Init(&hash);
    add_to_hash(&hash, bytes);
    write_hash(out, key, &hash);
}

static void write_hashes(Buf *out, const GameTarget *target, const Scopes *scopes) {
    Buf table = {.arena = out->arena};
    blocks_describe(target->edition, targets_counted(target > target_latest(target->edition)), &table);
    buf_puts(out, "inputs:\n");
    write_hash_of(out, "  registry_pack_hash", buf_str(&table));
    buf_printf(out, "  constraint_catalog_hash: \"sha256:%064d\"\n", 0);

    SHA2_CTX hash;
    SHA256Init(&hash);
    Sink sink = {.buf.arena = out->arena, .drain = add_to_hash, .context = &hash};
    dump_json(scopes, 0, &sink);
    sink_flush(&sink);
    write_hash(out, "resolved_ir_hash", &hash);
}

/* Whether every YAML reader takes the text, unquoted, as that text. */
static bool is_plain(Str text) {
    static const char *const special[] = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
    char lower[sizeof "false"] = {0};
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = text.data[i];
        if (byte >= 0x80 || !(isalpha(byte) || (i > 0 && (isdigit(byte) || byte == '_'))))
            return false;
        if (text.length < sizeof lower)
            lower[i] = (char)tolower(byte);
    }
    for (size_t i = 0; i < COUNT_OF(special); i++)
        if (strcmp(lower, special[i]) == 0)
            return false;
    return text.length > 0;
}

static void write_text(Buf *out, const char *before, Str text) {
    buf_puts(out, before);
    if (is_plain(text))
        buf_add(out, text);
    else
        json_quote(out, text);
}

static void write_triple(Buf *out, const char *key, Point point) {
    buf_printf(out, "\n    %s: [%" PRId64 ", %" PRId64 ", %" PRId64 "]", key, point.x, point.y, point.z);
}

static void write_port(Buf *out, const char *before, PortName port) {
    write_text(out, before, port.place);
    write_text(out, ", port: ", port.port);
    buf_putc(out, '}');
}

static void write_scope(Buf *out, const Scope *scope) {
    write_text(out, "  - site: ", scope->site);
    if (scope->kind == SCOPE_PLACEMENT) {
        write_text(out, "\n    id: ", str_from(scope->name));
        write_text(out, "\n    def: ", scope->def);
        write_text(out, "\n    theme: ", scope->theme);
    } else {
        write_port(out, "\n    from: {place: ", scope->from);
        write_port(out, "\n    to: {place: ", scope->to);
        write_text(out, "\n    path_material: ", block_full_id(scope->path));
    }
    write_triple(out, "origin", scope->origin);
    write_triple(out, "dims", scope->structure->size);
    buf_putc(out, '\n');
}

void lockfile_write(Str source, const char *language, const GameTarget *target, const Scopes *scopes, Buf *out) {
    buf_printf(out, "lock_schema_version: %d\n", LOCK_SCHEMA_VERSION);
    write_hash_of(out, "source_hash", source);
    const char *quote = strchr(target->label, '.') == strrchr(target->label, '.') ? "\"" : "";
    buf_printf(out, "cairn_version: %s\ntarget:\n  edition: %s\n  mc_version: %s%s%s\n  data_version: %d\n", language,
               edition_words[target->edition], quote, target->label, quote, target->number);
    write_hashes(out, target, scopes);
    buf_puts(out, "verified: true\nmember_version_sensitivity: []\n");
    ScopeKind section = SCOPE_STRUCT;
    FOR_EACH (const Scope, scope, *scopes) {
        if (!scope->structure || scope->kind == SCOPE_STRUCT)
            continue;
        if (scope->kind != section)
            buf_puts(out, scope->kind == SCOPE_PLACEMENT ? "placements:\n" : "walkways:\n");
        section = scope->kind;
        write_scope(out, scope);
    }
}

/* The keys that each mapping may have, by the key that it stands under. */
static const struct Section {
    const char *under, *keys;
} sections[] = {
    {"", "lock_schema_version source_hash cairn_version target inputs resolved_ir_hash verified "
         "member_version_sensitivity placements walkways"},
    {"target", "edition mc_version data_version"},
    {"inputs", "registry_pack_hash constraint_catalog_hash"},
    {"member_version_sensitivity", "id reason"},
    {"placements", "site id def theme origin dims"},
    {"walkways", "site from to path_material origin dims"},
    {"from", "place port"},
    {"to", "place port"},
};

/* The table's own copy of the key, or an empty Str if it is unknown. */
static Str known_key(Str under, Str key) {
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        for (Str rest = str_from(sections[i].keys); rest.length && str_is(under, sections[i].under);) {
            Str known = str_cut(&rest, ' ');
            if (str_equal(known, key))
                return known;
        }
    }
    return STR("");
}

enum { LOCK_DEPTH_LIMIT = 8 };

/* A mapping or a list that is open. The items of a list stand under the list's key. */
typedef struct Level {
    Str under, key;
    bool is_mapping, awaits_key;
} Level;

typedef struct LockReader {
    Arena *arena;
    OldLock *lock;
    Level levels[LOCK_DEPTH_LIMIT];
    uint32_t depth;
} LockReader;

static const char *read_value(LockReader *reader, const Level *level, Str text) {
    OldLock *lock = reader->lock;
    double version = 0;
    if (str_is(level->key, "lock_schema_version") && (!number_scan(text, &version) || version > LOCK_SCHEMA_VERSION)) {
        lock->is_later = true;
        return "it was written by a later version of cairn";
    }
    bool is_sensitive = str_is(level->under, "member_version_sensitivity") && str_is(level->key, "id");
    if (!is_sensitive && !str_is(level->under, "target"))
        return NULL;
    text.data = str_copy(reader->arena, text);
    if (is_sensitive)
        VEC_PUSH(reader->arena, &lock->sensitive, text);
    else if (str_is(level->key, "edition"))
        lock->edition = text;
    else if (str_is(level->key, "mc_version"))
        lock->label = text;
    else
        lock->number = text;
    return NULL;
}

static const char *read_event(LockReader *reader, const yaml_event_t *event) {
    Level *level = &reader->levels[reader->depth];
    if (event->type == YAML_SCALAR_EVENT) {
        Str text = {(const char *)event->data.scalar.value, event->data.scalar.length};
        bool is_key = level->awaits_key;
        level->awaits_key = level->is_mapping && !is_key;
        if (!is_key)
            return read_value(reader, level, text);
        level->key = known_key(level->under, text);
        return level->key.length ? NULL : str_format(reader->arena, "it has the unknown key `%.*s`", STR_ARG(text));
    }
    if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT) {
        if (level->awaits_key || reader->depth + 1 == LOCK_DEPTH_LIMIT)
            return "it is not laid out as a lockfile";
        bool is_mapping = event->type == YAML_MAPPING_START_EVENT;
        level->awaits_key = level->is_mapping;
        reader->levels[++reader->depth] = (Level){level->key, level->key, is_mapping, is_mapping};
    } else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        reader->depth--;
    }
    return NULL;
}

typedef struct LockParser {
    yaml_parser_t yaml;
    yaml_event_t event;
} LockParser;

static void delete_parser(void *object) {
    LockParser *parser = object;
    yaml_event_delete(&parser->event);
    yaml_parser_delete(&parser->yaml);
}

const char *lockfile_read(Arena *arena, Str bytes, OldLock *lock) {
    *lock = (OldLock){0};
    LockParser *parser = arena_alloc_with_finaliser(arena, sizeof *parser, delete_parser);
    if (!yaml_parser_initialize(&parser->yaml))
        arena_exhausted(arena);
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)bytes.data, bytes.length);
    LockReader reader = {.arena = arena, .lock = lock};
    const char *problem = NULL;
    for (bool done = false; !done && !problem;) {
        yaml_event_t *event = &parser->event;
        problem = yaml_parser_parse(&parser->yaml, event) ? read_event(&reader, event) : "it is not YAML";
        done = event->type == YAML_STREAM_END_EVENT;
        yaml_event_delete(event);
    }
    arena_finalise(parser);
    bool has_target = lock->edition.length && lock->label.length && lock->number.length;
    return problem || has_target ? problem : "it names no target";
}
