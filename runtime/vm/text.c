#include "runtime/vm/text.h"

typedef struct Written {
    bool open;     /* it is being written, so meeting it is a cycle */
    bool copyable; /* it is finished, and no cycle was cut in it */
    uint32_t height;
    size_t start, length;
    uint64_t values; /* those inside it, at any depth */
} Written;

static TextProblem check_size(const ValueWriter *writer, size_t bytes_to_come) {
    if (writer->cuts_cycles && writer->repeats > TEXT_REPEAT_LIMIT)
        return TEXT_TOO_REPETITIVE;
    return writer->json->out->length + bytes_to_come > writer->longest ? TEXT_TOO_LONG : TEXT_FINE;
}

/* Notes that the text nests this far below the present depth. False if that is too deep. */
static bool descend(ValueWriter *writer, uint32_t levels) {
    writer->deepest = MAX(writer->deepest, writer->json->depth + levels);
    return writer->deepest <= TEXT_DEPTH_LIMIT;
}

static TextProblem copy(ValueWriter *writer, const Written *earlier) {
    Buf *out = writer->json->out;
    writer->values += earlier->values;
    writer->repeats += earlier->values;
    TextProblem problem = descend(writer, earlier->height) ? check_size(writer, earlier->length) : TEXT_TOO_DEEP;
    if (problem)
        return problem;
    json_raw(writer->json, STR(""));
    buf_reserve(out, earlier->length); /* so that the bytes do not move while they are copied */
    buf_add(out, (Str){out->data + earlier->start, earlier->length});
    return TEXT_FINE;
}

static TextProblem write_elements(ValueWriter *writer, const Container *container) {
    TextProblem problem = descend(writer, 0) ? TEXT_FINE : TEXT_TOO_DEEP;
    for (uint32_t i = 0; i < container->count && !problem; i++) {
        if (container->cell.tag == TAG_OBJECT)
            json_key_str(writer->json, string_str(container->keys[i]));
        problem = value_write(writer, container->values[i]);
    }
    return problem;
}

/* `number` is the container's place in `written`. */
static TextProblem spell_out(ValueWriter *writer, const Container *container, uint32_t number) {
    Json *json = writer->json;
    bool is_object = container->cell.tag == TAG_OBJECT;
    uint64_t values = writer->values, cuts = writer->cuts;
    uint32_t deepest = writer->deepest;
    writer->written.items[number].open = true;
    writer->deepest = 0;
    json_open(json, is_object ? '{' : '[');
    size_t start = json->out->length - 1;
    TextProblem problem = write_elements(writer, container);
    json_close(json, is_object ? '}' : ']');
    writer->written.items[number] = (Written){.copyable = writer->cuts == cuts,
                                              .height = writer->deepest - json->depth,
                                              .start = start,
                                              .length = json->out->length - start,
                                              .values = writer->values - values};
    writer->deepest = MAX(writer->deepest, deepest);
    return problem;
}

static TextProblem write_container(ValueWriter *writer, const Container *container) {
    uint32_t number = map_get_index(&writer->numbers, key_of_pointer(container));
    if (number == NO_INDEX) {
        map_put_index(writer->scratch, &writer->numbers, key_of_pointer(container), writer->written.count);
        VEC_PUSH(writer->scratch, &writer->written, (Written){0});
        return spell_out(writer, container, writer->written.count - 1);
    }
    const Written *earlier = &writer->written.items[number];
    if (earlier->open) {
        writer->cuts++;
        json_nil(writer->json);
        return writer->cuts_cycles ? TEXT_FINE : TEXT_CYCLIC;
    }
    if (earlier->copyable)
        return copy(writer, earlier);
    writer->repeats += container->count;
    return spell_out(writer, container, number);
}

TextProblem value_write(ValueWriter *writer, Value value) {
    TextProblem problem = TEXT_FINE;
    writer->values++;
    switch (value_type(value)) {
    case TYPE_NUMBER: json_number(writer->json, value_number(value)); break;
    case TYPE_STRING: json_str(writer->json, string_str(value_pointer(value))); break;
    case TYPE_BOOLEAN: json_bool(writer->json, value & 1); break;
    case TYPE_ARRAY:
    case TYPE_OBJECT: problem = write_container(writer, value_pointer(value)); break;
    default: json_nil(writer->json); break;
    }
    return problem ? problem : check_size(writer, 0);
}
