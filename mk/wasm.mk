# `make wasm` builds two WebAssembly modules: codexc.wasm holds the three programs and the compiler as a library, and
# codexrt.wasm only the runtime. Naming a file as COMPILER_WASM or RUNTIME_WASM uses that one, and builds none.
WASM := wasm32-wasi
WASM_FOLDER := $(call cross_folder,$(WASM))
COMPILER_WASM ?= $(WASM_FOLDER)/codexc.wasm
RUNTIME_WASM ?= $(WASM_FOLDER)-runtime/codexrt.wasm
SETJMP_FLAGS := -mexception-handling -mllvm -wasm-enable-sjlj

ifneq ($(CROSS),$(WASM))
.PHONY: wasm

wasm: $(COMPILER_WASM) $(RUNTIME_WASM)

# Every player of a game downloads the runtime, so it is optimised for size, in a folder of its own. All that it takes
# from a library is xxHash's header, and the system's will do for that. So where there is no zig, and no micromamba to
# fetch one, Debian's clang builds it.
CAN_HAVE_ZIG := $(shell command -v $(ZIG) || command -v micromamba)
DEBIAN_CLANG := clang-19 --target=$(WASM) -isystem web/runtime/debian
$(WASM_FOLDER)-runtime/codexrt.wasm: FORCE | $(if $(CAN_HAVE_ZIG),$(filter build/%,$(ZIG)))
	$(if $(CAN_HAVE_ZIG),,@$(MAKE) deps MORE_PACKAGES='clang-19 lld-19 wasi-libc libclang-rt-19-dev-wasm32')
	@+$(MAKE) CROSS=$(WASM) BUILD=$(@D) CFLAGS=-Os CONFIGURED_HEADERS= \
	    $(if $(CAN_HAVE_ZIG),,CC='$(DEBIAN_CLANG) $(SETJMP_FLAGS)' LDFLAGS=web/runtime/debian/no_files.c) \
	    PACKAGE_CFLAGS="-idirafter $$($(PKG_CONFIG) --variable=includedir libxxhash)" $@
$(WASM_FOLDER)/codexc.wasm: FORCE | $(CROSS_TOOLS)
	@+$(call cross_make,$(WASM)) $@

WASM_TIDIED := $(patsubst %,$(BUILD)/tidy/%.ok,$(wildcard platform/wasm/*.c tools/wasm/*.c))
$(WASM_TIDIED): private TIDY_FLAGS = $(call cross_headers,$(WASM)) -mexception-handling -D__wasm_exception_handling__
$(WASM_TIDIED): | $(filter build/%,$(ZIG))
else
ZIG_FLAGS += $(SETJMP_FLAGS)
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
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $(call link_module,runtime/codexrt.h,1048576) $^ -o $@

$(BUILD)/codexc.wasm: $(MAIN_OBJECTS) $(TOOL_OBJECTS) $(LIBRARY_OBJECTS) $(THIRD_PARTY)
	$(call say,LINK) $(LINK) $(call link_module,compiler/codexc.h tools/wasm/exports.h,16777216) $^ \
	    -lwasi-emulated-process-clocks -o $@
endif
