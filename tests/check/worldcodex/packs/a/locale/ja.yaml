object_texts: {lamp: {description: 明かり}}  # expect E_DUPLICATE_DEF
