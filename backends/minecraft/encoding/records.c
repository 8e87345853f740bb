/* Each byte that differs from the one a record earlier becomes a literal, and the bytes between those become matches.
 *
 * The checksum comes from the differences too. A CRC is linear: the register after a record is the exclusive or of one
 * table entry for each of its bytes, and one for each byte of the register before it ("slicing by N"). So the record's
 * own share is kept from one record to the next, and only the entries of the bytes that changed are looked up. */
#include "backends/minecraft/encoding/records.h"

#include "backends/minecraft/encoding/deflate.h"

#include <zlib.h>

enum {
    FIELD_SIZE = 4,
    BYTE_VALUES = 256,
    BLOCK_TOKENS = 1 << 14,
    SPARE_TOKENS = 2 * LONGEST_RECORD, /* more than one record can add */
};

typedef uint32_t CrcTable[BYTE_VALUES];

struct Records {
    RecordLayout layout;
    Sink *out;
    PlainTally *tally; /* NULL if the bytes are added as they are */

    uint8_t record[LONGEST_RECORD];
    uint32_t values[MOST_RECORD_FIELDS]; /* those in it */
    bool follows;                        /* it is what was added last, so the next can be told by its differences */

    uint16_t *tokens; /* of the next block */
    uint32_t token_count;
    uint32_t matched; /* the bytes after the last token, which equal those a record earlier */

    CrcTable *slices; /* for each offset in a record: what a byte there adds to the register */
    uint32_t crc;     /* the register, which is the complement of the checksum */
    uint32_t share;   /* what all of `record` adds, while `follows` */
};

Records *records_open_plain(Arena *scratch, RecordLayout layout, Sink *out) {
    Records *records = NEW(scratch, Records);
    *records = (Records){.layout = layout, .out = out};
    memcpy(records->record, layout.blank.data, layout.blank.length);
    return records;
}

/* The last slice is the usual table, and each earlier one is the next after one more zero byte. */
static CrcTable *make_slices(Arena *arena, size_t count) {
    const z_crc_t *usual = get_crc_table();
    CrcTable *slices = NEW_ARRAY(arena, CrcTable, count);
    for (size_t byte = 0; byte < BYTE_VALUES; byte++)
        slices[count - 1][byte] = (uint32_t)usual[byte];
    for (size_t at = count - 1; at-- > 0;)
        for (size_t byte = 0; byte < BYTE_VALUES; byte++)
            slices[at][byte] = slices[at + 1][byte] >> 8 ^ (uint32_t)usual[slices[at + 1][byte] & 0xFF];
    return slices;
}

Records *records_open_deflated(Arena *scratch, RecordLayout layout, Sink *out, PlainTally *tally) {
    Records *records = records_open_plain(scratch, layout, out);
    records->tally = tally;
    records->tokens = NEW_ARRAY(scratch, uint16_t, BLOCK_TOKENS + SPARE_TOKENS);
    records->slices = make_slices(scratch, layout.blank.length);
    records->crc = ~tally->checksum;
    return records;
}

static void end_block(Records *records) {
    deflate_add_block(records->tokens, records->token_count, (uint32_t)records->layout.blank.length,
                      &records->out->buf);
    records->token_count = 0;
    sink_spill(records->out);
}

static void add_token(Records *records, uint32_t token) {
    records->tokens[records->token_count++] = (uint16_t)token;
}

/* Makes tokens of the matched bytes, which end before offset `end` of a record. Too few for a match are literals. */
static void end_match(Records *records, size_t end) {
    size_t size = records->layout.blank.length;
    if (records->matched >= SHORTEST_MATCH)
        add_token(records, MATCH_TOKEN + records->matched - SHORTEST_MATCH);
    else
        for (uint32_t back = records->matched; back > 0; back--)
            add_token(records, records->record[(end + size - back) % size]);
    records->matched = 0;
}

Str records_spell(Records *records, const uint32_t *values) {
    end_match(records, 0);
    records->follows = false;
    for (uint32_t field = 0; field < records->layout.field_count; field++) {
        records->values[field] = values[field];
        for (uint32_t i = 0; i < FIELD_SIZE; i++)
            records->record[records->layout.offsets[field] + i] = (uint8_t)(values[field] >> 8 * (FIELD_SIZE - 1 - i));
    }
    return (Str){(const char *)records->record, records->layout.blank.length};
}

void records_add_bytes(Records *records, Str bytes) {
    if (!records->tally) {
        buf_add(&records->out->buf, bytes);
        sink_spill(records->out);
        return;
    }
    end_match(records, 0);
    records->follows = false;
    for (size_t i = 0; i < bytes.length; i++) {
        if (records->token_count >= BLOCK_TOKENS)
            end_block(records);
        add_token(records, (uint8_t)bytes.data[i]);
    }
    if (bytes.length)
        records->crc = ~(uint32_t)crc32_z(~records->crc, (const Bytef *)bytes.data, bytes.length);
    records->tally->length += (uint32_t)bytes.length;
}

static void add_in_full(Records *records, const uint32_t *values) {
    records_add_bytes(records, records_spell(records, values));
    records->follows = records->tally != NULL;
    records->share = 0;
    for (size_t at = 0; records->follows && at < records->layout.blank.length; at++)
        records->share ^= records->slices[at][records->record[at]];
}

/* Adds a record up to the last byte of a field that changes. `done` counts the bytes of it that are added already, and
 * so does the result. */
static uint32_t change_field(Records *records, uint32_t field, uint32_t value, uint32_t done) {
    uint32_t changes = value ^ records->values[field], at = records->layout.offsets[field];
    records->values[field] = value;
    for (; changes; changes <<= 8, at++) {
        uint8_t change = (uint8_t)(changes >> 24);
        if (!change)
            continue;
        records->matched += at - done;
        end_match(records, at);
        add_token(records, records->record[at] ^= change);
        records->share ^= records->slices[at][change];
        done = at + 1;
    }
    return done;
}

static uint32_t crc_after_record(CrcTable *slices, uint32_t crc, uint32_t share) {
    return share ^ slices[0][crc & 0xFF] ^ slices[1][crc >> 8 & 0xFF] ^ slices[2][crc >> 16 & 0xFF] ^
           slices[3][crc >> 24];
}

void records_add(Records *records, const uint32_t *values) {
    if (UNLIKELY(!records->follows)) {
        add_in_full(records, values);
        return;
    }
    uint32_t size = (uint32_t)records->layout.blank.length, done = 0;
    if (UNLIKELY(records->token_count >= BLOCK_TOKENS))
        end_block(records);
    if (UNLIKELY(records->matched + size > LONGEST_MATCH))
        end_match(records, 0);
    for (uint32_t field = 0; field < records->layout.field_count; field++)
        if (values[field] != records->values[field])
            done = change_field(records, field, values[field], done);
    records->matched += size - done;
    records->crc = crc_after_record(records->slices, records->crc, records->share);
    records->tally->length += size;
}

/* The inner loop. While only the last byte of a field counts up, each record is one match and one literal. Adds up to
 * `most` such records, and gives their number. */
static uint32_t count_up(Records *records, uint32_t field, uint32_t most) {
    uint32_t size = (uint32_t)records->layout.blank.length, at = records->layout.offsets[field] + FIELD_SIZE - 1;
    if (!records->follows || records->matched != size - at - 1 || records->token_count >= BLOCK_TOKENS)
        return 0;
    uint32_t byte = records->record[at], crc = records->crc, share = records->share;
    uint32_t count = MIN(MIN(most, UINT8_MAX - byte), (BLOCK_TOKENS - records->token_count) / 2);
    uint16_t *token = records->tokens + records->token_count;
    for (uint32_t last = byte + count; byte < last; byte++) {
        *token++ = (uint16_t)(MATCH_TOKEN + size - 1 - SHORTEST_MATCH);
        *token++ = (uint16_t)(byte + 1);
        share ^= records->slices[at][byte ^ (byte + 1)];
        crc = crc_after_record(records->slices, crc, share);
    }
    records->record[at] = (uint8_t)byte;
    records->values[field] += count;
    records->token_count += 2 * count;
    records->crc = crc;
    records->share = share;
    records->tally->length += size * count;
    return count;
}

void records_add_run(Records *records, const uint32_t *values, uint32_t field, uint32_t count) {
    uint32_t next[MOST_RECORD_FIELDS];
    for (uint32_t i = 0; i < records->layout.field_count; i++)
        next[i] = values[i];
    for (uint32_t done = 0; done < count;) {
        next[field] = values[field] + done++;
        records_add(records, next);
        done += count_up(records, field, count - done);
    }
}

void records_close(Records *records) {
    if (!records->tally)
        return;
    end_match(records, 0);
    end_block(records);
    records->tally->checksum = ~records->crc;
}
