// Compiles each source to every format, reads the files with prismarine-nbt and prismarine-schematic, and compares
// each cell with what `cairn lower` says. Usage: node read_back.js CAIRN SOURCE...
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const nbt = require('prismarine-nbt')
const { Schematic } = require('prismarine-schematic')
const { Vec3 } = require('vec3')

const [cairn, ...sources] = process.argv.slice(2)
const run = (...words) => execFileSync(cairn, words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 })
const parse = async (file, order) => (await nbt.parse(fs.readFileSync(file), order)).parsed
const javaEntry = (entry) => ({ id: entry.Name, ...(entry.Properties && { properties: entry.Properties }) })

function* cellsOf({ dims, voxels }) {
  for (let i = 0; i < voxels.length; i++) {
    yield { x: i % dims.x, z: Math.floor(i / dims.x) % dims.z, y: Math.floor(i / dims.x / dims.z), index: voxels[i], i }
  }
}

async function checkJava(file, wanted) {
  const root = nbt.simplify(await parse(file, 'big'))
  assert.deepEqual(root.size, Object.values(wanted.dims))
  assert.deepEqual(root.palette.map(javaEntry), wanted.palette)
  assert.deepEqual(root.blocks, [...cellsOf(wanted)].map(({ x, y, z, index }) => ({ state: index, pos: [x, y, z] })))
  assert.equal(root.DataVersion, 4189)
}

// Names differ on Bedrock, so cells must correspond one to one, and each entry must be a state that the game has.
async function checkBedrock(file, wanted) {
  const typed = await parse(file, 'little')
  const { size, structure } = nbt.simplify(typed)
  assert.deepEqual(size, Object.values(wanted.dims))
  const [indices, water] = typed.value.structure.value.block_indices.value.value.map((layer) => layer.value)
  assert.deepEqual(water, wanted.voxels.map(() => -1))
  const counterpart = new Map([[0, 0]])
  for (const { x, y, z, index } of cellsOf(wanted)) {
    const found = indices[(x * size[1] + y) * size[2] + z]
    assert.equal(found, counterpart.get(index) ?? found)
    counterpart.set(index, found)
  }
  assert.equal(new Set(counterpart.values()).size, structure.palette.default.block_palette.length)
  const known = minecraftData('bedrock_1.21.60').blockStates
  for (const entry of typed.value.structure.value.palette.value.default.value.block_palette.value.value) {
    const fits = (state) => `minecraft:${state.name}` === entry.name.value && state.version === entry.version.value &&
      Object.entries(entry.states.value).every(([key, tag]) =>
        state.states[key]?.type === tag.type && state.states[key].value === tag.value)
    assert.ok(known.some(fits), JSON.stringify(entry))
  }
}

async function checkSchem(file, wanted) {
  const schematic = await Schematic.read(fs.readFileSync(file))
  assert.deepEqual(schematic.size.toArray(), Object.values(wanted.dims))
  for (const { x, y, z, index } of cellsOf(wanted)) {
    const block = schematic.getBlock(schematic.start().plus(new Vec3(x, y, z)))
    const { id, properties = {} } = wanted.palette[index]
    assert.equal(`minecraft:${block.name}`, id)
    assert.notEqual(block.getProperties().waterlogged, true)
    // This reader takes a number for its place in the list of values, so it misreads a `level`, which starts at 1.
    const { level, ...others } = properties
    for (const [key, value] of Object.entries(others)) assert.equal(String(block.getProperties()[key]), value)
  }
}

async function checkLitematic(file, wanted) {
  const root = nbt.simplify(await parse(file, 'big'))
  const [region] = Object.values(root.Regions)
  assert.deepEqual(region.Size, wanted.dims)
  assert.deepEqual(region.BlockStatePalette.map(javaEntry), wanted.palette)
  assert.equal(root.Metadata.TotalBlocks, wanted.voxels.filter(Boolean).length)
  const bits = BigInt(Math.max(2, Math.ceil(Math.log2(wanted.palette.length))))
  const packed = region.BlockStates.reduceRight(
    (above, [high, low]) => above << 64n | BigInt(high >>> 0) << 32n | BigInt(low >>> 0), 0n)
  for (const { i, index } of cellsOf(wanted)) assert.equal(Number(packed >> BigInt(i) * bits & (1n << bits) - 1n), index)
}

const formats = { nbt: checkJava, mcstructure: checkBedrock, schem: checkSchem, litematic: checkLitematic }

async function main() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'readers-'))
  let files = 0
  for (const source of sources) {
    const wanted = Object.values(JSON.parse(run('lower', source, '--format', 'json')).structures)
    for (const [format, check] of Object.entries(formats)) {
      const written = run('compile', source, '--edition', format === 'mcstructure' ? 'bedrock' : 'java',
        '--structure-format', format, '--out', folder, '--lock', path.join(folder, 'lock')).trim().split('\n')
      assert.equal(written.length, wanted.length + 1)
      for (const [i, structure] of wanted.entries()) await check(written[i].replace('wrote ', ''), structure)
      files += wanted.length
    }
  }
  fs.rmSync(folder, { recursive: true })
  console.log(`${files} files read back`)
}

main()
