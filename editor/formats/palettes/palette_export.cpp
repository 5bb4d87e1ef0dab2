#include "editor/formats/palettes/palette_export.h"

#include "core/model/problem.h"
#include "editor/document/text.h"
#include "editor/formats/png.h"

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

} // namespace

std::string encodePalette(const QString& path, const Palette& palette) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    const std::vector<Color>& colors = palette.colors;
    if (colors.empty())
        throw Error(path.toStdString(), "", translate("formats", "the palette has no colours"));
    if (suffix == "png")
        return encodePng(stripOf(colors));

    const bool withAlpha =
        std::any_of(colors.begin(), colors.end(), [](Color color) { return color.a < 255; });
    const auto hex = [&](Color color) { return qt(color.hex()).left(withAlpha ? 8 : 6); };
    QString text;
    if (suffix == "gpl") {
        text = "GIMP Palette\nName: " + file.completeBaseName().simplified() +
               (withAlpha ? "\nChannels: RGBA\n#\n" : "\n#\n");
        for (const Color color : colors)
            text += decimalText(color, withAlpha, 3) + '\t' + hex(color) + '\n';
    } else if (suffix == "pal") {
        text = QString("JASC-PAL\r\n0100\r\n%1\r\n").arg(colors.size());
        for (const Color color : colors)
            text += decimalText(color, withAlpha, 0) + "\r\n";
    } else if (suffix == "hex") {
        for (const Color color : colors)
            text += hex(color) + '\n';
    } else {
        throw Error(path.toStdString(), "",
                    translate("formats", "a palette's file must end in .gpl, .pal, .hex or .png"));
    }
    return text.toStdString();
}

} // namespace dabble
