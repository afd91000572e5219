#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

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
                          {"clauses", OFTString},
                          {uidColumn, OFTInteger64}},
                         {"id"},
                         true,
                         Identity::AutoNumbered};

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
             .enabled = record.flag("enabled", true),
             .uid = uidIn(record)});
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
    setUid(record, rule.id, rule.uid);
    record.setFlag("enabled", rule.enabled);
    record.setText("scope", scopeNames[static_cast<int>(rule.audience.scope)]);
    record.setText("who", rule.audience.name);
    record.setText("repeat", repeatNames[static_cast<int>(rule.repeat)]);
    record.setText("clauses", QJsonDocument(clauses).toJson(QJsonDocument::Compact));
}

Result<> readRules(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(ruleSpec, [&](const Record& record) {
        return readRule(record, scenario.rules).map([&] {
            scenario.rules.back().uid = uids.next(record, scenario.rules.back().id);
        });
    });
}

void writeRules(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Rule& rule : scenario.rules)
        appendRecord(writers, [&rule](Record& record) { writeRule(record, rule); });
    package.write(ruleSpec, {}, writers);
}

std::size_t bytesOfRules(const Edit& edit) {
    return edit.rules ? edit.rules->size() * 2 * sizeof(Rule) : 0;
}

void followInRule(Rule& rule, const Renames& renames) {
    Rule::forEachClause(rule, [&](Clause& clause) {
        const Noun noun = infoOf(clause.verb).noun;
        if (noun == Noun::Event || noun == Noun::HeldEvent)
            clause.object = renames.of("events", clause.object);
        else if (noun == Noun::Zone || noun == Noun::Place)
            clause.object = renames.of("entities", clause.object);
    });
    if (rule.audience.scope == Audience::Scope::Actor)
        rule.audience.name = renames.of("entities", rule.audience.name);
}

void followInRules(const Scenario& scenario, const Renames& renames, Edit& edit) {
    changeEach(scenario.rules, edit.rules, [&](Rule& rule) { followInRule(rule, renames); });
}

void followInRuleRow(Record& record, const Renames& renames) {
    if (std::vector<Rule> rules; readRule(record, rules)) {
        followInRule(rules.front(), renames);
        writeRule(record, rules.front());
    }
}

class RulesPart : public part::Whole<&Edit::rules, &Scenario::rules> {
public:
    void giveUids(const Scenario& scenario, Edit& edit) const override {
        if (!edit.rules)
            return;
        std::map<std::string, Uid> byId;
        std::set<Uid> unclaimed;
        for (const Rule& old : scenario.rules) {
            byId[old.id] = old.uid;
            if (std::ranges::count(*edit.rules, old.id, &Rule::id) == 0)
                unclaimed.insert(uidOf(old.id, old.uid));
        }
        for (Rule& rule : *edit.rules) {
            if (const auto old = byId.extract(rule.id))
                rule.uid = old.mapped();
            else if (unclaimed.erase(rule.uid) == 0)
                rule.uid = part::newUid();
        }
    }
};

const RulesPart rulesPart;

} // namespace

const ScenarioTable ruleTable{ruleSpec, {&rulesPart}, true,          readRules,      writeRules,
                              nullptr,  bytesOfRules, followInRules, followInRuleRow};

} // namespace terrastage
