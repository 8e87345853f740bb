#include "runtime/image/loaded.h"

#include "runtime/format/schema.h"
#include "runtime/image/load.h"
#include "runtime/vm/specialise.h"

#include <stdio.h>

static void index_names(CodexImage *loaded) {
    static const Table tables[] = {TABLE_STRING, TABLE_PROPERTY_NAME, TABLE_SLOT_NAME,
                                   TABLE_TAG,    TABLE_SYMBOL,        TABLE_TYPE};
    const Image *image = &loaded->image;
    for (size_t t = 0; t < COUNT_OF(tables); t++) {
        for (uint32_t i = 0; i < table_size(image, tables[t]); i++) {
            Name name = intern(&loaded->arena, &loaded->names, table_name(image, tables[t], i));
            map_put_index(&loaded->arena, &loaded->entries, key_of_pair(tables[t], name->id), i);
        }
    }
}

static void chain_variants(CodexImage *loaded) {
    const ImageTypeList *types = &loaded->image.types;
    uint32_t *next = loaded->next_variant = NEW_ARRAY(&loaded->arena, uint32_t, types->count);
    for (uint32_t i = 0; i < types->count; i++)
        next[i] = NO_INDEX;
    for (uint32_t i = 0; i < types->count; i++) {
        uint32_t base = types->items[i].base;
        if (base != NO_INDEX) {
            next[i] = next[base];
            next[base] = i;
        }
    }
}

static void add_once(CodexImage *loaded, IndexList *list, Map *seen, uint32_t string) {
    if (map_add(&loaded->arena, seen, string))
        VEC_PUSH(&loaded->arena, list, string);
}

static void list_names(CodexImage *loaded) {
    const Image *image = &loaded->image;
    Map stories = {0}, stages = {0}, interactions = {0};
    FOR_EACH (const ImageScene, scene, image->scenes)
        add_once(loaded, &loaded->played, &stories, scene->story);
    FOR_EACH (const ImageProperty, property, image->properties)
        FOR_EACH (const ImageStage, stage, property->stages)
            add_once(loaded, &loaded->stages, &stages, stage->name);
    FOR_EACH (const ImageInteraction, interaction, image->interactions)
        add_once(loaded, &loaded->interactions, &interactions, interaction->name);
}

static void index_texts(CodexImage *loaded) {
    for (uint32_t locale = 0; locale < loaded->image.locales.count; locale++) {
        const ImageTextList *texts = &loaded->image.locales.items[locale].texts;
        for (uint32_t i = texts->count; i-- > 0;) {
            Name key = intern(&loaded->arena, &loaded->text_keys, texts->items[i].key);
            map_put_index(&loaded->arena, &loaded->texts, key_of_pair(locale, key->id), i);
        }
    }
}

static const char *prepare(CodexImage *loaded, Str bytes) {
    const char *problem = image_load(&loaded->arena, bytes, &loaded->image);
    if (!problem && codex_image_is_world(loaded))
        problem = image_verify_world(&loaded->arena, &loaded->image);
    if (problem)
        return problem;
    program_link(&loaded->arena, &loaded->image, &loaded->program);
    if (loaded->program.script) /* a world's numbers are seldom integers */
        program_specialise(&loaded->arena, &loaded->program);
    if (codex_image_is_world(loaded)) {
        index_names(loaded);
        chain_variants(loaded);
        list_names(loaded);
        index_texts(loaded);
    }
    return NULL;
}

static const char *prepare_within_memory(CodexImage *loaded, Str bytes) {
    jmp_buf escape;
    loaded->arena.on_exhausted = &escape;
    const char *problem;
    if (setjmp(escape))
        problem = "there is not enough memory for it";
    else
        problem = prepare(loaded, bytes);
    loaded->arena.on_exhausted = NULL;
    return problem;
}

CodexImage *codex_image_load(const void *bytes, size_t size, char *problem) {
    CodexImage *loaded = calloc(1, sizeof *loaded);
    const char *found =
        loaded ? prepare_within_memory(loaded, (Str){bytes, size}) : "there is not enough memory for it";
    if (!found)
        return loaded;
    if (problem)
        (void)snprintf(problem, CODEX_PROBLEM_SIZE, "%s", found);
    codex_image_free(loaded);
    return NULL;
}

void codex_image_free(CodexImage *image) {
    if (image)
        arena_free(&image->arena);
    free(image);
}

bool codex_image_is_world(const CodexImage *image) {
    return image->image.script == NO_INDEX;
}

uint32_t loaded_find(const CodexImage *loaded, Table table, Str name) {
    Name found = intern_find(&loaded->names, name);
    return found ? map_get_index(&loaded->entries, key_of_pair(table, found->id)) : NO_INDEX;
}

uint32_t loaded_variant(const CodexImage *loaded, uint32_t base, uint32_t axis, uint32_t value) {
    const ImageType *types = loaded->image.types.items;
    if (types[base].base != NO_INDEX)
        return NO_INDEX;
    uint32_t type = loaded->next_variant[base];
    while (type != NO_INDEX && (types[type].axis != axis || types[type].axis_value != value))
        type = loaded->next_variant[type];
    return type;
}

const char *codex_variant(const CodexImage *image, const char *base, const char *axis, const char *value) {
    uint32_t type = loaded_find(image, TABLE_TYPE, str_from(base));
    if (type != NO_INDEX)
        type = loaded_variant(image, type, loaded_find(image, TABLE_STRING, str_from(axis)),
                              loaded_find(image, TABLE_STRING, str_from(value)));
    return type == NO_INDEX ? NULL : table_name(&image->image, TABLE_TYPE, type).data;
}

CodexPlace loaded_place(const CodexImage *loaded, uint32_t place) {
    if (place == NO_INDEX)
        return (CodexPlace){0};
    const ImagePlace *it = &loaded->image.places.items[place];
    return (CodexPlace){image_string(&loaded->image, it->file).data, it->line, it->column};
}
