# `make readers` reads our structure files back with other people's readers, and runs our circuits in another's
# simulator. It needs Node.js, and npm's registry once.
READER_PACKAGES := prismarine-nbt@2.8.0 prismarine-schematic@1.3.0 minecraft-data@3.119.0 deepslate@0.27.2 \
    nucleation@0.10.24

.PHONY: readers

$(BUILD)/readers/readers.ok: mk/readers.mk
	@mkdir -p $(@D)
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund --ignore-scripts $(READER_PACKAGES)
	@touch $@

readers: all $(BUILD)/readers/readers.ok
	NODE_PATH=$(abspath $(BUILD))/readers/node_modules node tests/readers/read_back.js $(BUILD)/bin/cairn \
	    $$(grep -L '^@cairn 2026.11' tests/readers/*.crn examples/buildings/*.crn)
	NODE_PATH=$(abspath $(BUILD))/readers/node_modules node tests/readers/whole_buildings.js $(BUILD)/bin/cairn \
	    tests/readers/later/*.crn examples/buildings/*.crn
	NODE_PATH=$(abspath $(BUILD))/readers/node_modules node tests/readers/bedrock_states.js $(BUILD)/bin/cairn
	$(PYTHON) tests/redstone/circuits.py 120 >$(BUILD)/circuits.json
	NODE_PATH=$(abspath $(BUILD))/readers/node_modules node tests/readers/redstone.js $(BUILD)/bin/cairn <$(BUILD)/circuits.json
	$(PYTHON) scripts/derive_blocks.py $(BUILD)/readers/node_modules/minecraft-data | cmp - support/tables/minecraft/blocks.def
