/* What the encoder for records writes, zlib must read back. */
#include "backends/minecraft/encoding/gzip.h"
#include "tests/unit/unit.h"

/* Gives the size of the file. The records stand between two texts, which are zlib's to compress. */
static size_t round_trip(Arena *arena, Str records, uint32_t size) {
    Str text = STR("before and after, before and after");
    Buf whole = {.arena = arena};
    Sink packed = {.buf.arena = arena}, *plain = gzip_open(arena, &packed);
    for (int part = 0; part < 3; part++) {
        sink_expect_records(plain, part == 1 ? size : 0);
        buf_add(&plain->buf, part == 1 ? records : text);
        buf_add(&whole, part == 1 ? records : text);
    }
    gzip_close(plain);
    Str unpacked = buf_str(&packed.buf);
    assert_true(gzip_unpack(arena, &unpacked, whole.length));
    assert_true(str_equal(unpacked, buf_str(&whole)));
    return packed.buf.length;
}

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return *seed >> 8;
}

static void runs_of_every_length_at_many_distances(void **state) {
    (void)state;
    Arena arena = {0};
    uint32_t seed = 1;
    for (uint32_t size = 5; size <= 32768; size += 1 + size / 2) {
        Buf records = {.arena = &arena};
        for (uint32_t i = 0; i < 40 * size + 50000; i++) {
            bool changes = i < size || next_random(&seed) % (1 + i / 1000 % 300) == 0;
            buf_putc(&records, (char)(changes ? (char)next_random(&seed) : records.data[i - size]));
        }
        round_trip(&arena, buf_str(&records), size);
        arena_free(&arena);
    }
}

/* Counts that follow the Fibonacci numbers give the deepest Huffman tree. */
static void codes_that_would_be_too_long(void **state) {
    (void)state;
    Arena arena = {0};
    Buf records = {.arena = &arena};
    for (uint32_t byte = 0, count = 1, next = 2; byte < 22; byte++, next += count, count = next - count)
        buf_repeat(&records, (char)byte, count);
    for (uint32_t i = 1, seed = 1; i < records.length; i++) {
        uint32_t other = next_random(&seed) % i;
        char byte = records.data[i];
        records.data[i] = records.data[other];
        records.data[other] = byte;
    }
    round_trip(&arena, buf_str(&records), 36);
    arena_free(&arena);
}

static void equal_records_come_out_small(void **state) {
    (void)state;
    Arena arena = {0};
    Buf records = {.arena = &arena};
    buf_repeat(&records, 'x', 36000);
    assert_true(round_trip(&arena, buf_str(&records), 36) < 400);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_of_every_length_at_many_distances),
        cmocka_unit_test(codes_that_would_be_too_long),
        cmocka_unit_test(equal_records_come_out_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
