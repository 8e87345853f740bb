#include "backends/minecraft/formats/encoder.h"

#include <inttypes.h>

enum { LARGEST_KEPT = 1 << 16 };

const char *encoder_file_name(const Encoder *encoder, const Scene *scene) {
    return str_format(encoder->arena, "%s.%s", scene->name, encoder->format->name);
}

static bool is_worth_keeping(const Encoder *encoder, const Scene *scene) {
    const Scope *first = scene->scopes.items[0];
    return !encoder->format->has_regions && scene->scopes.count == 1 && first->kind != SCOPE_STRUCT &&
           structure_volume(first->structure) <= LARGEST_KEPT;
}

static Str encode_once(Encoder *encoder, Arena *scratch, const Contents *contents) {
    Str *bytes = map_get(&encoder->encoded, key_of_pointer(contents->whole));
    if (!bytes) {
        Sink memory = {.buf.arena = scratch};
        format_write(scratch, encoder->format, contents, &memory);
        bytes = NEW(encoder->arena, Str);
        *bytes = (Str){arena_copy(encoder->arena, memory.buf.data, memory.buf.length), memory.buf.length};
        map_put(encoder->arena, &encoder->encoded, key_of_pointer(contents->whole), bytes);
    }
    return *bytes;
}

const char *encoder_write(Encoder *encoder, const Scene *scene, Sink *out) {
    const StructureFormat *format = encoder->format;
    if (MAX(scene->size.x, MAX(scene->size.y, scene->size.z)) > format->longest_side)
        return str_format(encoder->arena, "a `.%s` file cannot be more than %" PRId64 " blocks long", format->name,
                          format->longest_side);
    Arena scratch = arena_child(encoder->arena);
    Contents contents = {encoder->target, scene, format->has_regions ? NULL : scene_merge(&scratch, scene)};
    const char *problem = NULL;
    if (!contents.whole && !format->has_regions)
        problem = scene_merge_limits(encoder->arena);
    else if (is_worth_keeping(encoder, scene))
        buf_add(&out->buf, encode_once(encoder, &scratch, &contents));
    else
        format_write(&scratch, format, &contents, out);
    sink_flush(out);
    arena_free(&scratch);
    return problem;
}
