#include "editor/formats/export/js/js_export.h"

#include "core/model/schema/problem.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/formats/export/js/arithmetic_planes.h"
#include "editor/formats/export/js/js_maps.h"
#include "editor/formats/export/js/js_sprites.h"
#include "editor/formats/export/js/packed_planes.h"
#include "editor/formats/export/js/zipped_size.h"
#include "editor/formats/sounds/zzfx_export.h"

namespace dabble {

namespace {

void addJsSounds(JsAssets& assets, const Project& project) {
    for (const auto& [name, sound] : project.sounds) {
        if (sound->recording) {
            assets.notes.push_back(
                translate("formats", "the sound %1 is left out, since it is a recording")
                    .arg(name));
            continue;
        }
        if (sound->dialect == Dialect::Zzfxm)
            assets.notes.push_back(
                translate("formats", "the sound %1 is for ZzFXM's synthesiser, and not for ZzFX's")
                    .arg(name));
        assets.openGroup("sounds");
        assets.addAsset(Refers::Sound, name, parameterList(*sound));
    }
    for (const auto& [name, song] : project.songs) {
        SongExport written = writeZzfxm(song);
        // Drop the titles and credits, which no player reads. Only numbers come before them.
        std::string& text = written.text;
        text.erase(text.rfind(',', text.find('{')));
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        assets.openGroup("songs");
        assets.addAsset(Refers::Song, name, text + "]");
        for (const std::string& note : written.notes)
            assets.notes.push_back(std::string(name).append(": ").append(note));
    }
    assets.closeGroup();
}

JsAssets jsAssetsOf(const Project& project, const JobProgress& progress) {
    JsAssets assets;
    addJsSprites(assets, project, progress);
    addJsMaps(assets, withRuleTilesPlaced(project), progress);
    addJsSounds(assets, project);
    for (const auto& [name, palette] : project.palettes)
        if (!palette->animations.empty())
            assets.notes.push_back(
                translate("formats", "the animations of the palette %1 are left out").arg(name));
    return assets;
}

/// The whole file in one encoding.
struct JsDraft {
    JsEncoding encoding;
    std::vector<JsPiece> pieces{};
    std::map<std::size_t, double> sharedBytes{}; ///< By piece.
    std::string text{};
    std::size_t deflated = 0;
};

JsDraft draftOf(const JsAssets& assets, JsEncoding encoding, const JobProgress& progress) {
    CodedPlanes coded;
    if (!assets.planes.empty())
        coded = encoding == JsEncoding::Arithmetic
                    ? modelPlanes(assets.planes, progress)
                    : packPlanes(assets.planes, encoding == JsEncoding::Base64, progress);
    const bool isInlined = assets.planes.size() == 1;
    std::vector<JsPiece> variables;
    if (assets.planes.size() > 1)
        variables.push_back({.text = "u=" + coded.decoder.function});
    if (assets.hasHexColors)
        variables.push_back({.text = "k=" + minifiedDecoder("colors", {}).function});
    variables.insert(variables.end(), assets.variables.begin(), assets.variables.end());

    // A block scope hides every name but `dabble`.
    JsDraft draft{encoding, {{.text = "{" + coded.decoder.setup}}};
    for (JsPiece& variable : variables) {
        std::string& before = draft.pieces.back().text;
        if (before.ends_with(';'))
            before.back() = ',';
        else
            before += "let ";
        variable.text += ';';
        draft.pieces.push_back(std::move(variable));
    }
    draft.pieces.push_back({.text = "var dabble={"});
    auto plane = coded.planes.begin();
    for (JsPiece piece : assets.properties) {
        if (piece.endsInPlane) {
            piece.text += isInlined ? "" : "u";
            if (isInlined) {
                draft.pieces.push_back(piece);
                draft.pieces.push_back({.text = "(" + coded.decoder.function + ")"});
                piece.text.clear();
            }
            piece.text += plane->call;
            draft.sharedBytes[draft.pieces.size()] = plane++->sharedBytes;
        }
        draft.pieces.push_back(std::move(piece));
    }
    const JsConstants parts = {{"FLIPS", jsFlag(assets.hasTiles)},
                               {"BLENDS", jsFlag(assets.hasTranslucency)}};
    if (!assets.planes.empty())
        draft.pieces.push_back({.text = "draw:" + minifiedDecoder("draw", parts).function});
    draft.pieces.push_back({.text = "}}"});

    for (const JsPiece& piece : draft.pieces)
        draft.text += piece.text;
    draft.deflated = deflatedSize(draft.text);
    return draft;
}

/// An asset's share is what its text adds to the compressed size of the text before it.
std::vector<JsShare> sharesOf(const JsDraft& draft, std::size_t total,
                              const JobProgress& progress) {
    constexpr std::size_t remembered = 4096;
    std::map<std::pair<Refers, std::string>, double> weights;
    double& decoder = weights[{Refers::Nothing, {}}];
    const std::string_view text = draft.text;
    for (std::size_t i = 0, at = 0; i < draft.pieces.size();) {
        progress.report(static_cast<double>(at), static_cast<double>(text.size()));
        const JsPiece& piece = draft.pieces[i];
        double& weight = weights[{piece.kind, piece.name}];
        const std::size_t start = at;
        for (; i < draft.pieces.size() && draft.pieces[i].kind == piece.kind &&
               draft.pieces[i].name == piece.name;
             ++i) {
            at += draft.pieces[i].text.size();
            if (const auto shared = draft.sharedBytes.find(i); shared != draft.sharedBytes.end()) {
                weight += shared->second;
                decoder -= shared->second;
            }
        }
        // Skip the decoder's digits: they would spoil the Huffman code, whereas a real archive
        // starts a new block after them.
        const std::size_t from = std::max(start - std::min(start, remembered),
                                          std::min(start, draft.pieces.front().text.size()));
        weight += static_cast<double>(deflatedSize(text.substr(from, at - from))) -
                  static_cast<double>(deflatedSize(text.substr(from, start - from)));
    }

    double sum = 0;
    for (auto& [asset, weight] : weights)
        sum += weight = std::max(weight, 1.0);
    std::vector<JsShare> shares;
    shares.reserve(weights.size());
    std::size_t rest = total;
    for (const auto& [asset, weight] : weights) {
        if (asset.first == Refers::Nothing)
            continue;
        const double bytes = weight / sum * static_cast<double>(total - zipHeaderSize);
        shares.push_back({asset.first, asset.second, static_cast<std::size_t>(bytes)});
        rest -= shares.back().bytes;
    }
    shares.push_back({.bytes = rest});
    std::stable_sort(shares.begin(), shares.end(),
                     [](const JsShare& a, const JsShare& b) { return a.bytes > b.bytes; });
    return shares;
}

} // namespace

JsExport exportJs(const Project& project, JsEncoding encoding, const JobProgress& progress) {
    JsAssets assets = jsAssetsOf(project, progress);
    std::vector<JsEncoding> encodings = {encoding};
    if (encoding == JsEncoding::Smallest)
        encodings = {JsEncoding::Base64, JsEncoding::Latin1};
    if (decodesQuickly(assets.planes)) {
        if (encoding == JsEncoding::Smallest)
            encodings.push_back(JsEncoding::Arithmetic);
    } else if (encoding == JsEncoding::Smallest || encoding == JsEncoding::Arithmetic) {
        assets.notes.push_back(
            encoding == JsEncoding::Smallest
                ? translate("formats", "the arithmetic code was not tried, since a browser would "
                                       "take many seconds to decode so many pixels")
                : translate("formats",
                            "a browser will take many seconds to decode so many pixels"));
    }

    std::vector<JsDraft> drafts;
    drafts.reserve(encodings.size());
    std::size_t leastDeflated = SIZE_MAX;
    for (const JsEncoding tried : encodings) {
        drafts.push_back(draftOf(assets, tried, progress));
        leastDeflated = std::min(leastDeflated, drafts.back().deflated);
    }
    const JsDraft* best = &drafts.front();
    std::size_t smallest = SIZE_MAX;
    for (const JsDraft& draft : drafts) {
        progress.report(1, 1);
        // Zopfli is slow, and never gains this much more on one draft than on another.
        if (draft.deflated > leastDeflated + leastDeflated / 5)
            continue;
        if (const std::size_t size = zippedSize(draft.text); size < smallest) {
            smallest = size;
            best = &draft;
        }
    }

    JsExport made{best->text, best->encoding, smallest, sharesOf(*best, smallest, progress),
                  std::move(assets.notes)};
    if (std::any_of(made.text.begin(), made.text.end(), [](char c) { return (c & 0x80) != 0; }))
        made.notes.push_back(translate(
            "formats", "the script is latin-1, so its page needs <meta charset=\"latin1\">"));
    return made;
}

} // namespace dabble
