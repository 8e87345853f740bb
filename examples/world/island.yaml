# A rock in the sea: shingle round the edge, and a headland for the light.
object_defs:
  shore:
    traits: [place]
    interactions:
      explore:
        pick:
          - {weight: 3, spawn: {object: driftwood, into: self}}
          - {weight: 2, spawn: {object: mussels, into: self}}

  headland:
    traits: [place]
    interactions:
      explore:
        pick:
          - {weight: 1, spawn: {object: oil_flask, into: self}}
          - {weight: 2, signal: found_nothing}

axes:
  height:
    range: {min: 0, max: 100}
    generator:
      blend:
        - {type: distance_field, reference: edge, weight: 3}
        - {type: layered_noise, octaves: 2, frequency: 2, seed_offset: 1, weight: 1}

location_types:
  shore:
    object_def: shore
    is_fallback: true
  headland:
    object_def: headland
    axis_preferences: {height: {ideal: 80, tolerance: 20}}
    hard_limits: {height: {min: 50}}

generation_scopes:
  island:
    site_count: {min: 7, max: 9}
    base_minutes_per_distance: 0.4
    guarantees:
      - {location_type: headland, axis: height, pick: max}
