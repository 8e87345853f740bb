#include "backends/minecraft/formats/formats.h"

#include "backends/minecraft/encoding/gzip.h"

const StructureFormat *format_named(const char *name) {
    const StructureFormat *formats[] = {&format_java, &format_bedrock, &format_sponge, &format_litematic};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(formats[i]->name, name) == 0)
            return formats[i];
    return NULL;
}

const StructureFormat *format_native(Edition edition) {
    return edition == EDITION_JAVA ? &format_java : &format_bedrock;
}

void format_write(Arena *scratch, const StructureFormat *format, const Contents *contents, Sink *out) {
    Sink *plain = format->compressed ? gzip_open(scratch, out) : out;
    format->write(contents, plain);
    if (format->compressed)
        gzip_close(plain);
}
