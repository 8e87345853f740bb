// Runs laid circuits in nucleation, a simulator of Java's redstone that is not ours. After each switch of a sensor the
// actuators must be as the logic says, and every torch, repeater and piece of dust as `cairn run` says; and each door whose
// signal cannot flicker must have moved on the same ticks. Usage: circuits.py COUNT | node redstone.js CAIRN
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { pathToFileURL } = require('node:url')

const GAME_TICKS = 2 // in a redstone tick
const COOLING = 80 // game ticks between settings, so that the test itself burns no torch out
const SHOWS_ON = { door: 'open=true', lamp: 'lit=true', piston: 'extended=true', dispenser: 'triggered=true' }
const FLOOR_LEVER = 'minecraft:lever[face=floor,facing=north,powered=false]'

const cairn = process.argv[2]
const run = (...words) =>
  execFileSync(cairn, [...words, '--edition', 'java', '--target', '1.21.4'], { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 })

function runOurs(file, steps) {
  const settings = steps.flatMap((step) => ['--set', `${step.set}=${step.on ? 'on' : 'off'}`])
  return JSON.parse(run('run', file, '--format', 'json', ...settings)).circuits[0]
}

// It cannot hold a plate or a button down, and has no daylight. A lever in their place powers the same cells.
function putLevers(schematic, sensors) {
  for (const { kind, at } of sensors) {
    const block = schematic.getBlockString(...at)
    if (kind === 'button') schematic.setBlockFromString(...at, block.replace(/\w+_button/, 'lever'))
    if (kind === 'pressure_plate' || kind === 'daylight') schematic.setBlockFromString(...at, FLOOR_LEVER)
  }
}

// Gives the cells of the circuit's dust and devices. It would not drop those that hang in the air, so that is seen to here.
function findRedstone(schematic, { x: width, z: depth }, lift) {
  const cells = []
  for (let i = 0; i < width * depth * (lift + 1); i++) {
    const [x, y, z] = [i % width, Math.floor(i / width / depth), Math.floor(i / width) % depth]
    const block = schematic.getBlockString(x, y, z)
    if (!/redstone_(wire|torch|wall_torch)|repeater|comparator/.test(block)) continue
    const facing = /wall_torch.*facing=(\w+)/.exec(block)?.[1]
    const [dx, dy, dz] = { north: [0, 0, 1], south: [0, 0, -1], west: [1, 0, 0], east: [-1, 0, 0] }[facing] ?? [0, -1, 0]
    assert.equal(schematic.getBlockString(x + dx, y + dy, z + dz), 'minecraft:stone', `under ${block} at ${[x, y, z]}`)
    cells.push({ at: [x, y, z], written: block })
  }
  return cells
}

function operate(world, { kind, at: [x, y, z] }) {
  if (kind !== 'observer') return world.useBlock(x, y, z)
  world.placeBlock(x, y + 1, z, world.getBlock(x, y + 1, z).includes('air') ? 'minecraft:stone' : 'minecraft:air')
}

// Operates a sensor, and gives the redstone ticks after its own change on which each door moved.
function runToRest(world, doors, sensor) {
  const open = doors.map(({ at }) => world.getBlock(...at))
  const moves = doors.map(() => [])
  if (sensor) operate(world, sensor)
  for (let tick = sensor?.kind === 'observer' ? -GAME_TICKS : 0; tick <= 0 || !world.isQuiescent(); tick++) {
    assert.ok(tick < 2000, 'it never rests')
    world.step()
    for (const [i, { at }] of doors.entries()) {
      if (world.getBlock(...at) !== open[i]) moves[i].push(Math.ceil(tick / GAME_TICKS))
      open[i] = world.getBlock(...at)
    }
  }
  world.run(COOLING)
  return moves
}

const statesOf = (block) => Object.fromEntries(block.split(/[[,\]]/).slice(1, -1).map((state) => state.split('=')))

// It takes the slopes off a four-way crossing of dust, though it still passes power up them. So there only that counts.
function compareBlocks(world, cells, ours) {
  const changed = new Map(ours.blocks.map(({ at, properties }) => [String(at), properties]))
  for (const { at, written } of cells) {
    const [found, wanted] = [statesOf(world.getBlock(...at)), { ...statesOf(written), ...changed.get(String(at)) }]
    if (written.includes('=up') && !written.includes('=none')) assert.equal(found.power, wanted.power, `at ${at}`)
    else assert.deepEqual(found, wanted, `at ${at}`)
  }
}

function check({ Schematic, TickSimulation, TickSettleMode }, folder, { source, steps, same_ticks: sameTicks }) {
  const file = path.join(folder, 'circuit.crn')
  fs.writeFileSync(file, source)
  const wrote = run('compile', file, '--structure-format', 'schem', '--out', folder, '--lock', path.join(folder, 'lock'))
  const schematic = Schematic.fromData([...fs.readFileSync(wrote.split('\n')[0].replace('wrote ', ''))])
  const ours = runOurs(file, steps)
  putLevers(schematic, ours.sensors)
  const cells = findRedstone(schematic, schematic.dimensions(), ours.lift)
  const world = TickSimulation.fromSchematic(schematic, TickSettleMode.Quiet, 0, 0, 0, 'minecraft:stone')
  const doors = ours.actuators.filter(({ kind }) => kind === 'door')
  runToRest(world, [])
  compareBlocks(world, cells, { blocks: [] })
  for (const [i, step] of steps.entries()) {
    const moves = runToRest(world, doors, ours.sensors.find(({ signal }) => signal === `sig.${step.set}`))
    const found = ours.actuators.map(({ kind, at }) => world.getBlock(...at).includes(SHOWS_ON[kind]))
    assert.deepEqual(found, step.expected, `after step ${i + 1}`)
    const ticksOf = (door) => ours.events.filter((it) => it.step === i + 1 && String(it.at) === String(door.at)).map((it) => it.tick)
    if (sameTicks) assert.deepEqual(moves, doors.map(ticksOf), `the ticks of step ${i + 1}`)
  }
  compareBlocks(world, cells, ours)
}

async function main() {
  const nucleation = await import(pathToFileURL(path.join(process.env.NODE_PATH, 'nucleation', 'index.mjs')))
  const circuits = JSON.parse(fs.readFileSync(0, 'utf8'))
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'redstone-'))
  for (const circuit of circuits) {
    try {
      check(nucleation, folder, circuit)
    } catch (error) {
      console.error(`${circuit.name}: ${error.message}`)
      process.exitCode = 1
    }
  }
  fs.rmSync(folder, { recursive: true })
  assert.ok(circuits.length)
  const settings = circuits.reduce((sum, { steps }) => sum + steps.length, 0)
  if (!process.exitCode) console.log(`${circuits.length} circuits were right in ${settings} settings`)
}

main()
