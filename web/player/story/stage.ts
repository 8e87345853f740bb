// What each op does. presented.json lists the same ops for `codexc export`, and the types keep the two in step.
import { lookUp, type Media } from "../common/options.js";
import { Effects } from "./effects.js";
import { Fields, type Command } from "./fields.js";
import { Lasting } from "./lasting.js";
import { Pictures } from "./pictures.js";
import presented from "./presented.json";
import type { Settings } from "./settings.js";
import { Sound } from "./sound.js";

/** The runtime gives the others as events of their own, and the reader itself waits for a voice. */
type StageOp = Exclude<
  keyof typeof presented.ops,
  "TEXT_APPEND" | "TEXT_NL" | "TEXT_CLEAR" | "WAIT_CLICK" | "PAGE" | "WAIT_VOICE_END"
>;

export class Stage {
  readonly element: HTMLElement;
  readonly sound: Sound;
  readonly effects: Effects;
  readonly #handlers: Record<StageOp, (fields: Fields) => number | void>;
  readonly lasting = new Lasting();

  /** `whole` is the element around the stage and the text, which shakes with them and holds the window's colours. */
  constructor(media: Media, settings: Settings, whole: HTMLElement) {
    const pictures = new Pictures(media);
    const effects = (this.effects = new Effects(pictures));
    const sound = (this.sound = new Sound(media.assets, settings));
    this.element = effects.element;
    this.#handlers = {
      WAIT_MS: (it) => it.duration(),
      BG_SET: (it) => pictures.setBackground(it),
      BG_CLEAR: (it) => pictures.backgrounds.hide(undefined, it.duration()),
      CH_SET: (it) => pictures.setCharacter(it),
      CH_ANIM: (it) => pictures.setCharacter(it),
      CH_EXPR: (it) => pictures.setExpression(it),
      CH_MOVE: (it) => pictures.moveCharacter(it),
      CH_HIDE: (it) => pictures.characters.hide(it.text("name"), it.duration()),
      CH_CLEAR: (it) => pictures.characters.hide(undefined, it.duration()),
      OVERLAY_SET: (it) => pictures.setOverlay(it),
      OVERLAY_HIDE: (it) => pictures.overlays.hide(it.text("id"), it.duration()),
      SPRITE_SET: (it) => pictures.setSprite(it),
      SPRITE_MOVE: (it) => pictures.moveSprite(it),
      SPRITE_HIDE: (it) => pictures.sprites.hide(it.text("id"), it.duration()),
      SPRITE_CLEAR: (it) => pictures.clearSprites(it),
      TEXT_SPRITE_SET: (it) => pictures.setText(it),
      SCROLL_TEXT: (it) => effects.rollCredits(it),
      FADE_BLACK: (it) => effects.fade("black", true, it),
      FADE_WHITE: (it) => effects.fade("white", true, it),
      BLACK_IN: (it) => effects.fade("black", false, it),
      WHITE_IN: (it) => effects.fade("white", false, it),
      MASK_SET: (it) => effects.mask(true, it),
      MASK_CLEAR: (it) => effects.mask(false, it),
      FLASH: (it) => effects.flash(it),
      SHAKE: (it) => effects.shake(whole, it.number("intensity") ?? 5, it.duration(300)),
      CAMERA_SET: (it) => effects.moveCamera(it),
      WAIT_CAMERA: (it) => (it.instant ? 0 : effects.cameraTimeLeft),
      LAYER_SET: (it) => effects.setLayer(it),
      SCREEN_FILTER: (it) => effects.filter(it),
      FILTER_MIX: (it) => effects.filter(it),
      SCREEN_FILTER_CLEAR: () => effects.clearFilters(),
      COLOR_ADJUST: (it) => effects.adjustColour(it),
      TEXT_STYLE: (it) => {
        whole.style.setProperty("--window", it.colour("bgColor", ""));
        whole.style.setProperty("--speaker", it.colour("nameColor", ""));
      },
      BGM_PLAY: (it) => sound.playMusic(it),
      BGM_STOP: (it) => sound.stopMusic(it),
      SE_PLAY: (it) => sound.playEffect(it),
      SE_STOP: () => sound.stopEffects(),
      VOICE_PLAY: (it) => sound.speak(it.instant ? undefined : it.text("id")),
    };
  }

  /** Gives the milliseconds for which the story should wait. An op that is not presented does nothing. */
  perform({ op, fields }: Command, instant: boolean): number {
    this.lasting.note({ op, fields });
    return lookUp(this.#handlers, op)?.(new Fields(fields, instant)) ?? 0;
  }
}

/** Whether it needs a stage to be seen on. */
export function showsPicture({ op }: Command): boolean {
  return lookUp(presented.ops, op) === "picture" && !/_(HIDE|CLEAR)$/.test(op);
}
