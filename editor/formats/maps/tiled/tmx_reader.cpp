#include "editor/formats/maps/tiled/tmx_reader.h"

#include "core/model/assets/level.h"
#include "core/model/io/json_limit_check.h"
#include "core/model/schema/problem.h"

#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

using Json = nlohmann::json;

Json pointsOf(const Json& shape) {
    Json points = Json::array();
    for (const QString& pair : QString::fromStdString(shape.value("points", ""))
                                   .simplified()
                                   .split(' ', Qt::SkipEmptyParts))
        points.push_back({{"x", pair.section(',', 0, 0).toStdString()},
                          {"y", pair.section(',', 1).toStdString()}});
    return points;
}

/// Adds `child` to `parent` where Tiled's JSON format keeps that kind of element.
void adopt(Json& parent, const std::string& parentName, const std::string& name, Json child) {
    const auto append = [&](const char* key, Json item) {
        if (!parent[key].is_array())
            parent[key] = Json::array();
        parent[key].push_back(std::move(item));
    };
    const bool isLayer = name == "layer" || name == "imagelayer" || name == "group" ||
                         (name == "objectgroup" && parentName != "tile");
    const bool isListed = parentName != "template" && (name == "tileset" || name == "object" ||
                                                       name == "tile" || name == "chunk");
    if (isLayer) {
        child["type"] = name == "layer" ? "tilelayer" : name;
        append("layers", std::move(child));
    } else if (name == "tile" && parentName != "tileset") {
        append("data", std::move(child["gid"]));
    } else if (isListed) {
        append((name + "s").c_str(), std::move(child));
    } else if (name == "wangtile") {
        append("wangtiles", std::move(child));
    } else if (name.starts_with("wang") && name.ends_with("color")) {
        append((name.substr(4) + "s").c_str(), std::move(child));
    } else if (name == "property" || name == "item" || name == "frame" || name == "wangset" ||
               name == "terrain") {
        append("items", std::move(child));
    } else if (name == "properties" || name == "animation" || name == "wangsets" ||
               name == "terraintypes") {
        parent[name == "terraintypes" ? "terrains" : name] = std::move(child["items"]);
    } else if (name == "image") {
        parent["image"] = child["source"];
        parent["imagewidth"] = child["width"];
        parent["transparentcolor"] = child["trans"];
        parent["imagedata"] = child["data"];
    } else if (name == "data") {
        parent.update(child);
    } else if (name == "polygon" || name == "polyline") {
        parent[name] = pointsOf(child);
    } else {
        parent[name] = name == "ellipse" || name == "point" || name == "capsule" ? Json(true)
                                                                                 : std::move(child);
    }
}

/// Checks the limits without building anything. Stops `xml` at the first limit that is exceeded.
void checkXmlLimits(QXmlStreamReader& xml) {
    std::size_t depth = 0;
    std::size_t elements = 0;
    std::size_t objects = 0;
    const auto refuse = [&](const std::string& cause) {
        xml.raiseError(QString::fromStdString(cause));
    };
    while (!xml.atEnd()) {
        xml.readNext();
        // Declared entities could expand a short file into a huge one. Tiled only names a DTD.
        if (xml.isDTD() && xml.text().contains(u'['))
            refuse(translate("formats", "declarations in a DOCTYPE are not read"));
        depth -= xml.isEndElement() ? 1U : 0U;
        if (!xml.isStartElement())
            continue;
        if (depth++ > maxNesting)
            refuse(translate("formats", "nested more than %1 deep").count(maxNesting));
        else if (++elements > maxObjectsPerFile)
            refuse(translate("core", "holds more than %1 objects").count(maxObjectsPerFile));
        else if (xml.name() == u"object" && ++objects > maxEntities)
            refuse(translate("core", "holds more than %1 objects").count(maxEntities));
    }
}

Json readElement(QXmlStreamReader& xml, int depth) {
    const std::string name = xml.name().toString().toStdString();
    Json element = Json::object();
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element[attribute.name().toString().toStdString()] =
            attribute.value().toString().toStdString();
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            const std::string childName = xml.name().toString().toStdString();
            adopt(element, name, childName, readElement(xml, depth + 1));
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    if (name == "data" || name == "chunk" || name == "text")
        element.emplace(name == "text" ? "text" : "data", text.toStdString());
    else if ((name == "property" || name == "item") && element.contains("items"))
        element["value"] = std::move(element["items"]);
    else if ((name == "property" || name == "item") && !element.contains("properties"))
        element.emplace("value", text.toStdString());
    if (depth == 0)
        element["type"] = name;
    return element;
}

} // namespace

nlohmann::json readTmx(const std::string& bytes) {
    const QByteArray text = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QXmlStreamReader xml(text);
    checkXmlLimits(xml);
    if (xml.hasError())
        throw Error("",
                    translate("formats", "line %1, column %2")
                        .count(static_cast<std::size_t>(xml.lineNumber()))
                        .count(static_cast<std::size_t>(xml.columnNumber())),
                    xml.errorString().toStdString());
    QXmlStreamReader again(text);
    return again.readNextStartElement() ? readElement(again, 0) : Json();
}

} // namespace dabble
