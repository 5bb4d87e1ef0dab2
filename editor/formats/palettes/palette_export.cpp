#include "editor/formats/palettes/palette_export.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/image/png.h"

#include <QFileInfo>

namespace dabble {
namespace {

QString decimalText(Color color, bool withAlpha, int width) {
    QStringList numbers;
    for (const int channel : {color.r, color.g, color.b, color.a})
        numbers += QString::number(channel).rightJustified(width);
    return numbers.first(withAlpha ? 4 : 3).join(' ');
}

QImage stripOf(const std::vector<Color>& colors) {
    QImage strip(static_cast<int>(colors.size()), 1, QImage::Format_Indexed8);
    for (int i = 0; i < strip.width(); ++i) {
        strip.setColor(i, colors[static_cast<std::size_t>(i)].argb());
        strip.setPixel(i, 0, static_cast<uint>(i));
    }
    return strip;
}

bool hasAlpha(const std::vector<Color>& colors) {
    return std::any_of(colors.begin(), colors.end(), [](Color color) { return color.a < 255; });
}

QString hexText(Color color, bool withAlpha) {
    return qt(color.hex()).left(withAlpha ? 8 : 6);
}

std::string gimpPalette(const QString& name, const std::vector<Color>& colors) {
    const bool withAlpha = hasAlpha(colors);
    QString text = "GIMP Palette\nName: " + name.simplified() +
                   (withAlpha ? "\nChannels: RGBA\n#\n" : "\n#\n");
    for (const Color color : colors)
        text += decimalText(color, withAlpha, 3) + '\t' + hexText(color, withAlpha) + '\n';
    return text.toStdString();
}

std::string jascPalette(const QString& /*name*/, const std::vector<Color>& colors) {
    const bool withAlpha = hasAlpha(colors);
    QString text = QString("JASC-PAL\r\n0100\r\n%1\r\n").arg(colors.size());
    for (const Color color : colors)
        text += decimalText(color, withAlpha, 0) + "\r\n";
    return text.toStdString();
}

std::string hexPalette(const QString& /*name*/, const std::vector<Color>& colors) {
    const bool withAlpha = hasAlpha(colors);
    QString text;
    for (const Color color : colors)
        text += hexText(color, withAlpha) + '\n';
    return text.toStdString();
}

std::string pngPalette(const QString& /*name*/, const std::vector<Color>& colors) {
    return encodePng(stripOf(colors));
}

} // namespace

std::vector<PaletteFormat> paletteFormats() {
    return {{"gpl", translate("formats", "GIMP palette (*.gpl)"), gimpPalette},
            {"pal", translate("formats", "JASC palette (*.pal)"), jascPalette},
            {"hex", translate("formats", "Hex colours (*.hex)"), hexPalette},
            {"png", translate("formats", "PNG strip (*.png)"), pngPalette}};
}

std::string encodePalette(const QString& path, const Palette& palette) {
    const QFileInfo file(path);
    if (palette.colors.empty())
        throw Error(path.toStdString(), "", translate("formats", "the palette has no colours"));
    for (const PaletteFormat& format : paletteFormats())
        if (format.suffix == file.suffix().toLower())
            return format.encode(file.completeBaseName(), palette.colors);
    throw Error(path.toStdString(), "",
                translate("formats", "a palette's file must end in .gpl, .pal, .hex or .png"));
}

} // namespace dabble
