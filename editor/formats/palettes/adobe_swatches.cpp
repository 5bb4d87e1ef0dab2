#include "editor/formats/palettes/adobe_swatches.h"

#include "core/model/schema/problem.h"
#include "editor/formats/byte_reader.h"

#include <QColor>

namespace dabble {
namespace {

/// Each channel is from 0 to 1.
Color fromFractions(double red, double green, double blue) {
    const auto level = [](double fraction) {
        return fraction > 0 ? static_cast<int>(std::lround(std::min(fraction, 1.0) * 255)) : 0;
    };
    return Color::fromArgb(qRgb(level(red), level(green), level(blue)));
}

/// CIELAB under D50, as Adobe has it, to sRGB by Bradford's adaptation.
Color fromLab(double lightness, double a, double b) {
    const auto expand = [](double t) {
        constexpr double knee = 6.0 / 29;
        return t > knee ? t * t * t : 3 * knee * knee * (t - 4.0 / 29);
    };
    const auto encode = [](double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
    };
    const double level = (lightness + 16) / 116;
    const double x = 0.96422 * expand(level + a / 500);
    const double y = expand(level);
    const double z = 0.82521 * expand(level - b / 200);
    return fromFractions(encode(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
                         encode(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
                         encode(0.0719453 * x - 0.2289914 * y + 1.4052427 * z));
}

/// Adds a CMYK colour. `paper` is 1 minus the coverage of cyan, magenta, yellow and black.
void addInks(ImportedPalette& palette, const std::array<double, 4>& paper) {
    palette.colors.push_back(
        fromFractions(paper[0] * paper[3], paper[1] * paper[3], paper[2] * paper[3]));
    palette.notes = {translate("formats", "CMYK swatches were converted with no profile, so their "
                                          "colours are approximate")};
}

void addExchanged(ImportedPalette& palette, ByteReader in) {
    in.take(2 * static_cast<std::size_t>(in.word())); // The swatch's name.
    const QByteArray model = QByteArray(in.take(4).data(), 4).trimmed().toUpper();
    const auto next = [&] { return double{in.real()}; };
    if (model == "CMYK") {
        addInks(palette, {1 - next(), 1 - next(), 1 - next(), 1 - next()});
    } else if (model == "GRAY") {
        const double grey = next();
        palette.colors.push_back(fromFractions(grey, grey, grey));
    } else if (model == "RGB" || model == "LAB") {
        const std::array v{next(), next(), next()};
        palette.colors.push_back(model == "RGB" ? fromFractions(v[0], v[1], v[2])
                                                : fromLab(v[0] * 100, v[1], v[2]));
    } else {
        in.refuse(translate("formats", "a swatch is not RGB, CMYK, Lab or grey"));
    }
}

void addPhotoshopSwatch(ImportedPalette& palette, ByteReader in) {
    const int space = in.word();
    const auto fraction = [&] { return in.word() / 65535.0; };
    if (space == 0) {
        const std::array v{fraction(), fraction(), fraction()};
        palette.colors.push_back(fromFractions(v[0], v[1], v[2]));
    } else if (space == 1) {
        const auto next = [&] { return static_cast<float>(fraction()); };
        const std::array v{next(), next(), next()};
        palette.colors.push_back(Color::fromArgb(QColor::fromHsvF(v[0], v[1], v[2]).rgb()));
    } else if (space == 2) {
        addInks(palette, {fraction(), fraction(), fraction(), fraction()});
    } else if (space == 7) {
        const std::array v{in.word(), in.signedWord(), in.signedWord()};
        palette.colors.push_back(fromLab(v[0] / 100.0, v[1] / 100.0, v[2] / 100.0));
    } else if (space == 8) {
        const double grey = 1 - in.word() / 10'000.0; // The value is ink coverage.
        palette.colors.push_back(fromFractions(grey, grey, grey));
    } else {
        in.refuse(
            translate("formats", "colour space %1 is not RGB, HSB, CMYK, Lab or grey").arg(space));
    }
}

} // namespace

ImportedPalette readSwatchExchange(std::string_view bytes) {
    ByteReader in(bytes, std::endian::big);
    in.take(8);
    ImportedPalette palette;
    for (std::uint32_t count = in.dword(); count > 0; --count) {
        const bool isColor = in.word() == 1; // Other blocks start and end groups.
        const ByteReader block = in.part(in.dword());
        if (isColor)
            addExchanged(palette, block);
    }
    return palette;
}

ImportedPalette readPhotoshopSwatches(std::string_view bytes) {
    ByteReader in(bytes, std::endian::big);
    const int version = in.word();
    if (version > 2)
        in.refuse(translate("formats", "these are not Photoshop swatches of version 1 or 2"));
    ImportedPalette palette;
    for (int count = in.word(); count > 0; --count) {
        addPhotoshopSwatch(palette, in.part(10));
        if (version == 2)
            in.take(std::size_t{2} * in.dword()); // The swatch's name.
    }
    return palette;
}

} // namespace dabble
