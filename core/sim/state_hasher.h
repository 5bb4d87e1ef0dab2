#pragma once

#include "core/model/random.h"
#include "core/sim/story.h"

#include <cstring>

namespace dabble {

/// Takes fields one by one, since a struct's padding holds anything.
class StateHasher {
public:
    template <class... Fields> void add(const Fields&... fields) { (addOne(fields), ...); }
    std::uint64_t result() const { return m_key.bits(); }

private:
    template <class Whole> void addOne(Whole number) {
        m_key = m_key.with(static_cast<std::uint64_t>(number));
    }
    void addOne(double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        addOne(bits);
    }
    void addOne(const std::string& text) { m_key = m_key.with(text); }
    void addOne(Vec2 vector) { add(vector.x, vector.y); }

    RandomKey m_key;
};

void addStory(StateHasher& hasher, const Story& story, const SceneState& scene);

} // namespace dabble
