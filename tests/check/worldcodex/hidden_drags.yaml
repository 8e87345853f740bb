# A drag hides a later one whose instrument has its tag.
object_defs:
  world: {singleton: true, slots: {things: {}}}
  flint: {singleton: true, tags: [hard]}
  moss: {singleton: true, tags: [soft]}
  bell:
    singleton: true
    interactions:
      strike: {trigger: {drag: {tag: hard}}, signal: rang}
      chip: {trigger: {drag: {object: flint}}, signal: rang}  # expect W_HIDDEN
      wipe: {trigger: {drag: {object: moss}}, signal: rang}
