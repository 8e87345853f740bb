/* Mark and sweep. Marking keeps its work list inside the containers, so it needs neither memory nor recursion.
 *
 * Most cells are small and die young, so the sweep puts small ones on segregated free lists, one for each size class,
 * and allocation takes from those before it asks malloc. What is still unused at the next collection is freed. */
#include "runtime/vm/heap.h"

enum { LEAST_GROWTH = 256 << 10, LONGEST_SCAN = 8, CLASS_STEP = 32, NO_SIZE_CLASS = 0 };

static void *allocate(Vm *vm, size_t size) {
    void *memory = malloc(size);
    if (!memory)
        arena_exhausted(&vm->arena);
    vm->heap_bytes += size;
    return memory;
}

/* A checked build reuses nothing, so that the sanitizers see every use of a dead cell. */
static uint8_t size_class_of(size_t size) {
#ifdef CODEXC_CHECKED
    (void)size;
    return NO_SIZE_CLASS;
#else
    size_t steps = (size + CLASS_STEP - 1) / CLASS_STEP;
    return steps < HEAP_SIZE_CLASSES ? (uint8_t)steps : NO_SIZE_CLASS;
#endif
}

void *heap_new_cell(Vm *vm, uint16_t tag, size_t size) {
    uint8_t size_class = size_class_of(size);
    HeapCell *cell = vm->spare_cells[size_class];
    if (LIKELY(cell)) {
        vm->spare_cells[size_class] = cell->next;
        vm->heap_bytes += (size_t)size_class * CLASS_STEP;
    } else {
        cell = allocate(vm, size_class ? (size_t)size_class * CLASS_STEP : size);
    }
    *cell = (HeapCell){.next = vm->heap, .tag = tag, .size_class = size_class};
    return vm->heap = cell;
}

static Container *container_new(Vm *vm, uint16_t tag, String **keys, const Value *values, uint32_t count) {
    Container *container = heap_new_cell(vm, tag, sizeof *container + count * sizeof(Value));
    container->count = container->capacity = count;
    container->values = container->initial;
    container->keys = keys;
    container->buckets = NULL;
    for (uint32_t i = 0; i < count; i++)
        container->initial[i] = values[i];
    return container;
}

Container *array_new(Vm *vm, const Value *values, uint32_t count) {
    return container_new(vm, TAG_ARRAY, NULL, values, count);
}

Container *object_new(Vm *vm, String **keys, const Value *values, uint32_t count) {
    return container_new(vm, TAG_OBJECT, keys, values, count);
}

/* A grown container has one block: its values, then an object's keys, then twice as many buckets if it is large. */
static size_t block_size(const Container *container, size_t capacity) {
    size_t extra = sizeof(String *) + (capacity > LONGEST_SCAN ? 2 * sizeof(uint32_t) : 0);
    return capacity * (sizeof(Value) + (container->cell.tag == TAG_OBJECT ? extra : 0));
}

static bool same_key(String *a, String *b) {
    return a == b || (string_hash(a) == string_hash(b) && str_equal(string_str(a), string_str(b)));
}

/* Linear probing: the bucket that has the key, or the free one where it belongs. */
static uint32_t *bucket_of(Container *object, String *key) {
    uint32_t mask = 2 * object->capacity - 1, at = string_hash(key) & mask;
    while (object->buckets[at] && !same_key(object->keys[object->buckets[at] - 1], key))
        at = (at + 1) & mask;
    return &object->buckets[at];
}

static void grow(Vm *vm, Container *container) {
    uint32_t count = container->count, capacity = 4;
    if (count >= CONTAINER_SIZE_LIMIT)
        vm_fail(vm, FAULT_RUNTIME, "要素が多すぎます（上限は%d個）", CONTAINER_SIZE_LIMIT);
    while (capacity <= count)
        capacity *= 2;
    Value *old = container->values, *block = allocate(vm, block_size(container, capacity));
    container->values = memcpy(block, old, count * sizeof(Value));
    container->capacity = capacity;
    if (container->cell.tag == TAG_OBJECT) {
        String **keys = (void *)(block + capacity);
        for (uint32_t i = 0; i < count; i++)
            keys[i] = container->keys[i];
        container->keys = keys;
        container->buckets =
            capacity > LONGEST_SCAN ? memset(keys + capacity, 0, 2 * capacity * sizeof(uint32_t)) : NULL;
        for (uint32_t i = 0; container->buckets && i < count; i++)
            *bucket_of(container, keys[i]) = i + 1;
    }
    if (old != container->initial)
        free(old);
}

void array_push(Vm *vm, Container *array, Value value) {
    if (array->count == array->capacity)
        grow(vm, array);
    array->values[array->count++] = value;
}

uint32_t object_find(Container *object, String *key) {
    if (object->buckets)
        return *bucket_of(object, key) - 1;
    for (uint32_t i = 0; i < object->count; i++)
        if (same_key(object->keys[i], key))
            return i;
    return NO_INDEX;
}

uint32_t object_find_text(const Container *object, Str key) {
    if (object->buckets) {
        uint32_t mask = 2 * object->capacity - 1, at = text_hash(key) & mask;
        while (object->buckets[at] && !str_equal(string_str(object->keys[object->buckets[at] - 1]), key))
            at = (at + 1) & mask;
        return object->buckets[at] - 1;
    }
    for (uint32_t i = 0; i < object->count; i++)
        if (str_equal(string_str(object->keys[i]), key))
            return i;
    return NO_INDEX;
}

void object_put(Vm *vm, Container *object, String *key, Value value) {
    uint32_t position = object_find(object, key);
    if (position != NO_INDEX) {
        object->values[position] = value;
        return;
    }
    array_push(vm, object, value);
    object->keys[object->count - 1] = key;
    if (object->buckets)
        *bucket_of(object, key) = object->count;
}

/* A program's constants are always marked, and VMs on other threads share them, so a mark is never set twice. */
static void mark_string(String *string) {
    if (string->cell.marked)
        return;
    string->cell.marked = true;
    if (string->buffer && !string->buffer->cell.marked)
        string->buffer->cell.marked = true;
}

static void mark(const Value *values, size_t count, Container **unscanned) {
    for (size_t i = 0; i < count; i++) {
        unsigned tag = value_tag(values[i]);
        HeapCell *cell = value_pointer(values[i]);
        if (tag < TAG_OBJECT || tag > TAG_STRING || cell->marked)
            continue;
        if (tag == TAG_STRING) {
            mark_string((String *)cell);
            continue;
        }
        cell->marked = true;
        ((Container *)cell)->unscanned = *unscanned;
        *unscanned = (Container *)cell;
    }
}

/* Near enough to decide when to collect next. */
static size_t cell_size(const HeapCell *cell) {
    const String *string = (const String *)cell;
    const Container *container = (const Container *)cell;
    if (cell->tag == TAG_TEXT_BUFFER)
        return ((const TextBuffer *)cell)->capacity;
    if (cell->tag == TAG_STRING)
        return sizeof *string + (string->buffer ? 0 : string->length);
    return sizeof *container + block_size(container, container->capacity);
}

static void release_cell(Vm *vm, HeapCell *cell) {
    if (cell->tag == TAG_STRING) {
        const String *string = (const String *)cell;
        if (string->is_copied)
            free((void *)string->text);
    } else if (cell->tag != TAG_TEXT_BUFFER) {
        Container *container = (Container *)cell;
        if (container->values != container->initial)
            free(container->values);
    }
    if (cell->size_class == NO_SIZE_CLASS) {
        free(cell);
    } else {
        cell->next = vm->spare_cells[cell->size_class];
        vm->spare_cells[cell->size_class] = cell;
    }
}

static void free_spare_cells(Vm *vm) {
    for (HeapCell **list = vm->spare_cells; list < vm->spare_cells + HEAP_SIZE_CLASSES; list++) {
        for (HeapCell *cell; (cell = *list);) {
            *list = cell->next;
            free(cell);
        }
    }
}

static void sweep(Vm *vm) {
    free_spare_cells(vm);
    vm->heap_bytes = 0;
    for (HeapCell **link = &vm->heap, *cell; (cell = *link);) {
        if (cell->marked) {
            cell->marked = false;
            vm->heap_bytes += cell_size(cell);
            link = &cell->next;
        } else {
            *link = cell->next;
            release_cell(vm, cell);
        }
    }
}

void heap_collect(Vm *vm) {
    size_t first = vm->program->first_global, roots = vm->program->cell_count - first;
    Container *unscanned = NULL;
    mark(vm->cells + first, roots, &unscanned);
    mark(vm->saved.items, vm->saved.count, &unscanned);
    mark(&vm->host_value, 1, &unscanned);
    while (unscanned) {
        Container *container = unscanned;
        unscanned = container->unscanned;
        mark(container->values, container->count, &unscanned);
        for (uint32_t i = 0; container->keys && i < container->count; i++)
            mark_string(container->keys[i]);
    }
    sweep(vm);
    vm->next_collection = 2 * vm->heap_bytes + (roots + vm->saved.count) * sizeof(Value) + LEAST_GROWTH;
}

void heap_free(Vm *vm) {
    sweep(vm);
    free_spare_cells(vm);
}
