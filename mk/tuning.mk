# Flags for the hottest loops, given only to a compiler that knows them.
if_known = $(shell $(CC) -Werror $(1) -E -x c /dev/null >/dev/null 2>&1 && echo $(1))

# GCC would merge the handlers' ends into one indirect jump, which processors predict far worse than one each.
$(BUILD)/obj/runtime/vm/interpret.o: private LANGUAGE += $(call if_known,-fno-crossjumping -fno-gcse)

# GCC would store a semantic value field by field and then load it whole, which stalls every reduction.
$(PARSERS:.c=.o): private LANGUAGE += $(call if_known,-fno-tree-sra)
