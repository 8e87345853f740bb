/* Random circuits, whose wires are held to the rules without the router's own bookkeeping. */
#include "tests/unit/unit.h"

#include "compiler/driver.h"
#include "passes/redstone/sketch/sketch.h"
#include "tests/unit/compile_text.h"

static uint32_t below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % bound;
}

static const char *random_circuit(Arena *arena, uint64_t *seed, int layers) {
    Buf text = {.arena = arena};
    uint32_t sensors = 2 + below(seed, 3), signals = sensors + 1 + below(seed, 7);
    buf_printf(&text, "struct a size=%ux9\n  circuit region=r void=%d\n", 17 + below(seed, 30), layers);
    for (uint32_t i = 0; i < sensors; i++)
        buf_printf(&text, "  pressure_plate -> sig.s%u\n", i);
    for (uint32_t i = sensors; i < signals; i++) {
        uint32_t other = below(seed, i);
        buf_printf(&text, "  logic sig.s%u = sig.s%u %s sig.s%u\n", i, i - 1, below(seed, 2) ? "and" : "or", other);
    }
    buf_printf(&text, "  door opened_by=sig.s%u\n", signals - 1);
    return buf_str(&text).data;
}

static int64_t distance(Point a, Point b) {
    return llabs(a.x - b.x) + llabs(a.y - b.y) + llabs(a.z - b.z);
}

static void check_wire(const Sketch *sketch, const WirePoint *wire) {
    Point at = wire->at;
    assert_true(at.x >= 0 && at.x < sketch->size.x && at.y >= 0 && at.y < sketch->size.y && at.z >= 0 &&
                at.z < sketch->size.z);
    assert_true(distance(at, sketch->actuators[0].at) > 0);
    for (uint32_t net = 0; net < circuit_net_count(sketch->circuit); net++) {
        assert_true(distance(at, sketch_driver(sketch, net)) > 0);
        FOR_EACH (WirePoint *const, other, sketch->nets[net])
            if (net != wire->net && (*other)->parent && (*other)->children && (*other)->at.y == at.y)
                assert_true(distance(at, (*other)->at) > 1);
    }
}

static void check_reader(const Sketch *sketch, const SketchReader *reader) {
    const WirePoint *point = reader->leaf;
    assert_int_equal(distance(point->at, reader->at), 0);
    for (; point->parent; point = point->parent) {
        assert_int_equal(distance(point->at, point->parent->at), 1);
        if (point != reader->leaf)
            check_wire(sketch, point);
    }
    assert_int_equal(distance(point->at, sketch_driver(sketch, reader->net)), 0);
}

static bool routes_soundly(const char *text) {
    Module *module = compile_text("a.crn", text).module;
    const Body *body = module->buildings->bodies[BODY_STRUCT].items[0];
    Sketch sketch = {.module = module, .body = body, .circuit = body->circuit};
    sketch_place(&sketch);
    assert_false(module_has_errors(module));
    sketch_route(&sketch, &(int64_t){INT32_MAX});
    bool routed = !module_has_errors(module);
    for (uint32_t i = 0; routed && i < 2 * sketch.circuit->gates.count; i++)
        check_reader(&sketch, &sketch.cell_inputs[i / 2][i % 2]);
    if (routed)
        check_reader(&sketch, &sketch.actuators[0]);
    module_free(module);
    return routed;
}

TEST(small_circuits_are_routed_where_wires_can_cross) {
    Arena arena = {0};
    uint64_t seed = 1;
    for (int i = 0; i < 100; i++) {
        const char *text = random_circuit(&arena, &seed, 3);
        if (!routes_soundly(text))
            fail_msg("not routed:\n%s", text);
    }
    arena_free(&arena);
}

TEST(one_layer_holds_only_some) {
    Arena arena = {0};
    uint64_t seed = 2;
    int routed = 0;
    for (int i = 0; i < 20; i++)
        routed += routes_soundly(random_circuit(&arena, &seed, 1));
    assert_in_range(routed, 1, 19);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_circuits_are_routed_where_wires_can_cross),
                                       cmocka_unit_test(one_layer_holds_only_some)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
