# Line coverage of the tests, file by file. It needs gcovr.
.PHONY: coverage

coverage:
	$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic' test
	gcovr --object-directory . $(BUILD)/coverage/obj --exclude tests/ --exclude $(BUILD)/ --sort-uncovered --print-summary
