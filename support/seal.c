#include "support/seal.h"

#include "support/wire.h"

void seal_begin(Buf *out, const char *magic, uint32_t version) {
    char header[SEAL_SIZE] = {0};
    memcpy(header, magic, SEAL_VERSION_AT);
    wire_set_fixed(header + SEAL_VERSION_AT, version, sizeof(uint32_t));
    buf_add(out, (Str){header, sizeof header});
}

void seal_finish(char *bytes, size_t size) {
    wire_set_fixed(bytes + SEAL_CHECKSUM_AT, str_hash(seal_body((Str){bytes, size})), sizeof(uint64_t));
}

SealState seal_check(Str bytes, const char *magic, uint32_t latest_version) {
    if (!str_starts_with(bytes, magic))
        return SEAL_FOREIGN;
    if (bytes.length < SEAL_SIZE)
        return SEAL_SHORT;
    if (seal_version(bytes) > latest_version)
        return SEAL_LATER;
    uint64_t checksum = wire_fixed(bytes.data + SEAL_CHECKSUM_AT, sizeof(uint64_t));
    return seal_version(bytes) > 0 && checksum == str_hash(seal_body(bytes)) ? SEAL_INTACT : SEAL_BROKEN;
}

uint32_t seal_version(Str bytes) {
    return (uint32_t)wire_fixed(bytes.data + SEAL_VERSION_AT, sizeof(uint32_t));
}

Str seal_body(Str bytes) {
    return str_slice(bytes, SEAL_SIZE, bytes.length);
}
