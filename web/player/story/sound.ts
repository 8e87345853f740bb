import { lookUp, type Assets } from "../common/options.js";
import type { Fields } from "./fields.js";
import type { Settings } from "./settings.js";

type Channel = "music" | "sounds" | "voices";

const FADE_STEP = 40;
const MOST_CLIPS = 16;

/** One clip that is playing. Its volume is the script's, times the reader's for its channel. */
class Clip {
  readonly audio: HTMLAudioElement;
  #level = 0;
  #fading?: ReturnType<typeof setInterval>;

  constructor(
    readonly url: string,
    readonly channel: Channel,
    readonly settings: Settings,
    readonly onEnd: () => void,
  ) {
    this.audio = new Audio(url);
    this.audio.loop = channel === "music";
    this.audio.onended = this.audio.onerror = () => this.stop();
  }

  /** A browser may refuse until the reader has touched the page. Music then waits for that, and anything else is dropped. */
  play(): void {
    this.audio.play().catch(() => this.channel !== "music" && this.stop());
  }

  setLevel(level = this.#level): void {
    this.#level = level;
    this.audio.volume = Math.min(1, Math.max(0, level * this.settings.values[this.channel]));
  }

  fade(to: number, duration: number, then?: () => void): void {
    const [from, start] = [this.#level, performance.now()];
    const step = (): void => {
      const share = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
      this.setLevel(from + (to - from) * share);
      if (share < 1) return;
      clearInterval(this.#fading);
      then?.();
    };
    clearInterval(this.#fading);
    this.#fading = setInterval(step, FADE_STEP);
    step();
  }

  stop(): void {
    clearInterval(this.#fading);
    this.audio.pause();
    this.onEnd();
  }
}

/** Music, sound effects and voices. A clip that is not listed is silence. */
export class Sound {
  /** Called when a voice falls silent. */
  onVoiceEnd?: () => void;
  readonly #clips = new Set<Clip>();
  #music?: Clip;

  constructor(
    readonly assets: Assets | undefined,
    readonly settings: Settings,
  ) {}

  #start(channel: Channel, id: string | undefined, level: number, fade: number): Clip | undefined {
    const url = lookUp(this.assets, id ?? "");
    if (!url || this.#clips.size >= MOST_CLIPS) return undefined;
    const clip = new Clip(
      url,
      channel,
      this.settings,
      () => this.#clips.delete(clip) && channel === "voices" && this.onVoiceEnd?.(),
    );
    this.#clips.add(clip);
    clip.fade(level, fade);
    clip.play();
    return clip;
  }

  #stopAll(channel?: Channel): void {
    for (const clip of this.#clips) if (!channel || clip.channel === channel) clip.stop();
  }

  /** The piece that is playing already goes on, at the new volume. */
  playMusic(fields: Fields): void {
    const level = (fields.number("vol") ?? 100) / 100;
    if (this.#music && this.#music.url === lookUp(this.assets, fields.text("id") ?? ""))
      return this.#music.fade(level, fields.duration());
    this.stopMusic(fields);
    this.#music = this.#start("music", fields.text("id"), level, fields.duration());
  }

  stopMusic(fields: Fields): void {
    const music = this.#music;
    this.#music = undefined;
    music?.fade(0, fields.duration(), () => music.stop());
  }

  playEffect(fields: Fields): void {
    if (!fields.instant) this.#start("sounds", fields.text("id"), (fields.number("vol") ?? 100) / 100, 0);
  }

  stopEffects(): void {
    this.#stopAll("sounds");
  }

  /** Without an id, it only ends the voice that is speaking. */
  speak(id?: string): void {
    this.#stopAll("voices");
    this.#start("voices", id, 1, 0);
  }

  get isSpeaking(): boolean {
    return [...this.#clips].some((clip) => clip.channel === "voices");
  }

  /** Call it when the reader has done something, or has changed a volume. */
  refresh(): void {
    for (const clip of this.#clips) clip.setLevel();
    if (this.#music?.audio.paused && this.#clips.has(this.#music)) this.#music.play();
  }

  stop(): void {
    this.#music = undefined;
    this.#stopAll();
  }
}
