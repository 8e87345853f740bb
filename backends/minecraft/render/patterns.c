/* The patterns on the faces of blocks. */
#include "backends/minecraft/render/look.h"

/* From -1 to 1, and the same for the same arguments. */
static double noise(int a, int b) {
    uint32_t mixed = ((uint32_t)a * 73856093U ^ (uint32_t)b * 19349663U) * 2654435761U + 12345U;
    mixed = (mixed ^ mixed >> 15) * 2246822519U;
    return (mixed >> 24) / 127.5 - 1;
}

static bool is_rim(int u, int v) {
    return u == 0 || v == 0 || u == BLOCK_UNITS - 1 || v == BLOCK_UNITS - 1;
}

static double bark_tone(Axis grain, Axis face, int u, int v) {
    if (grain == face)
        return is_rim(u, v) ? 0.7 : 1.2 - 0.14 * (MAX(abs(2 * u - 15), abs(2 * v - 15)) / 4 & 1);
    bool runs_along_u = grain == AXIS_X || (grain == AXIS_Z && face == AXIS_X);
    return 0.72 + 0.12 * noise(runs_along_u ? v / 2 : u / 2, 3);
}

static double tone(const Look *look, Axis face, int u, int v) {
    int course = v / 4;
    int along = u + course % 2 * 4;
    switch (look->pattern) {
    case PATTERN_GRAIN: return 1 + 0.05 * noise(u / 2, v / 2);
    case PATTERN_RUBBLE: return 1 + 0.16 * noise((u + v / 3) / 3, v / 3);
    case PATTERN_PLANKS: return v % 4 == 0 ? 0.84 : 1 + 0.05 * noise(course, 1);
    case PATTERN_BRICKS: return v % 4 == 0 || along % 8 == 0 ? 0.78 : 1 + 0.06 * noise(along / 8 % 2, course);
    case PATTERN_BARK: return bark_tone(look->grain, face, u, v);
    case PATTERN_GLASS: return is_rim(u, v) || (abs(u - v) <= 1 && u > 4 && u < 11) ? 1.35 : 1;
    case PATTERN_SMOOTH:
    case PATTERN_BARS: break;
    }
    return is_rim(u, v) ? 0.95 : 1;
}

static uint8_t opacity(const Look *look, double lightness, int u, int v) {
    if (look->pattern == PATTERN_GLASS)
        return lightness > 1 ? 235 : 120;
    return look->pattern == PATTERN_BARS && u % 5 > 1 && v % 15 != 0 ? 0 : UINT8_MAX;
}

Surface look_surface(const Look *look, Axis face, int u, int v) {
    double lightness = tone(look, face, u, v);
    return (Surface){lightness, opacity(look, lightness, u, v)};
}
