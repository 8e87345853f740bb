# install, uninstall, dist and deb. Manual pages and shell completion are made from the programs' own `--help`.
PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*CODEXC_VERSION "\(.*\)"/\1/p' support/base.h)
NAMES := $(notdir $(PROGRAMS))
ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := $(NAMES:%=bin/%) $(NAMES:%=share/man/man1/%.1) $(NAMES:%=share/bash-completion/completions/%) \
    lib/libcodexrt.a lib/pkgconfig/codexrt.pc include/codexrt.h share/doc/codexc/copyright

.PHONY: install uninstall dist deb

$(BUILD)/share/man/man1/%.1: $(BUILD)/bin/% scripts/from_help.py
	@mkdir -p $(@D)
	$(PYTHON) scripts/from_help.py man $< > $@

$(BUILD)/share/bash-completion/completions/%: $(BUILD)/bin/% scripts/from_help.py
	@mkdir -p $(@D)
	$(PYTHON) scripts/from_help.py bash $< > $@

$(BUILD)/include/codexrt.h: runtime/codexrt.h
	@mkdir -p $(@D) && cp $< $@

$(BUILD)/share/doc/codexc/copyright: LICENSE support/tables/blocks.def
	@mkdir -p $(@D)
	@{ cat $<; sed -n 's|^ \* Source: \(.*\) \*/|\nThe table of Minecraft blocks is derived from\n\1|p' $(word 2,$^); } > $@

$(BUILD)/lib/pkgconfig/codexrt.pc: FORCE
	@printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: codexrt' 'Description: Runs worlds and stories built by codexc' \
	    'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lcodexrt -lm' | $(update)

install: $(INSTALLED:%=$(BUILD)/%)
	@set -e; for file in $(INSTALLED); do \
	    case $$file in bin/*) mode=755;; *) mode=644;; esac; \
	    mkdir -p "$(ROOT)/$${file%/*}"; install -m $$mode $(BUILD)/$$file "$(ROOT)/$$file"; done

uninstall:
	rm -f $(INSTALLED:%="$(ROOT)/%")
	@rmdir "$(ROOT)/share/doc/codexc" 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=codexc-$(VERSION)/ -o $(BUILD)/codexc-$(VERSION).tar.gz HEAD

deb: $(INSTALLED:%=$(BUILD)/%)
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb PREFIX=/usr
	CC='$(CC)' scripts/package_deb.sh $(BUILD)/deb $(VERSION) $(BUILD) $(ARCHIVES)
