/* Writing the files of one build. */
#ifndef BACKENDS_MINECRAFT_FORMATS_ENCODER_H
#define BACKENDS_MINECRAFT_FORMATS_ENCODER_H

#include "backends/minecraft/formats/formats.h"
#include "support/map.h"

typedef struct Encoder {
    Arena *arena;
    const StructureFormat *format;
    const GameTarget *target;
    Map encoded; /* the bytes of small structures that several scopes may share */
} Encoder;

/* With its ending. */
const char *encoder_file_name(const Encoder *encoder, const Scene *scene);

/* Writes a scene's file and flushes `out`. Gives NULL; or, having written nothing, why the format cannot hold it. */
const char *encoder_write(Encoder *encoder, const Scene *scene, Sink *out);

#endif
