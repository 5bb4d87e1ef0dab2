#include "editor/formats/reload/merge_base.h"

#include "core/bundle/bundle.h"
#include "core/model/io/project_files.h"
#include "core/model/queries/name_uses.h"
#include "core/model/schema/problem.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace dabble {

namespace {

constexpr const char* baseName = "base";

template <class T> auto kindOfAsset() {
    std::pair<AssetKind, Assets<T> Project::*> found{};
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if constexpr (std::is_same_v<decltype(member), Assets<T> Project::*>)
            found = {kind, member};
    });
    return found;
}

/// Gives each sprite and tileset that `asset` names what `convert(names, name)` makes of the name,
/// where `names` is the base's list of that kind.
template <class T, class Base, class Convert>
void convertNames(T& asset, Base& base, Convert convert) {
    const T before = asset;
    forEachNameUse(View::of(before), [&](const NameUse& use) {
        if (use.kind == Refers::Sprite || use.kind == Refers::Tileset)
            Slot::of(asset).find(use.path).set(
                convert(use.kind == Refers::Sprite ? base.sprites : base.tilesets, use.name));
    });
}

} // namespace

template <class T> MergeBase packBase(T asset) {
    MergeBase base;
    std::map<std::pair<const void*, std::string>, std::size_t> numbers;
    convertNames(asset, base, [&](std::vector<std::string>& names, const std::string& name) {
        const auto [entry, isNew] = numbers.try_emplace({&names, name}, names.size());
        if (isNew)
            names.push_back(name);
        return std::to_string(entry->second);
    });
    const auto [kind, member] = kindOfAsset<T>();
    Project project;
    (project.*member)[baseName] = std::move(asset);
    const std::string text = writeProject(project).written.at(assetFile(kind, baseName));
    constexpr int quickLevel = 3;
    base.data = qCompress(QByteArray::fromStdString(text), quickLevel).toBase64().toStdString();
    return base;
}

template <class T> std::optional<T> unpackBase(const MergeBase& base) {
    const QByteArray packed = QByteArray::fromBase64(QByteArray::fromStdString(*base.data));
    // The first four bytes are the length of the text.
    if (packed.size() <= 4 || qFromBigEndian<quint32>(packed.data()) > maxBundleBytes)
        return std::nullopt;
    const auto [kind, member] = kindOfAsset<T>();
    const std::string file = assetFile(kind, baseName);
    Project project;
    try {
        readProjectFile(project, {{file, qUncompress(packed).toStdString()}}, file);
    } catch (const Error&) {
        return std::nullopt;
    }
    T asset = *(project.*member).at(baseName);
    convertNames(asset, base, [](const std::vector<std::string>& names, const std::string& number) {
        const std::size_t index = QByteArray::fromStdString(number).toUInt();
        return index < names.size() ? names[index] : std::string();
    });
    return asset;
}

template MergeBase packBase(Level);
template MergeBase packBase(Tileset);
template MergeBase packBase(Sound);
template std::optional<Level> unpackBase(const MergeBase&);
template std::optional<Tileset> unpackBase(const MergeBase&);
template std::optional<Sound> unpackBase(const MergeBase&);

std::string shortDigest(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5)
        .toHex()
        .left(12)
        .toStdString();
}

std::vector<std::string> describeClashes(const std::string& file,
                                         const std::vector<Conflict>& conflicts) {
    constexpr std::size_t mostCellsListed = 12;
    std::vector<std::string> lines;
    for (auto first = conflicts.begin(); first != conflicts.end();) {
        auto next = first + 1;
        std::string cause =
            translate("formats", "changed both here and in the source; yours stays");
        if (first->kind == Conflict::Kind::Changed) {
            cause = translate("formats", "the source now has %1; yours, %2, stays")
                        .arg(first->theirs)
                        .arg(first->ours);
        } else if (first->kind == Conflict::Kind::Removed) {
            cause =
                translate("formats", "removed on one side and changed on the other; it is kept");
        } else if (first->kind == Conflict::Kind::Cell) {
            next = std::find_if(first, conflicts.end(), [&](const Conflict& other) {
                return other.kind != first->kind || other.path != first->path;
            });
            const std::span cells(first, next);
            std::string places;
            for (const Conflict& cell : cells.first(std::min(cells.size(), mostCellsListed)))
                places +=
                    " (" + std::to_string(cell.column) + ", " + std::to_string(cell.row) + ")";
            cause =
                translate("formats", "cells painted both here and in the source: %1; yours stay "
                                     "at column and row%2")
                    .count(cells.size())
                    .arg(cells.size() > mostCellsListed ? places + " …" : places);
        }
        lines.push_back(Problem{file, first->path, cause}.text());
        first = next;
    }
    return lines;
}

} // namespace dabble
