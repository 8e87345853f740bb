/* A YAML file as a tree, built from libyaml's events.
 *
 * Children lie side by side in one array, a mapping's as key, value, key, value, so a value finds its key just before
 * itself. An alias shares the children of its anchor. */
#ifndef FRONTENDS_WORLDCODEX_YAML_YAML_H
#define FRONTENDS_WORLDCODEX_YAML_YAML_H

#include "frontends/worldcodex/yaml/input.h"
#include "frontends/worldcodex/yaml/pool.h"
#include "ir/module.h"

enum {
    YAML_DEPTH_LIMIT = 200,
    YAML_ALIAS_LIMIT = 1000000, /* nodes */
    YAML_BYTES_PER_NODE = 256,  /* towards that limit, a long scalar counts as several */
    YAML_WORD_LIMIT = 4096,     /* bytes of a key, or of any other scalar that is not free text */
};

typedef enum YamlKind { YAML_NULL, YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct Yaml {
    Span span;           /* of a quoted scalar, what is between the quotes */
    unsigned kind : 2;   /* a YamlKind */
    unsigned keyed : 1;  /* it is the value of a mapping's entry */
    unsigned flow : 1;   /* it is written in brackets or quotes */
    unsigned faulty : 1; /* an error has been reported here, and readers pass it over */
    unsigned old : 1;    /* an interaction from one of the retired sections */
    unsigned pooled : 1; /* it comes from the pool: no alias shares it, and it may not outlast its type's lowering */
    unsigned count : 25; /* of `items` */
    union {
        Name text;
        struct Yaml *items;
    };
} Yaml;

typedef VEC(Yaml *) YamlList;

/* How much has been read, in nodes. */
typedef struct YamlTally {
    uint64_t written, copied; /* those in the sources, and those that aliases stand for */
    uint64_t long_texts;      /* what the long scalars count as, beyond one node each */
} YamlTally;

/* What is kept between the files of one world. Start with `{.module = module, .pool = pool}`. */
typedef struct YamlLoader {
    Module *module;
    YamlPool *pool;
    VEC(Yaml) open;   /* the children of the collections being read */
    YamlList dropped; /* the values of repeated keys */
    YamlCopy abridged;
    YamlTally tally;
} YamlLoader;

/* NULL after an error that ends the file. An empty file gives a null. A repeated key is reported and dropped.
 *
 * Under the root key `pooled_key`, which may be NULL, the keys of each entry stay for good, and what lies deeper goes
 * into the pool. */
Yaml *wc_parse_yaml(YamlLoader *loader, const Source *source, Name pooled_key);

/* Copies all that lies below a node out of the pool. */
void wc_unpool(Arena *arena, Yaml *node);

/* Reports a scalar that is past YAML_WORD_LIMIT. */
void wc_refuse_long_word(Module *module, const Yaml *node);

static inline bool yaml_is(const Yaml *node, YamlKind kind) {
    return node && node->kind == kind;
}

static inline Yaml *yaml_key(const Yaml *value) {
    return (Yaml *)value - 1;
}

static inline const Yaml *yaml_value(const Yaml *key) {
    return key + 1;
}

static inline Name yaml_name(const Yaml *value) {
    return yaml_key(value)->text;
}

/* Where to point at a node as a whole: its key if it has one. */
static inline Span yaml_place(const Yaml *node) {
    return node->keyed ? yaml_key(node)->span : node->span;
}

/* `it` points at each value of a mapping, the faulty ones too. Anything else, NULL included, has none. */
#define FOR_VALUES(it, map) for (Yaml *it = yaml_next_value((map), NULL); it; it = yaml_next_value((map), it))

static inline Yaml *yaml_next_value(const Yaml *map, Yaml *value) {
    if (!value)
        return yaml_is(map, YAML_MAP) && map->count ? map->items + 1 : NULL;
    return value + 1 < map->items + map->count ? value + 2 : NULL;
}

/* `it` points at each sound element of a list. Any other node counts as a list of itself, and NULL as an empty one. */
#define FOR_ITEMS(it, list) for (Yaml *it = yaml_next_item((list), NULL); it; it = yaml_next_item((list), it))

static inline Yaml *yaml_next_item(Yaml *list, Yaml *item) {
    if (!yaml_is(list, YAML_LIST))
        return item ? NULL : list;
    for (uint32_t at = item ? (uint32_t)(item - list->items) + 1 : 0; at < list->count; at++)
        if (!list->items[at].faulty)
            return &list->items[at];
    return NULL;
}

/* How many FOR_ITEMS gives at most. */
static inline uint32_t yaml_item_count(const Yaml *list) {
    return yaml_is(list, YAML_LIST) ? list->count : list != NULL;
}

/* The value of a key, or NULL. */
static inline Yaml *yaml_find(const Yaml *map, Name key) {
    for (uint32_t at = 0; yaml_is(map, YAML_MAP) && at < map->count; at += 2)
        if (map->items[at].text == key)
            return &map->items[at + 1];
    return NULL;
}

#endif
