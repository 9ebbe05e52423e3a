/* Footfall's C API, for C, P/Invoke and other foreign function interfaces. See docs/embedding.md.
 *
 * Stability: no struct or function here will change. Later releases only add new ones.
 * Layout:    every field is four bytes wide, so no struct has padding. A flag is an int32_t: zero, or anything else.
 * Units:     metres and seconds, Z up. A point is in the frame of its cell's landblock, indoors too.
 * Errors:    a function that can fail returns a status, and writes to its outputs only if that is FOOTFALL_OK.
 * Threads:   rules and worlds never change, and can be shared. A mover or an actor belongs to one thread at a time.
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

/* Plays one tick of `dt` seconds. It allocates nothing. A body has no clock, so rules with an `fps` need an actor. */
FOOTFALL_API footfall_status footfall_tick(footfall_mover* mover, const footfall_controls* controls, float dt,
                                           footfall_body* body);

/* ---- Characters ---- */

typedef struct footfall_character {
  /* The two skills, as buffed. */
  int32_t run, jump;
  /* Load over capacity: 1 is the game's 100%. */
  float burden;
  /* Its stamina is 0. */
  int32_t exhausted;
} footfall_character;

typedef struct footfall_abilities {
  /* Of a forward run, at scale 1. */
  float run_speed;
  /* Under the game's gravity. */
  float jump_height;
  float launch_speed;
  /* In stamina. */
  int32_t jump_cost;
  /* If not, its load forbids the jump that the three fields above describe. */
  int32_t can_jump;
} footfall_abilities;

/* `extent` is how full the jump's power bar is, from 0 to 1. */
FOOTFALL_API footfall_status footfall_character_abilities(const footfall_rules* rules,
                                                          const footfall_character* character, float extent,
                                                          footfall_abilities* abilities);

/* ---- Actors ---- */

/* A mover that keeps its own body, and so can turn, charge a jump and keep the frame clock of its rules' `fps`.
 * See docs/controls.md and docs/replays.md. */
typedef struct footfall_actor footfall_actor;

typedef struct footfall_quaternion {
  float w, x, y, z;
} footfall_quaternion;

/* A heading that may be absent. */
typedef struct footfall_heading {
  int32_t valid;
  /* Clockwise from north, which is +Y, within 360 either way. */
  float degrees;
} footfall_heading;

typedef struct footfall_actor_setup {
  footfall_shape shape;
  /* It multiplies the spheres, the step heights and the ground speed. */
  float scale;
  /* A refused step keeps its turn. */
  int32_t free_heading;
  /* It slides as a sled. */
  int32_t sledding;
  /* It has `character`, and is driven by keys. If not, it is driven by a move and a jump, or by offsets. */
  int32_t keyed;
  footfall_character character;
  /* It is placed at or near this position, with this velocity. The other fields count only with `as_given`. */
  footfall_body start;
  /* It is not placed, but begins exactly as `start` says, as a replay does. Its contact is in its own cell. */
  int32_t as_given;
  /* For an actor that is keyed. */
  footfall_heading heading;
  /* For one that is not. */
  footfall_quaternion rotation;
} footfall_actor_setup;

/* The game's human: keyed, with `free_heading` and skills of 100, facing north. It still needs `start.position`. */
FOOTFALL_API footfall_actor_setup footfall_default_actor_setup(void);

/* `rules` must agree with the world's on `registration` and `arithmetic`. */
FOOTFALL_API footfall_status footfall_actor_create(const footfall_world* world, const footfall_rules* rules,
                                                   const footfall_actor_setup* setup, footfall_actor** actor);
/* Saves a moment: the copy plays on by itself. */
FOOTFALL_API footfall_status footfall_actor_copy(const footfall_actor* actor, footfall_actor** copy);
FOOTFALL_API void footfall_actor_free(footfall_actor* actor);

/* Gives a keyed actor other skills or another burden, from its next tick on. */
FOOTFALL_API footfall_status footfall_actor_set_character(footfall_actor* actor, const footfall_character* character);

enum {
  FOOTFALL_KEY_NONE = 0,
  FOOTFALL_KEY_FORWARD = 1,
  FOOTFALL_KEY_BACKWARD = 2,
  FOOTFALL_KEY_STRAFE_RIGHT = 3,
  FOOTFALL_KEY_STRAFE_LEFT = 4,
  FOOTFALL_KEY_TURN_RIGHT = 5,
  FOOTFALL_KEY_TURN_LEFT = 6,
  FOOTFALL_KEY_WALK = 7,
  FOOTFALL_KEY_JUMP = 8
};

/* One tick's input. All zeros is none. */
typedef struct footfall_input {
  /* Each FOOTFALL_KEY_* that is held, in the order of pressing: of two opposed keys, the later counts. */
  int32_t keys[8];
  /* Face this way at once. Under a frame clock it waits for the next frame, while the rest stays the same. */
  footfall_heading heading;
  /* No frame is drawn in this tick. It has no effect without a frame clock. */
  int32_t hitch;
  /* For an actor that is not keyed, and is neither turned nor a sled. */
  footfall_controls controls;
  /* For a replay: the walk that was recorded, in the actor's own frame, where +Y is ahead. */
  int32_t has_offset;
  footfall_vec3 offset;
} footfall_input;

/* Plays one tick of `dt` seconds. It allocates nothing. */
FOOTFALL_API footfall_status footfall_actor_tick(footfall_actor* actor, const footfall_input* input, float dt);

enum {
  FOOTFALL_JUMP_NONE = 0,
  /* The key is held, and the bar fills. A charge that began at a standstill keeps the actor in place. */
  FOOTFALL_JUMP_CHARGING = 1,
  FOOTFALL_JUMP_STANDING = 2,
  /* These last one tick: a launch, and the two refusals. */
  FOOTFALL_JUMP_LAUNCHED = 3,
  FOOTFALL_JUMP_AIRBORNE = 4,
  FOOTFALL_JUMP_OVERLOADED = 5
};

typedef struct footfall_actor_state {
  footfall_body body;
  footfall_quaternion rotation;
  /* The same in degrees, from 0 up to 360, for an actor that is upright. */
  float heading;
  /* The jump's power bar, from 0 to 1. In the tick of a release it is the jump's extent. */
  float power;
  /* One of FOOTFALL_JUMP_*. */
  int32_t jump;
} footfall_actor_state;

/* It allocates nothing. */
FOOTFALL_API footfall_status footfall_actor_read(const footfall_actor* actor, footfall_actor_state* state);

/* Under a frame clock, a tick has any number of updates. This counts those of the last tick, and writes the lengths of
 * the first `capacity` to `seconds`, which may be NULL if that is 0. Without a frame clock the count is 0. */
FOOTFALL_API footfall_status footfall_actor_quanta(const footfall_actor* actor, float* seconds, size_t capacity,
                                                   size_t* count);

/* ---- Other bodies ---- */

/* An actor can have up to 1,000 other bodies round it, and footfall_actor_tick plays them all. footfall_actor_copy
 * saves them all. Its rules must have an `fps` of 0. See docs/bodies.md. */

/* One of an actor's bodies. They count from 1, in the order in which they take their turns. The actor goes last. */
typedef int32_t footfall_id;
enum {
  FOOTFALL_ID_ACTOR = 0,
  FOOTFALL_ID_NONE = -1,
  /* As what a missile hit: the terrain, a building, a room or an object of the world. */
  FOOTFALL_ID_ENVIRONMENT = -2
};

/* Makes an actor from the bytes of a scenario file. Its bodies, their inputs, its events and its camera play as the
 * actor is ticked. The mover's own `inputs` are not played, and `dt` is not used.
 * `world` stands in for a path or a `place`, and may be NULL if the file holds its world. `rules` replace the file's,
 * and may be NULL. `name` is what errors call the file, and may be NULL. */
FOOTFALL_API footfall_status footfall_actor_load(const void* bytes, size_t size, const char* name,
                                                 const footfall_world* world, const footfall_rules* rules,
                                                 footfall_actor** actor);

enum {
  /* These two are walkers. */
  FOOTFALL_KIND_PLAYER = 0,
  FOOTFALL_KIND_CREATURE = 1,
  FOOTFALL_KIND_ITEM = 2,
  /* A door, a chest or a corpse, which never moves. */
  FOOTFALL_KIND_FIXTURE = 3,
  /* These two are missiles. */
  FOOTFALL_KIND_ARROW = 4,
  FOOTFALL_KIND_SPELL = 5
};

/* Two players block each other if both are PK, if both are LITE, or if either is IMPENETRABLE. */
enum { FOOTFALL_PK_NO = 0, FOOTFALL_PK_PK = 1, FOOTFALL_PK_LITE = 2, FOOTFALL_PK_IMPENETRABLE = 3 };

/* A number that may be absent. */
typedef struct footfall_number {
  int32_t valid;
  float value;
} footfall_number;

/* A field that is not for the kind must stay as footfall_default_body_setup gives it. */
typedef struct footfall_body_setup {
  /* One of FOOTFALL_KIND_*. */
  int32_t kind;
  footfall_position start;
  /* A walker that is turned cannot be steered. */
  footfall_quaternion rotation;
  float scale;
  /* It blocks no one, and only the world blocks it. An open door is ethereal. */
  int32_t ethereal;
  /* For all but missiles: a missile does not count it as hit. If it is ethereal too, nothing meets it at all. */
  int32_t ignore_collisions;
  /* For a player: one of FOOTFALL_PK_*. */
  int32_t pk;

  /* The rest is for all but fixtures. */
  footfall_vec3 velocity;
  footfall_shape shape;
  /* Each replaces the rules' constant. */
  footfall_number friction, elasticity;
  /* A collision stops it dead. */
  int32_t inelastic;
  /* For an item or a missile. */
  int32_t gravity;
  /* For a missile: it faces along its path. */
  int32_t align_path;
  /* For a missile: the one walker that it can hit, or FOOTFALL_ID_NONE for any. */
  footfall_id target;
} footfall_body_setup;

/* The usual values for one of FOOTFALL_KIND_*. It still needs `start`. */
FOOTFALL_API footfall_body_setup footfall_default_body_setup(int32_t kind);

/* The body enters at the end of the next tick, if there is room. To shoot is to add a missile with a velocity.
 * Its `name` must be new, or that of a body of the same kind that has left or was refused, whose id it then takes. So
 * reusing names keeps a long game within the limit.
 * Others meet its spheres, unless one of these is not NULL, as one must be for a fixture: `shape_name` names one of the
 * world's shapes, and `shape_json` is a shape as a world file would have it. */
FOOTFALL_API footfall_status footfall_actor_add_body(footfall_actor* actor, const char* name,
                                                     const footfall_body_setup* setup, const char* shape_name,
                                                     const char* shape_json, footfall_id* body);

/* Gives FOOTFALL_ID_NONE if no body has the name. The actor's is "mover". */
FOOTFALL_API footfall_status footfall_actor_find_body(const footfall_actor* actor, const char* name, footfall_id* body);
/* The ids run from 1 to `count`. */
FOOTFALL_API footfall_status footfall_actor_count_bodies(const footfall_actor* actor, int32_t* count);
/* In UTF-8. It is valid until a body is added or the actor is freed. */
FOOTFALL_API footfall_status footfall_actor_body_name(const footfall_actor* actor, footfall_id body, const char** name);

/* Gives a walker other than the actor its move and jump, for the next tick alone. It allocates nothing. */
FOOTFALL_API footfall_status footfall_actor_steer(footfall_actor* actor, footfall_id body,
                                                  const footfall_controls* controls);

/* These four happen at the start of the next tick, in the order of the calls. Each does nothing to a body that is not
 * in the world by then. */

/* Opens or shuts a door, or does the same to a walker. It stays open, and `waiting`, while someone is in its way. */
FOOTFALL_API footfall_status footfall_actor_set_ethereal(footfall_actor* actor, footfall_id body, int32_t ethereal);
/* For a walker. If there is no room it stays where it is, and is refused. */
FOOTFALL_API footfall_status footfall_actor_teleport(footfall_actor* actor, footfall_id body,
                                                     const footfall_position* to);
/* For any but the actor. */
FOOTFALL_API footfall_status footfall_actor_remove_body(footfall_actor* actor, footfall_id body);
/* Asks whether one walker has a line of sight to another. The answer is among that tick's incidents. */
FOOTFALL_API footfall_status footfall_actor_look(footfall_actor* actor, footfall_id body, footfall_id other);

enum {
  /* It has yet to enter, or was refused. */
  FOOTFALL_PRESENCE_OUTSIDE = 0,
  FOOTFALL_PRESENCE_INSIDE = 1,
  /* It was removed, or its flight has ended. Its state stays as it was then. */
  FOOTFALL_PRESENCE_LEFT = 2
};

typedef struct footfall_body_state {
  /* One of FOOTFALL_PRESENCE_*. While it is outside, only `hit` applies. */
  int32_t presence;
  footfall_body body;
  footfall_quaternion rotation;
  int32_t ethereal;
  /* It is ethereal only because someone is in its way. */
  int32_t waiting;
  /* What ended a missile's flight, or FOOTFALL_ID_NONE. */
  footfall_id hit;
} footfall_body_state;

/* For any body, or the actor. It allocates nothing. */
FOOTFALL_API footfall_status footfall_actor_read_body(const footfall_actor* actor, footfall_id body,
                                                      footfall_body_state* state);

enum {
  /* There was no room for it to enter, or to teleport. `other` is FOOTFALL_ID_NONE. */
  FOOTFALL_INCIDENT_REFUSED = 0,
  /* It ran into the other, or passed through it. A teleport and the turn after it may each report the same one. */
  FOOTFALL_INCIDENT_TOUCHED = 1,
  /* The two answers to a look. */
  FOOTFALL_INCIDENT_SAW = 2,
  FOOTFALL_INCIDENT_DID_NOT_SEE = 3
};

typedef struct footfall_incident {
  footfall_id body;
  /* One of FOOTFALL_INCIDENT_*. */
  int32_t what;
  footfall_id other;
} footfall_incident;

/* Counts what happened in the last tick, and writes the first `capacity`, in order, to `incidents`, which may be NULL
 * if that is 0. It allocates nothing. */
FOOTFALL_API footfall_status footfall_actor_incidents(const footfall_actor* actor, footfall_incident* incidents,
                                                      size_t capacity, size_t* count);

/* The game's camera, which is swept from the pivot as far along the offset as it can go. Both are in the actor's frame,
 * where +Y is ahead. The usual pivot is (0, 0, 1.5). */
typedef struct footfall_camera {
  footfall_vec3 offset;
  footfall_vec3 pivot;
} footfall_camera;

/* It is swept at once, and after every tick. NULL takes the camera away. */
FOOTFALL_API footfall_status footfall_actor_set_camera(footfall_actor* actor, const footfall_camera* camera);
/* Where the camera is. Without one, it gives all zeros. */
FOOTFALL_API footfall_status footfall_actor_eye(const footfall_actor* actor, footfall_position* eye);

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
