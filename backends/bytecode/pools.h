/* The image under construction, and its tables of things that are stored once however often they are used. Each
 * function gives an index, or NO_INDEX for NULL or NO_SPAN. */
#ifndef BACKENDS_BYTECODE_POOLS_H
#define BACKENDS_BYTECODE_POOLS_H

#include "backends/bytecode/bytecode.h"
#include "backends/bytecode/fill.h"
#include "ir/analysis/assignment.h"
#include "ir/declarations/story.h"
#include "ir/declarations/world.h"
#include "ir/resume.h"
#include "support/index_set.h"

typedef struct Pools {
    Arena *arena;   /* of the records */
    Arena *lookups; /* of what finds them again, which is given back before they are encoded */
    const Module *module;
    BytecodeOptions options;
    bool optimises;                    /* no option needs the code to follow the source step by step */
    const Dataflow *assignment;        /* NULL unless a story is optimised */
    const ResumePoints *resume_points; /* NULL for a world */
    Image tables;                      /* those of its lists that grow as they are used */
    IndexSet strings, places, shapes;
    IndexList constant_of_string; /* NO_INDEX where it is none */
    Map constants[CONSTANT_KIND_COUNT], matches, labels;
    Map line_of_node;
    Map records; /* the index of each shared declaration, by its address */
} Pools;

/* Text is not copied. */
uint32_t pool_string(Pools *pools, Str text);
uint32_t pool_optional(Pools *pools, Str text); /* absent if its `data` is NULL */
uint32_t pool_text(Pools *pools, const char *text);
uint32_t pool_name(Pools *pools, Name name);
uint32_t pool_symbol_name(Pools *pools, const Symbol *symbol);
uint32_t pool_place(Pools *pools, Span span);
uint32_t pool_constant(Pools *pools, ConstantKind kind, double number);
uint32_t pool_string_constant(Pools *pools, Str text);
uint32_t pool_literal(Pools *pools, const Node *literal);
uint32_t pool_shape(Pools *pools, const uint32_t *keys, uint32_t count);
uint32_t pool_match(Pools *pools, Match match);
uint32_t pool_transfer(Pools *pools, const Symbol *from, const Symbol *to, double amount, double to_amount,
                       bool allow_overflow);

/* A symbol's index in the image's table for its kind. */
uint32_t symbol_index(const Symbol *symbol);

/* The number that stands for a symbol or a type. */
double symbol_value(const Symbol *symbol);

static inline uint32_t function_index(const Function *function) {
    return function ? function->index : NO_INDEX;
}

ImageVariable pool_variable(Pools *pools, const Variable *variable);

/* lines.c */
ImageLineList convert_lines(Pools *pools, const StoryLines *lines);
ImageLanguageList convert_languages(Pools *pools, const Story *story);

/* code.c */
ImageFunction compile_function(Pools *pools, const Function *function);

#endif
