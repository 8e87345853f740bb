import reader from "./reader.shadow.css";
import stage from "./stage.shadow.css";

export const STORY_STYLES = [reader, stage];
