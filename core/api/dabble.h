/* Dabble's C interface: it runs what was tuned in the editor inside a game's own engine, which is
 * called the host. This header is C99. The manual's page "The C library" has an example.
 *
 * Errors. Every call returns DABBLE_OK or the kind of its error, and dabble_error() has the
 * message. A call that fails changes nothing. A stale handle, a null pointer and a number that is
 * not finite or out of range are all errors.
 *
 * Ownership. The library copies what it is given, so arguments need not outlive the call. Text that
 * it returns is its own, and lasts until the same bundle or world next returns text. Destroy each
 * bundle and world. A world's entities, tiles, views and states go with it, and a world keeps its
 * bundle's contents alive.
 *
 * Threads. Any thread may make any call. Calls on one world wait for each other, so a sound thread
 * may mix while another thread steps. Different worlds run side by side.
 *
 * Units. Places are in world units with y pointing up, angles are counter-clockwise radians, and
 * times are seconds. Pictures are in pixels with y pointing down. All text is UTF-8. */

#ifndef DABBLE_H
#define DABBLE_H

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C */

#include <stddef.h>
#include <stdint.h>

#ifndef DABBLE_API
#define DABBLE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A later library with the same major version does all that an earlier one did. */
enum { DABBLE_VERSION_MAJOR = 1, DABBLE_VERSION_MINOR = 1 };

/* The library's major version times 1000, plus its minor version. */
DABBLE_API int32_t dabble_version(void);

typedef int32_t dabble_result;
enum {
    DABBLE_OK = 0,
    DABBLE_BAD_HANDLE = 1,   /* Destroyed, removed, of another kind or of another world. */
    DABBLE_BAD_ARGUMENT = 2, /* Null, out of range, or of no use for this entity. */
    DABBLE_NOT_FOUND = 3,    /* Nothing has that name. */
    DABBLE_BAD_DATA = 4,     /* A bundle, a message, a path or a value cannot be read. */
    DABBLE_LIMIT = 5,        /* There is no room, or no memory. */
    DABBLE_FAULT = 6         /* A fault of the library's own. */
};

/* The message of the last call on this thread that failed. */
DABBLE_API const char* dabble_error(void);

/* Handles are opaque. None is 0, and none is ever given out twice. */
typedef uint32_t dabble_bundle;
typedef uint32_t dabble_world;
typedef uint32_t dabble_entity;
typedef uint32_t dabble_tiles;
typedef uint32_t dabble_view;
typedef uint32_t dabble_state;

/* ---- Bundles ---- */

DABBLE_API dabble_result dabble_bundle_load(const void* bytes, size_t size, dabble_bundle* bundle);
DABBLE_API dabble_result dabble_bundle_destroy(dabble_bundle bundle);

/* A JSON list of names. `kind` is a folder of the project, such as "levels" or "prefabs", or
 * "effects" for the prefabs and the levels' effects, liquids and creatures together. */
DABBLE_API dabble_result dabble_bundle_names(dabble_bundle bundle, const char* kind,
                                             const char** json);

/* For an inspector: a JSON list of what can be tuned in an instance of `name`, which is as for
 * dabble_entity_start. Each has a "path", a "value", its "min", "max", "unit" and "choices", and a
 * "kind": "flag", "whole", "number", "choice", "color", "vector", or "range" for a least and a
 * greatest value. */
DABBLE_API dabble_result dabble_bundle_properties(dabble_bundle bundle, const char* name,
                                                  const char** json);

/* Reads or sets a property of an asset, such as "colors.3" of "palettes/night", as JSON. The asset
 * "project" has the settings. Every world of the bundle follows a change. */
DABBLE_API dabble_result dabble_bundle_get(dabble_bundle bundle, const char* asset,
                                           const char* path, const char** json);
DABBLE_API dabble_result dabble_bundle_set(dabble_bundle bundle, const char* asset,
                                           const char* path, const char* json);

/* The live link. The library has no network code, so a game that does not call these has no link.
 * Begin each connection with dabble_link_open. Connect by TCP to 127.0.0.1 at `port`, send
 * "GET /KEY/NAME\r\n\r\n" with a NAME for the editor to show, and pass on all that arrives, in
 * pieces of any size. Only whole changes apply. After an error, connect again. */
DABBLE_API dabble_result dabble_link_open(dabble_bundle bundle, int32_t* port, const char** key);
DABBLE_API dabble_result dabble_link_receive(dabble_bundle bundle, const void* bytes, size_t size);

/* ---- Worlds ---- */

/* A whole game, from `level`, or from the start level if that is null. */
DABBLE_API dabble_result dabble_world_create_game(dabble_bundle bundle, const char* level,
                                                  dabble_world* world);
/* A world with no entities, tiles or background. It has the gravity, the light and the entity
 * layers of `level`, or of the start level if that is null. */
DABBLE_API dabble_result dabble_world_create_empty(dabble_bundle bundle, const char* level,
                                                   dabble_world* world);
/* A whole game that plays the text of a replay's file, until the host gives input of its own. */
DABBLE_API dabble_result dabble_world_create_replay(dabble_bundle bundle, const char* json,
                                                    dabble_world* world);
DABBLE_API dabble_result dabble_world_destroy(dabble_world world);

/* Lets `seconds` pass, in as many ticks of 1/60 s as are due. Call it once a frame, at any rate.
 * Of a longer frame, a quarter of a second counts. */
DABBLE_API dabble_result dabble_world_update(dabble_world world, double seconds);
/* Takes exactly one tick. A silent one starts no sound, for ticks that a rollback plays again. */
DABBLE_API dabble_result dabble_world_step(dabble_world world, int32_t silent);
/* How many threads draw, from 1 to 64. By default large pictures use every core. */
DABBLE_API dabble_result dabble_world_set_threads(dabble_world world, int32_t count);

typedef struct dabble_info {
    double tick;
    double camera_x, camera_y; /* The centre of the game's own view. */
    double pixels_per_unit;
    int32_t width, height;    /* Of the game's own picture. */
    int32_t controls_version; /* Changes when dabble_world_controls may have. */
    int32_t particles;        /* Alive. */
} dabble_info;

DABBLE_API dabble_result dabble_world_info(dabble_world world, dabble_info* info);
/* JSON with "tick", "level", "hash" as `dabble simulate` prints it, "variables" as pairs of a name
 * and a value, and "players" as places. Two peers are in step while their hashes are equal. */
DABBLE_API dabble_result dabble_world_describe(dabble_world world, const char** json);

/* Holds or lets go of an action, such as "left" or "jump". A tap between two ticks counts. */
DABBLE_API dabble_result dabble_world_hold(dabble_world world, const char* action, int32_t held);
/* Says when in the next tick, from 0 to 1, an action was pressed. Rhythms are judged by it. */
DABBLE_API dabble_result dabble_world_press(dabble_world world, const char* action, double at);
/* The pointer goes down at a place, and comes up again at once. */
DABBLE_API dabble_result dabble_world_click(dabble_world world, double x, double y);
/* Where the pointer is from now on: at a pixel of a view, or with a view of 0 at a place in the
 * world. Going down is a click. It is away once a finger is lifted, or the mouse has left. */
enum { DABBLE_POINTER_UP, DABBLE_POINTER_DOWN, DABBLE_POINTER_AWAY };
DABBLE_API dabble_result dabble_world_point(dabble_world world, dabble_view view, double x,
                                            double y, int32_t button);
/* JSON with the project's "actions", and their "bindings" to keys and buttons in this level,
 * each with the project's "touch" and "label" for a touch screen. The bindings have the keys that
 * the player has chosen in a menu, and "awaits_key" is true while a menu waits for one. */
DABBLE_API dabble_result dabble_world_controls(dabble_world world, const char** json);
/* A key that types a character is bound by place, and named by what a US keyboard has there. This
 * says what the player's keyboard has there, for the game's texts and a rhythm's lanes to show. */
DABBLE_API dabble_result dabble_world_label_key(dabble_world world, const char* key,
                                                const char* label);
/* A key has gone down, by a project's name for it. Only a menu that waits for one takes it. */
DABBLE_API dabble_result dabble_world_press_key(dabble_world world, const char* key);
/* What the player has last played with. Prompts and texts name its keys or buttons. */
enum { DABBLE_DEVICE_KEYBOARD, DABBLE_DEVICE_GAMEPAD, DABBLE_DEVICE_TOUCH };
DABBLE_API dabble_result dabble_world_use_device(dabble_world world, int32_t device);

/* Rules that wait for a variable to change, or for a trigger's name, fire in the next tick. */
DABBLE_API dabble_result dabble_world_get_variable(dabble_world world, const char* name,
                                                   double* value);
DABBLE_API dabble_result dabble_world_set_variable(dabble_world world, const char* name,
                                                   double value);
/* The same for any value, as JSON: a number, true, false, text, or {"entity": ID}. As a number,
 * true is 1, and false, text and an entity are 0. */
DABBLE_API dabble_result dabble_world_get_value(dabble_world world, const char* name,
                                                const char** json);
DABBLE_API dabble_result dabble_world_set_value(dabble_world world, const char* name,
                                                const char* json);
DABBLE_API dabble_result dabble_world_trigger(dabble_world world, const char* name);
/* What to store between sessions, as JSON pairs: the variables that the project marks as saved,
 * and the player's volumes, keys and saved game. Setting them fires no rule. */
DABBLE_API dabble_result dabble_world_get_progress(dabble_world world, const char** json);
DABBLE_API dabble_result dabble_world_set_progress(dabble_world world, const char* json);

enum {
    DABBLE_EVENT_NONE = 0,
    DABBLE_EVENT_TRIGGER = 1, /* A timeline, or the entity's sequence, passed the trigger `name`. */
    DABBLE_EVENT_SPLASH = 2,  /* The entity fell into the liquid `name` at the speed `value`. */
    DABBLE_EVENT_SOUND = 3,   /* A rule or a creature played the sound `name` at volume `value`. */
    DABBLE_EVENT_VARIABLE = 4, /* The game gave the variable `name` a new `value`. */
    DABBLE_EVENT_TOUCHED = 5,  /* Another entity set off one of the entity's rules. */
    DABBLE_EVENT_HURT = 6,     /* The entity took `value` of damage. */
    DABBLE_EVENT_DIED = 7,     /* The entity, which is a player, died. */
    DABBLE_EVENT_REMOVED = 8,  /* The game removed an entity, whose handle is now stale. */
    DABBLE_EVENT_LEVEL = 9,    /* The level `name` began or was resumed. */
    DABBLE_EVENT_WON = 10,
    DABBLE_EVENT_LOST = 11
};

typedef struct dabble_event {
    double x, y; /* Where it happened, if anywhere. */
    double value;
    int32_t kind;
    dabble_entity entity; /* 0 unless the host has a handle for it. */
    const char* id;       /* The entity's. Like `name`, it may be empty. */
    const char* name;
} dabble_event;

/* Takes the oldest event, or gives DABBLE_EVENT_NONE. The newest 4,096 are kept. */
DABBLE_API dabble_result dabble_world_poll(dabble_world world, dabble_event* event);

/* Saving has no effect on the run, and a state may be restored any number of times. Restoring
 * brings back the entities and tiles that there were, with their handles, and drops unread events.
 */
DABBLE_API dabble_result dabble_state_save(dabble_world world, dabble_state* state);
DABBLE_API dabble_result dabble_state_restore(dabble_world world, dabble_state state);
DABBLE_API dabble_result dabble_state_destroy(dabble_world world, dabble_state state);

/* ---- Entities ---- */

/* Starts an instance of a prefab, or of a level's entity with its parts: "ID" or "LEVEL/ID". If a
 * prefab has been placed in a level under its own name, that name gives it as it is tuned there,
 * and "prefabs/NAME" gives the bare prefab. With a null `layer` it is in front of all layers. A
 * `lifetime` of 0 is for ever. Like all that is in a level, it is removed when the game leaves the
 * level. */
DABBLE_API dabble_result dabble_entity_start(dabble_world world, const char* name,
                                             const char* layer, double x, double y, double lifetime,
                                             dabble_entity* entity);
/* Finds a part of `within`'s by its name, or, if `within` is 0, an entity by its id. */
DABBLE_API dabble_result dabble_entity_find(dabble_world world, dabble_entity within,
                                            const char* name, dabble_entity* entity);
/* Removes it with its parts. Their particles live out their time. */
DABBLE_API dabble_result dabble_entity_remove(dabble_world world, dabble_entity entity);

/* Moving or turning an entity takes it over: it then stays where the host puts it, and its legs,
 * emitters and splashes follow that motion. The angle is on top of its own rotation. */
DABBLE_API dabble_result dabble_entity_move(dabble_world world, dabble_entity entity, double x,
                                            double y);
DABBLE_API dabble_result dabble_entity_turn(dabble_world world, dabble_entity entity, double angle);
/* Teleports it, and does not take it over. */
DABBLE_API dabble_result dabble_entity_place(dabble_world world, dabble_entity entity, double x,
                                             double y);
/* Leaves it to Dabble, with this velocity. */
DABBLE_API dabble_result dabble_entity_release(dabble_world world, dabble_entity entity, double vx,
                                               double vy);
DABBLE_API dabble_result dabble_entity_flip(dabble_world world, dabble_entity entity,
                                            int32_t flipped);
/* Multiplies the colours of it, its parts and their particles and lights by 0xRRGGBBAA. */
DABBLE_API dabble_result dabble_entity_tint(dabble_world world, dabble_entity entity,
                                            uint32_t color);
/* Has each of its and its parts' emitters give `count` particles, or its own burst if that is 0. */
DABBLE_API dabble_result dabble_entity_burst(dabble_world world, dabble_entity entity,
                                             int32_t count);
/* Stops those emitters, or starts them again. */
DABBLE_API dabble_result dabble_entity_stop(dabble_world world, dabble_entity entity,
                                            int32_t stopped);

typedef struct dabble_pose {
    double x, y, vx, vy;
    double angle; /* On top of its own rotation. */
    double width, height;
    int32_t flipped;
    int32_t moves_itself; /* Dabble moves it, unless the host has taken it over. */
    int32_t in_liquid;
    int32_t particles; /* Alive, with those of its parts. */
} dabble_pose;

DABBLE_API dabble_result dabble_entity_pose(dabble_world world, dabble_entity entity,
                                            dabble_pose* pose);

/* Reads or sets a property, such as "emitters.0.spawn_rate", as JSON. With an `entity` of 0 the
 * path is the level's, such as "gravity", or begins with an entity's id. A record that is read
 * leaves out the values that are at their defaults. */
DABBLE_API dabble_result dabble_get(dabble_world world, dabble_entity entity, const char* path,
                                    const char** json);
DABBLE_API dabble_result dabble_set(dabble_world world, dabble_entity entity, const char* path,
                                    const char* json);

/* ---- The host's solids and bodies. They are entities that are not drawn. ---- */

enum { DABBLE_SOLID_ROUND = 1, DABBLE_SOLID_ONE_WAY = 2 };

/* A box about its centre, or with DABBLE_SOLID_ROUND the largest circle in it. Move or turn it to
 * make a moving platform. */
DABBLE_API dabble_result dabble_solid_add_box(dabble_world world, double x, double y, double width,
                                              double height, uint32_t flags, dabble_entity* entity);
/* `points` has x and y, from the place (x, y), of 3 to 256 corners. It may be concave. */
DABBLE_API dabble_result dabble_solid_add_polygon(dabble_world world, double x, double y,
                                                  const double* points, int32_t corners,
                                                  uint32_t flags, dabble_entity* entity);

enum {
    DABBLE_TILE_NONE = 0,
    DABBLE_TILE_SOLID = 1,
    DABBLE_TILE_ONE_WAY = 2,
    DABBLE_TILE_SLOPE_UP = 3, /* Floors, as they are walked from left to right. */
    DABBLE_TILE_SLOPE_DOWN = 4,
    DABBLE_TILE_LOW_UP = 5, /* A low and a high slope rise one cell over two. */
    DABBLE_TILE_HIGH_UP = 6,
    DABBLE_TILE_HIGH_DOWN = 7,
    DABBLE_TILE_LOW_DOWN = 8
};

/* An empty grid of solid tiles in the present level. Cell (0, 0) has its top left at (x, y), and
 * rows count downwards. Tiles have no seams, and cost nothing where no body is near. */
DABBLE_API dabble_result dabble_tiles_create(dabble_world world, double x, double y,
                                             double cell_width, double cell_height,
                                             dabble_tiles* tiles);
/* Sets a rectangle of cells. `shapes` has a DABBLE_TILE value for each, row by row. */
DABBLE_API dabble_result dabble_tiles_set(dabble_world world, dabble_tiles tiles, int32_t column,
                                          int32_t row, int32_t columns, int32_t rows,
                                          const uint8_t* shapes);
DABBLE_API dabble_result dabble_tiles_destroy(dabble_world world, dabble_tiles tiles);

enum {
    DABBLE_BODY_PLAYER = 1, /* Creatures chase and flee it, and rules and hazards notice it. */
    DABBLE_BODY_PUSHES = 2  /* It is solid to Dabble's bodies, and nothing can push it back. */
};

/* A body that the host moves, which splashes and makes waves. `like` may name a prefab or an
 * entity, whose agility, buoyancy, floater, tags, emitters and light it then has. */
DABBLE_API dabble_result dabble_body_add(dabble_world world, const char* like, double x, double y,
                                         double width, double height, uint32_t flags,
                                         dabble_entity* entity);

typedef struct dabble_swim {
    double vx, vy; /* What the body's velocity should now be. */
    double angle;  /* How a swimmer is turned. */
    int32_t swimming;
    int32_t at_surface;
    int32_t flipped;
} dabble_swim;

/* Call it once a frame with the body's velocity and the direction held, which is 0, 0 to float. Out
 * of liquid it is not `swimming`, and the velocity comes back unchanged. An upward push at the
 * surface is a leap, and is left to the host's gravity. */
DABBLE_API dabble_result dabble_body_swim(dabble_world world, dabble_entity entity, double vx,
                                          double vy, double direction_x, double direction_y,
                                          int32_t boost, double seconds, dabble_swim* swim);

typedef struct dabble_liquid {
    double depth;   /* Of the place, below `surface`. */
    double surface; /* The y of the top, without the waves that are only drawn. */
    double flow_x, flow_y;
    dabble_entity entity; /* 0 if there is no liquid. */
} dabble_liquid;

DABBLE_API dabble_result dabble_liquid_at(dabble_world world, double x, double y,
                                          dabble_liquid* liquid);

/* ---- Views ---- */

/* A new view shows what the game's own camera does. */
DABBLE_API dabble_result dabble_view_create(dabble_world world, dabble_view* view);
DABBLE_API dabble_result dabble_view_destroy(dabble_world world, dabble_view view);
/* Up to 8,192 pixels a side. 0, 0 is the size of the game's own picture. */
DABBLE_API dabble_result dabble_view_set_size(dabble_world world, dabble_view view, int32_t width,
                                              int32_t height);
/* Centres it on a place; or, again, on the game's camera or the view's entity. */
DABBLE_API dabble_result dabble_view_set_camera(dabble_world world, dabble_view view, double x,
                                                double y);
DABBLE_API dabble_result dabble_view_follow(dabble_world world, dabble_view view);
/* A view shows what is from its back up to, but not at, its front. Each is a z within a layer. The
 * layer "" is that of the entities with none, which is in front of the others, and so is a layer
 * that the level lacks. A null layer is no limit. Only a view with no back has the background. */
DABBLE_API dabble_result dabble_view_set_back(dabble_world world, dabble_view view,
                                              const char* layer, double z);
DABBLE_API dabble_result dabble_view_set_front(dabble_world world, dabble_view view,
                                               const char* layer, double z);
/* Shows one entity with its parts, which the other views then leave out. 0 shows all again. */
DABBLE_API dabble_result dabble_view_set_entity(dabble_world world, dabble_view view,
                                                dabble_entity entity);

enum { DABBLE_BAND_ROWS = 32 };

typedef struct dabble_rect {
    int32_t x, y, width, height;
} dabble_rect;

/* Its memory lasts until the view next gives a picture of the same kind. */
typedef struct dabble_picture {
    int32_t width, height;
    int32_t left, top; /* Its corner, in pixels right of and below the world's origin. */
    int32_t change_count;
    int32_t is_blank; /* It is clear all over; or, if it is a map, it changes nothing. */
    /* Red, green, blue and alpha, a byte each, in rows from the top with no gaps. Colours are
     * premultiplied, so added light has colour and no alpha: blend with ONE, ONE_MINUS_SRC_ALPHA.
     */
    const uint8_t* pixels;
    /* What differs from the last picture, from the top: at most one rectangle in each band of
     * DABBLE_BAND_ROWS rows. After a change of size, that is everything. */
    const dabble_rect* changes;
} dabble_picture;

/* `under` and `sprites` are null, or pixels like the picture's and of its size. `under` is what
 * lies behind the view. `sprites` are the host's, which are lit and put at the view's back. Water
 * refracts both. */
DABBLE_API dabble_result dabble_view_draw(dabble_world world, dabble_view view,
                                          const uint8_t* under, const uint8_t* sprites,
                                          dabble_picture* picture);

enum {
    DABBLE_MAP_LIGHT = 0,     /* Multiply the host's sprites by it. */
    DABBLE_MAP_REFRACTION = 1 /* Show what is behind from red - 128 right and green - 128 down. */
};

/* The same two effects as pictures, for a host that draws on the GPU. They are quickest straight
 * after the view is drawn. */
DABBLE_API dabble_result dabble_view_map(dabble_world world, dabble_view view, int32_t map,
                                         dabble_picture* picture);

/* ---- Sound ---- */

/* Fills `stereo` with `frames` pairs of samples from -1 to 1, left first. */
DABBLE_API dabble_result dabble_sound_mix(dabble_world world, float* stereo, int32_t frames,
                                          int32_t frames_per_second);
/* Drops the sounds that are playing or waiting. Music and loops resume at the next mix. */
DABBLE_API dabble_result dabble_sound_drop(dabble_world world);
/* By how many seconds the music's next frame is ahead of the game; NaN with no music. It jumps
 * back once that passes `slack`, which is 0.25 at first. */
DABBLE_API dabble_result dabble_sound_lead(dabble_world world, double* seconds);
DABBLE_API dabble_result dabble_sound_set_slack(dabble_world world, double slack);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */

#endif
