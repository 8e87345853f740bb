/* Reading a tree against the grammar. wc_fields checks a record's keys and their values, down to the next records, and
 * marks what it refuses as faulty. So lowering sees only sound values, and one mistake makes one message. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_READER_H
#define FRONTENDS_WORLDCODEX_SYNTAX_READER_H

#include "frontends/worldcodex/syntax/grammar.h"
#include "frontends/worldcodex/yaml/yaml.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

/* What a scalar's text can be read as, worked out once for each text. */
typedef struct Scalar {
    double number; /* of a number or a bool */
    bool known, is_name, is_number, is_bool;
    bool suppressed;        /* follow-on errors are suppressed, since something unreadable may have declared it */
    uint32_t visited, mark; /* for whoever needs a set of names; see wc_new_set */
} Scalar;

typedef struct Reader {
    Module *module;
    Arena *arena;
    bool broken;   /* a whole file could not be read, so any name may have been declared */
    uint64_t work; /* nodes read, those of a trait once for each time that they are */
    uint32_t visited;
    VEC(Scalar) scalars; /* by the Name's id */
    Name words[KEY_TOTAL];
    /* The keys of each spelling, as chains. The words are interned first, so their ids are below KEY_TOTAL. */
    Key first_spelt[KEY_TOTAL], next_spelt[KEY_TOTAL];
    uint8_t required[FORM_TOTAL];
} Reader;

/* The module must have interned nothing yet. */
void wc_start_reader(Reader *reader, Module *module);

/* Valid until a Name that is new since the last call is looked up. */
NEVER_NULL Scalar *wc_scalar(Reader *reader, Name text);

/* Starts an empty visited set, numbered so that none need be cleared: a name is in it when its Scalar has the number.
 * One set is usable at a time. */
static inline uint32_t wc_new_set(Reader *reader) {
    return ++reader->visited;
}

static inline bool wc_in_set(Reader *reader, Name name, uint32_t visited) {
    return wc_scalar(reader, name)->visited == visited;
}

/* Adds a name to the set. False if it was there already. */
static inline bool wc_add_to_set(Reader *reader, Name name, uint32_t visited) {
    Scalar *scalar = wc_scalar(reader, name);
    bool is_new = scalar->visited != visited;
    scalar->visited = visited;
    return is_new;
}

void wc_add_keys_to_set(Reader *reader, const Yaml *map, uint32_t visited);

/* NO_KEY if the record has none of that spelling. */
Key wc_key(const Reader *reader, Form record, Name word);

/* Notes that the names in a node, which is being passed over, may be declared there. */
void wc_suppress(Reader *reader, const Yaml *node);

static inline bool wc_is_suppressed(Reader *reader, Name name) {
    return reader->broken || wc_scalar(reader, name)->suppressed;
}

/* A record that has been checked. */
typedef struct Fields {
    Reader *reader;
    Yaml *node; /* NULL stands for a record without keys */
    Form form;
    bool lenient; /* a key may be absent because of another error, so none is reported as missing */
} Fields;

/* Anything but a sound mapping, NULL included, gives a lenient record without keys. */
Fields wc_fields_of(Reader *reader, Yaml *node, Form form, bool lenient);

static inline Fields wc_fields(Reader *reader, Yaml *node, Form form) {
    return wc_fields_of(reader, node, form, false);
}

/* Checks that a value which no key holds, such as a whole file, has the form. */
bool wc_check(Reader *reader, Yaml *node, Form form);

/* A key's value even if it is faulty, or NULL. */
static inline Yaml *wc_given(const Fields *fields, Key key) {
    return yaml_find(fields->node, fields->reader->words[key]);
}

/* A key's value if it is sound, or NULL. The others give a default in its place. */
static inline Yaml *wc_field(const Fields *fields, Key key) {
    Yaml *value = wc_given(fields, key);
    return value && !value->faulty ? value : NULL;
}

static inline Fields wc_record(const Fields *fields, Key key) {
    return wc_fields(fields->reader, wc_field(fields, key), wc_keys[key].form);
}

static inline double wc_number_in(Reader *reader, const Yaml *node, double otherwise) {
    return yaml_is(node, YAML_SCALAR) && !node->faulty ? wc_scalar(reader, node->text)->number : otherwise;
}

static inline double wc_number(const Fields *fields, Key key, double otherwise) {
    return wc_number_in(fields->reader, wc_field(fields, key), otherwise);
}

static inline bool wc_flag(const Fields *fields, Key key) {
    return wc_number(fields, key, 0) != 0;
}

static inline Name wc_name(const Fields *fields, Key key) {
    const Yaml *value = wc_field(fields, key);
    return value ? value->text : NULL;
}

/* A whole number from 0. One above `limit` is reported. */
uint32_t wc_count(const Fields *fields, Key key, uint32_t otherwise, uint32_t limit);

/* The word's place among the key's choices, or -1. */
int wc_choice(const Fields *fields, Key key);

/* Rules between keys. A list of keys ends in NO_KEY. */
#define KEYS(...) ((const Key[]){__VA_ARGS__, NO_KEY})

/* The one of them that is given, or NO_KEY. A second is reported; for wc_exactly_one, so is none. */
Key wc_at_most_one(const Fields *fields, const Key *keys);
Key wc_exactly_one(const Fields *fields, const Key *keys);

void wc_conflict(Reader *reader, const Yaml *value, const Yaml *earlier);
void wc_needs(const Fields *fields, Key key, Key needed);
void wc_require(const Fields *fields, Key key);

/* Reads the numbers `min` and `max`, the key after it, and reports them if they are the wrong way round. */
void wc_interval(const Fields *fields, Key min_key, double *min, double *max);

#endif
