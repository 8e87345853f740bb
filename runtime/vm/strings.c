#include "runtime/vm/strings.h"

#include "runtime/vm/heap.h"
#include "support/text/utf8.h"

/* The size in bytes from which a string is long, and the number of characters between the entries of an index. */
enum { LONG_STRING = 512, INDEX_STRIDE = 32 };

void string_too_long(Vm *vm) {
    vm_fail(vm, FAULT_RUNTIME, "文字列が長すぎます（上限は%dバイト）", STRING_SIZE_LIMIT);
}

static char *put_bytes(char *to, Str text) {
    if (text.length)
        memcpy(to, text.data, text.length);
    to[text.length] = '\0';
    return to + text.length;
}

static size_t index_room(size_t capacity) {
    return capacity / INDEX_STRIDE + 1;
}

static size_t buffer_size(size_t capacity) {
    return sizeof(TextBuffer) + index_room(capacity) * sizeof(uint32_t) + capacity + 1;
}

static TextBuffer *start_buffer(TextBuffer *buffer, size_t capacity) {
    buffer->bytes = (char *)(buffer->offsets + index_room(capacity));
    buffer->length = buffer->offsets[0] = 0;
    buffer->capacity = (uint32_t)capacity;
    buffer->indexed = 1;
    buffer->is_sealed = false;
    return buffer;
}

static void add_to_buffer(TextBuffer *buffer, Str text) {
    put_bytes(buffer->bytes + buffer->length, text);
    buffer->length += (uint32_t)text.length;
}

/* With a buffer it is all that the buffer holds. Otherwise the caller writes its bytes. */
static void start_string(String *string, size_t length, TextBuffer *buffer) {
    string->length = (uint32_t)length;
    string->scalars = string->hash = 0;
    string->is_copied = false;
    string->buffer = buffer;
    string->text = buffer ? buffer->bytes : string->own;
}

static String *prefix_of(Vm *vm, TextBuffer *buffer) {
    String *string = heap_new_cell(vm, TAG_STRING, sizeof *string);
    start_string(string, buffer->length, buffer);
    return string;
}

/* A long result gets a new buffer, with `spare` bytes of room. */
static String *joined(Vm *vm, Str head, Str tail, size_t spare) {
    size_t length = head.length + tail.length;
    if (length > STRING_SIZE_LIMIT)
        string_too_long(vm);
    if (length < LONG_STRING) {
        String *string = heap_new_cell(vm, TAG_STRING, sizeof *string + length + 1);
        start_string(string, length, NULL);
        put_bytes(put_bytes(string->own, head), tail);
        return string;
    }
    size_t capacity = MIN(length + spare, (size_t)STRING_SIZE_LIMIT);
    TextBuffer *buffer = start_buffer(heap_new_cell(vm, TAG_TEXT_BUFFER, buffer_size(capacity)), capacity);
    add_to_buffer(buffer, head);
    add_to_buffer(buffer, tail);
    return prefix_of(vm, buffer);
}

Value string_new(Vm *vm, Str text) {
    return value_of_cell(&joined(vm, text, STR(""), 0)->cell);
}

Value string_appended(Vm *vm, const String *head, Str tail) {
    TextBuffer *buffer = head->buffer;
    String *result;
    if (buffer && !buffer->is_sealed && head->length == buffer->length &&
        tail.length <= buffer->capacity - buffer->length) {
        add_to_buffer(buffer, tail);
        result = prefix_of(vm, buffer);
    } else {
        result = joined(vm, string_str(head), tail, buffer ? head->length / 2 : 0);
    }
    /* A loop that asks for the length after each append must not count it all again. */
    if (buffer && head->scalars)
        result->scalars = head->scalars + (uint32_t)utf8_count(tail);
    return value_of_cell(&result->cell);
}

String *string_permanent(Arena *arena, Str text) {
    TextBuffer *buffer = NULL;
    if (text.length >= LONG_STRING) {
        buffer = start_buffer(arena_alloc(arena, buffer_size(text.length)), text.length);
        buffer->cell = (HeapCell){.tag = TAG_TEXT_BUFFER, .marked = true};
        buffer->is_sealed = true;
        add_to_buffer(buffer, text);
    }
    String *string = arena_alloc(arena, sizeof *string);
    string->cell = (HeapCell){.tag = TAG_STRING, .marked = true};
    start_string(string, text.length, buffer);
    if (!buffer)
        string->text = text.data;
    /* All that is otherwise worked out on demand is worked out now, since VMs on other threads share it. */
    string_hash(string);
    if (string_scalars(string) && buffer)
        string_character(string, string->scalars - 1);
    return string;
}

uint32_t string_scalars(String *string) {
    if (!string->scalars && string->length)
        string->scalars = (uint32_t)utf8_count(string_str(string));
    return string->scalars;
}

static size_t offset_after(Str text, size_t start, size_t scalars) {
    return start + utf8_offset(str_slice(text, start, text.length), scalars);
}

/* The index is extended only as far as it is asked about. */
static size_t offset_of_character(const String *string, uint32_t index) {
    Str text = string_str(string);
    TextBuffer *buffer = string->buffer;
    if (!buffer)
        return utf8_offset(text, index);
    for (; buffer->indexed <= index / INDEX_STRIDE; buffer->indexed++)
        buffer->offsets[buffer->indexed] =
            (uint32_t)offset_after(text, buffer->offsets[buffer->indexed - 1], INDEX_STRIDE);
    return offset_after(text, buffer->offsets[index / INDEX_STRIDE], index % INDEX_STRIDE);
}

Str string_character(String *string, uint32_t index) {
    Str text = string_str(string);
    size_t start = string_scalars(string) == string->length ? index : offset_of_character(string, index), end = start;
    utf8_next(text, &end);
    return str_slice(text, start, end);
}

/* One that ends its buffer has the buffer's NUL, which is then kept from being overwritten. Any other gets a copy. */
const char *string_terminated(String *string) {
    TextBuffer *buffer = string->buffer;
    if (!buffer || string->is_copied)
        return string->text;
    if (string->length == buffer->length) {
        if (!buffer->is_sealed) /* a permanent one may not even be written with the same value */
            buffer->is_sealed = true;
        return string->text;
    }
    char *copy = malloc((size_t)string->length + 1);
    if (copy) {
        put_bytes(copy, string_str(string));
        string->text = copy;
        string->is_copied = true;
    }
    return copy;
}

Str vm_terminated_text(Vm *vm, Value value) {
    String *string = value_pointer(value);
    if (!string_terminated(string))
        arena_exhausted(&vm->arena);
    return string_str(string);
}
