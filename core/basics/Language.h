#pragma once

#include <QLocale>

#include <vector>

namespace terrastage {

struct Language {
    QString code; ///< As in the names of translations.
    QString ownName;
};

/// English first.
std::vector<Language> languages();
/// The first of the user's languages that we have, or else English.
QString languageOf(const QLocale& locale);

/// The editor's, from its menu. Empty leaves it to the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Translates our texts and Qt's. Call it once there is an application, and before anything else.
void speak(const QString& code);
/// One of our texts in a language that need not be the one spoken.
QString sayIn(const QString& code, const char* text);

} // namespace terrastage
