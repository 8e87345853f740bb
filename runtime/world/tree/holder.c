#include "runtime/world/tree/holder.h"

const ImageCell *holder_rule(const Holder *holder, uint32_t cell) {
    static const ImageCell anything = {NO_INDEX, 0};
    const ImageCellList *rules = &holder->declared->cells;
    return rules->count ? &rules->items[MIN(cell, rules->count - 1)] : &anything;
}

/* How many of a kind one cell has room for. */
static uint32_t holder_room(const Holder *holder, uint32_t cell, const Kind *kind) {
    uint32_t max = holder_rule(holder, cell)->max;
    return !kind->type->stackable ? 1 : max ? max : UINT32_MAX;
}

static bool accepts_type(const Holder *holder, const Kind *kind) {
    const ImageSlot *slot = holder->declared;
    uint32_t rules = MAX(slot->cells.count, 1);
    for (uint32_t cell = 0; cell < (slot->fixed ? MIN(rules, slot->cell_count) : 1); cell++)
        if (kind_fits(kind, holder_rule(holder, cell)->accept))
            return true;
    return false;
}

static bool overlap(const ImageType *a, const ImageType *b) {
    if (a->layer != b->layer)
        return false;
    FOR_EACH (const uint32_t, part, a->covers)
        FOR_EACH (const uint32_t, other, b->covers)
            if (*part == *other)
                return true;
    return false;
}

static bool is_covered(const Holder *holder, const Kind *kind) {
    FOR_EACH (const Stack, stack, holder->cells)
        if (stack->count && overlap(stack->kind->type, kind->type))
            return true;
    return false;
}

double holder_volume(const CodexWorld *world, const Holder *holder) {
    double volume = 0;
    FOR_EACH (Object *const, content, holder->contents)
        volume += object_raw_or(*content, world->known.volume, 0);
    return volume;
}

static bool is_over_capacity(CodexWorld *world, const Holder *holder, const Object *object) {
    world->work += WORK_OF_LOOK * (uint64_t)holder->contents.count;
    return holder_volume(world, holder) + object_raw_or(object, world->known.volume, 0) > holder->declared->capacity;
}

Obstacle holder_obstacle(CodexWorld *world, const Holder *holder, const Object *object) {
    const ImageSlot *slot = holder->declared;
    Spot spot;
    if (!accepts_type(holder, object->kind))
        return OBSTACLE_TYPE;
    if (slot->name == world->known.equipment && object->kind->type->covers.count && is_covered(holder, object->kind))
        return OBSTACLE_COVERED;
    if (slot->has_capacity && is_over_capacity(world, holder, object))
        return OBSTACLE_CAPACITY;
    return slot->fixed && !holder_find_spot(world, holder, object, &spot) ? OBSTACLE_FULL : OBSTACLE_NONE;
}

static bool find_stack(CodexWorld *world, const Holder *holder, const Kind *kind, Spot *spot) {
    for (uint32_t cell = 0; kind->type->stackable && cell < holder->cells.count; cell++) {
        const Stack *stack = &holder->cells.items[cell];
        world->work++;
        if (stack->count && stack->kind == kind && stack->count < holder_room(holder, cell, kind)) {
            *spot = (Spot){cell, true};
            return true;
        }
    }
    return false;
}

bool holder_find_spot(CodexWorld *world, const Holder *holder, const Object *object, Spot *spot) {
    const ImageSlot *slot = holder->declared;
    if (find_stack(world, holder, object->kind, spot))
        return true;
    if (!slot->fixed) {
        *spot = (Spot){holder->cells.count, false};
        return kind_fits(object->kind, holder_rule(holder, 0)->accept);
    }
    /* Past both lists every cell is empty and has the same rule, so one of them is enough to try. */
    uint32_t last = MAX(holder->cells.count, slot->cells.count);
    for (uint32_t cell = 0; cell <= last && cell < slot->cell_count; cell++) {
        world->work++;
        if (holder_is_empty_at(holder, cell) && kind_fits(object->kind, holder_rule(holder, cell)->accept)) {
            *spot = (Spot){cell, false};
            return true;
        }
    }
    return false;
}

uint32_t holder_cell_of(const Holder *holder, uint64_t stack, uint32_t *first) {
    uint32_t before = 0;
    for (uint32_t cell = 0; cell < holder->cells.count; cell++) {
        const Stack *it = &holder->cells.items[cell];
        if (it->count && it->serial == stack) {
            if (first)
                *first = before;
            return cell;
        }
        before += it->count;
    }
    return NO_INDEX;
}

static void reach_cell(CodexWorld *world, Holder *holder, uint32_t cell) {
    while (holder->cells.count <= cell)
        SLAB_PUSH(&world->slabs, &holder->cells, (Stack){0});
}

/* Moves an empty cell of a fixed slot to another position, shifting the stacks between. */
static Spot move_gap(CodexWorld *world, Holder *holder, uint32_t from, uint32_t to) {
    reach_cell(world, holder, from);
    SLAB_REMOVE(&holder->cells, from);
    SLAB_INSERT(&world->slabs, &holder->cells, to, (Stack){0});
    return (Spot){to, false};
}

static bool open_beside(CodexWorld *world, Holder *holder, uint32_t cell, Spot *spot) {
    if (!holder->declared->fixed) {
        *spot = (Spot){cell + 1, false};
        return true;
    }
    for (uint32_t right = cell + 1; right < holder->declared->cell_count; right++) {
        if (holder_is_empty_at(holder, right)) {
            *spot = move_gap(world, holder, right, cell + 1);
            return true;
        }
    }
    for (uint32_t left = cell; left-- > 0;) {
        if (holder_is_empty_at(holder, left)) {
            *spot = move_gap(world, holder, left, cell - 1);
            return true;
        }
    }
    return false;
}

bool holder_open_spot(CodexWorld *world, Holder *holder, const Object *object, const Origin *origin, Spot *spot) {
    if (find_stack(world, holder, object->kind, spot))
        return true;
    world->work += holder->cells.count;
    uint32_t beside = holder_cell_of(holder, origin->latest_stack, NULL);
    if (beside == NO_INDEX)
        beside = holder_cell_of(holder, origin->stack, NULL);
    if (beside != NO_INDEX)
        return open_beside(world, holder, beside, spot);
    const ImageSlot *slot = holder->declared;
    *spot = (Spot){slot->fixed ? origin->cell : MIN(origin->cell, holder->cells.count), false};
    return !slot->fixed || (origin->cell < slot->cell_count && holder_is_empty_at(holder, origin->cell));
}

/* Stacks can be shifted along only where every cell has the same rule. */
static bool has_gap(const Holder *holder, uint32_t gap) {
    return gap <= holder_cell_count(holder) && holder->declared->cells.count <= 1;
}

/* How many more of a kind a cell has room for. */
static uint32_t room_left(const Holder *holder, uint32_t cell, const Kind *kind) {
    uint32_t room = holder_room(holder, cell, kind);
    if (holder_is_empty_at(holder, cell))
        return kind_fits(kind, holder_rule(holder, cell)->accept) ? room : 0;
    const Stack *stack = &holder->cells.items[cell];
    return stack->kind == kind ? room - MIN(room, stack->count) : 0;
}

/* The empty cell nearest to a gap on its right, or else on its left; NO_INDEX if there is none. */
static uint32_t empty_cell_near(const Holder *holder, uint32_t gap) {
    for (uint32_t right = gap; right < holder->declared->cell_count; right++)
        if (holder_is_empty_at(holder, right))
            return right;
    for (uint32_t left = gap; left-- > 0;)
        if (holder_is_empty_at(holder, left))
            return left;
    return NO_INDEX;
}

bool holder_spot_at(CodexWorld *world, Holder *holder, const Object *object, CodexPosition position, bool opens,
                    Spot *spot) {
    uint32_t at = position.index;
    *spot = (Spot){at, !position.is_gap && !holder_is_empty_at(holder, at)};
    if (!position.is_gap)
        return at < holder_cell_count(holder) && room_left(holder, at, object->kind);
    if (!has_gap(holder, at) || !holder->declared->fixed)
        return has_gap(holder, at);
    uint32_t empty = empty_cell_near(holder, at);
    if (empty != NO_INDEX && opens) {
        reach_cell(world, holder, MIN(at, holder->declared->cell_count - 1));
        *spot = move_gap(world, holder, empty, empty < at ? at - 1 : at);
    }
    return empty != NO_INDEX;
}

static bool may_hold(const Holder *holder, uint32_t cell, const Stack *stack) {
    return !stack->count || (kind_fits(stack->kind, holder_rule(holder, cell)->accept) &&
                             stack->count <= holder_room(holder, cell, stack->kind));
}

/* Comes before any change to the contents, from that position on. A pass that is going through them gets its copy. */
static void prepare_change(CodexWorld *world, Holder *holder, uint32_t position) {
    holder->ranked = MIN(holder->ranked, position);
    for (SlotPass *pass = world->passes; pass; pass = pass->outer) {
        if (pass->holder != holder || pass->is_copied)
            continue;
        memcpy(world->copies.items + pass->start, holder->contents.items, holder->contents.count * sizeof(Object *));
        pass->is_copied = true;
    }
}

/* Puts the contents back into the order of the cells, after those have been permuted. */
static void follow_cells(CodexWorld *world, Holder *holder) {
    Object **old = arena_copy(&world->scratch, holder->contents.items, holder->contents.count * sizeof *old);
    Map next_place = {0};
    prepare_change(world, holder, 0);
    uint32_t place = 0;
    FOR_EACH (const Stack, stack, holder->cells) {
        if (stack->count)
            map_put_index(&world->scratch, &next_place, stack->serial, place);
        place += stack->count;
    }
    for (uint32_t i = 0; i < holder->contents.count; i++) {
        place = map_get_index(&next_place, old[i]->stack);
        holder->contents.items[place] = old[i];
        map_put_index(&world->scratch, &next_place, old[i]->stack, place + 1);
    }
    world->turn_takers_known = false;
}

bool holder_move_stack(CodexWorld *world, Holder *holder, uint32_t from, CodexPosition position) {
    if (position.is_gap ? !has_gap(holder, position.index) : position.index >= holder_cell_count(holder))
        return false;
    uint32_t to = position.index - (position.is_gap && position.index > from);
    reach_cell(world, holder, to);
    Stack *cells = holder->cells.items, moved = cells[from];
    if (!position.is_gap && !(may_hold(holder, to, &moved) && may_hold(holder, from, &cells[to])))
        return false;
    if (!position.is_gap)
        cells[from] = cells[to];
    else if (to > from)
        memmove(cells + from, cells + from + 1, (to - from) * sizeof *cells);
    else
        memmove(cells + to + 1, cells + to, (from - to) * sizeof *cells);
    cells[to] = moved;
    follow_cells(world, holder);
    return true;
}

uint32_t holder_intake(const CodexWorld *world, const Holder *holder, const Object *object) {
    const ImageSlot *slot = holder->declared;
    uint64_t room = slot->fixed ? 0 : UINT32_MAX;
    for (uint32_t cell = 0; slot->fixed && cell < slot->cell_count; cell++)
        room += room_left(holder, cell, object->kind);
    if (!object->holder || (slot->name == world->known.equipment && object->kind->type->covers.count))
        return 1;
    double volume = holder_volume(world, holder) + object_raw_or(object, world->known.volume, 0);
    uint32_t count = 1;
    FOR_EACH (Object *const, other, object->holder->contents) {
        if ((*other)->stack != object->stack || *other == object)
            continue;
        volume += object_raw_or(*other, world->known.volume, 0);
        if (count == room || (slot->has_capacity && volume > slot->capacity))
            break;
        count++;
    }
    return count;
}

/* How many of a stack's members stay before a newcomer. */
static uint32_t rank_in_stack(CodexWorld *world, Object *const *members, uint32_t count, const Object *object) {
    const ImageType *type = object->kind->type;
    if (type->stack_order == NO_INDEX)
        return count;
    double own = object_raw_or(object, type->stack_order, 0);
    world->work += WORK_OF_LOOK * (uint64_t)count;
    for (uint32_t i = 0; i < count; i++) {
        double other = object_raw_or(members[i], type->stack_order, 0);
        if (type->stack_ascending ? other > own : other < own)
            return i;
    }
    return count;
}

static void rewind_lists(Holder *holder) {
    SLAB_REWIND(&holder->contents, &holder->contents_skipped);
    SLAB_REWIND(&holder->cells, &holder->cells_skipped);
}

void holder_add(CodexWorld *world, Holder *holder, Object *object, Spot spot, bool sorted) {
    if (holder->contents.count == holder->contents.capacity ||
        (!spot.joins && holder->cells.count == holder->cells.capacity))
        rewind_lists(holder);
    if (holder->declared->fixed)
        reach_cell(world, holder, spot.cell);
    else if (!spot.joins)
        SLAB_INSERT(&world->slabs, &holder->cells, spot.cell, (Stack){0});
    Stack *stack = &holder->cells.items[spot.cell];
    if (!spot.joins)
        *stack = (Stack){object->kind, ++world->serial, 0};
    /* Counting from the end makes the common case, adding there, take no time. */
    uint32_t at = holder->contents.count;
    for (uint32_t cell = spot.cell; cell < holder->cells.count; cell++)
        at -= holder->cells.items[cell].count;
    if (stack->count)
        at += sorted ? rank_in_stack(world, holder->contents.items + at, stack->count, object) : stack->count;
    world->work += holder->cells.count - spot.cell + (holder->contents.count - at) / 4;
    prepare_change(world, holder, at);
    SLAB_INSERT(&world->slabs, &holder->contents, at, object);
    object->rank = at;
    stack->count++;
    object->holder = holder;
    object->stack = stack->serial;
    memo_changed(world, &holder->source);
}

void holder_remove(CodexWorld *world, Object *object) {
    Holder *holder = object->holder;
    uint32_t at = 0, cell = holder_cell_of(holder, object->stack, &at);
    while (holder->contents.items[at] != object)
        at++;
    world->work += at / 4;
    prepare_change(world, holder, at);
    SLAB_REMOVE_NEARBY(&holder->contents, at, &holder->contents_skipped);
    if (!--holder->cells.items[cell].count && !holder->declared->fixed)
        SLAB_REMOVE_NEARBY(&holder->cells, cell, &holder->cells_skipped);
    object->holder = NULL;
    memo_changed(world, &holder->source);
}

void holder_release(CodexWorld *world, Holder *holder) {
    rewind_lists(holder);
    SLAB_RELEASE(&world->slabs, &holder->contents);
    SLAB_RELEASE(&world->slabs, &holder->cells);
    SLAB_RELEASE(&world->slabs, &holder->stirring);
}
