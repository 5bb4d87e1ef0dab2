#include "editor/formats/maps/map_node.h"

#include "core/model/io/json_reader.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/maps/tiled/tmx_reader.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace dabble {

struct MapNode::File {
    QString path;
    nlohmann::json root;
};

MapNode::MapNode(std::shared_ptr<const File> file, const nlohmann::json& json, std::string place)
    : m_file(std::move(file)), m_json(&json), m_place(std::move(place)) {}

MapNode MapNode::load(const QString& path) {
    const std::string bytes = readWholeFile(path);
    const bool isXml =
        QStringList{"tmx", "tsx", "tx", "xml"}.contains(QFileInfo(path).suffix().toLower());
    const auto file = std::make_shared<File>();
    file->path = path;
    try {
        file->root = isXml ? readTmx(bytes) : parseJson(bytes);
    } catch (const Error& error) {
        throw error.within(path.toStdString());
    }
    return {file, file->root, ""};
}

MapNode::operator bool() const {
    return !m_json->is_null();
}

MapNode MapNode::operator[](const std::string& key) const {
    static const nlohmann::json absent;
    if (*this && !m_json->is_object())
        refuseAs("{...}");
    const auto found = m_json->find(key);
    return {m_file, found == m_json->end() ? absent : *found, joinPath(m_place, key)};
}

std::vector<MapNode> MapNode::items() const {
    if (*this && !m_json->is_array())
        refuseAs("[...]");
    std::vector<MapNode> all;
    for (const nlohmann::json& item : *m_json)
        all.push_back({m_file, item, joinPath(m_place, std::to_string(all.size()))});
    return all;
}

std::string MapNode::text(const std::string& fallback) const {
    if (*this && !m_json->is_string())
        refuseAs(translate("formats", "text"));
    return *this ? m_json->get<std::string>() : fallback;
}

double MapNode::number(double fallback) const {
    if (!*this || m_json->is_number())
        return *this ? m_json->get<double>() : fallback;
    bool isNumber = false;
    const double value = m_json->is_string() ? qt(text()).toDouble(&isNumber) : 0;
    if (!isNumber || !std::isfinite(value))
        refuseAs(translate("formats", "a number"));
    return value;
}

int MapNode::whole(int min, int max, std::optional<int> fallback) const {
    if (!*this && fallback)
        return *fallback;
    const double value = number();
    if (!*this || value < min || value > max || value != std::floor(value))
        refuseAs(translate("formats", "a whole number from %1 to %2").arg(min).arg(max));
    return static_cast<int>(value);
}

bool MapNode::flag(bool fallback) const {
    if (!*this || m_json->is_boolean())
        return *this ? m_json->get<bool>() : fallback;
    return *m_json == "true" || (*m_json != "false" && whole(0, 1) == 1);
}

Color MapNode::color(Color fallback) const {
    std::string digits = text();
    if (digits.empty())
        return fallback;
    if (digits.starts_with('#'))
        digits.erase(0, 1);
    if (digits.size() == 8)
        std::rotate(digits.begin(), digits.begin() + 2, digits.end());
    const std::optional<Color> read = Color::fromHex(digits);
    if (!read)
        refuseAs(translate("formats", "a colour as #rrggbb or #aarrggbb"));
    return *read;
}

QString MapNode::path() const {
    const QFileInfo named(
        QDir::cleanPath(QFileInfo(m_file->path).dir().filePath(qt(text()).replace('\\', '/'))));
    // Reading a device or a pipe might never end.
    if (named.exists() && !named.isFile() && !named.isDir())
        refuse(translate("formats", "%1 is not an ordinary file").arg(text()));
    return named.filePath();
}

const QString& MapNode::file() const {
    return m_file->path;
}

void MapNode::refuse(const std::string& cause) const {
    throw Error(m_file->path.toStdString(), m_place, cause);
}

void MapNode::refuseAs(const std::string& expected) const {
    refuse(*this ? translate("formats", "expected %1, but found %2")
                       .arg(expected)
                       .arg(m_json->dump(-1, ' ', true).substr(0, 60))
                 : translate("formats", "expected %1, but it is missing").arg(expected));
}

} // namespace dabble
