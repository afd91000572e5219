#include "core/scenario/Traffic.h"

#include <QRegularExpression>
#include <QStringList>

namespace terrastage {

namespace {

constexpr double unknownMunitionKg = 10;

/// How many parts of a code a pattern names; -1 where it does not fit.
int fitOf(const QString& pattern, const TypeCode& type) {
    if (pattern.isEmpty())
        return -1;
    const QStringList parts = pattern.split('.');
    int named = 0;
    for (qsizetype part = 0; part < std::min<qsizetype>(parts.size(), std::ssize(type)); ++part) {
        if (parts[part] == "*")
            continue;
        if (parts[part].toInt() != type.at(part))
            return -1;
        ++named;
    }
    return named;
}

} // namespace

Vec3 EntityReport::placeAt(Time later) const {
    const double elapsedS = toSeconds(later - time);
    return Vec3(x, y, heightM) +
           elapsedS * (velocityMps.cast<double>() + accelerationMps2.cast<double>() * elapsedS / 2);
}

bool EntityReport::isSound() const {
    return time >= Time::zero() && time <= latestTime && Vec3(x, y, heightM).norm() < 1e9 &&
           velocityMps.norm() < 1e4F && accelerationMps2.norm() < 1e4F &&
           std::abs(headingDegrees) <= 360 && std::abs(turnDegreesPerS) < 1e4F &&
           std::abs(pitchDegrees) <= 90 && std::abs(rollDegrees) <= 180 && kind <= Kind::Drone &&
           state <= State::Gone;
}

const std::vector<Munition>& builtInCalibres() {
    // Tables and scripts use these names, so they are not translated.
    static const std::vector<Munition> calibres{
        {{}, "60 mm", 0.35},      {{}, "81 mm", 1},         {{}, "105 mm", 2.2},
        {{}, "120 mm", 3},        {{}, "122 mm", 3.5},      {{}, "152 mm", 8},
        {{}, "155 mm", 11},       {{}, "203 mm", 20},       {{}, "250 kg bomb", 100},
        {{}, "500 kg bomb", 220}, {{}, "1000 kg bomb", 450}};
    return calibres;
}

std::vector<Munition> builtInMunitions() {
    std::vector<Munition> rows{{"*", Text::tr("Any other"), unknownMunitionKg},
                               {"2.*.*.1", Text::tr("Guided"), 20},
                               {"2.*.*.2", Text::tr("Ballistic"), 8},
                               {"2.*.*.3", Text::tr("Fixed: bombs and mines"), 100},
                               {"2.8", Text::tr("Against people"), 0.2}};
    rows.insert(rows.end(), builtInCalibres().begin(), builtInCalibres().end());
    return rows;
}

Result<> checkMunition(const Munition& munition) {
    static const QRegularExpression pattern(R"(\A(\*|\d{1,5})(\.(\*|\d{1,5})){0,6}\z)");
    if (munition.types.isEmpty() && munition.name.isEmpty())
        return fail(Text::tr("a munition needs a name or a DIS type."));
    if (!munition.types.isEmpty() && !pattern.match(munition.types).hasMatch())
        return fail(Text::tr("\"%1\" is not a munition type. That is up to seven numbers or stars, "
                             "with dots between, such as 2.*.225.2.")
                        .arg(munition.types));
    if (!(munition.yieldKg >= 0 && munition.yieldKg <= 1e9))
        return fail(Text::tr("a munition's yield is 0 kg to 1 Mt."));
    return {};
}

double yieldOfMunition(const std::vector<Munition>& munitions, const TypeCode& type) {
    int bestFit = -1;
    double yieldKg = unknownMunitionKg;
    for (const Munition& munition : munitions) {
        if (const int fit = fitOf(munition.types, type); fit > bestFit) {
            bestFit = fit;
            yieldKg = munition.yieldKg;
        }
    }
    return yieldKg;
}

} // namespace terrastage
