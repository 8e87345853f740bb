#include "support/wire.h"

#include "support/text/utf8.h"

#include <math.h>

enum { LONGEST_NUMBER = 10 }; /* in bytes */

uint64_t wire_fixed(const char *at, size_t width) {
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++)
        value |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return value;
}

static uint64_t zigzag(int64_t value) {
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

static int64_t unzigzag(uint64_t value) {
    return (int64_t)(value & 1 ? ~(value >> 1) : value >> 1);
}

void wire_add_number(Buf *out, uint64_t value) {
    char *at = buf_reserve(out, LONGEST_NUMBER);
    for (; value >= 0x80; value >>= 7)
        *at++ = (char)(value | 0x80);
    *at++ = (char)value;
    out->length = (size_t)(at - out->data);
}

void wire_add_signed(Buf *out, int64_t value) {
    wire_add_number(out, zigzag(value));
}

void wire_add_real(Buf *out, double value) {
    if (fabs(value) < 0x1p53 && value == (double)(int64_t)value) {
        wire_add_number(out, zigzag((int64_t)value) << 1);
        return;
    }
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    wire_add_number(out, 1);
    wire_set_fixed(buf_reserve(out, sizeof bits), bits, sizeof bits);
    out->length += sizeof bits;
}

void wire_add_text(Buf *out, Str text) {
    wire_add_number(out, text.length);
    buf_add(out, text);
}

static uint32_t fail(WireReader *reader) {
    *reader = (WireReader){STR(""), true};
    return 0;
}

static Str take(WireReader *reader, size_t length) {
    Str taken = str_slice(reader->rest, 0, length);
    reader->rest = str_slice(reader->rest, length, reader->rest.length);
    return taken;
}

uint64_t wire_number(WireReader *reader) {
    Str rest = reader->rest;
    uint64_t value = 0;
    for (size_t i = 0; i < MIN(rest.length, (size_t)LONGEST_NUMBER); i++) {
        unsigned char byte = (unsigned char)rest.data[i];
        value |= (uint64_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80) {
            reader->rest = str_slice(rest, i + 1, rest.length);
            return value;
        }
    }
    return fail(reader);
}

uint32_t wire_at_most(WireReader *reader, uint32_t limit) {
    uint64_t value = wire_number(reader);
    return value <= limit ? (uint32_t)value : fail(reader);
}

uint32_t wire_count(WireReader *reader) {
    uint32_t count = wire_at_most(reader, UINT32_MAX);
    return count <= reader->rest.length ? count : fail(reader);
}

int64_t wire_signed(WireReader *reader) {
    return unzigzag(wire_number(reader));
}

double wire_real(WireReader *reader) {
    uint64_t head = wire_number(reader);
    if (!(head & 1))
        return (double)unzigzag(head >> 1);
    if (head != 1 || reader->rest.length < sizeof(double))
        return fail(reader);
    uint64_t bits = wire_fixed(take(reader, sizeof bits).data, sizeof bits);
    double value;
    memcpy(&value, &bits, sizeof value);
    return isnan(value) ? NAN : value; /* the VM keeps its other values in the spare NaNs */
}

Str wire_text(WireReader *reader) {
    uint32_t length = wire_count(reader);
    return take(reader, length);
}

Str wire_utf8(WireReader *reader) {
    Str text = wire_text(reader);
    return utf8_valid_length(text) == text.length ? text : take(reader, fail(reader));
}
