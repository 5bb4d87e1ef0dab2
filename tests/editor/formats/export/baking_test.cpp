#include "editor/document/content/templates.h"
#include "editor/formats/export/baking/baked_output.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/slicing/visible_bounds.h"
#include "editor/preview/canvas_image.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

namespace dabble::test {

class BakingTest : public QObject {
    Q_OBJECT

    static QList<QImage> framesOf(const Baked& baked) {
        const QImage sheet = toQImage(*baked.sprite.image);
        QList<QImage> frames;
        for (const Frame& frame : baked.sprite.frames)
            frames += sheet.copy(frame.x, frame.y, frame.width, frame.height);
        return frames;
    }

    static double difference(const QImage& a, const QImage& b) {
        double sum = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                for (const int shift : {0, 8, 16, 24})
                    sum += std::abs(int(qPremultiply(a.pixel(x, y)) >> shift & 255) -
                                    int(qPremultiply(b.pixel(x, y)) >> shift & 255));
        return sum;
    }

private slots:
    void particlesCarryOnAcrossTheSeam() {
        // Dots that rise a pixel a tick, and outlive the loop more than twice over.
        const Project project =
            Scenario()
                .add("e", {7, 3}, {1, 1},
                     "'emitters': [{'spawn_rate': 40, 'duration': 1.2, 'scale': 0.0625, 'dot': "
                     "'square', "
                     "'position': {'x': [-1, 1], 'y': 0.01}, 'velocity': {'x': 0, 'y': 3.75}}]")
                .project();
        const QList<QImage> frames =
            framesOf(bake(project, {.entity = "e", .framesPerSecond = 60, .seconds = 0.5}));
        QCOMPARE(frames.size(), 30);
        COMPARE_NEAR(frames[0].height(), 72, 2);
        const QRect middle(0, 3, frames[0].width(), 64);
        for (qsizetype i = 0; i < frames.size(); ++i) {
            QVERIFY(!visibleBounds(frames[i].copy(middle)).isEmpty());
            QCOMPARE(frames[(i + 1) % frames.size()].copy(middle),
                     frames[i].copy(middle.translated(0, 1)));
        }
        QCOMPARE(frames[0].pixel(0, 0) & frames[7].pixel(0, 0) & frames[15].pixel(0, 0), 0U);
    }

    void theSeamIsAStepLikeAnyOther_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("entity");
        QTest::newRow("fire") << "effects" << "showcase" << "fire";
        QTest::newRow("fountain") << "effects" << "showcase" << "fountain";
        QTest::newRow("ripples") << "pond" << "pond" << "water";
        QTest::newRow("kelp") << "reef" << "reef" << "kelp_tall_1";
        QTest::newRow("frog") << "marsh" << "marsh" << "frog";
        QTest::newRow("monster") << "marsh" << "marsh" << "monster";
    }

    void theSeamIsAStepLikeAnyOther() {
        QFETCH(QString, sample);
        QFETCH(QString, level);
        QFETCH(QString, entity);
        const QList<QImage> frames = framesOf(bake(
            loadSample(sample), {.level = level.toStdString(), .entity = entity.toStdString()}));
        QVERIFY(frames.size() > 3);
        double largest = 0;
        for (qsizetype i = 1; i < frames.size(); ++i)
            largest = std::max(largest, difference(frames[i - 1], frames[i]));
        const double seam = difference(frames.back(), frames.front());
        QVERIFY2(largest > 0 && seam <= 1.15 * largest,
                 qPrintable(QString("%1 against %2").arg(seam).arg(largest)));
    }

    void aSpinningBladesTrailIsWholeInEveryFrame() {
        const Project project = Scenario()
                                    .add("a", {}, {1, 1},
                                         "'spin': {'turn_rate': 6.2831853}, 'ribbon': {'shape': "
                                         "'blade', 'duration': 0.25, 'tip': [2, 0], 'taper': 0}")
                                    .project();
        const QList<QImage> frames = framesOf(bake(project, {.entity = "a"}));
        QCOMPARE(frames.size(), 30);
        for (const QImage& frame : frames) {
            int shown = 0;
            for (int i = 0; i < frame.width() * frame.height(); ++i)
                shown += qAlpha(frame.pixel(i % frame.width(), i / frame.width())) > 0 ? 1 : 0;
            COMPARE_NEAR(shown, pi * 32 * 32 / 4, 40);
        }
    }

    void bakedParticlesMeetTheLevelsSolidsAndForces() {
        const Project project =
            Scenario()
                .floor()
                .add("wind", {}, {1, 1},
                     "'force': {'kind': 'wind', 'strength': 4, 'radius': 100000}")
                .add("a", {0, 2}, {1, 1},
                     "'emitters': [{'spawn_rate': 600, 'scale': 0.0625, 'acceleration': [0, -30], "
                     "'collision': 'bounce', 'friction': 0}]")
                .project();
        const QImage frame = framesOf(bake(project, {.entity = "a"})).front();
        COMPARE_NEAR(frame.height(), 2 * 16, 2);
        COMPARE_NEAR(frame.width(), 4 / 2.0 * 16, 2);
    }

    void aHeldPartIsBakedAtItsPoint() {
        Project project =
            Scenario()
                .add("k", {}, {1, 1}, "'sprite': {'name': 'k'}")
                .add("torch", {9, 0}, {1, 1},
                     "'sprite': {'name': 'k'}, 'parent': 'k', 'attachment': {'point': 'hand'}")
                .project();
        addTestSprite(project, "k", 16, 16, 1);
        project.sprites.at("k").edit().frames[0].boxes = {{.name = "hand", .position = {16, 8}}};
        QCOMPARE(framesOf(bake(project, {.entity = "k", .seconds = 0.1})).at(0).width(), 16 + 8);
    }

    void aWiggleLastsOneWavelength() {
        const Project project =
            Scenario()
                .add("fish", {}, {2, 0.5}, "'wiggle': {'period': 3.1415926536, 'amplitude': 0.1}")
                .project();
        // The wave is 2 long, so at a speed of 4 it takes half a second.
        const Baked baked = bake(project, {.entity = "fish", .directions = 8, .speed = 4});
        QVERIFY(baked.sprite.directions == Directions::Eight);
        QCOMPARE(baked.sprite.sequences[3].name, "loop_nw");
        for (const Sequence& sequence : baked.sprite.sequences)
            COMPARE_NEAR(sequence.duration(), 0.5, 1e-4);
        const QList<QImage> frames = framesOf(baked);
        QCOMPARE(frames.size(), 8 * 15);
        QCOMPARE(visibleBounds(frames[0]).width(), 32);
        QCOMPARE(visibleBounds(frames[30]).height(), 32); // North.
        QVERIFY(frames[0] != frames[4]);
    }

    void causticsLastTheirOwnLoop() {
        const Project project =
            Scenario()
                .add("c", {}, {3, 2}, "'ripples': {}, 'caustics': {'frames': 12, 'frame_rate': 15}")
                .project();
        const QList<QImage> frames = framesOf(
            bake(project, {.entity = "c", .part = BakedPart::Caustics, .framesPerSecond = 15}));
        QCOMPARE(frames.size(), 12);
        for (qsizetype i = 0; i < frames.size(); ++i)
            QVERIFY(frames[i] != frames[(i + 1) % frames.size()]);
    }

    void aBakedSequenceKeepsItsLengthModeAndEvents() {
        Project project = projectWith("");
        addTestSprite(project, "a", 3, 2, 2);
        Sequence& sequence = project.sprites["a"].edit().sequences[0];
        sequence.length = 0.5;
        sequence.events = {{.time = 0.1, .kind = CueKind::Trigger, .name = "hit"}};
        const auto baked = [&](PlayMode mode) {
            project.sprites["a"].edit().sequences[0].mode = mode;
            return bake(project, {.sprite = "a"}).sprite.sequences.at(0);
        };
        const Sequence once = baked(PlayMode::Once);
        QVERIFY(once.mode == PlayMode::Once);
        COMPARE_NEAR(once.duration(), 0.5, 1e-4);
        QCOMPARE(once.events.size(), 1U);
        QCOMPARE(once.stepUnder(once.events[0].time), 1U);
        const Sequence swing = baked(PlayMode::PingPong);
        QVERIFY(swing.mode == PlayMode::Loop);
        COMPARE_NEAR(swing.duration(), 1, 1e-4);
        QCOMPARE(swing.events.size(), 2U);
        COMPARE_NEAR(swing.events[1].time, 0.9, 1e-4);
    }

    void aBakedDanceGoesByTheLevelsSong() {
        Project project = Scenario().add("music", {}, {1, 1}, "'music': {'speed': 2}").project();
        project.levels.at("main").edit().edit("music")->music->song = "tune";
        project.songs["tune"] = Song{.tempo = 40};
        addTestSprite(project, "a", 3, 2, 2);
        project.sprites["a"].edit().sequences[0].beats = 2;
        COMPARE_NEAR(bake(project, {.sprite = "a"}).sprite.sequences[0].duration(), 2 * 60.0 / 80,
                     1e-4);
    }

    void aPaletteCycleIsItsStepsInEveryForm() {
        Project project = projectWith("");
        addTestSprite(project, "a", 3, 2, 1);
        const QList<QRgb> ring = {0xff204060, 0xff0000ff, 0xffff0000};
        project.palettes["a"].edit().animations = {
            {.interval = 0.25, .indices = {1}, .colors = {Color(0xff0000ff), Color(0x0000ffff)}}};
        const Baked baked = bake(project, {.sprite = "a", .framesPerSecond = 60});

        QBuffer gif;
        gif.setData(QByteArray::fromStdString(bakedOutput(baked, "x/a.gif").files.at("a.gif")));
        QImageReader reader(&gif, "gif");
        QCOMPARE(reader.imageCount(), 3);
        QCOMPARE(reader.loopCount(), -1);
        const Files loose = bakedOutput(baked, "x/a").files;
        const Files sheet = bakedOutput(baked, "x/a.png").files;
        for (int i = 0; i < 3; ++i) {
            const QImage strip = QImage::fromData(QByteArray::fromStdString(sheet.at("a.png")));
            for (const QImage& frame : {reader.read(), strip.copy(3 * i, 0, 3, 2),
                                        QImage::fromData(QByteArray::fromStdString(
                                            loose.at("frame_000" + std::to_string(i) + ".png")))}) {
                QCOMPARE(frame.size(), QSize(3, 2));
                QCOMPARE(qAlpha(frame.pixel(0, 0)), 0);
                QCOMPARE(frame.pixel(2, 1), ring[i]);
            }
            QCOMPARE(reader.nextImageDelay(), 250);
            QCOMPARE(QJsonDocument::fromJson(
                         sheet.at("a.json").c_str())["frames"][QString::number(i)]["duration"],
                     250);
        }
        addBakedSprite(project, "baked", baked);
        QCOMPARE(project.palettes.at("baked")->colors.size(), 4U);
        QVERIFY(readProject(writeProject(project).written) == project);
    }

    void aReplaysRangeIsTheGamesFrames() {
        const Project project = loadSample("pond");
        const Replay& replay = *project.replays.begin()->second;
        const QList<QImage> frames = framesOf(bake(project, {.replay = replay,
                                                             .firstTick = 100,
                                                             .endTick = 130,
                                                             .framesPerSecond = 10,
                                                             .transparent = false}));
        QCOMPARE(frames.size(), 5);
        Game game(std::make_unique<Run>(project, replay));
        game.seek(100 + 4 * 6);
        QCOMPARE(frames[4], imageOver(game.draw()).convertToFormat(QImage::Format_ARGB32));
    }

    void whatCannotBeBakedSaysWhy() {
        const Project project = Scenario().add("e", {}, {1, 1}, "'tags': {}").project();
        VERIFY_CONTAINS(errorOf([&] { bake(project, {.entity = "e"}); }), "nothing to see");
        VERIFY_CONTAINS(errorOf([&] { bake(project, {.level = "main", .entity = "x"}); }),
                        "levels/main.json: there is no entity \"x\"");
        VERIFY_CONTAINS(errorOf([&] { bake(project, {.entity = "e", .emitter = 0}); }),
                        "no emitter 0");
        const JobProgress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, bake(project, {.entity = "e"}, cancelled));
    }
};

DABBLE_SUITE(BakingTest);

} // namespace dabble::test

#include "baking_test.moc"
