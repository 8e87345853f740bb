/* The rows that `cairn info` gains under the later rules. */
#include "backends/minecraft/formats/lockfile.h"
#include "ir/voxels/spelling.h"
#include "platform/files.h"
#include "support/text/utf8.h"
#include "tools/cairn/commands/info.h"

typedef VEC(const char *) Words;

static bool has_all_blocks(const Portability *portability, const GameTarget *target) {
    FOR_EACH (const GameBlock *const, block, portability->blocks)
        if (!spelling_is_known(target, spelling_name(target, (*block)->id)))
            return false;
    return true;
}

static Words inferred_range(Arena *arena, const Portability *portability) {
    Words labels = {0};
    for (unsigned i = 0; i < portability->target_count; i++)
        if (has_all_blocks(portability, portability->targets[i].target))
            VEC_PUSH(arena, &labels, portability->targets[i].target->label);
    return labels;
}

static Str id_on(Arena *arena, const GameTarget *target, const GameBlock *block) {
    Str name = spelling_name(target, block->id);
    return target->edition == EDITION_JAVA ? name
                                           : spelling_for_bedrock(arena, target, name, (BlockStates){0}, false).id;
}

/* The blocks that some target of the edition writes under another name. */
static Words respelled(Arena *arena, const Portability *portability) {
    Words tokens = {0};
    Map listed = {0};
    FOR_EACH (const GameBlock *const, block, portability->blocks)
        for (unsigned i = 0; i < portability->target_count; i++)
            if (!str_equal(id_on(arena, portability->targets[i].target, *block), (*block)->id) &&
                map_add(arena, &listed, str_hash((*block)->id)))
                VEC_PUSH(arena, &tokens, str_format(arena, "@%.*s", STR_ARG((*block)->id)));
    return tokens;
}

/* Whether, between a target and the next, the file stops or starts building, or one of its blocks is renamed. */
static bool is_boundary(Arena *arena, const Portability *portability, unsigned older) {
    const TargetPortability *a = &portability->targets[older], *b = a + 1;
    FOR_EACH (const GameBlock *const, block, portability->blocks)
        if (!str_equal(id_on(arena, a->target, *block), id_on(arena, b->target, *block)))
            return true;
    return a->buildable != b->buildable;
}

static Words recommended(Arena *arena, const Portability *portability) {
    Words labels = {0};
    for (unsigned i = 0; i < portability->target_count; i++)
        if (portability->targets[i].buildable &&
            (i == 0 || i + 1 == portability->target_count || is_boundary(arena, portability, i - 1) ||
             is_boundary(arena, portability, i)))
            VEC_PUSH(arena, &labels, portability->targets[i].target->label);
    return labels;
}

/* Gives `read`, having filled in the lock, or else `missing`, `newer_schema` or `unreadable`. */
static const char *read_lock(Arena *arena, const char *path, OldLock *lock) {
    Str bytes;
    if (fs_kind(path) == FILE_MISSING)
        return "missing";
    if (fs_kind(path) != FILE_REGULAR || system_read(arena, path, SOURCE_SIZE_LIMIT, &bytes) != 0)
        return "unreadable";
    return !lockfile_read(arena, bytes, lock) ? "read" : lock->is_later ? "newer_schema" : "unreadable";
}

static void write_row(const Info *info, const char *title, Words (*find)(Arena *, const Portability *), Buf *out) {
    buf_printf(out, "%-22s", title);
    FOR_EACH (const Portability, it, info->editions) {
        Words words = find(out->arena, it);
        buf_printf(out, "   %s: ", edition_titles[it->edition]);
        if (!words.count)
            buf_puts(out, "none");
        else if (find == inferred_range)
            buf_printf(out, "%s .. %s", words.items[0], VEC_LAST(words));
        for (uint32_t i = 0; find != inferred_range && i < words.count; i++)
            buf_printf(out, "%s%s", i ? ", " : "", words.items[i]);
    }
    buf_putc(out, '\n');
}

void info_write_later_rows(const Info *info, Buf *out) {
    write_row(info, "inferred range:", inferred_range, out);
    write_row(info, "respelled:", respelled, out);
    write_row(info, "recommended test targets:", recommended, out);
    OldLock lock = {0};
    const char *status = read_lock(out->arena, info->lock, &lock);
    buf_puts(out, "verified target:         ");
    utf8_add_on_one_line(out,
                         str_from(strcmp(status, "read") == 0
                                      ? str_format(out->arena, "%.*s %.*s", STR_ARG(lock.edition), STR_ARG(lock.label))
                                      : str_format(out->arena, "(lockfile: %s)", status)));
    buf_putc(out, '\n');
}

static void write_lists(Json *json, const Info *info, const char *key, const char *inner,
                        Words (*find)(Arena *, const Portability *)) {
    json_open(json_key(json, key), '[');
    FOR_EACH (const Portability, it, info->editions) {
        Words words = find(json->out->arena, it);
        json_open(json, '{');
        json_text(json_key(json, "edition"), edition_words[it->edition]);
        if (inner) {
            json_open(json_key(json, inner), '[');
            FOR_EACH (const char *const, word, words)
                json_text(json, *word);
            json_close(json, ']');
        } else {
            json_text(json_key(json, "min"), words.count ? words.items[0] : NULL);
            json_text(json_key(json, "max"), words.count ? VEC_LAST(words) : NULL);
            json_bool(json_key(json, "empty"), !words.count);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

void info_write_later_json(const Info *info, Json *json) {
    write_lists(json, info, "inferred_range", NULL, inferred_range);
    write_lists(json, info, "respelled", "tokens", respelled);
    write_lists(json, info, "recommended_test_targets", "targets", recommended);
    OldLock lock = {0};
    const char *status = read_lock(json->out->arena, info->lock, &lock);
    json_open(json_key(json, "verified_target"), '{');
    json_text(json_key(json, "status"), status);
    if (strcmp(status, "read") == 0) {
        json_str(json_key(json, "edition"), lock.edition);
        json_str(json_key(json, "version"), lock.label);
    }
    json_close(json, '}');
}
