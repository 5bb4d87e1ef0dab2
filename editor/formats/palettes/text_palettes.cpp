#include "editor/formats/palettes/text_palettes.h"

#include "core/model/schema/problem.h"

#include <QRegularExpression>
#include <QStringList>

namespace dabble {
namespace {

struct PaletteLine {
    int number;
    QString text;

    bool startsWith(const char* word) const { return text.startsWith(word, Qt::CaseInsensitive); }

    [[noreturn]] void refuse(const std::string& expected) const {
        throw Error("", translate("formats", "line %1").arg(number),
                    translate("formats", "expected %1, but found \"%2\"")
                        .arg(expected)
                        .arg(text.left(60).toStdString()));
    }

    /// Parses a colour from the line's first `channels` words: 3, or 4 with alpha.
    Color decimalColor(qsizetype channels) const {
        const QStringList words = text.split(' ');
        std::uint32_t rgba = 0;
        for (qsizetype i = 0; i < 4; ++i) {
            bool isNumber = true;
            const uint value = i < channels ? words.value(i).toUInt(&isNumber) : 255;
            if (!isNumber || value > 255)
                refuse(translate("formats", "%1 whole numbers from 0 to 255")
                           .count(static_cast<std::size_t>(channels)));
            rgba = rgba << 8 | value;
        }
        return Color(rgba);
    }
};

using PaletteLines = std::vector<PaletteLine>;

/// The lines that are not blank, with white space reduced to single spaces.
PaletteLines linesOf(const QString& text) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    PaletteLines lines;
    int number = 0;
    for (const QString& line : text.split(lineEnd))
        if (++number; !line.trimmed().isEmpty())
            lines.push_back({number, line.simplified()});
    return lines;
}

std::vector<Color> readGimp(const PaletteLines& lines) {
    std::vector<Color> colors;
    qsizetype channels = 3;
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        if (line->startsWith("Channels:")) // Aseprite's addition.
            channels = line->text.endsWith("RGBA", Qt::CaseInsensitive) ? 4 : 3;
        else if (!line->startsWith("#") && !line->startsWith("Name:") &&
                 !line->startsWith("Columns:"))
            colors.push_back(line->decimalColor(channels));
    }
    return colors;
}

std::vector<Color> readJasc(const PaletteLines& lines) {
    if (lines.size() < 3)
        lines.back().refuse(translate("formats", "a version and a count of colours to follow"));
    std::vector<Color> colors;
    for (auto line = lines.begin() + 3; line != lines.end(); ++line)
        colors.push_back(line->decimalColor(line->text.count(' ') >= 3 ? 4 : 3));
    if (lines[2].text.toULongLong() != colors.size())
        lines[2].refuse(translate("formats", "the count of the colours that follow, which is %1")
                            .count(colors.size()));
    return colors;
}

std::vector<Color> readHexLines(const PaletteLines& lines, bool alphaFirst) {
    std::vector<Color> colors;
    for (const PaletteLine& line : lines) {
        QString digits = line.text.section(';', 0, 0).trimmed();
        if (digits.isEmpty())
            continue;
        if (digits.startsWith('#'))
            digits.remove(0, 1);
        if (alphaFirst && digits.size() == 8)
            digits = digits.mid(2) + digits.left(2);
        const std::optional<Color> color = Color::fromHex(digits.toStdString());
        if (!color)
            line.refuse(translate("formats", "a colour as rrggbb or %1")
                            .arg(alphaFirst ? "aarrggbb" : "rrggbbaa"));
        colors.push_back(*color);
    }
    return colors;
}

} // namespace

bool hasPaletteHeader(const QString& text) {
    const PaletteLine start{1, text.simplified()};
    return start.startsWith("GIMP Palette") || start.startsWith("JASC-PAL");
}

std::vector<Color> readTextPalette(const QString& text, bool alphaFirst) {
    const PaletteLines lines = linesOf(text);
    if (!hasPaletteHeader(text))
        return readHexLines(lines, alphaFirst);
    return lines.front().startsWith("GIMP") ? readGimp(lines) : readJasc(lines);
}

} // namespace dabble
