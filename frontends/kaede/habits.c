#include "frontends/kaede/habits.h"

const Habit kaede_operator_habits[] = {
    {"and", "&&", NULL},    {"AND", "&&", NULL}, {"かつ", "&&", NULL},  {"or", "||", NULL},    {"OR", "||", NULL},
    {"または", "||", NULL}, {"not", "!", NULL},  {"=>", ">=", NULL},    {"=<", "<=", NULL},    {"> =", ">=", NULL},
    {"< =", "<=", NULL},    {"<>", "!=", NULL},  {"≧", ">=", NULL},     {"≥", ">=", NULL},     {"≦", "<=", NULL},
    {"≤", "<=", NULL},      {"≠", "!=", NULL},   {" & ", " && ", NULL}, {" | ", " || ", NULL}, {0}};

void kaede_check_reversed_update(Module *module, Span value) {
    Span signs = {value.file, value.start - 1, value.start + 1};
    const char *text = module_text(module, signs).data;
    if (strncmp(text, "=- ", 3) != 0 && !(strncmp(text, "=-", 2) == 0 && text[-1] == ' '))
        return;
    Diagnostic *diagnostic = diag(module->diags, W_SUSPECT_VALUE, signs, "`=-` assigns a negative number");
    diag_note(diagnostic, NO_SPAN, "to subtract, write `-=`");
    diag_fix(diagnostic, signs, STR("-="), "replace with `%s`", "-=");
}
