// Rapier's character controller, set up as in its user guide. The world is stepped once, to index its colliders.
import Rapier from '@dimforge/rapier3d-compat';
import { DT, GRAVITY, MOVER } from './peer_geometry.mjs';

await Rapier.init();
const GAP = 0.01;
const CENTRE = MOVER.halfHeight + MOVER.radius + GAP;

function describe(collider) {
  if (collider.kind === 'sphere') {
    return Rapier.ColliderDesc.ball(collider.radius);
  }
  if (collider.kind === 'cylinder') {
    return Rapier.ColliderDesc.cylinder(collider.halfHeight, collider.radius);
  }
  return Rapier.ColliderDesc.trimesh(
    new Float32Array(collider.vertices.flat()),
    new Uint32Array(collider.triangles.flat()),
  );
}

export function rapierMover({ bodies, start }) {
  const world = new Rapier.World({ x: 0, y: GRAVITY, z: 0 });
  for (const { collider, position, rotation } of bodies) {
    const [x, y, z, w] = rotation;
    world.createCollider(
      describe(collider)
        .setTranslation(...position)
        .setRotation({ x, y, z, w }),
    );
  }
  const capsule = world.createCollider(Rapier.ColliderDesc.capsule(MOVER.halfHeight, MOVER.radius));
  const controller = world.createCharacterController(GAP);
  controller.enableAutostep(MOVER.stepUp, 0.1, false);
  controller.enableSnapToGround(MOVER.stepDown);
  controller.setMaxSlopeClimbAngle(MOVER.steepest);
  controller.setMinSlopeSlideAngle(MOVER.steepest);
  world.step();
  let at;
  let falling = 0;
  return {
    reset() {
      at = { x: start[0], y: start[1] + CENTRE, z: start[2] };
      capsule.setTranslation(at);
      falling = 0;
    },
    tick([x, , z]) {
      falling += GRAVITY * DT;
      controller.computeColliderMovement(capsule, { x: x * DT, y: falling * DT, z: z * DT });
      const moved = controller.computedMovement();
      at = { x: at.x + moved.x, y: at.y + moved.y, z: at.z + moved.z };
      capsule.setTranslation(at);
      falling = controller.computedGrounded() ? 0 : falling;
    },
    position: () => [at.x, at.y - CENTRE, at.z],
    free: () => world.free(),
  };
}
