#include "app/Requirements.h"

#include <QRegularExpression>

namespace terrastage {

void Requirements::declare(const Arguments& arguments, const QStringList& keys) {
    const auto add = [this, keys](const QString& text) -> Result<> {
        static const QRegularExpression form(R"(^\s*(\w+)\s*([<>])=(.+)$)");
        const QRegularExpressionMatch parts = form.match(text);
        const auto bound = parseNumber(parts.captured(3).trimmed());
        if (!bound)
            return fail(Text::tr("\"%1\" is not KEY>=VALUE or KEY<=VALUE. Put it in quotes, or the "
                                 "shell takes its sign for a redirection.")
                            .arg(text));
        if (!keys.contains(parts.captured(1)))
            return fail(
                Text::tr("\"%1\" is not one of: %2.").arg(parts.captured(1), keys.join(", ")));
        m_all.push_back({text, parts.captured(1), parts.captured(2) == ">", *bound});
        return {};
    };
    arguments
        .add("--require", "RULE",
             Text::tr("KEY>=VALUE or KEY<=VALUE, for a key of --json. The exit status is 3 if one "
                      "is missed"),
             add)
        .repeated();
}

bool Requirements::namesAny(const QStringList& keys) const {
    return std::ranges::any_of(m_all,
                               [&](const Requirement& one) { return keys.contains(one.key); });
}

Result<> Requirements::check(const QJsonObject& facts) {
    QStringList faults;
    for (const auto& [text, key, isLeast, bound] : m_all) {
        if (!facts[key].isDouble()) {
            faults << Text::tr("%1 cannot be judged, since this run has no %2.").arg(text, key);
        } else if (const double value = facts[key].toDouble();
                   isLeast ? value < bound : value > bound) {
            faults << Text::tr("%1 is missed: it is %2.").arg(text, QString::number(value));
            m_isMissed = true;
        }
    }
    return faults.isEmpty() ? Result<>() : fail(faults.join(' '));
}

} // namespace terrastage
