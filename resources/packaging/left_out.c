/* Stand-ins for large parts of libraries that the player never needs. With these, the linker
 * leaves the real ones out. */

#include <stddef.h>

/* Only the message for an exception that nothing catches is demangled. */
char* __cxa_demangle(const char* name, char* buffer, const size_t* length, int* status) {
    (void)name;
    (void)buffer;
    (void)length;
    *status = -2;
    return NULL;
}

/* SDL's software renderer could draw these shapes, but the player draws only textures. */
int SDL_BlendLines(void) {
    return -1;
}

int SDL_BlendPoints(void) {
    return -1;
}

int SDL_BlendFillRects(void) {
    return -1;
}

int SDL_SW_FillTriangle(void) {
    return -1;
}

int SDL_SW_BlitTriangle(void) {
    return -1;
}

void trianglepoint_2_fixedpoint(void) {}
