$ codexc ir world.yaml | sed '/^function/,$d'
  module world (worldcodex)
  symbols type: coat beach coat__sewn
  symbols trait: woven
  symbols property: warmth wet weight progress
  symbols stage: warmth.thin
  symbols slot: pocket materials
  symbols tag: wear wip
  symbols property_tag: health
  symbols interaction: soak
  symbols recipe: coat.sewn
  symbols reason: dark
  symbols variation_axis: recipe
  symbols card_filter: clothes
  symbols axis: height
  symbols location_type: shore
  symbols site_variant: shore.damp
  symbols generation_scope: island reef
  .
  type coat unstackable tags wear art_by_stage warmth ascending wet layer outer covers back covers arms
    property warmth = 1 base ancestor warmth tags health
      stage thin watch art thin situation cold
    property wet = 0 to 2 range 0 to 9 gauge good to bad worsens up
    slot pocket capacity 5 manual
      cell not tag wear max 2
    passive modify parent warmth 2
    interaction soak drag object beach allow_multiple effects f1
      intake from 2 instrument wet to 1 self wet
    recipe sewn skill warmth from thin minutes -15
      step minutes 30 consumes 2 tag wear uses 1 object beach
  .
  type beach
    property wet = 0
  .
  type coat__sewn = coat[recipe=sewn] unstackable tags wip visible materials
    property weight = 0
    property progress = 0 range 0 to 30 on_max f2
    slot materials cells 2 manual
      cell tag wear max 2
      cell object beach max 1
  .
  crafting
    requires that f0 reason dark
  axis height range 0 to 9 stretched
    distance weight 3
    noise weight 1 octaves 2 frequency 4 seed_offset 7
  location_type shore object beach fallback priority 2 move_cost 1.5 scopes island
    prefers height ideal 1 tolerance 3 weight 100
    limit height max 4
    variant damp wet 2
  scope island sites 3 to 5 per_type 4 crowding_penalty 0 interior_bias 0 coast_band 0 hull_coast
    paths detour 1.5 diameter 900 walk 3000 climb 300 elevation height top 80
    guarantee shore count 1 lowest height
  scope reef sites 1 to 1 crowding_penalty 0 interior_bias 0 coast_band 0
    paths detour 1.5 minutes_per_distance 2
  property_tags health
  recipe_categories wear
  card_filter clothes icon "服" tags wear
  .
-- world.yaml --
property_tags: {health: }
recipe_categories: [wear]
card_filters: [{id: clothes, icon: 服, tags: [wear]}]
crafting_conditions: [{reason: dark, subject: agent, prop: warmth, gt: 0}]
traits:
  woven:
    tags: [wear]
    stackable: false
    slots: {pocket: {}, hood: {}}
    props:
      warmth: {value: 1, tags: [health], stages: [{name: thin, alert: watch, art: thin, situation: cold}]}
object_defs:
  coat:
    traits: [woven]
    remove_slots: [hood]
    covers: [back, arms]
    layer: outer
    art_by_stage: warmth
    stack_order: {property: wet, ascending: true}
    props:
      warmth: {base: {subject: ancestor}, tags: [health]}
      wet: {value: {min: 0, max: 2}, range: {min: 0, max: 9}, gauge: {min: good, max: bad}}
    slots:
      pocket: {cell: {accept: {not: {tag: wear}}, max: 2}, capacity: 5, placement: [manual]}
    passives: [{modify: {parent: {warmth: 2}}}]
    interactions:
      soak:
        trigger: {drag: {object: beach}, allow_multiple: true}
        transfer: {from: instrument, from_prop: wet, to_prop: wet, amount: 2, to_amount: 1}
    recipes:
      sewn:
        deftness: {skill: warmth, from_stage: thin, minutes: -15}
        steps: [{duration: 30, requires: [{tag: wear, consume: true, count: 2}, {object: beach, consume: false}]}]
  beach: {props: {wet: {value: 0}}}
axes:
  height:
    range: {min: 0, max: 9}
    stretch_sites_to_range: true
    generator:
      blend:
        - {type: distance_field, weight: 3, reference: edge}
        - {type: layered_noise, weight: 1, octaves: 2, frequency: 4, seed_offset: 7}
location_types:
  shore:
    object_def: beach
    is_fallback: true
    priority: 2
    move_cost: 1.5
    applicable_scopes: [island]
    axis_preferences: {height: {ideal: 1, tolerance: 3}}
    hard_limits: {height: {max: 4}}
    variants: [{id: damp, props: {wet: 2}}]
generation_scopes:
  island:
    site_count: {min: 3, max: 5}
    max_sites_per_type: 4
    hull_coast: true
    guarantees: [{location_type: shore, axis: height, pick: min}]
    diameter_meters: 900
    walk_meters_per_hour: 3000
    climb_meters_per_hour: 300
    elevation_axis: height
    elevation_top_meters: 80
  reef: {site_count: {min: 1, max: 1}, base_minutes_per_distance: 2}
