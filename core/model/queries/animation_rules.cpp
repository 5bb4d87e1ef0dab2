#include "core/model/queries/animation_rules.h"

#include "core/model/schema/problem.h"

#include <set>

namespace dabble {
namespace {

/// Counter-clockwise from the right, an eighth of a turn apart.
constexpr std::array<std::string_view, 8> directionEndings = {"_e", "_ne", "_n", "_nw",
                                                              "_w", "_sw", "_s", "_se"};

std::optional<std::size_t> directionOf(const Sprite& sprite, const Sequence& sequence) {
    const std::size_t stride = directionEndings.size() >> static_cast<int>(sprite.directions);
    const std::string& name = sequence.name;
    const std::size_t size = name.size();
    if (sprite.directions == Directions::One || size < 2)
        return std::nullopt;
    // Compare letter by letter: for so few, a call to compare would take most of the time.
    const char last = name[size - 1];
    const char middle = name[size - 2];
    if (middle != '_' && (size < 3 || name[size - 3] != '_'))
        return std::nullopt;
    for (std::size_t i = 0; i < directionEndings.size(); i += stride)
        if (const std::string_view ending = directionEndings[i];
            ending.back() == last && ending[ending.size() - 2] == middle)
            return i;
    return std::nullopt;
}

bool meets(Condition condition, bool fact) {
    return condition == Condition::Any || (condition == Condition::Yes) == fact;
}

bool meets(Course wanted, Vec2 course) {
    const std::array met = {
        true,         course == Vec2(), course != Vec2(), course.y > 0,
        course.y < 0, course.x < 0,     course.x > 0,     course.x != 0 && course.y == 0};
    return met[static_cast<std::size_t>(wanted)];
}

/// Every stance, course and facing that go together.
std::vector<AnimatorInputs> allPostures() {
    std::vector<AnimatorInputs> all;
    for (const Stance stance :
         {Stance::Grounded, Stance::Airborne, Stance::Suspended, Stance::Climbing})
        for (const Aspect facing : {Aspect::Left, Aspect::Right, Aspect::Up, Aspect::Down})
            for (int i = 0; i < 9 && (stance == Stance::Suspended || facing >= Aspect::Left); ++i) {
                const int row = i / 3;
                for (const bool hurt : {false, true})
                    all.push_back({stance, Vec2(i % 3 - 1, row - 1), facing, {}, 0, hurt});
            }
    return all;
}

/// Finds which rules win somewhere, by trying every case that their conditions tell apart.
class RuleSearch {
public:
    RuleSearch(const std::vector<AnimationRule>& rules, const Sprite& sprite)
        : fires(rules.size()), applies(rules.size()), m_rules(rules) {
        for (std::size_t i = 0; i < rules.size(); ++i)
            if (sequenceFor(sprite, rules[i].sequence))
                m_playable.push_back(i);
        for (const AnimationRule& rule : rules)
            m_moves.insert(rule.move); // `Any` stands for the moves that no rule names.
    }

    /// `fallback` plays when no rule holds.
    void run(std::string_view fallback) {
        std::vector<std::string_view> reached = {{}};
        for (std::size_t i = 0; i < reached.size(); ++i)
            for (const std::string_view next : after(reached[i], fallback))
                if (std::find(reached.begin(), reached.end(), next) == reached.end())
                    reached.push_back(next);
    }

    std::vector<bool> fires;
    std::vector<bool> applies;

private:
    std::set<std::string_view> after(std::string_view previous, std::string_view fallback) {
        static const std::vector<AnimatorInputs> postures = allPostures();
        std::set<double> moments = {0};
        for (const AnimationRule& rule : m_rules)
            if (!previous.empty() && (rule.previous.empty() || rule.previous == previous))
                moments.insert({rule.from, rule.until});
        std::set<std::string_view> next;
        for (AnimatorInputs now : postures) {
            now.previous = previous;
            for (const double moment : moments) {
                now.seconds = moment;
                for (const Move move : m_moves) {
                    now.move = move;
                    const AnimationRule* first = mark(now);
                    next.insert(first ? first->sequence : fallback);
                }
            }
        }
        return next;
    }

    const AnimationRule* mark(const AnimatorInputs& now) {
        const AnimationRule* first = nullptr;
        for (const std::size_t i : m_playable) {
            if ((first && applies[i]) || !holds(m_rules[i], now))
                continue;
            applies[i] = true;
            if (!first) {
                first = &m_rules[i];
                fires[i] = true;
            }
        }
        return first;
    }

    const std::vector<AnimationRule>& m_rules;
    std::vector<std::size_t> m_playable;
    std::set<Move> m_moves{Move::Any};
};

} // namespace

bool holds(const AnimationRule& rule, const AnimatorInputs& now) {
    return (rule.move == Move::Any || rule.move == now.move) &&
           meets(rule.grounded, now.stance == Stance::Grounded) &&
           meets(rule.climbing, now.stance == Stance::Climbing) &&
           meets(rule.suspended, now.stance == Stance::Suspended) && meets(rule.hurt, now.hurt) &&
           meets(rule.course, now.course) &&
           (rule.facing == Aspect::Any || rule.facing == now.facing) && now.seconds >= rule.from &&
           (rule.until == 0 || now.seconds < rule.until) &&
           (rule.previous.empty() || rule.previous == now.previous);
}

bool canMake(const Entity& entity, Move move) {
    if (move == Move::Chase || move == Move::GoHome)
        return bool(entity.chaser);
    const Agility& own = entity.agility.orDefault();
    const std::array ofPlayers = {true,
                                  true,
                                  !own.runAction.empty(),
                                  own.crouch,
                                  own.dashDistance > 0,
                                  own.airJumps > 0,
                                  own.wallSlide,
                                  own.wallJump,
                                  own.glide,
                                  own.ledgeGrab,
                                  own.ledgeGrab,
                                  true,
                                  true};
    return move <= Move::None || (entity.player && ofPlayers[static_cast<std::size_t>(move)]);
}

const std::vector<AnimationRule>& rulesOf(const Entity& entity) {
    static const std::vector<AnimationRule> none;
    static const std::vector<AnimationRule> ofPlayers = {
        {.hurt = Condition::Yes, .sequence = "hurt"},
        {.move = Move::Dash, .sequence = "dash"},
        {.move = Move::Hang, .sequence = "hang"},
        {.move = Move::Swing, .sequence = "swing"},
        {.move = Move::PullUp, .sequence = "pull_up"},
        {.move = Move::WallSlide, .sequence = "wall_slide"},
        {.move = Move::WallJump, .sequence = "wall_jump"},
        {.move = Move::AirJump, .sequence = "air_jump"},
        {.move = Move::Glide, .sequence = "glide"},
        {.move = Move::Crouch, .course = Course::Some, .sequence = "crawl"},
        {.move = Move::Crouch, .sequence = "crouch"},
        {.move = Move::Run, .sequence = "run"},
        {.climbing = Condition::Yes, .sequence = "climb", .speed = 0, .movement = 0.25},
        {.suspended = Condition::Yes, .course = Course::Some, .sequence = "swim"},
        {.suspended = Condition::Yes, .sequence = "float"},
        {.grounded = Condition::Yes, .course = Course::Some, .sequence = "walk"},
        {.grounded = Condition::Yes, .sequence = "idle"},
        {.grounded = Condition::No, .suspended = Condition::No, .sequence = "jump"}};
    static const std::vector<AnimationRule> ofFollowers = {
        {.course = Course::Some, .sequence = "swim"},
        {.course = Course::Some, .sequence = "walk"},
        {.sequence = "idle"}};
    static const std::vector<AnimationRule> ofChasers = {
        {.hurt = Condition::Yes, .sequence = "hurt"},
        {.move = Move::Chase, .sequence = "chase"},
        {.course = Course::Some, .sequence = "walk"},
        {.course = Course::None, .sequence = "idle"}};
    if (entity.animator)
        return entity.animator->rules;
    if (entity.follower)
        return ofFollowers;
    return entity.player ? ofPlayers : entity.chaser ? ofChasers : none;
}

std::string_view motionOf(const Sprite& sprite, const Sequence& sequence) {
    std::string_view name = sequence.name;
    if (const auto direction = directionOf(sprite, sequence))
        name.remove_suffix(directionEndings[*direction].size());
    return name;
}

std::vector<std::string> motionsOf(const Sprite& sprite) {
    std::vector<std::string> motions;
    for (const Sequence& sequence : sprite.sequences)
        if (const std::string_view motion = motionOf(sprite, sequence);
            std::find(motions.begin(), motions.end(), motion) == motions.end())
            motions.emplace_back(motion);
    return motions;
}

const Sequence* sequenceFor(const Sprite& sprite, std::string_view motion, double heading) {
    const Sequence* nearest = nullptr;
    double least = tau;
    for (const Sequence& sequence : sprite.sequences) {
        // This runs for every creature on every tick, so reject most names by one letter.
        const std::string& name = sequence.name;
        if (name.size() <= motion.size() || name[motion.size()] != '_' ||
            (!motion.empty() && name.front() != motion.front()))
            continue;
        const auto direction = directionOf(sprite, sequence);
        if (!direction || name.size() != motion.size() + directionEndings[*direction].size() ||
            !name.starts_with(motion))
            continue;
        // On a diagonal, a sprite with four directions shows its side.
        const double bias = *direction % 4 == 0 ? 1e-3 : 0;
        const double off =
            std::abs(wrapAngle(heading - static_cast<double>(*direction) * tau / 8)) - bias;
        if (off < least) {
            least = off;
            nearest = &sequence;
        }
    }
    return nearest ? nearest : sprite.findSequence(motion);
}

std::vector<std::string> whyRulesNeverFire(const Entity& entity, const Sprite& sprite) {
    const std::vector<AnimationRule>& rules = rulesOf(entity);
    const Sequence* fallback = sequenceFor(sprite, entity.sprite->sequence);
    if (!fallback && !sprite.sequences.empty())
        fallback = &sprite.sequences.front();
    RuleSearch search(rules, sprite);
    search.run(fallback ? motionOf(sprite, *fallback) : "");

    std::vector<std::string> reasons(rules.size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (!sequenceFor(sprite, rules[i].sequence))
            reasons[i] =
                translate("core", "this rule can never fire: the sprite has no sequence \"%1\"")
                    .arg(rules[i].sequence);
        else if (!search.applies[i])
            reasons[i] =
                translate("core", "this rule can never fire: its conditions never hold together");
        else if (!search.fires[i])
            reasons[i] =
                translate("core", "this rule can never fire: a rule above it always fires first");
    }
    return reasons;
}

} // namespace dabble
