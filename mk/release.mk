# `make release` writes an archive for each platform, and SHA256SUMS, to build/release. PLATFORMS picks some of them.
# `make platform-test` builds two of the archives without optimisation, in build/trial, and runs what is in them.
PLATFORMS ?= windows-x64 macos-arm64 macos-x64 linux-x64 linux-arm64
RELEASE ?= build/release
TRIAL := build/trial

# The target of each platform's programs, and then that of its runtime. Linux's programs carry their own C library, so
# that they run on any distribution; the runtime has to share a game's, which is glibc.
TARGETS_windows-x64 := x86_64-windows-gnu
TARGETS_macos-arm64 := aarch64-macos
TARGETS_macos-x64 := x86_64-macos
TARGETS_linux-x64 := x86_64-linux-musl x86_64-linux-gnu.2.17
TARGETS_linux-arm64 := aarch64-linux-musl aarch64-linux-gnu.2.17

programs_target = $(firstword $(TARGETS_$(1)))
runtime_target = $(lastword $(TARGETS_$(1)))
release_make = $(MAKE) CROSS=$(1) BUILD=$(RELEASE)/objects/$(1) LIBRARY_CFLAGS='$(RELEASE_CFLAGS)' CFLAGS='$(RELEASE_CFLAGS)'
archive_of_platform = codexc-$(VERSION)-$(1).$(if $(findstring windows,$(1)),zip,tar.gz)
RELEASE_CFLAGS ?= -O2
RELEASE_ARCHIVES := $(foreach platform,$(PLATFORMS),$(call archive_of_platform,$(platform)))

.PHONY: release trial platform-test $(PLATFORMS:%=archive-%)

release: $(PLATFORMS:%=archive-%)
	cd $(RELEASE) && $(if $(HOMEBREW),shasum -a 256,sha256sum) $(RELEASE_ARCHIVES) > SHA256SUMS

$(PLATFORMS:%=archive-%): archive-%: $(BUILD)/gen/own-notices | $(CROSS_TOOLS) $(PLAYER)
	$(if $(TARGETS_$*),,$(error There is no platform `$*`))
	@+$(call release_make,$(call programs_target,$*)) programs
	@+$(call release_make,$(call runtime_target,$*)) runtime
	$(call cross_notices,$(call programs_target,$*)) > $(RELEASE)/objects/$*.notices
	$(PYTHON) scripts/package_release.py $(RELEASE)/$(call archive_of_platform,$*) \
	    --notices $(RELEASE)/objects/$*.notices --programs $(RELEASE)/objects/$(call programs_target,$*)/bin \
	    --runtime $(RELEASE)/objects/$(call runtime_target,$*)/lib

# ---- Checks. They need Debian's wine, wine64 and qemu-user, on x86-64. ----

TRIED := windows-x64 linux-arm64
# Each platform is unpacked in $(TRIAL)/NAME, where run/ has scripts that start its programs as if they were ours.
# MORE_PLATFORMS names other folders with the three programs, whose outputs must also be the same.
TRIAL_PROGRAMS := $(TRIED:%=$(TRIAL)/%/run) $(MORE_PLATFORMS)

trial: | $(CROSS_TOOLS) $(PLAYER)
	@+$(MAKE) release RELEASE=$(TRIAL) RELEASE_CFLAGS=-O0 PLATFORMS='$(TRIED)'
	$(PYTHON) tests/platforms/unpack.py $(TRIAL)

platform-test: trial
	@+$(MAKE) all
	tests/platforms/with_wine $(PYTHON) tests/platforms/compare.py $(BUILD)/bin $(TRIAL_PROGRAMS)
	ZIG=$(ZIG) tests/platforms/with_wine $(PYTHON) tests/platforms/windows.py $(TRIAL)/windows-x64
	ZIG=$(ZIG) $(PYTHON) tests/platforms/linux.py $(TRIAL)/linux-arm64
