#include "core/files/package/ScenarioTables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrastage {

namespace {

const TableSpec ruleSpec{"rules",
                         wkbNone,
                         {{"id", OFTString},
                          {"enabled", OFTInteger, OFSTBoolean},
                          {"scope", OFTString},
                          {"who", OFTString},
                          {"repeat", OFTString},
                          {"clauses", OFTString}}};

const QStringList scopeNames{"all", "side", "group", "actor"};
const QStringList repeatNames{"once", "once_each", "always"};
const QStringList partNames{"when", "if", "do"};

Result<> readClause(const QJsonObject& json, Rule& rule) {
    const auto& verbs = vocabulary();
    const auto info = std::ranges::find_if(verbs, [&](const VerbInfo& verb) {
        return json[partNames[static_cast<int>(verb.part)]].toString() == verb.name;
    });
    if (info == verbs.end())
        return fail(
            Text::tr("%1 is not a clause that this version knows.")
                .arg(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))));
    if (info->quantity && !json["amount"].isDouble())
        return fail(
            Text::tr("the clause %1 needs an amount, as a number with no quotes.").arg(info->name));
    const Clause clause{info->verb, json["object"].toString().toStdString(),
                        json["amount"].toDouble()};
    if (info->part == RulePart::When)
        rule.when = clause;
    else
        (info->part == RulePart::If ? rule.conditions : rule.actions).push_back(clause);
    return {};
}

Result<> readRule(const Record& record, std::vector<Rule>& rules) {
    const auto scope = scopeNames.indexOf(record.text("scope"));
    const auto repeat = repeatNames.indexOf(record.text("repeat"));
    const QJsonArray clauses = QJsonDocument::fromJson(record.text("clauses").toUtf8()).array();
    const auto isWhen = [](const QJsonValue& clause) { return clause.toObject().contains("when"); };
    if (scope < 0 || repeat < 0 || !isWhen(clauses.at(0)) ||
        std::count_if(clauses.begin(), clauses.end(), isWhen) > 1)
        return fail(Text::tr("a rule has a scope (%1), a repeat (%2), and a list of clauses that "
                             "starts with its one when.")
                        .arg(scopeNames.join(", "), repeatNames.join(", ")));
    Rule& rule = rules.emplace_back(
        Rule{.id = record.text("id").toStdString(),
             .audience = {static_cast<Audience::Scope>(scope), record.text("who")},
             .repeat = static_cast<Repeat>(repeat),
             .enabled = record.flag("enabled", true)});
    for (const QJsonValue clause : clauses)
        RETURN_IF_FAILED(readClause(clause.toObject(), rule));
    return {};
}

void writeRule(Record& record, const Rule& rule) {
    QJsonArray clauses;
    Rule::forEachClause(rule, [&](const Clause& clause) {
        const VerbInfo& info = infoOf(clause.verb);
        QJsonObject json{{partNames[static_cast<int>(info.part)], info.name}};
        if (info.noun != Noun::None)
            json["object"] = toText(clause.object);
        if (info.quantity)
            json["amount"] = clause.amount;
        clauses.append(json);
    });
    record.setText("id", toText(rule.id));
    record.setFlag("enabled", rule.enabled);
    record.setText("scope", scopeNames[static_cast<int>(rule.audience.scope)]);
    record.setText("who", rule.audience.name);
    record.setText("repeat", repeatNames[static_cast<int>(rule.repeat)]);
    record.setText("clauses", QJsonDocument(clauses).toJson(QJsonDocument::Compact));
}

} // namespace

Result<> readRules(Tables& package, std::vector<Rule>& rules) {
    return package.read(ruleSpec, [&](const Record& record) { return readRule(record, rules); });
}

void writeRules(Tables& package, const std::vector<Rule>& rules) {
    RecordWriters writers;
    for (const Rule& rule : rules)
        appendRecord(writers, [&rule](Record& record) { writeRule(record, rule); });
    package.write(ruleSpec, {}, writers);
}

const ScenarioTable ruleTable{
    [](Tables& package, Scenario& scenario) { return readRules(package, scenario.rules); },
    [](Tables& package, const Scenario& scenario) { writeRules(package, scenario.rules); }};

} // namespace terrastage
