/* Footfall's C API, for C, P/Invoke and other foreign function interfaces. See docs/embedding.md.
 *
 * Stability: no struct or function here will change. Later releases only add new ones.
 * Layout:    every field is four bytes wide, so no struct has padding. A flag is an int32_t: zero, or anything else.
 * Units:     metres and seconds, Z up. A point is in the frame of its cell's landblock, indoors too.
 * Errors:    a function that can fail returns a status, and writes to its outputs only if that is FOOTFALL_OK.
 * Threads:   rules and worlds never change, and can be shared. A mover belongs to one thread at a time.
 * Lifetimes: free each handle once, in any order. Freeing NULL does nothing.
 */
#ifndef FOOTFALL_H
#define FOOTFALL_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(FOOTFALL_BUILDING)
#define FOOTFALL_API __declspec(dllexport)
#elif defined(__GNUC__)
#define FOOTFALL_API __attribute__((visibility("default")))
#else
#define FOOTFALL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t footfall_status;
enum {
  FOOTFALL_OK = 0,
  /* An argument was refused. */
  FOOTFALL_BAD_INPUT = 1,
  /* There is no room for the mover at or near the position. */
  FOOTFALL_NO_ROOM = 2,
  FOOTFALL_OUT_OF_MEMORY = 3,
  /* A fault in Footfall itself. */
  FOOTFALL_INTERNAL_ERROR = 4
};

/* The release, such as "0.1.0". */
FOOTFALL_API const char* footfall_version(void);

/* The place and cause of this thread's latest failure, in UTF-8. It is valid until this thread's next failure. */
FOOTFALL_API const char* footfall_last_error(void);

/* ---- Values ---- */

typedef struct footfall_vec3 {
  float x, y, z;
} footfall_vec3;

/* A point's signed distance from it is dot(normal, point) + d. */
typedef struct footfall_plane {
  footfall_vec3 normal;
  float d;
} footfall_plane;

typedef struct footfall_sphere {
  footfall_vec3 center;
  float radius;
} footfall_sphere;

typedef struct footfall_position {
  /* 0xXXYYCCCC: landblock X, landblock Y, cell. */
  uint32_t cell;
  footfall_vec3 origin;
} footfall_position;

/* A surface under the mover. Unless it is valid, the other fields are ignored, and are zero in results. */
typedef struct footfall_contact {
  int32_t valid;
  /* In the frame of `cell`'s landblock. */
  footfall_plane plane;
  uint32_t cell;
  int32_t water;
} footfall_contact;

/* A direction that may be absent. */
typedef struct footfall_normal {
  int32_t valid;
  footfall_vec3 direction;
} footfall_normal;

/* ---- Rules ---- */

typedef struct footfall_rules footfall_rules;

/* `text` is a preset and any changes, as on the command line: "retail", or "ace,push_out=tilted,gravity=-9.8". */
FOOTFALL_API footfall_status footfall_rules_parse(const char* text, footfall_rules** rules);
FOOTFALL_API void footfall_rules_free(footfall_rules* rules);

/* ---- Worlds ---- */

typedef struct footfall_world footfall_world;

/* Builds a world from the bytes of a world file, under the `registration` and `arithmetic` switches of `rules`.
 * `name` is what errors call the file, and may be NULL. */
FOOTFALL_API footfall_status footfall_world_load(const void* bytes, size_t size, const char* name,
                                                 const footfall_rules* rules, footfall_world** world);
FOOTFALL_API void footfall_world_free(footfall_world* world);

/* ---- Movers ---- */

/* What collides. */
typedef struct footfall_shape {
  /* In the mover's frame. The foot is the lower sphere. */
  footfall_sphere foot;
  footfall_sphere head;
  int32_t has_head;
  float step_up;
  float step_down;
  /* It refuses to walk off an edge. */
  int32_t edge_slide;
} footfall_shape;

/* A human character's shape. */
FOOTFALL_API footfall_shape footfall_default_shape(void);

/* A shape in a world under some rules. It has no position of its own, so one mover can tick many bodies. */
typedef struct footfall_mover footfall_mover;

/* `rules` must agree with the world's on `registration` and `arithmetic`. `shape` may be NULL, for the default. */
FOOTFALL_API footfall_status footfall_mover_create(const footfall_world* world, const footfall_rules* rules,
                                                   const footfall_shape* shape, footfall_mover** mover);
FOOTFALL_API void footfall_mover_free(footfall_mover* mover);

/* All that lasts from tick to tick. Copy it to save a moment, and tick the copy to play on from there. */
typedef struct footfall_body {
  footfall_position position;
  /* From jumps, falls and bounces. Walking is no part of it. */
  footfall_vec3 velocity;
  footfall_contact contact;
  int32_t walkable;
  footfall_normal sliding_normal;
  /* For how many sub-steps it has failed to move, from 0 to 3. */
  int32_t stalls;
} footfall_body;

typedef struct footfall_controls {
  /* The wanted ground velocity along the landblock's axes. */
  float move_x, move_y;
  /* A launch speed, or 0. It is dropped unless the body is on walkable ground. */
  float jump;
} footfall_controls;

/* Makes a body at rest at or near `start`: row 0 of a trace. */
FOOTFALL_API footfall_status footfall_place(footfall_mover* mover, const footfall_position* start, footfall_body* body);

/* Plays one tick of `dt` seconds. It allocates nothing. */
FOOTFALL_API footfall_status footfall_tick(footfall_mover* mover, const footfall_controls* controls, float dt,
                                           footfall_body* body);

/* ---- One transition ---- */

typedef struct footfall_sweep {
  footfall_position start;
  /* In the frame of `start`. */
  footfall_vec3 goal;
  /* The surface that the mover was touching. */
  footfall_contact contact;
  /* It is moving off that surface, whose plane is then only remembered. */
  int32_t leaving;
  /* It has contact and is not leaving. This may be set without a plane. */
  int32_t grounded;
  int32_t on_walkable;
  footfall_normal sliding_normal;
  int32_t stalls;
} footfall_sweep;

typedef struct footfall_transition {
  /* It succeeded and ended in a cell. If not, the mover stays where it was, and only `stopped` applies. */
  int32_t ok;
  footfall_position position;
  footfall_contact contact;
  footfall_normal collision_normal;
  footfall_normal sliding_normal;
  int32_t stalls;
  /* The body's velocity is to be zeroed. */
  int32_t stopped;
} footfall_transition;

/* Carries the mover as far towards the goal as it can go, with no gravity, friction or bounce.
 * Retail: CTransition::find_transitional_position. */
FOOTFALL_API footfall_status footfall_resolve(footfall_mover* mover, const footfall_sweep* sweep,
                                              footfall_transition* transition);

/* ---- adjust_offset alone ---- */

/* All that adjust_offset reads, besides the offset and the rules. */
typedef struct footfall_footing {
  footfall_contact contact;
  footfall_normal sliding_normal;
  /* The trial position's cell, and the foot sphere there. */
  uint32_t cell;
  footfall_sphere foot;
} footfall_footing;

/* The branches of adjust_offset, which docs/adjust-offset.md draws. */
enum {
  FOOTFALL_ARM_FREE = 0,
  FOOTFALL_ARM_ALONG_OBSTACLE = 1,
  FOOTFALL_ARM_CREASE = 2,
  FOOTFALL_ARM_NO_CREASE = 3,
  FOOTFALL_ARM_INTO_PLANE = 4,
  FOOTFALL_ARM_SNAPPED = 5,
  FOOTFALL_ARM_TOO_STEEP_TO_SNAP = 6,
  FOOTFALL_ARM_PROJECTED = 7
};

typedef struct footfall_adjustment {
  footfall_vec3 offset;
  /* How far the push-out raises the trial position, or 0. */
  float lift;
  /* The sliding normal is still valid, because the offset presses on it. */
  int32_t sliding;
  /* One of FOOTFALL_ARM_*. */
  int32_t arm;
} footfall_adjustment;

/* Steers one sub-step's offset along the ground and round the last obstacle. Retail: CTransition::adjust_offset. */
FOOTFALL_API footfall_status footfall_adjust_offset(const footfall_rules* rules, const footfall_vec3* offset,
                                                    const footfall_footing* footing, footfall_adjustment* adjustment);

#ifdef __cplusplus
}
#endif

#endif
