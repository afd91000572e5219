#pragma once

#include "core/scenario/Entity.h"
#include "core/scenario/Vocabulary.h"

namespace terrastage {

struct Scenario;

struct Clause {
    Verb verb = Verb::Halt;
    std::string object = {};
    double amount = 0;

    bool operator==(const Clause&) const = default;
};

/// The actors that follow a rule.
struct Audience {
    enum class Scope { All, Side, Group, Actor };

    Scope scope = Scope::All;
    QString name = {};

    bool includes(const Entity& entity) const;
    bool operator==(const Audience&) const = default;
};

enum class Repeat { Once, OnceEach, Always };

/// When something happens to an actor, if all the conditions hold, it does these things in turn.
struct Rule {
    std::string id;
    Audience audience = {};
    Clause when = {Verb::SeesCrater};
    std::vector<Clause> conditions = {};
    std::vector<Clause> actions = {};
    Repeat repeat = Repeat::OnceEach;
    bool enabled = true;
    Uid uid = 0;

    /// Works on a const rule too.
    static void forEachClause(auto& rule, const auto& visit) {
        visit(rule.when);
        std::ranges::for_each(rule.conditions, visit);
        std::ranges::for_each(rule.actions, visit);
    }

    bool operator==(const Rule&) const = default;
};

QString describe(const Clause& clause);
QString describe(const Audience& audience);
/// As one sentence.
QString describe(const Rule& rule);

/// Why a rule cannot run. A scenario may hold such a rule, since its author may be half way.
std::optional<QString> findFault(const Rule& rule, const Scenario& scenario);

/// Those that there are to choose from.
std::vector<Audience> audiencesIn(const Scenario& scenario);
QStringList objectsFor(Noun noun, const Scenario& scenario);
/// With the usual amount, and the first object that there is.
Clause clauseFor(Verb verb, const Scenario& scenario);

} // namespace terrastage
