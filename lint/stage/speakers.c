/* A speaker is free text, so a slip in one makes a new speaker. A name that is used once, and is one slip away from one
 * that is used often, is taken for that. */
#include "ir/names/suggest.h"
#include "ir/operands.h"
#include "lint/stage/stage.h"
#include "support/text/utf8.h"

typedef struct Speaker {
    Str name;
    Span first;
    uint32_t count;
} Speaker;

typedef VEC(Speaker) Speakers;

static void count_speaker(Arena *arena, Interner *names, Speakers *speakers, const Node *name) {
    uint32_t id = intern(arena, names, node_text(name))->id;
    if (id >= speakers->count)
        VEC_PUSH(arena, speakers, (Speaker){node_text(name), name->span, 1});
    else if (!span_equal(name->span, speakers->items[id].first)) /* one line of KS may be several statements */
        speakers->items[id].count++;
}

static Speakers count_speakers(Module *module) {
    Interner names = {0};
    Speakers speakers = {0};
    FOR_EACH (Function *const, function, module->functions) {
        FOR_BLOCKS (block, *function) {
            FOR_STATEMENTS (statement, *block) {
                const Node *name = (*statement)->op == IR_SAY ? say_speaker(*statement) : NULL;
                if (name && name->op == IR_STRING)
                    count_speaker(module->arena, &names, &speakers, name);
            }
        }
    }
    return speakers;
}

static Str without_last(Str name) {
    return str_slice(name, 0, utf8_offset(name, utf8_count(name) - 1));
}

/* `Guard A` and `Guard B`, or `Maren` and `Maren?`. */
static bool differ_at_end(Str a, Str b) {
    return str_equal(without_last(a), without_last(b)) || str_equal(without_last(a), b) ||
           str_equal(a, without_last(b));
}

void lint_stage_speakers(Module *module) {
    enum { OFTEN = 3 };
    Speakers speakers = count_speakers(module);
    FOR_EACH (const Speaker, speaker, speakers) {
        if (speaker->count > 1 || !speaker->name.length)
            continue;
        Suggestion suggestion;
        suggest_start(&suggestion, module, speaker->name);
        nearest_start(&suggestion.nearest, &nearest_slip_rule, speaker->name);
        FOR_EACH (const Speaker, other, speakers) {
            bool fits = other->count >= OFTEN && other->name.length && !differ_at_end(speaker->name, other->name);
            if (!suggest_offer(&suggestion, fits ? other->name : speaker->name))
                break;
        }
        if (suggestion.nearest.count)
            suggest_finish(&suggestion,
                           diag(module->diags, W_SUSPECT_VALUE, speaker->first, "`%.*s` speaks nowhere else",
                                STR_ARG(speaker->name)),
                           speaker->first);
    }
}
