object_defs: {lamp: {}}
