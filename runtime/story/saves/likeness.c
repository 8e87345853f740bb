#include "runtime/story/saves/likeness.h"

enum { SAMPLE_SIZE = 32, LEAST_TELLING_SAMPLE = 3 };

typedef struct Sample {
    uint32_t fingerprints[SAMPLE_SIZE]; /* ascending */
    uint32_t count;
} Sample;

/* Where a fingerprint is, or would be put. */
static uint32_t position_in(const Sample *sample, uint32_t fingerprint) {
    uint32_t at = sample->count;
    while (at > 0 && sample->fingerprints[at - 1] >= fingerprint)
        at--;
    return at;
}

static void add_to(Sample *sample, uint32_t fingerprint) {
    uint32_t at = position_in(sample, fingerprint);
    if (at == SAMPLE_SIZE || (at < sample->count && sample->fingerprints[at] == fingerprint))
        return;
    sample->count = MIN(sample->count + 1, (uint32_t)SAMPLE_SIZE);
    memmove(sample->fingerprints + at + 1, sample->fingerprints + at, (sample->count - 1 - at) * sizeof fingerprint);
    sample->fingerprints[at] = fingerprint;
}

static uint64_t count_points(const Image *image) {
    uint64_t count = 0;
    FOR_EACH (const ImageFunction, function, image->functions)
        count += function->points.count;
    return count;
}

void likeness_write(const Image *image, Buf *out) {
    Sample sample = {0};
    FOR_EACH (const ImageFunction, function, image->functions)
        FOR_EACH (const ImagePoint, point, function->points)
            if (point->kind == POINT_TEXT)
                add_to(&sample, point->fingerprint);
    wire_add_number(out, count_points(image));
    wire_add_number(out, sample.count);
    for (uint32_t i = 0; i < sample.count; i++)
        wire_add_number(out, sample.fingerprints[i]);
}

static uint32_t count_survivors(const Image *image, const Sample *sample) {
    Sample found = {0};
    FOR_EACH (const ImageFunction, function, image->functions) {
        FOR_EACH (const ImagePoint, point, function->points) {
            uint32_t at = position_in(sample, point->fingerprint);
            if (point->kind == POINT_TEXT && at < sample->count && sample->fingerprints[at] == point->fingerprint)
                add_to(&found, point->fingerprint);
        }
    }
    return found.count;
}

/* Under another id, as after renaming its file, a story must have kept half of its texts. Under the same id it may have
 * been rewritten from end to end, as long as it has kept its shape or one of its variables. */
void likeness_check(StoryRestorer *restorer) {
    WireReader *reader = &restorer->unpacker.reader;
    uint64_t points = wire_number(reader);
    Sample sample = {0};
    for (uint32_t count = wire_at_most(reader, SAMPLE_SIZE); count; count--)
        add_to(&sample, wire_at_most(reader, UINT32_MAX));
    restore_require(restorer, true);
    uint32_t survivors = count_survivors(restorer->image, &sample);
    bool is_alike = 2 * survivors >= sample.count;
    if (str_is(restorer->id, codex_story_id(restorer->story)))
        is_alike = survivors || sample.count < LEAST_TELLING_SAMPLE || restorer->shares_names ||
                   points == count_points(restorer->image);
    if (!is_alike)
        restore_fail_foreign(restorer);
}
