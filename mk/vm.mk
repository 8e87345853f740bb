# GCC would merge the handlers' ends into one indirect jump, which processors predict far worse than one each.
SEPARATE_HANDLERS = $(shell $(CC) -Werror -fno-crossjumping -E -x c /dev/null >/dev/null 2>&1 && echo -fno-crossjumping -fno-gcse)

$(BUILD)/obj/runtime/vm/interpret.o: private LANGUAGE += $(SEPARATE_HANDLERS)
