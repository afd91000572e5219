#include "core/scenario/tables/TakeRecords.h"

#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/takes/Takes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace terrastage {

namespace {

const TableSpec takeSpec{"takes",
                         wkbNone,
                         {{"name", OFTString},
                          {"recording", OFTString},
                          {"parent", OFTString},
                          {"branch_time", OFTReal},
                          {"closed", OFTInteger, OFSTBoolean},
                          {"end_time", OFTReal},
                          {"notes", OFTString},
                          {"terrastage_plans", OFTString},
                          {"terrastage_heard", OFTString},
                          {uidColumn, OFTInteger64}},
                         {"name"},
                         true,
                         Identity::UserNamed};

Time timeOf(const QJsonValue& seconds) {
    return fromSeconds(std::clamp(seconds.toDouble(), 0.0, toSeconds(latestTime)));
}

Result<QJsonArray> listIn(const Record& record, const char* column) {
    const QString text = record.text(column);
    const QJsonDocument document = QJsonDocument::fromJson(text.isEmpty() ? "[]" : text.toUtf8());
    if (!document.isArray())
        return fail(Text::tr("the column %1 is damaged.").arg(column));
    return document.array();
}

void setList(Record& record, const char* column, const QJsonArray& list) {
    record.setText(column,
                   list.isEmpty() ? QString() : QJsonDocument(list).toJson(QJsonDocument::Compact));
}

Result<> readTake(const Record& record, std::vector<Take>& takes, UidReader& uids) {
    const QString name = record.text("name");
    if (name.isEmpty() || name == noTake)
        return fail(Text::tr("a take needs a name, other than \"none\"."));
    const auto plans = listIn(record, "terrastage_plans");
    const auto heard = listIn(record, "terrastage_heard");
    RETURN_IF_FAILED(plans);
    RETURN_IF_FAILED(heard);
    if (std::ranges::count(takes, name, &Take::name) > 0)
        return {};
    Take& take = takes.emplace_back(
        Take{.name = name,
             .recording = record.text("recording").toStdString(),
             .uid = uids.next(record, name.toStdString()),
             .parent = record.text("parent"),
             .branchTime = std::clamp(timeIn(record, "branch_time"), Time::zero(), latestTime),
             .isClosed = record.flag("closed", false),
             .notes = record.text("notes")});
    if (const Time end = timeIn(record, "end_time"); end > Time::zero())
        take.end = std::min(end, latestTime);
    for (const QJsonValue plan : *plans)
        take.plans[take.plans.empty() ? Time::zero() : timeOf(plan[0])] =
            plan[1].toString().toStdString();
    for (const QJsonValue traffic : *heard)
        take.heard[traffic[0].toString().toStdString()] = {traffic[1].toString().toStdString(),
                                                           timeOf(traffic[2])};
    return {};
}

void writeTake(Record& record, const Take& take) {
    record.setText("name", take.name);
    record.setText("recording", toText(take.recording));
    record.setText("parent", take.parent);
    record.setNumber("branch_time", take.parent.isEmpty()
                                        ? std::nullopt
                                        : std::optional(toSeconds(take.branchTime)));
    record.setFlag("closed", take.isClosed);
    record.setNumber("end_time", take.end ? std::optional(toSeconds(*take.end)) : std::nullopt);
    record.setText("notes", take.notes);
    setUid(record, take.name.toStdString(), take.uid);
    QJsonArray plans;
    for (const auto& [from, revision] : take.plans)
        plans.append(QJsonArray{toSeconds(from), toText(revision)});
    setList(record, "terrastage_plans", plans);
    QJsonArray heard;
    for (const auto& [recording, traffic] : take.heard)
        heard.append(
            QJsonArray{toText(recording), toText(traffic.events), toSeconds(traffic.until)});
    setList(record, "terrastage_heard", heard);
}

Result<> readTakes(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(
        takeSpec, [&](const Record& record) { return readTake(record, scenario.takes, uids); });
}

void writeTakes(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes)
        appendRecord(writers, [&take](Record& record) { writeTake(record, take); });
    package.write(takeSpec, {}, writers);
}

/// A retiming may still change, as long as the event stays after the branch: see `retimeEvents`.
bool keepsPast(const Take& old, const Take& take) {
    const Take before = inputsUpTo(old, old.branchTime);
    const Take after = inputsUpTo(take, old.branchTime);
    bool keeps = before.firings == after.firings && before.stops == after.stops &&
                 before.drives == after.drives;
    before.staged.forEachDifference(after.staged, [&](const EventId&, const Event* was,
                                                      const Event* event) {
        keeps = keeps && !was && (event->held || !event->after.empty() || !event->phase.empty());
    });
    return keeps;
}

Result<> checkTakes(const Scenario& scenario, const Edit& edit) {
    for (const Take& take : edit.takes.value_or(std::vector<Take>())) {
        const auto old = std::ranges::find(scenario.takes, take.identity(), &Take::identity);
        if (old == scenario.takes.end() || haveSameInputs(*old, take))
            continue;
        if (old->isClosed && take.isClosed)
            return fail(closedMessage(take));
        if (!take.parent.isEmpty() && !keepsPast(*old, take))
            return fail(sharedPastMessage(take));
    }
    return {};
}

/// Drives and staged events are shared with the undo steps beside it, but for those that changed.
std::size_t bytesOfTakes(const Edit& edit) {
    std::size_t sum = 0;
    std::size_t longestDrive = 0;
    for (const Take& take : edit.takes.value_or(std::vector<Take>())) {
        sum += sizeof(Take) + (take.firings.size() + take.retimings.size() + take.plans.size() +
                               take.bookmarks.size()) *
                                  sizeof(Bookmark);
        for (const auto& [id, drive] : take.drives)
            longestDrive = std::max(longestDrive, drive.size());
    }
    return sum + longestDrive * 3 * sizeof(Drive::value_type);
}

void followParent(Record& record, const Renames& renames) {
    followColumn(record, "parent", takeSpec.name, renames);
}

const part::Whole<&Edit::takes, &Scenario::takes> allTakes;

} // namespace

const Part* const takesPart = &allTakes;

Take inheritedBy(const Take& take, const Scenario& scenario, const Tables& package) {
    const Take* parent = package.isFile() ? parentOf(take, scenario) : nullptr;
    return parent ? inputsUpTo(*parent, take.branchTime) : Take();
}

Result<Take*> takeOf(const Record& record, Scenario& scenario) {
    const auto found = std::ranges::find(scenario.takes, record.text("take"), &Take::name);
    if (found == scenario.takes.end())
        return fail(Text::tr("the table takes has no \"%1\".").arg(record.text("take")));
    return &*found;
}

const ScenarioTable takeTable{takeSpec,   {takesPart},  false,   readTakes,   writeTakes,
                              checkTakes, bytesOfTakes, nullptr, followParent};

} // namespace terrastage
