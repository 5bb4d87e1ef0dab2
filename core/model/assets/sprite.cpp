#include "core/model/assets/sprite.h"

namespace dabble {

const Sequence* Sprite::findSequence(std::string_view name) const {
    for (const Sequence& sequence : sequences)
        if (sequence.name == name)
            return &sequence;
    return nullptr;
}

const Sequence* Sprite::sequenceOrFirst(std::string_view name) const {
    const Sequence* named = findSequence(name);
    return named || sequences.empty() ? named : &sequences.front();
}

} // namespace dabble
