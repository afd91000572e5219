#include "core/files/Units.h"

#include "core/basics/Maths.h"

#include <QStringList>

#include <map>

namespace terrastage {

namespace {

struct Unit {
    Dimension dimension;
    double size;
    const char* names; ///< Those that end in + also have a plural in s.
};

std::vector<Unit> knownUnits() {
    using enum Dimension;
    return {
        {Length, 1, "m metre+ meter+ 米"},
        {Length, 0.001, "mm millimetre+ millimeter+ 毫米"},
        {Length, 0.01, "cm centimetre+ centimeter+ 厘米"},
        {Length, 0.1, "dm decimetre+ decimeter+ 分米"},
        {Length, 1000, "km kilometre+ kilometer+ 千米 公里"},
        {Length, 0.0254, "in inch inches"},
        {Length, 0.3048, "ft foot feet intlfoot internationalfoot internationalfeet 英尺"},
        {Length, 1200.0 / 3937,
         "usft ftus sft footus feetus usfoot usfeet ussurveyfoot ussurveyfeet surveyfoot "
         "surveyfeet"},
        {Length, 0.9144, "yd+ yard+"},
        {Length, 1.8288, "fath fathom+"},
        {Length, 1609.344, "mi mile+"},
        {Length, 1852, "nm nmi"},
        {Mass, 1, "kg+ kilogram+ 千克 公斤"},
        {Mass, 0.001, "g gram+"},
        {Mass, 0.45359237, "lb+ pound+"},
        {Mass, 1000, "t tonne+ ton+ 吨"},
        {Mass, 1e6, "kt kiloton+ kilotonne+"},
        {Mass, 1e9, "mt megaton+ megatonne+"},
        {Duration, 1, "s sec+ second+ 秒"},
        {Duration, 0.001, "ms msec millisecond+"},
        {Duration, 60, "m min+ minute+ 分 分钟"},
        {Duration, 3600, "h hr+ hour+ 小时"},
        {Duration, 86'400, "d day+"},
        {Speed, 1, "ms mps msec 米秒"},
        {Speed, 1 / 3.6, "kmh kph kmph kmhr 公里小时"},
        {Speed, 0.44704, "mph"},
        {Speed, 1852.0 / 3600, "kn kt+ knot+"},
        {Speed, 0.3048, "fts fps"},
        {Angle, 1, "deg+ degree+ 度"},
        {Angle, 360.0 / 6400, "mil+"}, // NATO's
        {Angle, degrees(1), "rad radian+"},
        {Angle, degrees(0.001), "mrad"},
        {Angle, 0.9, "gon"},
    };
}

} // namespace

std::optional<double> sizeOfUnit(const QString& name, Dimension dimension) {
    static const auto sizes = [] {
        std::map<std::pair<Dimension, QString>, double> all;
        for (const Unit& unit : knownUnits()) {
            for (const QString& word : QString(unit.names).split(' ')) {
                all[{unit.dimension, QString(word).remove('+')}] = unit.size;
                all[{unit.dimension, QString(word).replace('+', 's')}] = unit.size;
            }
        }
        return all;
    }();
    auto found = sizes.find({dimension, name});
    if (found == sizes.end())
        found =
            sizes.find({dimension, plainHeading(QString(name).replace(u'°', "deg")).remove("tnt")});
    return found == sizes.end() ? std::nullopt : std::optional(found->second);
}

QString plainHeading(const QString& heading) {
    QString plain = heading.normalized(QString::NormalizationForm_KC).toLower();
    return plain.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

} // namespace terrastage
