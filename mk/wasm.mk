# `make wasm` builds two WebAssembly modules: codexc.wasm holds the three programs and the compiler as a library, and
# codexrt.wasm only the runtime. Naming a file as COMPILER_WASM or RUNTIME_WASM uses that one, and builds none.
WASM := wasm32-wasi
WASM_FOLDER := $(call cross_folder,$(WASM))
COMPILER_WASM ?= $(WASM_FOLDER)/codexc.wasm
RUNTIME_WASM ?= $(WASM_FOLDER)/codexrt.wasm

ifneq ($(CROSS),$(WASM))
.PHONY: wasm

wasm: $(COMPILER_WASM) $(RUNTIME_WASM)

# The compiler waits for the runtime, so that two makes never work in one folder.
$(WASM_FOLDER)/codexrt.wasm: FORCE | $(CROSS_TOOLS)
	@+$(call cross_make,$(WASM)) $@
$(WASM_FOLDER)/codexc.wasm: FORCE | $(CROSS_TOOLS) $(RUNTIME_WASM)
	@+$(call cross_make,$(WASM)) $@

WASM_TIDIED := $(patsubst %,$(BUILD)/tidy/%.ok,$(wildcard platform/wasm/*.c tools/wasm/*.c))
$(WASM_TIDIED): private TIDY_FLAGS = $(call cross_headers,$(WASM)) -mexception-handling -D__wasm_exception_handling__
$(WASM_TIDIED): | $(filter build/%,$(ZIG))
else
ZIG_FLAGS += -mexception-handling -mllvm -wasm-enable-sjlj
CADICAL_FLAGS += -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID \
    -include platform/wasm/solver.h
SQLITE_FLAGS += -DSQLITE_OS_OTHER -DSQLITE_THREADSAFE=0 -DSQLITE_TEMP_STORE=3 -DSQLITE_OMIT_WAL -DSQLITE_OMIT_LOCALTIME

MAIN_OBJECTS := $(call objects,$(wildcard tools/*/main.c))
$(MAIN_OBJECTS): private LANGUAGE += -Dmain=$(notdir $(@D))_main
$(MAIN_OBJECTS): private WARNINGS += -Wno-missing-prototypes
$(call objects,compiler/codexc.c): private LANGUAGE += -D_WASI_EMULATED_PROCESS_CLOCKS

# $(call link_module,HEADERS,STACK_SIZE) exports the functions that the headers declare.
comma := ,
link_module = -mexec-model=reactor -s -Wl,-z,stack-size=$(2) $(addprefix -Wl$(comma)--export=,malloc free \
    $(sort $(shell sed -n 's/^[A-Za-z].*[ *]\(codexc\{0,1\}_[a-z0-9_]*\)[^a-z0-9_;,].*/\1/p' $(1))))

$(BUILD)/codexrt.wasm: $(RUNTIME_OBJECTS) $(call objects,platform/wasm/longjmp.c web/runtime/callbacks.c)
	$(call say,LINK) $(CC) $(CFLAGS) $(call link_module,runtime/codexrt.h,1048576) $^ -o $@

$(BUILD)/codexc.wasm: $(MAIN_OBJECTS) $(TOOL_OBJECTS) $(LIBRARY_OBJECTS) $(THIRD_PARTY)
	$(call say,LINK) $(LINK) $(call link_module,compiler/codexc.h tools/wasm/exports.h,16777216) $^ \
	    -lwasi-emulated-process-clocks -o $@
endif
