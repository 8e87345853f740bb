import { fill, h } from "../ui/dom.js";
import { words } from "../words/index.js";
import type { Sensor } from "./model.js";

/** How long a button is seen to stay down. */
const PRESS_MS = 500;

const springsBack = (sensor: Sensor) => sensor.kind === "button" || sensor.kind === "observer";

/**
 * A building's levers, buttons and plates. A circuit can remember, and `cairn render` keeps no state, so this keeps all
 * that has been switched, in order, for each run to go through again.
 */
export class Switchboard {
  private readonly circuitBox = h("input", { type: "checkbox", onchange: () => this.onChange() });
  private readonly buttons = h("span", { class: "chips" });
  readonly element = h(
    "div",
    { class: "tray switchboard", hidden: true },
    this.buttons,
    h("label", {}, this.circuitBox, words.showCircuit),
  );
  /** The values for `--set`. */
  history: string[] = [];
  private sensors: Sensor[] = [];
  private releasing?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {}

  get showsCircuit(): boolean {
    return this.circuitBox.checked;
  }

  show(sensors: Sensor[]): void {
    const names = (list: Sensor[]) => list.map(({ name }) => name).join();
    if (names(sensors) !== names(this.sensors)) {
      const places = new Set(sensors.map(({ name }) => name.split(":")[0]));
      const labelOf = (name: string) => (places.size > 1 ? name.replace(":sig.", ": ") : name.replace(/.*:sig\./, ""));
      fill(
        this.buttons,
        sensors.map(({ name }, i) => h("button", { onclick: () => this.flip(this.sensors[i]) }, labelOf(name))),
      );
    }
    this.sensors = sensors;
    this.element.hidden = !sensors.length;
    sensors.forEach(({ on }, i) => (this.buttons.children[i].ariaPressed = String(on)));

    const pressed = sensors.filter((sensor) => springsBack(sensor) && this.isOn(sensor));
    clearTimeout(this.releasing);
    if (pressed.length)
      this.releasing = setTimeout(
        () =>
          this.set(
            pressed.filter((it) => this.isOn(it)),
            false,
          ),
        PRESS_MS,
      );
  }

  /** Switches the sensor in that cell, if there is one. */
  flipAt(cell: number[]): void {
    const sensor = this.sensors.find(({ at }) => `${at}` === `${cell}`);
    if (sensor) this.flip(sensor);
  }

  reset(): void {
    clearTimeout(this.releasing);
    this.history = [];
    this.circuitBox.checked = false;
  }

  /** By the history, since the model may be some clicks behind. */
  private isOn({ name }: Sensor): boolean {
    return this.history.lastIndexOf(`${name}=on`) > this.history.lastIndexOf(`${name}=off`);
  }

  private flip(sensor: Sensor): void {
    this.set([sensor], !this.isOn(sensor));
  }

  private set(sensors: Sensor[], on: boolean): void {
    this.history.push(...sensors.map(({ name }) => `${name}=${on ? "on" : "off"}`));
    this.onChange();
  }
}
