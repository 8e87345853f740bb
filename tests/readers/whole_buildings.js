// Reads our Java files with deepslate (.nbt) and nucleation (.schem, .litematic). Each cell must be what `cairn lower`
// says, and the two must find the same block entities and entities. Usage: node whole_buildings.js CAIRN SOURCE...
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { NbtFile, Structure } = require('deepslate')

const [cairn, ...sources] = process.argv.slice(2)
const run = (...words) => execFileSync(cairn, words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 })
const target = ['--edition', 'java', '--target', '1.21.4']

function* blocksOf({ dims, voxels, palette }) {
  for (const [i, index] of voxels.entries()) {
    const at = [i % dims.x, Math.floor(i / dims.x / dims.z), Math.floor(i / dims.x) % dims.z]
    if (index) yield { at, id: palette[index].id, properties: palette[index].properties ?? {} }
  }
}

// Returns the block entities and entities that the file has, as sorted text.
function readWithDeepslate(file, wanted) {
  const { root } = NbtFile.read(new Uint8Array(fs.readFileSync(file)))
  const structure = Structure.fromNbt(root)
  for (const { at, id, properties } of blocksOf(wanted)) {
    const { state } = structure.getBlock(at)
    assert.deepEqual([state.getName().toString(), state.getProperties()], [id, properties])
  }
  return {
    blockEntities: structure.getBlocks().filter((it) => it.nbt?.size).map((it) => `${it.nbt.getString('id')} ${it.pos}`).sort(),
    entities: root.toSimplifiedJson().entities.map((it) => `${it.nbt.id} ${it.pos}`).sort()
  }
}

function readWithNucleation(Schematic, file, wanted) {
  const schematic = Schematic.fromData([...fs.readFileSync(file)])
  for (const { at, id, properties } of blocksOf(wanted)) {
    const [name, ...states] = schematic.getBlockString(...at).split(/[[,\]]/)
    assert.equal(name, id)
    for (const [key, value] of Object.entries(properties)) assert.ok(states.includes(`${key}=${value}`))
  }
  const listed = (json) => JSON.parse(json).map((it) => `${it.id} ${it.position}`).sort()
  return { blockEntities: listed(schematic.getAllBlockEntitiesJson()), entities: listed(schematic.getEntitiesJson()) }
}

async function main() {
  const { Schematic } = await import(pathToFileURL(path.join(process.env.NODE_PATH, 'nucleation', 'index.mjs')))
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'readers-'))
  const totals = { files: 0, blockEntities: 0, entities: 0 }
  for (const source of sources) {
    const structures = Object.values(JSON.parse(run('lower', source, '--format', 'json', ...target)).structures)
    const [nbts, ...others] = ['nbt', 'schem', 'litematic'].map((format) => run('compile', source, ...target,
      '--structure-format', format, '--out', folder, '--lock', path.join(folder, 'lock')).replaceAll('wrote ', '').split('\n'))
    for (const [i, wanted] of structures.entries()) {
      const found = readWithDeepslate(nbts[i], wanted)
      for (const files of others) assert.deepEqual(readWithNucleation(Schematic, files[i], wanted), found, files[i])
      totals.files += 1 + others.length
      totals.blockEntities += found.blockEntities.length
      totals.entities += found.entities.length
    }
  }
  fs.rmSync(folder, { recursive: true })
  assert.ok(totals.blockEntities && totals.entities)
  console.log(`${totals.files} files read back, with ${totals.blockEntities} block entities and ${totals.entities} entities`)
}

main()
