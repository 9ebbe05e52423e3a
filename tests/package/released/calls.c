/* Calls every function of release 0.1.0's C API, and fills in its structs by position. Never edit it. */
#include <footfall.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(holds) ((holds) ? (void)0 : (fprintf(stderr, "%s: %s\n", #holds, footfall_last_error()), exit(1)))

int main(void) {
  const char* level = "{\"format\":\"footfall.world/1\",\"landblocks\":[{\"id\":\"0xA9B4\",\"heights\":0}]}";
  footfall_rules* rules = NULL;
  footfall_world* world = NULL;
  footfall_mover* mover = NULL;
  const footfall_shape shape = footfall_default_shape();
  REQUIRE(strlen(footfall_version()) > 0);
  REQUIRE(sizeof shape == 48 && shape.foot.radius == 0.48F && shape.step_down == 1.5F && shape.edge_slide);
  REQUIRE(footfall_rules_parse("retail", &rules) == FOOTFALL_OK);
  REQUIRE(footfall_world_load(level, strlen(level), "level", rules, &world) == FOOTFALL_OK);
  REQUIRE(footfall_mover_create(world, rules, &shape, &mover) == FOOTFALL_OK);

  const footfall_position start = {0xA9B40001, {10, 10, 0.005F}};
  const footfall_controls east = {4, 0, 0};
  footfall_body body;
  REQUIRE(footfall_place(mover, &start, &body) == FOOTFALL_OK);
  for (int tick = 0; tick < 30; ++tick) {
    REQUIRE(footfall_tick(mover, &east, 1.0F / 30, &body) == FOOTFALL_OK);
  }
  REQUIRE(sizeof body == 80 && body.contact.valid && body.walkable && !body.sliding_normal.valid && body.stalls == 0);

  const footfall_sweep sweep = {start, {10, 11, 0.005F}, body.contact, 0, 1, 1, {0, {0, 0, 0}}, 0};
  footfall_transition transition;
  REQUIRE(footfall_resolve(mover, &sweep, &transition) == FOOTFALL_OK);
  REQUIRE(sizeof transition == 88 && transition.ok && transition.contact.plane.normal.z == 1 && !transition.stopped);

  const footfall_vec3 offset = {1, 0, 0};
  const footfall_footing slope = {{1, {{0.6F, 0, 0.8F}, 0}, 0, 0}, {0, {0, 0, 0}}, 0, shape.foot};
  footfall_adjustment adjustment;
  REQUIRE(footfall_adjust_offset(rules, &offset, &slope, &adjustment) == FOOTFALL_OK);
  REQUIRE(sizeof adjustment == 24 && adjustment.arm == FOOTFALL_ARM_SNAPPED);

  printf("walked %.2f, swept %.2f, steered %.2f, refused %d\n", body.position.origin.x - 10,
         transition.position.origin.y - 10, adjustment.offset.z, footfall_tick(mover, &east, -1, &body));
  footfall_mover_free(mover);
  footfall_world_free(world);
  footfall_rules_free(rules);
  return 0;
}
