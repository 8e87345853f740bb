#include "frontends/cairn/assist/words.h"

const OwnWord cairn_own_words[] = {
    {"theme", IN_FILE, "says which block each slot stands for"},
    {"def", IN_FILE, "is a building that is built wherever a site places it"},
    {"struct", IN_FILE, "is a building that is built once, by itself"},
    {"site", IN_FILE, "places defs, and connects them with walkways"},
    {"edit", IN_FILE, "changes the arguments of members, wherever they stand"},
    {"cairn", IN_HEADER, "names the version of the language that the file is written in"},
    {"import", IN_HEADER, "takes the themes and defs of another file"},
    {"requires", IN_HEADER | IN_THEME | IN_DEF, "names the oldest Minecraft that will do, as in `version>=1.21`"},
    {"intended_targets", IN_HEADER,
     "lists the versions of Minecraft that the file is meant for, which its floors must allow"},
    {"slot", IN_THEME, "gives a name to a material, and is written `slot NAME -> @BLOCK`"},
    {"logic", IN_BODY, "works a signal out from others: `logic sig.NAME = ...`"},
    {"assert", IN_BODY, "a claim about signals, which is checked"},
    {"not", IN_LOGIC, "on while its operand is off"},
    {"and", IN_LOGIC, "on while both operands are"},
    {"or", IN_LOGIC, "on while either operand is"},
    {"nand", IN_LOGIC, "off only while both operands are on"},
    {"nor", IN_LOGIC, "on only while both operands are off"},
    {"xor", IN_LOGIC, "on while exactly one operand is"},
    {"mux", IN_LOGIC, "`mux(sel=, a=, b=)` is `b` while `sel` is on, and otherwise `a`"},
    {"latch", IN_LOGIC, "`latch(set=, reset=)` stays on from `set` until `reset`"},
    {"delay", IN_LOGIC, "`delay(x, n)` is x as it was n stages ago; a stage is two ticks"},
    {"pulse", IN_LOGIC, "`pulse(x, n)` is on for the first n stages that x is"},
    {"edge_rising", IN_LOGIC, "`edge_rising(x)` is on for one stage after x comes on"},
    {"edge_falling", IN_LOGIC, "`edge_falling(x)` is on for one stage after x goes off"},
    {"counter", IN_LOGIC, "`counter(x, n)` starts off, and flips every n-th time that x comes on"},
    {"latency", IN_ASSERT, "a limit on the slowest path: `latency(A -> B) <= TICKS`"},
    {"truth", IN_ASSERT, "a table: `truth(A, B -> C) { 00->0; 01->1 }`"},
    {"always", IN_ASSERT, "a deadline: `always(A -> eventually B within TICKS)`"},
    {"eventually", IN_ASSERT, "the signal that must follow"},
    {"within", IN_ASSERT, "how many ticks it may take"},
    {"size", IN_TITLE, "is the footprint: its width from west to east, and its depth from north to south"},
    {"plan", IN_TITLE, "is `round` to make the footprint a disc, and `square` by default"},
    {"height", IN_TITLE, "is the least number of rows, which makes room for a chimney or a mast"},
};

const size_t cairn_own_word_count = COUNT_OF(cairn_own_words);

const char *member_sentence(Arena *arena, MemberKind member) {
    return str_format(arena, "`%s` %s.", member_kinds[member].keyword, member_kinds[member].meaning);
}

const char *arg_rule_sentence(Arena *arena, const ArgRule *rule) {
    return str_format(arena, "`%s` is %s.", arg_keys[rule->key], rule->meaning);
}

void cairn_describe_rule(const ArgRule *rule, Buf *markdown) {
    buf_printf(markdown, "%s It takes %s%s.\n", arg_rule_sentence(markdown->arena, rule),
               arg_rule_wants(markdown->arena, rule), rule->required ? ", and is required" : "");
}

void cairn_describe_member(MemberKind kind, Buf *markdown) {
    buf_printf(markdown, "%s\n\n", member_sentence(markdown->arena, kind));
    FOR_ARG_RULES (rule, RULES_LATER, kind) {
        if (rule->type != TAKES_RESERVED) {
            buf_puts(markdown, "- ");
            cairn_describe_rule(rule, markdown);
        }
    }
}
