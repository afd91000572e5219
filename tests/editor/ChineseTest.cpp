#include "editor/Language.h"
#include "tests/editor/Survey.h"
#include "tests/support/Suite.h"

#include <QtWidgets>

namespace terrastage {

class ChineseTest : public QObject {
    Q_OBJECT

    static QString judgeLanguage(QWidget& widget) {
        static const QRegularExpression word(R"(\b[A-Z]?[a-z]{4,}\b(?!\d))");
        static const QRegularExpression chinese("\\p{Han}");
        QStringList texts{widget.toolTip(), widget.accessibleName()};
        if (widget.inherits("QAbstractButton") || widget.property("role").isValid())
            texts.append(widget.property("text").toString());
        for (const QAction* action : widget.actions())
            texts.append(action->text());
        texts.removeIf([](const QString& text) {
            const bool listsSettings =
                text.contains("quality "); // by their names on the command line
            return text.contains(chinese) || !text.contains(word) || listsSettings;
        });
        return texts.isEmpty() ? QString() : "is in English: " + texts.join(", ");
    }

private Q_SLOTS:
    void initTestCase() { speak("zh_CN"); }

    void theSystemsLanguageIsFollowedWhereWeHaveIt() {
        QCOMPARE(languageOf(QLocale("zh_CN")), "zh_CN");
        QCOMPARE(languageOf(QLocale("zh_SG")), "zh_CN");
        QCOMPARE(languageOf(QLocale("de_DE")), "en");
        QCOMPARE(languageOf(QLocale::c()), "en");
    }

    void everyPanelIsTranslatedAndWhole() {
        const QString complaints = survey({judgeLanguage, judgeClipping});
        QVERIFY2(complaints.isEmpty(), qUtf8Printable(complaints));
    }

    void qtsOwnDialogsAreTranslated() {
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.buttons().front()->text(), "取消");
    }

    void aChoiceInTheMenuIsKeptAndOffersARestart() {
        Desk desk;
        desk.trigger("language_en");
        QCOMPARE(chosenLanguage(), "en");
        QCOMPARE(desk.lastNotice, "The language changes at the next start.");
        QVERIFY(sayIn("zh_CN", "Restart now").contains(QRegularExpression("\\p{Han}")));
        desk.window.findChild<QWidget*>("notice")->findChild<QPushButton*>()->click();
        QTRY_VERIFY(desk.window.isHidden() && desk.window.wantsRestart());
    }
};

TERRASTAGE_SUITE(ChineseTest);

} // namespace terrastage

#include "ChineseTest.moc"
