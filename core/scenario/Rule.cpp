#include "core/scenario/Rule.h"

#include "core/scenario/Scenario.h"
#include "core/scenario/SideTitles.h"

#include <set>

namespace terrastage {

namespace {

bool isSameName(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

std::optional<QString> findObjectFault(const Clause& clause, const Scenario& scenario) {
    const Noun noun = infoOf(clause.verb).noun;
    const QString object = toText(clause.object);
    if (noun == Noun::None)
        return std::nullopt;
    if (object.isEmpty())
        return Text::tr("\"%1\" is not filled in.").arg(infoOf(clause.verb).title());
    if (noun == Noun::Message)
        return clause.verb == Verb::Radio ||
                       objectsFor(noun, scenario).contains(object, Qt::CaseInsensitive)
                   ? std::nullopt
                   : std::optional(Text::tr("no rule radios \"%1\".").arg(object));
    if (noun == Noun::Event || noun == Noun::HeldEvent) {
        const auto event = scenario.events.find(clause.object);
        if (event == scenario.events.end())
            return Text::tr("no event has the id %1.").arg(object);
        if (noun == Noun::HeldEvent && !event->second.held)
            return Text::tr("the event %1 is not held, so it happens at its own time.").arg(object);
        return std::nullopt;
    }
    const auto entity = scenario.entities.find(clause.object);
    if (entity == scenario.entities.end())
        return Text::tr("no zone or prop has the id %1.").arg(object);
    if (noun == Noun::Zone && entity->second.role != Role::Zone)
        return Text::tr("%1 is not a zone.").arg(object);
    if (const auto fault = findPlaceFault(entity->second.position, {}, scenario.lattice()))
        return Text::tr("%1: %2").arg(object, fault->message);
    return std::nullopt;
}

std::optional<QString> findClauseFault(const Clause& clause, const Scenario& scenario) {
    const auto& quantity = infoOf(clause.verb).quantity;
    if (quantity && !(clause.amount >= quantity->least && clause.amount <= quantity->most))
        return Text::tr("\"%1\" takes %L2 to %L3 %4.")
            .arg(infoOf(clause.verb).title())
            .arg(quantity->least)
            .arg(quantity->most, 0, 'f', 0)
            .arg(quantity->unit);
    return findObjectFault(clause, scenario);
}

QString describeAll(const std::vector<Clause>& clauses, const QString& between) {
    QStringList phrases;
    for (const Clause& clause : clauses)
        phrases.append(describe(clause));
    return phrases.join(between);
}

QStringList messagesIn(const std::vector<Rule>& rules) {
    QStringList messages;
    for (const Rule& rule : rules)
        for (const Clause& action : rule.actions)
            if (action.verb == Verb::Radio && !action.object.empty())
                messages.append(toText(action.object));
    messages.removeDuplicates();
    return messages;
}

} // namespace

bool Audience::includes(const Entity& entity) const {
    if (entity.role != Role::Actor)
        return false;
    if (scope == Scope::Actor)
        return name == toText(entity.id);
    return scope == Scope::All ||
           isSameName(name, scope == Scope::Side ? entity.side : entity.group);
}

QString describe(const Clause& clause) {
    const VerbInfo& info = infoOf(clause.verb);
    QString object = clause.object.empty() ? QString("…") : toText(clause.object);
    if (info.noun == Noun::Message)
        object = Text::tr("\"%1\"").arg(object);
    const QString amount = QLocale().toString(clause.amount, 'g', 9) + ' ' +
                           (info.quantity ? info.quantity->unit : QString());
    return QString(info.phrase).replace("%2", amount).replace("%1", object);
}

QString describe(const Audience& audience) {
    if (audience.scope == Audience::Scope::All)
        return Text::tr("Any actor");
    if (audience.scope == Audience::Scope::Actor)
        return audience.name;
    if (audience.scope == Audience::Scope::Side)
        return Text::tr("Side %1").arg(titleOfSide(audience.name));
    return Text::tr("Group %1").arg(audience.name);
}

QString describe(const Rule& rule) {
    const QString actions = rule.actions.empty() ? Text::tr("do nothing")
                                                 : describeAll(rule.actions, Text::tr(", then "));
    if (rule.conditions.empty())
        return Text::tr("%1: when %2, %3.")
            .arg(describe(rule.audience), describe(rule.when), actions);
    return Text::tr("%1: when %2, if %3, %4.")
        .arg(describe(rule.audience), describe(rule.when),
             describeAll(rule.conditions, Text::tr(" and ")), actions);
}

std::optional<QString> findFault(const Rule& rule, const Scenario& scenario) {
    if (const auto fault = findIdFault(rule.id))
        return fault->message;
    if (std::ranges::none_of(scenario.entities, [&](const auto& entry) {
            return rule.audience.includes(entry.second);
        }))
        return Text::tr("no actor follows it.");
    std::optional<QString> fault;
    Rule::forEachClause(rule, [&](const Clause& clause) {
        fault = fault ? fault : findClauseFault(clause, scenario);
    });
    if (!fault && rule.actions.empty())
        return Text::tr("it has nothing to do.");
    return fault;
}

std::vector<Audience> audiencesIn(const Scenario& scenario) {
    using Scope = Audience::Scope;
    std::set<std::pair<Scope, QString>> names;
    for (const auto& [id, entity] : scenario.entities)
        if (entity.role == Role::Actor)
            names.insert({{Scope::Side, entity.side.toLower()},
                          {Scope::Group, entity.group},
                          {Scope::Actor, toText(id)}});
    std::vector<Audience> audiences(1);
    for (const auto& [scope, name] : names)
        if (!name.isEmpty())
            audiences.push_back({scope, name});
    return audiences;
}

QStringList objectsFor(Noun noun, const Scenario& scenario) {
    constexpr qsizetype maxListed = 2000;
    if (noun == Noun::Message)
        return messagesIn(scenario.rules);
    QStringList ids;
    if (noun == Noun::Event || noun == Noun::HeldEvent)
        for (const auto& [id, event] : scenario.events)
            if ((event.held || noun == Noun::Event) && ids.size() < maxListed)
                ids.append(toText(id));
    for (const auto& [id, entity] : scenario.entities)
        if ((noun == Noun::Zone && entity.role == Role::Zone) ||
            (noun == Noun::Place && entity.role != Role::Actor))
            ids.append(toText(id));
    return ids;
}

Clause clauseFor(Verb verb, const Scenario& scenario) {
    const VerbInfo& info = infoOf(verb);
    const QString usual = verb == Verb::Radio ? Text::tr("warning") : QString();
    return {verb, objectsFor(info.noun, scenario).value(0, usual).toStdString(),
            info.quantity ? info.quantity->usual : 0};
}

} // namespace terrastage
