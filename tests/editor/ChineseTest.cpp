#include "core/basics/Language.h"
#include "tests/editor/Monkey.h"
#include "tests/editor/Survey.h"
#include "tests/support/Furnished.h"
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

    void aChosenMaterialIsStoredByItsName() {
        Desk desk(painted(plain(), "sand", boxAround({500, 500}, 20)));
        desk.click({500, 500});
        QCOMPARE(desk.find<QComboBox>(Text::tr("Material")).currentText(), "沙地");
        desk.choose(Text::tr("Material"), "森林");
        QCOMPARE(desk.editor.scenario().regions.at(1).material, "forest");
    }

    void randomWorkStoresNoTitle() {
        Desk desk(furnished());
        desk.editor.display.change([](DisplaySettings& settings) {
            settings.drawing.quality = Quality::Low;
            settings.drawing.effects = ShownEffects::NoCloud;
        });
        const Scratch folder;
        desk.editor.storage.save(folder / "a.gpkg");
        for (const char* dock : {"takes", "rules", "graph"})
            desk.raise(dock);
        const Scenario& scenario = desk.editor.scenario();
        Monkey monkey(desk, 100 + qEnvironmentVariableIntValue("TERRASTAGE_SEED"));
        for (int step = 0; step < 4000; ++step) {
            monkey.step();
            if (step % 50 == 0)
                QCoreApplication::processEvents();
            for (const auto& [id, region] : scenario.regions)
                QVERIFY(region.material.empty() ||
                        findMaterial(scenario.materials, toText(region.material)));
            for (const auto& [id, entity] : scenario.entities)
                QVERIFY(QString::fromLatin1(entity.side.toLatin1()) == entity.side &&
                        (entity.role == Role::Zone ||
                         findKind(entityKinds(scenario.models), toText(entity.kind))));
        }
    }

    void aTableInAnotherCodePageIsPreviewedInThatOfTheLanguage() {
        const Scratch folder;
        Desk desk;
        chooseLanguage("zh_CN");
        desk.willAnswer(
            folder.write("plan.csv", "time,x,y,yield_kg,label\n1,500,500,9,\xc5\xda\xbb\xf7\n"));
        desk.trigger("importEvents");
        QTRY_COMPARE(desk.find<QComboBox>(Text::tr("Text encoding")).currentText(), "gbk");
        desk.push("accept");
        QCOMPARE(desk.event("event1").label, "炮击");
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
