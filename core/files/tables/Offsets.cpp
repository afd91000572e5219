#include "core/files/tables/Offsets.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"

#include <QRegularExpression>

namespace terrastage {

namespace {

/// A Chinese keyboard gives wide signs and commas.
QString withPlainSigns(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).simplified().replace(u'−', '-');
}

bool hasSign(const QString& text) {
    return text.startsWith('+') || text.startsWith('-');
}

} // namespace

std::optional<Time> parseTimeShift(const QString& text) {
    const QString plain = withPlainSigns(text);
    const auto length = hasSign(plain)
                            ? parseTime(plain.mid(1).trimmed(), {TwoPartTime::MinutesSeconds})
                            : fail({});
    if (!length)
        return std::nullopt;
    return plain.startsWith('-') ? -*length : *length;
}

std::optional<double> parseLengthM(const QString& text) {
    static const QRegularExpression pattern(R"(^\+?(-?) ?(\d+(?:\.\d*)?|\.\d+) ?(km|m)?$)");
    const auto match = pattern.match(withPlainSigns(text));
    if (!match.hasMatch())
        return std::nullopt;
    return (match.captured(1) + match.captured(2)).toDouble() *
           (match.captured(3) == "km" ? 1000 : 1);
}

std::optional<Vec2> parsePlaceShift(const QString& text, const CoordinateSystem& system,
                                    const Lattice& terrain) {
    static const QRegularExpression gap(R"(\s*[,;]\s*|(?<=[\dm]) (?=[-+\d]))");
    const QString plain = withPlainSigns(text);
    const QStringList parts = plain.split(gap);
    const auto east = parseLengthM(parts.front());
    const auto north = parts.size() == 1 ? 0 : parseLengthM(parts.back());
    if (parts.size() > 2 || !east || !north || !std::ranges::any_of(parts, hasSign))
        return std::nullopt;
    const auto place = parts.size() == 2 ? parsePlace(plain, system, terrain) : fail({});
    const bool isPlace = place && (!plain.contains('+') || *place != Vec2(*east, *north));
    return isPlace ? std::nullopt : std::optional(Vec2(*east, *north));
}

} // namespace terrastage
