/** The 3D scene: a mesh on its turf, and a camera that orbits it. It is drawn only when something has changed. */
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Mesh as Shape,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/examples/jsm/controls/OrbitControls.js";

import { Materials } from "./material.js";
import type { Mesh, Quads } from "./mesh.js";
import type { Model, Triple } from "./model.js";

export interface Picked {
  cell: Triple;
  /** The number of its shape. */
  entry: number;
  line: number;
}

const FIELD_OF_VIEW = 30;
const UP = new Vector3(0, 1, 0);
const SOUTH_EAST = new Vector3(0.8, 0.85, 1.2).normalize();

/** As in the picture, the turf is a little low, to outline paths. It has a colour for each of its six sides. */
const TURF = {
  height: 14 / 16,
  depth: 0.1,
  apron: 2,
  colours: [0x8a7355, 0x91795a, 0xa9c489, 0x6e5c44, 0xa38966, 0x9a8160],
};

function geometryOf(quads: Quads): BufferGeometry {
  const triangles = [0, 1, 2, 0, 2, 3];
  const index = new Uint32Array((quads.owners.length / 4) * 6).map((_, i) => Math.floor(i / 6) * 4 + triangles[i % 6]);
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(index, 1))
    .setAttribute("position", new BufferAttribute(quads.positions, 3))
    .setAttribute("colour", new BufferAttribute(quads.colours, 3))
    .setAttribute("surface", new BufferAttribute(quads.surfaces, 4));
  geometry.userData = quads;
  return geometry;
}

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly materials = new Materials();
  private readonly opaque = new Shape(new BufferGeometry(), this.materials.opaque);
  private readonly translucent = new Shape(new BufferGeometry(), this.materials.translucent);
  private readonly turf = new Shape(
    new BoxGeometry().translate(0, 0.5, 0),
    TURF.colours.map((color) => new MeshBasicMaterial({ color })),
  );
  private readonly scene = new Scene().add(this.opaque, this.translucent, this.turf);
  private readonly size = new Vector3(1, 1, 1);
  /** The distance at which the whole model just fits. The user's zoom is kept as a share of it. */
  private fittingDistance = 1;
  private isDrawPending = false;

  /** Throws if the browser has no WebGL. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener("change", () => this.redraw());
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  /** The camera keeps its angle and zoom from the last model, unless this one `isNew`. */
  show(
    model: Model,
    mesh: Mesh,
    { topRow, hasTurf, isNew }: { topRow: number; hasTurf: boolean; isNew: boolean },
  ): void {
    for (const part of ["opaque", "translucent"] as const) {
      this[part].geometry.dispose();
      this[part].geometry = geometryOf(mesh[part]);
    }
    this.materials.setTiles(model.tiles);
    const [x, y, z] = model.size;
    this.turf.scale.set(x + 2 * TURF.apron, model.ground + TURF.height + TURF.depth, z + 2 * TURF.apron);
    this.turf.position.set(x / 2, -TURF.depth, z / 2);
    this.turf.visible = hasTurf;
    const size = new Vector3(x, Math.min(y, topRow + 1), z);
    if (isNew || !this.size.equals(size)) {
      const offset = isNew ? SOUTH_EAST.clone().multiplyScalar(this.fittingDistance) : this.offset;
      this.size.copy(size);
      this.controls.target.set(x / 2, size.y * 0.4, z / 2);
      this.placeCamera(offset);
    }
    this.redraw();
  }

  turn(angle: number): void {
    this.placeCamera(this.offset.applyAxisAngle(UP, angle));
  }

  markLine(line?: number): void {
    if (this.materials.markLine(line)) this.redraw();
  }

  /** The nearest block under the pointer. */
  pick(pointer: MouseEvent): Picked | undefined {
    const ray = new Raycaster();
    ray.setFromCamera(
      new Vector2(
        (pointer.offsetX / this.canvas.clientWidth) * 2 - 1,
        1 - (pointer.offsetY / this.canvas.clientHeight) * 2,
      ),
      this.camera,
    );
    const [hit] = ray.intersectObjects(this.scene.children.filter((shape) => shape.visible));
    if (!hit || hit.object === this.turf) return undefined;
    const quad = (hit.faceIndex ?? 0) >> 1;
    const quads = (hit.object as Shape).geometry.userData as Quads;
    const [x, y, z, entry] = quads.owners.subarray(quad * 4);
    return { cell: [x, y, z], entry, line: quads.surfaces[quad * 16 + 3] };
  }

  private get offset(): Vector3 {
    return this.camera.position.clone().sub(this.controls.target);
  }

  /** Fits the sphere around the model into the narrower of the two angles of view. */
  private placeCamera(offset: Vector3): void {
    const tangent = Math.tan((FIELD_OF_VIEW / 360) * Math.PI) * Math.min(this.camera.aspect, 1);
    const distance = Math.hypot(this.size.x + 2 * TURF.apron, this.size.y, this.size.z + 2 * TURF.apron) / 2 / tangent;
    this.camera.position.copy(this.controls.target).addScaledVector(offset, distance / this.fittingDistance);
    this.fittingDistance = distance;
    Object.assign(this.camera, { near: distance / 100, far: distance * 6 }).updateProjectionMatrix();
    Object.assign(this.controls, { minDistance: distance / 50, maxDistance: distance * 4 }).update();
    this.redraw();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = clientWidth / clientHeight;
    this.placeCamera(this.offset);
  }

  private redraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame(() => {
      this.isDrawPending = false;
      this.renderer.render(this.scene, this.camera);
    });
  }
}
