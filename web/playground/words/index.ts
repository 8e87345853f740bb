/** The page's own words. Changing the language loads the page again, so they are a constant. */
import { recall } from "../project/preferences.js";
import { english } from "./en.js";
import { japanese } from "./ja.js";

export type Language = "en" | "ja";

const wanted = new URLSearchParams(location.search).get("lang") ?? recall("language") ?? navigator.language;

export const language: Language = wanted.startsWith("ja") ? "ja" : "en";
export const words = language === "ja" ? japanese : english;
