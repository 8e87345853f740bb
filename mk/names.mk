# Both libraries export only names that start with `codex`, so that nothing of ours can clash with a game's own. Every
# file is compiled after a header that gives each of the libraries' other names that prefix in object files. That needs
# no tool but the compiler, and holds under link-time optimisation too. tests/cases/library/exports.t checks it.
#
# The header counts as a system header, so objects do not depend on it: one that needs a new name has changed anyway.
# clang warns when a static function happens to have one of those names, which does no harm.
PRIVATE_NAMES := -isystem $(BUILD)/gen/system -include private_names.h -Wno-pragmas

$(BUILD)/gen/system/private_names.h: FORCE
	@awk -f scripts/private_names.awk $(call found,$(LIBRARY_ROOMS),*.[chly]) | LC_ALL=C sort -u | $(update)
