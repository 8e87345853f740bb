/* What the encoder for records writes, zlib must read back, with the right checksum. */
#include "backends/minecraft/encoding/gzip.h"
#include "tests/unit/unit.h"

/* A file whose records stand between two texts, which are zlib's to compress; and the same bytes as they are. */
typedef struct Trial {
    Arena arena;
    Sink packed, expected, *plain;
    Records *records[2];
} Trial;

static void add_text(Trial *trial) {
    buf_puts(&trial->plain->buf, "before and after, before and after");
    buf_puts(&trial->expected.buf, "before and after, before and after");
}

static void start(Trial *trial, RecordLayout layout, size_t count) {
    *trial = (Trial){.packed.buf.arena = &trial->arena, .expected.buf.arena = &trial->arena};
    trial->plain = gzip_open(&trial->arena, &trial->packed);
    add_text(trial);
    trial->records[0] = gzip_open_records(trial->plain, layout, count);
    trial->records[1] = records_open_plain(&trial->arena, layout, &trial->expected);
}

static void add(Trial *trial, const uint32_t *values) {
    for (int i = 0; i < 2; i++)
        records_add(trial->records[i], values);
}

static void add_bytes(Trial *trial, Str bytes) {
    for (int i = 0; i < 2; i++)
        records_add_bytes(trial->records[i], bytes);
}

/* Gives the size of the file. */
static size_t finish(Trial *trial) {
    records_close(trial->records[0]);
    add_text(trial);
    gzip_close(trial->plain);
    Str unpacked = buf_str(&trial->packed.buf);
    assert_true(gzip_unpack(&trial->arena, &unpacked, trial->expected.buf.length + 1));
    assert_true(str_equal(unpacked, buf_str(&trial->expected.buf)));
    size_t size = trial->packed.buf.length;
    arena_free(&trial->arena);
    return size;
}

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return *seed >> 8;
}

static const RecordLayout two_fields = {{"ab\0\0\0\0c\0\0\0\0", 11}, 2, {2, 7}};

static void fields_are_big_endian(void **state) {
    (void)state;
    Trial trial;
    start(&trial, two_fields, 1);
    add(&trial, (uint32_t[]){0x31323334, 0x35363738});
    assert_true(str_ends_with(buf_str(&trial.expected.buf), "ab1234c5678"));
    finish(&trial);
}

/* Changes get rarer as a list goes on, so that there are matches of every length. */
static void random_changes_in_records_of_every_size(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (uint32_t size = 5; size <= LONGEST_RECORD; size++) {
        char blank[LONGEST_RECORD] = {0};
        RecordLayout layout = {.blank = {blank, size}};
        for (uint32_t at = 0; at < size;) {
            if (at + 4 <= size && layout.field_count < MOST_RECORD_FIELDS && next_random(&seed) % 3 == 0) {
                layout.offsets[layout.field_count++] = (uint8_t)at;
                at += 4;
            } else {
                blank[at++] = (char)next_random(&seed);
            }
        }
        Trial trial;
        uint32_t values[MOST_RECORD_FIELDS] = {0};
        start(&trial, layout, 8000);
        for (uint32_t i = 0; i < 8000; i++) {
            for (uint32_t byte = 0; byte < 4 * layout.field_count; byte++)
                if (next_random(&seed) % (1 + i * i / 200000) == 0)
                    values[byte / 4] ^= (next_random(&seed) & 0xFF) << 8 * (byte % 4);
            add(&trial, values);
            if (layout.field_count && next_random(&seed) % 100 == 0) {
                uint32_t field = next_random(&seed) % layout.field_count, count = next_random(&seed) % 600;
                records_add_run(trial.records[0], values, field, count);
                for (; count > 0; count--, values[field]++)
                    records_add(trial.records[1], values);
            }
            if (next_random(&seed) % 500 == 0)
                add_bytes(&trial, (Str){blank, next_random(&seed) % size});
        }
        finish(&trial);
    }
}

/* Counts that follow the Fibonacci numbers give the deepest Huffman tree. */
static void codes_that_would_be_too_long(void **state) {
    (void)state;
    Trial trial;
    start(&trial, two_fields, 1000);
    Buf bytes = {.arena = &trial.arena};
    for (uint32_t byte = 0, count = 1, next = 2; byte < 18; byte++, next += count, count = next - count)
        buf_repeat(&bytes, (char)byte, count);
    add_bytes(&trial, buf_str(&bytes));
    finish(&trial);
}

static void equal_records_come_out_small(void **state) {
    (void)state;
    Trial trial;
    start(&trial, two_fields, 3000);
    for (int i = 0; i < 3000; i++)
        add(&trial, (uint32_t[]){1, 2});
    assert_true(finish(&trial) < 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_big_endian),
        cmocka_unit_test(random_changes_in_records_of_every_size),
        cmocka_unit_test(codes_that_would_be_too_long),
        cmocka_unit_test(equal_records_come_out_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
