// Builds every state of every Java block for each Bedrock target. Each must come out as a whole state that the release
// has, and as minecraft-data's map says wherever that map is valid. Usage: node bedrock_states.js CAIRN
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const nbt = require('prismarine-nbt')

const data = path.join(path.dirname(require.resolve('minecraft-data')), 'minecraft-data', 'data')
const paths = require(path.join(data, 'dataPaths.json'))
const load = (edition, release, kind) => require(path.join(data, paths[edition][release][kind], `${kind}.json`))
const SIDE = 200

// Our target, the package's name for it, and the Java release whose blocks we know for it.
const targets = [['1.21.0', '1.21.0', '1.21'], ['1.21.40', '1.21.42', '1.21'], ['1.21.60', '1.21.60', '1.21.4'],
  ['1.26.60', '1.26.60', '26.1']]

// The maps send unstable TNT under water, and a stem to a mushroom block, although the game has both.
const mended = /^minecraft:(tnt|mushroom_stem)\[/

const spell = (name, tags) => `${name}[${Object.keys(tags).sort().map((key) =>
  `${key}=${tags[key].type === 'byte' ? Boolean(tags[key].value) : tags[key].value}`)}]`
const nameOf = (state) => state.slice('minecraft:'.length, state.indexOf('['))

async function check(folder, target, release, javaRelease) {
  const valid = new Set(load('bedrock', release, 'blockStates').map((it) => spell(`minecraft:${it.name}`, it.states)))
  const known = new Set(load('pc', javaRelease, 'blocks').map((it) => it.name))
  const pairs = Object.entries(load('bedrock', release, 'blocksJ2B'))
    .filter(([java, bedrock]) => known.has(nameOf(java)) && nameOf(bedrock) !== 'unknown')
  const cell = (i) => `${Math.floor(i / SIDE)},0,${i % SIDE}`
  const source = path.join(folder, 'all.crn')
  fs.writeFileSync(source, ['@cairn 2026.11', 'theme all',
    ...pairs.map(([java], i) => `  slot s${i} -> @${java.replace('minecraft:', '').replace('[]', '')}`),
    `struct all size=${SIDE}x${SIDE}`, ...pairs.map((_, i) => `  fill from=${cell(i)} to=${cell(i)} mat_slot=s${i}`), ''].join('\n'))
  execFileSync(process.argv[2], ['compile', source, '--edition', 'bedrock', '--target', target], { stdio: 'pipe', maxBuffer: 1 << 28 })
  const { structure } = (await nbt.parse(fs.readFileSync(path.join(folder, 'all.mcstructure')), 'little')).parsed.value
  const palette = structure.value.palette.value.default.value.block_palette.value.value
    .map((it) => spell(it.name.value, it.states.value))
  const [blocks, water] = structure.value.block_indices.value.value.map((layer) => layer.value)
  for (const [i, [java, bedrock]] of pairs.entries()) {
    const got = palette[blocks[i]]
    assert.ok(valid.has(got), `${target}: ${java} gives ${got}`)
    if (valid.has(bedrock) && !mended.test(java)) assert.equal(got, bedrock, `${target}: ${java}`)
    if (java.includes('waterlogged=')) {
      assert.equal(palette[water[i]], java.includes('waterlogged=true') ? 'minecraft:water[liquid_depth=0]' : undefined)
    }
  }
  console.log(`Bedrock ${target}: ${pairs.length} states`)
}

async function main() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'states-'))
  for (const target of targets) await check(folder, ...target)
  fs.rmSync(folder, { recursive: true })
}

main()
