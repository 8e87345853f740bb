import { STORY_STYLES } from "../story/styles.js";
import cards from "./cards.shadow.css";
import lists from "./lists.shadow.css";
import table from "./table.shadow.css";
import title from "./title.shadow.css";

/** A world shows its scenes as stories. */
export const WORLD_STYLES = [...STORY_STYLES, table, cards, lists, title];
