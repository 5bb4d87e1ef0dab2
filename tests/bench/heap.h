#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dabble {

/// The heap memory in use, or 0 if the C library does not report it.
inline double heapMegabytes() {
#ifdef __GLIBC__
    return double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return 0;
#endif
}

} // namespace dabble
