/* The hashes reach saves, so what goes into them may not change. */
#include "runtime/story/sites.h"

#include "runtime/format/schema.h"
#include "support/wire.h"

static uint64_t mix(uint64_t hash, uint64_t more) {
    char bytes[2 * sizeof hash];
    wire_set_fixed(bytes, hash, sizeof hash);
    wire_set_fixed(bytes + sizeof hash, more, sizeof more);
    return str_hash((Str){bytes, sizeof bytes});
}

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
    return text ? mix(hash, str_hash(string_str(text))) : hash;
}

uint64_t site_option_name(const Program *program, const Instruction *option) {
    const String *id = constant_text(program, option->b);
    return id ? str_hash(string_str(id)) : hash_of_entry(program, TABLE_STRING, option->a);
}

const Instruction *site_previous_option(const Routine *routine, const Instruction *from) {
    while (from > routine->entry && (--from)->opcode != OP_CHOOSE)
        if (from->opcode == OP_OPTION)
            return from;
    return NULL;
}

uint32_t site_live_temporaries(const Routine *routine, const Instruction *instruction) {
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

/* What has been passed on the way down one routine's code. */
typedef struct Surroundings {
    uint64_t function, label, said;
    uint64_t operands; /* the string constants put in temporaries since the last site */
    uint64_t options;  /* those since the last CHOOSE */
} Surroundings;

/* 0 for an instruction that is no site. */
static uint64_t describe(const Program *program, const Instruction *it, const Surroundings *around) {
    switch (it->opcode) {
    case OP_SAY: return mix_constant(around->operands, program, it->a) | 1;
    case OP_PRESENT:
    case OP_COMMAND: return mix(around->operands, hash_of_entry(program, TABLE_STRING, it->a));
    case OP_CHOOSE: return it->a == NO_INDEX ? around->options | 1 : hash_of_entry(program, TABLE_STRING, it->a);
    case OP_BATTLE: return mix_constant(around->operands, program, it->a) | 1;
    case OP_CALL: return hash_of_entry(program, TABLE_STRING, program->routines[it->d].function->name);
    case OP_GOSUB: return hash_of_entry(program, TABLE_LABEL, it->a);
    case OP_GOSUB_NAMED: return 1;
    default: return 0;
    }
}

static void pass_over(const Program *program, const Instruction *it, Surroundings *around) {
    if (it->opcode == OP_LABEL)
        around->label = hash_of_entry(program, TABLE_LABEL, it->a);
    else if (it->opcode == OP_OPTION)
        around->options = mix(around->options, site_option_name(program, it));
    else if (it->opcode == OP_MOVE && !program->variables[it->a])
        around->operands = mix_constant(around->operands, program, it->b);
}

static void list_routine(Arena *arena, const Program *program, const Routine *routine, Sites *sites) {
    Surroundings around = {0};
    if (routine != program->script)
        around.function = hash_of_entry(program, TABLE_STRING, routine->function->name);
    for (const Instruction *it = routine->entry; it < routine->entry + routine->function->code.count; it++) {
        uint64_t what = describe(program, it, &around);
        if (!what) {
            pass_over(program, it, &around);
            continue;
        }
        uint64_t base = mix(mix(around.function, what), key_of_pair(it->opcode, site_live_temporaries(routine, it)));
        uint64_t under_label = mix(mix(base, 1), around.label), after_text = mix(mix(base, 2), around.said);
        map_put_index(arena, &sites->by_instruction, key_of_pointer(it), sites->all.count);
        VEC_PUSH(arena, &sites->all, (Site){it, {{mix(under_label, after_text), under_label, after_text, base}}});
        around.operands = 0;
        if (it->opcode == OP_SAY)
            around.said = what;
        if (it->opcode == OP_CHOOSE)
            around.options = 0;
    }
}

/* Gives how many times the key has now been counted. */
static uint32_t count(Arena *arena, Map *counts, uint64_t key) {
    uint32_t before = map_get_index(counts, key), now = before == NO_INDEX ? 1 : before + 1;
    map_put_index(arena, counts, key, now);
    return now;
}

void sites_list(Arena *arena, const Program *program, Sites *sites) {
    *sites = (Sites){0};
    for (uint32_t i = 0; i < program->image->functions.count; i++)
        list_routine(arena, program, &program->routines[i], sites);
    Map totals = {0}, ordinals = {0};
    FOR_EACH (const Site, site, sites->all)
        for (size_t i = 0; i < SITE_NAME_COUNT; i++)
            count(arena, &totals, site->names.hashes[i]);
    FOR_EACH (Site, site, sites->all) {
        for (uint64_t *hash = site->names.hashes; hash < site->names.hashes + SITE_NAME_COUNT; hash++) {
            uint32_t total = map_get_index(&totals, *hash);
            *hash = mix(*hash, key_of_pair(total == 1 ? 1 : count(arena, &ordinals, *hash), total));
            map_put(arena, &sites->by_name, *hash, site->instruction);
        }
    }
}

SiteNames sites_name(const Sites *sites, const Instruction *instruction) {
    return sites->all.items[map_get_index(&sites->by_instruction, key_of_pointer(instruction))].names;
}

const Instruction *sites_find(const Sites *sites, SiteNames names) {
    const Instruction *found = NULL;
    for (size_t i = 0; i < SITE_NAME_COUNT && !found; i++)
        found = map_get(&sites->by_name, names.hashes[i]);
    return found;
}
