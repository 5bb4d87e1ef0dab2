#include "core/model/queries/keying.h"

namespace dabble {
namespace {

/// Falls from rest, then bounces three times, each half as long and so a quarter as high.
double bounced(double share) {
    constexpr double fall = 1 / 2.75; // 1 + 2 × (1/2 + 1/4 + 1/8) falls in all.
    double time = share / fall;
    if (time <= 1)
        return time * time;
    time -= 1;
    double half = 0.5;
    while (half > 0.125 && time > 2 * half) {
        time -= 2 * half;
        half /= 2;
    }
    return 1 - (half * half - (time - half) * (time - half));
}

/// Calls `visit` with each number in a value, as a `double&`.
template <class Visit> struct Channels {
    Visit visit;

    void operator()(double& number) { visit(number); }
    void operator()(bool& flag) {
        double number = flag ? 1 : 0;
        visit(number);
        flag = number >= 0.5;
    }
    void operator()(int& whole) { rounded(whole, -1e9, 1e9); }
    void operator()(std::string& /*text*/) {}
    void operator()(Color& color) {
        for (std::uint8_t* channel : {&color.r, &color.g, &color.b, &color.a})
            rounded(*channel, 0, 255);
    }
    void operator()(Formula& formula) { visit(formula.number); }
    void operator()(Formula2& formulas) { both(formulas.x, formulas.y); }
    void operator()(VariableValue& value) { visit(value.number); }
    void operator()(Vec2& vector) { both(vector.x, vector.y); }
    void operator()(Range& range) { both(range.min, range.max); }
    void operator()(Range2& ranges) { both(ranges.x, ranges.y); }
    void operator()(RandomSize& size) {
        (*this)(size.width);
        if (size.height)
            (*this)(*size.height);
    }

    template <class Part> void both(Part& first, Part& second) {
        (*this)(first);
        (*this)(second);
    }
    template <class Whole> void rounded(Whole& whole, double min, double max) {
        double number = whole;
        visit(number);
        whole = static_cast<Whole>(std::lround(std::clamp(number, min, max)));
    }
};

template <class Visit> void forEachChannel(Value& value, Visit visit) {
    std::visit(Channels<Visit>{visit}, value);
}

/// The index of the last key at or before `seconds`, or else of the first key.
std::size_t keyBefore(const Track& track, double seconds) {
    const auto after =
        std::partition_point(track.keys.begin() + 1, track.keys.end(),
                             [seconds](const Key& key) { return key.time <= seconds + 1e-6; });
    return static_cast<std::size_t>(after - track.keys.begin()) - 1;
}

} // namespace

double eased(Easing easing, double share) {
    const double left = 1 - share;
    switch (easing) {
    case Easing::Linear:
        break;
    case Easing::Hold:
        return 0;
    case Easing::Smooth:
        return share * share * (3 - 2 * share);
    case Easing::In:
        return share * share;
    case Easing::Out:
        return 1 - left * left;
    case Easing::Back: // Overshoots by a tenth.
        return 1 + left * left * (1.7 - 2.7 * left);
    case Easing::Bounce:
        return bounced(share);
    case Easing::Elastic:
        return 1 - left * left * left * portable::cos(3 * tau * share);
    }
    return share;
}

View trackRoot(const Project& project, const Level* level, const Track& track,
               const Entity* target) {
    const auto viewOf = [](const auto* record) { return record ? View::of(*record) : View(); };
    if (!track.palette.empty())
        return viewOf(findAsset(project.palettes, track.palette));
    if (!track.layer.empty())
        return viewOf(level ? level->findLayer(track.layer) : nullptr);
    return target || !track.target.empty() ? viewOf(target) : viewOf(level);
}

View keyable(const View& root, std::string_view path) {
    const View leaf = root.find(path);
    const View top = leaf ? root.find(path.substr(0, path.find('.'))) : View();
    if (!top || !top.property || leaf.type->shape != Type::Shape::Leaf)
        return {};
    const Hints& hints = top.property->hints;
    const bool isStructure = (hints.hidden || hints.required) && top.property->key != "colors";
    return isStructure ? View() : leaf;
}

bool keysPose(const Track& track) {
    return track.property == positionPath || track.property == rotationPath;
}

Key keyOf(const Value& value, const Type& type) {
    Key key;
    if (!type.choices.empty()) {
        key.text = type.choices[static_cast<std::size_t>(std::get<int>(value))];
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        key.text = *text;
    } else {
        Value copy = value;
        forEachChannel(copy, [&key](double& number) { key.value.push_back(number); });
    }
    return key;
}

Value valueOf(const Key& key, const Type& type, Value fallback) {
    if (!type.choices.empty()) {
        const auto choice = std::find(type.choices.begin(), type.choices.end(), key.text);
        return choice == type.choices.end() ? fallback
                                            : static_cast<int>(choice - type.choices.begin());
    }
    if (std::holds_alternative<std::string>(fallback))
        return key.text;
    if (auto* size = std::get_if<RandomSize>(&fallback))
        size->height = key.value.size() > 2 ? std::optional(size->width) : std::nullopt;
    forEachChannel(fallback, [&key, next = std::size_t{0}](double& number) mutable {
        if (next < key.value.size())
            number = key.value[next++];
    });
    return fallback;
}

void assignKey(Entity& entity, std::string_view path, const Key& key) {
    if (const View leaf = keyable(View::of(entity), path))
        Slot::of(entity).find(path).set(valueOf(key, *leaf.type, leaf.value()));
}

Key keyAt(const Track& track, double seconds) {
    const std::size_t index = keyBefore(track, seconds);
    Key key = track.keys[index];
    if (index + 1 < track.keys.size() && seconds > key.time) {
        const Key& next = track.keys[index + 1];
        const double share = eased(key.easing, (seconds - key.time) / (next.time - key.time));
        for (std::size_t i = 0; i < std::min(key.value.size(), next.value.size()); ++i)
            key.value[i] += (next.value[i] - key.value[i]) * share;
    }
    key.time = seconds;
    return key;
}

Value trackValue(const Track& track, double seconds, const View& leaf) {
    Value current = leaf.value();
    const Key key = std::holds_alternative<bool>(current) ? track.keys[keyBefore(track, seconds)]
                                                          : keyAt(track, seconds);
    return valueOf(key, *leaf.type, std::move(current));
}

} // namespace dabble
