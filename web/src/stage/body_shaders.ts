// Bodies are drawn many at a time. Each copy has a `place`, a `turn` and a `paint`, whose meanings each shader gives.

/** A sphere, drawn on a square that faces the eye. `place` is its centre and radius, and `paint` its colour and fill. */
export const BALL_VERTEX = /* glsl */ `
  attribute vec4 place, turn, paint;
  uniform float stageHeight; // In CSS pixels.
  varying vec2 vAcross;
  flat varying vec4 vBall, vPaint;
  flat varying vec2 vStyle; // Its radius in CSS pixels, and whether its outline is dashed.
  flat varying vec3 vRight, vUp;

  void main() {
    vec3 centre = (viewMatrix * vec4(place.xyz, 1.0)).xyz;
    float metresPerPixel = 2.0 * (isOrthographic ? 1.0 : -centre.z) / (projectionMatrix[1].y * stageHeight);
    float radius = max(place.w, 2.5 * metresPerPixel);
    float near = isOrthographic ? 0.0 : radius / length(centre);
    vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : -normalize(centre);
    vRight = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
    vUp = cross(toEye, vRight);
    vBall = vec4(centre, radius);
    vPaint = paint;
    vStyle = vec2(radius / metresPerPixel, turn.x);
    vAcross = position.xy * (1.0 + 1.0 / vStyle.x);
    float reach = near < 0.95 ? radius * inversesqrt(1.0 - near * near) : 0.0;
    gl_Position = projectionMatrix * vec4(centre + reach * (vAcross.x * vRight + vAcross.y * vUp), 1.0);
  }
`;

export const BALL_FRAGMENT = /* glsl */ `
  uniform mat4 projectionMatrix;
  uniform vec3 ink;
  varying vec2 vAcross;
  flat varying vec4 vBall, vPaint;
  flat varying vec2 vStyle;
  flat varying vec3 vRight, vUp;

  void main() {
    float fromRim = (1.0 - length(vAcross)) * vStyle.x;
    float soft = fwidth(fromRim);
    float cover = clamp(0.5 + fromRim / soft, 0.0, 1.0);
    if (cover < 0.02) discard;
    vec3 normal = vAcross.x * vRight + vAcross.y * vUp + cross(vRight, vUp) * sqrt(max(1.0 - dot(vAcross, vAcross), 0.0));
    vec4 seen = projectionMatrix * vec4(vBall.xyz + vBall.w * normal, 1.0);
    gl_FragDepth = 0.5 + 0.5 * seen.z / seen.w;

    float rim = clamp(0.5 + (1.25 - fromRim) / soft, 0.0, 1.0);
    #if defined(HIDDEN)
      gl_FragColor = vec4(ink, cover * max(0.07, 0.25 * rim));
    #elif defined(OUTLINED)
      float dashes = max(4.0, floor(vStyle.x * 0.9));
      float drawn = vStyle.y > 0.0 ? step(0.4, fract(atan(vAcross.y, vAcross.x) / 6.28318 * dashes)) : 1.0;
      gl_FragColor = vec4(vPaint.rgb, cover * max(vPaint.a, mix(0.35, 0.8, smoothstep(4.0, 14.0, vStyle.x)) * rim * drawn));
    #else
      float lit = 0.5 + 0.5 * dot(normal, normalize(vec3(-0.4, 0.75, 0.55)));
      vec3 matte = mix(vPaint.rgb * mix(0.74, 1.0, smoothstep(0.1, 0.8, lit)), vec3(1.0), 0.14 * smoothstep(0.6, 1.05, lit));
      gl_FragColor = vec4(mix(matte, ink, 0.4 * rim), cover);
    #endif
  }
`;

/** A blot on the ground. `place` is its centre and radius, and `turn` the ground's normal. */
export const BLOT_VERTEX = /* glsl */ `
  attribute vec4 place, turn;
  varying vec2 vAcross;
  void main() {
    vAcross = position.xy;
    vec2 level = place.w * vAcross;
    vec3 point = place.xyz + vec3(level, 0.015 - dot(turn.xy, level) / max(turn.z, 0.3));
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }
`;

export const BLOT_FRAGMENT = /* glsl */ `
  uniform float relief;
  varying vec2 vAcross;
  void main() { gl_FragColor = vec4(0.0, 0.0, 0.0, 0.8 * relief * (1.0 - smoothstep(0.12, 1.0, length(vAcross)))); }
`;

/**
 * A shape's faces or edges. `place` is its origin and scale, `turn` its rotation with W first, and `paint` its colour and
 * opacity. A negative opacity hatches a face, and dashes an edge.
 */
export const SHAPE_VERTEX = /* glsl */ `
  attribute vec4 place, turn, paint;
  varying vec3 vPoint, vNormal;
  flat varying vec4 vPaint;

  vec3 turned(vec3 point) { return point + 2.0 * cross(turn.yzw, cross(turn.yzw, point) + turn.x * point); }

  void main() {
    vPoint = position * place.w;
    vNormal = turned(normal);
    vPaint = paint;
    vec4 seen = viewMatrix * vec4(place.xyz + turned(vPoint), 1.0);
    #ifdef EDGES
      seen.xyz = isOrthographic ? seen.xyz + vec3(0.0, 0.0, 0.01) : seen.xyz * 0.9992;
    #endif
    gl_Position = projectionMatrix * seen;
  }
`;

export const SHAPE_FRAGMENT = /* glsl */ `
  uniform vec3 ink;
  varying vec3 vPoint, vNormal;
  flat varying vec4 vPaint;

  void main() {
    float stripe = (vPoint.x + vPoint.y + vPoint.z) * 5.0;
    float hatch = 1.0 - min(abs(fract(stripe) - 0.5) / max(fwidth(stripe), 1e-6), 1.0);
    #ifdef EDGES
      gl_FragColor = vec4(vPaint.rgb, vPaint.a < 0.0 ? -vPaint.a * step(0.4, fract(stripe)) : vPaint.a);
    #else
      vec3 facing = normalize(gl_FrontFacing ? vNormal : -vNormal);
      vec3 matte = vPaint.rgb * (0.88 + 0.14 * dot(facing, normalize(vec3(-0.35, -0.55, 1.0))));
      gl_FragColor = vPaint.a < 0.0 ? vec4(ink, -vPaint.a * max(hatch, 0.06)) : vec4(matte, vPaint.a);
    #endif
  }
`;
