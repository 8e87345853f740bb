/* The tokens get a Huffman code of their own, and are written as one block. An empty stored block then pads the stream
 * to a whole byte, as zlib's Z_SYNC_FLUSH does. */
#include "backends/minecraft/encoding/deflate.h"

#include "support/sort.h"

#include <stdlib.h>

enum {
    /* The format's three alphabets: literals and lengths, distances, and the code lengths of those two. */
    END_OF_BLOCK = 256,
    SYMBOL_COUNT = 285,
    DISTANCE_COUNT = 30,
    CODE_LENGTH_COUNT = 19,
    LONGEST_CODE = 15,
    LONGEST_CODE_OF_LENGTH = 7,
    HEADER_BYTES = 512, /* at most, for a block's header and its end */
};

/* ---- Bits ---- */

/* The first bit to be written is the lowest. */
typedef struct Bits {
    uint64_t value;
    uint32_t count;
} Bits;

static Bits bits_join(Bits first, Bits second) {
    return (Bits){first.value | second.value << first.count, first.count + second.count};
}

typedef struct BitWriter {
    uint8_t *at;
    Bits pending; /* fewer than eight */
} BitWriter;

/* Takes up to 56 bits. It stores a whole word and keeps the full bytes, so that there is no branch to mispredict. */
static inline void put(BitWriter *writer, Bits bits) {
    Bits all = bits_join(writer->pending, bits);
    uint64_t word = all.value;
    const uint8_t bytes[] = {(uint8_t)word,         (uint8_t)(word >> 8),  (uint8_t)(word >> 16),
                             (uint8_t)(word >> 24), (uint8_t)(word >> 32), (uint8_t)(word >> 40),
                             (uint8_t)(word >> 48), (uint8_t)(word >> 56)};
    memcpy(writer->at, bytes, sizeof bytes);
    writer->at += all.count / 8;
    writer->pending = (Bits){word >> all.count / 8 * 8, all.count % 8};
}

/* Lengths and distances are both written as a symbol for a range, and then extra bits for the offset in it. The ranges
 * double in size after every `group` symbols, and the first two groups have one value each. */
static uint32_t range_of(uint32_t value, uint32_t group, Bits *extra) {
    uint32_t doublings = 0;
    while (value >> doublings >= 2 * group)
        doublings++;
    *extra = (Bits){value & ((1U << doublings) - 1), doublings};
    return doublings * group + (value >> doublings);
}

static uint32_t symbol_of(uint32_t token, Bits *extra) {
    *extra = (Bits){0};
    return token < MATCH_TOKEN ? token : END_OF_BLOCK + 1 + range_of(token - MATCH_TOKEN, 4, extra);
}

/* ---- Huffman codes ---- */

typedef struct HuffmanNode {
    uint32_t weight;
    uint16_t symbol, parent;
} HuffmanNode;

static int compare_nodes(const void *left, const void *right) {
    const HuffmanNode *a = left, *b = right;
    return a->weight != b->weight ? COMPARE(a->weight, b->weight) : COMPARE(a->symbol, b->symbol);
}

/* Huffman's algorithm with two queues: the sorted leaves, and the inner nodes, which are made in order of weight. Sets
 * the length of each leaf's code, and gives the longest. */
static uint32_t measure_codes(HuffmanNode *nodes, uint32_t leaves, Bits *codes) {
    uint32_t root = 2 * leaves - 2, next_leaf = 0, next_inner = leaves;
    for (uint32_t made = leaves; made <= root; made++) {
        nodes[made].weight = 0;
        for (int child = 0; child < 2; child++) {
            bool is_leaf =
                next_leaf < leaves && (next_inner == made || nodes[next_leaf].weight <= nodes[next_inner].weight);
            HuffmanNode *lightest = &nodes[is_leaf ? next_leaf++ : next_inner++];
            lightest->parent = (uint16_t)made;
            nodes[made].weight += lightest->weight;
        }
    }
    uint32_t longest = 0;
    for (uint32_t leaf = 0; leaf < leaves; leaf++) {
        uint32_t depth = 0;
        for (uint32_t node = leaf; node != root; node = nodes[node].parent)
            depth++;
        codes[nodes[leaf].symbol].count = depth;
        longest = MAX(longest, depth);
    }
    return longest;
}

/* The canonical code: shorter codes come first, and those of one length count upward. A code starts at its high bit. */
static void number_codes(Bits *codes, uint32_t count) {
    uint32_t next[LONGEST_CODE + 2] = {0};
    for (uint32_t symbol = 0; symbol < count; symbol++)
        next[codes[symbol].count + 1] += codes[symbol].count > 0;
    for (uint32_t length = 1; length <= LONGEST_CODE; length++)
        next[length] = (next[length - 1] + next[length]) * 2;
    for (Bits *code = codes; code < codes + count; code++) {
        uint32_t number = code->count ? next[code->count]++ : 0;
        for (uint32_t bit = 0; bit < code->count; bit++)
            code->value = code->value << 1 | (number >> bit & 1);
    }
}

/* Fills in zeroed `codes`. At least two symbols must occur. While the tree is too deep, the weights are halved, which
 * evens them out. */
static void make_codes(const uint32_t *occurrences, uint32_t count, uint32_t longest, Bits *codes) {
    HuffmanNode nodes[2 * SYMBOL_COUNT] = {{0}};
    uint32_t leaves = 0;
    for (uint32_t symbol = 0; symbol < count; symbol++)
        if (occurrences[symbol])
            nodes[leaves++] = (HuffmanNode){occurrences[symbol], (uint16_t)symbol, 0};
    stable_sort(nodes, leaves, sizeof *nodes, compare_nodes);
    while (leaves > 1 && measure_codes(nodes, leaves, codes) > longest)
        for (uint32_t leaf = 0; leaf < leaves; leaf++)
            nodes[leaf].weight = (nodes[leaf].weight + 1) / 2;
    number_codes(codes, count);
}

/* ---- The block ---- */

/* A block opens with the lengths of its codes, which are themselves written in a Huffman code. */
static void write_header(BitWriter *writer, const Bits *codes, uint32_t distances) {
    static const uint8_t order[CODE_LENGTH_COUNT] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    uint32_t occurrences[CODE_LENGTH_COUNT] = {0};
    Bits codes_of_lengths[CODE_LENGTH_COUNT] = {{0}};
    for (uint32_t i = 0; i < SYMBOL_COUNT + distances; i++)
        occurrences[codes[i].count]++;
    make_codes(occurrences, CODE_LENGTH_COUNT, LONGEST_CODE_OF_LENGTH, codes_of_lengths);

    put(writer, (Bits){0, 1}); /* It is not the last block, */
    put(writer, (Bits){2, 2}); /* and has codes of its own, of these three sizes. */
    put(writer, (Bits){SYMBOL_COUNT - 257, 5});
    put(writer, (Bits){distances - 1, 5});
    put(writer, (Bits){CODE_LENGTH_COUNT - 4, 4});
    for (uint32_t i = 0; i < CODE_LENGTH_COUNT; i++)
        put(writer, (Bits){codes_of_lengths[order[i]].count, 3});
    for (uint32_t i = 0; i < SYMBOL_COUNT + distances; i++)
        put(writer, codes_of_lengths[codes[i].count]);
}

/* Writes the header, and works out all the bits of each token that occurs. Gives the code that ends the block. */
static Bits start_block(BitWriter *writer, uint32_t distance, const uint32_t *occurrences, Bits *token_bits) {
    uint32_t weights[SYMBOL_COUNT] = {[END_OF_BLOCK] = 1};
    Bits codes[SYMBOL_COUNT + DISTANCE_COUNT] = {{0}}, extra;
    for (uint32_t token = 0; token < DEFLATE_TOKEN_COUNT; token++)
        if (occurrences[token])
            weights[symbol_of(token, &extra)] += occurrences[token];
    make_codes(weights, SYMBOL_COUNT, LONGEST_CODE, codes);

    /* There is one distance, but some decoders want a complete code, so the first symbol takes the other half. */
    uint32_t range = range_of(distance - 1, 2, &extra);
    codes[SYMBOL_COUNT] = (Bits){0, 1};
    codes[SYMBOL_COUNT + range] = (Bits){1, 1};
    Bits distance_bits = bits_join(codes[SYMBOL_COUNT + range], extra);
    write_header(writer, codes, range + 1);

    for (uint32_t token = 0; token < DEFLATE_TOKEN_COUNT; token++) {
        if (!occurrences[token])
            continue;
        Bits code = codes[symbol_of(token, &extra)];
        token_bits[token] = token < MATCH_TOKEN ? code : bits_join(bits_join(code, extra), distance_bits);
    }
    return codes[END_OF_BLOCK];
}

void deflate_add_block(const uint16_t *tokens, size_t count, uint32_t distance, Buf *out) {
    if (!count)
        return;
    uint32_t occurrences[DEFLATE_TOKEN_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        occurrences[tokens[i]]++;

    enum { MOST_BYTES_OF_TOKEN = 5 };
    BitWriter start = {.at = (uint8_t *)buf_reserve(out, count * MOST_BYTES_OF_TOKEN + HEADER_BYTES)};
    Bits token_bits[DEFLATE_TOKEN_COUNT] = {{0}};
    Bits end = start_block(&start, distance, occurrences, token_bits);
    BitWriter writer = start; /* whose address stays here, so that it can live in registers */
    for (size_t i = 0; i < count; i++)
        put(&writer, token_bits[tokens[i]]);
    put(&writer, end);

    /* The stored block: its type, the padding, and a length of zero with its complement. */
    put(&writer, (Bits){0, 3});
    put(&writer, (Bits){0, (8 - writer.pending.count) % 8});
    put(&writer, (Bits){0xFFFF0000, 32});
    out->length = (size_t)((char *)writer.at - out->data);
}
