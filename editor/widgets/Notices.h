#pragma once

#include "core/basics/Result.h"

#include <QObject>

namespace terrastage {

struct Notice {
    enum class Kind {
        News, ///< Goes away by itself.
        Hint, ///< Like news, but it stays.
        Warning,
        Error,
        Question, ///< Must be answered before work goes on.
    };
    struct Offer {
        QString title;
        std::function<void()> take;
    };

    Kind kind = Kind::News;
    QString text;
    std::vector<Offer> offers = {};
};

/// How any part of the editor speaks to the user.
class Notices : public QObject {
    Q_OBJECT

public:
    void post(const Notice& notice) { Q_EMIT posted(notice); }
    void tell(const QString& text) { post({Notice::Kind::News, text}); }
    void warn(const QString& text) { post({Notice::Kind::Warning, text}); }

    /// Of the first few, if there are any.
    void warnOfSome(const QStringList& texts) {
        if (!texts.isEmpty())
            warn(summaryOf(texts));
    }

    /// Posts the error, if there is one.
    template <class T>
    bool succeeded(const Result<T>& result) {
        if (!result)
            post({Notice::Kind::Error, result.error().message});
        return result.has_value();
    }

Q_SIGNALS:
    void posted(const terrastage::Notice& notice);
};

} // namespace terrastage
