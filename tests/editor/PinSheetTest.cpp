#include "editor/widgets/PinSheet.h"
#include "tests/support/Suite.h"

namespace terrastage {

class PinSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelsStayInThePictureAndOffEachOther() {
        const QRect picture(0, 0, 400, 300);
        PinSheet pins;
        pins.add({398, 2}, Qt::red, "In the corner");
        for (int count = 0; count < 5; ++count)
            pins.add({200, 150}, Qt::red, "Crowded");
        const std::vector<QRect> plates = pins.plates(QFontMetrics(QFont()), picture);
        QVERIFY(plates.back().isNull()); // a dot has four corners
        for (auto plate = plates.begin(); plate != plates.end() - 1; ++plate) {
            QVERIFY(picture.contains(*plate));
            QVERIFY(std::none_of(plates.begin(), plate,
                                 [&](const QRect& other) { return other.intersects(*plate); }));
        }
    }
};

TERRASTAGE_SUITE(PinSheetTest);

} // namespace terrastage

#include "PinSheetTest.moc"
