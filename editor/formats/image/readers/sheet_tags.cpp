#include "editor/formats/image/readers/sheet_tags.h"

#include "editor/document/text.h"
#include "editor/formats/image/readers/numbered_frames.h"

#include <QRegularExpression>
#include <numeric>
#include <set>

namespace dabble {
namespace {

constexpr qsizetype longestSheetName = 256;
/// Each tag is looked for in each layer, and in each tag that was split off.
constexpr std::size_t mostTagPlacings = 4 * maxFrames;

/// The parts of Aseprite's default name for a frame: `title (layer) #tag 7.aseprite`.
struct SheetFrameName {
    QString title;
    QString layer;
    QString tag;
    int number = 0;
    bool hasAsepriteSuffix = false;

    static SheetFrameName parse(const QString& name) {
        static const QRegularExpression pattern(
            R"(^(.*?)(?: \(([^()]*)\))?(?: #(.*?))?(?: ([0-9]{1,5}))?(\.[A-Za-z]{3,8})?$)");
        const QRegularExpressionMatch match = pattern.match(name.right(longestSheetName));
        return {match.captured(1), match.captured(2), match.captured(3), match.captured(4).toInt(),
                match.captured(5).startsWith(".ase")};
    }
};

/// The sheet's frames from `first` up to `end`, which are in the order of the sprite's.
struct SheetRun {
    std::size_t first = 0;
    std::size_t end = 0;
    std::string layer{};
    const FrameTag* tag = nullptr; ///< Set if the run has only this tag's frames.
};

std::vector<FrameTag> tagsOf(const MapNode& list) {
    const QStringList directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::vector<FrameTag> tags;
    for (const MapNode& tag : list.items()) {
        const qsizetype direction =
            directions.indexOf(qt(tag["direction"].text("forward")).toLower());
        if (direction < 0)
            tag["direction"].refuse(translate("formats", "expected one of: %1")
                                        .arg(directions.join(", ").toStdString()));
        const int from = tag["from"].whole(0, maxFrames - 1);
        tags.push_back({qt(tag["name"].text()).left(longestSheetName).toStdString(), from,
                        tag["to"].whole(from, maxFrames - 1), static_cast<TagDirection>(direction),
                        tag["repeat"].whole(0, 65'535, 0)});
    }
    return tags;
}

/// The number at the end of each name. Empty unless every name has one, and they rise.
std::vector<int> risingNumbersOf(const QStringList& names) {
    static const QRegularExpression suffix(R"(\.[A-Za-z]{3,8}$)");
    std::vector<int> numbers;
    for (const QString& name : names) {
        const auto split = splitNumber(name.right(longestSheetName).remove(suffix));
        if (!split || split->number >= maxFrames ||
            (!numbers.empty() && static_cast<int>(split->number) <= numbers.back()))
            return {};
        numbers.push_back(static_cast<int>(split->number));
    }
    return numbers;
}

class SheetTagPlacer {
public:
    SheetTagPlacer(const MapNode& list, const QStringList& names)
        : m_list(list), m_tags(tagsOf(list)), m_count(static_cast<int>(names.size())),
          m_rising(risingNumbersOf(names)) {
        m_names.reserve(static_cast<std::size_t>(m_count));
        for (const QString& name : names)
            m_names.push_back(SheetFrameName::parse(name));
        for (const FrameTag& tag : m_tags) {
            m_taggedCount = std::max(m_taggedCount, tag.to + 1);
            m_tagsByName.emplace(qt(tag.name), &tag);
        }
    }

    SheetTags place() {
        std::vector<SheetRun> runs = splitRuns();
        if (runs.empty())
            runs = {wholeRun()};
        if (runs.size() * m_tags.size() > mostTagPlacings)
            m_list.refuse(translate("formats", "%1 tags are too many for a sheet split %2 ways")
                              .count(m_tags.size())
                              .count(runs.size()));
        for (const SheetRun& run : runs)
            placeIn(run);
        if (!m_shortened.empty())
            m_result.notes.push_back(
                translate("formats", "the sheet lacks frames of these tags, which are skipped: %1")
                    .arg(QStringList(m_shortened.begin(), m_shortened.end())
                             .join(", ")
                             .toStdString()));
        return std::move(m_result);
    }

private:
    bool allNames(const std::function<bool(const SheetFrameName&)>& holds) const {
        return std::all_of(m_names.begin(), m_names.end(), holds);
    }

    bool hasOneTitle() const {
        return allNames([&](const SheetFrameName& name) { return name.title == m_names[0].title; });
    }

    /// The runs of Split Layers and Split Tags. Empty if the names show neither.
    std::vector<SheetRun> splitRuns() {
        const bool byLayer =
            !allNames([&](const SheetFrameName& name) { return name.layer == m_names[0].layer; });
        // A sheet that has exactly the tagged frames was not split, whatever its frames are called.
        const bool byTag =
            (byLayer || m_count != m_taggedCount) &&
            allNames([&](const SheetFrameName& name) { return m_tagsByName.contains(name.tag); });
        // Split Tags counts from 0 again in each tag.
        const bool countsOn = !m_rising.empty() && m_names.front().tag != m_names.back().tag;
        if (!hasOneTitle() || (!byLayer && (!byTag || countsOn)))
            return {};
        std::vector<SheetRun> runs;
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            const SheetFrameName& name = m_names[i];
            const FrameTag* tag = byTag ? m_tagsByName.at(name.tag) : nullptr;
            if (i == 0 || name.layer != m_names[i - 1].layer || tag != runs.back().tag ||
                name.number < m_names[i - 1].number)
                runs.push_back({i, i, byLayer ? name.layer.toStdString() : "", tag});
            ++runs.back().end;
            m_result.numbers.push_back(name.number + (tag ? tag->from : 0));
        }
        if (byLayer)
            m_result.notes.push_back(translate(
                "formats", "its layers were exported apart, so each has sequences of its own"));
        return runs;
    }

    /// Whether the names' numbers are those of the sprite's frames. A custom name may count from 1.
    bool namesCountFrames() const {
        if (m_rising.empty())
            return false;
        const bool hasGaps = m_rising.back() - m_rising.front() >= m_count;
        const bool hasTagBefore =
            std::any_of(m_tags.begin(), m_tags.end(),
                        [&](const FrameTag& tag) { return tag.from < m_rising.front(); });
        if (m_taggedCount > m_count)
            return true;
        const bool isDefaultName = m_names.front().hasAsepriteSuffix;
        return isDefaultName ? hasGaps || !hasTagBefore : hasGaps && !hasTagBefore;
    }

    /// The only tag that is as long as the sheet, if the sheet counts from 0 with no gaps and
    /// cannot hold all the tags. Exporting one tag gives such a sheet.
    const FrameTag* exportedTag() const {
        const auto fills = [&](const FrameTag& tag) { return tag.to - tag.from + 1 == m_count; };
        if (m_taggedCount <= m_count || (!m_rising.empty() && m_rising.back() != m_count - 1) ||
            std::count_if(m_tags.begin(), m_tags.end(), fills) != 1)
            return nullptr;
        return &*std::find_if(m_tags.begin(), m_tags.end(), fills);
    }

    SheetRun wholeRun() {
        const FrameTag* tag = exportedTag();
        m_result.numbers.resize(m_names.size());
        std::iota(m_result.numbers.begin(), m_result.numbers.end(), tag ? tag->from : 0);
        if (tag) {
            m_result.notes.push_back(
                translate("formats", "the sheet seems to hold only the tag \"%1\"").arg(tag->name));
        } else if (namesCountFrames()) {
            m_result.numbers = m_rising;
        } else if (m_taggedCount > m_count) {
            m_list.refuse(translate("formats", "the tags need %1 frames, but the sheet has %2, "
                                               "and their names do not say which")
                              .arg(m_taggedCount)
                              .arg(m_count));
        } else if (!m_tags.empty() && m_taggedCount < m_count && !hasOneTitle() &&
                   m_names.front().hasAsepriteSuffix) {
            m_result.notes.push_back(translate(
                "formats",
                "the sheet holds several sprites, but its tags all count from the first"));
        }
        return {.end = m_names.size(), .tag = tag};
    }

    void placeIn(const SheetRun& run) {
        const std::span numbers = std::span(m_result.numbers).first(run.end).subspan(run.first);
        const auto indexOf = [&](int number) {
            return static_cast<int>(run.first) +
                   static_cast<int>(std::lower_bound(numbers.begin(), numbers.end(), number) -
                                    numbers.begin());
        };
        const std::string prefix = run.layer.empty() ? "" : run.layer + "/";
        if (m_tags.empty() && !run.layer.empty())
            m_result.tags.push_back(
                {run.layer, static_cast<int>(run.first), static_cast<int>(run.end) - 1});
        for (const FrameTag& tag : m_tags) {
            if (run.tag && (tag.from < run.tag->from || tag.to > run.tag->to))
                continue;
            const FrameTag placed{
                prefix + tag.name, indexOf(tag.from), indexOf(tag.to + 1) - 1,
                tag.direction,     tag.repeats,       !run.tag || run.tag == &tag};
            if (placed.to - placed.from < tag.to - tag.from)
                m_shortened.insert(qt(tag.name));
            if (placed.from <= placed.to)
                m_result.tags.push_back(placed);
        }
    }

    const MapNode& m_list;
    std::vector<FrameTag> m_tags; ///< As the file has them.
    std::map<QString, const FrameTag*> m_tagsByName;
    int m_taggedCount = 0; ///< The sprite has at least this many frames.
    int m_count;           ///< Of the sheet's frames.
    std::vector<int> m_rising;
    std::vector<SheetFrameName> m_names;
    std::set<QString> m_shortened;
    SheetTags m_result;
};

} // namespace

SheetTags placeSheetTags(const MapNode& list, const QStringList& names) {
    return SheetTagPlacer(list, names).place();
}

} // namespace dabble
