#include "ir/analysis/cfg.h"

static const Successor no_more = {.kind = SUCCESSOR_NONE};

static Successor edge(uint32_t index, SuccessorKind kind, const Block *block, const Node *via) {
    return (Successor){.kind = kind, .block = block, .via = via, .index = index};
}

static Successor after_choice(const Node *choice, uint32_t index) {
    if (index < option_count(choice))
        return edge(index, SUCCESSOR_OPTION, option_block(option_at(choice, index)), option_at(choice, index));
    bool is_fallback = index == option_count(choice) && choice_fallback(choice);
    return is_fallback ? edge(index, SUCCESSOR_FALLBACK, choice_fallback(choice), NULL) : no_more;
}

static bool is_computed(const Node *label) {
    return label && !block_of(label);
}

static Successor after_battle(const Node *battle, uint32_t index) {
    const Node *win = battle_on_win(battle), *loss = battle_on_loss(battle), *label = index ? loss : win;
    if (index < 2)
        return edge(index, index ? SUCCESSOR_LOSS : SUCCESSOR_WIN, label ? block_of(label) : battle_next(battle),
                    label);
    bool may_be_empty = is_computed(win) || is_computed(loss);
    return index == 2 && may_be_empty ? edge(index, SUCCESSOR_NO_LABEL, battle_next(battle), NULL) : no_more;
}

Successor successor_at(const Node *exit, uint32_t index) {
    switch (exit->op) {
    case IR_FALL:
    case IR_GOTO: return index ? no_more : edge(index, SUCCESSOR_ONLY, block_of(destination_of(exit)), NULL);
    case IR_JUMP:
        return index ? no_more : edge(index, SUCCESSOR_ONLY, block_of(destination_of(exit)), destination_of(exit));
    case IR_BRANCH:
        if (index > 1)
            return no_more;
        return index ? edge(index, SUCCESSOR_ELSE, branch_else(exit), NULL)
                     : edge(index, SUCCESSOR_THEN, branch_then(exit), NULL);
    case IR_CHOOSE:
    case IR_PICK: return after_choice(exit, index);
    case IR_BATTLE: return after_battle(exit, index);
    case IR_RETURN:
    case IR_RESUME:
    case IR_END:
    case ANY_BUT_AN_EXIT: break;
    }
    return no_more;
}
