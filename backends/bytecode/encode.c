/* The mirror of runtime/image/load.c. Each list is given back once it is written, so that a long story is never in
 * memory whole in both forms. */
#include "backends/bytecode/bytecode.h"

#include "runtime/format/schema.h"
#include "support/seal.h"
#include "support/wire.h"

static void encode_code(InstructionList *code, Buf *out) {
    uint32_t place = 0;
    wire_add_number(out, code->count);
    FOR_EACH (const ImageInstruction, instruction, *code) {
        wire_add_number(out, instruction->opcode);
        for (size_t i = 0; i < OPERAND_COUNT; i++) {
            OperandKind kind = opcode_schemas[instruction->opcode].operands[i].kind;
            if (kind != OPERAND_NONE)
                wire_add_number(out, (uint32_t)(instruction->operands[i] + (kind == OPERAND_MAYBE)));
        }
        wire_add_signed(out, (int32_t)(instruction->place - place));
        place = instruction->place;
    }
    VEC_RELEASE(code);
}

static void encode_record(const RecordSchema *schema, char *record, Buf *out);

static void encode_list(const RecordSchema *schema, AnyList list, Buf *out) {
    wire_add_number(out, list.count);
    for (size_t i = 0; i < list.count; i++)
        encode_record(schema, list.items + i * schema->size, out);
    arena_release(list.items, list.capacity * schema->size);
}

static void encode_field(const FieldSchema *field, void *at, Buf *out) {
    switch (field->kind) {
    case FIELD_U32:
    case FIELD_IN: wire_add_number(out, *(const uint32_t *)at); break;
    case FIELD_U64: wire_add_number(out, *(const uint64_t *)at); break;
    case FIELD_MAYBE: wire_add_number(out, (uint32_t)(*(const uint32_t *)at + 1)); break;
    case FIELD_FLAG: wire_add_number(out, *(const bool *)at); break;
    case FIELD_REAL: wire_add_real(out, *(const double *)at); break;
    case FIELD_TEXT: wire_add_text(out, *(const Str *)at); break;
    case FIELD_ONE: encode_record(field->record, at, out); break;
    case FIELD_CODE: encode_code(at, out); break;
    case FIELD_ALL:
        wire_add_number(out, list_at(at).count);
        FOR_EACH (const uint32_t, index, *(const IndexList *)at)
            wire_add_number(out, *index);
        break;
    case FIELD_MANY: encode_list(field->record, list_at(at), out); break;
    }
}

static void encode_record(const RecordSchema *schema, char *record, Buf *out) {
    size_t cursor = 0;
    for (size_t i = 0; i < schema->field_count; i++)
        encode_field(&schema->fields[i], record + field_offset(&schema->fields[i], &cursor), out);
}

void image_encode(Image *image, Buf *out) {
    size_t start = out->length, sections = image_schema->field_count, cursor = 0;
    seal_begin(out, IMAGE_MAGIC, IMAGE_VERSION);
    buf_repeat(out, 0, IMAGE_SECTIONS_AT - SEAL_SIZE + 4 * sections);
    for (size_t i = 0; i < sections; i++) {
        const FieldSchema *field = &image_schema->fields[i];
        wire_set_fixed(out->data + start + IMAGE_SECTIONS_AT + 4 * i, out->length - start, 4);
        encode_field(field, (char *)image + field_offset(field, &cursor), out);
    }
    char *file = out->data + start;
    size_t size = out->length - start;
    wire_set_fixed(file + IMAGE_SIZE_AT, size, 4);
    wire_set_fixed(file + IMAGE_SECTION_COUNT_AT, sections, 4);
    seal_finish(file, size);
}
