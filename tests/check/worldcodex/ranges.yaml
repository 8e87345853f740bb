traits:
  burning:
    interactions:
      flare: {trigger: menu, conditions: [{prop: oil, gte: 50}]} # holds for the beacon
      blaze: {trigger: menu, conditions: [{prop: oil, gt: 100}]} # expect W_NEVER_HOLDS
object_defs:
  candle:
    traits: [burning]
    props:
      oil: {value: 1, range: {min: 0, max: 5}}
      turn: {value: 0, range: {min: 0, max: 4}, on_max: {add: {self: {turn: -4}}}}
      tide: {value: 1, range: {min: 1, max: 6}, on_min: {add: {self: {tide: 6}}}} # expect W_SUSPECT_VALUE
  beacon:
    traits: [burning]
    props:
      oil: {value: 1, range: {min: 0, max: 100}}
