/* Plays a bundle through the C library, prints its state, and writes its picture as raw RGBA.
 *
 *     cc -std=c99 host.c -ldabble -o host && ./host game.zip TICKS picture.rgba
 */

#include <dabble.h>
#include <stdio.h>
#include <stdlib.h>

static void check(dabble_result result) {
    if (result != DABBLE_OK) {
        fprintf(stderr, "%s\n", dabble_error());
        exit(1);
    }
}

static FILE* open_file(const char* path, const char* mode) {
    FILE* file = fopen(path, mode);
    if (!file) {
        perror(path);
        exit(1);
    }
    return file;
}

static dabble_bundle load(const char* path) {
    FILE* file = open_file(path, "rb");
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    void* bytes = malloc(size);
    size = bytes ? fread(bytes, 1, size, file) : 0;
    fclose(file);

    dabble_bundle bundle = 0;
    check(dabble_bundle_load(bytes, size, &bundle));
    free(bytes);
    return bundle;
}

int main(int count, char** arguments) {
    if (count != 4) {
        fprintf(stderr, "Usage: host BUNDLE TICKS PICTURE\n");
        return 2;
    }
    const dabble_bundle bundle = load(arguments[1]);
    dabble_world world = 0;
    dabble_view view = 0;
    check(dabble_world_create_game(bundle, NULL, &world));
    check(dabble_view_create(world, &view));

    for (int frame = atoi(arguments[2]); frame > 0; --frame)
        check(dabble_world_update(world, 1.0 / 60));

    const char* state = NULL;
    check(dabble_world_describe(world, &state));
    puts(state);

    dabble_picture picture;
    check(dabble_view_draw(world, view, NULL, NULL, &picture));
    FILE* file = open_file(arguments[3], "wb");
    fwrite(picture.pixels, 4 * (size_t)picture.width, (size_t)picture.height, file);
    fclose(file);

    check(dabble_world_destroy(world));
    check(dabble_bundle_destroy(bundle));
    return 0;
}
