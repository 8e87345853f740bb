#include "tests/unit/compile_text.h"

#include "support/files/file_set.h"
#include "tests/unit/unit.h"

Compilation compile_text(const char *path, const char *text) {
    Input input = {path, path, path, true};
    Unit unit = {.front_end = driver_front_end_for(path), .name = "test", .inputs = {&input, 1, 1}};
    FileSet files = file_set_of(&(MemoryFile){path, str_from(text)}, 1);
    CompileOptions options = compile_options(&files.host, &all_passes);
    options.skip_lints = true;
    Compilation compilation = driver_compile(&unit, &options);
    compilation.options.host = compilation.module->host = &no_files.host;
    return compilation;
}

CodexImage *image_of_text(const char *path, const char *text) {
    Compilation compilation = compile_text(path, text);
    assert_true(driver_transform(&compilation));
    Buf bytes = {.arena = compilation.module->arena};
    compilation_write_image(&compilation, (BytecodeOptions){0}, &bytes);
    CodexImage *image = codex_image_load(bytes.data, bytes.length, NULL);
    module_free(compilation.module);
    assert_non_null(image);
    return image;
}
