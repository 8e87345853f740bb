# Line coverage of the tests, file by file. It needs gcovr.
.PHONY: coverage

# Tests of a full disk also keep the counters from being written, which is no part of their output.
coverage: export GCOV_ERROR_FILE := /dev/null
coverage:
	$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic' test
	gcovr --object-directory . $(BUILD)/coverage/obj --exclude tests/ --exclude $(BUILD)/ --sort-uncovered --print-summary
