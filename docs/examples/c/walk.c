/* Runs down a 30 degree slope for two seconds under two rule sets, through the C API.
 * Usage: walk fixtures/worlds/slope-30.world.json */
#include <footfall.h>
#include <stdio.h>
#include <stdlib.h>

static void check(footfall_status status) {
  if (status != FOOTFALL_OK) {
    fprintf(stderr, "%s\n", footfall_last_error());
    exit(2);
  }
}

static footfall_world* load_world(const char* path, const footfall_rules* rules) {
  FILE* file = fopen(path, "rb");
  const long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  char* bytes = size < 0 ? NULL : malloc((size_t)size + 1);
  if (bytes == NULL) {
    perror(path);
    exit(2);
  }
  rewind(file);
  footfall_world* world = NULL;
  check(footfall_world_load(bytes, fread(bytes, 1, (size_t)size, file), path, rules, &world));
  free(bytes);
  fclose(file);
  return world;
}

static void walk(const char* path, const char* rules_text) {
  footfall_rules* rules = NULL;
  check(footfall_rules_parse(rules_text, &rules));
  footfall_world* world = load_world(path, rules);
  footfall_mover* mover = NULL;
  check(footfall_mover_create(world, rules, NULL, &mover));

  const footfall_position start = {.cell = 0xA9B40013, .origin = {70.3F, 61.7F, 32.88F}};
  const footfall_controls downhill = {.move_x = -4};
  footfall_body body;
  check(footfall_place(mover, &start, &body));
  for (int tick = 0; tick < 60; ++tick) {
    check(footfall_tick(mover, &downhill, 1.0F / 30, &body));
  }
  printf("%s: %.2f m\n", rules_text, start.origin.x - body.position.origin.x);

  footfall_mover_free(mover);
  footfall_world_free(world);
  footfall_rules_free(rules);
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: walk WORLD\n");
    return 2;
  }
  walk(argv[1], "retail");
  walk(argv[1], "retail,away_from_plane=project");
  return 0;
}
