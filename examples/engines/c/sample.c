/* Draws a temple, asks for a hint, and prints the fingerprint. */
#include <stdio.h>
#include <stdlib.h>
#include <warren/c/warren.h>

static void must(WarrenError* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", warren_error_message(error));
  warren_free(error);
  exit(1);
}

int main(void) {
  WarrenGenerator* generator;
  WarrenDungeon* dungeon;
  WarrenContents all;
  must(warren_generator_new("{\"recipe\": \"temple\"}", NULL, &generator));
  must(warren_generate(generator, "7", &dungeon));
  must(warren_contents(dungeon, &all));

  const WarrenFloor ground = all.floors[0];
  for (int y = 0; y < ground.height; ++y) {
    for (int x = 0; x < ground.width; ++x)
      putchar(all.legend[ground.tiles[y * ground.width + x]].symbol);
    putchar('\n');
  }

  WarrenGame* game;
  WarrenHint hint;
  must(warren_game_new(dungeon, NULL, NULL, &game));
  must(warren_game_hint(game, &hint));
  printf("%d rooms. First, %s.\n", all.room_count, hint.text);

  WarrenBuffer* fingerprint;
  must(warren_fingerprint(dungeon, &fingerprint));
  puts(warren_buffer_data(fingerprint));

  warren_free(fingerprint);
  warren_free(game);
  warren_free(dungeon);
  warren_free(generator);
  return 0;
}
