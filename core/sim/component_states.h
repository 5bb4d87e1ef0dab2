#pragma once

#include "core/sim/state_walk.h"

#include <any>
#include <functional>

namespace dabble {

class Cast;

/// What components remember as a level plays, by entity id. It outlasts a change of cast, and costs
/// other entities nothing.
///
/// A `State` is a plain struct with a defaulted `operator==`, and with the key of its component as
/// `static constexpr std::string_view component`. It is then rewound, hashed and counted, and it
/// starts afresh when its entity is moved in the editor or loses the component.
class ComponentStates {
public:
    template <class State> using ById = std::map<std::string, State>;

    template <class State> ById<State>& of() {
        Table& table = m_tables[State::component];
        if (!table.functions)
            table = {ById<State>(), &functionsFor<State>()};
        return *std::any_cast<ById<State>>(&table.states);
    }

    template <class State> const ById<State>& of() const {
        static const ById<State> none;
        const auto found = m_tables.find(State::component);
        return found == m_tables.end() ? none : statesIn<State>(found->second.states);
    }

    /// Drops all that the entity's components remember.
    void forget(const std::string& id);
    /// Drops the states of the entities and components that `cast` lacks.
    void dropMissing(const Cast& cast);

    bool operator==(const ComponentStates& other) const;
    void addTo(StateHasher& hasher) const;
    void addTo(HeapCounter& counter) const;

private:
    using IdFilter = std::function<bool(const std::string& id)>;

    /// What can be done with a `ById`, without naming its type.
    struct Functions {
        bool (*isEmpty)(const std::any& states);
        bool (*equal)(const std::any& a, const std::any& b);
        void (*hash)(const std::any& states, StateHasher& hasher);
        void (*count)(const std::any& states, HeapCounter& counter);
        void (*erase)(std::any& states, const std::string& id);
        void (*eraseIf)(std::any& states, const IdFilter& isDropped);
    };

    struct Table {
        std::any states;
        const Functions* functions = nullptr;

        bool isEmpty() const { return functions->isEmpty(states); }
    };

    template <class State> static const ById<State>& statesIn(const std::any& states) {
        return *std::any_cast<ById<State>>(&states);
    }

    template <class State> static const Functions& functionsFor() {
        static const Functions functions = {
            [](const std::any& states) { return statesIn<State>(states).empty(); },
            [](const std::any& a, const std::any& b) {
                return statesIn<State>(a) == statesIn<State>(b);
            },
            [](const std::any& states, StateHasher& hasher) { hasher(statesIn<State>(states)); },
            [](const std::any& states, HeapCounter& counter) { counter(statesIn<State>(states)); },
            [](std::any& states, const std::string& id) {
                std::any_cast<ById<State>&>(states).erase(id);
            },
            [](std::any& states, const IdFilter& isDropped) {
                std::erase_if(std::any_cast<ById<State>&>(states),
                              [&](const auto& entry) { return isDropped(entry.first); });
            }};
        return functions;
    }

    /// Whether `other` agrees with each of this one's tables.
    bool isPartOf(const ComponentStates& other) const;

    std::map<std::string_view, Table> m_tables; ///< By component. An empty one counts as absent.
};

} // namespace dabble
