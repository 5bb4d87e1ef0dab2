#pragma once

#include "core/model/schema/problem.h"
#include "core/model/schema/value.h"

#include <QString>
#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// A value in another editor's file, with its location for errors. Reading a value of the wrong
/// type throws `Error`; an absent or null value gives the fallback. XML has only text, so text may
/// stand for a number or a flag.
class MapNode {
public:
    /// TMX, TSX and TX are arranged as Tiled's JSON is. Any other extension is read as JSON.
    static MapNode load(const QString& path);

    explicit operator bool() const;
    const nlohmann::json& json() const { return *m_json; }
    MapNode operator[](const std::string& key) const;
    std::vector<MapNode> items() const;

    std::string text(const std::string& fallback = {}) const;
    double number(double fallback = 0) const;
    /// An integer from `min` to `max`. Without a `fallback`, the value is required.
    int whole(int min, int max, std::optional<int> fallback = {}) const;
    bool flag(bool fallback = false) const;
    /// `#rrggbb` or `#aarrggbb`, where the `#` is optional.
    Color color(Color fallback) const;
    /// The value as a path, resolved against the folder of the file that holds this node.
    QString path() const;
    /// The file that holds this node.
    const QString& file() const;

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    struct File;
    MapNode(std::shared_ptr<const File> file, const nlohmann::json& json, std::string place);
    [[noreturn]] void refuseAs(const std::string& expected) const;

    std::shared_ptr<const File> m_file;
    const nlohmann::json* m_json;
    std::string m_place;
};

} // namespace dabble
