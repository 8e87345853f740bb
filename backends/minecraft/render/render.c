/* The painter's algorithm: cells are drawn from the bottom up and from the back to the front, each over what is there.
 * All coordinates here are the view's: the structure is turned so that the viewer is always towards +x and +z. */
#include "backends/minecraft/render/render.h"

#include "backends/minecraft/render/sprite.h"
#include "support/buf.h"
#include "support/map.h"

#include <png.h>

enum {
    APRON = 1, /* cells of ground around the structure */
    PAPER = 0xF6,
    GROUND_COLOUR = 0x9DB77F,
    FULL_LIGHT = 256,
    USUAL_SIDE = 1600, /* pixels */
    USUAL_LARGEST_Q = 8,
};

typedef struct EntityPart {
    const Entity *entity;
    uint32_t index;
    const struct EntityPart *next; /* in the same cell */
} EntityPart;

typedef struct Picture {
    Arena *arena;
    const Structure *structure;
    Corner corner;
    Point size;
    int q;
    int64_t width, height;
    uint8_t *pixels;
    uint32_t *cover; /* for each column of cells, the rows up to its highest block */
    Map sprites;     /* by palette index */
    Map parts;       /* of entities: the first EntityPart in each cell, by its index */
    Interner looks;
    VEC(const Texel *) entity_sprites; /* by the id in `looks` */
} Picture;

static bool is_inside(const Picture *picture, int64_t x, int64_t z) {
    return x >= 0 && z >= 0 && x < picture->size.x && z < picture->size.z;
}

static size_t index_at(const Picture *picture, int64_t x, int64_t y, int64_t z) {
    Point size = picture->structure->size;
    Point turned[] = {{x, y, z}, {size.x - 1 - z, y, x}, {size.x - 1 - x, y, size.z - 1 - z}, {z, y, size.z - 1 - x}};
    return structure_index(picture->structure, turned[picture->corner]);
}

static uint16_t cell_at(const Picture *picture, int64_t x, int64_t y, int64_t z) {
    return is_inside(picture, x, z) ? structure_cell(picture->structure, index_at(picture, x, y, z)) : 0;
}

static void find_entities(Picture *picture) {
    const Structure *structure = picture->structure;
    FOR_EACH (const Entity, entity, structure->entities) {
        for (uint32_t i = 0; i < look_cells_of(entity); i++) {
            Point at = look_cell_of(entity, i);
            if (!structure_holds(structure, at))
                continue;
            EntityPart part = {entity, i, map_get(&picture->parts, structure_index(structure, at))};
            map_put(picture->arena, &picture->parts, structure_index(structure, at),
                    arena_copy(picture->arena, &part, sizeof part));
        }
    }
}

static void find_cover(Picture *picture) {
    picture->cover = NEW_ARRAY(picture->arena, uint32_t, picture->size.x * picture->size.z);
    for (int64_t y = 0; y < picture->size.y; y++)
        for (int64_t z = 0; z < picture->size.z; z++)
            for (int64_t x = 0; x < picture->size.x; x++)
                if (cell_at(picture, x, y, z))
                    picture->cover[z * picture->size.x + x] = (uint32_t)y + 1;
}

/* The light on a face of a block in row `y` that looks into the column at x, z: less where something is overhead. */
static int light_from(const Picture *picture, int64_t x, int64_t y, int64_t z, int shaded) {
    return is_inside(picture, x, z) && picture->cover[z * picture->size.x + x] > y + 1 ? shaded : FULL_LIGHT;
}

static void blit(Picture *picture, const Texel *sprite, int64_t x, int64_t y, int64_t z) {
    int q = picture->q;
    int light[AXIS_COUNT] = {light_from(picture, x + 1, y, z, 232), light_from(picture, x, y, z, y == 0 ? 200 : 170),
                             light_from(picture, x, y, z + 1, 232)};
    int64_t left = (x - z + picture->size.z + 2 * APRON) * SPRITE_ACROSS * q;
    int64_t top = ((x + z + 2 * APRON + 1) * SPRITE_DOWN + (picture->size.y - 1 - y) * SPRITE_UP) * q;
    for (int row = 0; row < SPRITE_HEIGHT * q; row++) {
        uint8_t *pixel = picture->pixels + ((top + row) * picture->width + left) * 3;
        for (int column = 0; column < SPRITE_WIDTH * q; column++, sprite++, pixel += 3) {
            for (int channel = 0; sprite->alpha && channel < 3; channel++) {
                int lit = sprite->colour[channel] * light[sprite->face] / FULL_LIGHT;
                pixel[channel] = (uint8_t)((lit * sprite->alpha + pixel[channel] * (255 - sprite->alpha)) / 255);
            }
        }
    }
}

static void draw_cell(Picture *picture, int64_t x, int64_t y, int64_t z) {
    uint16_t index = cell_at(picture, x, y, z);
    if (!index)
        return;
    const Texel *sprite = map_get(&picture->sprites, index);
    if (!sprite) {
        Look look = look_of(picture->structure->palette.items[index], picture->corner);
        sprite = sprite_draw(picture->arena, &look, picture->q);
        map_put(picture->arena, &picture->sprites, index, sprite);
    }
    blit(picture, sprite, x, y, z);
}

/* A town has many villagers who look the same, so a sprite is found by the bytes of its Look. */
static const Texel *sprite_of(Picture *picture, const EntityPart *part) {
    Look look = look_of_entity(part->entity, part->index, picture->corner);
    Buf text = {.arena = picture->arena};
    buf_printf(&text, "%x %d %d", look.colour, look.pattern, look.grain);
    for (const Box *box = look.boxes; box < look.boxes + look.box_count; box++) {
        buf_add(&text, (Str){(const char *)box->low, sizeof box->low});
        buf_add(&text, (Str){(const char *)box->high, sizeof box->high});
        buf_add(&text, (Str){(const char *)&box->colour, sizeof box->colour});
    }
    uint32_t id = intern(picture->arena, &picture->looks, buf_str(&text))->id;
    if (id == picture->entity_sprites.count)
        VEC_PUSH(picture->arena, &picture->entity_sprites, sprite_draw(picture->arena, &look, picture->q));
    return picture->entity_sprites.items[id];
}

static void draw_entities(Picture *picture, int64_t x, int64_t y, int64_t z) {
    if (!picture->parts.count || !is_inside(picture, x, z))
        return;
    for (const EntityPart *part = map_get(&picture->parts, index_at(picture, x, y, z)); part; part = part->next)
        blit(picture, sprite_of(picture, part), x, y, z);
}

/* Row 0 is meant to replace the top of the terrain, so turf fills its air. The turf is a little low, to outline paths.
 */
static void draw_ground_row(Picture *picture) {
    Look look = {.colour = GROUND_COLOUR, .boxes = {{{0, 0, 0}, {16, 14, 16}, 0}}, .box_count = 1};
    const Texel *turf = sprite_draw(picture->arena, &look, picture->q);
    for (int64_t z = -APRON; z < picture->size.z + APRON; z++) {
        for (int64_t x = -APRON; x < picture->size.x + APRON; x++) {
            if (cell_at(picture, x, 0, z))
                draw_cell(picture, x, 0, z);
            else
                blit(picture, turf, x, 0, z);
            draw_entities(picture, x, 0, z);
        }
    }
}

static void draw(Picture *picture) {
    size_t bytes = (size_t)(picture->width * picture->height * 3);
    picture->pixels = memset(arena_alloc(picture->arena, bytes), PAPER, bytes);
    find_cover(picture);
    find_entities(picture);
    draw_ground_row(picture);
    for (int64_t y = 1; y < picture->size.y; y++)
        for (int64_t z = 0; z < picture->size.z; z++) {
            for (int64_t x = 0; x < picture->size.x; x++) {
                draw_cell(picture, x, y, z);
                draw_entities(picture, x, y, z);
            }
        }
}

/* The room left for the highest block at the farthest corner is seldom needed. */
static void crop_sky(Picture *picture) {
    size_t row_bytes = (size_t)picture->width * 3;
    size_t blank = 0;
    while (picture->pixels[blank] == PAPER)
        blank++;
    int64_t spare = MAX((int64_t)(blank / row_bytes) - SPRITE_ACROSS * picture->q, 0);
    picture->pixels += spare * row_bytes;
    picture->height -= spare;
}

static Str encode(const Picture *picture) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = arena_alloc(picture->arena, size);
    return png_image_write_to_memory(&image, file, &size, 0, picture->pixels, 0, NULL) ? (Str){file, size} : STR("");
}

bool render_png(Arena *arena, const Structure *structure, RenderOptions options, Str *png) {
    Point size = structure->size;
    Picture picture = {.arena = arena, .structure = structure, .corner = options.corner};
    picture.size = options.corner % 2 ? (Point){size.z, size.y, size.x} : size;
    picture.size.y = MIN(size.y - 1, options.top_row) + 1;

    /* In units of q, with a margin of one cell. */
    int64_t diagonal = size.x + size.z + 4 * APRON + 2;
    int64_t width = diagonal * SPRITE_ACROSS;
    int64_t height = diagonal * SPRITE_DOWN + picture.size.y * SPRITE_UP + SPRITE_DOWN;
    int fitting = (int)MAX(1, MIN(USUAL_SIDE / MAX(width, height), USUAL_LARGEST_Q));
    picture.q = options.scale ? options.scale / SPRITE_WIDTH : fitting;
    picture.width = width * picture.q;
    picture.height = height * picture.q;
    if ((double)picture.width * (double)picture.height > RENDER_PIXEL_LIMIT)
        return false;
    draw(&picture);
    crop_sky(&picture);
    *png = encode(&picture);
    return png->length > 0;
}
