/* Patterns are drawn as seen from above, with north at the top and two characters to a block. A `/` starts the next
 * layer down.
 *
 *     ..  nothing      []  a solid block      --  dust
 *     t>  a torch that points east from the block behind it; likewise `<`, `^` and `v`. `t.` stands on a block
 *     >2  a repeater that points east, with a delay of 2
 *     a3  the first input, which needs a strength of 3; `b` and `c` are the others
 *     oD  the output, with its strength in hexadecimal
 *
 * The torch `T>` and the repeater `>M` hold a state. Whatever stands on nothing gets a support.
 *
 * Dust powers a block beside it only if it points at it. So a block is fed through a *stub*: dust with just one
 * neighbour, which the game draws as a straight line. Unlike a repeater, a stub cannot make the block power other dust,
 * so several inputs can share a block without feeding each other. */
#include "passes/redstone/layout/pattern.h"

#include "support/buf.h"

/* clang-format off */
static const char *const gate_drawings[GATE_KIND_COUNT] = {
    [GATE_NOT] =  "a2 -- [] t> oF",

    [GATE_OR] =   "a1 >1 oF <1 b1",

    [GATE_NOR] =  "a2 -- [] -- b2\n"
                  ".. .. tv .. ..\n"
                  ".. .. oF .. ..",

    [GATE_NAND] = "a2 .. b2\n"
                  "-- .. --\n"
                  "[] .. []\n"
                  "tv oF tv",

    /* The `nor` of the two negations. */
    [GATE_AND] =  "[] t> -- [] -- t< []\n"
                  "-- .. .. tv .. .. --\n"
                  "a2 .. .. oF .. .. b2",

    /* With n = a nor b, this is (a nor n) or (b nor n). */
    [GATE_XOR] =  "a2 -- [] t> --\n"
                  "-- .. -- .. --\n"
                  "[] t> -- .. oD\n"
                  "-- .. -- .. --\n"
                  "b2 -- [] t> --",

    /* Both halves take two ticks from the selector, so the output does not flicker when it changes sides. */
    [GATE_MUX] =  "b2 -- [] t> -- [] t> --\n"
                  ".. .. .. .. .. ^1 .. --\n"
                  ".. .. .. a2 -- [] .. oD\n"
                  ".. .. .. .. .. tv .. t^\n"
                  ".. c2 -- [] t> -- -- []",

    /* Two `nor`s in a ring. The reset is slower than the set, so it is the last to let go. */
    [GATE_LATCH] = "-- -- [] t> -- .. .. b1\n"
                   "^2 .. -- .. -- .. .. v2\n"
                   "a1 .. oF T< [] -- <2 --",

    /* The input, `nor` its negation of two ticks before. */
    [GATE_EDGE_FALLING] = "[] t> >1 -- [] t> oF\n"
                          "-- .. .. .. -- .. ..\n"
                          "-- -- a4 -- -- .. ..",
};

/* Two torches, of which the second is under the block to be powered. All but the second drawing are one block deep, and so read as side views. */
static const char *const driver_drawings[] = {
    ".. .. t< []/"
    "a2 -- [] t>",

    "t< []/"
    "[] t>\n"
    "-- ..\n"
    "a2 ..",

    "t< [] .. ../"
    ".. t. .. ../"
    ".. [] -- a2",

    "t. .. .. ../"
    "[] .. .. ../"
    "t< [] -- a2",

    "t. .. ../"
    "[] .. ../"
    "t. .. ../"
    "[] -- a2",

    NULL,
};

static const char *const tap_drawings[][3] = {
    [TAP_DUST] =     {"oF"},
    [TAP_PLATE] =    {"[]/oF", "[] oF"},
    [TAP_DAYLIGHT] = {"-- >1 oF"},
    [TAP_OBSERVER] = {"-- >2 oF"},
    [TAP_WALL] =     {"[] >1 oF"},
};
/* clang-format on */

static const char *repeated(Arena *arena, const char *blocks, uint32_t times) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < times; i++)
        buf_puts(&text, blocks);
    return times ? buf_str(&text).data : "";
}

/* The negation of the input, `nor` the input of 2n + 1 ticks before. For n = 3:
 *
 *     [] t> -- -- [] t> oF
 *     -- .. .. .. ^1
 *     a2 >2 >2 >2 --      */
static const char *draw_pulse(Arena *arena, uint32_t stages) {
    uint32_t length = MAX(stages, 2);
    return str_format(arena, "[] t> %s[] t> oF\n-- %s^1\na2 %s%s--", repeated(arena, "-- ", length - 1),
                      repeated(arena, ".. ", length), repeated(arena, ">2 ", stages),
                      repeated(arena, "-- ", length - stages));
}

/* A Johnson counter: a shift register of n flip-flops, fed with the negation of its last. A flip-flop is two repeaters,
 * of which the first is locked while the input is on and the second while it is off. For n = 2:
 *
 *     a5 -- -- -- --    on top of    .. [] [] [] []
 *                                    .. v1 tv v1 tv
 *                                    .. v1 v1 v1 v1
 *                                    -- >M >M >M >M [] oF
 *                                    -- -- -- -- -- tv      */
static const char *draw_counter(Arena *arena, uint32_t count) {
    const char *dust = repeated(arena, "-- -- ", count);
    return str_format(arena, "a%X %s/.. %s\n.. %s\n.. %s\n-- %s[] oF\n-- %stv", 2 * count + 1, dust,
                      repeated(arena, "[] [] ", count), repeated(arena, "v1 tv ", count),
                      repeated(arena, "v1 v1 ", count), repeated(arena, ">M >M ", count), dust);
}

static Face heading_of(char sign) {
    return sign == '^'   ? FACE_NORTH
           : sign == 'v' ? FACE_SOUTH
           : sign == '<' ? FACE_WEST
           : sign == '>' ? FACE_EAST
                         : FACE_UP;
}

static Piece read_piece(char sign, char detail) {
    uint8_t digit = (uint8_t)(detail >= 'A' ? detail - 'A' + 10 : detail - '0');
    switch (sign) {
    case '.': return (Piece){.kind = PIECE_NONE};
    case '[': return (Piece){.kind = PIECE_BLOCK};
    case '-': return (Piece){.kind = PIECE_DUST};
    case 't':
    case 'T': return (Piece){.kind = PIECE_TORCH, .heading = heading_of(detail), .remembers = sign == 'T'};
    case 'a':
    case 'b':
    case 'c': return (Piece){.kind = PIECE_PIN, .port = (uint8_t)(sign - 'a'), .strength = digit};
    case 'o': return (Piece){.kind = PIECE_PIN, .port = OUTPUT_PORT, .strength = digit};
    default:
        return (Piece){.kind = PIECE_REPEATER,
                       .heading = heading_of(sign),
                       .delay = detail == 'M' ? 1 : digit,
                       .remembers = detail == 'M'};
    }
}

static void add_supports(Arena *arena, CellPattern *pattern) {
    for (uint32_t i = 0, drawn = pattern->pieces.count; i < drawn; i++) {
        Piece piece = pattern->pieces.items[i];
        Point below = point_moved(piece.at, FACE_DOWN, 1);
        bool stands = piece.kind != PIECE_BLOCK && piece.kind != PIECE_TORCH;
        FOR_EACH (const Piece, other, pattern->pieces)
            stands &= !point_equal(other->at, below);
        if (stands)
            VEC_PUSH(arena, &pattern->pieces, (Piece){.kind = PIECE_SUPPORT, .at = below});
    }
}

static const CellPattern *read_drawing(Arena *arena, const char *drawing) {
    CellPattern *pattern = NEW(arena, CellPattern);
    Point at = {0}, anchor = {0};
    for (const char *next = drawing; *next; next++) {
        if (*next == '\n' || *next == '/') {
            at = *next == '/' ? (Point){0, at.y - 1, 0} : (Point){0, at.y, at.z + 1};
        } else if (*next != ' ') {
            Piece piece = read_piece(next[0], next[1]);
            anchor = pattern->pieces.count ? anchor : at;
            piece.at = point_subtract(at, anchor);
            if (piece.kind != PIECE_NONE)
                VEC_PUSH(arena, &pattern->pieces, piece);
            at.x++;
            next++;
        }
    }
    pattern->layers = 1 - at.y;
    add_supports(arena, pattern);
    return pattern;
}

const CellPattern *pattern_of_gate(Arena *arena, GateKind kind, uint32_t number) {
    /* A repeater with a longer delay than one stage would lengthen short pulses. */
    const char *drawing = kind == GATE_DELAY         ? str_format(arena, "a1 %soF", repeated(arena, ">2 ", number))
                          : kind == GATE_PULSE       ? draw_pulse(arena, number)
                          : kind == GATE_EDGE_RISING ? draw_pulse(arena, 1)
                          : kind == GATE_COUNTER     ? draw_counter(arena, number)
                                                     : gate_drawings[kind];
    return read_drawing(arena, drawing);
}

static Patterns read_drawings(Arena *arena, const char *const *drawings) {
    Patterns patterns = {0};
    for (; *drawings; drawings++)
        VEC_PUSH(arena, &patterns, read_drawing(arena, *drawings));
    return patterns;
}

Patterns patterns_of_tap(Arena *arena, TapKind kind) {
    return read_drawings(arena, tap_drawings[kind]);
}

Patterns patterns_of_driver(Arena *arena) {
    return read_drawings(arena, driver_drawings);
}

Piece piece_posed(Piece piece, Pose pose) {
    if (pose.orientation >= ORIENTATION_COUNT / 2) {
        piece.at.z = -piece.at.z;
        if (piece.heading == FACE_NORTH || piece.heading == FACE_SOUTH)
            piece.heading = face_opposite(piece.heading);
    }
    piece.heading = face_turned(piece.heading, pose.orientation % 4);
    piece.at = point_add(pose.at, point_turned(piece.at, (Point){1, 1, 1}, pose.orientation % 4));
    return piece;
}
