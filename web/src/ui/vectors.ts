// Geometry for drawing figures. Physics stays in the core.
import type { Plane, Vec3 } from '../engine/values.ts';

export const UP: Vec3 = [0, 0, 1];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, k: number): Vec3 => [a[0] * k, a[1] * k, a[2] * k];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.hypot(a[0], a[1], a[2]);
export const levelLength = (a: Vec3): number => Math.hypot(a[0], a[1]);
export const unit = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));
export const mix = (a: Vec3, b: Vec3, share: number): Vec3 => add(a, scale(subtract(b, a), share));
export const raised = (a: Vec3, height: number): Vec3 => [a[0], a[1], a[2] + height];
export const same = (a: Vec3, b: Vec3): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
export const normalOf = (plane: Plane): Vec3 => [plane[0], plane[1], plane[2]];
export const heightOver = (plane: Plane, point: Vec3): number => dot(normalOf(plane), point) + plane[3];
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
export const degrees = (radians: number): number => (radians * 180) / Math.PI;
export const radians = (angle: number): number => (angle * Math.PI) / 180;
/** Degrees anticlockwise from +X. */
export const bearingOf = (a: readonly number[]): number => degrees(Math.atan2(a[1], a[0]));

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function centroid(points: readonly Vec3[]): Vec3 {
  return scale(points.reduce(add, [0, 0, 0]), 1 / points.length);
}

export interface Box {
  low: Vec3;
  high: Vec3;
}

export function boxAround(points: readonly Vec3[], margin = 0): Box {
  const low: [number, number, number] = [Infinity, Infinity, Infinity];
  const high: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis] - margin);
      high[axis] = Math.max(high[axis], point[axis] + margin);
    }
  }
  return { low, high };
}

export function boxesMeet(a: Box, b: Box): boolean {
  return [0, 1, 2].every((axis) => a.low[axis] <= b.high[axis] && b.low[axis] <= a.high[axis]);
}

/** The part of a convex polygon that is on the plane's positive side. */
export function clipPolygon(corners: readonly Vec3[], plane: Plane): Vec3[] {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    const here = heightOver(plane, corner);
    const there = heightOver(plane, next);
    const kept = here >= 0 ? [corner] : [];
    return here >= 0 === there >= 0 ? kept : [...kept, mix(corner, next, here / (here - there))];
  });
}

/** The segment in which a convex polygon meets a plane, if it does. */
export function slicePolygon(corners: readonly Vec3[], plane: Plane): [Vec3, Vec3] | undefined {
  const [from, to] = clipPolygon(corners, plane).filter((corner) => !corners.includes(corner));
  return from && to && [from, to];
}

/** A share of the way from one heading to another, in degrees, by the shorter turn. It is not wrapped. */
export function mixHeadings(from: number, to: number, share: number): number {
  return from + (to - from - 360 * Math.round((to - from) / 360)) * share;
}
