#include "editor/formats/maps/tiled/tmx_writer.h"

#include "editor/document/text.h"

#include <QXmlStreamWriter>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

class TmxWriter {
public:
    explicit TmxWriter(QByteArray& bytes) : m_xml(&bytes) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void writeDocument(const nlohmann::json& map) {
        m_xml.writeStartDocument();
        element("map", map);
        m_xml.writeEndDocument();
    }

private:
    static QString textOf(const nlohmann::json& value, bool spelled = false) {
        if (value.is_boolean() && !spelled)
            return value == true ? "1" : "0";
        if (value.is_number())
            return qt(numberText(value.get<double>()));
        return qt(value.is_string() ? value.get<std::string>() : value.dump());
    }

    void element(const QString& name, const nlohmann::json& json) {
        const bool isValue = name == "property" || name == "item";
        const bool keepsType = isValue || name == "object" || name == "tile" || name == "wangset";
        m_xml.writeStartElement(name);
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            const std::string& key = entry.key();
            if (entry->is_primitive() && !key.starts_with("image") && key != "ellipse" &&
                key != "point" && key != "text" && (keepsType || key != "type") &&
                (key != "name" || name != "item"))
                m_xml.writeAttribute(qt(key), textOf(*entry, isValue));
        }
        if (name == "wangtile")
            m_xml.writeAttribute("wangid", qt(json.at("wangid").dump()).remove('[').remove(']'));
        if (name == "text")
            m_xml.writeCharacters(textOf(json.at("text")));
        if (isValue && json.contains("value") && json.at("value").is_array())
            list("item", json.at("value"));
        // A reader must meet the tilesets before the layers that use them.
        for (const char* key :
             {"tileoffset", "properties", "image",     "transformations", "tiles",
              "wangsets",   "colors",     "wangtiles", "objectgroup",     "animation",
              "tilesets",   "layers",     "data",      "chunks",          "objects",
              "ellipse",    "point",      "polygon",   "polyline",        "text"})
            if (json.contains(key) && name != "text")
                child(key, json, name == "chunk");
        m_xml.writeEndElement();
    }

    void child(const QString& key, const nlohmann::json& owner, bool inChunk) {
        const nlohmann::json& value = owner.at(key.toStdString());
        if (key == "image") {
            element(key, {{"source", value},
                          {"width", owner.at("imagewidth")},
                          {"height", owner.at("imageheight")}});
        } else if (key == "polygon" || key == "polyline") {
            QStringList points;
            for (const nlohmann::json& point : value)
                points += textOf(point.at("x")) + "," + textOf(point.at("y"));
            element(key, {{"points", points.join(' ').toStdString()}});
        } else if (key == "data" && inChunk) {
            rows(owner);
        } else if (key == "data" || key == "chunks") {
            m_xml.writeStartElement("data");
            m_xml.writeAttribute("encoding", "csv");
            if (key == "data")
                rows(owner);
            else
                list("chunk", value);
            m_xml.writeEndElement();
        } else if (key == "properties" || key == "animation" || key == "wangsets") {
            m_xml.writeStartElement(key);
            list(key == "animation" ? "frame" : key == "wangsets" ? "wangset" : "property", value);
            m_xml.writeEndElement();
        } else if (value.is_array()) {
            list(key == "colors" ? "wangcolor" : key.chopped(1), value);
        } else {
            element(key, value.is_object() ? value : nlohmann::json::object());
        }
    }

    void list(const QString& name, const nlohmann::json& items) {
        for (const nlohmann::json& item : items)
            element(name == "layer" && item.at("type") != "tilelayer" ? textOf(item.at("type"))
                                                                      : name,
                    item);
    }

    void rows(const nlohmann::json& block) {
        const auto width = block.at("width").get<std::size_t>();
        std::string text;
        std::size_t at = 0;
        for (const nlohmann::json& gid : block.at("data")) {
            text.append(at == 0 ? "" : ",").append(at % width == 0 ? "\n" : "");
            text += std::to_string(gid.get<std::uint32_t>());
            ++at;
        }
        m_xml.writeCharacters(qt(text + "\n"));
    }

    QXmlStreamWriter m_xml;
};

} // namespace

std::string writeTmx(const nlohmann::json& map) {
    QByteArray bytes;
    TmxWriter(bytes).writeDocument(map);
    return bytes.toStdString();
}

} // namespace dabble
