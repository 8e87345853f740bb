/* Records are decoded by walking the schema. A record may refer to a table that comes later, so the greatest index
 * into each table is noted on the way and compared at the end. */
#include "runtime/image/load.h"

#include "runtime/format/schema.h"
#include "support/seal.h"
#include "support/wire.h"

typedef struct Decoder {
    Arena *arena;
    uint32_t version;
    WireReader reader;
    uint32_t needed[TABLE_COUNT];
} Decoder;

static uint32_t decode_index(Decoder *decoder, Table table, bool optional) {
    uint32_t index = wire_at_most(&decoder->reader, NO_INDEX - 1) - optional;
    decoder->needed[table] = MAX(decoder->needed[table], index + 1);
    return index;
}

static Str decode_text(Decoder *decoder) {
    Str text = wire_utf8(&decoder->reader);
    return (Str){str_copy(decoder->arena, text), text.length};
}

static void decode_code(Decoder *decoder, InstructionList *code) {
    code->count = wire_count(&decoder->reader);
    code->items = NEW_ARRAY(decoder->arena, ImageInstruction, code->count);
    uint32_t place = 0;
    FOR_EACH (ImageInstruction, instruction, *code) {
        instruction->opcode = wire_at_most(&decoder->reader, OPCODE_LIMIT - 1);
        for (size_t i = 0; i < OPERAND_COUNT; i++) {
            OperandSchema operand = opcode_schemas[instruction->opcode].operands[i];
            if (operand.kind == OPERAND_IN || operand.kind == OPERAND_MAYBE)
                instruction->operands[i] = decode_index(decoder, operand.table, operand.kind == OPERAND_MAYBE);
            else if (operand.kind != OPERAND_NONE)
                instruction->operands[i] =
                    wire_at_most(&decoder->reader, operand.kind == OPERAND_FLAG ? 1 : UINT32_MAX);
        }
        instruction->place = place += (uint32_t)wire_signed(&decoder->reader);
        decoder->needed[TABLE_PLACE] = MAX(decoder->needed[TABLE_PLACE], place + 1);
    }
}

static void decode_record(Decoder *decoder, const RecordSchema *schema, char *record);

static void decode_list(Decoder *decoder, const FieldSchema *field, void *at) {
    size_t size = field->record ? field->record->size : sizeof(uint32_t);
    AnyList list = {.count = wire_count(&decoder->reader)};
    list.items = list.count ? arena_alloc_array(decoder->arena, list.count, size) : NULL;
    for (size_t i = 0; i < list.count && !decoder->reader.failed; i++) {
        if (field->record)
            decode_record(decoder, field->record, list.items + i * size);
        else
            ((uint32_t *)(void *)list.items)[i] = decode_index(decoder, field->table, false);
    }
    memcpy(at, &list, sizeof list);
}

/* Fills in a field that the image is too old to have. Its memory is zeroed. */
static void default_field(Decoder *decoder, const FieldSchema *field, void *at) {
    switch (field->kind) {
    case FIELD_IN:
        decoder->needed[field->table] =
            MAX(decoder->needed[field->table], (uint32_t)field->fallback + 1); /* fall through */
    case FIELD_U32: *(uint32_t *)at = (uint32_t)field->fallback; break;
    case FIELD_U64: *(uint64_t *)at = (uint64_t)field->fallback; break;
    case FIELD_FLAG: *(bool *)at = field->fallback != 0; break;
    case FIELD_REAL: *(double *)at = field->fallback; break;
    case FIELD_TEXT: *(Str *)at = STR(""); break;
    case FIELD_MAYBE: *(uint32_t *)at = NO_INDEX; break;
    case FIELD_ONE:
        for (size_t i = 0, cursor = 0; i < field->record->field_count; i++)
            default_field(decoder, &field->record->fields[i],
                          (char *)at + field_offset(&field->record->fields[i], &cursor));
        break;
    case FIELD_ALL:
    case FIELD_MANY:
    case FIELD_CODE: break;
    }
}

static void decode_field(Decoder *decoder, const FieldSchema *field, void *at) {
    if (field->since > decoder->version) {
        default_field(decoder, field, at);
        return;
    }
    switch (field->kind) {
    case FIELD_U64: *(uint64_t *)at = wire_number(&decoder->reader); break;
    case FIELD_U32: *(uint32_t *)at = wire_at_most(&decoder->reader, UINT32_MAX); break;
    case FIELD_FLAG: *(bool *)at = wire_at_most(&decoder->reader, 1); break;
    case FIELD_REAL: *(double *)at = wire_real(&decoder->reader); break;
    case FIELD_TEXT: *(Str *)at = decode_text(decoder); break;
    case FIELD_IN:
    case FIELD_MAYBE: *(uint32_t *)at = decode_index(decoder, field->table, field->kind == FIELD_MAYBE); break;
    case FIELD_ONE: decode_record(decoder, field->record, at); break;
    case FIELD_ALL:
    case FIELD_MANY: decode_list(decoder, field, at); break;
    case FIELD_CODE: decode_code(decoder, at); break;
    }
}

static void decode_record(Decoder *decoder, const RecordSchema *schema, char *record) {
    size_t cursor = 0;
    for (size_t i = 0; i < schema->field_count; i++)
        decode_field(decoder, &schema->fields[i], record + field_offset(&schema->fields[i], &cursor));
}

static size_t section_count(uint32_t version) {
    size_t count = 0;
    for (size_t i = 0; i < image_schema->field_count; i++)
        count += image_schema->fields[i].since <= version;
    return count;
}

static const char *check_header(Arena *arena, Str bytes) {
    SealState seal = seal_check(bytes, IMAGE_MAGIC, IMAGE_VERSION);
    if (seal == SEAL_FOREIGN)
        return "it is not a codexc image";
    if (bytes.length < IMAGE_SECTIONS_AT)
        return "it is cut short";
    if (seal == SEAL_LATER)
        return str_format(arena, "it has format version %u, and this program reads up to %d; use a later codexc",
                          (unsigned)seal_version(bytes), IMAGE_VERSION);
    uint64_t size = wire_fixed(bytes.data + IMAGE_SIZE_AT, 4);
    if (size > bytes.length)
        return "it is cut short";
    if (seal != SEAL_INTACT || size < bytes.length)
        return "it is damaged: its checksum does not match";
    size_t sections = section_count(seal_version(bytes));
    if (wire_fixed(bytes.data + IMAGE_SECTION_COUNT_AT, 4) != sections ||
        bytes.length < IMAGE_SECTIONS_AT + 4 * sections)
        return "it is damaged: it has the wrong number of sections";
    return NULL;
}

const char *image_load(Arena *arena, Str bytes, Image *image) {
    const char *problem = check_header(arena, bytes);
    if (problem)
        return problem;
    Decoder decoder = {.arena = arena, .version = seal_version(bytes)};
    size_t cursor = 0, sections = section_count(decoder.version), read = 0;
    *image = (Image){0};
    for (size_t i = 0; i < image_schema->field_count; i++) {
        const FieldSchema *field = &image_schema->fields[i];
        if (field->since <= decoder.version) {
            const char *entry = bytes.data + IMAGE_SECTIONS_AT + 4 * read++;
            size_t start = wire_fixed(entry, 4), end = read < sections ? wire_fixed(entry + 4, 4) : bytes.length;
            if (start > end || end > bytes.length)
                return str_format(arena, "it is damaged: the section `%s` lies outside it", field->name);
            decoder.reader.rest = str_slice(bytes, start, end);
        }
        decode_field(&decoder, field, (char *)image + field_offset(field, &cursor));
        if (decoder.reader.failed || decoder.reader.rest.length)
            return str_format(arena, "it is damaged: the section `%s` is malformed", field->name);
    }
    for (Table table = 0; table < TABLE_COUNT; table++)
        if (decoder.needed[table] > table_size(image, table))
            return "it is damaged: an index lies outside its table";
    problem = image_verify_code(arena, image);
    return problem ? problem : image_verify_points(arena, image);
}
