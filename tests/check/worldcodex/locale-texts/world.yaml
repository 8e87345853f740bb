property_tags:
  health:
  mood:  # expect W_MISSING_TEXT
recipe_categories: [tool]
traits:
  wet: {tags: [liquid], interactions: {drink: {trigger: menu}}}
object_defs:
  water: {traits: [wet]}
  beach: {}
  jar:
    tags: [tool]
    variation_axes: {content: {of: {tag: liquid}}}
    recipes: {coiled: {steps: [{duration: 30}]}}
    props:
      wear: {value: 0, tags: [health], stages: [{name: worn}]}
      pride: {value: 0, tags: [mood]}  # expect W_MISSING_TEXT
      secret: {value: 0}
    slots:
      inside: {}
      lid: {}  # expect W_MISSING_TEXT
      hidden: {}
    visible_slots: [inside, lid]
    interactions:
      age: {trigger: tick}
      knock: {trigger: menu}  # expect W_MISSING_TEXT
  cup: {}  # expect W_MISSING_TEXT
  pan: {}
location_types:
  shore:
    object_def: beach
    is_fallback: true
    variants:
      - id: sandy
      - id: rocky  # expect W_MISSING_TEXT
  cove: {object_def: beach, is_fallback: true}  # expect W_MISSING_TEXT
