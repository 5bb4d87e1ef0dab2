// What the web player's page calls besides the C interface: one `PlaySession`. The calls follow the
// conventions of `dabble.h`. Times are the page's, in milliseconds.

#include "core/api/calls.h"
#include "core/api/loaded_bundle.h"
#include "core/api/world_json.h"
#include "core/host/key_names.h"
#include "core/host/play_session.h"
#include "core/model/io/json_writer.h"
#include "core/render/scene/screens/hud_drawing.h"

#include <emscripten.h>

#define DABBLE_PAGE_CALL extern "C" EMSCRIPTEN_KEEPALIVE dabble_result

using namespace dabble;

namespace {

std::unique_ptr<PlaySession> session;
std::string handedOver;
std::vector<std::uint32_t> pixels;

std::int64_t nanosecondsOf(double milliseconds) {
    return std::llround(milliseconds * 1e6);
}

/// The text lasts until the next call that gives any.
const char* handOver(std::string text) {
    return (handedOver = std::move(text)).c_str();
}

} // namespace

DABBLE_PAGE_CALL dabble_player_start(dabble_bundle bundle, const char* storedProgress) {
    return guarded(__func__, [&] {
        session =
            std::make_unique<PlaySession>(loadedBundles().at(bundle)->project, storedProgress);
        session->game().setThreadCount(1);
        session->game().mixer().setSlack(2);
    });
}

/// `modifiers` has the bits 1 for Ctrl, 2 for Alt and 4 for Meta.
DABBLE_PAGE_CALL dabble_player_press_key(const char* code, const char* key, int modifiers,
                                         int isRepeat, double time, int* isUsed) {
    return guarded(__func__, [&] {
        const KeyPress press{.place = placeOfBrowserCode(code),
                             .label = key,
                             .ctrl = (modifiers & 1) != 0,
                             .alt = (modifiers & 2) != 0,
                             .meta = (modifiers & 4) != 0};
        Strokes& strokes = session->strokes();
        *isUsed = strokes.awaitsKey() || strokes.actionsOf(press) != Input();
        if (*isUsed != 0 && isRepeat == 0 && !strokes.offer(press))
            strokes.hold(code, strokes.actionsOf(press), nanosecondsOf(time));
    });
}

/// A key's `source` is its code. A negative `action` lets go.
DABBLE_PAGE_CALL dabble_player_hold(const char* source, int action, double time) {
    return guarded(__func__, [&] {
        session->strokes().hold(source,
                                action < 0 ? Input() : Input().hold(static_cast<Action>(action)),
                                nanosecondsOf(time));
    });
}

DABBLE_PAGE_CALL dabble_player_release_all() {
    return guarded(__func__, [] { session->strokes().releaseAll(); });
}

DABBLE_PAGE_CALL dabble_player_label_key(const char* code, const char* label, int* isNews) {
    return guarded(__func__, [&] {
        const KeyLabels before = session->keyLabels();
        if (const std::string place = placeOfBrowserCode(code); !place.empty())
            session->keyLabels().set(place, label);
        *isNews = session->keyLabels() != before;
    });
}

DABBLE_PAGE_CALL dabble_player_label_of(const char* key, const char** label) {
    return guarded(__func__, [&] { *label = handOver(session->keyLabels().of(key)); });
}

DABBLE_PAGE_CALL dabble_player_click(double x, double y) {
    return guarded(__func__, [&] { session->click({x, y}); });
}

DABBLE_PAGE_CALL dabble_player_point(double x, double y, int isDown) {
    return guarded(__func__, [&] { session->point({x, y}, isDown != 0); });
}

DABBLE_PAGE_CALL dabble_player_lose_pointer() {
    return guarded(__func__, [] { session->losePointer(); });
}

DABBLE_PAGE_CALL dabble_player_start_clock(double now) {
    return guarded(__func__, [&] { session->clock().start(nanosecondsOf(now)); });
}

DABBLE_PAGE_CALL dabble_player_follow_sound(double heardAt, double now) {
    return guarded(__func__,
                   [&] { session->clock().follow(nanosecondsOf(heardAt), nanosecondsOf(now)); });
}

/// Gives the ticks taken, the controls' version, and whether there is progress to store.
DABBLE_PAGE_CALL dabble_player_advance(double now, PadButtons buttons, std::array<int, 3>* result) {
    return guarded(__func__, [&] {
        const int ticks = session->advance(nanosecondsOf(now), buttons);
        *result = {ticks, session->controlsVersion(), session->progress().isAhead(session->game())};
    });
}

/// Gives the text to store, or none. Once it is stored, call again with it and `isStored`.
DABBLE_PAGE_CALL dabble_player_merge_progress(const char* stored, int isStored, const char** text) {
    return guarded(__func__, [&] {
        *text = handOver({});
        session->progress().merge(session->game(), stored, [&](const std::string& merged) {
            *text = handOver(merged);
            return isStored != 0;
        });
    });
}

/// Gives the picture over black, as red, green, blue and alpha.
DABBLE_PAGE_CALL dabble_player_draw(const std::uint32_t** picture) {
    return guarded(__func__, [&] {
        const Canvas& canvas = session->draw();
        const auto width = static_cast<std::size_t>(canvas.width());
        pixels.resize(width * static_cast<std::size_t>(canvas.height()));
        std::uint32_t* to = pixels.data();
        for (int y = 0; y < canvas.height(); ++y, to += width)
            std::transform(canvas.row(y), canvas.row(y) + width, to, [](std::uint32_t argb) {
                return 0xff000000 | (argb & 0xff00) | (argb >> 16 & 0xff) | (argb & 0xff) << 16;
            });
        *picture = pixels.data();
    });
}

/// Gives the next frames of stereo, and `Mixer::lead` or NaN.
DABBLE_PAGE_CALL dabble_player_mix(float* stereo, int frames, int rate, double* lead) {
    return guarded(__func__, [&] {
        Mixer& mixer = session->game().mixer();
        mixer.mix({stereo, 2 * static_cast<std::size_t>(frames)}, rate);
        *lead = mixer.lead().value_or(std::numeric_limits<double>::quiet_NaN());
    });
}

DABBLE_PAGE_CALL dabble_player_drop_sound() {
    return guarded(__func__, [] { session->game().mixer().stop(); });
}

/// Gives the "controls" of `dabble_world_controls`, the "hud" as rectangles of the picture, and
/// whether the game "awaitsJump", "handlesPause" and "isPaused".
DABBLE_PAGE_CALL dabble_player_controls(const char** json) {
    return guarded(__func__, [&] {
        const Game& game = session->game();
        std::vector<std::string> areas;
        for (const auto& [entity, area] : hudAreasOf(game.cast(), game.state()))
            areas.push_back("{\"x\":" + numberText(area.min.x) + ",\"y\":" +
                            numberText(area.min.y) + ",\"width\":" + numberText(area.size().x) +
                            ",\"height\":" + numberText(area.size().y) + "}");
        const auto flag = [](const char* name, bool value) {
            return "," + jsonString(name) + (value ? ":true" : ":false");
        };
        *json = handOver(
            "{\"controls\":" + controlsJson(game.cast(), game.state()) +
            ",\"hud\":" + jsonLines(areas, 0) +
            flag("awaitsJump", game.state().levelState.dialogue || game.state().levelState.over) +
            flag("handlesPause", session->gameHandlesPause()) +
            flag("isPaused", session->isPaused()) + "}");
    });
}

DABBLE_PAGE_CALL dabble_player_describe(const char** json) {
    return guarded(__func__, [&] { *json = handOver(stateJson(session->game())); });
}
