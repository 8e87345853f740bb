/* The image under construction, and its tables of things that are stored once however often they are used. Each
 * function gives an index, or NO_INDEX for NULL or NO_SPAN. */
#ifndef BACKENDS_BYTECODE_POOLS_H
#define BACKENDS_BYTECODE_POOLS_H

#include "backends/bytecode/bytecode.h"
#include "ir/declarations/world.h"

typedef struct Pools {
    Arena *arena;
    const Module *module;
    BytecodeOptions options;
    Image image;
    Interner strings; /* a string's id is its index */
    Map places, constants[CONSTANT_KIND_COUNT], matches, labels;
    Map records; /* the index of each shared declaration, by its address */
} Pools;

uint32_t pool_string(Pools *pools, Str text);
uint32_t pool_name(Pools *pools, Name name);
uint32_t pool_symbol_name(Pools *pools, const Symbol *symbol);
uint32_t pool_place(Pools *pools, Span span);
uint32_t pool_constant(Pools *pools, ImageConstant constant);
uint32_t pool_match(Pools *pools, Match match);
uint32_t pool_transfer(Pools *pools, ImageTransfer transfer);

/* A symbol's index in the image's table for its kind. */
uint32_t symbol_index(const Symbol *symbol);

/* The number that stands for a symbol or a type. */
double symbol_value(const Symbol *symbol);

static inline uint32_t function_index(const Function *function) {
    return function ? function->index : NO_INDEX;
}

ImageVariable pool_variable(Pools *pools, const Variable *variable);

/* The two halves of the back end: code.c and world.c. */
ImageFunction compile_function(Pools *pools, const Function *function);
void compile_world(Pools *pools, const World *world);

#endif
