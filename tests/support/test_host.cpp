#include "tests/support/test_host.h"

#include "core/bundle/live_update.h"
#include "editor/formats/export/games/bundle_export.h"

#include <QJsonDocument>
#include <QtEndian>
#include <cstring>

namespace dabble::test {

Project hostedProject() {
    const auto prefab = [](const QString& root, const QString& parts = {}) {
        return "{'parts': [{'id': 'root', " + root + "}" + parts + "]}";
    };
    Project project =
        Scenario()
            .floor()
            .add("torch", {5, 3}, {1, 1}, "'emitters': [{'spawn_rate': 30}], 'light': {}")
            .add("halo", {6, 3}, {1, 1}, "'parent': 'torch', 'collider': {}")
            .rules("{'when': 'timeline_trigger', 'name': 'ping', 'actions': [{'kind': "
                   "'add_to_variable', 'variable': 'heard'}]},"
                   "{'when': 'timeline_trigger', 'name': 'again', 'actions': [{'kind': "
                   "'restart_level'}]},"
                   "{'when': 'variable_changed', 'variable': 'score', 'actions': [{'kind': "
                   "'add_to_variable', 'variable': 'changes'}]}")
            .file("project.dabble",
                  "{'id': 'hosted', 'pause_level': 'paused', 'variables': [{'name': 'score', "
                  "'saved': true}, {'name': 'heard'}, {'name': 'changes'}]}")
            .file("levels/paused.json", "{'entities': []}")
            .file("prefabs/fountain.json",
                  prefab("'emitters': [{'spawn_rate': 600, 'duration': 0.5, 'speed': [2, 4], "
                         "'direction': [1, 2], 'z_index': [-1, 1]}]"))
            .file("prefabs/puff.json",
                  prefab("'emitters': [{'spawn_rate': 0, 'burst': 7, 'duration': 1}]"))
            .file("prefabs/crate.json", prefab("'collider': {}, 'mass': {}"))
            .file("prefabs/block.json",
                  prefab("'collider': {}", ", {'id': 'tip', 'parent': 'root', 'transform': "
                                           "{'position': [2, 0]}, 'collider': {}}"))
            .file("prefabs/water.json", prefab("'transform': {'size': [40, 10], 'z': 1}, 'liquid': "
                                               "{'direction_of_flow': [0.5, 0]}"))
            .file("prefabs/pool.json",
                  prefab("'transform': {'size': [12, 8], 'z': 1}, 'ripples': {'rain': 2, "
                         "'refraction': 1, 'collider_shores': true}"))
            .file("prefabs/walker.json",
                  prefab("'collider': {}, 'mass': {}, 'patrol': {'speed': 2}, 'legs': {'feet': 4}"))
            .file("prefabs/hunter.json", prefab("'collider': {}, 'mass': {}, 'legs': {'chase': "
                                                "{'target': '.player'}}, 'hazard': {}"))
            .file("prefabs/diver.json",
                  prefab("'transform': {'size': [0.75, 1.5]}, 'collider': {}, 'mass': {}, "
                         "'player': {}, 'agility': {'swim_speed': 3}, 'buoyancy': {'upthrust': 2}"))
            .file("prefabs/lift.json",
                  prefab("'collider': {}, 'path': {'points': [[0, 0], [4, 0]]}"))
            .file("prefabs/fish.json", prefab("'wiggle': {}, 'school': {}"))
            .file("prefabs/duck.json", prefab("'follower': {}, 'floater': {}"))
            .file("prefabs/lamp.json", prefab("'light': {'radius': 4}"))
            .file("prefabs/sign.json", prefab("'sprite': {'name': 'art'}, 'text': {'text': 'Hi'}"))
            .project();
    addTestSprite(project, "art", 8, 8, 2);
    return project;
}

HostPixels pixelsOf(const Canvas& canvas) {
    HostPixels pixels;
    for (int y = 0; y < canvas.height(); ++y)
        for (const std::uint32_t argb : std::span(canvas.row(y), std::size_t(canvas.width())))
            pixels.push_back(qToBigEndian(argb << 8 | argb >> 24));
    return pixels;
}

HostPixels pixelsOf(const dabble_picture& picture) {
    HostPixels pixels(std::size_t(picture.width) * std::size_t(picture.height));
    std::memcpy(pixels.data(), picture.pixels, 4 * pixels.size());
    return pixels;
}

void TestHost::require(dabble_result result) {
    if (result != DABBLE_OK)
        qFatal("%s", dabble_error());
}

TestHost::TestHost(const Project& project, Kind kind) {
    const std::string bytes = writeBundle(project);
    require(dabble_bundle_load(bytes.data(), bytes.size(), &bundle));
    require((kind == Kind::Game ? dabble_world_create_game
                                : dabble_world_create_empty)(bundle, nullptr, &world));
    view = ask<dabble_view>(dabble_view_create);
}

TestHost::~TestHost() {
    dabble_world_destroy(world);
    dabble_bundle_destroy(bundle);
}

dabble_entity TestHost::start(const char* name, Vec2 place) const {
    return ask<dabble_entity>(dabble_entity_start, name, nullptr, place.x, place.y, 0.0);
}

std::string TestHost::hash() const {
    return QJsonDocument::fromJson(ask<const char*>(dabble_world_describe))["hash"]
        .toString()
        .toStdString();
}

void TestHost::step(int ticks) const {
    for (int i = 0; i < ticks; ++i)
        call(dabble_world_step, 0);
}

std::vector<dabble_event> TestHost::events(int kind) const {
    std::vector<dabble_event> found;
    for (dabble_event event{};
         (event = ask<dabble_event>(dabble_world_poll)).kind != DABBLE_EVENT_NONE;)
        if (event.kind == kind)
            found.push_back({event.x, event.y, event.value, kind, event.entity, nullptr, nullptr});
    return found;
}

dabble_picture TestHost::draw(dabble_view shown, const HostPixels* under,
                              const HostPixels* sprites) const {
    const auto bytesOf = [](const HostPixels* pixels) {
        return pixels ? reinterpret_cast<const std::uint8_t*>(pixels->data()) : nullptr;
    };
    return ask<dabble_picture>(dabble_view_draw, shown, bytesOf(under), bytesOf(sprites));
}

void TestHost::follow(const Project& now, const Project* before) const {
    const std::string message = writeLiveUpdate(now, before);
    require(dabble_link_receive(bundle, message.data(), message.size()));
}

} // namespace dabble::test
