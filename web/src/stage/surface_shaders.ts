// The look of a card model. Colours are the CSS tokens as they are, so lit level ground is exactly --ground.

/** The share of the focus's radius at which the world starts to fade into the paper. */
export const FADE_START = 0.62;

const SHARED = /* glsl */ `
  const float TERRAIN = 0.0, BUILDING = 1.0, OBJECT = 2.0, ROOM = 3.0;
  varying vec3 vPoint;
  varying vec3 vNormal;
  flat varying vec3 vStyle; // Kind, tint, and whether it is cut.
  flat varying vec3 vName;
`;

export const SURFACE_VERTEX = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  ${SHARED}
  attribute vec3 style;
  attribute vec3 name;

  void main() {
    vPoint = position;
    vNormal = normal;
    vStyle = style;
    vName = name;
    vec4 worldPosition = vec4(position, 1.0);
    vec3 transformedNormal = normalMatrix * normal;
    #include <shadowmap_vertex>

    // Where surfaces coincide, an edge shows over a floor, and a floor over the terrain.
    #ifdef EDGES
      float behind = -2.0;
    #else
      float behind = ROOM - style.x;
    #endif
    vec4 seen = viewMatrix * worldPosition;
    seen.xyz = isOrthographic ? seen.xyz - vec3(0.0, 0.0, 0.004 * behind) : seen.xyz * (1.0 + 0.0003 * behind);
    gl_Position = projectionMatrix * seen;
  }
`;

const CUTS = /* glsl */ `
  uniform float cutHeight;
  uniform bool cutsTerrain;
  uniform vec4 section;
  uniform float sectionDepth;
  uniform vec3 focus; // Its centre in plan, and its radius.

  bool aboveCut() { return vPoint.z > cutHeight && (vStyle.z > 0.5 || (cutsTerrain && vStyle.x == TERRAIN)); }
  float intoSection() { return dot(section.xyz, vPoint) + section.w; }
  bool outsideSection() { return intoSection() < 0.0 || intoSection() > sectionDepth; }
  float presence() { return 1.0 - smoothstep(${FADE_START}, 1.0, distance(vPoint.xy, focus.xy) / focus.z); }
`;

const BACKDROP = /* glsl */ `
  uniform vec3 paper, ink, ground;

  /** What lies beyond the world: paper for the sky, and a haze under the true horizon. \`rise\` is the sight line's Z. */
  vec3 backdrop(float rise) {
    float below = clamp(0.5 - rise / max(fwidth(rise), 1e-6), 0.0, 1.0);
    return isOrthographic ? paper : mix(paper, mix(ground, ink, 0.04), 0.75 * below * smoothstep(-0.17, 0.0, rise));
  }
`;

/** It is given one triangle that covers the screen. */
export const BACKDROP_VERTEX = /* glsl */ `
  varying vec3 vSight;
  void main() {
    vSight = vec3(position.x / projectionMatrix[0].x, position.y / projectionMatrix[1].y, -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }
`;

export const BACKDROP_FRAGMENT = /* glsl */ `
  ${BACKDROP}
  varying vec3 vSight;
  void main() { gl_FragColor = vec4(backdrop(normalize(vSight).z), 1.0); }
`;

export const SHADOW_FRAGMENT = /* glsl */ `
  ${SHARED}
  ${CUTS}
  void main() {
    if (aboveCut() || outsideSection() || vStyle.x == TERRAIN) discard;
    gl_FragColor = vec4(1.0);
  }
`;

export const EDGE_FRAGMENT = /* glsl */ `
  ${SHARED}
  ${CUTS}
  uniform vec3 ink;
  void main() {
    if (outsideSection()) discard;
    float strength = aboveCut() ? 0.09 : vStyle.x == TERRAIN ? 0.14 : 0.34;
    gl_FragColor = vec4(ink, strength * presence());
  }
`;

export const SURFACE_FRAGMENT = /* glsl */ `
  #include <common>
  #include <bsdfs>
  #include <lights_pars_begin>
  #include <shadowmap_pars_fragment>
  #include <shadowmask_pars_fragment>
  ${SHARED}
  ${CUTS}
  ${BACKDROP}
  uniform vec3 steep, wall, water, tints[4];
  uniform vec3 sun;
  uniform float relief; // How much darker a face gets in the shade.
  uniform float floorZ, landingZ;
  uniform vec4 feet[2]; // Each mover's foot sphere. A radius of 0 is no mover.
  uniform vec4 bodies[2]; // A sphere round each whole mover.
  uniform vec3 litName;

  /** 1 on lines a pixel wide at the whole values of a coordinate, fading where they would crowd. */
  float rule(float at) {
    float perPixel = max(fwidth(at), 1e-6);
    return (1.0 - min(abs(fract(at - 0.5) - 0.5) / perPixel, 1.0)) * (1.0 - smoothstep(0.12, 0.4, perPixel));
  }

  /** Layers of card, this many metres thick: each has a contour line for its edge, and shades the one below. */
  float layers(float thickness) {
    float at = vPoint.z / thickness;
    float shade = pow(fract(at), 3.0) * (1.0 - smoothstep(0.06, 0.25, fwidth(at)));
    return max(rule(at), 0.22 * shade);
  }

  vec3 material(vec3 normal) {
    float tilt = length(normal.xy);
    float sloped = smoothstep(0.004, 0.012, tilt);
    // On a slope the grid gives way to the contours. Every second metre's is heavier, and shows from further off.
    float grid = max(rule(vPoint.x), rule(vPoint.y)) * (1.0 - 0.55 * smoothstep(0.0, 0.2, tilt));
    float contours = sloped * max(0.6 * layers(0.5), max(rule(vPoint.z / 2.0), 0.6 * rule(vPoint.z / 10.0)));
    float hatch = rule(vPoint.z * 4.0);
    bool tinted = vStyle.y >= 0.0;
    vec3 tint = tinted ? tints[int(vStyle.y)] : vStyle.y < -1.5 ? water : ground;
    // A face darkens towards the colour of steep ground as it nears that angle, whichever way it faces.
    vec3 card = mix(vStyle.x == OBJECT ? mix(tint, wall, 0.7) : tint, steep, 0.6 * tilt);
    if (normal.z >= floorZ) return mix(card, ink, max(0.09 * grid, 0.3 * contours));
    if (normal.z > landingZ) return mix(steep, ink, max(0.16 * hatch, 0.3 * contours));
    return tinted ? mix(wall, tint, 0.4) : wall;
  }

  /** Shade is a little warm, as on card. */
  vec3 light(vec3 normal) {
    float sky = 0.5 + 0.5 * normal.z;
    float sunlit = min(max(dot(normal, sun), 0.0) / sun.z * (1.25 - 0.25 * abs(normal.z)), 1.15) * getShadowMask();
    return 1.0 + relief * vec3(0.88, 0.98, 1.14) * (0.1 - pow(max(1.0 - 0.45 * sky - 0.55 * sunlit, 0.0), 1.3));
  }

  float contactShadow(vec4 foot, vec3 normal) {
    float drop = foot.z - vPoint.z;
    if (foot.w == 0.0 || normal.z < landingZ || drop < -foot.w) return 0.0;
    float blur = 1.0 + 0.25 * max(drop - foot.w, 0.0) / foot.w;
    return (1.0 - smoothstep(0.15, 1.25, distance(vPoint.xy, foot.xy) / (foot.w * sqrt(blur)))) / blur;
  }

  /** 1 where this face stands between the eye and the mover, easing to 0 round about. An outer wall thins all over. */
  float hides(vec4 body, vec3 facing, vec3 toEye) {
    vec3 offset = vPoint - body.xyz;
    if (body.w == 0.0 || dot(offset, facing) <= 0.0) return 0.0;
    float whole = vStyle.x == BUILDING && vStyle.z > 0.5 && facing.z < landingZ ? 0.6 : 0.0;
    float along = dot(offset, toEye);
    float window = 1.0 - smoothstep(1.2, 2.6, length(offset - along * toEye) / body.w);
    // Seen from above, nothing that is lower than the mover's feet can be in the way.
    float overFeet = toEye.z < 0.0 ? 1.0 : smoothstep(0.0, 0.3, offset.z + body.w);
    return max(whole, window * overFeet * smoothstep(0.0, 0.3, along));
  }

  void main() {
    vec3 facing = normalize(gl_FrontFacing ? vNormal : -vNormal);
    vec3 toEye = isOrthographic ? transpose(mat3(viewMatrix))[2] : normalize(cameraPosition - vPoint);
    vec3 colour = material(facing) * light(facing);
    vec3 beyond = backdrop(-toEye.z);
    // The inside of a solid shows only where it is cut, and then stands for the cut's face.
    if (!gl_FrontFacing) colour = mix(wall, steep, 0.4);
    colour = mix(colour, ink, 0.35 * (1.0 - min((sectionDepth - intoSection()) / max(fwidth(intoSection()), 1e-6) / 1.5, 1.0)));
    if (aboveCut() || outsideSection() || presence() == 0.0 || (vStyle.x == TERRAIN && !gl_FrontFacing)) discard;

    bool roomFromOutside = vStyle.x == ROOM && !gl_FrontFacing;
    float fade = roomFromOutside ? 1.0 : max(hides(bodies[0], facing, toEye), hides(bodies[1], facing, toEye));
    #ifdef FADED
      if (fade == 0.0) discard;
    #else
      if (fade > 0.0) discard;
    #endif

    colour *= 1.0 - relief * (contactShadow(feet[0], facing) + 0.45 * contactShadow(feet[1], facing));
    bool lit = vName.xy == litName.xy && (litName.z < 0.0 || vName.z == litName.z);
    if (lit) colour = mix(colour, mix(tints[2], ink, 0.04), vStyle.x == TERRAIN ? 0.5 : 0.85);
    gl_FragColor = vec4(mix(beyond, colour, presence()), mix(1.0, lit ? 0.6 : 0.15, fade));
  }
`;
