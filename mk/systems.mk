# What the cross build of mk/cross.mk needs for Windows, macOS and Linux, and the runtime as a shared library.
WINDOWS := x86_64-windows-gnu
shared_runtime_of = $(if $(findstring windows,$(1)),codexrt.dll,libcodexrt.$(if $(findstring macos,$(1)),dylib,so))
SYSTEM_OF_CROSS := $(strip $(foreach name,windows macos linux,$(findstring $(name),$(CROSS))))

WINDOWS_TIDIED := $(patsubst %,$(BUILD)/tidy/%.ok,$(wildcard platform/windows/*.c tests/platforms/windows/*.c))
$(WINDOWS_TIDIED): private TIDY_FLAGS = $(call cross_headers,$(WINDOWS)) -D_UCRT -D_WIN32_WINNT=0x0A00
$(WINDOWS_TIDIED): | $(filter build/%,$(ZIG))

ifneq ($(SYSTEM_OF_CROSS),)
# `char` is unsigned on Arm's Linux alone.
ZIG_FLAGS += -fsigned-char
LDFLAGS += -s
# libmd would make aliases, which macOS does not have.
LIBMD_FLAGS += -DLIBMD_LOCAL_LINK_H

# ---- The runtime for games. As a shared library it exports the functions of its header, and nothing else. ----

RUNTIME_EXPORTS = $(sort $(shell sed -n 's/^[A-Za-z].*[ *]\(codex_[a-z0-9_]*\)[^a-z0-9_;,].*/\1/p' runtime/codexrt.h))
SHARED_RUNTIME := $(BUILD)/lib/$(call shared_runtime_of,$(CROSS))

.PHONY: programs runtime

programs: $(PROGRAMS)
runtime: $(RUNTIME) $(SHARED_RUNTIME)

$(SHARED_RUNTIME): $(RUNTIME_OBJECTS)
	@mkdir -p $(@D)
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -shared $^ $(SHARED_FLAGS) -lm -o $@

ifeq ($(SYSTEM_OF_CROSS),windows)

CADICAL_FLAGS += -DWIN32_LEAN_AND_MEAN
SHARED_FLAGS := -Wl,--out-implib,$(BUILD)/lib/codexrt.lib

$(SHARED_RUNTIME): $(BUILD)/gen/codexrt.def
$(BUILD)/gen/codexrt.def: runtime/codexrt.h
	@printf '%s\n' EXPORTS $(RUNTIME_EXPORTS) | $(update)

$(PROGRAMS): $(BUILD)/gen/program.res
$(BUILD)/gen/program.res: platform/windows/program.manifest scripts/manifest_resource.py
	@mkdir -p $(@D)
	$(call say,RC) $(PYTHON) scripts/manifest_resource.py < $< > $@

else

$(RUNTIME_OBJECTS): private LANGUAGE += -fPIC -fvisibility=hidden -include $(BUILD)/gen/system/exports.h
$(RUNTIME_OBJECTS): | $(BUILD)/gen/system/exports.h
$(BUILD)/gen/system/exports.h:
	@printf '%s\n' '#include "private_names.h"' '#pragma GCC visibility push(default)' '#include "runtime/codexrt.h"' \
	    '#pragma GCC visibility pop' | $(update)

ifeq ($(SYSTEM_OF_CROSS),macos)
# The old zlib and libpng take TARGET_OS_MAC for the Mac OS of the last century.
ZLIB_FLAGS += -fno-define-target-os-macros
LIBPNG_FLAGS += -fno-define-target-os-macros
LDFLAGS += -Wl,-dead_strip
SHARED_FLAGS := -Wl,-install_name,@rpath/$(notdir $(SHARED_RUNTIME))
else
SHARED_FLAGS := -Wl,-soname,$(notdir $(SHARED_RUNTIME))
endif

# ---- libedit, with platform/libedit/ in place of its configuration and of ncurses ----

LIBEDIT := $(call source_of,libedit)src
LIBEDIT_MADE := $(BUILD)/third-party/libedit
LIBEDIT_KEYS := vi emacs common
LIBEDIT_FLAGS += -Iplatform/libedit -I$(LIBEDIT_MADE)
LIBEDIT_OBJECTS := $(call library,LIBEDIT,$(call named,$(LIBEDIT),$(LIBEDIT_KEYS) chared chartype el eln hist history \
    historyn keymacro literal map parse prompt read reallocarr refresh search sig terminal tokenizer tty unvis vis))
PACKAGE_CFLAGS += -idirafter $(LIBEDIT)

$(THIRD_PARTY): $(LIBEDIT_OBJECTS) $(call objects,platform/libedit/termcap.c)
$(LIBEDIT_OBJECTS): | $(LIBEDIT_MADE)/func.h

# Its own script lists the commands that keys can be bound to.
$(LIBEDIT_MADE)/func.h: makelist = AWK=awk sh $(abspath $(LIBEDIT))/makelist
$(LIBEDIT_MADE)/func.h:
	@mkdir -p $(@D) && cd $(@D) && \
	    $(foreach name,$(LIBEDIT_KEYS),$(makelist) -h $(abspath $(LIBEDIT))/$(name).c > $(name).h &&) \
	    $(makelist) -bh $(abspath $(call named,$(LIBEDIT),$(LIBEDIT_KEYS))) > help.h && \
	    $(makelist) -fh $(LIBEDIT_KEYS:=.h) > fcns.h && $(makelist) -fc $(LIBEDIT_KEYS:=.h) > func.h

endif
endif
