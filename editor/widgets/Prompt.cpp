#include "editor/widgets/Prompt.h"

#include "editor/widgets/BarField.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>

namespace terrastage {

void promptAt(QWidget& host, const QPointF& pixel, const QString& question, const QString& text,
              const std::function<void(const QString&)>& take) {
    auto* box = new QFrame(&host);
    box->setObjectName("prompt");
    auto* field = new BarField;
    field->setObjectName("answer");
    field->setAccessibleName(question);
    field->setText(text);
    field->setMinimumWidth(190);
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(new QLabel(question));
    layout->addWidget(field);

    box->adjustSize();
    box->move(std::max(0, std::min(pixel.toPoint().x(), host.width() - box->width())),
              std::max(0, std::min(pixel.toPoint().y() - box->height() / 2,
                                   host.height() - box->height())));
    box->show();
    field->setFocus();
    field->selectAll();

    QObject::connect(field, &QLineEdit::returnPressed, box, [&host, field, take] {
        const QString answer = field->text().trimmed();
        host.setFocus();
        take(answer);
    });
    // Not on losing the focus to another program or to a menu, after which typing goes on.
    QObject::connect(qApp, &QApplication::focusChanged, box, [box, field](QWidget*, QWidget* now) {
        if (now != field && box->window()->focusWidget() != field) {
            box->hide();
            box->deleteLater();
        }
    });
}

} // namespace terrastage
