const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const english = {
  title: "codexc playground",
  otherLanguage: "日本語",
  close: "Close",
  loading: "Loading the compiler…",
  cannotStart: (cause: string) => `The playground could not start: ${cause}`,
  crashed: (cause: string) => `The compiler stopped unexpectedly: ${cause}`,
  panes: { files: "Files", code: "Code", result: "Result" },

  project: "Project",
  yourProjects: "Your projects",
  kinds: { buildings: "Buildings", story: "Stories", world: "Worlds" },
  edited: (name: string) => `${name} (edited)`,
  restore: "Restore the example",
  restoreQuestion: (name: string) => `Your changes to “${name}” will be lost.`,
  deleteProject: "Delete the project",
  deleteProjectQuestion: (name: string) =>
    `“${name}” will be deleted from this browser. Download it first to keep a copy.`,
  notSaved:
    "This browser's storage is full or blocked, so your changes will be lost when the page closes. Download the project to keep them.",

  open: "Open",
  openHint:
    "Choose a folder of sources, a zip file, or a Minecraft structure (.nbt, .schem, .litematic or .mcstructure). You can also drop one on the page. Nothing leaves this browser.",
  chooseFolder: "Choose a folder",
  chooseFiles: "Choose files",
  dropHere: "Drop a folder, a zip file or a structure",
  noSources:
    "There is no source in that. The playground opens .crn, .ks, .ksc, .lattice and .yaml files, and Minecraft structures.",
  tooLarge: (files: number, megabytes: number) =>
    `That is too large to open: the most is ${count(files, "file")} and ${megabytes} MB.`,
  badNameInZip:
    "A name in this zip file is not UTF-8, or is not a plain path. Unpack the file, and open its folder instead.",
  unreadable: (cause: string) => `That could not be read: ${cause}`,
  downloadProject: "Save as zip",

  share: "Share",
  shareHint: "This link holds the whole project as it is now. Nothing is uploaded.",
  copy: "Copy the link",
  copied: "Copied",
  tooLargeToShare: (most: number) =>
    `This project does not fit in a link of ${count(most, "character")}. Save it as a zip file, and send that.`,
  damagedLink: "This link is damaged. It may have been cut short when it was sent.",

  newFile: "New file",
  renameFile: "Rename the file",
  deleteFile: "Delete the file",
  deleteFileQuestion: (path: string) => `“${path}” will be deleted from this project.`,
  pathHint: "A path such as hut.crn or scenario/6_dawn.ks",
  badPath: "That is not a path inside the project.",
  pathTaken: "A file or folder has that name already.",
  noFiles: "This project has no files.",
  notText: "This file is not UTF-8 text, so it cannot be edited here.",

  problems: "Problems",
  noProblems: "No problems",
  problemCount: (errors: number, warnings: number) =>
    [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", "),
  more: (n: number) => `and ${n} more`,
  /** CodeMirror's own phrases, by their English. */
  editorPhrases: {} as Record<string, string>,

  showing: "What to show",
  working: "Working…",
  nothingToShow: "There is no building, story or world in this project yet.",
  stale: "The source has errors. This is the last result that had none.",
  failed: "Nothing can be shown until this is mended:",

  structure: "Structure",
  storey: "Storey",
  whole: "Whole",
  storeyNumber: (n: number) => `Storey ${n}`,
  rowNumber: (n: number) => `Up to row ${n}`,
  topRow: "Top row",
  turnLeft: "Turn left",
  turnRight: "Turn right",
  buildingLabel: (name: string, size: number[]) => `${name}, ${size.join(" by ")} blocks`,
  buildingHint: "Drag to turn. Click a block to find its line.",
  line: (n: number) => `Line ${n}`,
  showCircuit: "Show the circuit",
  tooManyFaces: "This is too large to draw whole, so its upper rows are left out.",
  noWebGl: "This browser cannot draw in 3D. The downloads still work.",
  download: "Download",
  version: "Version",
  noVersion: "No version of this edition can build it.",
  editions: { java: "Java Edition", bedrock: "Bedrock Edition" },
  otherFormats: "For planning",
  formats: {
    zip: "Data pack",
    nbt: "Structure block",
    schem: "WorldEdit",
    litematic: "Litematica",
    mcpack: "Behaviour pack",
    mcstructure: "Structure block",
    png: "Picture",
    csv: "List of materials",
  },

  storyTabs: { play: "Play", routes: "Routes" },
  restart: "Start again",
  proving: "Following every route…",
  verdicts: {
    sound: "Every route can come to an ending.",
    fails: "Some route fails, or can never end.",
    locked: "A reader can get stuck.",
    no_exit: "A pool can never be left.",
    invalid: "The story has errors.",
    unknown: "The routes could not be settled here. `codexc verify` says why, and allows more time.",
  },
  endings: "Endings",
  unnamedEnding: "(no name)",
  playTo: (ending: string) => `Play the route to ${ending}`,
  playFailure: "Play that route",
  neverShown: "Never shown",
  graphGlossary: {} as Record<string, string>,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  tooManyVertices: (most: number) =>
    `This graph has more than ${most} boxes, which is too many to draw here. \`codexc graph --around\` draws a part of it.`,

  worldTabs: { cards: "Cards", map: "Map" },
  seed: "Seed",
  mapLabel: (seed: number) => `The island of seed ${seed}`,
};
