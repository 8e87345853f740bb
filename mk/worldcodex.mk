EXTRA_PACKAGES += python3-jsonschema python3-yaml
