/* The pages of finished structures, and merging a scene. */
#include "ir/voxels/scope.h"
#include "tests/unit/unit.h"

/* A box with a wall at each end of x. */
static Structure *walled(BlockSet *blocks, Point size, const char *wall) {
    Structure *structure = NEW(blocks->arena, Structure);
    structure->size = size;
    structure->cells = NEW_ARRAY(blocks->arena, uint16_t, structure_volume(structure));
    VEC_PUSH(blocks->arena, &structure->palette, block_get(blocks, STR("air"), NULL, 0));
    VEC_PUSH(blocks->arena, &structure->palette, block_get(blocks, str_from(wall), NULL, 0));
    CellBox box = box_at((Point){0}, size);
    FOR_CELLS (at, box)
        structure->cells[structure_index(structure, at)] = at.x == 0 || at.x == size.x - 1;
    return structure;
}

static void pages_hold_the_same_cells_in_little_room(void **state) {
    (void)state;
    Arena arena = {0};
    Interner pages = {0};
    Structure *structure = walled(&(BlockSet){.arena = &arena}, (Point){61, 61, 61}, "stone");
    const uint16_t *before = structure->cells;
    structure_share_pages(&arena, &pages, structure);
    assert_null(structure->cells);
    assert_true(pages.count <= 61 + 1); /* one for each column that a page can start in, and a short last one */
    assert_memory_equal(structure_copy(&arena, structure)->cells, before, structure_volume(structure) * sizeof *before);
    arena_free(&arena);
}

static void a_later_block_covers_a_block_entity_but_later_air_does_not(void **state) {
    (void)state;
    Arena arena = {0};
    BlockSet blocks = {.arena = &arena};
    Structure *first = walled(&blocks, (Point){2, 1, 1}, "oak_sign");
    VEC_PUSH(&arena, &first->block_entities, (BlockEntity){.at = {0, 0, 0}, .id = STR("covered")});
    VEC_PUSH(&arena, &first->block_entities, (BlockEntity){.at = {1, 0, 0}, .id = STR("kept")});
    Scope scopes[] = {{.structure = first}, {.structure = walled(&blocks, (Point){3, 1, 1}, "stone")}};
    Scene scene = {0};
    for (size_t i = 0; i < COUNT_OF(scopes); i++)
        scene_add(&arena, &scene, &scopes[i]);
    const Structure *whole = scene_merge(&arena, &scene);
    assert_true(str_is(structure_block(whole, (Point){0, 0, 0})->id, "stone"));
    assert_true(str_is(structure_block(whole, (Point){1, 0, 0})->id, "oak_sign"));
    assert_int_equal(whole->block_entities.count, 1);
    assert_true(str_is(whole->block_entities.items[0].id, "kept"));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_hold_the_same_cells_in_little_room),
        cmocka_unit_test(a_later_block_covers_a_block_entity_but_later_air_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
