# Builds, tests and draws the example game, into build/demo.
DEMO := $(BUILD)/demo

.PHONY: demo

demo: export PATH := $(abspath $(BUILD))/bin:$(PATH)
demo: all
	codexc build examples -o $(DEMO) --deny-warnings
	codexc test examples --coverage
	@mkdir -p $(DEMO)/pictures
	codexc map examples/world --seed 1 --format svg > $(DEMO)/pictures/island.svg
	codexc graph examples/world > $(DEMO)/pictures/making.dot
	codexc graph $(firstword $(wildcard examples/stories/*.lattice)) > $(DEMO)/pictures/routes.dot
	cairn render examples/buildings/hamlet.crn -o $(DEMO)/pictures/hamlet.png
