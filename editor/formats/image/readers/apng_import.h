#pragma once

#include "editor/formats/image/artwork.h"

namespace dabble {

class ImageDecoder;

/// Whether the bytes are a PNG that declares an animation before its first picture.
bool isAnimatedPng(std::string_view bytes);

/// Reads an animated PNG with each frame composited. `still` is an unread decoder of the same
/// bytes. Throws `Error`, with no file named.
Artwork readApng(std::string_view bytes, ImageDecoder& still, const JobProgress& progress);

} // namespace dabble
