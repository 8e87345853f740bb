/* A world's life, from creation to its first objects, and the numbers that stand for names. */
#include "runtime/scenes/scenes.h"
#include "runtime/world/calls/command.h"
#include "runtime/world/tree/moves.h"
#include "support/tables/engine_names.h"

static KnownNames find_known_names(const CodexWorld *world) {
    return (KnownNames){
        .day = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_DAY]),
        .hour = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_HOUR]),
        .minute = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_MINUTE]),
        .minutes_per_tick = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_MINUTES_PER_TICK]),
        .weight = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_WEIGHT]),
        .load = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_LOAD]),
        .load_rate = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_LOAD_RATE]),
        .fill = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_FILL]),
        .density = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_DENSITY]),
        .volume = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_VOLUME]),
        .consciousness = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_CONSCIOUSNESS]),
        .progress = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_PROGRESS]),
        .finished_steps = world_find(world, TABLE_PROPERTY_NAME, engine_names[ENGINE_FINISHED_STEPS]),
        .location = world_find(world, TABLE_TAG, engine_names[ENGINE_LOCATION]),
        .equipment = world_find(world, TABLE_SLOT_NAME, engine_names[ENGINE_EQUIPMENT]),
        .materials = world_find(world, TABLE_SLOT_NAME, engine_names[ENGINE_MATERIALS]),
        .unconscious = world_find(world, TABLE_STRING, engine_names[ENGINE_UNCONSCIOUS]),
    };
}

static void prepare(CodexWorld *world) {
    const Image *image = world->image;
    Arena *arena = world->slabs.arena = &world->vm.arena;
    vm_start(&world->vm, &world->loaded->program, world_host);
    world->known = find_known_names(world);
    world->kinds = NEW_ARRAY(arena, const Kind *, image->types.count);
    world->needs_origin = NEW_ARRAY(arena, bool, image->functions.count);
    for (uint32_t i = 0; i < image->functions.count; i++)
        FOR_EACH (const ImageInstruction, it, image->functions.items[i].code)
            world->needs_origin[i] |= it->opcode == OP_SPAWN && it->operands[3] == SPAWN_SAME_SLOT;
    FOR_EACH (const ImageName, symbol, image->symbols)
        VEC_PUSH(arena, &world->symbols, (SymbolName){world_string(world, symbol->name), symbol->name});
    VEC_PUSH(arena, &world->entries, (Entry){.type = NO_INDEX});
    codex_seed(world, world->options.seed);
}

static bool prepare_within_memory(CodexWorld *world) {
    if (setjmp(world->vm.escape))
        return false;
    prepare(world);
    return true;
}

CodexWorld *codex_world_create(const CodexImage *image, const CodexOptions *options) {
    CodexWorld *world = codex_image_is_world(image) ? calloc(1, sizeof *world) : NULL;
    if (!world)
        return NULL;
    world->loaded = image;
    world->image = &image->image;
    if (options)
        world->options = *options;
    if (!world->options.tick_limit)
        world->options.tick_limit = WORLD_TICK_LIMIT;
    if (prepare_within_memory(world))
        return world;
    codex_world_free(world);
    return NULL;
}

void codex_world_free(CodexWorld *world) {
    if (!world)
        return;
    scenes_free(world);
    arena_free(&world->scratch);
    vm_free(&world->vm);
    free(world);
}

const CodexImage *codex_world_image(const CodexWorld *world) {
    return world->loaded;
}

const CodexOutcome *codex_outcome(const CodexWorld *world) {
    return &world->outcome;
}

static void start_root(CodexWorld *world, const CallArguments *request) {
    (void)request;
    if (world->entries.count > 1)
        command_refuse(world, NO_INDEX, "the world has started already");
    uint32_t type = world_find(world, TABLE_TYPE, engine_names[ENGINE_WORLD]);
    if (type == NO_INDEX || !world_is_singleton(world, type))
        command_refuse(world, NO_INDEX, "there is no singleton `world`");
    world->root = object_create(world, type);
}

void world_add_singleton(CodexWorld *world, uint32_t type) {
    move_into(world, object_create(world, type), world->root, NO_INDEX);
}

static void start_singletons(CodexWorld *world, const CallArguments *request) {
    (void)request;
    const Object *root = command_present(world, codex_root(world));
    for (uint32_t type = 0; type < world->image->types.count; type++)
        if (world_is_singleton(world, type) && type != root->kind->index)
            world_add_singleton(world, type);
}

CodexStatus codex_start_root(CodexWorld *world) {
    return command_run(world, start_root, NULL);
}

CodexStatus codex_start_singletons(CodexWorld *world) {
    return command_run(world, start_singletons, NULL);
}

CodexStatus codex_start(CodexWorld *world) {
    CodexStatus status = codex_start_root(world);
    return status == CODEX_OK ? codex_start_singletons(world) : status;
}

void codex_seed(CodexWorld *world, uint32_t seed) {
    world->random = random_start(seed, "play");
    scenes_seed(world, seed);
}

double codex_random(CodexWorld *world, double low, double high) {
    return random_int(&world->random, low, high);
}

Name world_keep_text(CodexWorld *world, Str text) {
    return intern(&world->vm.arena, &world->texts, text);
}

double world_symbol(CodexWorld *world, Str name) {
    uint32_t index = loaded_find(world->loaded, TABLE_SYMBOL, name);
    if (index != NO_INDEX)
        return FIRST_SYMBOL_VALUE + index;
    Arena *arena = &world->vm.arena;
    Name text = world_keep_text(world, name);
    index = map_get_index(&world->symbol_of_text, text->id);
    if (index == NO_INDEX) {
        index = world->symbols.count;
        VEC_PUSH(arena, &world->symbols, (SymbolName){text->text, loaded_find(world->loaded, TABLE_STRING, name)});
        map_put_index(arena, &world->symbol_of_text, text->id, index);
    }
    return FIRST_SYMBOL_VALUE + index;
}

double codex_symbol(CodexWorld *world, const char *name) {
    if (world->busy)
        return NAN;
    if (setjmp(world->vm.escape))
        return NAN;
    return world_symbol(world, str_from(name));
}

static uint32_t index_of_value(double value, double first, uint32_t count) {
    double index = value - first;
    return index >= 0 && index < count && index == (uint32_t)index ? (uint32_t)index : NO_INDEX;
}

const SymbolName *world_symbol_name(const CodexWorld *world, double value) {
    uint32_t index = index_of_value(value, FIRST_SYMBOL_VALUE, world->symbols.count);
    return index == NO_INDEX ? NULL : &world->symbols.items[index];
}

uint32_t world_type_of_value(const CodexWorld *world, double value) {
    return index_of_value(value, FIRST_TYPE_VALUE, world->image->types.count);
}

const char *codex_value_name(const CodexWorld *world, double value) {
    const SymbolName *symbol = world_symbol_name(world, value);
    uint32_t type = world_type_of_value(world, value);
    return symbol ? symbol->text : type == NO_INDEX ? NULL : world_name(world, TABLE_TYPE, type);
}
