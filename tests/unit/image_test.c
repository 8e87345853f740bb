/* From IR built by hand, through the back end and the loader, to the VM. */
#include "tests/unit/unit.h"

#include "backends/bytecode/bytecode.h"
#include "ir/build.h"
#include "ir/eval.h"
#include "ir/verify.h"
#include "runtime/codexrt.h"
#include "runtime/image/load.h"
#include "runtime/vm/vm.h"
#include "support/files/file_set.h"
#include "support/seal.h"

static const Language language = {.name = "test", .suggestions = &nearest_default_rule};

/* One function: `6 * 7 > 40 and not false`. */
static Module *sample(void) {
    Module *m = module_new(&language, "test", &no_files.host);
    Node *product = IR(m, IR_MULTIPLY, NO_SPAN, ir_number(m, NO_SPAN, 6), ir_number(m, NO_SPAN, 7));
    Node *greater = IR(m, IR_GREATER, NO_SPAN, product, ir_number(m, NO_SPAN, 40));
    ir_function_of(m, "f", IR(m, IR_AND, NO_SPAN, greater, IR(m, IR_NOT, NO_SPAN, ir_boolean(m, NO_SPAN, false))));
    return m;
}

static Buf encoded(Module *module) {
    Buf bytes = {.arena = module->arena};
    bytecode_write(module, (StoryAnnotations){0}, (BytecodeOptions){0}, &bytes);
    return bytes;
}

TEST(the_vm_and_the_evaluator_agree) {
    Module *module = sample();
    assert_null(ir_verify(module));
    double folded = 0;
    assert_true(
        ir_evaluate(module->functions.items[0]->blocks.items[0]->exit->operands[0], &(Environment){0}, &folded));
    assert_true(folded == 1);
    Buf bytes = encoded(module);
    Image image;
    Program program;
    static Vm vm;
    assert_null(image_load(module->arena, buf_str(&bytes), &image));
    program_link(module->arena, &image, &program);
    vm_start(&vm, &program, NULL);
    assert_true(vm_call(&vm, 0) == value_of_boolean(true));
    vm_free(&vm);
    module_free(module);
}

TEST(the_verifier_refuses_ill_typed_ir) {
    Module *module = sample();
    ir_function_of(module, "g", IR(module, IR_OR_ZERO, NO_SPAN, ir_string(module, NO_SPAN, STR("a"))));
    assert_string_equal(ir_verify(module), "in `g`, `or_zero` has the wrong operands");
    module_free(module);
}

static void expect_fault(Module *module, const char *fault) {
    assert_non_null(strstr(ir_verify(module), fault));
    module_free(module);
}

TEST(the_verifier_refuses_ill_formed_functions) {
    Module *m = sample();
    Function *f = m->functions.items[0];
    ir_function_of(m, "g", ir_load(m, NO_SPAN, ir_local(m, f, module_intern(m, STR("x")))));
    expect_fault(m, "names another function's local");

    m = sample();
    Node *call = IR(m, IR_CALL, NO_SPAN, ir_null(m, NO_SPAN));
    call->function = m->functions.items[0];
    ir_function_of(m, "g", call);
    expect_fault(m, "has the wrong arity");

    m = sample();
    Builder builder = {.module = m, .function = ir_function(m, "g", NO_SPAN, TYPE_NONE)};
    ir_goto(&builder, NO_SPAN, m->functions.items[0]->blocks.items[0]);
    expect_fault(m, "goes to a block outside its function");

    m = sample();
    builder = (Builder){.module = m, .function = ir_function(m, "g", NO_SPAN, TYPE_NONE)};
    ir_emit(&builder, ir_null(m, NO_SPAN));
    expect_fault(m, "has no exit");
}

/* The engine remembers a condition's answer, and asks for it in the middle of its own work. */
TEST(the_loader_refuses_a_condition_with_an_effect) {
    Module *module = sample();
    Buf good = encoded(module), bad = {.arena = module->arena};
    Image image;
    assert_null(image_load(module->arena, buf_str(&good), &image));
    image.functions.items[0].code.items[0] = (ImageInstruction){OP_DRAW, {0}, NO_INDEX};
    VEC_PUSH(module->arena, &image.passives, (ImagePassive){.gate = 0, .transfers = NO_INDEX});
    image_encode(&image, &bad);
    char problem[CODEX_PROBLEM_SIZE];
    assert_null(codex_image_load(bad.data, bad.length, problem));
    assert_string_equal(problem, "it is damaged: a condition has effects");
    module_free(module);
}

TEST(every_changed_or_missing_byte_is_noticed) {
    Module *module = sample();
    Buf bytes = encoded(module);
    Image image;
    for (size_t i = 0; i < bytes.length; i++) {
        assert_non_null(image_load(module->arena, (Str){bytes.data, i}, &image));
        bytes.data[i] ^= 1;
        assert_non_null(image_load(module->arena, buf_str(&bytes), &image));
        bytes.data[i] ^= 1;
    }
    bytes.data[SEAL_VERSION_AT] = IMAGE_VERSION + 1;
    assert_non_null(strstr(image_load(module->arena, buf_str(&bytes), &image), "use a later codexc"));
    module_free(module);
}

TEST(the_loader_refuses_unsafe_code_with_a_good_checksum) {
    static const struct {
        ImageInstruction last;
        const char *problem;
    } cases[] = {
        {{OP_JUMP, {0}, NO_INDEX}, "jumps where it may not"},
        {{OP_RETURN, {99 << SPACE_BITS}, NO_INDEX}, "register that does not exist"},
        {{OP_DRAW, {0}, NO_INDEX}, "runs off the end"},
        {{OP_END, {NO_INDEX}, NO_INDEX}, "does not belong"},
        {{OP_END, {99}, NO_INDEX}, "outside its table"},
        {{OPCODE_LIMIT - 1, {0}, NO_INDEX}, "unknown opcode"},
    };
    Module *module = sample();
    Buf good = encoded(module);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Image image;
        Buf bad = {.arena = module->arena};
        assert_null(image_load(module->arena, buf_str(&good), &image));
        VEC_LAST(image.functions.items[0].code) = cases[i].last;
        image_encode(&image, &bad);
        assert_non_null(strstr(image_load(module->arena, buf_str(&bad), &image), cases[i].problem));
    }
    module_free(module);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vm_and_the_evaluator_agree),
        cmocka_unit_test(the_verifier_refuses_ill_typed_ir),
        cmocka_unit_test(the_verifier_refuses_ill_formed_functions),
        cmocka_unit_test(the_loader_refuses_a_condition_with_an_effect),
        cmocka_unit_test(every_changed_or_missing_byte_is_noticed),
        cmocka_unit_test(the_loader_refuses_unsafe_code_with_a_good_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
