{id: dark, version: ''}  # expect E_BAD_VALUE
