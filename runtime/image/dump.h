/* A loaded image as text: its tables, then its code. Fields that are absent, empty, false or 0 are left out. */
#ifndef RUNTIME_IMAGE_DUMP_H
#define RUNTIME_IMAGE_DUMP_H

#include "runtime/format/image.h"
#include "support/buf.h"

void image_dump(const Image *image, uint32_t version, Buf *out);

#endif
