#include "runtime/image/dump.h"

#include "runtime/format/schema.h"
#include "support/notations/json.h"
#include "support/text/number.h"

static void add_name(Buf *out, Str name) {
    bool plain = name.length &&
                 strspn(name.data, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-") == name.length;
    if (plain)
        buf_add(out, name);
    else
        json_quote(out, name);
}

static void add_real(const Image *image, double value, Buf *out) {
    double symbol = value - FIRST_SYMBOL_VALUE, type = value - FIRST_TYPE_VALUE;
    if (symbol >= 0 && symbol < image->symbols.count)
        add_name(out, table_name(image, TABLE_SYMBOL, (uint32_t)symbol));
    else if (type >= 0 && type < image->types.count)
        add_name(out, table_name(image, TABLE_TYPE, (uint32_t)type));
    else
        number_add(out, value);
}

static void add_constant(const Image *image, const ImageConstant *constant, Buf *out) {
    if (constant->kind == CONSTANT_STRING)
        json_quote(out, image_string(image, constant->text));
    else if (constant->kind == CONSTANT_NUMBER)
        add_real(image, constant->number, out);
    else
        buf_puts(out, constant->kind == CONSTANT_NULL ? "null" : constant->number != 0 ? "true" : "false");
}

static void add_index(const Image *image, Table table, uint32_t index, Buf *out) {
    if (index == NO_INDEX) {
        buf_putc(out, '_');
    } else if (table == TABLE_PLACE) {
        const ImagePlace *place = &image->places.items[index];
        add_name(out, image_string(image, place->file));
        buf_printf(out, ":%u:%u", place->line, place->column);
    } else if (table == TABLE_CONSTANT) {
        add_constant(image, &image->constants.items[index], out);
    } else if (table == TABLE_STRING || table_name(image, table, index).length) {
        add_name(out, table_name(image, table, index));
    } else {
        buf_printf(out, "#%u", index);
    }
}

static void add_cell(const Image *image, const ImageFunction *function, uint32_t operand, Buf *out) {
    uint32_t index = operand >> SPACE_BITS;
    Space space = operand & SPACE_MASK;
    if (space == SPACE_SUBJECT) {
        add_index(image, TABLE_SUBJECT, index, out);
    } else if (space == SPACE_CONSTANT) {
        add_constant(image, &image->constants.items[index], out);
    } else if (space == SPACE_GLOBAL || index < function->variables.count) {
        buf_putc(out, space == SPACE_GLOBAL ? '$' : '%');
        add_index(image, TABLE_STRING, (space == SPACE_GLOBAL ? image->globals : function->variables).items[index].name,
                  out);
    } else {
        buf_printf(out, "r%u", index);
    }
}

static void add_code(const Image *image, const ImageFunction *function, Buf *out) {
    uint32_t place = NO_INDEX;
    FOR_EACH (const ImageInstruction, instruction, function->code) {
        const OpcodeSchema *schema = &opcode_schemas[instruction->opcode];
        buf_printf(out, "\n    %4u  %s", (unsigned)(instruction - function->code.items), schema->name);
        for (size_t i = 0; i < OPERAND_COUNT; i++) {
            uint32_t operand = instruction->operands[i];
            OperandKind kind = schema->operands[i].kind;
            if (kind == OPERAND_NONE)
                continue;
            buf_puts(out, i ? ", " : " ");
            if (kind == OPERAND_DST || kind == OPERAND_SRC)
                add_cell(image, function, operand, out);
            else if (kind == OPERAND_IN || kind == OPERAND_MAYBE)
                add_index(image, schema->operands[i].table, operand, out);
            else
                buf_printf(out, "%s%u", kind == OPERAND_ARGS ? "r" : kind == OPERAND_TO ? "-> " : "", operand);
        }
        if (instruction->place != place && instruction->place != NO_INDEX) {
            buf_puts(out, "  ; ");
            add_index(image, TABLE_PLACE, place = instruction->place, out);
        }
    }
}

static bool is_blank(const FieldSchema *field, const void *at) {
    switch (field->kind) {
    case FIELD_U32: return *(const uint32_t *)at == 0;
    case FIELD_U64: return *(const uint64_t *)at == 0;
    case FIELD_FLAG: return !*(const bool *)at;
    case FIELD_REAL: return *(const double *)at == 0;
    case FIELD_MAYBE: return *(const uint32_t *)at == NO_INDEX;
    case FIELD_ALL:
    case FIELD_MANY: return list_at(at).count == 0;
    case FIELD_ONE:
        for (size_t i = 0, cursor = 0; i < field->record->field_count; i++)
            if (!is_blank(&field->record->fields[i],
                          (const char *)at + field_offset(&field->record->fields[i], &cursor)))
                return false;
        return true;
    case FIELD_TEXT:
    case FIELD_IN:
    case FIELD_CODE: break;
    }
    return false;
}

static void add_record(const Image *image, const RecordSchema *schema, const char *record, unsigned depth, Buf *out);

/* Adds a field that fits on its record's line. */
static void add_scalar(const Image *image, const FieldSchema *field, const void *at, Buf *out) {
    buf_printf(out, " %s%s", field->name, field->kind == FIELD_FLAG ? "" : "=");
    switch (field->kind) {
    case FIELD_U32: buf_printf(out, "%u", *(const uint32_t *)at); break;
    case FIELD_U64: buf_printf(out, "%llu", (unsigned long long)*(const uint64_t *)at); break;
    case FIELD_REAL: add_real(image, *(const double *)at, out); break;
    case FIELD_TEXT: add_name(out, *(const Str *)at); break;
    case FIELD_IN:
    case FIELD_MAYBE: add_index(image, field->table, *(const uint32_t *)at, out); break;
    case FIELD_ONE:
        buf_putc(out, '{');
        add_record(image, field->record, at, 0, out);
        buf_puts(out, " }");
        break;
    case FIELD_ALL:
        for (uint32_t i = 0; i < list_at(at).count; i++) {
            buf_puts(out, i ? " " : "[");
            add_index(image, field->table, ((const IndexList *)at)->items[i], out);
        }
        buf_putc(out, ']');
        break;
    case FIELD_FLAG:
    case FIELD_MANY:
    case FIELD_CODE: break;
    }
}

static void add_list(const Image *image, const FieldSchema *field, AnyList list, unsigned depth, Buf *out) {
    for (uint32_t i = 0; i < list.count; i++) {
        buf_printf(out, "\n%*s%s#%u", (int)depth * 2, "", field->name, i);
        add_record(image, field->record, list.items + i * field->record->size, depth + 1, out);
    }
}

/* Strings, places and constants are shown where they are used. Resume points are only hashes. */
static bool is_left_out(const Image *image, const FieldSchema *field, const void *at) {
    return at == &image->strings || at == &image->places || at == &image->constants || at == &image->details ||
           strcmp(field->name, "points") == 0;
}

static void add_record(const Image *image, const RecordSchema *schema, const char *record, unsigned depth, Buf *out) {
    for (int lists = 0; lists <= 1; lists++) {
        for (size_t i = 0, cursor = 0; i < schema->field_count; i++) {
            const FieldSchema *field = &schema->fields[i];
            const void *at = record + field_offset(field, &cursor);
            bool is_list = field->kind == FIELD_MANY || field->kind == FIELD_CODE;
            if (is_list != lists || is_blank(field, at) || is_left_out(image, field, at))
                continue;
            if (field->kind == FIELD_CODE)
                add_code(image, (const void *)record, out);
            else if (is_list)
                add_list(image, field, list_at(at), depth, out);
            else
                add_scalar(image, field, at, out);
        }
    }
}

void image_dump(const Image *image, uint32_t version, Buf *out) {
    buf_printf(out, "%s image, format %u:", image->script == NO_INDEX ? "world" : "story", version);
    add_record(image, image_schema, (const char *)image, 0, out);
    buf_putc(out, '\n');
}
