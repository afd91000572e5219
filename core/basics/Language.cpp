#include "core/basics/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace terrastage {

std::vector<Language> languages() {
    return {{"en", "English"}, {"zh_CN", "简体中文"}};
}

QString languageOf(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages())
        for (const Language& language : languages())
            if (const QLocale wanted(name), ours(language.code);
                wanted.language() == ours.language() && wanted.script() == ours.script())
                return language.code;
    return languages().front().code;
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

void speak(const QString& code) {
    if (code == languages().front().code)
        return;
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QString(":/i18n/terrastage_")})
        if (auto* translator = new QTranslator(QCoreApplication::instance());
            translator->load(stem + code))
            QCoreApplication::installTranslator(translator);
}

QString sayIn(const QString& code, const char* text) {
    QTranslator translator;
    return translator.load(":/i18n/terrastage_" + code)
               ? translator.translate("terrastage::Text", text)
               : QString(text);
}

} // namespace terrastage
