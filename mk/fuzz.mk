# `make fuzz TARGET=ksc SECONDS=300` needs clang and its runtime. A finding is written to build/fuzz/TARGET-*; once it
# is mended, keep the input in tests/fuzz/inputs/TARGET/, where `make test` replays it.
FUZZ := $(BUILD)/fuzz
FUZZ_TARGETS := $(call objects,$(filter-out %/main.c,$(wildcard tests/fuzz/*.c)))
FUZZ_SEEDS_worldcodex := examples/world tests/check/worldcodex
FUZZ_SEEDS_scenario := examples/world/scenarios
FUZZ_SEEDS_assets := examples/stories/last-ferry
FUZZ_SEEDS_cairn := examples/buildings tests/check/cairn tests/check/minecraft
FUZZ_SEEDS_lattice := examples/stories tests/check/lattice
FUZZ_SEEDS_ks := examples/stories tests/check/ks
FUZZ_SEEDS_ksc := examples/stories tests/check/ksc
# The readers of saves print their complaints, and a database has pages of 4 KiB.
FUZZ_OPTIONS_save := -close_fd_mask=2
FUZZ_OPTIONS_persist := -close_fd_mask=2
FUZZ_OPTIONS_database := -max_len=32768
FUZZ_OPTIONS_index := -max_len=32768

.PHONY: fuzzer fuzz

$(BUILD)/tests/unit/fuzz_test: $(FUZZ_TARGETS)

$(BUILD)/fuzzer: $(call objects,tests/fuzz/main.c) $(FUZZ_TARGETS) $(LIBRARIES)
	$(LINK) -fsanitize=fuzzer $^ $(filter-out -lstdc++,$(LDLIBS)) -lstdc++ -o $@

fuzzer:
	$(MAKE) BUILD=$(FUZZ) CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' \
	    CPPFLAGS='-DCODEXC_CHECKED -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION' $(FUZZ)/fuzzer

fuzz: fuzzer
	@mkdir -p $(FUZZ)/corpus/$(TARGET)
	FUZZ_TARGET=$(TARGET) $(FUZZ)/fuzzer -max_total_time=$(or $(SECONDS),300) -timeout=20 -max_len=8192 -rss_limit_mb=4096 \
	    -artifact_prefix=$(FUZZ)/$(TARGET)- $(FUZZ_OPTIONS_$(TARGET)) \
	    $(FUZZ)/corpus/$(TARGET) tests/fuzz/inputs/$(TARGET) $(FUZZ_SEEDS_$(TARGET))
