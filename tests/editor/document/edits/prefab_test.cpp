#include "core/model/assets/prefab.h"
#include "core/model/checks/check.h"
#include "core/model/io/project_files.h"
#include "editor/document/content/library.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/storage/merge.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PrefabTest : public QObject {
    Q_OBJECT

    /// A cart with a lamp, as a prefab with the instances `cart` and, ten units away, `m_second`.
    Draft carts() {
        Draft draft{projectWith(R"(
            {"id": "cart", "mass": {"kg": 5}, "collider": {}, "transform": {"position": [1, 1]}},
            {"id": "lamp", "parent": "cart", "emitters": [{"spawn_rate": 3}], "transform": {"position": [1, 2]}})"),
                    {"main", {"cart"}}};
        makePrefab(draft);
        addInstance(draft, "cart", {11, 1}, 0.5);
        m_second = draft.selection.entities.at(0);
        return draft;
    }

    static void change(Draft& draft, const std::string& id,
                       const std::function<void(Entity&)>& edit) {
        draft.select({id});
        editSelected(draft, edit);
    }

    static std::string levelText(const Project& project) {
        return writeProject(project).written.at("levels/main.json");
    }

    std::string m_second;

private slots:
    void anInstanceHasEveryPartInItsPlace() {
        Draft draft = carts();
        const Entity& lamp = *draft.level().entities.at(3);
        QCOMPARE(lamp.parent, m_second);
        QVERIFY(lamp.transform.position == Vec2(11, 2));
        QCOMPARE(lamp.emitters.at(0).spawnRate, 3.0);
        QVERIFY(levelText(draft.project).find("spawn_rate") == std::string::npos);
        QVERIFY(readProject(writeProject(draft.project).written) == draft.project);
    }

    void instancesFollowExceptWhereTheyOverride() {
        Draft draft = carts();
        change(draft, m_second, [](Entity& e) { e.mass->kg = Mass().kg; });
        VERIFY_CONTAINS(levelText(draft.project), "\"kg\": 1");
        change(draft, "cart", [](Entity& e) {
            e.mass->kg = 9;
            e.collider->bounce = 0.5;
        });
        applyToPrefab(draft);
        const Entity& second = *draft.level().find(m_second);
        QCOMPARE(second.mass->kg, 1.0);
        QCOMPARE(second.collider->bounce, 0.5);
        QCOMPARE(overridesOf(second, inheritedBy(draft.project, second)),
                 std::set<std::string>{"mass.kg"});
        draft.select({m_second});
        revertToPrefab(draft);
        QCOMPARE(draft.level().find(m_second)->mass->kg, 9.0);
    }

    void anOverrideOutlastsThePrefabPassingThroughItsValue() {
        Draft draft = carts();
        change(draft, m_second, [](Entity& e) { e.mass->kg = 7; });
        for (const double kg : {7, 8}) {
            editPrefab(draft.project, "cart", [=](Prefab& p) { p.parts[0].edit().mass->kg = kg; });
            draft.project = readProject(writeProject(draft.project).written);
        }
        QCOMPARE(draft.level().find(m_second)->mass->kg, 7.0);
        QCOMPARE(draft.level().find("cart")->mass->kg, 8.0);
    }

    void aRemovedComponentStaysRemoved() {
        Draft draft = carts();
        change(draft, m_second, [](Entity& e) { e.mass.reset(); });
        QVERIFY(!readProject(writeProject(draft.project).written)
                     .levels.at("main")
                     ->find(m_second)
                     ->mass);
    }

    void partsThatThePrefabGainsOrLosesReachEveryInstance() {
        Draft draft = carts();
        addEntities(draft, {{.id = "bell", .parent = "cart", .transform = {.position = {2, 1}}}});
        draft.select({"lamp"});
        removeSelected(draft);
        draft.select({"cart"});
        applyToPrefab(draft);
        QCOMPARE(draft.level().entities.size(), 4U);
        const Entity& bell = *draft.level().entities.back();
        QCOMPARE(bell.parent, m_second);
        QVERIFY(bell.transform.position == Vec2(12, 1));
    }

    void renamingKeepsTheLinkAndDeletingKeepsTheValues() {
        Draft draft = carts();
        renameAsset(draft, {Refers::Prefab, "cart"}, "wagon");
        QCOMPARE(draft.level().find(m_second)->prefab, "wagon");
        removeAsset(draft, {Refers::Prefab, "wagon"});
        QCOMPARE(readProject(writeProject(draft.project).written)
                     .levels.at("main")
                     ->find(m_second)
                     ->mass->kg,
                 5.0);
    }

    void aMissingPrefabIsAProblemAndLosesNothing() {
        Draft draft = carts();
        change(draft, m_second, [](Entity& e) { e.mass->kg = Mass().kg; });
        Files files = writeProject(draft.project).written;
        files.erase("prefabs/cart.json");
        const Project lacking = readProject(files);
        VERIFY_CONTAINS(checkProject(lacking).at(0).cause, "cart");
        QCOMPARE(levelText(lacking), levelText(draft.project));
    }

    void overridesOfTwoBranchesMerge() {
        const Draft base = carts();
        Draft ours = base;
        Draft theirs = base;
        change(ours, m_second, [](Entity& e) { e.mass->kg = Mass().kg; });
        change(theirs, m_second, [](Entity& e) { e.collider->bounce = 1; });
        const MergeResult merged =
            mergeFile({"b", levelText(base.project)}, {"o", levelText(ours.project)},
                      {"t", levelText(theirs.project)});
        change(ours, m_second, [](Entity& e) { e.collider->bounce = 1; });
        QVERIFY(merged.problems.empty());
        QCOMPARE(merged.text, levelText(ours.project));
    }

    void aParentMovesTurnsAndTakesItsChildren() {
        Draft draft = carts();
        change(draft, "cart", [](Entity& e) { e.transform.rotation = pi / 2; });
        QVERIFY(length(draft.level().find("lamp")->transform.position - Vec2(0, 1)) < 1e-6);
        dabble::setParent(draft, {"cart"}, "lamp");
        QCOMPARE(draft.level().find("cart")->parent, "");
        renameEntity(draft, "cart", "truck");
        QCOMPARE(draft.level().find("lamp")->parent, "truck");
        removeSelected(draft);
        QCOMPARE(draft.level().entities.size(), 2U);
    }

    void everyLibraryItemBringsWhatItNeeds() {
        QVERIFY(libraryItems().size() >= 12);
        for (const LibraryItem& item : libraryItems()) {
            Draft draft{emptyProject("a"), {"main"}};
            takeFromLibrary(draft.project, item);
            if (item.asset.kind == Refers::Prefab)
                addInstance(draft, item.asset.name, {}, 1);
            for (const Problem& problem : checkProject(draft.project))
                QFAIL((item.asset.name + ": " + problem.cause).c_str());
            const Project once = draft.project;
            takeFromLibrary(draft.project, item);
            QVERIFY(draft.project == once);
        }
    }
};

DABBLE_SUITE(PrefabTest);

} // namespace dabble::test

#include "prefab_test.moc"
