/* The lines of a scenario, as written. Nothing here knows the world; simulation/scenario/check.h looks the
 * names up. */
#ifndef FRONTENDS_SCENARIO_SYNTAX_H
#define FRONTENDS_SCENARIO_SYNTAX_H

#include "ir/module.h"

typedef enum Verb {
#define FORM(verb, group, pattern, help) VERB_##verb,
#include "frontends/scenario/forms.def"
#undef FORM
    VERB_COUNT
} Verb;

/* These shorten switches, which have no `default`. */
// clang-format off
#define ANY_WORLD_VERB VERB_SEED: case VERB_SPAWN: case VERB_FIND: case VERB_SET: case VERB_MOVE: \
    case VERB_DESTROY: case VERB_AGENT: case VERB_DO: case VERB_DRAG: case VERB_PUT: case VERB_CRAFT: \
    case VERB_SUPPLY: case VERB_WORK: case VERB_WAIT: case VERB_TICK
#define ANY_SCENE_VERB VERB_CHOOSE: case VERB_SET_VARIABLE: case VERB_BATTLE
#define ANY_GAME_VERB VERB_NEW: case VERB_SAVE: case VERB_LOAD
#define ANY_LOOK_VERB VERB_SHOW: case VERB_WHY: case VERB_RECIPES: case VERB_UNDO: case VERB_HELP: case VERB_QUIT
#define ANY_STRATEGY_VERB VERB_REPEAT: case VERB_UNTIL: case VERB_IF: case VERB_ELSE: case VERB_END: case VERB_TRY
#define ANY_SCENE_EXPECTATION VERB_EXPECT_SCENE: case VERB_EXPECT_SAID: case VERB_EXPECT_OFFERED: \
    case VERB_EXPECT_STATE: case VERB_EXPECT_ENDING: case VERB_EXPECT_VARIABLE
#define ANY_EXPECT_VERB VERB_EXPECT_VALUE: case VERB_EXPECT_RAW: case VERB_EXPECT_STAGE: case VERB_EXPECT_IS: \
    case VERB_EXPECT_IN: case VERB_EXPECT_GONE: case VERB_EXPECT_COUNT: case VERB_EXPECT_TOOK: \
    case VERB_EXPECT_SIGNALS: case ANY_SCENE_EXPECTATION: case VERB_EXPECT_NOT: case VERB_EXPECT_REFUSED
// clang-format on

/* The groups before GROUP_LOOK are commands: they can be refused, and `expect took` speaks of the last one. */
typedef enum VerbGroup {
    GROUP_ARRANGE,
    GROUP_ACT,
    GROUP_TIME,
    GROUP_SCENE,
    GROUP_GAME,
    GROUP_LOOK,
    GROUP_STRATEGY,
    GROUP_EXPECT
} VerbGroup;

typedef struct ScenarioForm {
    VerbGroup group;
    const char *pattern, *help;
} ScenarioForm;

extern const ScenarioForm scenario_forms[VERB_COUNT];

typedef enum Placeholder {
    WORD_N,
    WORD_COPIES,
    WORD_NAME,
    WORD_OBJ,
    WORD_OTHER,
    WORD_PLACE,
    WORD_PROPERTY,
    WORD_TYPE,
    WORD_CHARACTER,
    WORD_KIND,
    WORD_VALUE,
    WORD_OP,
    WORD_TOLERANCE,
    WORD_STAGE,
    WORD_INTERACTION,
    WORD_RECIPE,
    WORD_REASON,
    WORD_SIGNAL,
    WORD_SLOT,
    WORD_TOPIC,
    WORD_ROUNDS,
    WORD_OPTION,
    WORD_VARIABLE,
    WORD_DATUM,
    WORD_RESULTS,
    WORD_STORY,
    WORD_TEXT,
    WORD_ID,
    WORD_ENDING,
    PLACEHOLDER_COUNT
} Placeholder;

/* In a parsed Line each word is followed by a NUL, and one that was left out has NULL for its text. */
typedef struct ScenarioWord {
    Str text;
    Span span;
} ScenarioWord;

typedef VEC(ScenarioWord) ScenarioWords;

typedef enum Comparison { COMPARE_EQ, COMPARE_NE, COMPARE_LT, COMPARE_LE, COMPARE_GT, COMPARE_GE } Comparison;

typedef enum ValueForm { VALUE_IS_NUMBER, VALUE_IS_SYMBOL, VALUE_IS_OBJECT, VALUE_IS_BOOLEAN, VALUE_IS_TEXT } ValueForm;

enum { UNTIL_DEFAULT_ROUNDS = 10000 };

typedef struct Signal {
    ScenarioWord object, name;
} Signal;

typedef struct ScenarioLine {
    Span span;
    Verb verb;         /* after `try`, `expect refused`, `if` or `until`, that of the command or the condition */
    Verb lead;         /* that of the form which the whole line has */
    bool refused;      /* it stands after `expect refused` */
    bool negated;      /* an odd number of `not` stand before its condition */
    uint32_t rounds;   /* the most that an `until` runs */
    uint32_t count;    /* N or COPIES; 1 if left out */
    ScenarioWord name; /* what it binds */
    ScenarioWord object, other, property;
    ScenarioWord owner, slot; /* PLACE */
    ScenarioWord type, tag;   /* TYPE or KIND; `any` has neither */
    ScenarioWord member;      /* the stage, interaction, recipe, save, topic, variable, story, state or results */
    ScenarioWord reason;
    ScenarioWord value; /* without its `@`; of a text, without its quotes and escapes */
    ValueForm value_form;
    double number, tolerance; /* the tolerance is negative if left out */
    Comparison comparison;
    VEC(Signal) signals;
    const char *type_name; /* the type as the image names it; set by checking */
    /* Set when blocks are paired: the index of the `else` or `end` that comes next, or for an `end` of the opener. */
    uint32_t partner;
} ScenarioLine;

typedef struct PlaceholderInfo {
    const char *name, *phrase, *detail;
} PlaceholderInfo;

extern const PlaceholderInfo scenario_placeholders[PLACEHOLDER_COUNT];
extern const char *const scenario_comparisons[], *const scenario_reserved_names[];

/* PLACEHOLDER_COUNT for any other part of a pattern. */
Placeholder scenario_placeholder(Str part);

/* False, with the line perhaps partly filled in, if the word does not have that shape. */
bool scenario_read_word(Arena *arena, Placeholder placeholder, ScenarioWord word, ScenarioLine *line);

/* The words before any comment. Text in quotes is one word. */
ScenarioWords scenario_split(Arena *arena, ScenarioWord line);

/* Takes the next part of a pattern, without its brackets. */
Str scenario_next_part(Str *pattern);

/* How far a line fits any form, and the parts of patterns that could stand there. */
typedef struct Expected {
    uint32_t at;         /* the index of a word */
    VEC(Str) parts;      /* an empty one is the end of the line */
    ScenarioLine before; /* what the words before it said */
} Expected;

/* What could follow these words. If `at` is less than their number, nothing can. */
Expected scenario_expected_after(Arena *arena, const ScenarioWords *words, bool has_scenes);

/* Reads a line that has words. A word without a `.` is a variable only in a world that `has_scenes`. False after
 * reporting E_SCENARIO_SYNTAX. */
bool scenario_parse_line(Module *module, const ScenarioWords *words, bool has_scenes, ScenarioLine *line);

static inline bool line_is_command(const ScenarioLine *line) {
    return scenario_forms[line->verb].group < GROUP_LOOK;
}

static inline bool line_is_expectation(const ScenarioLine *line) {
    return scenario_forms[line->lead].group == GROUP_EXPECT || line->lead == VERB_UNTIL;
}

static inline bool verb_opens_block(Verb verb) {
    return verb == VERB_REPEAT || verb == VERB_UNTIL || verb == VERB_IF;
}

static inline ScenarioWord word_slice(ScenarioWord word, size_t start, size_t end) {
    return (ScenarioWord){str_slice(word.text, start, end),
                          {word.span.file, word.span.start + (uint32_t)start, word.span.start + (uint32_t)end}};
}

#endif
