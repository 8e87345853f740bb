/* The small closed lists of a simulated world, which the IR and the image share. Their numbers reach images. */
#ifndef SUPPORT_TABLES_WORLD_H
#define SUPPORT_TABLES_WORLD_H

/* Who a declaration speaks of, seen from the object that declares it. */
typedef enum Subject {
    SUBJECT_SELF = 0,
    SUBJECT_PARENT = 1,
    SUBJECT_ANCESTOR = 2,
    SUBJECT_AGENT = 3,
    SUBJECT_INSTRUMENT = 4,
    SUBJECT_PATIENT = 5,
    SUBJECT_CHILD = 6,
    SUBJECT_COUNT
} Subject;

typedef enum Trigger { TRIGGER_MENU = 0, TRIGGER_TICK = 1, TRIGGER_DRAG = 2, TRIGGER_COUNT } Trigger;

typedef enum Alert {
    ALERT_SAFE = 0,
    ALERT_WATCH = 1,
    ALERT_CAUTION = 2,
    ALERT_DANGER = 3,
    ALERT_FATAL = 4,
    ALERT_COUNT
} Alert;

typedef enum GaugeEnd { GAUGE_NONE = 0, GAUGE_GOOD = 1, GAUGE_BAD = 2, GAUGE_NEUTRAL = 3, GAUGE_COUNT } GaugeEnd;

/* How a property gets its first value. */
typedef enum Initial {
    INITIAL_NUMBER = 0,
    INITIAL_ROLL = 1,
    INITIAL_SYMBOL = 2,
    INITIAL_TYPE = 3,
    INITIAL_COUNT
} Initial;

/* Where `spawn` puts what it makes: into an object, into that object's first child with room, or where `self` was. */
typedef enum SpawnPlace { SPAWN_INTO = 0, SPAWN_CHILD = 1, SPAWN_SAME_SLOT = 2, SPAWN_PLACE_COUNT } SpawnPlace;

/* The words as sources spell them, each list ending in NULL. */
extern const char *const subject_words[];
extern const char *const trigger_words[];
extern const char *const alert_words[];
extern const char *const gauge_words[];
extern const char *const initial_words[];
extern const char *const spawn_place_words[];

#endif
