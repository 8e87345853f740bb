# The clock, the keeper, and what every place and every portable thing has in common.
property_tags:
  needs:

required_props:
  item: [weight]

in_progress_tags: [item]

traits:
  place:
    tags: [location]
    slots:
      items: {cell: {accept: {tag: item}}}
      fixtures: {cell: {accept: {tag: fixture}}}
      undiscovered_fixtures: {cell: {accept: {tag: fixture}}, placement: []}
      characters: {cell: {accept: {tag: character}}}
    props:
      exploration_progress: {value: 0, range: {min: 0, max: 4}}
    interactions:
      # Each place adds a `pick` of its own finds to this.
      explore:
        trigger: menu
        duration: 30
        add: {self: {exploration_progress: 1}}

object_defs:
  world:
    singleton: true
    slots:
      locations: {cell: {accept: {tag: location}}}
    props:
      minutes_per_tick: {value: 15}
      day: {value: 1}
      hour:
        value: 12
        range: {min: 0, max: 24}
        on_max: {add: {self: {hour: -24, day: 1}}}
      minute:
        value: 0
        range: {min: 0, max: 60}
        on_max: {add: {self: {minute: -60, hour: 1}}}

  keeper:
    tags: [character]
    slots:
      hand: {cell_count: 4, cell: {accept: {tag: item}}}
    props:
      fullness:
        value: 96
        range: {min: 0, max: 192}
        tags: [needs]
        stages:
          - {name: starving, alert: danger}
          - {name: fed, min: 24}
        passives:
          - add: {self: {fullness: -1}}
        on_min: {destroy: {subject: self, reason: starved}}

  path:
    tags: [fixture]
    props:
      travel_minutes: {value: 15}
      destination_id: {value: 0}
      return_path_id: {value: 0}
      required_progress: {value: 0}
    interactions:
      travel:
        trigger: menu
        duration: {prop: travel_minutes}
        move: {subject: agent, to_prop: destination_id}
