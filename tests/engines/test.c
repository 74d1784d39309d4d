/* Checks the errors and the memory, and prints a fingerprint for each recipe that is named. */
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <warren/c/warren.h>

static int code_of(WarrenError* error) {
  const int code = warren_error_code(error);
  assert(error == NULL || strlen(warren_error_message(error)) > 0);
  warren_free(error);
  return code;
}

static long resident_pages(void) {
  long size = 0, resident = 0;
  FILE* file = fopen("/proc/self/statm", "r");
  assert(fscanf(file, "%ld %ld", &size, &resident) == 2);
  fclose(file);
  return resident;
}

int main(int count, char** recipes) {
  WarrenGenerator* generator;
  WarrenDungeon* dungeon;
  WarrenGame* game;
  WarrenBuffer* text;
  WarrenContents all;
  int32_t number;
  assert(code_of(warren_generator_new("{\"recipe\": \"templ\"}", NULL, &generator)) ==
         WARREN_BAD_OPTION);
  assert(generator == NULL);
  assert(code_of(warren_generator_new(NULL, NULL, &generator)) == WARREN_BAD_ARGUMENT);
  assert(code_of(warren_generator_new("{}", NULL, NULL)) == WARREN_BAD_ARGUMENT);
  assert(code_of(warren_generator_new("{\"recipe\": \"slots\", \"rooms\": 2}", NULL, &generator)) ==
         0);
  assert(code_of(warren_generate(generator, NULL, &dungeon)) == WARREN_BAD_ARGUMENT);
  assert(code_of(warren_contents((WarrenDungeon*)generator, &all)) == WARREN_BAD_ARGUMENT);

  WarrenPieces built;
  assert(code_of(warren_generate(generator, "7", &dungeon)) == 0);
  assert(code_of(warren_pieces(dungeon, "{\"walls\": \"line\"}", &built)) == 0);
  warren_free(dungeon);
  assert(built.piece_count > built.collider_count && strcmp(built.colliders[0].kind, "door") == 0);
  warren_free(built.handle);

  long before = 0;
  for (int i = 0; i < 101000; ++i) {
    if (i == 1000) before = resident_pages();
    assert(code_of(warren_generate(generator, "7", &dungeon)) == 0);
    assert(code_of(warren_game_new(dungeon, NULL, NULL, &game)) == 0);
    assert(code_of(warren_tile(dungeon, -1, 0, 0, &number)) == WARREN_OUT_OF_RANGE);
    warren_free(dungeon);
    assert(code_of(warren_game_taken(game, 99, &number)) == WARREN_OUT_OF_RANGE);
    warren_free(game);
  }
  assert(resident_pages() - before < 64);
  warren_free(generator);

  for (int i = 1; i < count; ++i) {
    char config[80];
    snprintf(config, sizeof config, "{\"recipe\": \"%s\"}", recipes[i]);
    assert(code_of(warren_generator_new(config, NULL, &generator)) == 0);
    assert(code_of(warren_generate(generator, "18446744073709551557", &dungeon)) == 0);
    assert(code_of(warren_fingerprint(dungeon, &text)) == 0);
    puts(warren_buffer_data(text));
    warren_free(text);
    warren_free(dungeon);
    warren_free(generator);
  }
  return 0;
}
