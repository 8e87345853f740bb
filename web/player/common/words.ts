// The interface text that both players use.
import type { Loss } from "../../runtime/index.js";

const en = {
  close: "Close",
  cancel: "Cancel",
  start: "Start",
  resume: "Continue",
  language: "Language",
  titleScreen: "Title screen",
  saves: "Saves",
  save: "Save",
  load: "Load",
  remove: "Delete",
  download: "Download",
  saveAsFile: "Save as a file",
  loadFile: "Load a file",
  autosave: "Autosave",
  keptAutosave: "Autosave of an earlier version",
  slot: (number: number) => `Slot ${number}`,
  emptySlot: "Empty",
  saved: "Saved.",
  onlyInMemory: "Kept only until this page is closed",
  replace: "Replace",
  replaceSave: (slot: string) => `Replace the save in ${slot}?`,
  removeSave: (slot: string) => `Delete the save in ${slot}?`,
  storageFull:
    "The browser's storage is full, so new saves last only until this page is closed. Earlier saves are safe. " +
    "Save as a file to keep your place.",
  storageBlocked:
    "The browser does not let this page store anything, so saves last only until it is closed. " +
    "Save as a file to keep your place.",
  cannotLoad: "This save cannot be loaded",
  notASave: "It is not a save of this kind of game, or it is damaged.",
  laterSave: "It was made by a later version of the player.",
  noLongerFits: "It does not fit this version of the game.",
  tooLarge: (mebibytes: number): string => `This file is too large to be a save. The limit is ${mebibytes} MiB.`,
  nothingChanged: "The save has not been changed, and will load in the version that made it.",
  losses: (losses: readonly Loss[]) =>
    `The game has changed since this save, and no longer has room for: ${lossNames(losses)}. The save itself is unchanged.`,
  failed: "The game cannot go on",
};

function lossNames(losses: readonly Loss[]): string {
  return losses.map(({ type, name }) => (name ? `${type}.${name}` : type)).join(", ");
}

const ja: typeof en = {
  close: "閉じる",
  cancel: "やめる",
  start: "はじめから",
  resume: "つづきから",
  language: "言語",
  titleScreen: "タイトルへ",
  saves: "セーブ／ロード",
  save: "セーブ",
  load: "ロード",
  remove: "削除",
  download: "ダウンロード",
  saveAsFile: "ファイルに保存",
  loadFile: "ファイルから読み込む",
  autosave: "オートセーブ",
  keptAutosave: "以前の版のオートセーブ",
  slot: (number) => `スロット${number}`,
  emptySlot: "空き",
  saved: "セーブしました。",
  onlyInMemory: "このページを閉じると消えます",
  replace: "上書きする",
  replaceSave: (slot) => `${slot}に上書きしますか？`,
  removeSave: (slot) => `${slot}を削除しますか？`,
  storageFull:
    "ブラウザーの保存領域がいっぱいです。新しいセーブはこのページを閉じると消えます。これまでのセーブは無事です。" +
    "続きを残すには、ファイルに保存してください。",
  storageBlocked:
    "ブラウザーがこのページの保存を許可していません。セーブはページを閉じると消えます。" +
    "続きを残すには、ファイルに保存してください。",
  cannotLoad: "このセーブは読み込めません",
  notASave: "このゲームのセーブではないか、壊れています。",
  laterSave: "新しい版のプレイヤーで作られたセーブです。",
  noLongerFits: "この版のゲームには合わないセーブです。",
  tooLarge: (mebibytes) => `このファイルはセーブにしては大きすぎます。上限は ${mebibytes} MiB です。`,
  nothingChanged: "セーブはそのまま残っています。作られたときの版なら読み込めます。",
  losses: (losses) =>
    `セーブのあとでゲームが変わったため、次のものは引き継げませんでした：${lossNames(losses)}。セーブ自体は元のままです。`,
  failed: "ゲームを続けられません",
};

export const COMMON_WORDS = { en, ja };
