/** How quads are painted: a corner's colour times the tile's pattern, tinted where the editor's line built them. */
import { DataArrayTexture, LinearMipmapLinearFilter, NearestFilter, ShaderMaterial } from "three";

import { UNITS } from "./model.js";

const vertexShader = `
  attribute vec3 colour;
  attribute vec4 surface;
  uniform float markedLine;
  varying vec3 lit;
  centroid varying vec3 place;
  void main() {
    lit = surface.w == markedLine ? mix(colour, vec3(1.0, 0.78, 0.15), 0.5) : colour;
    place = surface.xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// A tile's red is its lightness in per cent.
const fragmentShader = `
  uniform highp sampler2DArray tiles;
  varying vec3 lit;
  centroid varying vec3 place;
  void main() {
    vec4 tile = texture(tiles, place);
    gl_FragColor = vec4(lit * tile.r * 2.55, tile.a);
  }`;

export class Materials {
  private readonly uniforms = { tiles: { value: new DataArrayTexture() }, markedLine: { value: -1 } };
  readonly opaque = new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.uniforms });
  readonly translucent = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: this.uniforms,
    transparent: true,
    depthWrite: false,
  });

  setTiles(tiles: number[][]): void {
    // A point is a lightness and an opacity. It becomes a pixel with the first in red, green and blue.
    const points = tiles.flat();
    const pixels = Uint8Array.from(
      { length: points.length * 2 },
      (_, i) => points[(i >> 2) * 2 + (i % 4 === 3 ? 1 : 0)],
    );
    const texture = new DataArrayTexture(pixels, UNITS, UNITS, tiles.length);
    Object.assign(texture, {
      magFilter: NearestFilter,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    });
    this.uniforms.tiles.value.dispose();
    this.uniforms.tiles.value = texture;
  }

  /** False if that line is marked already. */
  markLine(line = -1): boolean {
    const before = this.uniforms.markedLine.value;
    this.uniforms.markedLine.value = line;
    return line !== before;
  }
}
