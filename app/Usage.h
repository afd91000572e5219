#pragma once

#include <QString>

#include <vector>

namespace terrastage {

/// A command, as it declared itself.
struct Usage {
    struct Option {
        QString name;  ///< With no dashes for a positional argument.
        QString value; ///< Empty for a flag. Choices have bars between.
        QString help;
        bool isRequired = false;

        bool isPositional() const { return !name.startsWith('-'); }
    };

    QString command; ///< Empty for the editor.
    QString summary;
    std::vector<Option> options = {};
};

QString manPageOf(const std::vector<Usage>& usages);
QString bashCompletionOf(const std::vector<Usage>& usages);

} // namespace terrastage
