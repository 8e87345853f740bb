# The baseline of the Lattice benchmarks.
EXTRA_PACKAGES += spin
