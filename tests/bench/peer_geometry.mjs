// A Footfall scenario as a general engine wants it: triangles and primitives, Y up, in the start's landblock.

const range = (count) => Array.from({ length: count }, (_, index) => index);

export const yUp = ([x, y, z]) => [x, z, -y];

/** A position under the landblock `id`, in the frame of the landblock `origin`. */
export function inFrame(origin, id, [x, y, z]) {
  return [x + 192 * ((id >> 8) - (origin >> 8)), y + 192 * ((id & 0xff) - (origin & 0xff)), z];
}

function mesh({ vertices, polygons }) {
  const triangles = polygons.flatMap((polygon) =>
    range(polygon.length - 2).map((i) => [polygon[0], polygon[i + 1], polygon[i + 2]]),
  );
  return { kind: 'mesh', vertices: vertices.map(yUp), triangles };
}

/** With the game's diagonals. */
function terrain({ id, heights }) {
  const vertices = range(81).map((i) => {
    const [ix, iy] = [Math.floor(i / 9), i % 9];
    return [24 * ix, 24 * iy, heights[ix]?.[iy] ?? heights];
  });
  const polygons = range(64).flatMap((cell) => {
    const [x, y] = [8 * (id >> 8) + (cell >> 3), 8 * (id & 0xff) + (cell & 7)];
    const hash = Math.imul(0x0ccac033, x * y) - Math.imul(0x421be3bd, x) + Math.imul(0x6c1ac587, y) - 0x519b8f25;
    const sw = 9 * (cell >> 3) + (cell & 7);
    const [nw, se, ne] = [sw + 1, sw + 9, sw + 10];
    return (hash | 0) < 0
      ? [
          [sw, se, ne],
          [sw, ne, nw],
        ]
      : [
          [sw, se, nw],
          [ne, nw, se],
        ];
  });
  return mesh({ vertices, polygons });
}

/** The scenes' round shapes have one part each, on the object's axis, `lift` above its origin. */
function collider(shape) {
  if (shape.polygons) {
    return mesh(shape);
  }
  const [cylinder] = shape.cylinders ?? [];
  return cylinder
    ? { kind: 'cylinder', radius: cylinder.radius, halfHeight: cylinder.height / 2, lift: cylinder.height / 2 }
    : { kind: 'sphere', radius: shape.spheres[0].radius, lift: shape.spheres[0].center[2] };
}

/** `bodies` share their colliders. `moves` is the wanted velocity on each tick. */
export function forPeers({ world, start, inputs }) {
  const origin = Number(start.cell) >>> 16;
  const colliders = new Map(Object.entries(world.shapes).map(([name, shape]) => [name, collider(shape)]));
  const bodies = world.landblocks.flatMap((block) => {
    const cells = block.cells ?? [];
    const placed = [
      ...(block.objects ?? []),
      ...(block.buildings ?? []),
      ...cells,
      ...cells.flatMap((cell) => cell.objects ?? []),
    ];
    const body = (shape, [x, y, z], [w, ...axis] = [1, 0, 0, 0]) => ({
      collider: shape,
      position: yUp(inFrame(origin, Number(block.id), [x, y, z + (shape.lift ?? 0)])),
      rotation: [...yUp(axis), w],
    });
    return [
      body(terrain(block), [0, 0, 0]),
      ...placed.map((one) => body(colliders.get(one.shape), one.position, one.rotation)),
    ];
  });
  const moves = inputs.flatMap(({ ticks, move }) => range(ticks).map(() => yUp([...move, 0])));
  return { bodies, start: yUp(start.position), moves };
}

/** The default mover as a capsule. Its lowest point is at its origin. */
export const MOVER = { radius: 0.48, halfHeight: 0.4375, stepUp: 0.6, stepDown: 1.5, steepest: Math.acos(0.66417414) };
export const DT = 1 / 30;
export const GRAVITY = -9.8;
