patch_object_defs:
  - {add: torch.art, value: x}  # expect W_PATCH_SKIPPED
  - {add: lamp.art, value: x}
