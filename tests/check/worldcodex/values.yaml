object_defs:
  a:
    singleton: TRUE
    props:
      fine: {value: "0x10", range: {min: -2147483648, max: 0o17}}
      big: {value: 2147483648}  # expect E_BAD_VALUE
      grouped: {value: 1_000}  # expect E_BAD_VALUE
      endless: {value: .inf}  # expect E_BAD_VALUE
      absent: {value: }  # expect E_BAD_VALUE
      bare: 3  # expect E_WRONG_KIND
      roll: {value: {min: 3}}  # expect E_MISSING_KEY
      both: {value: {object: a, max: 3}}  # expect E_CONFLICTING_KEYS
      tight: {value:1}  # expect E_UNKNOWN_KEY
      wide: {value: １}  # expect E_BAD_VALUE
      名前: {value: 1}  # expect E_BAD_NAME
    slots:
      half: {cell_count: 1.5}  # expect E_BAD_VALUE
      most: {cell_count: 10000}
      more: {cell_count: 10001}  # expect E_LIMIT
      none: {cells: []}  # expect E_BAD_VALUE
    resists:
      - {gt: 1}  # expect E_UNKNOWN_KEY
      - {prop: fine, in_slot: half}  # expect E_UNKNOWN_KEY
      - {not: {in_slot: half}, prop: fine}  # expect E_CONFLICTING_KEYS
      - {subject: ancestor, in_slot: half}  # expect E_BAD_SUBJECT
      - {subject: agent, prop: fine, gt: 0}  # expect E_BAD_SUBJECT
