axes:
  coastal_distance:
    range: {min: 0, max: 100}
    generator:
      blend:
        - {type: distance_field, weight: 3, reference: edge}
        - {type: layered_noise, weight: 1, octaves: 2, frequency: 2, seed_offset: 5}
location_types:
  sandy_beach:
    object_def: sandy_beach
    hard_limits: {coastal_distance: {max: 10}}
    axis_preferences: {coastal_distance: {ideal: 0, tolerance: 10}}
    variants: [{id: north}, {id: south}]
  grove:
    object_def: grove
    is_fallback: true
    move_cost: 2
    variants: [{id: dark, props: {shade: 9}}]
generation_scopes:
  island:
    site_count: {min: 7, max: 7}
    hull_coast: true
    coast_band: 5
    base_minutes_per_distance: 0.3
