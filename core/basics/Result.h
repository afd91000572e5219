#pragma once

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

namespace terrastage {

/// Translates messages outside QObjects: `Text::tr("...")`.
class Text {
    Q_DECLARE_TR_FUNCTIONS(terrastage::Text)
};

/// Bad input, in words for the user. A bug is an assertion instead.
struct Error {
    QString message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(QString message) {
    return tl::unexpected(Error{std::move(message)});
}

/// Passes an error on, behind the file, row or column where it arose.
[[nodiscard]] inline tl::unexpected<Error> failAt(const QString& place, const Error& error) {
    return fail(Text::tr("%1: %2").arg(place, error.message));
}

/// The first few of some messages, and how many more there are.
inline QString summaryOf(const QStringList& messages) {
    constexpr qsizetype maxShown = 3;
    const QString first = messages.mid(0, maxShown).join(' ');
    return messages.size() <= maxShown
               ? first
               : first + ' ' + Text::tr("And %L1 more.").arg(messages.size() - maxShown);
}

/// Runs work that gives a Result, and turns a lack of memory into an error.
auto withinMemory(const auto& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(Text::tr("There is not enough memory. Try a smaller terrain: crop it, or give "
                             "it larger cells."));
    }
}

} // namespace terrastage

/// Leaves the calling function with the error of a Result that holds one.
#define RETURN_IF_FAILED(result)                                                                   \
    do {                                                                                           \
        if (const auto& outcome_ = (result); !outcome_)                                            \
            return tl::unexpected(outcome_.error());                                               \
    } while (false)
