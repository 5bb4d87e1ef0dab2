#pragma once

#include "core/sim/rules/rule_runner.h"
#include "core/sim/screens/menus.h"

namespace dabble {

/// Hands one step's input to the menus that are showing.
class MenuRunner {
public:
    explicit MenuRunner(RuleRunner& rules)
        : m_rules(rules), m_cast(rules.m_cast), m_state(rules.m_state),
          m_menus(rules.m_levelState.menus) {}

    /// Returns whether a menu has used a press of Pause, to go back.
    bool run();

private:
    /// An item that can be chosen, with its place in the game's picture.
    struct Spot {
        MenuPlace place;
        Bounds bounds;
    };

    const Menu& menuOf(MenuPlace place) const { return *m_cast.componentsOf(place.first).menu; }
    const MenuItem& itemOf(MenuPlace place) const { return menuOf(place).items[place.second]; }
    std::vector<Spot> spots() const;

    void testConditions();
    void takeKey();
    /// Returns whether the pointer has done anything.
    bool takePointer();
    void takeKeys();
    void moveFocus(MenuPlace from, Vec2 way);
    void focus(MenuPlace place);
    void choose(MenuPlace place);
    /// Moves a slider to the step nearest to `share` of its length, and `steps` on from there.
    void slide(MenuPlace place, double share, double steps);
    void goBack();
    void announce(MenuPlace place, const std::string& sound);

    RuleRunner& m_rules;
    const Cast& m_cast;
    SimState& m_state;
    MenuState& m_menus;
};

} // namespace dabble
