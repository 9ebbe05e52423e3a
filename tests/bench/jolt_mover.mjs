// Jolt's CharacterVirtual, set up as in its own character sample. The physics system is never stepped.
import initJolt from 'jolt-physics';
import { DT, GRAVITY, MOVER } from './peer_geometry.mjs';

const Jolt = await initJolt();
const STATIC = 0;
const MOVING = 1;

function makeInterface() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC, MOVING);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  layers.MapObjectToBroadPhaseLayer(STATIC, new Jolt.BroadPhaseLayer(0));
  layers.MapObjectToBroadPhaseLayer(MOVING, new Jolt.BroadPhaseLayer(1));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
  return new Jolt.JoltInterface(settings);
}

function makeShape(collider) {
  if (collider.kind === 'sphere') {
    return new Jolt.SphereShape(collider.radius, null);
  }
  if (collider.kind === 'cylinder') {
    return new Jolt.CylinderShape(collider.halfHeight, collider.radius, 0.05, null);
  }
  const triangles = new Jolt.TriangleList();
  for (const corners of collider.triangles) {
    triangles.push_back(new Jolt.Triangle(...corners.map((i) => new Jolt.Vec3(...collider.vertices[i]))));
  }
  return new Jolt.MeshShapeSettings(triangles).Create().Get();
}

function addBodies(system, bodies) {
  const shapes = new Map();
  for (const { collider, position, rotation } of bodies) {
    shapes.set(collider, shapes.get(collider) ?? makeShape(collider));
    const place = [new Jolt.RVec3(...position), new Jolt.Quat(...rotation)];
    const settings = new Jolt.BodyCreationSettings(shapes.get(collider), ...place, Jolt.EMotionType_Static, STATIC);
    system.GetBodyInterface().CreateAndAddBody(settings, Jolt.EActivation_DontActivate);
  }
  system.OptimizeBroadPhase();
}

function makeCharacter(system, start) {
  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.CapsuleShape(MOVER.halfHeight, MOVER.radius, null);
  settings.mShapeOffset = new Jolt.Vec3(0, MOVER.halfHeight + MOVER.radius, 0);
  settings.mMaxSlopeAngle = MOVER.steepest;
  settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -MOVER.radius);
  return new Jolt.CharacterVirtual(settings, start, new Jolt.Quat(0, 0, 0, 1), system);
}

export function joltMover({ bodies, start }) {
  const jolt = makeInterface();
  const system = jolt.GetPhysicsSystem();
  addBodies(system, bodies);
  const origin = new Jolt.RVec3(...start);
  const character = makeCharacter(system, origin);
  const steps = new Jolt.ExtendedUpdateSettings();
  steps.mWalkStairsStepUp = new Jolt.Vec3(0, MOVER.stepUp, 0);
  steps.mStickToFloorStepDown = new Jolt.Vec3(0, -MOVER.stepDown, 0);
  const filters = [
    new Jolt.DefaultBroadPhaseLayerFilter(jolt.GetObjectVsBroadPhaseLayerFilter(), MOVING),
    new Jolt.DefaultObjectLayerFilter(jolt.GetObjectLayerPairFilter(), MOVING),
    new Jolt.BodyFilter(),
    new Jolt.ShapeFilter(),
    jolt.GetTempAllocator(),
  ];
  const gravity = new Jolt.Vec3(0, GRAVITY, 0);
  const velocity = new Jolt.Vec3();
  let falling = 0;
  return {
    reset() {
      character.SetPosition(origin);
      character.RefreshContacts(...filters);
      falling = 0;
    },
    tick([x, , z]) {
      falling = (character.GetGroundState() === Jolt.EGroundState_OnGround ? 0 : falling) + GRAVITY * DT;
      velocity.Set(x, falling, z);
      character.SetLinearVelocity(velocity);
      character.ExtendedUpdate(DT, gravity, steps, ...filters);
    },
    position() {
      const at = character.GetPosition();
      return [at.GetX(), at.GetY(), at.GetZ()];
    },
    free: () => Jolt.destroy(jolt),
  };
}
