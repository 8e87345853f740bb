/* The hashes are in released saves, so what goes into them may not change. */
#include "runtime/story/saves/sites.h"

#include "runtime/format/schema.h"

static uint64_t hash_of_entry(const Program *program, Table table, uint32_t index) {
    return str_hash(table_name(program->image, table, index));
}

/* NULL unless the cell is a string constant. */
static const String *constant_text(const Program *program, uint32_t cell) {
    Value value = program->initial_cells[cell];
    return value_tag(value) == TAG_STRING ? value_pointer(value) : NULL;
}

static uint64_t mix_constant(uint64_t hash, const Program *program, uint32_t cell) {
    const String *text = constant_text(program, cell);
    return text ? hash_mix(hash, str_hash(string_str(text))) : hash;
}

static uint64_t site_option_name(const Program *program, const Instruction *option) {
    const String *id = constant_text(program, option->b);
    return id ? str_hash(string_str(id)) : hash_of_entry(program, TABLE_STRING, option->a);
}

/* The OPTION of a choice that comes before `from`, which is the CHOOSE or another of them; or NULL. */
static const Instruction *site_previous_option(const Routine *routine, const Instruction *from) {
    while (from > routine->entry && (--from)->opcode != OP_CHOOSE)
        if (from->opcode == OP_OPTION)
            return from;
    return NULL;
}

NamedOptions story_sites_name_options(Arena *arena, const Program *program, const Instruction *choose) {
    const Routine *routine = program_routine_at(program, choose);
    NamedOptions options = {0};
    Map twins = {0};
    for (const Instruction *option = choose; (option = site_previous_option(routine, option));) {
        uint64_t name = site_option_name(program, option);
        uint32_t nth = map_get_index(&twins, name) + 1;
        map_put_index(arena, &twins, name, nth);
        VEC_PUSH(arena, &options, (NamedOption){option, name + nth});
    }
    return options;
}

/* How many of its routine's temporaries hold something that is needed to go on from a site. */
static uint32_t site_live_temporaries(const Routine *routine, const Instruction *instruction) {
    uint32_t first = routine->first_cell + routine->variable_count, end = first;
    if (instruction->opcode == OP_CALL)
        return instruction->b - first;
    const uint32_t operands[] = {instruction->a, instruction->b, instruction->c, instruction->d};
    for (size_t i = 0; i + 1 < OPERAND_COUNT; i++) {
        OperandKind kind = opcode_schemas[instruction->opcode].operands[i].kind;
        if (kind == OPERAND_SRC || kind == OPERAND_ARGS)
            end = MAX(end, operands[i] + (kind == OPERAND_ARGS ? operands[i + 1] : 1));
    }
    return end - first;
}

/* What has been passed on the way down one routine. */
typedef struct Lister {
    Arena *arena;
    const Program *program;
    const Routine *routine;
    StorySites *sites;
    uint64_t function, label, said;
    bool follows_text;
    uint64_t operands; /* the string constants put in temporaries since the last site */
    uint64_t options;  /* those since the last CHOOSE */
} Lister;

static void add_site(Lister *lister, const Instruction *it, const ImagePoint *point, uint64_t what,
                     uint32_t temporaries) {
    uint64_t base = hash_mix(hash_mix(lister->function, what), key_of_pair(it->opcode, temporaries));
    uint64_t under_label = hash_mix(hash_mix(base, 1), lister->label),
             after_text = hash_mix(hash_mix(base, 2), lister->said);
    bool is_text = it->opcode == OP_SAY;
    map_put_index(lister->arena, &lister->sites->by_instruction, key_of_pointer(it), lister->sites->all.count);
    VEC_PUSH(lister->arena, &lister->sites->all,
             (StorySite){lister->routine,
                         it,
                         point,
                         temporaries,
                         is_text || lister->follows_text,
                         base,
                         {{hash_mix(under_label, after_text), under_label, after_text, base}},
                         {false}});
    lister->follows_text = is_text || (lister->follows_text && (it->opcode == OP_PRESENT || it->opcode == OP_COMMAND));
    if (is_text)
        lister->said = what;
}

static void list_points(Lister *lister) {
    FOR_EACH (const ImagePoint, point, lister->routine->function->points) {
        if (point->kind > POINT_SILENT)
            add_site(lister, lister->routine->entry + point->site, point, point->v1_hash, point->v1_temporary_count);
        else
            lister->follows_text = false;
        if (point->kind == POINT_LABEL && point->v1_hash)
            lister->label = point->v1_hash;
    }
}

/* 0 for an instruction that is no site. */
static uint64_t describe(const Lister *lister, const Instruction *it) {
    const Program *program = lister->program;
    if (it->opcode == OP_SAY || it->opcode == OP_BATTLE)
        return mix_constant(lister->operands, program, it->a) | 1;
    if (it->opcode == OP_PRESENT || it->opcode == OP_COMMAND)
        return hash_mix(lister->operands, hash_of_entry(program, TABLE_STRING, it->a));
    if (it->opcode == OP_CHOOSE)
        return it->a == NO_INDEX ? lister->options | 1 : hash_of_entry(program, TABLE_STRING, it->a);
    if (it->opcode == OP_CALL)
        return hash_of_entry(program, TABLE_STRING, program->routines[it->d].function->name);
    return it->opcode == OP_GOSUB ? hash_of_entry(program, TABLE_LABEL, it->a) : it->opcode == OP_GOSUB_NAMED;
}

static void list_code(Lister *lister) {
    const Program *program = lister->program;
    const Routine *routine = lister->routine;
    for (const Instruction *it = routine->entry; it < routine_end(routine); it++) {
        uint64_t what = describe(lister, it);
        if (what) {
            add_site(lister, it, NULL, what, site_live_temporaries(routine, it));
            lister->operands = 0;
            lister->options = it->opcode == OP_CHOOSE ? 0 : lister->options;
        } else if (it->opcode == OP_LABEL) {
            lister->label = hash_of_entry(program, TABLE_LABEL, it->a);
        } else if (it->opcode == OP_OPTION) {
            lister->options = hash_mix(lister->options, site_option_name(program, it));
        } else if (it->opcode == OP_MOVE && !program->variables[it->a]) {
            lister->operands = mix_constant(lister->operands, program, it->b);
        }
        lister->follows_text &= it->opcode != OP_LABEL && opcode_schemas[it->opcode].goes_on;
    }
}

/* Gives how many times the key has now been counted. */
static uint32_t count(Arena *arena, Map *counts, uint64_t key) {
    uint32_t before = map_get_index(counts, key), now = before == NO_INDEX ? 1 : before + 1;
    map_put_index(arena, counts, key, now);
    return now;
}

StorySites story_sites_list(Arena *arena, const Program *program) {
    StorySites sites = {0};
    for (const Routine *routine = program->routines; routine < program->routines + program->image->functions.count;
         routine++) {
        Lister lister = {.arena = arena, .program = program, .routine = routine, .sites = &sites};
        if (routine != program->script)
            lister.function = hash_of_entry(program, TABLE_STRING, routine->function->name);
        (has_resume_points(program) ? list_points : list_code)(&lister);
    }
    Map totals = {0}, ordinals = {0};
    FOR_EACH (const StorySite, site, sites.all)
        for (size_t i = 0; i < SITE_NAME_COUNT; i++)
            count(arena, &totals, site->names.hashes[i]);
    FOR_EACH (StorySite, site, sites.all) {
        for (size_t i = 0; i < SITE_NAME_COUNT; i++) {
            uint64_t *hash = &site->names.hashes[i];
            uint32_t total = map_get_index(&totals, *hash);
            site->is_unique[i] = total == 1;
            *hash = hash_mix(*hash, key_of_pair(total == 1 ? 1 : count(arena, &ordinals, *hash), total));
            map_put_index(arena, &sites.by_name, *hash, (uint32_t)(site - sites.all.items));
        }
    }
    return sites;
}
