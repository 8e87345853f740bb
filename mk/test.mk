# Each tests/unit/*_test.c is a CMocka program; the other files there are linked into all of them. ONLY=text runs the
# tests whose path has that text in it.
UNIT_SOURCES := $(wildcard tests/unit/*_test.c)
UNIT_HELPERS := $(call objects,$(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c)))
UNIT_TESTS := $(foreach source,$(UNIT_SOURCES),$(if $(findstring $(or $(ONLY),/),$(source)),$(source:%.c=$(BUILD)/%)))
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
# This build also verifies the IR after every front end, and uses the VM's portable dispatch.
SANITIZED := BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' CPPFLAGS='-DCODEXC_CHECKED -DVM_USE_SWITCH'

.PHONY: test sanitize sanitize-build bench

$(BUILD)/tests/unit/%: $(BUILD)/obj/tests/unit/%.o $(UNIT_HELPERS) $(LIBRARIES)
	@mkdir -p $(@D)
	$(call say,LINK) $(LINK) $(filter %.o,$^) $(LIBRARIES) -lcmocka $(LDLIBS) -o $@

# The rules for the paths of Windows are tested on every system.
$(BUILD)/tests/unit/windows_paths_test: $(patsubst %,$(BUILD)/obj/as-windows/%.o,support/files/path \
    support/notations/uri support/notations/shell)
$(BUILD)/obj/as-windows/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) -DWINDOWS_PATHS=true -c $< -o $@

# This test supplies the allocator of these files, so that it can refuse a request.
$(BUILD)/tests/unit/exhaustion_test: $(patsubst %,$(BUILD)/obj/fallible/%.o,support/arena runtime/vm/heap runtime/vm/strings)
$(BUILD)/obj/fallible/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) $(foreach name,malloc calloc realloc free,-D$(name)=fallible_$(name)) -c $< -o $@

test: all $(UNIT_TESTS)
	CC='$(CC)' CFLAGS='$(CFLAGS)' $(PYTHON) tests/run.py --build $(BUILD) --only '$(ONLY)'

sanitize:
	$(MAKE) $(SANITIZED) test

sanitize-build:
	$(MAKE) $(SANITIZED) all

bench: all
	CC='$(CC)' $(PYTHON) tests/bench/run.py --build $(BUILD) --only '$(ONLY)' $(BENCH_OPTIONS) \
	    $(if $(WORKLOADS),--workloads '$(WORKLOADS)')
