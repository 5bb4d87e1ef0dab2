#pragma once

#include "editor/formats/image/readers/image_header.h"

#include <QBuffer>
#include <QImageReader>
#include <string>
#include <vector>

namespace dabble {

/// Decodes a PNG, a JPEG, a BMP or a WebP with Qt's plugins. Throws `Error`, with no file named.
class ImageDecoder {
public:
    /// Refuses a file that is cut short or too large, without unpacking it. `bytes` must outlive
    /// the decoder.
    explicit ImageDecoder(std::string_view bytes);

    /// The size of what `read` returns.
    QSize size() const;
    /// The size before the picture is turned.
    QSize storedSize() const { return m_storedSize; }

    /// The picture, turned as its Exif data says. An indexed file comes back as
    /// `Format_Indexed8` with its palette in order, and any other as `Format_ARGB32`. Values are as
    /// stored: gamma and colour profiles are not applied.
    QImage read();

    /// A picture as it is stored, turned as the Exif data says.
    QImage upright(const QImage& stored) const;

    /// What `read` has not applied.
    const std::vector<std::string>& notes() const { return m_notes; }

private:
    [[noreturn]] void refuseAsDamaged() const;
    void noteUnapplied(const QImage& image);

    std::string_view m_bytes;
    ImageHeader m_header;
    QBuffer m_buffer;
    QImageReader m_reader;
    QSize m_storedSize;
    std::vector<std::string> m_notes;
};

} // namespace dabble
