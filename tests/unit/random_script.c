/* A script is made by expanding a grammar, in which `<x>` stands for any one of the ways to write x. */
#include "tests/unit/random_script.h"

#include "support/draw.h"

typedef struct Writer {
    uint64_t state;
    Buf *out;
    uint32_t functions_below; /* a call is of one of the first so many, so that only `deep` is recursive */
    uint32_t loops;
    bool in_function;
} Writer;

typedef struct Rule {
    char name;
    uint32_t leaves; /* so many of the first ways nest no further */
    const char *const *ways;
} Rule;

enum { FUNCTIONS = 3, DEEPEST = 4 };

#define WAYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Rule RULES[] = {
    /* A number. */
    {'n', 12,
     WAYS("<v>", "<v>", "<v>", "<v>", "0", "1", "3", "-7", "0.5", "46341", "2147483647", "len(list)", "<v> + (<n>)",
          "(<n>) - (<n>)", "<v> * (<n>)", "(<n>) * 3 + <v>", "(<n>) % 7", "<v> % ((<n>) + 9)", "(<n>) / 2", "-(<n>)",
          "2 * 3 - 1", "list[<v> % 3]", "list[len(list) - 1]", "ship.crew", "boat.crew", "ship.cargo + <v>",
          "<f>(<n>, <n>)", "<v> + <f>(<n>, 1)", "deep(<v> % 4, <n>)", "small(<n>)", "random(1, 6)", "floor(<n>)",
          "min(<n>, <n>)", "<v> - bump()", "<v> + push(list, <n>)")},
    /* A condition. */
    {'c', 5,
     WAYS("true", "false", "1 < 2", "<v> < <v>", "<v> == 3", "<n> < <n>", "<n> <= <n>", "<n> > <n>", "<n> >= <n>",
          "<n> == <n>", "<n> != <n>", "<v> < len(list)", "!(<c>)", "(<c>) && (<c>)", "(<c>) || (<c>)", "<n>",
          "<t> == <t>")},
    /* A text. */
    {'t', 2, WAYS("text", "\"歩\"", "<t> + (<n>)", "\"a\" + (<n>) + <t>", "toString(<c>)")},
    /* What makes a script go wrong, or tries a guess of the VM. */
    {'x', 12,
     WAYS("<v> = null", "<v> = \"7\"", "g0 = early + list[0][1]", "g1 = early * (late + 1)", "late = 1",
          "g2 = late + <v> * 2", "ship = {cargo: 1, crew: 2}", "boat = [1, 2]", "list = \"abc\"", "ship.crew = null",
          "list[1] = null", "g0 = 1 / (2 - 2)")},
    /* A statement. */
    {'s', 2,
     WAYS("<v> += 1", "se(text)", "<v> = <n>", "<v> = <n>", "<v> -= <n>", "<v> *= <n>", "text = <t>", "text += <n>",
          "list[<v> % 3 * (<v> % 3) % 3] = <n>", "list[0] += <n>", "ship.crew = <n>", "boat.crew += <n>",
          "push(list, <n>)", "if (<c>) {\n<b>}", "if (<c>) {\n<b>} else {\n<b>}", "if (<c>) {\n<b>} else {\n<b>}",
          "<l>", "<l>", "#Keeper\n{<n>} and {<t>}\n#", "se(<t>)", "if (<v> % 5 == 1) {\n<x>\n}",
          "choice {\n\"Stay\" {\n<b>}\n\"Go\" if (<c>) {\n<b>}\n}")},
    {'b', 1, WAYS("<s>\n", "<s>\n<s>\n", "<s>\n<s>\n<s>\n")},
};

static const char OPENING[] = "g0 = 0\ng1 = 1\ng2 = 2\ntext = \"\"\nlist = [4, 5, 6]\n"
                              "if (g0 > 0) {\nearly = 1\nlate = 1\n}\n"
                              "ship = {crew: 3, cargo: 8}\nboat = {oars: 2, sails: 0, crew: 1}\n"
                              "def small(x) {\nlet y = x % 10\nreturn y\n}\n"
                              "def bump() {\ng0 += 1\nreturn g0\n}\n"
                              "def deep(n, sum) {\nlet twice = n * 2\nif (n < 1) {\nse(\"deep\" + sum)\n} else {\n"
                              "sum = twice + deep(n - 1, sum + n) - twice\n}\nreturn sum\n}\n";

static void expand(Writer *writer, const char *text, uint32_t depth);

static uint32_t draw(Writer *writer, uint32_t bound) {
    return draw_below(&writer->state, bound);
}

static void write_variable(Writer *writer) {
    bool is_local = writer->in_function && draw(writer, 3);
    buf_printf(writer->out, "%c%u", is_local ? 'v' : 'g', draw(writer, 3));
}

static void write_loop(Writer *writer, uint32_t depth) {
    static const char *const bounds[] = {"3", "2.5", "min(len(list), 3)"};
    uint32_t id = writer->loops++;
    const char *let = writer->in_function ? "let " : "";
    if (draw(writer, 2))
        buf_printf(writer->out, "for (%si%u = 0; i%u < %s; i%u += 1) {\n", let, id, id,
                   bounds[draw(writer, COUNT_OF(bounds))], id);
    else
        buf_printf(writer->out, "%si%u = 0\nwhile (true) {\ni%u += 1\nif (i%u > 2) break\n", let, id, id, id);
    write_variable(writer);
    buf_printf(writer->out, " += i%u * (list[0] + 1)\n", id);
    expand(writer, "<b>}", depth);
}

static void write_symbol(Writer *writer, char name, uint32_t depth) {
    if (name == 'v')
        write_variable(writer);
    else if (name == 'l')
        write_loop(writer, depth + 1);
    else if (name == 'f' && writer->functions_below)
        buf_printf(writer->out, "f%u", draw(writer, writer->functions_below));
    else if (name == 'f')
        buf_puts(writer->out, "max");
    for (const Rule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++) {
        uint32_t count = rule->leaves;
        while (depth < DEEPEST && rule->ways[count])
            count++;
        if (rule->name == name)
            expand(writer, rule->ways[draw(writer, count)], depth + (name != 'b'));
    }
}

static void expand(Writer *writer, const char *text, uint32_t depth) {
    for (; *text; text++) {
        if (text[0] == '<' && text[1] && text[2] == '>') {
            write_symbol(writer, text[1], depth);
            text += 2;
        } else {
            buf_putc(writer->out, *text);
        }
    }
}

void random_script_write(uint64_t seed, Buf *out) {
    Writer writer = {.state = seed, .out = out, .in_function = true};
    buf_puts(out, OPENING);
    for (; writer.functions_below < FUNCTIONS; writer.functions_below++) {
        buf_printf(out, "def f%u(v0, v1%s) {\n", writer.functions_below, draw(&writer, 4) ? "" : ": number");
        expand(&writer, "let v2 = 2\n<b>return <n>\n}\n", 1);
    }
    writer.in_function = false;
    expand(&writer, "<b>*middle\n<b><b>#\n{g0} {g1} {g2} {text} {list} {ship} {boat}\n#\n", 0);
}
