{id: lights, version: 2}  # expect E_DUPLICATE_DEF
