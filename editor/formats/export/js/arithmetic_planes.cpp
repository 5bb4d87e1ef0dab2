#include "editor/formats/export/js/arithmetic_planes.h"

#include "editor/formats/export/js/js_text.h"
#include "editor/formats/export/js/model_search.h"

#include <array>

namespace dabble {

namespace {

/// Counting up is quickest to common values. Comparing says most along a ramp of shades.
enum class ValueOrder : std::uint8_t { AsGiven, Commonest, Darkest };

/// Planes with their values renumbered, and for each the JavaScript that undoes that.
struct RenumberedPlanes {
    std::vector<Plane> planes;
    std::vector<std::string> undo;
    double textBytes = 0;
};

/// The indices that are used, in order. The commonest always comes first.
std::vector<int> orderOfIndices(const std::vector<Plane>& planes, const Palette& palette,
                                ValueOrder order) {
    std::array<std::size_t, maxPaletteColors> uses{};
    for (const Plane& plane : planes)
        if (plane.palette == &palette)
            for (const int value : plane.values)
                ++uses[static_cast<std::size_t>(value)];
    std::vector<int> indices;
    for (std::size_t index = 0; index < uses.size(); ++index)
        if (uses[index] > 0)
            indices.push_back(static_cast<int>(index));
    std::stable_sort(indices.begin(), indices.end(),
                     [&](std::size_t a, std::size_t b) { return uses[a] > uses[b]; });
    const auto brightness = [&](std::size_t index) {
        const Color color = index < palette.colors.size() ? palette.colors[index] : Color();
        return (3 * color.r + 6 * color.g + color.b) * color.a;
    };
    if (order == ValueOrder::Darkest)
        std::stable_sort(indices.begin() + 1, indices.end(), [&](std::size_t a, std::size_t b) {
            return brightness(a) < brightness(b);
        });
    return indices;
}

RenumberedPlanes renumbered(const std::vector<Plane>& planes, ValueOrder order) {
    RenumberedPlanes made{planes, std::vector<std::string>(planes.size())};
    std::map<const Palette*, std::vector<int>> orders;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const Palette* palette = planes[i].palette;
        if (!palette || order == ValueOrder::AsGiven)
            continue;
        std::vector<int>& indices = orders[palette];
        if (indices.empty()) {
            indices = orderOfIndices(planes, *palette, order);
            made.textBytes += 8 + 1.4 * static_cast<double>(indices.size());
        }
        std::array<int, maxPaletteColors> ranks{};
        for (std::size_t rank = 0; rank < indices.size(); ++rank)
            ranks[static_cast<std::size_t>(indices[rank])] = static_cast<int>(rank);
        for (int& value : made.planes[i].values)
            value = ranks[static_cast<std::size_t>(value)];
        made.undo[i] = ".map(e=>" + jsNumbers({indices.begin(), indices.end()}) + "[e])";
        made.textBytes += 2;
    }
    return made;
}

std::string linkText(const ContextLink& link) {
    std::string text;
    const auto add = [&](int count, const std::string& unit) {
        if (count == 0)
            return;
        if ((count < 0) != link.compares)
            text += '-';
        else if (!text.empty())
            text += '+';
        const std::string number = std::to_string(std::abs(count));
        if (unit.empty())
            text += number;
        else
            text += number == "1" ? unit : number + "*" + unit;
    };
    add(link.strides, "stride");
    add(link.rows, "width");
    add(link.columns, "");
    return text.empty() ? "0" : text;
}

CodedPlanes codedWith(const RenumberedPlanes& source, ContextModel model,
                      const JobProgress& progress) {
    // An array is quicker, but its text and its collisions cost a few bytes.
    const bool usesArray =
        questionCount(source.planes, model.countsUp) * model.links.size() > 2'000'000;
    if (usesArray)
        model.slotCount = 4'000'000;
    const ArithmeticCode code = encodePlanes(source.planes, model, progress);
    std::vector<std::string> links(model.links.size());
    std::transform(model.links.begin(), model.links.end(), links.begin(), linkText);
    const std::string list = jsList(links);
    CodedPlanes coded{minifiedDecoder("arithmetic", {{"DIGITS", '"' + code.digits + '"'},
                                                     {"COUNTS_UP", jsFlag(model.countsUp)},
                                                     {"FIRST_GUESS", model.countsUp ? "0" : "half"},
                                                     {"PRIOR", std::to_string(model.prior)},
                                                     {"SLOTS", usesArray ? "4e6" : "1e9"},
                                                     {"TABLE", usesArray ? "Array(4e6)" : "{}"},
                                                     {"LINKS", list}}),
                      {}};
    for (std::size_t i = 0; i < source.planes.size(); ++i) {
        const Plane& plane = source.planes[i];
        std::string call =
            "(" + std::to_string(plane.width) + "," + std::to_string(plane.values.size());
        if (!model.countsUp)
            call += "," + std::to_string(1 << (plane.bits() - 1));
        if (list.find("stride") != std::string::npos)
            call += "," + std::to_string(plane.stride);
        coded.planes.push_back({call + ")" + source.undo[i], code.bytes[i]});
    }
    return coded;
}

} // namespace

bool decodesQuickly(const std::vector<Plane>& planes) {
    return questionCount(planes, false) <= 8'000'000;
}

CodedPlanes modelPlanes(const std::vector<Plane>& planes, const JobProgress& progress) {
    constexpr std::size_t questionsTried = 200'000;
    constexpr double bytesToHalve = 20;
    const std::size_t byHalving = questionCount(planes, false);
    const std::size_t thinning = byHalving / questionsTried + 1;

    // A search points into its planes, which stay where they are when their vector is moved.
    RenumberedPlanes source = renumbered(planes, ValueOrder::AsGiven);
    ModelSearch best(source.planes, false, thinning);
    double smallest = best.bytes() + bytesToHalve;
    for (const auto order : {ValueOrder::AsGiven, ValueOrder::Commonest, ValueOrder::Darkest}) {
        progress.report(0, 1);
        RenumberedPlanes tried = renumbered(planes, order);
        if (questionCount(tried.planes, true) > 2 * byHalving)
            continue;
        ModelSearch search(tried.planes, true, thinning);
        if (search.bytes() + tried.textBytes < smallest) {
            smallest = search.bytes() + tried.textBytes;
            best = std::move(search);
            source = std::move(tried);
        }
    }
    best.improve(progress);
    return codedWith(source, best.model(), progress);
}

} // namespace dabble
