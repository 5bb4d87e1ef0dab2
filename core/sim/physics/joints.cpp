#include "core/sim/physics/joints.h"

namespace dabble {
namespace {

/// Those of a joint's constraints, of its motor and of its limits.
using Impulses = std::array<double, 5>;

/// What Box2D needs to go on with an entity's joints in a rebuilt world. Without it, a loaded chain
/// would sag and spring back at every checkpoint.
struct JointsState {
    static constexpr std::string_view component = "joints";

    std::vector<Impulses> impulses;
    std::vector<double> motorSpeeds;

    bool operator==(const JointsState&) const = default;
};

// Box2D keeps the impulses protected. A derived class may name them, and so reach them in any
// joint.
using ImpulsePlaces = std::array<double*, 5>;

struct HingeAccess : b2RevoluteJoint {
    static ImpulsePlaces placesIn(b2RevoluteJoint& joint) {
        b2Vec2& point = joint.*&HingeAccess::m_impulse;
        return {&point.x, &point.y, &(joint.*&HingeAccess::m_motorImpulse),
                &(joint.*&HingeAccess::m_lowerImpulse), &(joint.*&HingeAccess::m_upperImpulse)};
    }
};

struct SliderAccess : b2PrismaticJoint {
    static ImpulsePlaces placesIn(b2PrismaticJoint& joint) {
        b2Vec2& line = joint.*&SliderAccess::m_impulse;
        return {&line.x, &line.y, &(joint.*&SliderAccess::m_motorImpulse),
                &(joint.*&SliderAccess::m_lowerImpulse), &(joint.*&SliderAccess::m_upperImpulse)};
    }
};

struct WeldAccess : b2WeldJoint {
    static ImpulsePlaces placesIn(b2WeldJoint& joint) {
        b2Vec3& all = joint.*&WeldAccess::m_impulse;
        return {&all.x, &all.y, &all.z};
    }
};

struct DistanceAccess : b2DistanceJoint {
    static ImpulsePlaces placesIn(b2DistanceJoint& joint) {
        return {&(joint.*&DistanceAccess::m_impulse), &(joint.*&DistanceAccess::m_lowerImpulse),
                &(joint.*&DistanceAccess::m_upperImpulse)};
    }
};

/// Those that the kind of joint lacks are null.
ImpulsePlaces impulsesIn(b2Joint& joint) {
    switch (joint.GetType()) {
    case e_revoluteJoint:
        return HingeAccess::placesIn(static_cast<b2RevoluteJoint&>(joint));
    case e_prismaticJoint:
        return SliderAccess::placesIn(static_cast<b2PrismaticJoint&>(joint));
    case e_weldJoint:
        return WeldAccess::placesIn(static_cast<b2WeldJoint&>(joint));
    default:
        return DistanceAccess::placesIn(static_cast<b2DistanceJoint&>(joint));
    }
}

/// The size of the linear impulse that a joint passes on. Box2D's `GetReactionForce` multiplies it
/// by a direction that is not initialised until the joint's first step.
double linearImpulseOf(b2Joint& joint) {
    const ImpulsePlaces at = impulsesIn(joint);
    switch (joint.GetType()) {
    case e_prismaticJoint:
        return length(Vec2(*at[0], *at[2] + *at[3] - *at[4]));
    case e_distanceJoint:
        return std::abs(*at[0] + *at[1] - *at[2]);
    default:
        return length(Vec2(*at[0], *at[1]));
    }
}

/// 0 if it has no motor.
double motorSpeedOf(const Joint& joint) {
    if (!joint.motor || joint.hasLength() || joint.kind == JointKind::Weld)
        return 0;
    return (joint.kind == JointKind::Hinge ? joint.motorSpin : joint.motorSpeed) * joint.throttle;
}

b2Joint* createJoint(b2World& world, const JointPlan& plan, b2Body* target, b2Body* own) {
    const Joint& joint = plan.joint;
    const auto create = [&](auto& definition) {
        definition.bodyA = target;
        definition.bodyB = own;
        definition.localAnchorA = toBox2d(plan.target.anchor);
        definition.localAnchorB = toBox2d(plan.own.anchor);
        definition.collideConnected = true; // `ContactRules` decides that.
        return world.CreateJoint(&definition);
    };
    if (joint.kind == JointKind::Hinge) {
        b2RevoluteJointDef hinge;
        hinge.referenceAngle = plan.angle;
        hinge.enableLimit = joint.limited;
        hinge.lowerAngle = joint.angleLimits.min;
        hinge.upperAngle = joint.angleLimits.max;
        hinge.enableMotor = joint.motor || joint.friction > 0;
        hinge.motorSpeed = motorSpeedOf(joint);
        hinge.maxMotorTorque = joint.motor ? joint.motorTorque : joint.friction;
        return create(hinge);
    }
    if (joint.kind == JointKind::Weld) {
        b2WeldJointDef weld;
        weld.referenceAngle = plan.angle;
        return create(weld);
    }
    if (joint.kind == JointKind::Slider) {
        b2PrismaticJointDef slider;
        slider.referenceAngle = plan.angle;
        slider.localAxisA =
            toBox2d(length(joint.axis) < 1e-6 ? Vec2(1, 0) : normalized(joint.axis));
        slider.enableLimit = joint.limited;
        slider.lowerTranslation = joint.travelLimits.min;
        slider.upperTranslation = joint.travelLimits.max;
        slider.enableMotor = joint.motor;
        slider.motorSpeed = motorSpeedOf(joint);
        slider.maxMotorForce = joint.motorForce;
        return create(slider);
    }
    b2DistanceJointDef line;
    line.length = joint.length;
    if (joint.kind == JointKind::Rope) {
        line.maxLength = joint.length;
    } else {
        b2LinearStiffness(line.stiffness, line.damping, joint.frequency, joint.damping, target,
                          own);
        line.minLength = joint.limited ? joint.length + joint.travelLimits.min : line.minLength;
        line.maxLength = joint.limited ? joint.length + joint.travelLimits.max : line.maxLength;
    }
    return create(line);
}

const JointEnd& fixedEndOf(const JointPlan& plan) {
    return plan.own.isLoose ? plan.target : plan.own;
}

void addLooseEnds(const JointPlan& plan, Cast::Indices& found) {
    for (const JointEnd* end : {&plan.own, &plan.target})
        if (end->isLoose)
            found.push_back(end->entity);
}

/// Has a post make the entity's last move in the coming step.
void follow(const EntityState& pose, b2Body& post) {
    post.SetTransform(toBox2d(pose.previous), pose.rotation - pose.spin * secondsPerTick);
    post.SetLinearVelocity(toBox2d(pose.travel() * ticksPerSecond));
    post.SetAngularVelocity(pose.spin);
}

} // namespace

std::span<const Joints::Tie> Joints::tiesOf(std::size_t entity) const {
    const auto [first, last] =
        std::equal_range(m_ties.begin(), m_ties.end(), Tie{entity},
                         [](const Tie& a, const Tie& b) { return a.entity < b.entity; });
    return std::span(m_ties).subspan(static_cast<std::size_t>(first - m_ties.begin()),
                                     static_cast<std::size_t>(last - first));
}

bool Joints::holds(std::size_t entity) const {
    return !m_ties.empty() && !tiesOf(entity).empty();
}

void Joints::addPartners(std::size_t entity, Cast::Indices& found) const {
    for (const Tie& tie : tiesOf(entity))
        addLooseEnds(m_all[tie.entry].plan, found);
}

bool Joints::parts(std::size_t a, std::size_t b) const {
    const std::span<const Tie> ties = tiesOf(a);
    return std::any_of(ties.begin(), ties.end(), [&](const Tie& tie) {
        const JointPlan& plan = m_all[tie.entry].plan;
        return !plan.joint.collides && (plan.own.entity == b || plan.target.entity == b);
    });
}

void Joints::destroy(Entry& entry) {
    if (entry.made)
        m_world.DestroyJoint(std::exchange(entry.made, nullptr));
    if (entry.post)
        m_world.DestroyBody(std::exchange(entry.post, nullptr));
}

Cast::Indices Joints::plan(const Cast& cast, const SimState& state, bool isRecast) {
    const std::vector<JointPlan> holds =
        cast.grips.empty() ? std::vector<JointPlan>() : planHolds(cast, state);
    const auto isSame = [](const JointPlan& plan, const Entry& entry) {
        return plan == entry.plan;
    };
    const auto hasTurnedRound = [&](const Tie& tie) {
        const JointPlan& plan = m_all[tie.entry].plan;
        return (plan.own.entity == tie.entity ? plan.own : plan.target).mirrored !=
               state.entities[tie.entity].mirrored;
    };
    if (!isRecast && std::none_of(m_ties.begin(), m_ties.end(), hasTurnedRound) &&
        std::equal(holds.begin(), holds.end(),
                   m_all.begin() + static_cast<std::ptrdiff_t>(m_firstHold), m_all.end(), isSame))
        return {};
    std::vector<JointPlan> plans = planJoints(cast, state);
    m_firstHold = plans.size();
    plans.insert(plans.end(), holds.begin(), holds.end());

    std::vector<Entry> all;
    std::vector<bool> isKept(m_all.size());
    Cast::Indices changed;
    for (JointPlan& plan : plans) {
        const std::span<const Tie> ties = tiesOf(plan.own.entity);
        const auto known = std::find_if(ties.begin(), ties.end(), [&](const Tie& tie) {
            return isSame(plan, m_all[tie.entry]);
        });
        if (known == ties.end()) {
            addLooseEnds(plan, changed);
            all.push_back({std::move(plan)});
        } else {
            isKept[known->entry] = true;
            all.push_back(m_all[known->entry]);
        }
    }
    for (std::size_t i = 0; i < m_all.size(); ++i) {
        if (isKept[i])
            continue;
        addLooseEnds(m_all[i].plan, changed);
        destroy(m_all[i]);
    }
    m_all = std::move(all);
    m_ties.clear();
    for (std::size_t i = 0; i < m_all.size(); ++i)
        for (const JointEnd* end : {&m_all[i].plan.own, &m_all[i].plan.target})
            if (end->entity != terrainEntity)
                m_ties.push_back({end->entity, i});
    std::sort(m_ties.begin(), m_ties.end(), [](const Tie& a, const Tie& b) {
        return std::pair(a.entity, a.entry) < std::pair(b.entity, b.entry);
    });
    return changed;
}

void Joints::detach(std::size_t entity) {
    for (const Tie& tie : tiesOf(entity))
        destroy(m_all[tie.entry]);
}

Cast::Indices Joints::driven(const SimState& state) const {
    Cast::Indices found;
    for (const Entry& entry : m_all) {
        const JointEnd& end = fixedEndOf(entry.plan);
        if (motorSpeedOf(entry.plan.joint) != 0 ||
            (!end.isLoose && end.entity != terrainEntity && state.entities[end.entity].moved))
            addLooseEnds(entry.plan, found);
    }
    return found;
}

void Joints::attach(const Cast& cast, const SimState& state, const BodyOf& bodyOf) {
    const auto& saved = state.components.of<JointsState>();
    for (Entry& entry : m_all) {
        const JointPlan& plan = entry.plan;
        const JointEnd& fixed = fixedEndOf(plan);
        if ((plan.own.isLoose && !bodyOf(plan.own.entity)) ||
            (plan.target.isLoose && !bodyOf(plan.target.entity)))
            continue;
        if (!fixed.isLoose && !entry.post) {
            b2BodyDef definition;
            definition.type = fixed.entity == terrainEntity ? b2_staticBody : b2_kinematicBody;
            entry.post = m_world.CreateBody(&definition);
        }
        if (entry.post && fixed.entity != terrainEntity)
            follow(state.entities[fixed.entity], *entry.post);
        if (entry.made)
            continue;
        const auto bodyAt = [&](const JointEnd& end) {
            return end.isLoose ? bodyOf(end.entity) : entry.post;
        };
        entry.made = createJoint(m_world, plan, bodyAt(plan.target), bodyAt(plan.own));
        const auto own = saved.find(cast.idOf(plan.owner));
        if (own == saved.end() || plan.number >= own->second.impulses.size())
            continue;
        const ImpulsePlaces places = impulsesIn(*entry.made);
        // A motor that has pressed against a limit would be slow to unwind when it is reversed.
        const bool isDrivenAlike = own->second.motorSpeeds[plan.number] == motorSpeedOf(plan.joint);
        for (std::size_t i = 0; i < (isDrivenAlike ? places.size() : 2) && places[i]; ++i)
            *places[i] = own->second.impulses[plan.number][i];
    }
    steadyLinks(bodyOf);
}

/// Forces F at arms r swing a link back with the frequency sqrt(sum of F r / inertia). Above 2
/// radians a step, it would flutter more and more. So a link under load gets the inertia that keeps
/// that at 1.
void Joints::steadyLinks(const BodyOf& bodyOf) {
    for (std::size_t first = 0, end = 0; first < m_ties.size(); first = end) {
        const std::size_t entity = m_ties[first].entity;
        double needed = 0;
        for (; end < m_ties.size() && m_ties[end].entity == entity; ++end) {
            const auto& [plan, made, post] = m_all[m_ties[end].entry];
            const JointEnd& own = plan.own.entity == entity ? plan.own : plan.target;
            if (made && own.isLoose)
                needed += linearImpulseOf(*made) * secondsPerTick * length(own.anchor);
        }
        if (end - first < 2 || needed == 0 || needed <= bodyOf(entity)->GetInertia())
            continue;
        b2Body* body = bodyOf(entity);
        b2MassData mass{};
        body->GetMassData(&mass);
        m_steadied.emplace_back(body, mass);
        mass.I = needed;
        body->SetMassData(&mass);
    }
}

void Joints::record(const Cast& cast, SimState& state) {
    for (const auto& [body, mass] : std::exchange(m_steadied, {}))
        body->SetMassData(&mass);
    for (std::size_t number = 0; number < m_firstHold; ++number) {
        const auto& [plan, made, post] = m_all[number];
        if (!made || !(plan.own.isLoose ? made->GetBodyB() : made->GetBodyA())->IsAwake())
            continue;
        const std::string& id = cast.idOf(plan.owner);
        auto& [all, motorSpeeds] = state.components.of<JointsState>()[id];
        all.resize(std::max(all.size(), plan.number + 1));
        motorSpeeds.resize(all.size());
        if (plan.joint.breakingForce > 0 &&
            linearImpulseOf(*made) * ticksPerSecond > plan.joint.breakingForce)
            state.levelState.brokenJoints.emplace_back(id, plan.number);
        // Each step starts from the last one's impulses, which makes a heavily loaded chain ring
        // like a spring with no loss. Taking over only a share of each change damps that.
        const double speed = motorSpeedOf(plan.joint);
        const double share = std::exchange(motorSpeeds[plan.number], speed) == speed ? 0.4 : 1;
        const ImpulsePlaces places = impulsesIn(*made);
        for (std::size_t i = 0; i < places.size() && places[i]; ++i)
            *places[i] = all[plan.number][i] += share * (*places[i] - all[plan.number][i]);
    }
}

} // namespace dabble
