object_defs:
  beach: {props: {shells: {value: 0}}}
axes:
  height:
    range: {min: 0, max: 9}
    generator:
      blend:
        - {type: distance_field, weight: 1, reference: edge, octaves: 2}  # expect E_UNKNOWN_KEY
        - {type: layered_noise, weight: 1, octaves: 2, frequency: 1}  # expect E_MISSING_KEY
        - {type: layered_noise, weight: 1, octaves: 32, frequency: 1, seed_offset: 0}
        - {type: layered_noise, weight: 1, octaves: 33, frequency: 1, seed_offset: 0}  # expect E_LIMIT
location_types:
  shore:
    object_def: beach
    axis_preferences: {hieght: {ideal: 0, tolerance: 1}}  # expect E_UNKNOWN_AXIS
    hard_limits: {height: {}}  # expect E_MISSING_KEY
    variants:
      - {id: white, props: {shells: 1}}
      - {id: white}  # expect E_DUPLICATE_DEF
      - {id: black, props: {shels: 1}}  # expect E_UNKNOWN_PROP
  cove: {object_def: beach}  # expect E_MISSING_KEY
generation_scopes:
  large: {site_count: {min: 1, max: 1000}}
  huge: {site_count: {min: 1, max: 1001}}  # expect E_LIMIT
  both: {site_count: {min: 1, max: 2}, diameter_meters: 9, base_minutes_per_distance: 1}  # expect E_CONFLICTING_KEYS
